//! The commands, each declared once. Help, completion, hints and `docs/commands.md` follow from a row.

use super::Command;
use super::arguments::{Arguments, Parsed};
use super::parsers::{self, order, who_or_all};

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    pub arguments: &'static str,
    pub summary: &'static str,
    pub details: &'static str,
    /// Runs as it stands in a fresh `tj`, and a test sees to that.
    pub example: &'static str,
    pub(super) parse: for<'a> fn(&mut Arguments<'a>) -> Parsed<'a, Command>,
}

impl PartialEq for Spec {
    fn eq(&self, other: &Spec) -> bool {
        self.name == other.name
    }
}

impl Spec {
    pub fn usage(&self) -> String {
        format!("{} {}", self.name, self.arguments).trim_end().to_owned()
    }

    pub fn named(word: &str) -> Option<&'static Spec> {
        let word = if word.eq_ignore_ascii_case("exit") { "quit" } else { word };
        COMMANDS.iter().find(|spec| spec.name.eq_ignore_ascii_case(word))
    }
}

pub static COMMANDS: &[Spec] = &[
    Spec {
        name: "fill",
        arguments: "WHO random|balanced|manual|KEYS",
        summary: "Replace a tree",
        details: "`random` draws TOT distinct keys from 1..RANGE, with every insertion order equally \
            likely. `balanced` draws them likewise, and puts the lower median at every root. `manual` \
            reads TOT distinct keys in 1..RANGE from the lines that follow. Listed KEYS are inserted \
            in their order, however many they are.",
        example: "fill tom random; fill jerry 5 2 8 10..12",
        parse: parsers::fill,
    },
    Spec {
        name: "insert",
        arguments: "WHO KEYS",
        summary: "Add keys to a tree",
        details: "A key that is there already is reported, and is no error.",
        example: "insert jerry 7, 3, 9",
        parse: |args| Ok(Command::Insert(args.required()?, args.keys()?)),
    },
    Spec {
        name: "delete",
        arguments: "WHO KEYS",
        summary: "Remove keys from a tree",
        details: "A node with two children is replaced by its successor, or by its predecessor after \
            `set DELETE predecessor`. A key that is not there is reported, and is no error.",
        example: "fill tom 8 2 9 1 5 3 6; delete tom 2; draw tom",
        parse: |args| Ok(Command::Delete(args.required()?, args.keys()?)),
    },
    Spec {
        name: "search",
        arguments: "WHO KEY",
        summary: "Look for a key",
        details: "Says whether the key is there, and shows the path taken.",
        example: "fill tom 8 2 9 5; search tom 5",
        parse: |args| Ok(Command::Search(args.required()?, args.key()?)),
    },
    Spec {
        name: "clear",
        arguments: "WHO",
        summary: "Empty a tree",
        details: "`clear all` also abandons a game under way.",
        example: "clear all",
        parse: |args| Ok(Command::Clear(args.required()?)),
    },
    Spec {
        name: "print",
        arguments: "[WHO] [in|pre|post|level]",
        summary: "List every key",
        details: "In order, unless another traversal is named. `inorder`, `preorder` and so on work \
            too. The list is never shortened.",
        example: "fill tom 3 5 2; print tom pre",
        parse: |args| Ok(Command::Print(who_or_all(args), order(args))),
    },
    Spec {
        name: "draw",
        arguments: "[WHO]",
        summary: "Show the shape",
        details: "In a game, `[5]` is where a player stands and `(3)` is the way there. What does not \
            fit is folded: `{12}` stands for 12 keys.",
        example: "fill all random; draw",
        parse: |args| Ok(Command::Draw(who_or_all(args))),
    },
    Spec {
        name: "stats",
        arguments: "[WHO]",
        summary: "Measure the shape",
        details: "Size, height, leaves, least and greatest key and mean depth, beside the least \
            possible height and the mean depth of a random tree of that size. Depths count edges.",
        example: "fill tom 1..100; stats tom",
        parse: |args| Ok(Command::Stats(who_or_all(args))),
    },
    Spec {
        name: "play",
        arguments: "[trace]",
        summary: "Play a game, or the rest of one",
        details: "Shows both trees before and after, each round, the winner and the rounds played. \
            Long trees and round lists are shortened. `trace` shows every move with its reason. The \
            trees stay as the game leaves them; `rewind` brings them back.",
        example: "fill tom 3 5 2; fill jerry 2 6 5; play trace",
        parse: |args| Ok(Command::Play { trace: args.keyword("trace") }),
    },
    Spec {
        name: "step",
        arguments: "[N|round]",
        summary: "Play a move, N moves or a round",
        details: "Starts a game if none is under way, and stops at its end. Shows the moves with their \
            reasons, then the board. Until the game ends, the trees and the rules cannot be changed.",
        example: "fill tom 3 5 2; fill jerry 2 6 5; step 2",
        parse: parsers::step,
    },
    Spec {
        name: "rewind",
        arguments: "",
        summary: "Go back to before the game",
        details: "Takes back the current or latest game, and every change since it began. `redo` goes \
            forward again.",
        example: "fill all random; play; rewind",
        parse: |_| Ok(Command::Rewind),
    },
    Spec {
        name: "undo",
        arguments: "",
        summary: "Take back a change",
        details: "Restores the exact shapes, the settings and the game. It does not put the random \
            stream back, so the next `fill` gives a new tree. A `load` is one change.",
        example: "fill tom 3 5 2; delete tom 3; undo",
        parse: |_| Ok(Command::Undo),
    },
    Spec {
        name: "redo",
        arguments: "",
        summary: "Repeat a change taken back",
        details: "Works until the next new change.",
        example: "insert tom 4; undo; redo",
        parse: |_| Ok(Command::Redo),
    },
    Spec {
        name: "set",
        arguments: "[NAME VALUE]",
        summary: "Change a setting, or list them",
        details: "`set` alone lists every setting with its meaning. `set TOT=10` works too.",
        example: "set TOT 15; set CAPTURE pair; set",
        parse: parsers::set,
    },
    Spec {
        name: "simulate",
        arguments: "GAMES [over NAME VALUE...]",
        summary: "Estimate how often Tom wins",
        details: "Plays 1 to 10^12 games on fresh random trees under the current settings, and changes \
            nothing. `over` repeats that for each value of a setting other than SEED. The figures \
            depend on SEED, and not on the number of threads.",
        example: "simulate 100_000 over TOT 10 20 50 100",
        parse: parsers::simulate,
    },
    Spec {
        name: "complexity",
        arguments: "",
        summary: "Count each operation's cost",
        details: "Counts comparisons and moves on balanced, random and chain trees of growing size, \
            beside the bound that theory gives.",
        example: "complexity",
        parse: |_| Ok(Command::Complexity),
    },
    Spec {
        name: "find",
        arguments: "CONDITION...",
        summary: "Find trees for a game to order",
        details: "Tries random pairs of trees, and leaves the first that meets every condition ready to \
            play. The conditions are `winner tom|jerry`, `ending ENDING`, `rounds N`, `moves N`, \
            `pairs N`, `transfers N`, `duplicate` (a transfer of a key that Tom has) and `fork` (a \
            capture on a node of Jerry's with two children). It gives up after dealing keys and \
            playing turns 100 million times in all.",
        example: "find winner tom rounds 3 fork",
        parse: parsers::find,
    },
    Spec {
        name: "expect",
        arguments: "WHAT VALUE",
        summary: "Fail unless something holds",
        details: "`winner`, `ending`, `rounds`, `moves`, `pairs` and `transfers` are those of the latest \
            finished game, and fail in mid-game. `expect WHO [in|pre|post|level] KEYS` compares a \
            tree, and `[]` is an empty one.",
        example: "fill tom 3 5 2; fill jerry 2 6 5; play; expect winner tom; expect jerry pre 2 6",
        parse: parsers::expect,
    },
    Spec {
        name: "save",
        arguments: "FILE [force]",
        summary: "Write the trees and settings",
        details: "The file is a script that restores both shapes and the settings. In mid-game it has \
            the trees from the game's start. Only `force` replaces an existing file.",
        example: "fill all random; save game.tj",
        parse: |args| Ok(Command::Save { file: args.file()?, force: args.keyword("force") }),
    },
    Spec {
        name: "load",
        arguments: "FILE",
        summary: "Run a script",
        details: "The script is one change: `undo` takes it all back, and if it fails, nothing has \
            changed. A path in a script is relative to that script.",
        example: "fill tom 2 1 3; save three.tj; clear all; load three.tj",
        parse: |args| Ok(Command::Load { file: args.file()? }),
    },
    Spec {
        name: "export",
        arguments: "FILE [force]",
        summary: "Write a .svg or .dot picture",
        details: "`.svg` shows the trees as they stand or, during a game or straight after one, a panel \
            for each round. Large trees and long games are folded. `.dot` is both trees, whole, for \
            Graphviz. Only `force` replaces an existing file.",
        example: "fill all random; play; export chase.svg",
        parse: |args| Ok(Command::Export { file: args.file()?, force: args.keyword("force") }),
    },
    Spec {
        name: "echo",
        arguments: "TEXT",
        summary: "Show a line of text",
        details: "Quotes protect spaces, `;` and `#`.",
        example: "echo \"Game #1\"",
        parse: |args| Ok(Command::Echo(args.text()?)),
    },
    Spec {
        name: "help",
        arguments: "[COMMAND|rules]",
        summary: "Explain a command, or the game",
        details: "`help` alone lists the commands.",
        example: "help rules",
        parse: parsers::help,
    },
    Spec {
        name: "menu",
        arguments: "",
        summary: "Open the exercise's menu",
        details: "Numbered choices, read from the keyboard or standard input. Each shows the command \
            that it stands for.",
        example: "menu",
        parse: |_| Ok(Command::Menu),
    },
    Spec {
        name: "quit",
        arguments: "",
        summary: "Leave",
        details: "`exit` and Ctrl-D do the same. In a script it ends the whole run.",
        example: "quit",
        parse: |_| Ok(Command::Quit),
    },
];
