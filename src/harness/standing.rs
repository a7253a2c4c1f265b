//! How one solver fares over a run: its findings, grouped by cause, and its costs.

use std::time::{Duration, Instant};

use super::examine::Examination;
use super::investigate::Investigation;
use super::run::Event;
use super::subject::{Stop, Transcript};
use super::trial::Trial;
use crate::explain::Cause;
use crate::verdict::Verdict;

/// After this many fruitless looks at one kind of verdict, further failures are only counted.
const MAX_FRUITLESS: usize = 3;
/// Wrong answers that do not repeat alone, after which only confirmed failures are looked at.
const MAX_UNCONFIRMED: usize = 20;
/// How long the search for the slowest maze of a batch may take.
const SLOWEST_SEARCH: Duration = Duration::from_millis(500);

pub(crate) struct Standing {
    pub name: String,
    pub mazes: u64,
    /// How many mazes it failed; more than its findings only when the run kept going.
    pub failures: u64,
    /// One for each finding.
    pub verdicts: Vec<Verdict>,
    /// Only for outside programs.
    pub usage: Option<Usage>,
}

pub(crate) struct Usage {
    /// Over all the batches that it answered.
    pub cpu: Duration,
    pub slowest: Duration,
    /// The size of the slowest maze; `None` if only its batch was timed, which gives an upper bound.
    pub slowest_size: Option<usize>,
    pub peak_memory_bytes: u64,
}

#[derive(Default)]
pub(super) struct Ledger {
    mazes: u64,
    failures: u64,
    causes: Vec<Cause>,
    fruitless: Vec<&'static str>,
    unconfirmed: usize,
}

impl Ledger {
    pub fn has_failed(&self) -> bool {
        self.failures > 0
    }

    /// Reports each failure whose cause is new. Returns the time that this took.
    pub fn enter(
        &mut self,
        examination: Examination,
        investigation: Investigation,
        origin: &dyn Fn(usize) -> String,
        observe: &mut dyn FnMut(Event),
    ) -> Result<Duration, Stop> {
        let Examination { tried, failures, mut suspects } = examination;
        suspects.retain(|(suspect, _)| failures.iter().all(|(failure, _)| failure != suspect));
        self.mazes += tried as u64;
        self.failures += (failures.len() + suspects.len()) as u64;
        let mut investigating = Duration::ZERO;
        let confirmed = failures.len();
        for (number, (position, mut failure)) in failures.into_iter().chain(suspects).enumerate() {
            let trial = Trial { spacing: failure.spacing, ..investigation.trial };
            let is_fruitless =
                self.fruitless.iter().filter(|&&kind| kind == failure.verdict.kind()).count() >= MAX_FRUITLESS;
            if is_fruitless || self.causes.iter().any(|cause| cause.covers(&failure.mazes, &failure.verdict)) {
                continue;
            }
            if number >= confirmed {
                match (self.unconfirmed < MAX_UNCONFIRMED).then(|| trial.alone(&failure.mazes[0])) {
                    Some(Ok(Some(alone))) => failure = alone,
                    _ => {
                        self.unconfirmed += 1;
                        continue;
                    }
                }
            }
            observe(Event::Investigating { solver: trial.entrant.subject.name() });
            let began = Instant::now();
            let kind = failure.verdict.kind();
            let finding =
                Investigation { known_causes: &self.causes, ..investigation }.of(failure, origin(position))?;
            investigating += began.elapsed();
            match finding.map(|finding| (finding.cause(), finding)) {
                Some((cause, finding)) if !self.causes.iter().any(|known| known.is_same_as(&cause)) => {
                    self.causes.push(cause);
                    observe(Event::Found(Box::new(finding)));
                }
                _ => self.fruitless.push(kind),
            }
        }
        Ok(investigating)
    }

    pub fn close(self, trial: Trial) -> Standing {
        let subject = trial.entrant.subject;
        Standing {
            name: subject.name().to_owned(),
            mazes: self.mazes,
            failures: self.failures,
            usage: subject.time_limit().and_then(|_| usage(trial, self.causes.is_empty())),
            verdicts: self.causes.into_iter().map(|cause| cause.verdict).collect(),
        }
    }
}

/// Batches hide the time of each maze, so the dearest is halved until one maze is left.
fn usage(trial: Trial, is_worth_searching: bool) -> Option<Usage> {
    let pace = trial.entrant.pace().clone();
    let (mut slowest, mazes) = pace.slowest?;
    let mut mazes = &mazes[..];
    let deadline = Instant::now() + SLOWEST_SEARCH;
    while mazes.len() > 1 && is_worth_searching && Instant::now() + slowest < deadline {
        let (first, second) = mazes.split_at(mazes.len() / 2);
        let Ok(Transcript { cpu, .. }) = trial.run(first, None) else { break };
        // The other half took the rest, and one more start.
        let rest = slowest.saturating_sub(cpu) + pace.start_up.unwrap_or_default();
        (slowest, mazes) = if cpu >= rest { (cpu, first) } else { (rest, second) };
        if mazes.len() == 1 {
            slowest = trial.run(mazes, None).map_or(slowest, |alone| alone.cpu);
        }
    }
    let (slowest, slowest_size) = match pace.slowest_alone {
        Some((alone, size)) if alone >= slowest => (alone, Some(size)),
        _ => (slowest, (mazes.len() == 1).then(|| mazes[0].size())),
    };
    Some(Usage { cpu: pace.cpu, slowest, slowest_size, peak_memory_bytes: pace.peak_memory_bytes })
}
