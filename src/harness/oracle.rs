//! Right answers: quickly as a rule, and by proof before anyone is blamed.

use std::sync::atomic::{AtomicBool, Ordering};

use super::in_process::catch_panic;
use crate::certify::{Unproved, certify};
use crate::maze::{Answer, Maze};
use crate::proof::Proved;
use crate::solvers::dijkstra::Dijkstra;
use crate::solvers::{Solver, solve};

pub(crate) struct Oracle {
    quick: fn(&Maze) -> Answer,
    prove: fn(&Maze) -> Result<Proved, Unproved>,
    /// Set once a proof has contradicted `quick`, which is then asked no more.
    is_discredited: AtomicBool,
}

impl Default for Oracle {
    fn default() -> Self {
        Self::new(solve, certify)
    }
}

impl Oracle {
    pub(super) fn new(quick: fn(&Maze) -> Answer, prove: fn(&Maze) -> Result<Proved, Unproved>) -> Self {
        Self { quick, prove, is_discredited: AtomicBool::new(false) }
    }

    pub fn is_trusted(&self) -> bool {
        !self.is_discredited.load(Ordering::Relaxed)
    }

    pub fn answer(&self, maze: &Maze) -> Answer {
        let quick = self.is_trusted().then(|| catch_panic(|| (self.quick)(maze)).ok());
        quick.flatten().unwrap_or_else(|| Dijkstra.solve(maze))
    }

    pub fn answers(&self, mazes: &[Maze]) -> Vec<Answer> {
        mazes.iter().map(|maze| self.answer(maze)).collect()
    }

    /// After this, [`Self::answer`] gives the proved answer for the maze.
    pub fn prove(&self, maze: &Maze) -> Result<Proved, Unproved> {
        let proved = (self.prove)(maze)?;
        if proved.answer() != self.answer(maze) {
            self.is_discredited.store(true, Ordering::Relaxed);
        }
        Ok(proved)
    }
}
