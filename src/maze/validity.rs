//! The rules that every maze obeys.

use super::{MAX_KEY_KINDS, MAX_SIZE, MAX_SNAKES, MIN_SIZE};

/// A rule of the puzzle that a maze breaks.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidMaze {
    /// N is out of range.
    #[error("N must be from {MIN_SIZE} to {MAX_SIZE}, not {0}")]
    Size(i128),
    /// M is out of range.
    #[error("M must be from 0 to {MAX_KEY_KINDS}, not {0}")]
    KeyKinds(i128),
    /// The cells do not fill the square.
    #[error("a {size}×{size} maze has {} cells, not {found}", size * size)]
    CellCount {
        /// N.
        size: usize,
        /// The number of cells given.
        found: usize,
    },
    /// A character that stands for nothing.
    #[error("{0:?} is not a cell: cells are K, T, S, ., # and 1 to 9")]
    UnknownCell(char),
    /// A second `K` or `T`.
    #[error("a second {0}: a maze has exactly one")]
    Repeated(char),
    /// No `K`, or no `T`.
    #[error("this maze has no {0}: a maze has exactly one")]
    Missing(char),
    /// More than five snakes.
    #[error("a sixth snake: a maze has at most five snakes")]
    SixthSnake,
}

pub(super) fn check_header(size: i128, key_kinds: i128) -> Result<(), InvalidMaze> {
    if !(MIN_SIZE as i128..=MAX_SIZE as i128).contains(&size) {
        return Err(InvalidMaze::Size(size));
    }
    if !(0..=MAX_KEY_KINDS.into()).contains(&key_kinds) {
        return Err(InvalidMaze::KeyKinds(key_kinds));
    }
    Ok(())
}

const NOWHERE: u16 = u16::MAX;

/// Where the special cells are. It grows cell by cell, so that a broken rule has a position.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Census {
    pub start: u16,
    pub goal: u16,
    pub snakes: [u16; MAX_SNAKES],
    pub snake_count: u8,
    /// Bit d is set if the digit d appears.
    pub kinds_present: u16,
}

impl Default for Census {
    fn default() -> Self {
        Self { start: NOWHERE, goal: NOWHERE, snakes: [NOWHERE; MAX_SNAKES], snake_count: 0, kinds_present: 0 }
    }
}

impl Census {
    #[inline]
    pub fn admit(&mut self, index: usize, cell: u8) -> Result<(), InvalidMaze> {
        // One branch for both, since floor and wall alternate unpredictably.
        if (cell == b'.') | (cell == b'#') {
            return Ok(());
        }
        match cell {
            b'1'..=b'9' => self.kinds_present |= 1 << (cell - b'0'),
            b'K' if self.start == NOWHERE => self.start = index as u16,
            b'T' if self.goal == NOWHERE => self.goal = index as u16,
            b'K' | b'T' => return Err(InvalidMaze::Repeated(cell.into())),
            b'S' => {
                let slot = self.snakes.get_mut(usize::from(self.snake_count));
                *slot.ok_or(InvalidMaze::SixthSnake)? = index as u16;
                self.snake_count += 1;
            }
            _ => return Err(InvalidMaze::UnknownCell(cell.into())),
        }
        Ok(())
    }

    pub fn check_complete(&self) -> Result<(), InvalidMaze> {
        match (self.start, self.goal) {
            (NOWHERE, _) => Err(InvalidMaze::Missing('K')),
            (_, NOWHERE) => Err(InvalidMaze::Missing('T')),
            _ => Ok(()),
        }
    }
}
