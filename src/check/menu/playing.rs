//! Finding the choice that plays the game, the one that shows its result, and the way out.

use super::claims::Label;
use super::dialogue::{Dialogue, Inputs, Step};
use super::driver::{Driver, Played, Route, Traversal};
use super::explore::{Explorer, Path, says};
use super::filling::second_views;
use super::transcript::{End, Transcript};
use super::trees::Course;
use super::words::Intent;
use crate::check::case::Case;
use crate::game::{Both, Player};
use crate::support::HaltError;
use crate::tree::Key;

/// How well a route does on the probes, which are short games that must change the trees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// Probes whose trees changed as the rules say.
    right: usize,
    changed: usize,
    failed: usize,
    shown: usize,
}

pub struct Search<'a, 'b> {
    pub dialogue: &'a mut Dialogue<'b>,
    pub probes: &'a [Case],
}

impl Search<'_, '_> {
    /// Completes the driver's route, unless no choice can be shown to play the game.
    pub fn complete(&mut self, driver: &Driver) -> Result<Option<Driver>, HaltError> {
        let is_scripted: bool = !matches!(driver.route.plan().last(), None | Some(Step::Choose(_)));
        let mut best: (Score, Driver) = self.score(driver.clone())?;
        // A program may play straight after the fill, or print its trees only as part of the game.
        let has_played: bool =
            best.0.changed > 0 || says(&driver.route.before, Intent::Play) || is_scripted;
        if has_played {
            best = self.with_best_view(driver.clone())?.max_by_score(best);
        } else if let Some(found) = self.with_best_play(driver)? {
            best = found;
        } else if best.0.failed == 0 {
            return Ok(None);
        }
        let driver: Driver = self.with_count(best.1)?;
        Ok(Some(if is_scripted { driver } else { self.with_quit(driver)? }))
    }

    fn with_best_play(&mut self, driver: &Driver) -> Result<Option<(Score, Driver)>, HaltError> {
        let (plan, inputs) = (driver.route.plan(), driver.inputs_for(&self.probes[0]));
        let reached: Transcript = self.dialogue.run(&plan, &inputs)?;
        let mut explorer: Explorer = Explorer::new(&plan, &reached, Intent::Play, &inputs);
        let mut best: Option<(Score, Driver)> = None;
        while let Some(play) = explorer.next(self.dialogue)? {
            let types_keys: bool = play.transcript.typed_keys().len() > reached.typed_keys().len();
            let redraws: bool = play.transcript.draws() >= reached.draws() + driver.inputs.tot;
            let route: Route = Route { play: play.steps.clone(), ..driver.route.clone() };
            let candidate: Driver = Driver { route, ..driver.clone() };
            let played: Played = candidate.observe(&self.probes[0], play.transcript.clone());
            let tells_of_turns: bool =
                played.figures.iter().any(|figure| figure.label <= Label::Similar);
            let is_named: bool = play.says(Intent::Play);
            let has_output: bool =
                tells_of_turns || played.winner.is_some() || play.transcript.fault().is_some();
            if types_keys || redraws || !(is_named || has_output || best.is_none()) {
                continue;
            }
            let (score, candidate) = self.with_best_view(candidate)?;
            // A choice that fails, or changes nothing, is the game only if its words say so.
            let is_game: bool = score.right >= 2
                || (score.changed > 0 && (is_named || has_output))
                || (is_named && has_output);
            if is_game && best.as_ref().is_none_or(|best| score > best.0) {
                best = Some((score, candidate));
            }
            if best.as_ref().is_some_and(|best| {
                best.0.right == self.probes.len() || (is_named && best.0.failed > 0)
            }) {
                break;
            }
        }
        Ok(best)
    }

    /// Tries the game's own output, then the choices that printed before, and then any others.
    fn with_best_view(&mut self, driver: Driver) -> Result<(Score, Driver), HaltError> {
        let with_view = |after: &[Step]| Driver {
            route: Route { after: after.to_vec(), ..driver.route.clone() },
            ..driver.clone()
        };
        let mut best: (Score, Driver) = self.score(driver.clone())?;
        let perfect: usize = self.probes.len();
        if best.0.right < perfect
            && !driver.route.before.is_empty()
            && !driver.route.play.is_empty()
            && best.0.failed < perfect
        {
            best = self.score(with_view(&driver.route.before))?.max_by_score(best);
        }
        if best.0.right == perfect || best.0.failed > 0 {
            return Ok(best);
        }
        let (plan, inputs) = (driver.route.plan(), driver.inputs_for(&self.probes[0]));
        let reached: Transcript = self.dialogue.run(&plan, &inputs)?;
        let mut explorer: Explorer = Explorer::new(&plan, &reached, Intent::Print, &inputs);
        while let Some(view) = explorer.next(self.dialogue)?.filter(|_| best.0.right < perfect) {
            let numbers: usize =
                view.transcript.since(plan.len() + 1).iter().map(|e| e.screen.numbers.len()).sum();
            let plays_again: bool = says(&view.steps[view.steps.len() - 1..], Intent::Play)
                && !says(&view.steps[..1], Intent::Print);
            if explorer.fills(&view)
                || plays_again
                || view.transcript.fault().is_some()
                || (numbers as u64) < driver.inputs.tot / 2
            {
                continue;
            }
            let mut views: Vec<Path> = vec![view.clone()];
            if driver.printer.listings(view.transcript.since(plan.len() + 1)).len() == 1 {
                views.extend(second_views(self.dialogue, &plan, &view, &inputs)?);
            }
            for view in views {
                best = self.score(with_view(&view.steps))?.max_by_score(best);
            }
        }
        Ok(best)
    }

    /// Scores the route, with Tom and Jerry the other way round too unless their places are certain.
    fn score(&mut self, driver: Driver) -> Result<(Score, Driver), HaltError> {
        let swapped = Driver {
            first: driver.first.other(),
            printed_first: driver.printed_first.other(),
            ..driver.clone()
        };
        let may_swap: bool = !driver.is_first_certain;
        let straight: (Score, Driver) = self.score_as_it_is(driver)?;
        if may_swap && straight.0.changed > 0 && straight.0.right < self.probes.len() {
            return Ok(self.score_as_it_is(swapped)?.max_by_score(straight));
        }
        Ok(straight)
    }

    fn score_as_it_is(&mut self, mut driver: Driver) -> Result<(Score, Driver), HaltError> {
        let mut score: Score = Score::default();
        for probe in self.probes {
            let transcript: Transcript =
                self.dialogue.run(&driver.route.plan(), &driver.inputs_for(probe))?;
            let courses: Vec<Course> = Course::under_each_way(probe);
            // The trees may be printed after the game by other code than before it.
            let stages = courses[0].stages.iter().skip(1).map(|stage| &stage.trees);
            for Both { tom, jerry } in stages.filter(|_| driver.traversal == Traversal::IN_ORDER) {
                let (exchanges, mut printer) =
                    (transcript.since(driver.route.after_step()), driver.printer.clone());
                let trees: [&Vec<Key>; 2] = [tom, jerry];
                if jerry.len() >= 3 && trees.iter().all(|keys| printer.learn(exchanges, keys)) {
                    driver.printer = printer;
                }
            }
            let played: Played = driver.observe(probe, transcript);
            let is_right: bool = courses.iter().any(|course| course.reached(&played).is_some());
            score.right += usize::from(played.shows_a_change() && is_right);
            score.changed +=
                usize::from(played.shows_a_change() && played.after.len() >= Player::BOTH.len());
            score.failed += usize::from(played.transcript.fault().is_some());
            score.shown += usize::from(played.after.len() >= Player::BOTH.len());
            // One hang is enough to know, and each takes long.
            if played.transcript.fault().is_some() {
                break;
            }
        }
        Ok((score, driver))
    }

    /// Some programs keep the number of turns for a choice of its own.
    fn with_count(&mut self, driver: Driver) -> Result<Driver, HaltError> {
        let has_count = |driver: &Driver, run: Transcript| {
            driver
                .observe(&self.probes[0], run)
                .figures
                .iter()
                .any(|figure| figure.label <= Label::Nearby)
        };
        let (plan, inputs): (Vec<Step>, Inputs) =
            (driver.route.plan(), driver.inputs_for(&self.probes[0]));
        let reached: Transcript = self.dialogue.run(&plan, &inputs)?;
        let mut explorer: Explorer = Explorer::new(&plan, &reached, Intent::Count, &inputs);
        if has_count(&driver, reached) {
            return Ok(driver);
        }
        while let Some(path) = explorer.next(self.dialogue)?.filter(|path| path.says(Intent::Count))
        {
            let route: Route = Route { count: path.steps.clone(), ..driver.route.clone() };
            let longer: Driver = Driver { route, ..driver.clone() };
            if !path.says(Intent::Play) && has_count(&longer, path.transcript) {
                return Ok(longer);
            }
        }
        Ok(driver)
    }

    /// Leaving is part of each run, since that is where the trees are freed.
    fn with_quit(&mut self, mut driver: Driver) -> Result<Driver, HaltError> {
        let (plan, inputs) = (driver.route.plan(), driver.inputs_for(&self.probes[0]));
        let reached: Transcript = self.dialogue.run(&plan, &inputs)?;
        let mut explorer: Explorer = Explorer::new(&plan, &reached, Intent::Quit, &inputs);
        while let Some(path) = explorer.next(self.dialogue)? {
            let has_left: bool = match path.transcript.end {
                End::Exited { .. } => true,
                End::Failed(_) => path.says(Intent::Quit),
                _ => false,
            };
            if has_left && !explorer.fills(&path) && !path.says(Intent::Play) {
                driver.route.quit = path.steps;
                break;
            }
        }
        Ok(driver)
    }
}

trait Better {
    fn max_by_score(self, earlier: Self) -> Self;
}

/// Of two routes that do equally well, the earlier is kept.
impl Better for (Score, Driver) {
    fn max_by_score(self, earlier: Self) -> Self {
        if self.0 > earlier.0 { self } else { earlier }
    }
}
