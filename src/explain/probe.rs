//! One question to the solver, and its answer.

use crate::generate::Hardness;
use crate::maze::{Answer, Maze};
use crate::verdict::Verdict;

/// An input, and what the solver did with its last maze.
pub(super) struct Probe {
    pub mazes: Vec<Maze>,
    pub hardness: Hardness,
    pub verdict: Option<Verdict>,
}

impl Probe {
    pub fn new(mazes: Vec<Maze>, verdict: Option<Verdict>) -> Self {
        Self { hardness: Hardness::of(&mazes[mazes.len() - 1]), mazes, verdict }
    }

    pub fn maze(&self) -> &Maze {
        &self.mazes[self.mazes.len() - 1]
    }

    pub fn failed(&self) -> bool {
        self.verdict.is_some()
    }

    /// What the solver answered. A negative number is a narrow integer that has wrapped round.
    pub fn given(&self) -> Answer {
        match self.verdict {
            Some(Verdict::WrongAnswer { given, .. }) => given.map(|number| number as u32),
            _ => self.hardness.answer,
        }
    }
}

/// Gives a verdict for each input, or for only the first so many. Inputs may share a run, but a
/// single one is run alone.
pub(crate) type Prober<'a, E> = &'a mut dyn FnMut(&[Vec<Maze>]) -> Result<Vec<Option<Verdict>>, E>;
