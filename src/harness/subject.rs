//! A solver under test, whether it is built in or an outside program.

use std::time::Duration;

use crate::certify::Unproved;
use crate::maze::{Answer, Maze, Spacing};
use crate::verdict::{Given, Verdict, is_right};

/// Says whether to give up now.
pub(crate) type Cancelled<'a> = &'a (dyn Fn() -> bool + Sync);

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
}

pub(crate) trait Subject: Send + Sync {
    fn name(&self) -> &str;

    /// Starts the solver afresh on some mazes. `patience` lowers its time limit.
    fn run(
        &self,
        mazes: &[Maze],
        spacing: Spacing,
        patience: Option<Duration>,
        cancelled: Cancelled,
    ) -> Result<Transcript, Stop>;

    /// The CPU time that one maze may take. Only an outside program can be stopped.
    fn time_limit(&self) -> Option<Duration> {
        None
    }

    /// The forms of input that it has to read, the clean one first.
    fn spacings(&self) -> &[Spacing] {
        &[Spacing::Clean]
    }

    /// A closer look at a failure, beyond its verdict.
    fn inspect(&self, _mazes: &[Maze], _spacing: Spacing, _cancelled: Cancelled) -> Result<Option<MemoryError>, Stop> {
        Ok(None)
    }
}

/// What a sanitizer reported.
#[derive(Clone, Debug)]
pub(crate) struct MemoryError {
    pub message: String,
    /// `file:line`.
    pub location: Option<String>,
}

/// What one run produced.
#[derive(Default)]
pub(crate) struct Transcript {
    /// As far as they could be read; no more than there were mazes.
    pub answers: Vec<Given>,
    /// Anything wrong other than the answers' values.
    pub trouble: Option<Verdict>,
    pub cpu: Duration,
    /// Time spent asleep or waiting, other than for a core.
    pub idle: Duration,
    /// Time taken by further checks, such as a second run under the sanitizers.
    pub checking: Duration,
    /// How much of its output limit it used, where 1 is all.
    pub output_share: f64,
    pub peak_memory_bytes: u64,
    pub ignored_input: bool,
}

impl Transcript {
    /// How long the run would have taken with a core to itself.
    pub fn own_time(&self) -> Duration {
        self.cpu + self.idle
    }

    /// Each wrong answer, with the position of its maze.
    pub fn wrong_answers<'a>(&'a self, expected: &'a [Answer]) -> impl Iterator<Item = (usize, Verdict)> + 'a {
        let pairs = self.answers.iter().zip(expected).enumerate();
        pairs
            .filter(|&(_, (&given, &expected))| !is_right(given, expected))
            .map(|(position, (&given, &expected))| (position, Verdict::WrongAnswer { expected, given }))
    }

    /// The verdict on the whole run, with the position of the maze most likely to blame.
    pub fn judge(&self, expected: &[Answer]) -> Option<(usize, Verdict)> {
        let first_wrong = self.wrong_answers(expected).next();
        let Some(trouble) = self.trouble.clone() else { return first_wrong };
        // A lost or an extra line shifts the answers after it.
        let shifted = first_wrong.filter(|_| matches!(trouble, Verdict::MissingOutput | Verdict::ExtraOutput { .. }));
        Some((shifted.map_or(self.answers.len().min(expected.len() - 1), |(position, _)| position), trouble))
    }
}
