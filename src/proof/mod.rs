//! Checks a claimed answer. It searches for nothing, and trusts nothing that it is handed.
//!
//! A route that replays in t minutes shows that the answer is at most t. A table of times that is
//! 0 at the start, and that no single move can improve, is by induction along any route never
//! above the true time of a state. So if it gives every finishing state t or more, the answer is
//! at least t; and if it calls every finishing state unreachable, the maze is impossible.

mod bound;
mod error;
mod route;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use error::ProofError;
pub(crate) use route::{Step, replay};
pub(crate) use rules::{Event, Position, Situation};

use crate::maze::{Answer, Maze};

/// In a table of times: no route reaches this situation.
pub(crate) const UNREACHABLE: u32 = u32::MAX;

/// An answer that has been checked. Only [`check`] makes one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Proved {
    steps: Vec<Step>,
}

impl Proved {
    pub fn answer(&self) -> Answer {
        self.steps.last().map(|step| step.minute)
    }

    /// A best route, from `K` at minute 0. Empty if the maze is impossible.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

/// Checks that `route` is a best route or, given none, that the maze is impossible.
pub(crate) fn check(
    maze: &Maze,
    route: Option<&[Position]>,
    lower_bound: impl Fn(Situation) -> u32,
) -> Result<Proved, ProofError> {
    let steps = route.map(|route| route::replay(maze, route)).transpose()?;
    let proved = Proved { steps: steps.unwrap_or_default() };
    bound::verify(maze, proved.answer().unwrap_or(UNREACHABLE), lower_bound)?;
    Ok(proved)
}
