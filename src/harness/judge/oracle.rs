//! Right answers: quickly as a rule, and by proof before anyone is blamed.

use std::sync::{Mutex, OnceLock};

use crate::certify::{Unproved, certify};
use crate::harness::solver::catch_panic;
use crate::maze::{Answer, Maze};
use crate::proof::Proved;
use crate::solvers::dijkstra::Dijkstra;
use crate::solvers::{Solve, solve};

pub(crate) struct Oracle {
    quick: fn(&Maze) -> Answer,
    prove: fn(&Maze) -> Result<Proved, Unproved>,
    disputed: OnceLock<Maze>,
    /// One maze is asked about at each step from a failure to its finding.
    last_proof: Mutex<Option<(Maze, Proved)>>,
}

impl Default for Oracle {
    fn default() -> Self {
        Self::new(solve, certify)
    }
}

impl Oracle {
    pub fn new(quick: fn(&Maze) -> Answer, prove: fn(&Maze) -> Result<Proved, Unproved>) -> Self {
        Self { quick, prove, disputed: OnceLock::new(), last_proof: Mutex::default() }
    }

    /// A maze on which a proof has contradicted the quick solver, which is then asked no more.
    pub fn disputed(&self) -> Option<&Maze> {
        self.disputed.get()
    }

    pub fn answer(&self, maze: &Maze) -> Answer {
        let quick = self.disputed().is_none().then(|| catch_panic(|| (self.quick)(maze)).ok());
        quick.flatten().unwrap_or_else(|| Dijkstra.solve(maze))
    }

    pub fn answers(&self, mazes: &[Maze]) -> Vec<Answer> {
        mazes.iter().map(|maze| self.answer(maze)).collect()
    }

    /// After this, [`Self::answer`] gives the proved answer for the maze.
    pub fn prove(&self, maze: &Maze) -> Result<Proved, Unproved> {
        let last_proof = || self.last_proof.lock().expect("nothing panics under this lock");
        if let Some((_, proved)) = last_proof().as_ref().filter(|(last, _)| last == maze) {
            return Ok(proved.clone());
        }
        let proved = (self.prove)(maze)?;
        if proved.answer() != self.answer(maze) {
            self.disputed.get_or_init(|| maze.clone());
        }
        *last_proof() = Some((maze.clone(), proved.clone()));
        Ok(proved)
    }
}
