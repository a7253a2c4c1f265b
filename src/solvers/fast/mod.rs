//! The tuned solver: one breadth-first search that serves all 32 sets of snakes at once.
//!
//! A walk takes its steps plus the number of different snakes it enters. So the answer is the
//! least, over every set of snakes, of the set's size plus the fewest steps of a walk that enters
//! no snake outside it. Each set is a *lane*, one bit of a word, and lanes that come to a cell at
//! the same step cost one visit between them. The walk is cut into *legs*, each ending at a
//! *target*: the next kind of key, or at last the goal. A lane enters a cell once in each leg.
//!
//! Three things are left out, and none can change the answer:
//!
//! - **Late arrivals at a target.** Say one walk got there in `s` steps through the set `A`.
//!   Another that needs `s + |A|` steps or more is dropped: the first can go on the same way and
//!   pay for all of the second's snakes as well as its own, and still be no slower.
//! - **The rest of a leg**, once every one of its targets would drop whatever came. For the last
//!   leg, that is the end of the search.
//! - **The inside of a long corridor** of plain floor. Nothing there is worth turning back for,
//!   so a walk that goes in at one end is set down at the other, that many steps later.

mod board;
mod frontier;
mod lanes;
mod search;
mod symbols;
#[cfg(test)]
mod tests;
mod tunnels;

use super::Solve;
use crate::maze::{Answer, Maze};
pub(super) use board::Snakes;
use board::{Board, Corridors};
use search::{LaneSearch, NEVER};

/// Looking for corridors costs more than most searches. Ten crossings of the largest open maze
/// take fewer steps than this, so a search that gets this far is winding, and starts again.
const STEPS_BEFORE_TUNNELS: u32 = 2000;

/// Holds only buffers, which grow on demand and are reused from maze to maze.
#[derive(Default)]
pub(crate) struct Fast {
    board: Board,
    search: LaneSearch,
}

impl Solve for Fast {
    fn solve(&mut self, maze: &Maze) -> Answer {
        self.solve_with(maze, Snakes::Mortal)
    }
}

impl Fast {
    pub(super) fn solve_with(&mut self, maze: &Maze, snakes: Snakes) -> Answer {
        if maze.lacks_a_key_kind() {
            return None;
        }
        self.board.load(maze, snakes, Corridors::Walked);
        if !self.search.run(&self.board, STEPS_BEFORE_TUNNELS) {
            self.board.load(maze, snakes, Corridors::Tunnelled);
            self.search.run(&self.board, NEVER);
        }
        self.search.answer(&self.board)
    }
}
