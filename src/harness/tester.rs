//! Running one solver on chosen mazes, and judging what it does.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::thread;
use std::time::Duration;

use super::failure::{Failure, Input};
use super::hang_watch::HangWatch;
use super::measurements::Measurements;
use super::oracle::Oracle;
use super::solver::{Cancelled, GiveUp, Output, Solver, Stop, Wait};
use crate::certify::Unproved;
use crate::maze::{Maze, Spacing};
use crate::verdict::Verdict;

/// Timers and schedulers blur anything shorter.
const MIN_SHORT_WAIT: Duration = Duration::from_millis(20);
/// Mazes of one stream differ in cost, so a run may well take this many times what is expected.
const ESTIMATE_MARGIN: u32 = 4;
/// Starting varies only with the load.
const START_UP_MARGIN: u32 = 2;
/// For a solver that cannot be stopped: longer than any run, and safe to multiply.
const NO_LIMIT: Duration = Duration::from_secs(1 << 32);

/// The mazes of a run, and what it produced.
pub(super) type SeenRun = (Vec<Maze>, Output);

/// One thread's handle on a solver. What it measures on the way is its own until it is handed in.
pub(crate) struct Tester<'a> {
    pub(super) solver: &'a dyn Solver,
    pub(super) oracle: &'a Oracle,
    pub(super) cancelled: Cancelled<'a>,
    pub(super) hangs: Option<&'a HangWatch<'a>>,
    /// During a search for a hang: the brief runs that were not clean, and are yet to be accounted for.
    pub(super) doubtful: RefCell<Option<Vec<SeenRun>>>,
    /// The last run of several mazes that was cut off. Such waits are too long to repeat.
    last_cut_off: RefCell<Option<(SeenRun, Spacing)>>,
    /// How many runs it may have going at once.
    pub(super) jobs: usize,
    known: Measurements,
    measured: Cell<Measurements>,
}

impl<'a> Tester<'a> {
    pub fn new(solver: &'a dyn Solver, oracle: &'a Oracle, cancelled: Cancelled<'a>) -> Self {
        Self {
            solver,
            oracle,
            cancelled,
            hangs: None,
            doubtful: RefCell::default(),
            last_cut_off: RefCell::default(),
            jobs: 1,
            known: Measurements::default(),
            measured: Cell::default(),
        }
    }

    pub(super) fn knowing(self, known: Measurements) -> Self {
        Self { known, ..self }
    }

    /// For a tester that has these cores to itself.
    pub(super) fn with_jobs(self, jobs: usize) -> Self {
        Self { jobs: if self.solver.runs_side_by_side() { jobs } else { 1 }, ..self }
    }

    pub(super) fn watching(self, hangs: &'a HangWatch<'a>) -> Self {
        Self { hangs: Some(hangs), ..self }
    }

    pub(super) fn measured(&self) -> Measurements {
        self.measured.get()
    }

    pub(super) fn all_measurements(&self) -> Measurements {
        self.known.plus(self.measured())
    }

    /// The output of the last run that was cut off, if that was on this input.
    pub(super) fn cut_off_on(&self, input: Input) -> Option<Output> {
        let last = self.last_cut_off.borrow();
        let ((mazes, output), spacing) = last.as_ref()?;
        (mazes == input.mazes && *spacing == input.spacing).then(|| output.clone())
    }

    /// The time limit for the heaviest of these mazes.
    pub(super) fn limit(&self, mazes: &[Maze]) -> Duration {
        let states = mazes.iter().map(Maze::state_count).max().unwrap_or(0);
        // In whole seconds, since a finding quotes it.
        let for_states = Duration::from_secs((self.solver.time_per_state() * states as u32).as_secs());
        self.solver.time_limit().unwrap_or(NO_LIMIT) + for_states
    }

    /// A wait after which a run is probably stuck. Passing it is a hint, never a verdict.
    pub(super) fn short_wait(&self, mazes: &[Maze]) -> Duration {
        let measured = self.all_measurements();
        let start_up = measured.expected_time(&[]);
        MIN_SHORT_WAIT + start_up * START_UP_MARGIN + (measured.expected_time(mazes) - start_up) * ESTIMATE_MARGIN
    }

    /// A wait long enough to be evidence: the limit for one maze, and well past it for several.
    pub(super) fn full_wait(&self, mazes: &[Maze]) -> Duration {
        if mazes.len() == 1 { self.limit(mazes) } else { self.limit(mazes) * 2 + self.short_wait(mazes) }
    }

    pub(super) fn run(&self, input: Input, timeout: Duration) -> Result<Output, Stop> {
        self.run_unless(input, Wait::up_to(timeout), &|_| false)
    }

    /// For a run whose timeout is a hint. Only a timeout below the limit is no evidence at all.
    pub(super) fn run_briefly(&self, input: Input, timeout: Duration) -> Result<Output, Stop> {
        self.run(input, timeout).map(|output| self.note_doubt(input, timeout, output))
    }

    /// Several such runs at once.
    pub(super) fn run_side_by_side(&self, runs: &[(Input, Duration)]) -> Result<Vec<Output>, Stop> {
        if let &[(input, timeout)] = runs {
            return Ok(vec![self.run_briefly(input, timeout)?]);
        }
        let Self { solver, cancelled, .. } = *self;
        let outputs: Vec<_> = thread::scope(|scope| {
            let start = |&(input, timeout)| {
                scope.spawn(move || run_unless_cancelled(solver, cancelled, input, Wait::up_to(timeout), &|_| false))
            };
            let threads: Vec<_> = runs.iter().map(start).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        let note = |(&(input, timeout), output): (_, Result<_, _>)| {
            Ok(self.note_doubt(input, timeout, self.measure(input, output?)))
        };
        runs.iter().zip(outputs).map(note).collect()
    }

    fn note_doubt(&self, input: Input, timeout: Duration, output: Output) -> Output {
        if let Some(doubtful) = &mut *self.doubtful.borrow_mut()
            && let Some((_, verdict)) = output.judge(input.len(), &self.oracle.answers(input.mazes))
            && (!verdict.is_time_limit() || timeout >= self.limit(input.mazes))
        {
            doubtful.push((input.mazes.to_vec(), output.clone()));
        }
        output
    }

    pub(super) fn run_unless(&self, input: Input, wait: Wait, give_up: GiveUp) -> Result<Output, Stop> {
        Ok(self.measure(input, run_unless_cancelled(self.solver, self.cancelled, input, wait, give_up)?))
    }

    fn measure(&self, input: Input, output: Output) -> Output {
        if output.trouble.is_none() && input.len() > 0 {
            self.measured.set(self.measured().plus(Measurements::of(input.mazes, &output)));
        } else if output.timed_out() && input.len() > 1 {
            self.last_cut_off.replace(Some(((input.mazes.to_vec(), output.clone()), input.spacing)));
        }
        output
    }

    /// The failure in an output. An answer counts as wrong only against a proof.
    pub(super) fn judge(&self, input: Input, output: &Output) -> Result<Option<Failure>, Unproved> {
        let mut answers = Cow::Borrowed(input.answers);
        while let Some((position, Verdict::WrongAnswer { expected, .. })) = output.judge(input.len(), &answers) {
            let proved = self.oracle.prove(&input.mazes[position])?.answer();
            if proved == expected {
                break;
            }
            answers.to_mut()[position] = proved;
        }
        Ok(output.judge(input.len(), &answers).map(|blame| Failure::new(input, blame, output)))
    }
}

/// The part of a run that needs no tester, and so may be made on another thread.
fn run_unless_cancelled(
    solver: &dyn Solver,
    cancelled: Cancelled,
    input: Input,
    wait: Wait,
    give_up: GiveUp,
) -> Result<Output, Stop> {
    if cancelled() {
        return Err(Stop::Cancelled);
    }
    solver.run(input.mazes, input.spacing, wait, &|elapsed| cancelled() || give_up(elapsed))
}
