//! A proved answer.

use serde::Serialize;

use super::values::{Answer, Cell};
use crate::explain::Blockage;
use crate::maze::Maze;
use crate::proof::{Event, Proved, Step};
use crate::report::route;

#[derive(Serialize)]
pub(super) struct Proof {
    maze: String,
    answer: Answer,
    route: Option<String>,
    events: Vec<RouteEvent>,
    blocked: Vec<String>,
}

#[derive(Serialize)]
struct RouteEvent {
    minute: u32,
    event: &'static str,
    #[serde(flatten)]
    cell: Cell,
}

pub(super) fn proof(maze: &Maze, proved: &Proved) -> Proof {
    Proof {
        maze: maze.to_string(),
        answer: proved.answer().into(),
        route: proved.answer().map(|_| route::letters(proved.steps()).collect()),
        events: proved.steps().iter().filter_map(event).collect(),
        blocked: Blockage::of(maze).reasons,
    }
}

fn event(step: &Step) -> Option<RouteEvent> {
    let event = match step.event {
        Event::Walk => return None,
        Event::Kill => "kill",
        Event::CrossDeadSnake => "revisit",
        Event::TakeKey => "key",
    };
    Some(RouteEvent { minute: step.minute, event, cell: step.situation.position.into() })
}
