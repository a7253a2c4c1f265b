//! A maze that is valid by construction, and its text format.

mod edit;
mod grid;
mod limits;
mod lines;
mod read;
mod validity;
mod write;

use std::fmt;

pub(crate) use edit::{FAR, highest_key_kind, is_item, replaced};
pub(crate) use grid::Grid;
pub(crate) use limits::{MAX_KEY_KINDS, MAX_SIZE, MAX_SNAKES, MIN_SIZE, SMALL_MAX_SIZE};
pub use read::{MazeReader, ReadError};
use validity::Census;
pub use validity::InvalidMaze;
#[cfg(feature = "cli")]
pub(crate) use write::TERMINATOR;
pub use write::to_judge_input;
pub(crate) use write::{Spacing, answer_text, to_judge_output};

/// The least number of minutes, or `None` for `impossible`.
pub type Answer = Option<u32>;

/// An N×N maze with one `K`, one `T` and at most five snakes.
///
/// Cells are the judge's own characters: `K`, `T`, `S`, `.`, `#` and `1` to `9`.
///
/// ```
/// let maze: mazediff::Maze = "3 1\nK.S\n##1\n1#T".parse()?;
/// assert_eq!((maze.size(), maze.key_kinds()), (3, 1));
/// assert_eq!(maze.cell(0, 2), b'S');
/// assert_eq!(maze.goal(), (2, 2));
/// # Ok::<(), mazediff::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Maze {
    size: usize,
    key_kinds: u8,
    cells: Vec<u8>,
    census: Census,
}

impl Maze {
    /// Builds a maze from N, M and its N×N cells, row after row.
    pub fn new(size: usize, key_kinds: u8, cells: Vec<u8>) -> Result<Self, InvalidMaze> {
        validity::check_header(size as i128, key_kinds.into())?;
        if cells.len() != size * size {
            return Err(InvalidMaze::CellCount { size, found: cells.len() });
        }
        let mut census = Census::default();
        for (index, &cell) in cells.iter().enumerate() {
            census.admit(index, cell)?;
        }
        Self::from_counted(size, key_kinds, cells, census)
    }

    fn from_counted(size: usize, key_kinds: u8, cells: Vec<u8>, census: Census) -> Result<Self, InvalidMaze> {
        census.check_complete()?;
        Ok(Self { size, key_kinds, cells, census })
    }

    /// N: the number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// M: the goal counts only for someone who holds key kinds 1 to M.
    pub fn key_kinds(&self) -> u8 {
        self.key_kinds
    }

    /// Every cell, row after row.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.size)
    }

    /// The cell at a row and a column, both counted from 0.
    ///
    /// # Panics
    /// If the position is outside the maze.
    pub fn cell(&self, row: usize, column: usize) -> u8 {
        assert!(row < self.size && column < self.size, "({row}, {column}) is outside the maze");
        self.cells[row * self.size + column]
    }

    /// The row and column of `K`.
    pub fn start(&self) -> (usize, usize) {
        (self.start_index() / self.size, self.start_index() % self.size)
    }

    /// The row and column of `T`.
    pub fn goal(&self) -> (usize, usize) {
        (self.goal_index() / self.size, self.goal_index() % self.size)
    }

    /// The rows and columns of the snakes, in reading order.
    pub fn snakes(&self) -> impl Iterator<Item = (usize, usize)> {
        self.snake_indices().iter().map(|&index| (usize::from(index) / self.size, usize::from(index) % self.size))
    }

    /// Whether some digit is above M. Such a key is open floor.
    pub fn has_spare_key(&self) -> bool {
        self.census.kinds_present >> self.key_kinds > 1
    }

    /// Where `K` is in [`Self::cells`].
    pub(crate) fn start_index(&self) -> usize {
        self.census.start.into()
    }

    /// Where `T` is in [`Self::cells`].
    pub(crate) fn goal_index(&self) -> usize {
        self.census.goal.into()
    }

    /// Where the snakes are in [`Self::cells`], in reading order.
    pub(crate) fn snake_indices(&self) -> &[u16] {
        &self.census.snakes[..self.census.snake_count.into()]
    }

    pub(crate) fn snake_count(&self) -> usize {
        self.census.snake_count.into()
    }

    /// Open cells × counts of keys × sets of dead snakes: what an ordinary search has to cover.
    pub(crate) fn state_count(&self) -> usize {
        let open = self.cells.len() - memchr::memchr_iter(b'#', &self.cells).count();
        (open * (usize::from(self.key_kinds) + 1)) << self.snake_count()
    }

    /// Whether some kind from 1 to M lies nowhere.
    pub(crate) fn lacks_a_key_kind(&self) -> bool {
        let needed = (2u16 << self.key_kinds) - 2;
        self.census.kinds_present & needed != needed
    }

    /// Whether some kind lies in more than one cell.
    pub(crate) fn repeats_a_key_kind(&self) -> bool {
        self.cells.iter().filter(|cell| cell.is_ascii_digit()).count() > self.census.kinds_present.count_ones() as usize
    }

    /// A copy that can be edited.
    pub(crate) fn to_grid(&self) -> Grid {
        Grid { size: self.size, key_kinds: self.key_kinds, cells: self.cells.clone() }
    }

    pub(crate) fn without_snakes(&self) -> Self {
        let mut grid = self.to_grid();
        grid.replace(|cell| cell == b'S', b'.');
        grid.finish().expect("a maze needs no snakes")
    }

    /// One of the eight rotations and mirror images; 0 is the maze itself.
    pub(crate) fn oriented(&self, orientation: usize) -> Self {
        self.to_grid().oriented(orientation).finish().expect("turning a maze keeps it valid")
    }

    /// The eight rotations and mirror images, starting with the maze itself.
    pub fn orientations(&self) -> impl Iterator<Item = Self> {
        (0..Grid::ORIENTATIONS).map(|orientation| self.oriented(orientation))
    }
}

/// Prints the maze as a person would read it, so that failed assertions do too.
impl fmt::Debug for Maze {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "\n{self}")
    }
}
