//! The maze laid out for searching.

use super::lanes::{EVERY_LANE, LANES_WITH_SNAKE, Lanes};
use super::symbols::{GOAL, UNDYING_SNAKE, WALL};
use super::tunnels::Tunnels;
use crate::maze::Maze;

#[derive(Clone, Copy)]
pub(crate) enum Snakes {
    /// As the puzzle has them.
    Mortal,
    /// They cost a minute at every visit, so all lanes go together.
    Undying,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Corridors {
    Walked,
    Tunnelled,
}

/// A row of wall above and below, and one cell of it after each row, save all tests for the edge.
#[derive(Default)]
pub(super) struct Board {
    /// The distance between a cell and the one below it.
    pub width: usize,
    /// By cell: the maze's own character, or the mouth of a tunnel.
    pub symbols: Vec<u8>,
    /// By cell: the lanes that may enter.
    pub allowed: Vec<Lanes>,
    pub tunnels: Tunnels,
    pub start: usize,
    pub goal: usize,
    key_kinds: usize,
}

impl Board {
    pub fn load(&mut self, maze: &Maze, snakes: Snakes, corridors: Corridors) {
        let width = maze.size() + 1;
        let cell_at = |(row, column)| (row + 1) * width + column;
        self.width = width;
        self.start = cell_at(maze.start());
        self.goal = cell_at(maze.goal());
        self.key_kinds = maze.key_kinds().into();

        self.symbols.clear();
        self.symbols.resize(width * (maze.size() + 2), WALL);
        for (row, symbols) in maze.rows().enumerate() {
            self.symbols[cell_at((row, 0))..][..symbols.len()].copy_from_slice(symbols);
        }
        if corridors == Corridors::Tunnelled {
            self.tunnels.dig(&mut self.symbols, width);
        }

        let lanes_into = |&symbol| if symbol == WALL { 0 } else { EVERY_LANE };
        self.allowed.clear();
        self.allowed.extend(self.symbols.iter().map(lanes_into));
        for (snake, lanes) in maze.snakes().zip(LANES_WITH_SNAKE) {
            match snakes {
                Snakes::Mortal => self.allowed[cell_at(snake)] = lanes,
                Snakes::Undying => self.symbols[cell_at(snake)] = UNDYING_SNAKE,
            }
        }
    }

    /// What someone who holds this many keys looks for. It is never a spare key.
    pub fn target(&self, keys: usize) -> u8 {
        if keys == self.key_kinds { GOAL } else { b'1' + keys as u8 }
    }
}
