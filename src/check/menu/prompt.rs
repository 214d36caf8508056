//! Guessing from its words what a program is waiting for.

use super::options::{MenuOption, options};
use super::words::{TRANSFERS, Words, suggests_anything};
use crate::check::run::{ReadKind, Screen};

/// A number that a program may ask for, where others have a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    Tot,
    Range,
    Num,
    Cap,
    /// A seed, a least value, a delay: anything for which 1 will do.
    Other,
}

#[derive(Clone, Debug)]
pub enum Prompt {
    Menu(Vec<MenuOption>),
    /// "Go on?", with the keys for yes and for no.
    GoOn(String, String),
    Pause,
    Key,
    /// One question may ask for several.
    Parameters(Vec<Parameter>),
    Name,
    /// Nothing was printed, so it most likely wants more of the same.
    Silent,
}

/// The last line that has words in it, and whatever follows that.
pub fn question(text: &str) -> &str {
    let text: &str = text.trim_end();
    let mut start: usize = text.len();
    for line in text.rsplit('\n').take(3) {
        start = start.saturating_sub(line.len() + 1);
        if line.contains(char::is_alphabetic) {
            break;
        }
    }
    let question: &str =
        &text[text.ceil_char_boundary(start.max(text.len().saturating_sub(300)))..];
    question.trim_start()
}

const PRESS: &str = "premi*|premere|press*|hit|batti|schiaccia";
const ANY_KEY: &str = "invio|enter|return|un tasto|any key|a key|qualsiasi|qualunque";
const CHOOSE: &str = "scelta|scegli*|scelte|opzion*|selezion*|choice|choose|select*|option*|comando|\
    command|operazione|cosa|fare|voce|azione";
const GO_ON: &str = "continu*|proseg*|avanti|prossim*|next|altr*|another|more|ancora";

pub fn classify(screen: &Screen, kind: ReadKind) -> Prompt {
    if screen.text.trim().is_empty() {
        return Prompt::Silent;
    }
    let asked: &str = question(&screen.text);
    let words: Words = Words::of(asked);
    let options: Vec<MenuOption> = options(screen, kind);
    let question_start: usize = screen.text.trim_end().len() - asked.len();
    let in_question: usize =
        options.iter().filter(|option| option.line_end > question_start).count();
    let meaningful: usize =
        options.iter().filter(|option| suggests_anything(&option.label)).count();
    let is_menu: bool = options.len() >= 2;

    let says_to_press: bool =
        words.has(ANY_KEY) && (words.has(PRESS) || words.has("continu*|proseg*|torna*"));
    let goes_on: bool =
        words.has("continu*|proseg*|torna*|inizi*|cominci*|start*|begin|back|return to|uscire");
    if says_to_press
        && kind != ReadKind::Number
        && in_question < 2
        && !words.has(CHOOSE)
        && (!is_menu || goes_on)
    {
        return Prompt::Pause;
    }
    if let [yes, no] = &options[options.len().saturating_sub(2)..]
        && in_question == 2
        && no.label.list() == ["no"]
        && words.has(GO_ON)
        && !words.has("gioc*|partita|play*|game")
    {
        return Prompt::GoOn(yes.key.clone(), no.key.clone());
    }
    let parameters: Vec<Parameter> = parameters(asked, &words);
    let is_name: bool =
        kind != ReadKind::Number && words.has("nome|name|chiami|cognome|nickname|matricola");
    let is_key: bool = words
        .has("valor*|nod*|chiav*|element*|numer*|inter*|value*|key*|number*|integer*|radice|root")
        || words.only_player().is_some();
    let asks_for_data: bool =
        !words.has(CHOOSE) && (is_name || !parameters.is_empty() || (is_key && meaningful < 2));
    if is_menu && (in_question >= 2 || (in_question == 1 && meaningful >= 1) || !asks_for_data) {
        return Prompt::Menu(options);
    }
    let waits_on_its_line: bool = !screen.text.ends_with('\n');
    match kind {
        _ if is_name => Prompt::Name,
        ReadKind::Character if !(waits_on_its_line && asked.ends_with([':', '?', '>', '='])) => {
            Prompt::Pause
        }
        _ if !parameters.is_empty() => Prompt::Parameters(parameters),
        _ if words.has(PRESS) && options.len() == 1 && !is_key => {
            Prompt::GoOn(options[0].key.clone(), options[0].key.clone())
        }
        _ if words.has(CHOOSE) && !is_key => Prompt::Menu(Vec::new()),
        ReadKind::Character if !is_key => Prompt::Menu(Vec::new()),
        _ if !is_key
            && screen
                .text
                .lines()
                .rev()
                .take(12)
                .filter(|line| suggests_anything(&Words::of(line)))
                .count()
                >= 4 =>
        {
            Prompt::Menu(Vec::new())
        }
        _ => Prompt::Key,
    }
}

/// The parameters that a question mentions, in its order. Several count only if it lists them.
fn parameters(asked: &str, words: &Words) -> Vec<Parameter> {
    const TOT: &str = "quanti nod*|quanti val*|quanti el*|quanti numeri|quante chiavi|quanti ne|how many nod*|\
        how many val*|how many key*|how many el*|how many num*|numero di nod*|numero dei nod*|numero nodi|\
        numero di el*|numero degli el*|numero el*|numero di val*|numero di chiavi|totale di nodi|n nodi|number of nod*|\
        number of el*|number of key*|number of val*|nodi per|nodes per|nodes in each|dimension*|size|tot|massimo di nodi";
    const RANGE: &str = "range|valore mass*|valore max|massimo valore|max val*|maximum val*|maximum key|max key|\
        chiave mass*|limite sup*|estremo sup*|upper|largest|biggest|highest|piu grande|piu alto|fino a|up to|intervallo";
    const NUM: &str =
        "turni|turns|rounds|round massimi|di round|quanti round|mosse|moves|manche|turn limit|num";
    const OTHER: &str = "seme|seed|valore min*|limite inf*|estremo inf*|min val*|minimum val*|velocita|ritardo|delay|eta";
    let is_ordinal: bool = words.has("radice|root") || asked.contains(['#', '°']);
    let found = [
        (Parameter::Other, OTHER),
        (Parameter::Cap, TRANSFERS),
        (Parameter::Num, NUM),
        (Parameter::Tot, TOT),
        (Parameter::Range, RANGE),
    ]
    .map(|(parameter, phrases)| Some((words.find(phrases)?, parameter)));
    let mut found: Vec<(usize, Parameter)> =
        found.into_iter().flatten().filter(|_| !is_ordinal).collect();
    if found.len() > 1 && !asked.contains("NUM") && !words.has("turn*|round*|mosse|moves") {
        found.retain(|found| found.1 != Parameter::Num);
    }
    found.sort_by_key(|found| found.0);
    if found.is_empty() && words.has("quanti|quante|how many") {
        return vec![Parameter::Tot];
    }
    found.into_iter().map(|found| found.1).collect()
}

/// The least and the most that a question allows: "(3-20)", "tra 3 e 20", "max 20", "almeno 3".
pub fn bounds(asked: &str) -> (u64, u64) {
    let mut numbers: Vec<(Words, &str, u64)> = Vec::new();
    let mut rest: &str = asked;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let length: usize = rest[start..].bytes().take_while(u8::is_ascii_digit).count();
        let before: &str = rest[..start].trim_end();
        let last_words: &str = before.rsplit(['(', '[', ',']).next().unwrap_or(before);
        numbers.push((
            Words::of(last_words),
            before,
            rest[start..start + length].parse().unwrap_or(0),
        ));
        rest = &rest[start + length..];
    }
    let (mut least, mut most): (u64, u64) = (1, u64::MAX);
    for (index, (words, before, number)) in numbers.iter().enumerate() {
        let last: &str = words.list().last().map_or("", String::as_str);
        if index > 0 && ["-", "..", "...", "e", "a", "and", "to"].contains(&before.trim()) {
            (least, most) = (numbers[index - 1].2, *number);
        } else if ["max", "massimo", "most", "piu"].contains(&last) || before.ends_with("<=") {
            most = *number;
        } else if ["min", "minimo", "almeno", "least"].contains(&last) || before.ends_with(">=") {
            least = *number;
        }
    }
    if least <= most { (least.max(1), most.max(1)) } else { (1, u64::MAX) }
}

/// The number that ends a list of keys, where the question offers one.
pub fn end_mark(asked: &str) -> Option<&'static str> {
    let ends: bool = Words::of(asked)
        .has("termin*|finire|finito|fine|stop|smettere|finish*|end|done|fermar*|conclud*");
    let has_zero: bool = asked.split(|c: char| !c.is_ascii_digit()).any(|number| number == "0");
    match ends {
        true if asked.contains("-1") || asked.contains("negativ") => Some("-1"),
        true if has_zero => Some("0"),
        _ => None,
    }
}
