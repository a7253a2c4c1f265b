//! Everything known about one failure. Every report is drawn from this.

use super::subject::MemoryError;
use crate::explain::{Cause, Diagnosis};
use crate::maze::{Answer, Maze, Spacing};
use crate::proof::Proved;
use crate::verdict::Verdict;

/// An input file, and the right output for it.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub mazes: Vec<Maze>,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub solver: String,
    pub verdict: Verdict,
    /// The smallest failing input known: several mazes if the failure needs a sequence.
    pub smallest: Case,
    /// Which of those mazes the solver failed.
    pub position: usize,
    /// The proof for that maze.
    pub proved: Proved,
    /// The input as it was found.
    pub original: Case,
    pub origin: String,
    pub spacing: Spacing,
    /// Failures and runs, if it does not fail every time.
    pub failure_rate: Option<(usize, usize)>,
    /// What the other solvers of the run do with the same maze.
    pub others: Vec<(String, String)>,
    pub diagnosis: Diagnosis,
    pub memory_error: Option<MemoryError>,
    /// Whether the program never read its standard input.
    pub ignored_input: bool,
}

impl Finding {
    pub fn maze(&self) -> &Maze {
        &self.smallest.mazes[self.position]
    }

    /// Whether the maze passes alone, and fails reliably after others.
    pub fn leaks_state(&self) -> bool {
        self.smallest.mazes.len() > 1 && self.failure_rate.is_none()
    }

    pub(super) fn cause(&self) -> Cause {
        Cause::new(self.verdict.clone(), &self.diagnosis)
    }
}
