//! What a solver is given, and an input that it was seen to fail.

use std::ops::Range;

use super::solver::{Output, Stop};
use crate::certify::Unproved;
use crate::maze::{Answer, Maze, Spacing};
use crate::verdict::Verdict;

/// Mazes for one run: a batch, or a part of one.
#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    pub mazes: &'a [Maze],
    /// Empty if the answers are not to be compared.
    pub answers: &'a [Answer],
    pub spacing: Spacing,
    /// Where its first maze stands in the batch.
    pub offset: usize,
}

impl<'a> Input<'a> {
    pub fn new(mazes: &'a [Maze], answers: &'a [Answer], spacing: Spacing) -> Self {
        Self { mazes, answers, spacing, offset: 0 }
    }

    pub fn len(self) -> usize {
        self.mazes.len()
    }

    pub fn part(self, range: Range<usize>) -> Self {
        let (offset, answers) = (self.offset + range.start, self.answers.get(range.clone()).unwrap_or_default());
        Self { mazes: &self.mazes[range], answers, offset, ..self }
    }

    pub fn first(self, count: usize) -> Self {
        self.part(0..count)
    }

    pub fn last(self, count: usize) -> Self {
        self.part(self.len() - count..self.len())
    }

    pub fn chunks(self, length: usize) -> impl Iterator<Item = Self> {
        (0..self.len()).step_by(length).map(move |start| self.part(start..self.len().min(start + length)))
    }
}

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
    /// The input in which it was found, if it has been shrunk already.
    pub shrunk_from: Option<Vec<Maze>>,
    /// The run in which it failed.
    pub output: Output,
}

impl Failure {
    pub(super) fn new(input: Input, (position, verdict): (usize, Verdict), output: &Output) -> Self {
        Self {
            mazes: input.mazes.to_vec(),
            spacing: input.spacing,
            position,
            index: input.offset + position,
            verdict,
            is_whole_file: false,
            shrunk_from: None,
            output: output.clone(),
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.mazes[self.position]
    }

    /// For a sequence that has been cut short: where the output cannot tell, the last maze is to blame.
    pub(super) fn blaming_the_last_maze(self) -> Self {
        let position = if self.verdict.may_lose_output() { self.mazes.len() - 1 } else { self.position };
        Self { position, index: self.index + position - self.position, ..self }
    }
}

/// The two ways out of a check, so that `?` can lose neither.
pub(super) enum NotPassed {
    Failed(Box<Failure>),
    Stopped(Stop),
}

impl NotPassed {
    pub fn into_failure(self) -> Result<Failure, Stop> {
        match self {
            Self::Failed(failure) => Ok(*failure),
            Self::Stopped(stop) => Err(stop),
        }
    }
}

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
