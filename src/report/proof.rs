//! A proved answer as text.

use super::text::TEXT_WIDTH;
use super::{Paint, counted, drawing, route};
use crate::explain::{Blockage, Leg, legs};
use crate::maze::{Maze, answer_text};
use crate::proof::{Event, Proved};

/// A finding gives half a screen at most to the lines of a route, and to a drawing.
const MAX_BRIEF_LINES: usize = 16;
/// Nobody checks a longer route by eye.
const MAX_BRIEF_MINUTES: u32 = 50;
const SEE_MORE: &str = "`mazediff explain` shows the proof.";

/// The route leg by leg or, for an impossible maze, what is out of reach.
pub(crate) fn text(paint: Paint, maze: &Maze, proved: &Proved) -> String {
    let Some(minutes) = proved.answer() else { return impossible(paint, maze, usize::MAX) };
    let legs = legs(proved.steps());
    let mut text = heading(paint, minutes) + &drawing::route(paint, maze, &legs, proved.steps());
    if maze.size() + drawing::MARGIN > TEXT_WIDTH {
        text += "  The drawing needs a wide window. `mazediff explain FILE --html PAGE` makes a picture.\n\n";
    }
    text + &account(&legs, minutes)
}

/// Like [`text`], but a long route is only summed up, and one that `is_drawn` is not drawn again.
pub(super) fn brief(paint: Paint, maze: &Maze, proved: &Proved, is_drawn: bool) -> String {
    let Some(minutes) = proved.answer() else { return impossible(paint, maze, MAX_BRIEF_LINES) };
    let (steps, legs) = (proved.steps(), legs(proved.steps()));
    let account = account(&legs, minutes);
    if minutes > MAX_BRIEF_MINUTES || account.lines().count() > MAX_BRIEF_LINES {
        let count = |event| steps.iter().filter(|step| step.event == event).count() as u64;
        return format!(
            "{} No route is faster.\nIt has {} and {}, takes {}, and crosses a dead snake {}.\n{SEE_MORE}\n\n",
            title(paint, minutes),
            counted(steps.len() as u64 - 1, "step"),
            counted(count(Event::Kill), "kill"),
            counted(count(Event::TakeKey), "key"),
            counted(count(Event::CrossDeadSnake), "time"),
        );
    }
    let drawing = Some(drawing::route(paint, maze, &legs, steps));
    let drawing = drawing.filter(|drawing| !is_drawn && drawing.lines().count() <= MAX_BRIEF_LINES);
    heading(paint, minutes) + &drawing.unwrap_or_default() + &account
}

/// For a failure that has nothing to do with the route.
pub(super) fn answer_only(proved: &Proved) -> String {
    format!("The right answer is {}. {SEE_MORE}\n", answer_text(proved.answer()))
}

fn title(paint: Paint, minutes: u32) -> String {
    paint.with(Paint::HEADING, format!("Proved route, {}.", counted(minutes.into(), "minute")))
}

fn heading(paint: Paint, minutes: u32) -> String {
    format!("{} No route is faster. Cells are (row, column), from 1.\n\n", title(paint, minutes))
}

fn account(legs: &[Leg], minutes: u32) -> String {
    let width = minutes.to_string().len();
    let mut text = String::new();
    for leg in legs {
        text += &format!("  {}\n", route::leg_title(leg));
        text.extend(route::leg_lines(leg).iter().map(|(minute, line)| format!("    minute {minute:width$}  {line}\n")));
    }
    text + "\n"
}

fn impossible(paint: Paint, maze: &Maze, max_lines: usize) -> String {
    let Blockage { is_reachable, reasons } = Blockage::of(maze);
    let marks: Vec<_> = is_reachable.iter().map(|&is_reachable| is_reachable.then_some('+')).collect();
    let text = format!("{} {}.\n", paint.with(Paint::HEADING, "Proved impossible:"), reasons.join("; "));
    match drawing::marked(paint, maze, &marks) {
        drawing if drawing.lines().count() <= max_lines => {
            format!("{text}Floor that K can reach is marked +.\n\n{drawing}")
        }
        _ => format!("{text}{SEE_MORE}\n\n"),
    }
}
