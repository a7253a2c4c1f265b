//! A maze under construction.

/// A square of cells that may break the rules until it is finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub size: usize,
    pub key_kinds: u8,
    pub cells: Vec<u8>,
}

impl Grid {
    pub const ORIENTATIONS: usize = 8;

    pub fn filled(size: usize, cell: u8) -> Self {
        Self { size, key_kinds: 0, cells: vec![cell; size * size] }
    }

    /// The cells north, south, west and east of one, where the grid has them.
    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let size = self.size;
        let (row, column) = (index / size, index % size);
        [
            (row > 0).then(|| index - size),
            (row + 1 < size).then(|| index + size),
            (column > 0).then(|| index - 1),
            (column + 1 < size).then(|| index + 1),
        ]
        .into_iter()
        .flatten()
    }

    pub fn open_neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        self.neighbours(index).filter(|&next| self.cells[next] != b'#')
    }

    /// The indices of the cells that `wanted` accepts.
    pub fn find(&self, wanted: impl Fn(u8) -> bool) -> Vec<usize> {
        (0..self.cells.len()).filter(|&index| wanted(self.cells[index])).collect()
    }

    /// A grid of another size, whose cells come from the given row and column of this one.
    /// Positions outside this grid are wall.
    pub fn remapped(&self, size: usize, source: impl Fn(usize, usize) -> (usize, usize)) -> Self {
        let mut cells = Vec::with_capacity(size * size);
        for row in 0..size {
            cells.extend((0..size).map(|column| match source(row, column) {
                (row, column) if row < self.size && column < self.size => self.cells[row * self.size + column],
                _ => b'#',
            }));
        }
        Self { size, key_kinds: self.key_kinds, cells }
    }

    pub fn oriented(&self, orientation: usize) -> Self {
        let last = self.size - 1;
        self.remapped(self.size, |row, column| {
            let row = if orientation & 1 == 0 { row } else { last - row };
            let column = if orientation & 2 == 0 { column } else { last - column };
            if orientation & 4 == 0 { (row, column) } else { (column, row) }
        })
    }
}
