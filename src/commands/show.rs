//! `print` and `draw`.

use serde_json::json;

use crate::error::Result;
use crate::game::{Both, Who};
use crate::locale::{Language, Message, Value, msg};
use crate::output::{Board, PAGE_WIDTH, Reply, Style, Writer, draw};
use crate::runtime::{Command, Context, Group};
use crate::support::Named;
use crate::syntax::Arguments;
use crate::tree::{Key, Order, Side, Tree};

pub struct Print(Who, Order);

impl Command for Print {
    const NAME: &str = "print";
    const GROUP: Group = Group::Trees;

    fn parse(arguments: &mut Arguments) -> Result<Print> {
        Ok(Print(
            arguments.optional().unwrap_or(Who::All),
            arguments.optional().unwrap_or(Order::In),
        ))
    }

    fn run(self, context: &mut Context) -> Result {
        let (Print(who, order), writer): (Print, &mut dyn Writer) = (self, context.host.writer());
        writer.fields(|| json!({"order": order.name()}))?;
        for player in who.players() {
            let tree: &Tree = &context.state.trees[player];
            let label: Message =
                msg!("print-label", player = player, order = Value::Word(order.name()));
            match tree.is_empty() {
                true => writer.say(Value::joined([label, msg!("empty")], " ")),
                false => writer.write(Reply::KeyLine(label, &mut tree.keys(order))),
            }?;
            writer.write(Reply::KeyField {
                name: player.name(),
                keys: &mut tree.keys(order),
                within: None,
            })?;
        }
        Ok(())
    }
}

pub struct Draw(Who);

impl Command for Draw {
    const NAME: &str = "draw";
    const GROUP: Group = Group::Trees;

    fn parse(arguments: &mut Arguments) -> Result<Draw> {
        Ok(Draw(arguments.optional().unwrap_or(Who::All)))
    }

    fn run(self, context: &mut Context) -> Result {
        let positions: Option<Both<Key>> =
            context.state.games.under_way.map(|game| game.positions());
        if context.writer().is_for_people() {
            return context.show_board(self.0, positions);
        }
        // What programs read is the same in every language.
        let style: Style = Style { language: Language::ENGLISH, ..*context.writer().style() };
        let board: Board =
            Board::new(self.0, &context.state.trees, positions, PAGE_WIDTH, context.interrupt)?;
        context.fields(json!({"lines": draw(&board, style)}))
    }
}

/// The keys in order, without the middle of a long tree.
pub fn excerpt(tree: &Tree) -> Value {
    const WHOLE: usize = 100;
    const EACH_END: usize = 6;
    if tree.is_empty() {
        return msg!("empty").into();
    } else if tree.len() <= WHOLE {
        return Value::joined(tree.keys(Order::In), " ");
    }
    let [first, last]: [Vec<Key>; 2] = Side::BOTH
        .map(|end| tree.sorted_from(end).take(EACH_END).map(|node| tree.key(node)).collect());
    let (first, last) = (Value::joined(first, " "), Value::joined(last.into_iter().rev(), " "));
    msg!("keys-left-out", first = first, count = tree.len() - 2 * EACH_END, last = last).into()
}
