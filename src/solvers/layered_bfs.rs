//! Breadth-first search, one key layer after another.
//!
//! A route takes its steps plus one minute for each different snake it meets. So the search counts
//! steps alone, which all cost the same, notes the snakes met, and pays for them at the goal.

use std::collections::VecDeque;

use super::Solve;
use crate::maze::{Answer, MAX_SNAKES, Maze};

/// The end of a route.
#[derive(Clone, Copy)]
struct Arrival {
    /// An index into the walled board.
    cell: usize,
    /// One bit for each snake on the route.
    snakes_met: u8,
    steps: u32,
}

/// Bit `s` of the result says that the snake set `s` includes all of `snakes`.
fn supersets(snakes: u8) -> u32 {
    // Each snake that is not in the set may be added to any superset found so far.
    (0..MAX_SNAKES)
        .map(|number| 1 << number)
        .filter(|snake| snakes & snake == 0)
        .fold(1 << snakes, |sets, snake| sets | (sets << snake))
}

#[derive(Default)]
pub(crate) struct LayeredBfs {
    /// The maze inside a ring of walls, so that no step needs a bounds check.
    board: Vec<u8>,
    width: usize,
    /// For each cell, the bit of its snake, or 0.
    snake_bits: Vec<u8>,
    /// For each cell, bit `s` says that this layer has reached it having met no snake outside the
    /// set `s`. Coming later with all of `s` to pay for cannot be better.
    covered: Vec<u32>,
    /// Always in order of steps.
    queue: VecDeque<Arrival>,
}

impl Solve for LayeredBfs {
    fn solve(&mut self, maze: &Maze) -> Answer {
        self.load(maze);
        let mut arrivals = vec![Arrival { cell: self.index(maze.start()), snakes_met: 0, steps: 0 }];
        for kind in 1..=maze.key_kinds() {
            arrivals = self.cross_layer(&arrivals, b'0' + kind);
        }
        self.cross_layer(&arrivals, b'T').iter().map(|arrival| arrival.steps + arrival.snakes_met.count_ones()).min()
    }
}

impl LayeredBfs {
    fn index(&self, (row, column): (usize, usize)) -> usize {
        (row + 1) * self.width + column + 1
    }

    fn load(&mut self, maze: &Maze) {
        self.width = maze.size() + 2;
        self.board.clear();
        self.board.resize(self.width * self.width, b'#');
        for (row, cells) in maze.rows().enumerate() {
            let first = self.index((row, 0));
            self.board[first..first + cells.len()].copy_from_slice(cells);
        }
        self.snake_bits.clear();
        self.snake_bits.resize(self.board.len(), 0);
        for (number, position) in maze.snakes().enumerate() {
            let cell = self.index(position);
            self.snake_bits[cell] = 1 << number;
        }
    }

    /// Finds the arrivals at `target` cells that may be worth going on from. Any other key or goal
    /// is floor. The entrances and the exits returned are both in order of steps.
    fn cross_layer(&mut self, entrances: &[Arrival], target: u8) -> Vec<Arrival> {
        self.covered.clear();
        self.covered.resize(self.board.len(), 0);
        let mut entrances = entrances.iter().copied().peekable();
        let mut exits = Vec::new();
        while let Some(&Arrival { steps, .. }) = self.queue.front().or(entrances.peek()) {
            // An entrance joins only when the search has caught up with it.
            while let Some(entrance) = entrances.next_if(|entrance| entrance.steps == steps) {
                self.enqueue_if_new(entrance);
            }
            for _ in 0..self.queue.len() {
                let here = self.queue.pop_front().expect("counted above");
                if self.board[here.cell] == target {
                    exits.push(here);
                } else {
                    self.step_from(here);
                }
            }
        }
        exits
    }

    fn step_from(&mut self, here: Arrival) {
        let (from, width) = (here.cell, self.width);
        for cell in [from - width, from - 1, from + 1, from + width] {
            if self.board[cell] != b'#' {
                self.enqueue_if_new(Arrival {
                    cell,
                    snakes_met: here.snakes_met | self.snake_bits[cell],
                    steps: here.steps + 1,
                });
            }
        }
    }

    fn enqueue_if_new(&mut self, arrival: Arrival) {
        if self.covered[arrival.cell] & (1 << arrival.snakes_met) == 0 {
            self.covered[arrival.cell] |= supersets(arrival.snakes_met);
            self.queue.push_back(arrival);
        }
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn supersets_are_the_sets_that_include_every_snake() {
        for snakes in 0..32 {
            let including = (0..32).filter(|set| set & snakes == snakes);
            assert_eq!(supersets(snakes), including.map(|set| 1 << set).sum::<u32>());
        }
    }
}
