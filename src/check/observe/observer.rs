//! A program, with all that is known of how to use it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::forest::Layout;
use super::menus::Menus;
use super::route::Route;
use crate::check::options::Options;
use crate::check::run::{Pause, Program, Screen};
use crate::check::words::Words;

/// What a program is told when it asks. NUM varies, so that each meaning of it reaches its limit.
const ASKED_TOT: u64 = 8;
const ASKED_RANGE: u64 = 30;
pub const ASKED_NUMS: [u64; 3] = [13, 4, 30];

/// Its clones share the program, so a search can try another route on a clone.
#[derive(Clone)]
pub struct Observer {
    pub program: Rc<RefCell<Program>>,
    pub sites: Rc<RefCell<Sites>>,
    /// No run starts after this, so one hand-in cannot hold up a class.
    pub deadline: Instant,
    /// The processor time of one run.
    pub allowed: Duration,
    pub route: Route,
    /// Absent where the trees were not found in memory, so that only its print shows them.
    pub layout: Option<Layout>,
    pub tot: u64,
    pub range: u64,
    pub num: u64,
    /// What `time` gives, and what `rand` gives first.
    pub clock: u64,
    pub draws: Vec<u32>,
}

/// A rebuilt copy asks each question from another address, so its questions are known by their words.
#[derive(Default)]
pub struct Sites {
    /// Each site that has asked anything so far, the site that it stands for, and its question.
    seen: Vec<(u64, u64, Words)>,
    /// The original's sites that have no twin in this copy yet.
    unmatched: Vec<(u64, u64, Words)>,
    pub(super) menus: Menus,
}

impl Sites {
    /// The site that this one stands for. Its question is read only the first time that it is asked.
    fn twin(&mut self, site: u64, screen: &Screen) -> u64 {
        if let Some(known) = self.seen.iter().find(|known| known.0 == site) {
            return known.1;
        }
        let question: Words = Words::of(screen.question());
        let originals = || self.unmatched.iter();
        let alike: Option<usize> = originals()
            .position(|original| original.0 == site)
            .or_else(|| originals().position(|original| original.2 == question))
            .or_else(|| originals().position(|original| original.2.is_nearly(&question)));
        let twin: u64 = alike.map_or(site, |at| self.unmatched.remove(at).0);
        self.seen.push((site, twin, question));
        twin
    }
}

impl Observer {
    pub fn new(program: Program, options: &Options) -> Observer {
        Observer {
            program: Rc::new(RefCell::new(program)),
            sites: Rc::default(),
            deadline: Instant::now() + options.patience(),
            allowed: options.timeout,
            route: Route::default(),
            layout: None,
            tot: ASKED_TOT,
            range: ASKED_RANGE,
            num: ASKED_NUMS[0],
            clock: 1_700_000_000 + options.seed % 1_000_000,
            draws: Vec::new(),
        }
    }

    /// Uses a rebuilt copy of the program in the same way.
    pub fn for_copy(&self, program: Rc<RefCell<Program>>) -> Observer {
        let mut unmatched = self.sites.borrow().seen.clone();
        unmatched.sort_by_key(|original| !self.route.visits(original.0));
        let menus: Menus = self.sites.borrow().menus.clone();
        let sites = Rc::new(RefCell::new(Sites { seen: Vec::new(), unmatched, menus }));
        Observer { program, sites, ..self.clone() }
    }

    /// Gives the screen the site at which the original asks the same question.
    pub(super) fn recognise(&self, mut screen: Screen) -> Screen {
        let Some((own, _)) = screen.waiting() else { return screen };
        let twin: u64 = self.sites.borrow_mut().twin(own, &screen);
        if let Pause::Reading { site, .. } = &mut screen.pause {
            *site = self.sites.borrow_mut().menus.site_of(twin, &screen.text);
        }
        screen
    }
}
