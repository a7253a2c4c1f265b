//! The upper bound: a route, replayed move by move.

use super::{Event, Position, ProofError, Situation};
use crate::maze::Maze;

/// One cell of a replayed route, and how things stand on leaving it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Step {
    pub minute: u32,
    pub situation: Situation,
    pub event: Event,
}

pub(crate) fn replay(maze: &Maze, route: &[Position]) -> Result<Vec<Step>, ProofError> {
    let mut last = Step { minute: 0, situation: Situation::start(maze), event: Event::Walk };
    if route.first() != Some(&last.situation.position) {
        return Err(ProofError::WrongStart);
    }
    let mut steps = vec![last];
    for (number, &position) in route.iter().enumerate().skip(1) {
        let (situation, event) = Some(last.situation)
            .filter(|situation| situation.neighbours().contains(&position))
            .and_then(|situation| situation.enter(maze, position))
            .ok_or(ProofError::IllegalStep(number))?;
        last = Step { minute: last.minute + event.minutes(), situation, event };
        steps.push(last);
    }
    if last.situation.is_finished(maze) { Ok(steps) } else { Err(ProofError::Unfinished) }
}
