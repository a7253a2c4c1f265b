//! Mazes drawn in characters.

use std::ops::Range;

use anstyle::{AnsiColor, Style};

use super::Paint;
use super::picture::Picture;
use crate::explain::Leg;
use crate::maze::Maze;
use crate::proof::{Position, Step};

/// Up to this size each leg gets its own picture, with two characters to a cell.
const MAX_DETAILED_SIZE: usize = 19;
/// The indent and the row number, to the left of a maze with one character to a cell.
pub(super) const MARGIN: usize = 6;
const MARK: Style = AnsiColor::Magenta.on_default().bold();
const ROUTE: Style = AnsiColor::Cyan.on_default().bold();

/// A step as a compass letter and an arrow.
pub(super) fn heading(from: &Step, to: &Step) -> (char, char) {
    let ((row, column), (next_row, next_column)) = (from.situation.position, to.situation.position);
    match (next_row as isize - row as isize, next_column as isize - column as isize) {
        (-1, 0) => ('N', '↑'),
        (1, 0) => ('S', '↓'),
        // A faulty route may step off the start of one row onto the end of the row above.
        (0, -1) | (-1, _) => ('W', '←'),
        _ => ('E', '→'),
    }
}

fn painted(paint: Paint, cell: u8) -> String {
    let style = match cell {
        b'#' | b'.' => return char::from(cell).to_string(),
        b'S' => AnsiColor::Red,
        b'K' | b'T' => AnsiColor::Green,
        _ => AnsiColor::Yellow,
    };
    paint.with(style.on_default().bold(), char::from(cell))
}

/// For each cell, the arrow by which the route last leaves it.
fn arrows(maze: &Maze, steps: &[Step]) -> Vec<Option<char>> {
    let mut arrows = vec![None; maze.cells().len()];
    for pair in steps.windows(2) {
        let (row, column) = pair[0].situation.position;
        arrows[row * maze.size() + column] = Some(heading(&pair[0], &pair[1]).1);
    }
    arrows
}

pub(super) fn route(paint: Paint, maze: &Maze, legs: &[Leg], steps: &[Step]) -> String {
    if maze.size() > MAX_DETAILED_SIZE {
        return marked(paint, maze, &arrows(maze, steps));
    }
    Picture::side_by_side(legs.iter().map(|leg| self::leg(paint, maze, leg, 0, |_| String::new()))).text()
}

/// Each cell with the arrow that leaves it, after a prefix of this width.
fn leg(paint: Paint, maze: &Maze, leg: &Leg, prefix_width: usize, prefix: impl Fn(Position) -> String) -> Picture {
    let arrows = arrows(maze, leg.steps);
    let cell = |row: usize, column: usize| {
        let arrow = arrows[row * maze.size() + column].map_or(" ".to_owned(), |arrow| paint.with(ROUTE, arrow));
        prefix((row, column)) + &painted(paint, maze.cell(row, column)) + &arrow
    };
    let lines = (0..maze.size()).map(|row| (0..maze.size()).map(|column| cell(row, column)).collect());
    Picture::of_lines(lines, (prefix_width + 2) * maze.size()).titled(format!("{} → {}", leg.from, leg.to))
}

/// A leg with room for a star before any cell.
pub(super) fn starred_leg(paint: Paint, maze: &Maze, leg: &Leg, star: Option<Position>) -> Picture {
    self::leg(paint, maze, leg, 1, |cell| if Some(cell) == star { paint.with(MARK, '*') } else { " ".to_owned() })
}

/// These rows and columns of a maze, with brackets round one cell.
pub(super) fn cells(paint: Paint, maze: &Maze, [rows, columns]: &[Range<usize>; 2], marked: Option<usize>) -> Picture {
    let marked = marked.map(|index| (index / maze.size(), index % maze.size()));
    let gap_before = |row, column| match marked {
        Some(cell) if cell == (row, column) => paint.with(MARK, '['),
        Some(cell) if (cell.0, cell.1 + 1) == (row, column) => paint.with(MARK, ']'),
        _ => " ".to_owned(),
    };
    let line = |row| {
        let cells = columns.clone().map(|column| gap_before(row, column) + &painted(paint, maze.cell(row, column)));
        cells.collect::<String>() + &gap_before(row, columns.end)
    };
    Picture::of_lines(rows.clone().map(line), 2 * columns.len() + 1)
}

/// One character to a cell, with marks in place of floor. Rows of nothing but wall are counted.
pub(super) fn marked(paint: Paint, maze: &Maze, marks: &[Option<char>]) -> String {
    let rows: Vec<_> = maze.rows().enumerate().collect();
    let is_wall = |(_, cells): &(usize, &[u8])| cells.iter().all(|&cell| cell == b'#');
    let ruler: String = (10..=maze.size()).step_by(10).map(|column| format!("{column:10}")).collect();
    let mut text = if ruler.is_empty() { ruler } else { format!("      {ruler}\n") };
    for run in rows.chunk_by(|first, second| is_wall(first) && is_wall(second)) {
        if run.len() > 3 {
            text += &format!("      (rows {} to {} are all wall)\n", run[0].0 + 1, run[0].0 + run.len());
            continue;
        }
        for (row, cells) in run {
            let drawn = cells.iter().zip(&marks[row * maze.size()..]).map(|(&cell, mark)| match mark {
                Some(mark) if cell == b'.' => paint.with(ROUTE, mark),
                _ => painted(paint, cell),
            });
            text += &format!("  {:3} {}\n", row + 1, drawn.collect::<String>());
        }
    }
    text + "\n"
}

/// The maze as it stands in a file, so that it can be copied.
pub(super) fn input(paint: Paint, maze: &Maze) -> String {
    let rows =
        maze.rows().map(|row| format!("  {}\n", row.iter().map(|&cell| painted(paint, cell)).collect::<String>()));
    format!("  {} {}\n{}", maze.size(), maze.key_kinds(), rows.collect::<String>())
}
