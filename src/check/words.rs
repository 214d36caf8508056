//! The Italian and English words of menus. They say what to try first, and never give a verdict.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::game::Player;

// In these lists `|` separates phrases, and `*` ends a word's stem.
pub const HAND: &str = "manual*|man|mano|tastiera|hand|keyboard|digit*|typ*|io|tu|utente|user|\
    input|myself|yourself|scriv*|solo";
pub const DICE: &str = "casual*|caso|rand*|rnd|auto*|aleator*|sorte*|computer|pc|fortuna|estra*";
pub const FILL: &str = "riemp*|crea*|carica*|popol*|costru*|inser*|nuov*|fill*|build*|new|load*|\
    add|aggiung*|prepar*|genera*|pianta*|enter|init*|inizializz*|setup|make|ancora|again|altra";
pub const PRINT: &str = "stamp*|visualizz*|mostr*|visit*|ved*|print*|show*|display*|view*|inord*|\
    in ord*|simmetric*|list*|elenc*|guard*|dump|prima del*|dopo il|dopo la|before|after";
pub const PLAY: &str = "gioc*|simul*|partita|play*|game|run|start*|avvi*|inizia|cacci*|insegu*|\
    chase|sfida|via|go|comincia*|match|lancia*|hunt";
pub const QUIT: &str = "esci|uscita|uscire|fine|termin*|chiud*|exit|quit|basta|end|abbandon*|bye";
pub const BACK: &str = "indietro|torna*|ritorn*|back|return|principale|main|avanti|next|fatto|done";
pub const SET_UP: &str = "parametr*|impost*|config*|setting*|parameter*|opzioni";
/// A choice that does nearly what is wanted: another traversal, or one turn of the game.
pub const NEARLY: &str = "pre|preord*|post*|livell*|level*|anticip*|grafic*|struttur*|disegn*|\
    draw*|passo|step|singol*|single|un turno|one turn|regol*|rules|statistic*";
pub const CHOOSE: &str =
    "scel*|scegl*|opzion*|selezion*|comando|choice|choose|option|select*|command|fare";
pub const YES: &str = "s|si|y|yes";
pub const NO: &str = "n|no";
pub const GO_ON: &str = "continu*|prossim*|prosegu*|avanti|next|conferm*|confirm*|sicur*|sure";
pub const ANOTHER: &str = "altr*|ancora|another|more|again|nuov*|new|rigioc*";
pub const PAUSE: &str = "premi*|premere|press|invio|enter|tasto|any key|hit";
pub const NAME: &str = "nome|chiami|name|cognome|nick*";
pub const LAST_KEY: &str = "termin*|fin*|stop|end|uscire|smettere|basta|chiud*|done|conclud*";
pub const HOW_MANY: &str = "quant*|how many|numero di|numero dei|numero degli|number of|n di|\
    dimension*|size|tot|grandezza|n nodi|numero nodi|numero elementi|nodi per|nodes per";
pub const RANGE: &str = "range|intervallo|massim*|max*|fino a|superiore|upper|largest|greatest|\
    highest|piu grande|piu alt*";
pub const TURNS: &str = "turn*|round*|mosse|mossa|moves|move|manche|passi|steps|giri|num|\
    inseguiment*|cacce|riprese|tentativi|mani|iterazion*|discese";
pub const TRANSFERS: &str = "trasf*|transf*|ripart*|restart*|spost*|ricominc*|riavvi*|scambi*";
pub const NODES: &str = "nodi|nodes|elementi|elements|chiavi|keys|elem";
pub const MOST: &str = "max*|massim*|limit*|al piu|at most|su|of";
const WINS: &str = "vince|vinto|vincitore|wins|won|winner";
const NOT: &str = "non|not|nessun*|no|se|if|quando|when|perde|loses";
const BEFORE_AN_OWNER: [&str; 11] =
    ["di", "per", "of", "for", "albero", "abr", "tree", "gatto", "topo", "nodi", "s"];

/// A text as lower-case words with no accents. `MAX_TURNI` and `maxTurni` are two words each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words(pub Vec<String>);

impl Words {
    pub fn of(text: &str) -> Words {
        let (mut plain, mut previous): (String, char) = (String::new(), ' ');
        for c in text.chars() {
            plain.extend((previous.is_lowercase() && c.is_uppercase()).then_some(' '));
            let vowel: Option<usize> = "àèéìòù".chars().position(|accented| accented == c);
            plain.push(vowel.map_or(c.to_ascii_lowercase(), |at| char::from(b"aeeiou"[at])));
            previous = c;
        }
        let words = plain.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
        Words(words.map(str::to_owned).collect())
    }

    /// Where the first of the phrases stands.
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

    /// Whether at most one word of several differs, as it does where a size is spelt out.
    pub fn is_nearly(&self, other: &Words) -> bool {
        let differing: usize = self.0.iter().zip(&other.0).filter(|(a, b)| a != b).count();
        self.0.len() == other.0.len() && self.0.len() > 2 && differing <= 1
    }

    /// The player who is named and where, if only one is.
    fn only_player(&self) -> Option<(Player, usize)> {
        match (self.find("tom"), self.find("jerry")) {
            (Some(at), None) => Some((Player::Tom, at)),
            (None, Some(at)) => Some((Player::Jerry, at)),
            _ => None,
        }
    }

    /// Whose tree this is a label for: "Tom:" or "albero di Tom", but not "scappa da Tom".
    pub fn owner(&self) -> Option<Player> {
        let (player, at) = self.only_player()?;
        (at == 0 || BEFORE_AN_OWNER.contains(&self.0[at - 1].as_str())).then_some(player)
    }

    /// Who a plain sentence says has won.
    pub fn winner(&self) -> Option<Player> {
        Some(self.only_player()?.0).filter(|_| self.has(WINS) && !self.has(NOT))
    }
}

/// The value of a lower-case word such as "tre", "ventuno", "terzo" or "twelve".
pub fn number_named(word: &str) -> Option<i64> {
    static NUMBERS: LazyLock<HashMap<String, i64>> = LazyLock::new(|| {
        const ITALIAN: &str = "zero|nessun|nessuno un|uno|una|primo|prima due|secondo|seconda \
            tre|terzo|terza quattro|quarto cinque|quinto sei|sesto sette|settimo otto|ottavo \
            nove|nono dieci|decimo undici dodici tredici quattordici quindici sedici diciassette \
            diciotto diciannove";
        const ENGLISH: &str = "zero one|first|once two|second|twice three|third four|fourth \
            five|fifth six|sixth seven|seventh eight|eighth nine|ninth ten|tenth eleven twelve \
            thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
        let mut numbers: HashMap<String, i64> = HashMap::new();
        for (names, value) in [ITALIAN, ENGLISH].iter().flat_map(|list| list.split(' ').zip(0..)) {
            numbers.extend(names.split('|').map(|name| (name.to_owned(), value)));
        }
        for (tens, value) in "venti trenta quaranta cinquanta".split(' ').zip([20, 30, 40, 50]) {
            for (unit, more) in
                " uno due tre quattro cinque sei sette otto nove".split(' ').zip(0..)
            {
                let elided: usize = usize::from(unit.starts_with(['u', 'o']));
                numbers.insert(format!("{}{unit}", &tens[..tens.len() - elided]), value + more);
            }
        }
        numbers
    });
    NUMBERS.get(word).copied()
}
