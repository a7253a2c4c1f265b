//! What every built-in solver is.

use crate::maze::{Answer, Maze};

/// Anything that answers mazes. It may keep state within a batch, and is made afresh for the next.
pub(crate) trait Solve {
    fn solve(&mut self, maze: &Maze) -> Answer;

    /// Whether it takes this maze for the end of its input, and so answers no more.
    fn stops_at(&self, _maze: &Maze) -> bool {
        false
    }
}

impl<F: FnMut(&Maze) -> Answer> Solve for F {
    fn solve(&mut self, maze: &Maze) -> Answer {
        self(maze)
    }
}
