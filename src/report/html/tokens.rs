//! The start, the goal, keys and snakes. On a large maze they are enlarged, and moved apart so that none hides another.

use std::ops::Range;

use maud::{Markup, html};

use crate::maze::{Maze, is_item};
use crate::proof::Position;

/// Above this size cells are too small to read.
pub(super) const MAX_LEGIBLE_SIZE: usize = 24;
/// With more tokens than this, enlarged keys would cover the maze.
const CROWD: usize = 40;
/// The width in cells of the widest token, a snake.
const TOKEN_WIDTH: f32 = 0.85;
/// How many of its own widths a token may stand from its cell.
const MAX_SHIFT: usize = 5;

/// The side in cells of an enlarged token, which is then legible on a phone.
pub(super) fn pitch(size: usize) -> usize {
    size.div_ceil(20)
}

fn items(maze: &Maze) -> Vec<(Position, u8)> {
    let cells = maze.cells().iter().enumerate().filter(|&(_, &cell)| is_item(cell));
    cells.map(|(index, &cell)| ((index / maze.size(), index % maze.size()), cell)).collect()
}

fn cells_in(rows: Range<usize>, columns: Range<usize>) -> impl Iterator<Item = Position> {
    rows.flat_map(move |row| columns.clone().map(move |column| (row, column)))
}

/// For each item, the nearest place where its enlarged token covers no other token and no other item's cell.
fn places(maze: &Maze, items: &[(Position, u8)]) -> Vec<Option<Position>> {
    let size = maze.size();
    let pitch = pitch(size);
    let half = pitch / 2;
    let apart = |first: Position, second: Position| first.0.abs_diff(second.0).max(first.1.abs_diff(second.1));
    let around =
        |line: usize| line.saturating_sub(pitch * MAX_SHIFT).max(half)..(line + pitch * MAX_SHIFT).min(size - half);
    let mut taken = Vec::new();
    let place = |&(home, cell): &(Position, u8)| {
        if items.len() > CROWD && cell.is_ascii_digit() {
            return None;
        }
        let is_free = |&spot: &Position| {
            let mut covered = cells_in(spot.0 - half..spot.0 + half + 1, spot.1 - half..spot.1 + half + 1);
            taken.iter().all(|&other| apart(spot, other) >= pitch)
                && covered.all(|other| other == home || !is_item(maze.cell(other.0, other.1)))
        };
        let spots = cells_in(around(home.0), around(home.1));
        let spot =
            spots.filter(is_free).min_by_key(|spot| spot.0.abs_diff(home.0).pow(2) + spot.1.abs_diff(home.1).pow(2));
        taken.extend(spot);
        spot
    };
    items.iter().map(place).collect()
}

pub(super) fn draw(maze: &Maze, may_enlarge: bool) -> Markup {
    let (size, items) = (maze.size(), items(maze));
    let places = if may_enlarge && size > MAX_LEGIBLE_SIZE { places(maze, &items) } else { vec![None; items.len()] };
    let scale = pitch(size) as f32 / TOKEN_WIDTH;
    let moved = items.iter().zip(&places).filter_map(|(&(home, _), &place)| Some((home, place?)));
    let leaders: String =
        moved.map(|(home, place)| format!("M{}.5 {}.5L{}.5 {}.5", home.1, home.0, place.1, place.0)).collect();
    html! {
        @if !leaders.is_empty() { path.leaders d=(leaders) {} }
        @for (&((row, column), cell), place) in items.iter().zip(places) {
            @let enlarged = place.map(|(to_row, to_column)| {
                format!("translate({} {}) scale({scale:.2})", to_column as f32 - column as f32, to_row as f32 - row as f32)
            });
            g.item data-cell=(char::from(cell)) data-index=(row * size + column) transform={ "translate(" (column) ".5 " (row) ".5)" } {
                g.token transform=[enlarged] {
                    @match cell {
                        b'S' => path.snake d="M0-.4L.4 0L0 .4L-.4 0z" {},
                        b'K' | b'T' => rect.place x="-.28" y="-.28" width=".56" height=".56" rx=".06" {},
                        _ => circle.key r=".3" {},
                    }
                    text transform="scale(.025)" { (char::from(cell)) }
                    @if cell == b'S' { path.strike d="M-.3-.3L.3 .3M.3-.3L-.3 .3" {} }
                }
            }
        }
    }
}
