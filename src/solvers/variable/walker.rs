//! A state of the search, with its time.

use crate::maze::Maze;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Walker {
    pub minutes: u32,
    pub row: u8,
    pub column: u8,
    /// A count of kinds, or under [`Pickup::AnyOrder`] a set of them.
    pub keys: u16,
    pub dead: u8,
    /// The last step, as rows and columns moved.
    pub heading: (i8, i8),
}

impl Walker {
    pub fn start(maze: &Maze) -> Self {
        let (row, column) = maze.start();
        Self { row: row as u8, column: column as u8, ..Self::default() }
    }

    pub fn position(self) -> (usize, usize) {
        (self.row.into(), self.column.into())
    }
}

pub(super) fn cell_index(maze: &Maze, walker: Walker) -> usize {
    usize::from(walker.row) * maze.size() + usize::from(walker.column)
}
