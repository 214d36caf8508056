//! What to try at a question, the likeliest first.

use crate::check::observe::{Offer, Parameter, Role, Transcript, Typed, options, tokens};
use crate::check::run::ReadKind;
use crate::check::words::{self, Words};

/// The most that a try costs if its label says what is looked for, and if it speaks of nothing else
/// that we know. Then the cost of a line that the program has not offered.
pub const SURE: u32 = 3;
pub const HARMLESS: u32 = 4;
pub const BLIND: u32 = 14;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Hand,
    Dice,
    Print,
    Play,
    Quit,
}

#[derive(Clone, Debug)]
pub enum Try {
    Line(String),
    Role(Role),
}

impl Intent {
    const ALL: [Intent; 5] =
        [Intent::Hand, Intent::Dice, Intent::Print, Intent::Play, Intent::Quit];

    fn fills(self) -> bool {
        matches!(self, Intent::Hand | Intent::Dice)
    }

    fn place_in(self, label: &Words) -> Option<usize> {
        label
            .find([words::HAND, words::DICE, words::PRINT, words::PLAY, words::QUIT][self as usize])
    }

    /// How unpromising a choice with this label is. It is 1 where the label says just this.
    fn cost(self, label: &Words) -> u32 {
        let fills: bool = self.fills();
        // "Print the trees before the game" prints, and "play and print" plays.
        let first =
            Intent::ALL.into_iter().filter_map(|other| Some((other.place_in(label)?, other)));
        let first: Option<Intent> = first.min_by_key(|found| found.0).map(|found| found.1);
        match (self.place_in(label).is_some(), first) {
            (true, _) if !fills && (first != Some(self) || label.has(words::NEARLY)) => 3,
            (true, _) => 1,
            (_, Some(Intent::Hand | Intent::Dice)) if fills => 8,
            _ if fills && label.has(words::FILL) => 2,
            (_, Some(Intent::Quit)) => 9,
            _ if self == Intent::Print && label.has(words::TURNS) => 4,
            _ if label.has(words::BACK) || label.has(words::SET_UP) || label.0.is_empty() => 3,
            _ if first.is_some() || label.has(words::FILL) => 6,
            _ => 4,
        }
    }
}

/// Whether the last screen neither lists choices nor asks anything that we know.
pub fn is_cryptic(run: &Transcript) -> bool {
    let known = [words::TURNS, words::TRANSFERS, words::HOW_MANY, words::RANGE, words::PAUSE];
    let question: Words = Words::of(run.last().question());
    let before = run.screens.iter().rev().nth(1).map(|screen| Words::of(screen.question()));
    let asks_again: bool = run.keys_since(0) > 0 && before.as_ref() == Some(&question)
        || run.last().text.is_empty() && run.follows_key(run.answers.len());
    options(&run.last().text).len() < 2
        && !asks_again
        && !known.iter().any(|words| question.has(words))
}

/// Each with its cost. A role costs nothing where the words leave little doubt of it. `is_menu` says
/// that it has behaved as a menu does, whatever its words.
pub fn tries(run: &Transcript, intent: Intent, is_menu: bool) -> Vec<(u32, Try)> {
    let (screen, Some((site, kind))) = (run.last(), run.waiting()) else { return Vec::new() };
    // A menu may be printed only once.
    let earlier = run.screens.iter().rev().filter(|screen| screen.waits_at(site));
    let menu: Option<Vec<Offer>> = earlier.map(|s| options(&s.text)).find(|menu| menu.len() > 1);
    let question: Words = Words::of(screen.question());
    let mut roles = roles(run, menu.as_deref().unwrap_or(&[]), kind, intent);
    let mut answered = run.screens.iter().zip(&run.answers);
    if answered.any(|(screen, answer)| screen.waits_at(site) && answer.1 == Typed::Choice) {
        roles.clear();
    }
    let more: u32 = if is_menu { BLIND } else { 0 };
    let roles = roles.into_iter().map(|(cost, role)| (cost + more, Try::Role(role)));

    let mut lines: Vec<(u32, String)> = Vec::new();
    for Offer { key, label } in menu.iter().flatten() {
        let label: &Words = match label.0.as_slice() {
            [_] if label.has(words::YES) => &question,
            [_] if label.has(words::NO) => &Words::default(),
            _ => label,
        };
        lines.push((intent.cost(label), key.clone()));
        // It may show `S/N` and want `s`.
        lines.push((intent.cost(label) + 5, key.to_lowercase()));
    }
    if matches!(kind, ReadKind::Word | ReadKind::Line) {
        let texts =
            run.screens.iter().take(1).chain([screen]).flat_map(|s| s.text.lines().rev().take(20));
        for (line, (index, at)) in
            texts.flat_map(|l| tokens(l).into_iter().enumerate().map(move |t| (l, t)))
        {
            let cost: u32 =
                intent.cost(&Words::of(if index == 0 { line } else { &line[at.clone()] }));
            let doubt: u32 = if menu.is_some() { 8 } else { u32::from(cost > 2) * 3 };
            lines.push((cost + doubt, line[at].to_owned()));
        }
    }
    let letters: &str =
        if kind == ReadKind::Number { "" } else { "snyabcdefgimoprtvjqxSNYABCIMPRG" };
    lines.extend("123456".chars().filter(|_| is_menu).map(|key| (3, key.to_string())));
    let doubt: u32 = if menu.is_some() { 2 * BLIND } else { BLIND };
    lines.extend("1234567890".chars().chain(letters.chars()).map(|key| (doubt, key.to_string())));
    lines.retain(|line| kind != ReadKind::Number || line.1.parse::<u32>().is_ok());
    lines.sort_by_key(|line| line.0);
    let mut known = std::collections::HashSet::new();
    lines.retain(|line| known.insert(line.1.clone()));
    roles.chain(lines.into_iter().map(|(cost, line)| (cost, Try::Line(line)))).collect()
}

fn roles(run: &Transcript, menu: &[Offer], kind: ReadKind, intent: Intent) -> Vec<(u32, Role)> {
    let (said, asked): (&str, &str) = (&run.last().text, run.last().question());
    let question: Words = Words::of(asked);
    let mut roles: Vec<(u32, Role)> = Vec::new();
    // Where choices are listed, only a question of another kind can want anything else.
    let choices: usize = menu.iter().filter(|offer| !offer.label.0.is_empty()).count();
    let asks_to_choose: bool = question.has(words::CHOOSE) || !options(asked).is_empty();
    let doubt: u32 = match choices {
        _ if menu.is_empty()
            || kind != ReadKind::Number && question.has(words::PAUSE) && !asks_to_choose =>
        {
            0
        }
        2.. if asks_to_choose || question.0.is_empty() => 12,
        _ => 3,
    };
    let mut offer = |is_likely: bool, otherwise: u32, role: Role| {
        roles.push((doubt + if is_likely { 0 } else { otherwise }, role));
    };
    let is_character: bool = matches!(kind, ReadKind::Character | ReadKind::Keystroke);
    let is_pause: bool = question.has(words::PAUSE)
        && question.has("invio|enter|un tasto|any key|qualsiasi|continu*");
    if kind != ReadKind::Number {
        offer(kind != ReadKind::Word && (is_pause || is_character), 2, Role::Always(String::new()));
        offer(question.has(words::NAME), 3, Role::Always("Ugo".into()));
    }
    offer(false, if is_pause { 1 } else { 5 }, Role::Always("1".into()));
    let names = [
        (words::TRANSFERS, Parameter::Cap),
        (words::TURNS, Parameter::Num),
        (words::HOW_MANY, Parameter::Tot),
        (words::RANGE, Parameter::Range),
    ];
    // In `RANGE (>= TOT)` the first word is the one that is asked for.
    let is_range: bool = question.find("range") == Some(0);
    let named = names
        .into_iter()
        .find(|(words, what)| question.has(words) && (!is_range || *what == Parameter::Range));
    // Trees that are already filled need no size and no range.
    let is_possible =
        |asked: Parameter| intent.fills() || matches!(asked, Parameter::Num | Parameter::Cap);
    let is_a_players_number: bool = question.has("numero di tom|numero di jerry");
    let parameter: Option<Parameter> = named.map(|named| named.1).filter(|_| !is_a_players_number);
    let places = [("tot", Parameter::Tot), ("range", Parameter::Range), ("num", Parameter::Num)];
    let mut places = places.map(|(name, limit)| (question.find(name), limit));
    if intent.fills() && kind == ReadKind::Number && places.iter().all(|place| place.0.is_some()) {
        places.sort_by_key(|place| place.0);
        offer(true, 0, Role::Numbers(places.map(|place| place.1).to_vec()));
    }
    for (other, cost) in
        [(Parameter::Num, 3), (Parameter::Tot, 3), (Parameter::Range, 4), (Parameter::Cap, 9)]
    {
        if is_possible(other) {
            offer(
                parameter == Some(other) && !is_pause && !is_character,
                cost,
                Role::Numbers(vec![other]),
            );
        }
    }
    if intent == Intent::Hand {
        let hints_at_end: bool = Words::of(said).has(words::LAST_KEY);
        let is_written =
            |end: &str| said.split(|c: char| !c.is_ascii_digit() && c != '-').any(|n| n == end);
        let is_key: bool = parameter.is_none() && !question.has(words::NAME) && !is_character;
        for end in
            ["0", "-1", ""].into_iter().filter(|end| !end.is_empty() || kind == ReadKind::Line)
        {
            let is_likely: bool = hints_at_end && is_written(end) && !end.is_empty();
            offer(is_likely, 8, Role::KeyUntil(end.into()));
        }
        let gives_range: bool =
            asked.contains(char::is_numeric) && parameter == Some(Parameter::Range);
        offer(is_key || gives_range, if is_character { 6 } else { 1 }, Role::Key);
        if kind == ReadKind::Line {
            offer(false, 2, Role::KeyLine);
        }
    }
    let answer = |answers: &str| {
        menu.iter().rfind(|offer| offer.label.0.len() < 3 && offer.label.has(answers))
    };
    let (yes, no) = match (answer(words::YES), answer(words::NO), menu) {
        (Some(yes), Some(no), _) => (yes.key.clone(), no.key.clone()),
        (_, _, [yes, no])
            if question.has(words::ANOTHER)
                || yes.label.has(words::ANOTHER)
                || yes.label.has(words::GO_ON) =>
        {
            (yes.key.clone(), no.key.clone())
        }
        _ => return roles,
    };
    // After a whole row of keys, "Another?" more likely offers another choice from the menu.
    let in_a_row = run.answers.iter().rev().map_while(|answer| match answer.1 {
        Typed::Keys(count) => Some(count),
        _ => None,
    });
    let in_a_row: usize = in_a_row.sum();
    let is_mid_tree: bool = matches!(in_a_row, 1 | 2);
    let goes_on: bool = question.has(words::GO_ON) && !question.has(words::ANOTHER)
        || intent == Intent::Play && question.has(words::PRINT) && question.has(words::TURNS);
    if in_a_row > 0 || run.keys_since(0) > 0 && intent == Intent::Hand {
        roles.push((if is_mid_tree { 0 } else { 4 }, Role::More(yes.clone(), no)));
    }
    roles.push((if goes_on || is_mid_tree { 0 } else { 10 }, Role::Always(yes)));
    roles
}
