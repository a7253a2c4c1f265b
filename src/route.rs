//! Checking a route that a user's solver returns.

use crate::maze::Maze;
use crate::proof::{self, ProofError};

/// The first thing wrong with a route. Rows, columns and steps are counted from 0, as in the route itself.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadRoute(String);

/// As its message, so that `unwrap` prints that.
impl std::fmt::Debug for BadRoute {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Maze {
    /// The minutes that a route takes. It is a row and a column for each cell, from `K` to `T` inclusive.
    ///
    /// ```
    /// let maze: mazediff::Maze = "2 0\nKS\n#T".parse()?;
    /// assert_eq!(maze.walk(&[(0, 0), (0, 1), (1, 1)]), Ok(3));
    /// let into_the_wall = maze.walk(&[(0, 0), (1, 0), (1, 1)]).unwrap_err();
    /// assert_eq!(into_the_wall.to_string(), "step 1 of the route, from (0, 0) to (1, 0), enters a wall");
    /// # Ok::<(), mazediff::ReadError>(())
    /// ```
    pub fn walk(&self, route: &[(usize, usize)]) -> Result<u32, BadRoute> {
        match proof::replay(self, route) {
            Ok(steps) => Ok(steps[steps.len() - 1].minute),
            Err(error) => Err(BadRoute(self.describe(error, route))),
        }
    }

    fn describe(&self, error: ProofError, route: &[(usize, usize)]) -> String {
        match error {
            ProofError::IllegalStep(number) => {
                let (from, to @ (row, column)) = (route[number - 1], route[number]);
                let fault = if row.max(column) >= self.size() {
                    "leaves the maze"
                } else if from.0.abs_diff(row) + from.1.abs_diff(column) != 1 {
                    "is not one cell north, south, east or west"
                } else {
                    "enters a wall"
                };
                format!("step {number} of the route, from {from:?} to {to:?}, {fault}")
            }
            ProofError::Unfinished if route.last() == Some(&self.goal()) => {
                format!("the route ends on T without having picked up keys 1 to {} in order", self.key_kinds())
            }
            ProofError::Unfinished => {
                format!("the route ends at {:?}, but T is at {:?}", route[route.len() - 1], self.goal())
            }
            _ => format!("{error}, which is at {:?}", self.start()),
        }
    }
}
