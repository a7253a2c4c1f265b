//! A solver under test, whether it is a function or an outside program.

use std::time::Duration;

use super::input::Input;
use super::output::Output;
use crate::certify::Unproved;
use crate::maze::Maze;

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
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Stop {
    #[error("interrupted")]
    Cancelled,
    #[error(transparent)]
    Unproved(#[from] Unproved),
    /// The solver could not be run at all, which says nothing about its answers.
    #[error("{0}")]
    CannotRun(String),
    #[cfg(feature = "cli")]
    #[error("{0}")]
    NotBuilt(String),
    #[error("a bug in mazediff: {0}")]
    Panicked(String),
}

pub(crate) trait Solver: Send + Sync {
    fn name(&self) -> &str;

    /// Starts the solver afresh.
    fn run(&self, input: Input, wait: Wait, give_up: GiveUp) -> Result<Output, Stop>;

    /// Several runs, at once if they leave each other untouched.
    fn run_each(&self, runs: &[(Input, Duration)], cancelled: Cancelled) -> Result<Vec<Output>, Stop> {
        runs.iter().map(|&(input, timeout)| self.run(input, Wait::up_to(timeout), &|_| cancelled())).collect()
    }

    /// The CPU time that the heaviest of these mazes may take; `None` if the solver cannot be stopped.
    fn time_limit(&self, _mazes: &[Maze]) -> Option<Duration> {
        None
    }

    /// `None` for a function.
    #[cfg(feature = "cli")]
    fn program(&self) -> Option<&dyn Inspect> {
        None
    }
}

/// What only a program allows.
#[cfg(feature = "cli")]
pub(crate) trait Inspect {
    fn facts(&self) -> &Facts;

    /// A run with one thing changed.
    fn inspect(
        &self,
        variant: Variant,
        input: Input,
        timeout: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Inspected, Stop>;
}

#[cfg(feature = "cli")]
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Variant {
    Plain,
    /// No more stack than most systems give.
    UsualStack,
    /// The input is on standard input alone.
    WithoutInputFiles,
    MemoryLimit {
        bytes: u64,
    },
    /// One that does not halt at a report may give several.
    Sanitized {
        halts: bool,
    },
}

#[cfg(feature = "cli")]
#[derive(Default)]
pub(crate) struct Inspected {
    pub output: Output,
    /// The text of its answers.
    pub printed: Vec<u8>,
    /// The files that it used in place of its standard streams.
    pub input_file: Option<String>,
    pub answer_file: Option<String>,
    pub reports: Vec<crate::diagnostic::SanitizerReport>,
}

/// What is known of a program without running it.
#[cfg(feature = "cli")]
#[derive(Default)]
pub(crate) struct Facts {
    pub warnings: Vec<crate::diagnostic::Warning>,
    /// Each file that its source names, with the `file:line`.
    pub named_files: Vec<(String, Option<String>)>,
    /// The lines, if any, that give `cout` and `printf` a buffer each, and that print with `%I64d`.
    pub mixes_buffers: Option<usize>,
    pub pads_numbers: Option<usize>,
    pub is_java: bool,
    pub can_sanitize: bool,
    /// What the user has asked for, so that it makes findings and is no mere risk.
    pub is_always_sanitized: bool,
    pub has_messy_input: bool,
    pub has_time_limit: bool,
    pub has_memory_limit: bool,
}
