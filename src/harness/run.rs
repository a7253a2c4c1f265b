//! A whole run: workers examine batches, and one thread turns their failures into findings.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::coverage::Coverage;
use super::examine::Examination;
use super::finding::Finding;
use super::investigate::Investigation;
use super::oracle::Oracle;
use super::plan::{Budget, Plan, Ticket};
use super::schedule::{Assignment, Schedule};
use super::standing::{Ledger, Standing};
use super::subject::{Cancelled, Stop, Subject};
use super::trial::{Entrant, Trial};
use crate::generate::Stream;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// Room for a solver that recurses once for each state on a route.
const WORKER_STACK_BYTES: usize = 64 << 20;

/// One for each core.
pub(crate) fn default_jobs() -> usize {
    thread::available_parallelism().map_or(1, std::num::NonZero::get)
}

pub(crate) struct Run<'a> {
    pub plan: &'a Plan,
    pub subjects: &'a [&'a dyn Subject],
    pub oracle: &'a Oracle,
    pub jobs: usize,
    pub keep_going: bool,
    /// Whether findings are shrunk and diagnosed, and not only proved.
    pub shrinks: bool,
    pub interrupted: Cancelled<'a>,
}

pub(crate) enum Event<'a> {
    Progress {
        mazes: u64,
        fraction: f64,
    },
    /// A solver has failed, and its finding is being worked out.
    Investigating {
        solver: &'a str,
    },
    Found(Box<Finding>),
}

pub(crate) struct Summary {
    pub coverage: Coverage,
    pub standings: Vec<Standing>,
    /// Corpus mazes that the time ran out before.
    pub corpus_left: u64,
    pub elapsed: Duration,
    pub interrupted: bool,
}

/// What a worker learnt from one batch.
struct Report {
    ticket: Ticket,
    /// Counted up to each position at which some solver stopped.
    coverage: BTreeMap<usize, Coverage>,
    /// `None` for a solver that was not, or not fully, examined.
    examinations: Vec<Option<Examination>>,
}

struct Shared<'a> {
    run: &'a Run<'a>,
    entrants: &'a [Entrant<'a>],
    schedule: Mutex<Schedule<'a>>,
    /// For each solver, the first batch that it need not take.
    excused_from: Vec<AtomicU64>,
    is_abandoned: AtomicBool,
}

impl Run<'_> {
    pub fn execute(&self, observe: &mut dyn FnMut(Event)) -> Result<Summary, Stop> {
        let began = Instant::now();
        let entrants: Vec<_> = self.subjects.iter().map(|&subject| Entrant::new(subject)).collect();
        let shared = Shared {
            run: self,
            entrants: &entrants,
            schedule: Mutex::new(Schedule::new(self.plan, self.jobs)),
            excused_from: entrants.iter().map(|_| AtomicU64::new(u64::MAX)).collect(),
            is_abandoned: AtomicBool::new(false),
        };
        let mut ledgers: Vec<_> = entrants.iter().map(|_| Ledger::default()).collect();
        let coverage = thread::scope(|scope| {
            let (sender, receiver) = mpsc::sync_channel(self.jobs * 4);
            for _ in 0..self.jobs {
                let (shared, sender) = (&shared, sender.clone());
                let worker = thread::Builder::new()
                    .stack_size(WORKER_STACK_BYTES)
                    .spawn_scoped(scope, move || shared.work(&sender));
                worker.map_err(|error| Stop::CannotRun(format!("cannot start a thread: {error}")))?;
            }
            drop(sender);
            shared.collect(&receiver, &mut ledgers, observe).inspect_err(|_| shared.is_abandoned.store(true, Relaxed))
        })?;
        let standing =
            |(ledger, entrant): (Ledger, _)| ledger.close(Trial::new(entrant, self.oracle, self.interrupted));
        let standings: Vec<_> = ledgers.into_iter().zip(&entrants).map(standing).collect();
        let ran_out_of_time = shared.schedule().time_left().is_some_and(|left| left.is_zero());
        let corpus_left = if ran_out_of_time { shared.schedule().corpus_left() } else { 0 };
        Ok(Summary { coverage, standings, corpus_left, elapsed: began.elapsed(), interrupted: (self.interrupted)() })
    }
}

type Delivery = (u64, Result<Report, Stop>);

impl<'a> Shared<'a> {
    fn schedule(&self) -> MutexGuard<'_, Schedule<'a>> {
        self.schedule.lock().expect("scheduling does not panic")
    }

    /// Without a deadline, batches count in their order, so that findings do not depend on timing.
    fn is_ordered(&self) -> bool {
        !matches!(self.run.plan.budget, Budget::Time(_))
    }

    fn is_excused(&self, entrant: usize, order: u64) -> bool {
        order >= self.excused_from[entrant].load(Relaxed) || self.is_abandoned.load(Relaxed) || (self.run.interrupted)()
    }

    fn work(&self, sender: &mpsc::SyncSender<Delivery>) {
        loop {
            let Some(assignment) = self.schedule().assign() else { return };
            let order = assignment.order;
            if (0..self.entrants.len()).all(|entrant| self.is_excused(entrant, order)) {
                return;
            }
            if sender.send((order, self.examine_batch(assignment))).is_err() {
                return;
            }
        }
    }

    fn examine_batch(&self, assignment: Assignment) -> Result<Report, Stop> {
        let (sources, mazes) = self.run.plan.mazes(&assignment.ticket);
        let mut expected = self.run.oracle.answers(&mazes);
        let examine_all = |expected: &[_]| -> Result<Vec<_>, Stop> {
            (0..self.entrants.len()).map(|entrant| self.examine(entrant, assignment.order, &mazes, expected)).collect()
        };
        let was_trusted = self.run.oracle.is_trusted();
        let mut examinations = examine_all(&expected)?;
        if was_trusted && !self.run.oracle.is_trusted() {
            // Those who agreed with the oracle are now the ones to blame.
            expected = self.run.oracle.answers(&mazes);
            examinations = examine_all(&expected)?;
        }
        self.schedule().finish(&assignment);

        let mut coverage: BTreeMap<_, _> =
            examinations.iter().flatten().map(|examined| (examined.tried, Coverage::default())).collect();
        let (mut so_far, mut counted) = (Coverage::default(), 0);
        for (&end, snapshot) in &mut coverage {
            (counted..end).for_each(|position| so_far.count(sources[position], &mazes[position], expected[position]));
            (*snapshot, counted) = (so_far.clone(), end);
        }
        Ok(Report { ticket: assignment.ticket, coverage, examinations })
    }

    fn examine(
        &self,
        entrant: usize,
        order: u64,
        mazes: &[crate::Maze],
        expected: &[crate::Answer],
    ) -> Result<Option<Examination>, Stop> {
        let cancelled = || self.is_excused(entrant, order);
        let began = Instant::now();
        let trial = Trial::new(&self.entrants[entrant], self.run.oracle, &cancelled);
        let result =
            if cancelled() { Err(Stop::Cancelled) } else { trial.examine(mazes, expected, self.run.keep_going) };
        let examination = match result {
            Err(Stop::Cancelled) => None,
            result => Some(result?),
        };
        let has_failed = examination.as_ref().is_some_and(|examination| !examination.failures.is_empty());
        if has_failed && !self.run.keep_going {
            self.excused_from[entrant].fetch_min(if self.is_ordered() { order + 1 } else { 0 }, Relaxed);
            // One solver's hang must not use up the time of the others.
            self.schedule().extend(began.elapsed());
        }
        Ok(examination)
    }

    fn collect(
        &self,
        receiver: &mpsc::Receiver<Delivery>,
        ledgers: &mut [Ledger],
        observe: &mut dyn FnMut(Event),
    ) -> Result<Coverage, Stop> {
        let plan = self.run.plan;
        let fresh = [Stream::Small, Stream::Large].map(|stream| plan.stream_length(stream) as f64);
        let planned = (fresh[0] + fresh[1] + self.schedule().corpus_size() as f64) / plan.shard.count as f64;
        let mut coverage = Coverage::default();
        let mut waiting = BTreeMap::new();
        let mut next_order = 0;
        loop {
            let is_over = match receiver.recv_timeout(PROGRESS_INTERVAL) {
                Ok((order, report)) => waiting.insert(order, report?).is_some(),
                Err(error) => error == mpsc::RecvTimeoutError::Disconnected,
            };
            while let Some(first) =
                waiting.first_entry().filter(|first| *first.key() == next_order || is_over || !self.is_ordered())
            {
                next_order += 1;
                self.commit(first.remove(), ledgers, &mut coverage, observe)?;
            }
            if is_over {
                return Ok(coverage);
            }
            let fraction = match (&plan.budget, self.schedule().time_left()) {
                (Budget::Time(time), Some(left)) => 1.0 - left.div_duration_f64(*time),
                _ => coverage.total() as f64 / planned,
            };
            observe(Event::Progress { mazes: coverage.total(), fraction: fraction.clamp(0.0, 1.0) });
        }
    }

    fn commit(
        &self,
        report: Report,
        ledgers: &mut [Ledger],
        coverage: &mut Coverage,
        observe: &mut dyn FnMut(Event),
    ) -> Result<(), Stop> {
        let mut most_tried = 0;
        for ((examination, ledger), entrant) in report.examinations.into_iter().zip(ledgers).zip(self.entrants) {
            let Some(examination) = examination.filter(|_| self.run.keep_going || !ledger.has_failed()) else {
                continue;
            };
            most_tried = most_tried.max(examination.tried);
            let trial = Trial::new(entrant, self.run.oracle, self.run.interrupted);
            let origin = |position| self.run.plan.origin(&report.ticket, position);
            let usual = Investigation::new(trial, &self.run.plan.streams.parents);
            let investigation = Investigation { entrants: self.entrants, shrinks: self.run.shrinks, ..usual };
            let investigating = ledger.enter(examination, investigation, &origin, observe)?;
            self.schedule().extend(investigating);
        }
        report.coverage.get(&most_tried).into_iter().for_each(|tried| coverage.add(tried));
        Ok(())
    }
}
