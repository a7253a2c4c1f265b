//! Running one solver on chosen mazes, and reading the verdict from what it does.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::time::Duration;

use super::failure::{Failure, Judged};
use super::measurements::Measurements;
use super::oracle::Oracle;
use crate::harness::solver::{Cancelled, GiveUp, Input, Output, Solver, Stop, Wait};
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
type SeenRun = (Vec<Maze>, Output);

/// One job's handle on a solver. What it measures on the way is its own until it is handed in.
pub(crate) struct Tester<'a> {
    pub solver: &'a dyn Solver,
    pub oracle: &'a Oracle,
    pub cancelled: Cancelled<'a>,
    /// Whom to tell of a batch that seems stuck. With nobody, the tester looks into it itself.
    pub on_stall: Option<&'a dyn Fn(Input)>,
    /// How many runs it may have going at once.
    pub jobs: usize,
    /// What earlier jobs have measured.
    pub known: Measurements,
    measured: Cell<Measurements>,
    /// During a hunt for a hang: the brief runs that were not clean, and are yet to be accounted for.
    pub(super) doubtful: RefCell<Option<Vec<SeenRun>>>,
}

impl<'a> Tester<'a> {
    pub fn new(solver: &'a dyn Solver, oracle: &'a Oracle, cancelled: Cancelled<'a>) -> Self {
        let (known, measured, doubtful) = Default::default();
        Self { solver, oracle, cancelled, on_stall: None, jobs: 1, known, measured, doubtful }
    }

    pub fn is_program(&self) -> bool {
        #[cfg(feature = "cli")]
        return self.solver.program().is_some();
        #[cfg(not(feature = "cli"))]
        false
    }

    /// The messy forms of input that it has to read, besides the clean one.
    pub(super) fn messy_spacings(&self) -> &[Spacing] {
        #[cfg(feature = "cli")]
        if self.solver.program().is_some_and(|program| program.facts().has_messy_input) {
            return &Spacing::MESSY;
        }
        &[]
    }

    pub fn measured(&self) -> Measurements {
        self.measured.get()
    }

    pub fn all_measurements(&self) -> Measurements {
        self.known.plus(self.measured())
    }

    /// The time limit for the heaviest of these mazes.
    pub fn limit(&self, mazes: &[Maze]) -> Duration {
        self.solver.time_limit(mazes).unwrap_or(NO_LIMIT)
    }

    /// A wait after which a run is probably stuck. Passing it is a hint, never a verdict.
    pub fn short_wait(&self, mazes: &[Maze]) -> Duration {
        let measured = self.all_measurements();
        let start_up = measured.expected_time(&[]);
        MIN_SHORT_WAIT + start_up * START_UP_MARGIN + (measured.expected_time(mazes) - start_up) * ESTIMATE_MARGIN
    }

    /// A wait long enough to be evidence: the limit for one maze, and well past it for several.
    pub fn full_wait(&self, mazes: &[Maze]) -> Duration {
        if mazes.len() == 1 { self.limit(mazes) } else { self.limit(mazes) * 2 + self.short_wait(mazes) }
    }

    pub fn run(&self, input: Input, timeout: Duration) -> Result<Output, Stop> {
        self.run_watching(input, Wait::up_to(timeout), &|_| false)
    }

    pub(super) fn run_watching(&self, input: Input, wait: Wait, give_up: GiveUp) -> Result<Output, Stop> {
        if (self.cancelled)() {
            return Err(Stop::Cancelled);
        }
        let output = self.solver.run(input, wait, &|elapsed| (self.cancelled)() || give_up(elapsed));
        output.inspect(|output| self.measure(input, output))
    }

    /// Runs whose timeouts are hints. Only a timeout below the limit is no evidence at all.
    pub fn run_briefly(&self, runs: &[(Input, Duration)]) -> Result<Vec<Output>, Stop> {
        let outputs = match *runs {
            [(input, timeout)] => vec![self.run(input, timeout)?],
            _ => self.solver.run_each(runs, self.cancelled)?,
        };
        for (&(input, timeout), output) in runs.iter().zip(&outputs) {
            if runs.len() > 1 {
                self.measure(input, output);
            }
            if let Some(doubtful) = &mut *self.doubtful.borrow_mut()
                && let Some((_, verdict)) = output.verdict(input.len(), &self.oracle.answers(input.mazes))
                && (!verdict.is_time_limit() || timeout >= self.limit(input.mazes))
            {
                doubtful.push((input.mazes.to_vec(), output.clone()));
            }
        }
        Ok(outputs)
    }

    fn measure(&self, input: Input, output: &Output) {
        if output.trouble.is_none() && input.len() > 0 {
            self.measured.set(self.measured().plus(Measurements::of(input.mazes, output)));
        } else {
            self.measured.update(|it| Measurements { cost: it.cost + output.cost(), ..it });
        }
    }

    /// Any failure other than running out of time, which is for the caller to weigh. An answer counts as wrong
    /// only against a proof.
    pub fn unless_failed(&self, input: Input, output: Output) -> Judged {
        let mut answers = Cow::Borrowed(input.answers);
        while let Some((position, Verdict::WrongAnswer { expected, .. })) = output.verdict(input.len(), &answers) {
            let proved = self.oracle.prove(&input.mazes[position])?.answer();
            if proved == expected {
                break;
            }
            answers.to_mut()[position] = proved;
        }
        match output.verdict(input.len(), &answers) {
            Some(blame) if !blame.1.is_time_limit() => Err(Failure::new(input, blame, &output).into()),
            _ => Ok(output),
        }
    }

    pub(super) fn attempt(&self, input: Input, timeout: Duration) -> Judged {
        self.unless_failed(input, self.run(input, timeout)?)
    }
}
