//! The built-in solvers. They share the `Maze` type and nothing else: each spells out the rules
//! for itself, since a shared mistake would be invisible.

pub(crate) mod dijkstra;
pub(crate) mod fast;

use crate::maze::{Answer, Maze};

/// Anything that answers mazes. It may keep state within a batch, and is made afresh for the next.
pub(crate) trait Solver {
    fn solve(&mut self, maze: &Maze) -> Answer;
}
