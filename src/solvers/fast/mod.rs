//! The tuned solver.

use super::Solver;
use crate::maze::{Answer, Maze};

#[derive(Default)]
pub(crate) struct Fast;

impl Solver for Fast {
    fn solve(&mut self, maze: &Maze) -> Answer {
        super::dijkstra::Dijkstra.solve(maze)
    }
}
