//! A proved route in words, with every minute accounted for.

use super::counted;
use super::drawing::heading;
use crate::explain::Leg;
use crate::proof::{Event, Position, Step};

/// Straight runs shown for one stretch of a route, before the rest is only counted.
const MAX_RUNS: usize = 8;

/// `(2, 3)`, counted from 1.
pub(super) fn place((row, column): Position) -> String {
    format!("({}, {})", row + 1, column + 1)
}

/// `start → key 1: 3 minutes (2 steps + 1 kill)`.
pub(super) fn leg_title(leg: &Leg) -> String {
    let steps = leg.steps.len() - 1;
    let mut parts = counted(steps as u64, "step");
    if let kills @ 1.. = leg.count(Event::Kill) {
        parts += &format!(" + {}", counted(kills as u64, "kill"));
    }
    let minutes = leg.steps[steps].minute - leg.steps[0].minute;
    format!("{} → {}: {} ({parts})", leg.from, leg.to, counted(minutes.into(), "minute"))
}

/// A line for each thing that happens on a leg, with the minute at which it is done.
pub(super) fn leg_lines(leg: &Leg) -> Vec<(u32, String)> {
    let mut lines = Vec::new();
    let mut set_out = 0;
    for (index, step) in leg.steps.iter().enumerate().skip(1) {
        let deed = match step.event {
            Event::Kill => "kill the snake, +1 minute".to_owned(),
            Event::CrossDeadSnake => "revisit the dead snake, free".to_owned(),
            Event::TakeKey => format!("take key {}", step.situation.keys),
            Event::Walk if index == leg.steps.len() - 1 => "reach the goal".to_owned(),
            Event::Walk => continue,
        };
        let moves = moves(&leg.steps[set_out..=index]);
        lines.push((step.minute, format!("{moves} to {}: {deed}", place(step.situation.position))));
        set_out = index;
    }
    lines
}

/// A compass letter for each step.
pub(super) fn letters(steps: &[Step]) -> impl Iterator<Item = char> {
    steps.windows(2).map(|pair| heading(&pair[0], &pair[1]).0)
}

/// `E3 S W2`.
fn moves(steps: &[Step]) -> String {
    let letters: Vec<_> = letters(steps).collect();
    let runs: Vec<_> = letters.chunk_by(PartialEq::eq).collect();
    let mut words: Vec<_> = runs
        .iter()
        .take(MAX_RUNS)
        .map(|run| if run.len() == 1 { run[0].to_string() } else { format!("{}{}", run[0], run.len()) })
        .collect();
    if let unshown @ 1.. = runs.iter().skip(MAX_RUNS).map(|run| run.len() as u64).sum() {
        words.push(format!("and {}", counted(unshown, "more step")));
    }
    words.join(" ")
}
