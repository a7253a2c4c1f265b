//! The ways to make a maze smaller, the biggest first.

use super::Size;
use crate::generate::SMALL_MAX_SIZE;
use crate::maze::{Grid, MIN_SIZE, Maze, is_item};

/// Of a large maze's empty lines only about so many are tried in a pass, since each try is expensive.
const MAX_LINE_DELETIONS: usize = 16;

#[derive(Clone, Copy)]
pub(super) enum Cut {
    /// Keep only this square, and pull `K` and `T` into it.
    Crop {
        size: usize,
        top: usize,
        left: usize,
    },
    /// Delete a row and a column.
    DeleteLines {
        row: usize,
        column: usize,
    },
    /// Delete a row, or a column, and put wall at the far edge: passages across it get shorter.
    CloseUp {
        line: usize,
        is_column: bool,
    },
    /// Wall in what cannot be reached, and floor that leads nowhere.
    RemoveDeadEnds,
    /// Wall in all floor but shortest ways from each key to the next, which straightens passages.
    KeepLegs,
    /// Turn every cell in a square that is this, other than `K` and `T`, into wall or floor.
    Block {
        size: usize,
        top: usize,
        left: usize,
        what: Cells,
        into: u8,
    },
    DropKind(u8),
    DropSpareKeys,
    /// Move an item onto another open cell, and put wall where it was.
    Move {
        from: usize,
        to: usize,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Cells {
    Floor,
    Items,
    Open,
}

/// The top, left, height and width of the open cells.
fn bounds(maze: &Maze) -> (usize, usize, usize, usize) {
    let span = |is_open: &dyn Fn(usize) -> bool| {
        let first = (0..maze.size()).find(|&line| is_open(line)).unwrap_or(0);
        (first, (first..maze.size()).rfind(|&line| is_open(line)).unwrap_or(0) + 1 - first)
    };
    let (top, height) = span(&|row| (0..maze.size()).any(|column| maze.cell(row, column) != b'#'));
    let (left, width) = span(&|column| (0..maze.size()).any(|row| maze.cell(row, column) != b'#'));
    (top, left, height, width)
}

pub(super) fn cuts(maze: &Maze) -> Vec<Cut> {
    let size = maze.size();
    let grid = maze.to_grid();
    let whole = |what, into| Cut::Block { size, top: 0, left: 0, what, into };
    let (top, left, height, width) = bounds(maze);
    let mut cuts = vec![
        whole(Cells::Open, b'#'),
        Cut::Crop { size: height.max(width).max(MIN_SIZE), top, left },
        Cut::RemoveDeadEnds,
        Cut::KeepLegs,
        whole(Cells::Floor, b'#'),
        whole(Cells::Items, b'.'),
        Cut::DropSpareKeys,
    ];
    for smaller in halvings(size / 2).map(|loss| size - loss).filter(|&smaller| smaller >= MIN_SIZE) {
        let slack = size - smaller;
        cuts.extend([(0, 0), (0, slack), (slack, 0), (slack, slack)].map(|(top, left)| Cut::Crop {
            size: smaller,
            top,
            left,
        }));
    }
    cuts.extend((1..=maze.key_kinds()).rev().map(Cut::DropKind));
    let lines = || 0..size;
    if size > SMALL_MAX_SIZE {
        let free = |item_line: &dyn Fn(usize) -> usize| {
            let taken: Vec<_> = grid.find(is_item).into_iter().map(item_line).collect();
            lines().filter(|line| !taken.contains(line)).collect::<Vec<_>>()
        };
        let (rows, columns) = (free(&|cell| cell / size), free(&|cell| cell % size));
        let step = size / MAX_LINE_DELETIONS + 1;
        cuts.extend(rows.into_iter().zip(columns).step_by(step).map(|(row, column)| Cut::DeleteLines { row, column }));
    } else if size > MIN_SIZE {
        cuts.extend(lines().flat_map(|row| lines().map(move |column| Cut::DeleteLines { row, column })));
    }
    for block in halvings(size / 2).filter(|&block| block > 1) {
        let corners = || lines().step_by(block);
        let blocks = corners().flat_map(|top| corners().map(move |left| (top, left)));
        cuts.extend(blocks.map(|(top, left)| Cut::Block { size: block, top, left, what: Cells::Open, into: b'#' }));
    }
    cuts.extend(lines().flat_map(|line| [false, true].map(|is_column| Cut::CloseUp { line, is_column })));
    for cell in grid.find(|cell| cell != b'#') {
        let single = |what, into| Cut::Block { size: 1, top: cell / size, left: cell % size, what, into };
        cuts.push(single(Cells::Open, b'#'));
        if is_item(grid.cells[cell]) {
            cuts.push(single(Cells::Items, b'.'));
            cuts.extend(grid.open_neighbours(cell).map(|to| Cut::Move { from: cell, to }));
        }
    }
    cuts
}

fn halvings(from: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(from), |&value| Some(value / 2)).take_while(|&value| value > 0)
}

impl Cut {
    /// The maze after the cut, if that is valid and smaller.
    pub fn apply(self, maze: &Maze) -> Option<Maze> {
        let cut = self.edit(maze.to_grid()).finish().ok()?;
        (Size::of(std::slice::from_ref(&cut)) < Size::of(std::slice::from_ref(maze))).then_some(cut)
    }

    fn edit(self, mut grid: Grid) -> Grid {
        match self {
            Self::Crop { size, top, left } => return cropped(&grid, size, top, left),
            Self::DeleteLines { row, column } => return grid.without_lines(row, column),
            Self::CloseUp { line, is_column } => {
                let skip = |index: usize, applies: bool| index + usize::from(applies && index >= line);
                return grid.remapped(grid.size, |row, column| (skip(row, !is_column), skip(column, is_column)));
            }
            Self::RemoveDeadEnds => return without_dead_ends(grid.without_unreachable()),
            Self::KeepLegs => return keep_legs(grid),
            Self::Block { size, top, left, what, into } => {
                for row in grid.cells.chunks_mut(grid.size).skip(top).take(size) {
                    let is_meant = |cell: u8| match what {
                        _ if matches!(cell, b'K' | b'T' | b'#') => false,
                        Cells::Floor => cell == b'.',
                        Cells::Items => cell != b'.',
                        Cells::Open => true,
                    };
                    row.iter_mut().skip(left).take(size).filter(|cell| is_meant(**cell)).for_each(|cell| *cell = into);
                }
                if size == grid.size && !grid.cells.iter().any(u8::is_ascii_digit) {
                    grid.key_kinds = 0;
                }
            }
            Self::DropKind(kind) => grid.remove_key_kind(kind),
            Self::DropSpareKeys => grid.remove_spare_keys(),
            Self::Move { from, to } => grid.cells[to] = std::mem::replace(&mut grid.cells[from], b'#'),
        }
        grid
    }
}

fn cropped(grid: &Grid, size: usize, top: usize, left: usize) -> Grid {
    let mut window = grid.window(size, top as isize, left as isize);
    for old in grid.find(|cell| cell == b'K' || cell == b'T') {
        let inside = |line: usize, first: usize| line.saturating_sub(first).min(size - 1);
        window.cells[inside(old / grid.size, top) * size + inside(old % grid.size, left)] = grid.cells[old];
    }
    window
}

fn without_dead_ends(mut grid: Grid) -> Grid {
    let mut unchecked = grid.find(|cell| cell == b'.');
    while let Some(cell) = unchecked.pop() {
        if grid.cells[cell] == b'.' && grid.open_neighbours(cell).count() <= 1 {
            grid.cells[cell] = b'#';
            unchecked.extend(grid.open_neighbours(cell));
        }
    }
    grid
}

fn keep_legs(grid: Grid) -> Grid {
    let stop_cells = [b'K'].into_iter().chain((1..=grid.key_kinds).map(|kind| b'0' + kind)).chain([b'T']);
    let stops: Vec<_> = stop_cells.filter_map(|cell| memchr::memchr(cell, &grid.cells)).collect();
    let mut kept = Grid { key_kinds: grid.key_kinds, ..Grid::filled(grid.size, b'#') };
    for cell in grid.walk(&stops).into_iter().chain(stops) {
        kept.cells[cell] = grid.cells[cell];
    }
    kept
}
