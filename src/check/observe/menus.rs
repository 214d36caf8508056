//! Telling menus apart, so that a choice that was found at one is never typed into another.
//!
//! One function may show many menus, from a table, and many functions may end with the same "Scelta:".

use super::offers::{Offer, is_menu_line, options};

const MOST_LINES: usize = 20;

#[derive(Clone)]
struct Menu {
    /// The site in the program that asks, and the one by which routes know this menu.
    asked_at: u64,
    site: u64,
    lines: Vec<String>,
    offers: Vec<Offer>,
}

/// The one that was shown last comes last.
#[derive(Clone, Default)]
pub struct Menus(Vec<Menu>);

impl Menus {
    /// Gives each menu that is shown at one site a site of its own. A screen that lists nothing is the
    /// latest of them, asking again.
    pub fn site_of(&mut self, asked_at: u64, text: &str) -> u64 {
        let is_here = |menu: &Menu| menu.asked_at == asked_at;
        let is_shown = |menu: &Menu| menu.lines.iter().all(|line| text.contains(line));
        let known = self.0.iter().rposition(|menu| is_here(menu) && is_shown(menu));
        let menu: Menu = known.map(|at| self.0.remove(at)).unwrap_or_else(|| {
            let site: u64 = asked_at ^ self.0.iter().filter(|menu| is_here(menu)).count() as u64;
            let new: Menu = Menu::read(asked_at, site, text);
            let alike = self.0.iter().rposition(|menu| is_here(menu) && !menu.differs_from(&new));
            alike.map_or(new, |at| self.0.remove(at))
        });
        self.0.push(menu);
        self.0[self.0.len() - 1].site
    }

    pub fn differ(&self, sites: [u64; 2]) -> bool {
        let [one, other] = sites.map(|site| self.0.iter().find(|menu| menu.site == site));
        one.zip(other).is_some_and(|(one, other)| one.differs_from(other))
    }
}

impl Menu {
    fn read(asked_at: u64, site: u64, text: &str) -> Menu {
        let last = text.lines().rev().take(MOST_LINES).filter(|line| is_menu_line(line));
        let mut lines: Vec<String> = last.map(str::to_owned).collect();
        lines.reverse();
        // The last line stands for the question, which `options` reads in another way.
        let offers: Vec<Offer> = options(&(lines.join("\n") + "\n?"));
        Menu { asked_at, site, lines, offers }
    }

    /// Whether at least half of the keys that both offer have another meaning. A label that keeps one
    /// of its words, as in "Tom (vuoto)" and "Tom (pieno)", keeps its meaning.
    fn differs_from(&self, other: &Menu) -> bool {
        let changes = self.offers.iter().filter_map(|own| {
            let same_key: &Offer = other.offers.iter().find(|offer| offer.key == own.key)?;
            Some(!own.label.0.iter().any(|word| same_key.label.0.contains(word)))
        });
        let changes: Vec<bool> = changes.collect();
        changes.len() > 1 && 2 * changes.iter().filter(|&&is_new| is_new).count() >= changes.len()
    }
}

#[cfg(test)]
mod tests {
    use super::Menus;

    #[test]
    fn only_other_choices_make_another_menu() {
        let mut menus = Menus::default();
        let mut site = |text| menus.site_of(64, text);
        let home = site("1. Tom (vuoto)\n2. Partita\n0. Esci\nScelta: ");
        let game = site("1. Avvia\n0. Indietro\nScelta: ");
        assert_ne!(home, game);
        assert_eq!(site("Non valida. Scelta: "), game);
        assert_eq!(site("1) Jerry scende a 7\n2) Jerry scende a 9\nScelta: "), game);
        assert_eq!(site("1. Tom (pieno)\n2. Partita\n0. Esci\nScelta: "), home);
        assert_ne!(site("1) Casuale  2) Manuale\nScelta: "), home);
    }
}
