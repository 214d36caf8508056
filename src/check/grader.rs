//! Judging a list of hand-ins side by side, and cleaning up after them.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::mark::{Finding, Mark, Method, Requirement, Verdict};
use super::options::Options;
use super::pile::{Contents, HandIn};
use super::protocol::Judge;
use super::run::{Cores, Stop, executable};
#[cfg(unix)]
use super::sources::SourceJudge;
use crate::error::{Error, Result};
use crate::lab::Progress;
use crate::locale::{Message, msg};
use crate::support::Interrupt;

pub struct Grader<'a> {
    pub options: &'a Options,
    pub interrupt: &'a Interrupt,
    /// Told once of each protection or check that this system lacks.
    pub warn: &'a dyn Fn(Message),
    /// Counts `options.cases` for each hand-in.
    pub progress: Progress<'a>,
}

impl Grader<'_> {
    /// If Ctrl-C or a fault of the machine stops it, gives that with the marks that were finished.
    pub fn mark_all(&self, hand_ins: &[HandIn]) -> Result<(Vec<Option<Mark>>, Option<Error>)> {
        let Grader { options, interrupt, warn, progress } = *self;
        let has_sources: bool = hand_ins.iter().any(|h| matches!(h.contents, Contents::Sources(_)));
        let scratch = has_sources
            .then(|| tempfile::TempDir::with_prefix("tj-"))
            .transpose()
            .map_err(Stop::from)?;
        let folder = scratch
            .as_ref()
            .map(|folder| folder.path().canonicalize())
            .transpose()
            .map_err(Stop::from)?;
        #[cfg(target_os = "linux")]
        let _warden = super::confine::Warden::start(folder.as_deref());
        #[cfg(target_os = "linux")]
        let _orphans = super::confine::Orphans::adopt();

        let cores: Cores = Cores::default();
        let judge: Judge = Judge::new(options, &cores);
        #[cfg(unix)]
        let sources = folder.map(|folder| SourceJudge::new(&folder, &judge, interrupt, warn));
        #[cfg(unix)]
        let sources: Option<SourceJudge> = sources.transpose()?;

        let mark = |hand_in: &HandIn| -> Result<Mark> {
            let mut mark: Mark = match &hand_in.contents {
                Contents::Executable(path) => {
                    let mut run =
                        |input: &str| executable::run(path, input, options.timeout, interrupt);
                    let mark: Mark = judge.mark(&mut run, progress)?;
                    Mark { method: Some(Method::Executable), ..mark }
                }
                contents => {
                    let mark: Mark = match (contents, cfg!(unix)) {
                        #[cfg(unix)]
                        (Contents::Sources(files), _) if let Some(sources) = &sources => {
                            match sources.mark(files, hand_in.keys.as_deref()) {
                                Err(Stop::Unjudged(why)) => {
                                    Mark::new(Verdict::Unsure, why, Vec::new())
                                }
                                mark => mark?,
                            }
                        }
                        (Contents::NoSource, _) => {
                            let finding: Finding =
                                Finding::fail(Requirement::Build, msg!("no-source"));
                            Mark::new(Verdict::NoBuild, msg!("no-source"), vec![finding])
                        }
                        (Contents::Unopened(why), _) => {
                            Mark::new(Verdict::Unopened, why.clone(), Vec::new())
                        }
                        _ => Mark::new(Verdict::Unsure, msg!("sources-need-unix"), Vec::new()),
                    };
                    progress(options.cases as u64);
                    mark
                }
            };
            mark.program = hand_in.name.clone();
            mark.remarks.extend(hand_in.remarks.iter().cloned());
            Ok(mark)
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(options.threads).build();
        let pool = pool.map_err(|error| {
            Error::new(msg!("no-threads", why = error.to_string())).help(msg!("no-threads-help"))
        })?;
        let stop: OnceLock<Error> = OnceLock::new();
        let unless_stopped = |hand_in: &HandIn| {
            let marked: Option<Result<Mark>> = stop.get().is_none().then(|| mark(hand_in));
            marked?.map_err(|error| stop.set(error)).ok()
        };
        let marks =
            pool.install(|| hand_ins.par_iter().with_max_len(1).map(unless_stopped).collect());
        Ok((marks, stop.into_inner()))
    }
}
