//! The inputs nearest to the counterexample that the solver gets right.

use std::ops::Range;

use super::picture::Picture;
use super::route::place;
use super::text::labelled;
use super::{Paint, drawing};
use crate::explain::{Axis, Twin, TwinChange};
use crate::harness::Finding;
use crate::maze::{Maze, answer_text};

/// Three mazes of this size fit side by side. Of a larger one, only the part round the change is drawn.
const MAX_DRAWN_SIZE: usize = 11;

fn cell_name(cell: u8) -> String {
    match cell {
        b'.' => "floor".to_owned(),
        b'#' => "wall".to_owned(),
        b'S' => "snake".to_owned(),
        digit => format!("key {}", char::from(digit)),
    }
}

fn mirroring(axis: Axis) -> (&'static str, char) {
    match axis {
        Axis::Vertical => ("left to right", '↔'),
        Axis::Horizontal => ("top to bottom", '↕'),
        Axis::Diagonal => ("in the diagonal from the top left", '╲'),
        Axis::Antidiagonal => ("in the diagonal from the top right", '╱'),
    }
}

/// `the maze`, or `maze 2` of a sequence.
pub(super) fn member(twin: &Twin) -> String {
    if twin.mazes.len() == 1 { "the maze".to_owned() } else { format!("maze {}", twin.member + 1) }
}

/// `the snake at (2, 3) becomes floor`.
pub(super) fn difference(twin: &Twin) -> String {
    match twin.change {
        TwinChange::Mirror(axis) => format!("{} is mirrored {}", member(twin), mirroring(axis).0),
        TwinChange::Cell { index, was, now } => {
            let size = twin.maze().size();
            let of_member = if twin.mazes.len() == 1 { String::new() } else { format!(" of {}", member(twin)) };
            let article = if matches!(now, b'#' | b'S') { "a " } else { "" };
            let cell = place((index / size, index % size));
            format!(
                "{}{} at {cell}{of_member} becomes {article}{}",
                if was.is_ascii_digit() { "" } else { "the " },
                cell_name(was),
                cell_name(now)
            )
        }
    }
}

/// `None` without a twin.
pub(super) fn sentence(twins: &[Twin]) -> Option<String> {
    let differences: Vec<_> = twins.iter().map(difference).collect();
    (!twins.is_empty()).then(|| format!("It passes if {}.", differences.join(", or if ")))
}

/// What the solver does with the counterexample, in a few words.
pub(super) fn failure(finding: &Finding, twin: &Twin) -> String {
    let right = finding.verdict.direction().map(|_| format!(", not {}", answer_text(finding.proved.answer())));
    format!("✗ {}{}{}", answered_maze(twin), finding.verdict.reply(), right.unwrap_or_default())
}

pub(super) fn success(twin: &Twin) -> String {
    format!("✓ {}{}", answered_maze(twin), answer_text(twin.answer))
}

/// Names the last maze, where the one that is drawn is another.
fn answered_maze(twin: &Twin) -> String {
    if twin.member + 1 == twin.mazes.len() { String::new() } else { format!("maze {}: ", twin.mazes.len()) }
}

/// The rows and the columns to draw, if there is a part worth drawing.
pub(super) fn window(twin: &Twin) -> Option<[Range<usize>; 2]> {
    let size = twin.maze().size();
    let round = |line: usize| {
        let first = line.saturating_sub(MAX_DRAWN_SIZE / 2).min(size.saturating_sub(MAX_DRAWN_SIZE));
        first..size.min(first + MAX_DRAWN_SIZE)
    };
    match twin.change {
        TwinChange::Cell { index, .. } => Some([round(index / size), round(index % size)]),
        TwinChange::Mirror(_) => (size <= MAX_DRAWN_SIZE).then_some([0..size, 0..size]),
    }
}

/// Says which part a window shows, unless that is the whole maze.
pub(super) fn window_note(maze: &Maze, [rows, columns]: &[Range<usize>; 2]) -> Option<String> {
    (rows.len() < maze.size()).then(|| {
        format!(
            "Drawn are rows {} to {} and columns {} to {}.",
            rows.start + 1,
            rows.end,
            columns.start + 1,
            columns.end
        )
    })
}

pub(super) fn title(twin: &Twin) -> String {
    match twin.change {
        TwinChange::Cell { .. } => "one cell changed".to_owned(),
        TwinChange::Mirror(axis) => format!("mirrored {}", mirroring(axis).1),
    }
}

pub(super) fn text(paint: Paint, finding: &Finding) -> String {
    let twins = &finding.diagnosis.twins;
    let Some(mut sentence) = sentence(twins) else { return String::new() };
    let (mut pictures, mut drawn_member) = (Vec::new(), None);
    for (twin, window) in twins.iter().filter_map(|twin| Some((twin, window(twin)?))) {
        let changed = if let TwinChange::Cell { index, .. } = twin.change { Some(index) } else { None };
        let picture =
            |maze, outcome, title| drawing::cells(paint, maze, &window, changed).titled(outcome).titled(title);
        if drawn_member.replace(twin.member) != Some(twin.member) {
            pictures.push(picture(&finding.smallest.mazes[twin.member], failure(finding, twin), member(twin)));
        }
        pictures.push(picture(twin.maze(), success(twin), title(twin)));
        sentence.extend(window_note(twin.maze(), &window).map(|note| format!(" {note}")));
    }
    let pictures = if pictures.is_empty() { String::new() } else { Picture::side_by_side(pictures).text() };
    format!("{}\n{pictures}", labelled(paint, "Twin", &sentence))
}
