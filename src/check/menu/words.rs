//! The Italian and English words that menus use, and what they suggest.

use crate::game::Player;

/// A text as lower-case words with no accents.
#[derive(Clone, Debug, Default)]
pub struct Words(Vec<String>);

impl Words {
    pub fn of(text: &str) -> Words {
        let plain = |c: char| match c {
            'à' | 'á' => 'a',
            'è' | 'é' => 'e',
            'ì' | 'í' => 'i',
            'ò' | 'ó' => 'o',
            'ù' | 'ú' => 'u',
            _ => c,
        };
        let text: String = text.to_lowercase().chars().map(plain).collect();
        let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
        Words(words.map(str::to_owned).collect())
    }

    pub fn list(&self) -> &[String] {
        &self.0
    }

    /// Where the first of the phrases stands. `|` separates phrases, and `*` ends a word's stem.
    pub fn find(&self, phrases: &str) -> Option<usize> {
        let stands_at = |phrase: &str, start: usize| {
            phrase.split(' ').enumerate().all(|(offset, wanted)| {
                self.0.get(start + offset).is_some_and(|word| match wanted.strip_suffix('*') {
                    Some(stem) => word.starts_with(stem),
                    None => word == wanted,
                })
            })
        };
        (0..self.0.len()).find(|&start| phrases.split('|').any(|phrase| stands_at(phrase, start)))
    }

    pub fn has(&self, phrases: &str) -> bool {
        self.find(phrases).is_some()
    }

    pub fn names(&self, player: Player) -> bool {
        self.has(if player == Player::Tom { "tom|gatto|cat" } else { "jerry|topo|topolino|mouse" })
    }

    /// The player who is named, if only one is.
    pub fn only_player(&self) -> Option<Player> {
        match Player::BOTH.map(|player| self.names(player)) {
            [true, false] => Some(Player::Tom),
            [false, true] => Some(Player::Jerry),
            _ => None,
        }
    }
}

/// The player of the last line that names any, if that line names only one.
pub fn last_named(text: &str) -> Option<Option<Player>> {
    let mut lines = text.lines().rev().map(Words::of);
    let line: Words = lines.find(|line| Player::BOTH.iter().any(|&player| line.names(player)))?;
    Some(line.only_player())
}

pub const TURNS: &str = "turn*|round*|mosse|mossa|moves|move|manche|passi|steps|giri|inseguiment*|\
    cacce|riprese|tentativi|mani|iterazion*|discese";
pub const TRANSFERS: &str = "trasf*|transf*|ripart*|restart*|spost*|ricominc*|riavvi*|reset*|\
    cession*|scambi*|swap*|passaggi|travas*|rilanci*|furti|foglie|leaves|retr*|rivincit*";

/// What a choice of the menu may be for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Hand,
    Dice,
    Print,
    Play,
    Setup,
    Count,
    Quit,
}

const FILL: &str = "riemp*|crea*|carica*|popol*|costru*|inser*|nuov*|fill*|build*|new|load*|add|\
    aggiung*|prepar*|genera*|pianta*|enter|init*|inizializz*|setup|make";
const BACK: &str =
    "indietro|torna*|ritorn*|back|return|principale|main|avanti|next|continu*|fatto|done";

impl Intent {
    const ALL: [Intent; 7] = [
        Intent::Hand,
        Intent::Dice,
        Intent::Print,
        Intent::Play,
        Intent::Setup,
        Intent::Count,
        Intent::Quit,
    ];

    fn phrases(self) -> &'static str {
        match self {
            Intent::Hand => {
                "manual*|man|mano|tastiera|hand|keyboard|digit*|typ*|io|tu|utente|user|\
                input|myself|yourself|scriv*|solo"
            }
            Intent::Dice => "casual*|caso|rand*|rnd|auto*|aleator*|sorte*|computer|pc|fortuna",
            Intent::Print => {
                "stamp*|visualizz*|mostr*|visit*|ved*|print*|show*|display*|view*|\
                inord*|in ord*|simmetric*|list*|elenc*|guard*|dump|prima del*|dopo il|dopo la|\
                trees before|trees after"
            }
            Intent::Play => {
                "gioc*|simul*|partita|play*|game|run|start*|avvi*|inizia|cacci*|insegu*|\
                chase|sfida|via|go|comincia*|match|lancia*|hunt"
            }
            Intent::Setup => {
                "parametr*|impost*|config*|setting*|inizializz*|init*|parameter*|opzioni"
            }
            Intent::Count => "turn*|statistic*|risultat*|result*|esito|riepilog*|report|summary",
            Intent::Quit => {
                "esci|uscita|uscire|fine|termin*|chiud*|exit|quit|basta|end|abbandon*|leave|bye"
            }
        }
    }

    pub fn is_in(self, label: &Words) -> bool {
        let at: Option<usize> = label.find(self.phrases());
        // "Print the trees before the game" prints, and "fill, play and print" plays.
        let other_comes_first =
            |other: Intent| label.find(other.phrases()).is_some_and(|o| Some(o) < at);
        match self {
            Intent::Play => {
                at.is_some()
                    && !other_comes_first(Intent::Print)
                    && !other_comes_first(Intent::Quit)
            }
            Intent::Print => at.is_some() && !other_comes_first(Intent::Play),
            _ => at.is_some(),
        }
    }

    /// How unpromising a choice with this label is. The search tries the cheapest first.
    pub fn cost(self, label: &Words) -> u32 {
        const OTHER_ORDER: &str =
            "pre*|post*|livell*|level*|anticip*|grafic*|struttur*|disegn*|draw*";
        const ONE_STEP: &str =
            "passo|step|singol*|single|un turno|one turn|regol*|rules|statistic*";
        let fills: bool = matches!(self, Intent::Hand | Intent::Dice);
        let is_for_another = |other: &Intent| *other != self && other.is_in(label);
        match self {
            Intent::Print if self.is_in(label) && label.has(OTHER_ORDER) => 2,
            Intent::Play if self.is_in(label) && label.has(ONE_STEP) => 2,
            _ if self.is_in(label) => 0,
            Intent::Hand if Intent::Dice.is_in(label) => 7,
            Intent::Dice if Intent::Hand.is_in(label) => 7,
            _ if fills && label.has(FILL) => 1,
            _ if label.has(BACK)
                || label.only_player().is_some() && label.list().len() <= 4 && !label.has(FILL) =>
            {
                2
            }
            _ if Intent::Quit.is_in(label) => 8,
            _ if label.has(FILL) || Intent::ALL.iter().any(is_for_another) => 5,
            _ => 3,
        }
    }
}

pub fn suggests_filling(label: &Words) -> bool {
    label.has(FILL) || Intent::Hand.is_in(label)
}

pub fn suggests_anything(label: &Words) -> bool {
    label.has(FILL)
        || Intent::ALL.iter().any(|&intent| intent != Intent::Count && intent.is_in(label))
}
