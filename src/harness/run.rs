//! A whole run. One thread owns its state, and hands batches to workers.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use super::batch::Batch;
use super::coverage::Coverage;
use super::finding::Finding;
use super::hang_watch::HangWatch;
use super::investigate::Context;
use super::observe::{BatchResult, Observation, observe};
use super::oracle::Oracle;
use super::plan::Plan;
use super::schedule::Schedule;
use super::solver::{Cancelled, Solver, Stop};
use super::state::SolverState;
use super::summary::{SolverSummary, Status, Summary};
use super::tester::Tester;
use super::workers::{Threads, Workers};
use crate::generate::Stream;
use crate::maze::Maze;

/// How often the owner wakes, to report progress and to charge the time.
const TICK: Duration = Duration::from_millis(100);
/// A longer gap between two wakings means that the process was stopped, as by Ctrl-Z.
const MAX_CHARGE: Duration = Duration::from_millis(300);

pub(crate) struct Run<'a> {
    pub plan: &'a Plan,
    pub solvers: &'a [&'a dyn Solver],
    pub oracle: &'a Oracle,
    pub jobs: usize,
    pub keep_going: bool,
    /// Whether findings are shrunk and diagnosed, and not only proved.
    pub shrinks: bool,
    pub interrupted: Cancelled<'a>,
}

/// A solver is given by its position in the run.
pub(crate) enum RunEvent {
    Progress {
        mazes: u64,
        fraction: f64,
    },
    /// In place of `Progress`, when solvers run apart.
    #[cfg(feature = "cli")]
    SolversDone(usize),
    /// An input has outlasted short waits, and is about to get its full time. It may yet pass.
    Suspected {
        solver: usize,
        mazes: Vec<Maze>,
    },
    /// A failure as it was found, to be saved now. `Found` or `Duplicate` follows it.
    Confirmed {
        solver: usize,
        finding: Box<Finding>,
    },
    /// The same with its final input, while the diagnosis and the sanitizers are still to come.
    Shrunk {
        solver: usize,
        finding: Box<Finding>,
    },
    /// The same, explained as far as it could be.
    Found {
        solver: usize,
        finding: Box<Finding>,
    },
    /// It has the cause of an earlier finding.
    Duplicate {
        solver: usize,
    },
}

/// All that workers share with the owner, about one solver.
pub(super) struct Shared<'a> {
    /// The first batch that it need not take.
    stop_at_batch: AtomicU64,
    hangs: HangWatch<'a>,
}

impl Run<'_> {
    pub fn execute(&self, on_event: &mut dyn FnMut(RunEvent)) -> Summary {
        let shared = self.shared();
        thread::scope(|scope| self.execute_on(&mut Threads::new(scope), &shared, on_event))
    }

    pub(super) fn shared(&self) -> Vec<Shared<'_>> {
        let hangs = || HangWatch::new(self.shrinks.then_some(&self.plan.streams.parents));
        self.solvers.iter().map(|_| Shared { stop_at_batch: AtomicU64::new(u64::MAX), hangs: hangs() }).collect()
    }

    pub(super) fn context(&self) -> Context<'_> {
        Context { known_mazes: &self.plan.streams.parents, known_causes: &[], keeps_original: !self.shrinks }
    }

    pub(super) fn execute_on<'a>(
        &'a self,
        workers: &mut dyn Workers<'a>,
        shared: &'a [Shared<'a>],
        on_event: &mut dyn FnMut(RunEvent),
    ) -> Summary {
        let mut owner = Owner {
            run: self,
            schedule: Schedule::new(self.plan, self.jobs),
            states: self.solvers.iter().map(|_| SolverState::default()).collect(),
            shared,
            waiting: BTreeMap::new(),
            coverage: Coverage::default(),
            counts_from: None,
        };
        owner.drive(workers, on_event);
        owner.summary(workers.now())
    }
}

struct Owner<'a> {
    run: &'a Run<'a>,
    schedule: Schedule<'a>,
    states: Vec<SolverState>,
    shared: &'a [Shared<'a>],
    /// Observations whose turn has not come, by their order.
    waiting: BTreeMap<u64, Observation<'a>>,
    coverage: Coverage,
    /// The first batch after the run started over, if it has.
    counts_from: Option<u64>,
}

impl<'a> Owner<'a> {
    fn drive(&mut self, workers: &mut dyn Workers<'a>, on_event: &mut dyn FnMut(RunEvent)) {
        let plan = self.run.plan;
        let fresh: f64 = [Stream::Small, Stream::Large].map(|stream| plan.stream_length(stream) as f64).iter().sum();
        let planned = (fresh + self.schedule.corpus_left() as f64) / plan.shard.count as f64;
        let mut charged_until = workers.now();
        loop {
            self.start_over_if_the_oracle_erred();
            self.hand_out(workers);
            if self.schedule.is_idle() {
                return;
            }
            let observation = workers.wait(TICK);
            let gap = workers.now() - std::mem::replace(&mut charged_until, workers.now());
            self.schedule.charge(gap.min(MAX_CHARGE));
            self.name_suspects(on_event);
            observation.into_iter().for_each(|observation| self.receive(observation));
            while let Some(first) = self.waiting.first_entry().filter(|first| !self.schedule.holds_back(*first.key())) {
                let observation = first.remove();
                let batch = self.enter(observation);
                while self.report_failures(&batch, on_event) {
                    charged_until = workers.now();
                }
            }
            let mazes = self.coverage.total();
            let fraction = self.schedule.share_of_time().unwrap_or(mazes as f64 / planned);
            on_event(RunEvent::Progress { mazes, fraction: fraction.clamp(0.0, 1.0) });
        }
    }

    fn is_active(&self, solver: usize) -> bool {
        self.schedule.next_order < self.shared[solver].stop_at_batch.load(Relaxed)
    }

    fn name_suspects(&mut self, on_event: &mut dyn FnMut(RunEvent)) {
        for (solver, (state, Shared { hangs, .. })) in self.states.iter_mut().zip(self.shared).enumerate() {
            if let Some(mazes) = hangs.suspect().filter(|_| !std::mem::replace(&mut state.has_named_suspect, true)) {
                on_event(RunEvent::Suspected { solver, mazes: mazes.to_vec() });
            }
        }
    }

    /// Whoever agreed with a wrong oracle has passed nothing yet.
    fn start_over_if_the_oracle_erred(&mut self) {
        let Some(disputed) = self.run.oracle.disputed().filter(|_| self.counts_from.is_none()) else { return };
        self.schedule.restart(disputed);
        self.counts_from = Some(self.schedule.next_order);
        for solver in 0..self.states.len() {
            if self.is_active(solver) {
                let state = &mut self.states[solver];
                (state.mazes, state.failures, self.coverage) = (0, state.causes.len() as u64, Coverage::default());
            }
        }
    }

    fn hand_out(&mut self, workers: &mut dyn Workers<'a>) {
        while (0..self.states.len()).any(|solver| self.is_active(solver) && !self.shared[solver].hangs.is_waiting())
            && let Some(batch) = self.schedule.next(self.run.interrupted)
        {
            let (run, shared, order) = (self.run, self.shared, batch.order);
            let known: Vec<_> = self.states.iter().map(|state| state.measurements).collect();
            workers.start(Box::new(move || {
                let cancelled =
                    |shared: &'a Shared| move || order >= shared.stop_at_batch.load(Relaxed) || (run.interrupted)();
                let cancelled: Vec<_> = shared.iter().map(cancelled).collect();
                let tester = |solver: usize| {
                    Tester::new(run.solvers[solver], run.oracle, &cancelled[solver])
                        .knowing(known[solver])
                        .watching(&shared[solver].hangs)
                };
                let testers: Vec<_> = (0..known.len()).map(tester).collect();
                observe(batch, &testers, run.oracle, run.keep_going)
            }));
        }
    }

    /// What need not wait for its turn: a solver that has failed takes no later batch.
    fn receive(&mut self, mut observation: Observation<'a>) {
        let (order, mut ends_a_solver) = (observation.batch.order, false);
        for (solver, result) in observation.results.iter_mut().enumerate() {
            let stop_at_batch = &self.shared[solver].stop_at_batch;
            let failure = result.as_ref().ok().and_then(|result| result.failure.as_ref());
            if failure.is_some_and(|failure| failure.verdict.is_time_limit()) && !self.run.keep_going {
                // Each earlier batch that hangs too would cost the whole wait again. If it is cut
                // off with an overrun in hand, that is less exact than the one which is kept.
                if std::mem::replace(&mut self.states[solver].has_hung, true) && order >= stop_at_batch.load(Relaxed) {
                    *result = Err(Stop::Cancelled);
                }
                stop_at_batch.fetch_min(self.schedule.after_those_that_run_first(), Relaxed);
            }
            let ends = match result {
                Ok(result) => result.failure.is_some() && !self.run.keep_going,
                Err(stop) => !matches!(stop, Stop::Cancelled),
            };
            if ends {
                stop_at_batch.fetch_min(order + 1, Relaxed);
            }
            ends_a_solver |= ends;
            let state = &mut self.states[solver];
            if let Ok(passed @ BatchResult { failure: None, .. }) = result
                && observation.batch.is_first_large_file()
            {
                state.large_file_time = Some(passed.measured.slowest_run);
            }
            state.measurements = result.iter().fold(state.measurements, |known, result| known.plus(result.measured));
        }
        self.schedule.finish(&observation.batch, ends_a_solver);
        self.waiting.insert(order, observation);
    }

    fn enter(&mut self, Observation { batch, tallies, results }: Observation<'a>) -> Batch<'a> {
        let counts = Some(batch.order) >= self.counts_from;
        let mut most_mazes = 0;
        for ((result, state), shared) in results.into_iter().zip(&mut self.states).zip(self.shared) {
            let is_over = |state: &SolverState| !self.run.keep_going && state.failures > 0;
            match result {
                _ if is_over(state) => {}
                Ok(result) if counts || result.failure.is_some() => {
                    most_mazes = most_mazes.max(result.mazes);
                    state.enter(result);
                }
                Ok(_) | Err(Stop::Cancelled) => {}
                Err(stop) => drop(state.error.get_or_insert(stop)),
            }
            if is_over(state) {
                shared.stop_at_batch.store(0, Relaxed);
            }
        }
        self.coverage.add(&tallies[..most_mazes]);
        batch
    }

    /// Reports one failure of each solver that has any left from this batch. False if none has.
    fn report_failures(&mut self, batch: &Batch, on_event: &mut dyn FnMut(RunEvent)) -> bool {
        let run = self.run;
        let known: Vec<_> = self.states.iter().map(|state| state.measurements).collect();
        let tester = |solver: usize| {
            Tester::new(run.solvers[solver], run.oracle, run.interrupted).knowing(known[solver]).with_jobs(run.jobs)
        };
        let mut confirmed = Vec::new();
        for (solver, state) in self.states.iter_mut().enumerate() {
            let Some(failure) = state.next_failure(&tester(solver)) else { continue };
            match Finding::new(run.solvers[solver].name(), &failure, batch.origin(failure.index), run.oracle) {
                Ok(finding) => {
                    on_event(RunEvent::Confirmed { solver, finding: Box::new(finding.clone()) });
                    confirmed.push((solver, failure, finding));
                }
                Err(unproved) => state.error = Some(unproved.into()),
            }
        }
        let has_any = !confirmed.is_empty();
        for (solver, failure, finding) in confirmed {
            let context = Context { known_causes: &self.states[solver].causes, ..run.context() };
            let mut on_shrunk =
                |shrunk: &Finding| on_event(RunEvent::Shrunk { solver, finding: Box::new(shrunk.clone()) });
            let finding = Box::new(tester(solver).complete(finding, &failure, context, &mut on_shrunk));
            let is_new = self.states[solver].admit(&finding);
            on_event(if is_new { RunEvent::Found { solver, finding } } else { RunEvent::Duplicate { solver } });
        }
        has_any
    }

    fn summary(self, elapsed: Duration) -> Summary {
        let interrupted = (self.run.interrupted)();
        let ran_to_its_end = !interrupted && (0..self.states.len()).any(|solver| self.is_active(solver));
        let time_needed = self.schedule.time_needed().filter(|_| ran_to_its_end);
        let summarise = |(state, solver): (SolverState, &&dyn Solver)| SolverSummary {
            name: solver.name().to_owned(),
            status: match state {
                _ if !state.causes.is_empty() => Status::Failed,
                SolverState { error: Some(Stop::NotBuilt(_)), .. } => Status::NotBuilt,
                SolverState { error: Some(_), .. } => Status::Error,
                _ if interrupted => Status::Interrupted,
                _ if time_needed.is_some() => Status::Inconclusive,
                SolverState { mazes: 0, .. } => Status::NotTested,
                _ => Status::Passed,
            },
            mazes: state.mazes,
            failures: state.failures,
            verdicts: state.causes.into_iter().map(|cause| cause.verdict).collect(),
            error: state.error,
            large_file_time: state.large_file_time.filter(|_| solver.time_limit().is_some()),
            measurements: solver.time_limit().map(|_| state.measurements),
            risks: Vec::new(),
            unchecked: Vec::new(),
        };
        Summary {
            solvers: self.states.into_iter().zip(self.run.solvers).map(summarise).collect(),
            coverage: self.coverage,
            corpus_left: if ran_to_its_end { self.schedule.corpus_left() } else { 0 },
            time_needed,
            elapsed,
            interrupted,
        }
    }
}
