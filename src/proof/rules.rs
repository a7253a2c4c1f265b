//! The checker's own statement of the rules.

use crate::maze::Maze;

/// A row and a column, counted from 0.
pub(crate) type Position = (usize, usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Situation {
    pub position: Position,
    pub keys: u8,
    /// Bit i is set once the i-th snake in reading order is dead.
    pub dead: u8,
}

/// What happens on entering a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Event {
    Walk,
    Kill,
    CrossDeadSnake,
    TakeKey,
}

impl Event {
    pub fn minutes(self) -> u32 {
        if self == Self::Kill { 2 } else { 1 }
    }
}

impl Situation {
    pub(super) fn start(maze: &Maze) -> Self {
        Self { position: maze.start(), keys: 0, dead: 0 }
    }

    pub(super) fn is_finished(self, maze: &Maze) -> bool {
        self.keys == maze.key_kinds() && maze.cell(self.position.0, self.position.1) == b'T'
    }

    /// Includes positions outside the maze, which [`Self::enter`] refuses.
    pub(super) fn neighbours(self) -> [Position; 4] {
        let (row, column) = self.position;
        [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
    }

    pub(super) fn enter(self, maze: &Maze, position: Position) -> Option<(Self, Event)> {
        let (row, column) = position;
        if row >= maze.size() || column >= maze.size() {
            return None;
        }
        let moved = Self { position, ..self };
        match maze.cell(row, column) {
            b'#' => None,
            b'S' => {
                let dead = self.dead | 1 << maze.snakes().position(|snake| snake == position)?;
                let event = if dead == self.dead { Event::CrossDeadSnake } else { Event::Kill };
                Some((Self { dead, ..moved }, event))
            }
            digit @ b'1'..=b'9' if digit - b'0' == self.keys + 1 && digit - b'0' <= maze.key_kinds() => {
                Some((Self { keys: self.keys + 1, ..moved }, Event::TakeKey))
            }
            _ => Some((moved, Event::Walk)),
        }
    }
}
