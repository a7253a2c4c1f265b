//! Edits that generators, shrinkers and faults all need.

use super::{Grid, InvalidMaze, Maze};

/// In a table of distances: no way there.
pub(crate) const FAR: u16 = u16::MAX;

impl Grid {
    pub fn finish(self) -> Result<Maze, InvalidMaze> {
        Maze::new(self.size, self.key_kinds, self.cells)
    }

    pub fn set(&mut self, index: usize, cell: u8) {
        self.cells[index] = cell;
    }

    pub fn replace(&mut self, wanted: impl Fn(u8) -> bool, replacement: u8) {
        self.cells.iter_mut().filter(|cell| wanted(**cell)).for_each(|cell| *cell = replacement);
    }

    /// Turns every key of one kind into floor, and closes the gap in the numbering.
    pub fn remove_key_kind(&mut self, kind: u8) {
        for cell in self.cells.iter_mut().filter(|cell| (b'0' + kind..=b'9').contains(cell)) {
            *cell = if *cell == b'0' + kind { b'.' } else { *cell - 1 };
        }
        self.key_kinds -= 1;
    }

    pub fn remove_spare_keys(&mut self) {
        let spare = b'1' + self.key_kinds..=b'9';
        self.replace(|cell| spare.contains(&cell), b'.');
    }

    /// The steps from one cell to each other, minding only walls; [`FAR`] where there is no way.
    pub fn distances(&self, from: usize) -> Vec<u16> {
        let size = self.size;
        let mut distances = vec![FAR; self.cells.len()];
        distances[from] = 0;
        // Each cell comes with its column, which spares generators a division in their hottest loop.
        let mut queue = Vec::with_capacity(self.cells.len());
        queue.push((from, from % size));
        let mut visited = 0;
        while let Some(&(cell, column)) = queue.get(visited) {
            visited += 1;
            let (left, right) = (column.wrapping_sub(1), column + 1);
            let around = [
                (cell.wrapping_sub(size), column),
                (cell + size, column),
                (cell.wrapping_sub(1), left),
                (cell + 1, right),
            ];
            for &(next, column) in &around {
                if column < size && distances.get(next) == Some(&FAR) && self.cells[next] != b'#' {
                    distances[next] = distances[cell] + 1;
                    queue.push((next, column));
                }
            }
        }
        distances
    }

    /// The cells of a shortest way from `to` back to where `distances` were measured from.
    pub fn way_back(&self, distances: &[u16], to: usize) -> Vec<usize> {
        let closer = |&cell: &usize| self.neighbours(cell).find(|&next| distances[next] < distances[cell]);
        std::iter::successors(Some(to).filter(|&to| distances[to] != FAR), closer).collect()
    }

    /// The cells of a shortest way through `stops`, once for each time that it passes them.
    pub fn walk(&self, stops: &[usize]) -> Vec<usize> {
        stops.windows(2).flat_map(|leg| self.way_back(&self.distances(leg[1]), leg[0])).collect()
    }

    /// Walls in everything but `T` that cannot be reached from `K`.
    pub fn without_unreachable(mut self) -> Self {
        if let Some(start) = memchr::memchr(b'K', &self.cells) {
            let distances = self.distances(start);
            for (cell, distance) in self.cells.iter_mut().zip(distances) {
                if distance == FAR && *cell != b'T' {
                    *cell = b'#';
                }
            }
        }
        self
    }

    /// One size smaller, without the given row and column.
    pub fn without_lines(&self, lost_row: usize, lost_column: usize) -> Self {
        self.remapped(self.size - 1, |row, column| {
            (row + usize::from(row >= lost_row), column + usize::from(column >= lost_column))
        })
    }

    /// A square of the given size whose corner is at this row and column, which may lie outside.
    pub fn window(&self, size: usize, top: isize, left: isize) -> Self {
        self.remapped(size, |row, column| (row.wrapping_add_signed(top), column.wrapping_add_signed(left)))
    }
}

/// A start, a goal, a snake or a key.
pub(crate) fn is_item(cell: u8) -> bool {
    cell != b'.' && cell != b'#'
}

/// The least M under which none of these cells is a spare key.
pub(crate) fn highest_key_kind(cells: &[u8]) -> u8 {
    cells.iter().filter(|cell| cell.is_ascii_digit()).max().map_or(0, |digit| digit - b'0')
}

/// A sequence of mazes with one member exchanged.
pub(crate) fn replaced(mazes: &[Maze], member: usize, maze: Maze) -> Vec<Maze> {
    [&mazes[..member], &[maze], &mazes[member + 1..]].concat()
}
