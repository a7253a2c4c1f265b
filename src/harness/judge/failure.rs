//! An input that a solver was seen to fail.

use crate::certify::Unproved;
use crate::harness::solver::{Input, Output, Stop};
use crate::maze::{Maze, Spacing};
use crate::verdict::Verdict;

/// An input that a solver failed from a fresh start.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub mazes: Vec<Maze>,
    pub spacing: Spacing,
    /// The maze to blame.
    pub position: usize,
    /// Where the maze to blame stood in its batch, or the one that led to it.
    pub index: usize,
    pub verdict: Verdict,
    /// Whether the time limit was held against the whole input, and no one maze was found to blame.
    pub is_whole_file: bool,
    /// Whether the search for the mazes to blame has been made.
    pub is_narrowed: bool,
    /// The input in which it was found, if it has been shrunk already.
    pub shrunk_from: Option<Vec<Maze>>,
    /// The run in which it failed.
    pub output: Output,
}

impl Failure {
    pub fn new(input: Input, (position, verdict): (usize, Verdict), output: &Output) -> Self {
        Self {
            mazes: input.mazes.to_vec(),
            spacing: input.spacing,
            position,
            index: input.offset + position,
            verdict,
            is_whole_file: false,
            is_narrowed: false,
            shrunk_from: None,
            output: output.clone(),
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.mazes[self.position]
    }

    /// For a sequence that has been cut short: where the output cannot tell, the last maze is to blame.
    pub fn blaming_the_last_maze(self) -> Self {
        let position = if self.verdict.may_lose_output() { self.mazes.len() - 1 } else { self.position };
        Self { position, index: self.index + position - self.position, ..self }
    }
}

/// The two ways out of a check, so that `?` can lose neither.
pub(crate) enum NotPassed {
    Failed(Box<Failure>),
    Stopped(Stop),
}

impl NotPassed {
    /// For a failure on other mazes, which a part of the batch has led to.
    pub fn in_place_of(self, part: Input) -> Self {
        match self {
            Self::Failed(failure) => Failure { index: part.offset + part.len() - 1, ..*failure }.into(),
            stopped => stopped,
        }
    }

    pub fn into_failure(self) -> Result<Failure, Stop> {
        match self {
            Self::Failed(failure) => Ok(*failure),
            Self::Stopped(stop) => Err(stop),
        }
    }
}

/// The output of a run that passed.
pub(super) type Judged = Result<Output, NotPassed>;

impl From<Failure> for NotPassed {
    fn from(failure: Failure) -> Self {
        Self::Failed(Box::new(failure))
    }
}

impl From<Stop> for NotPassed {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<Unproved> for NotPassed {
    fn from(unproved: Unproved) -> Self {
        Self::Stopped(unproved.into())
    }
}
