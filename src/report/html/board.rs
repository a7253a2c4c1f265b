//! A maze as SVG.

use std::ops::Range;

use maud::{Markup, html};

use super::tokens::{self, MAX_LEGIBLE_SIZE};
use crate::explain::Blockage;
use crate::maze::Maze;
use crate::proof::{Proved, Step};

/// Rows, and columns.
pub(super) type Window = [Range<usize>; 2];

/// The room for the row and column numbers, as a share of the width. A still is smaller, so its share is larger.
const BOARD_MARGIN: f32 = 0.07;
const STILL_MARGIN: f32 = 0.11;
/// The numbers' size in the stylesheet, in the units of a margin that is this wide.
const MARGIN_UNITS: f32 = 30.0;

pub(super) fn whole(maze: &Maze) -> Window {
    [0..maze.size(), 0..maze.size()]
}

/// One path that covers the chosen cells, a run of a row at a time.
fn cover(maze: &Maze, is_chosen: impl Fn(usize) -> bool) -> String {
    let size = maze.size();
    let chosen: Vec<_> = (0..size * size).filter(|&cell| is_chosen(cell)).collect();
    let runs = chosen.chunk_by(|&cell, &next| next == cell + 1 && next % size != 0);
    runs.map(|run| format!("M{} {}h{2}v1h-{2}z", run[0] % size, run[0] / size, run.len())).collect()
}

/// The floor and the walls.
fn ground(maze: &Maze) -> Markup {
    let size = maze.size();
    let lines: String = (1..size).map(|line| format!("M{line} 0v{size}M0 {line}h{size}")).collect();
    html! {
        rect.floor width=(size) height=(size) {}
        path.grid d=(lines) {}
        path.wall d=(cover(maze, |cell| maze.cells()[cell] == b'#')) {}
    }
}

/// Each stretch of the route once, however often it is walked, which keeps a long route quick to draw.
fn route_line(steps: &[Step]) -> String {
    let edges = steps.windows(2).map(|pair| {
        let (from, to) = (pair[0].situation.position, pair[1].situation.position);
        let (row, column) = from.min(to);
        if from.0 == to.0 { ('h', row, column) } else { ('v', column, row) }
    });
    let mut edges: Vec<_> = edges.collect();
    edges.sort_unstable();
    edges.dedup();
    let straights = edges.chunk_by(|&(axis, line, along), &next| next == (axis, line, along + 1));
    let command = |straight: &[(char, usize, usize)]| {
        let (axis, line, along) = straight[0];
        let (x, y) = if axis == 'h' { (along, line) } else { (line, along) };
        format!("M{x}.5 {y}.5{axis}{}", straight.len())
    };
    straights.map(command).collect()
}

/// A drawing inside its row and column numbers.
fn numbered(class: &str, [rows, columns]: &Window, share: f32, drawing: &Markup) -> Markup {
    let side = rows.len().max(columns.len());
    let margin = side as f32 * share;
    let unit = margin / MARGIN_UNITS;
    // Numbers stand at least a margin apart.
    let gap = [1, 2, 5, 10].into_iter().find(|&gap| gap as f32 >= margin).unwrap_or(20);
    let lines =
        |range: &Range<usize>| range.clone().filter(move |line| (line + 1) % gap == 0 || (*line == 0 && gap > 2));
    let number = |line: usize, x: f32, y: f32| html! { text x=(format!("{:.0}", x / unit)) y=(format!("{:.0}", y / unit)) { (line + 1) } };
    let (left, top, width, height) = (columns.start as f32, rows.start as f32, columns.len() as f32, rows.len() as f32);
    // The last number may stick out a little.
    let around = margin * 1.4;
    let view = format!("{:.2} {:.2} {:.2} {:.2}", left - margin, top - margin, width + around, height + around);
    html! {
        svg class=(class) viewBox=(view) role="img" aria-label="The maze" {
            g.numbers transform={ "scale(" (unit) ")" } {
                g.columns { @for column in lines(columns) { (number(column, column as f32 + 0.5, top - margin / 2.0)) } }
                g.rows { @for row in lines(rows) { (number(row, left - margin / 2.0, row as f32 + 0.5)) } }
            }
            svg x=(left) y=(top) width=(width) height=(height) viewBox={ (left) " " (top) " " (width) " " (height) } { (drawing) }
            rect.edge x=(left) y=(top) width=(width) height=(height) {}
        }
    }
}

/// A part of a maze, with something drawn over it.
pub(super) fn still(maze: &Maze, window: &Window, overlay: &Markup) -> Markup {
    let drawing = html! { (ground(maze)) (tokens::draw(maze, *window == whole(maze))) (overlay) };
    numbered("still", window, STILL_MARGIN, &drawing)
}

/// The maze with its route and walker, or with what can be reached.
pub(super) fn board(id: &str, maze: &Maze, proved: &Proved) -> Markup {
    let (size, has_route) = (maze.size(), proved.answer().is_some());
    let is_large = size > MAX_LEGIBLE_SIZE;
    let drawing = html! {
        g id={ (id) "-ground" } {
            (ground(maze))
            @if has_route { path.route d=(route_line(proved.steps())) {} } @else { (reach(maze)) }
        }
        @if has_route { g.trail {} }
        @if has_route && is_large { path.walker.crosshair d={ "M-" (size) " 0H" (size) "M0-" (size) "V" (size) } {} }
        (tokens::draw(maze, true))
        @if has_route { circle.walker r=(if is_large { tokens::pitch(size) as f32 * 0.7 } else { 0.45 }) {} }
    };
    numbered(if is_large { "board large" } else { "board" }, &whole(maze), BOARD_MARGIN, &drawing)
}

/// The script moves its view, and fills in the tokens that are in it.
pub(super) fn closeup(id: &str) -> Markup {
    html! {
        svg.closeup viewBox="0 0 1 1" role="img" aria-label="Close-up round the walker" {
            g.view { use href={ "#" (id) "-ground" } {} g.trail {} g.nearby {} circle.walker r=".45" {} }
        }
    }
}

fn reach(maze: &Maze) -> Markup {
    let (size, reach) = (maze.size(), Blockage::of(maze).is_reachable);
    let dots =
        (0..size * size).filter(|&cell| reach[cell]).map(|cell| format!("M{}.5 {}.5h0", cell % size, cell / size));
    html! { path.reach d=(cover(maze, |cell| reach[cell])) {} path.dots d=(dots.collect::<String>()) {} }
}

pub(super) fn legend(maze: &Maze, proved: &Proved) -> Markup {
    html! {
        p.legend.hint {
            "Cells are (row, column). Squares are the start K and the goal T, circles are keys, diamonds are snakes. "
            @if maze.size() > MAX_LEGIBLE_SIZE { "One that is drawn aside has a line to its cell. " }
            @if proved.answer().is_some() {
                "The ring is the walker. The thin line is the whole route, and the thick one its latest leg. "
                "A crossed snake is dead; a dashed key is held."
            } @else {
                "Dotted floor can be reached from K."
            }
        }
    }
}
