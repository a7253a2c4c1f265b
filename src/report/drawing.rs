//! Mazes drawn in characters.

use anstyle::{AnsiColor, Style};

use super::Paint;
use crate::explain::Leg;
use crate::maze::Maze;
use crate::proof::Step;

/// Up to this size each leg gets its own picture, with two characters to a cell.
const MAX_DETAILED_SIZE: usize = 19;
const PAGE_WIDTH: usize = 80;
const ROUTE: Style = AnsiColor::Cyan.on_default().bold();

/// A step as a compass letter and an arrow.
pub(super) fn heading(from: &Step, to: &Step) -> (char, char) {
    let ((row, column), (next_row, next_column)) = (from.situation.position, to.situation.position);
    match (next_row as isize - row as isize, next_column as isize - column as isize) {
        (-1, _) => ('N', '↑'),
        (1, _) => ('S', '↓'),
        (_, -1) => ('W', '←'),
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
    let width = (2 * maze.size()).max("key 1 → key 2".chars().count()) + 3;
    let mut text = String::new();
    for band in legs.chunks((PAGE_WIDTH / width).max(1)) {
        let titles: String =
            band.iter().map(|leg| format!("{:width$}", format!("{} → {}", leg.from, leg.to))).collect();
        text += &format!("  {}\n", titles.trim_end());
        let arrows: Vec<_> = band.iter().map(|leg| arrows(maze, leg.steps)).collect();
        for (row, cells) in maze.rows().enumerate() {
            let mut line = String::new();
            for arrows in &arrows {
                for (&cell, arrow) in cells.iter().zip(&arrows[row * maze.size()..]) {
                    line += &(painted(paint, cell) + &arrow.map_or(" ".to_owned(), |arrow| paint.with(ROUTE, arrow)));
                }
                line += &" ".repeat(width - 2 * maze.size());
            }
            text += &format!("  {}\n", line.trim_end());
        }
        text.push('\n');
    }
    text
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
