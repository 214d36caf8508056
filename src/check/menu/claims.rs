//! What a program says of a game: who won, and after how many turns.

use super::listing::Printer;
use super::transcript::{Exchange, Role};
use super::words::{TRANSFERS, TURNS, Words};
use crate::check::run::Number;
use crate::game::Player;

/// The output of the exchanges, without the menus that end their screens.
fn reports(exchanges: &[Exchange]) -> impl Iterator<Item = (&Exchange, &str)> {
    exchanges.iter().map(|exchange| {
        let text: &str = &exchange.screen.text;
        let is_menu: bool = matches!(exchange.answer, None | Some((Role::Choice(_), _)));
        let options =
            super::options::options(&exchange.screen, crate::check::run::ReadKind::Character);
        let first_option = options
            .iter()
            .map(|option| option.line_end)
            .min()
            .filter(|_| is_menu && options.len() > 2);
        (exchange, first_option.map_or(text, |end| &text[..text[..end].rfind('\n').unwrap_or(0)]))
    })
}

/// The winner by the last clear statement. One that says "wins" outranks one that says "caught".
pub fn winner(exchanges: &[Exchange]) -> Option<Player> {
    let sentences = reports(exchanges).flat_map(|(_, text)| text.split(['\n', '.', '!', ';', ',']));
    let clear: Vec<Words> =
        sentences.filter(|s| !s.contains('?')).map(Words::of).filter(is_clear).collect();
    clear.iter().rev().find_map(names_winner).or_else(|| clear.iter().rev().find_map(tells_ending))
}

/// Not a denial, a rule or a score.
fn is_clear(words: &Words) -> bool {
    !words.has("non|no|not|t|mai|never|senza|without|nessun*|nobody|ne|se|if|quando|when|vittorie|score|punt*|\
        quasi|almost|per poco|failed|finora|partite|games")
}

fn names_winner(words: &Words) -> Option<Player> {
    let wins: bool = words.has("vince|vinto|vincitore|vittoria|trionfa|wins|won|winner|victory");
    let loses: bool = words.has("perde|ha perso|sconfitto|loses");
    match (wins, loses) {
        (true, false) => {
            words.only_player().or_else(|| beside(words, "vince|vinto|vincitore|wins|won|winner"))
        }
        (false, true)
            if !words.has("fogli*|nod*|chiav*|leaf|leaves|key*|il|la|un|una|his|the|a") =>
        {
            words.only_player().map(Player::other)
        }
        _ => None,
    }
}

/// In "Jerry is caught: Tom wins", the name that stands next to the verb, if only one does.
fn beside(words: &Words, verbs: &str) -> Option<Player> {
    let at: usize = words.find(verbs)?;
    let before: usize = if at > 1 && words.list()[at - 1] == "ha" { 2 } else { 1 };
    let near =
        [at.checked_sub(before), Some(at + 1)].map(|index| words.list().get(index?).cloned());
    Words::of(&Vec::from_iter(near.into_iter().flatten()).join(" ")).only_player()
}

fn tells_ending(words: &Words) -> Option<Player> {
    let caught: bool = words
        .has("acciuffato|catturato|caught|ha preso jerry|ha preso il topo|acchiappato|captured");
    let escaped: bool = words.has(
        "e scappato|e salvo|salvato|sfuggito|e fuggito|escaped|fatta franca|got away|scampata",
    );
    let is_a_field: bool = words.list().len() == 1 || words.has("false|falso|evit*|avoid*");
    match (caught, escaped) {
        (true, false) if !is_a_field => Some(Player::Tom),
        (false, true) => Some(Player::Jerry),
        _ => None,
    }
}

/// What the words beside a number say that it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// "Turns", the exercise's own word.
    Turns,
    /// Rounds, moves and the like.
    Similar,
    /// No word of its own, but one of those is on its line.
    Nearby,
    None,
    /// A key, a size or a number of transfers.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub slot: u64,
    pub value: i64,
    pub label: Label,
}

/// Every number that is not part of a printed tree.
pub fn figures(exchanges: &[Exchange], printer: &Printer) -> Vec<Figure> {
    let mut figures: Vec<Figure> = Vec::new();
    for Exchange { screen, .. } in exchanges {
        let is_figure = |number: &&Number| !printer.prints_keys(number);
        for number in screen.numbers.iter().filter(is_figure) {
            let (before, after) =
                (&screen.text[..number.span.start], &screen.text[number.span.end..]);
            let label: Label = label(before, after);
            if number.is_computed
                || label <= Label::Similar
                    && after
                        .lines()
                        .next()
                        .is_some_and(|rest| !rest.starts_with([')', '.', ']']) || rest.len() < 3)
            {
                figures.push(Figure { slot: number.slot, value: number.value, label });
            }
        }
    }
    figures
}

fn label(before: &str, after: &str) -> Label {
    const THINGS: &str =
        "nod*|element*|chiav*|key*|valor*|value*|altezza|height|confront*|volte|times";
    const LIMIT: &str = "max*|massim*|limit*|su|of|disponibil*|consentit*|allowed|riman*|rimast*|left|restant*|remaining";
    let of = |words: &Words| match words {
        _ if words.has("turn*") => Some(Label::Turns),
        _ if words.has(TURNS) => Some(Label::Similar),
        _ if words.has(TRANSFERS) || words.has(THINGS) => Some(Label::Other),
        _ => None,
    };
    let is_digit = |c: char| c.is_ascii_digit();
    let line_before: &str = before.rsplit('\n').next().unwrap_or("");
    let line_after: &str = after.lines().next().unwrap_or("");
    // "Turni giocati:" may have its number on the next line.
    let lead: &str = if line_before.trim().is_empty() {
        before.trim_end().rsplit('\n').next().unwrap_or("")
    } else {
        line_before
    };
    let lead: &str = if line_before.trim().is_empty() && !lead.ends_with(':') { "" } else { lead };
    let lead: &str = lead.rsplit(is_digit).next().unwrap_or("");
    let lead_words: Words = Words::of(lead);
    let is_assigned: bool = lead.trim_end().ends_with([':', '=']);
    let next_word: &str =
        line_after.trim_start_matches(['°', '^', 'o']).strip_prefix(' ').unwrap_or("");
    let next_word: &str = next_word.split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
    let mut nearest_first = lead_words.list().iter().rev().take(if is_assigned { 8 } else { 4 });
    let leading: Option<Label> = nearest_first.find_map(|word| of(&Words::of(word)));
    let own: Option<Label> = match is_assigned {
        true => leading.or(of(&Words::of(next_word))),
        false => of(&Words::of(next_word)).or(leading),
    };
    let is_limit: bool = lead_words.list().last().is_some_and(|last| Words::of(last).has(LIMIT));
    match own {
        Some(Label::Turns | Label::Similar) if is_limit => Label::Nearby,
        Some(label) => label,
        None if Words::of(line_before).has(TURNS) || Words::of(line_after).has(TURNS) => {
            Label::Nearby
        }
        None => Label::None,
    }
}
