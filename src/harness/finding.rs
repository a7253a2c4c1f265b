//! Everything known about one failure. Every report is drawn from this.

use super::failure::Failure;
use super::oracle::Oracle;
use super::solver::MemoryError;
use crate::certify::Unproved;
use crate::explain::Diagnosis;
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
    /// Whether the time limit was held against the whole input.
    pub is_whole_file: bool,
    /// Whether the maze passes alone, and fails reliably after the others.
    pub leaks_state: bool,
    /// Failures and runs, if it does not fail every time.
    pub failure_rate: Option<(usize, usize)>,
    /// What the other solvers of the run do with the same maze.
    pub others: Vec<(String, String)>,
    pub diagnosis: Diagnosis,
    pub memory_error: Option<MemoryError>,
    /// Whether the program never read its standard input.
    pub ignored_input: bool,
    /// Why shrinking and diagnosis did not get to their end, if they did not.
    pub unfinished: Option<String>,
}

impl Finding {
    /// A failure with its proof, and nothing more as yet.
    pub(super) fn new(solver: &str, failure: &Failure, origin: String, oracle: &Oracle) -> Result<Self, Unproved> {
        let proved = oracle.prove(failure.maze())?;
        let case = Case { mazes: failure.mazes.clone(), answers: oracle.answers(&failure.mazes) };
        Ok(Self {
            solver: solver.to_owned(),
            verdict: failure.verdict.clone(),
            smallest: case.clone(),
            position: failure.position,
            proved,
            original: case,
            origin,
            spacing: failure.spacing,
            is_whole_file: failure.is_whole_file,
            leaks_state: false,
            failure_rate: None,
            others: Vec::new(),
            diagnosis: Diagnosis::default(),
            memory_error: None,
            ignored_input: failure.ignored_input,
            unfinished: Some("it was saved as soon as it was confirmed".to_owned()),
        })
    }

    pub fn maze(&self) -> &Maze {
        &self.smallest.mazes[self.position]
    }
}
