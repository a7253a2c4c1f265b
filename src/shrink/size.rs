//! The one order that defines "smaller".

use crate::maze::Maze;

/// Compared field by field; over several mazes, each field is a sum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Size {
    pub mazes: usize,
    /// N.
    pub side: usize,
    /// Cells that are not wall.
    pub open: usize,
    /// Cells that are neither wall nor floor.
    pub special: usize,
    pub key_kinds: usize,
}

impl Size {
    /// Nothing but `K` and `T`.
    pub const LEAST: Self = Self { mazes: 1, side: 2, open: 2, special: 2, key_kinds: 0 };

    pub fn of(mazes: &[Maze]) -> Self {
        mazes.iter().fold(Self::default(), |size, maze| {
            let count = |cell| memchr::memchr_iter(cell, maze.cells()).count();
            let open = maze.cells().len() - count(b'#');
            Self {
                mazes: size.mazes + 1,
                side: size.side + maze.size(),
                open: size.open + open,
                special: size.special + open - count(b'.'),
                key_kinds: size.key_kinds + usize::from(maze.key_kinds()),
            }
        })
    }
}

/// A sequence cannot share a process with other candidates, so it pays for starting one.
const START_UP_COST: usize = 6;
/// Reading so many cells, or searching so many states, counts as one tiny maze. Lower figures
/// give up sooner on large failures.
const CELLS_PER_COST: usize = 1000;
const STATES_PER_COST: usize = 5000;

/// Roughly what an input costs an ordinary program, in tiny mazes. Budgets count this, not time,
/// so that the same seed gives the same result.
pub(super) fn cost(mazes: &[Maze]) -> usize {
    let start_up = if mazes.len() > 1 { START_UP_COST } else { 0 };
    start_up
        + mazes
            .iter()
            .map(|maze| 1 + maze.cells().len() / CELLS_PER_COST + maze.state_count() / STATES_PER_COST)
            .sum::<usize>()
}
