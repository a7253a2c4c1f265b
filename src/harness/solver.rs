//! A solver under test, whether it is a function or an outside program.

use std::time::Duration;

use crate::certify::Unproved;
use crate::maze::{Answer, Maze, Spacing};
use crate::verdict::{BLOCKED_FACTOR, Given, Verdict, is_right};

/// Says whether to give up now.
pub(crate) type Cancelled<'a> = &'a (dyn Fn() -> bool + Sync);

/// Asked now and then, with the time since a run began, whether to give that run up.
pub(crate) type GiveUp<'a> = &'a dyn Fn(Duration) -> bool;

/// How long a run may go on, in CPU time.
#[derive(Clone, Copy)]
pub(crate) struct Wait {
    /// It may be below the solver's time limit, or above.
    pub timeout: Duration,
    /// From then on the run is probably stuck, and other runs get the cores first.
    pub gives_way_after: Option<Duration>,
}

impl Wait {
    pub fn up_to(timeout: Duration) -> Self {
        Self { timeout, gives_way_after: None }
    }
}

/// Why work ended without a result.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Stop {
    #[error("interrupted")]
    Cancelled,
    #[error(transparent)]
    Unproved(#[from] Unproved),
    /// The solver could not be run at all, which says nothing about its answers.
    #[error("{0}")]
    CannotRun(String),
    #[error("{0}")]
    NotBuilt(String),
    #[error("a bug in mazediff: {0}")]
    Panicked(String),
}

pub(crate) trait Solver: Send + Sync {
    fn name(&self) -> &str;

    /// Starts the solver afresh on some mazes.
    fn run(&self, mazes: &[Maze], spacing: Spacing, wait: Wait, give_up: GiveUp) -> Result<Output, Stop>;

    /// The same on a file byte for byte, which holds these mazes. A function cannot tell the difference.
    fn run_file(&self, _bytes: &[u8], mazes: &[Maze], wait: Wait, give_up: GiveUp) -> Result<Output, Stop> {
        self.run(mazes, Spacing::Clean, wait, give_up)
    }

    /// The CPU time that one maze may take; `None` if the solver cannot be stopped.
    fn time_limit(&self) -> Option<Duration> {
        None
    }

    /// Whether a run leaves the others untouched, so that one thread may ask for several at once.
    fn runs_side_by_side(&self) -> bool {
        false
    }

    /// What each of a maze's states adds to the time limit.
    fn time_per_state(&self) -> Duration {
        Duration::ZERO
    }

    /// The messy forms of input that it has to read, besides the clean one.
    fn messy_spacings(&self) -> &[Spacing] {
        &[]
    }

    /// What its compiler took for mistakes.
    fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }

    /// What the sanitizers report on these mazes, in order.
    fn inspect(&self, _mazes: &[Maze], _spacing: Spacing, _cancelled: Cancelled) -> Result<Vec<MemoryError>, Stop> {
        Ok(Vec::new())
    }

    /// Whether it goes on answering after `0 0`.
    fn reads_past_the_end(&self, _cancelled: Cancelled) -> Result<bool, Stop> {
        Ok(false)
    }

    /// The line of its source, if any, that gives `cout` and `printf` a buffer each.
    fn mixes_buffers(&self) -> Option<usize> {
        None
    }

    /// Looks for what a judge could reject, even if it passes.
    #[cfg(feature = "cli")]
    fn assess(&self, _samples: &super::risks::Samples, _cancelled: Cancelled) -> super::risks::Assessment {
        Default::default()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Warning {
    /// `file:line`.
    pub location: String,
    pub message: String,
}

/// What a sanitizer reported.
#[derive(Clone, Debug)]
pub(crate) struct MemoryError {
    pub message: String,
    /// `file:line`.
    pub location: Option<String>,
}

impl MemoryError {
    pub(super) fn is_stack_overflow(message: &str) -> bool {
        message.ends_with("stack-overflow")
    }
}

/// What one run produced.
#[derive(Clone, Debug, Default)]
pub(crate) struct Output {
    /// As far as they could be read; no more than there were mazes.
    pub answers: Vec<Given>,
    /// Anything wrong other than the answers' values.
    pub trouble: Option<Verdict>,
    pub cpu: Duration,
    /// Time spent asleep or waiting, other than for a core.
    pub idle: Duration,
    /// Time taken by further checks, such as a second run under the sanitizers.
    pub checking: Duration,
    pub peak_memory_bytes: u64,
    /// Its start and its end. It is not escaped.
    pub standard_error: String,
    /// If it ended by itself.
    pub exit_code: Option<i32>,
    /// Whether it printed anything but an answer for each maze, whatever else went wrong.
    pub has_stray_output: bool,
    pub stack_overflow: bool,
    /// The file that held its answers, if standard output did not.
    pub answer_file: Option<String>,
    /// Advice that this run gives grounds for, should it have failed.
    pub hints: Vec<String>,
}

impl Output {
    /// The least timeout that would have let it get this far.
    pub(super) fn time(&self) -> Duration {
        self.cpu.max((self.cpu + self.idle) / BLOCKED_FACTOR)
    }

    pub(super) fn timed_out(&self) -> bool {
        self.trouble.as_ref().is_some_and(Verdict::is_time_limit)
    }

    /// A verdict for each answer, if it is wrong.
    pub(super) fn compare<'a>(&'a self, expected: &'a [Answer]) -> impl Iterator<Item = Option<Verdict>> + 'a {
        let pairs = self.answers.iter().zip(expected);
        pairs
            .map(|(&given, &expected)| (!is_right(given, expected)).then_some(Verdict::WrongAnswer { expected, given }))
    }

    /// The verdict on a run of so many mazes, with the position of the one most likely to blame.
    pub(super) fn judge(&self, mazes: usize, expected: &[Answer]) -> Option<(usize, Verdict)> {
        let first_wrong = self.compare(expected).enumerate().find_map(|(position, wrong)| Some((position, wrong?)));
        match (first_wrong, self.trouble.clone()) {
            (first_wrong, None) => first_wrong,
            // A batch may run out of time innocently, but the answers that it gave count.
            (Some(wrong), _) if self.timed_out() && mazes > 1 => Some(wrong),
            (Some((position, _)), Some(trouble)) => Some((position, trouble)),
            (None, Some(trouble)) => Some((self.answers.len().min(mazes - 1), trouble)),
        }
    }
}
