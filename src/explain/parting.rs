//! The route that a fault's model takes, and where it parts from the proved one.

use super::models::Model;
use crate::certify::certify;
use crate::generate::SMALL_MAX_SIZE;
use crate::maze::{Answer, Maze};
use crate::proof::{Event, Position, Situation, Step};
use crate::solvers::variable::{Fate, SearchOrder, Trace, Walker};

/// What a search with the solver's fault does with the counterexample. It gives the solver's answer.
#[derive(Clone, Debug)]
pub(crate) struct ModelRoute {
    pub maze: Maze,
    /// Empty if it finds no route.
    pub steps: Vec<Step>,
    pub parting: Parting,
}

/// The first step of the proved route that the model loses or, if the model's answer is too good,
/// the first step of its own route that breaks a rule.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parting {
    pub from: Position,
    /// The step as the puzzle's rules have it.
    pub step: Step,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The arrival is dropped in favour of another at the same cell.
    Refused {
        minute: u32,
        situation: Situation,
    },
    /// The arrival never leaves the queue.
    Abandoned,
    StepNotTried,
    PaysAgain,
    /// It no longer knows that the snake there is dead.
    ForgetsKill(Position),
    /// It holds this many keys instead.
    MiscountsKeys(u8),
    FreeFight,
    EarlyKey,
    LeavesTheMaze,
}

impl ModelRoute {
    /// `None` if the maze is too large to follow by eye, or if the model runs no search.
    pub(super) fn of(model: Model, maze: &Maze, given: Answer) -> Option<Self> {
        if maze.size() > SMALL_MAX_SIZE {
            return None;
        }
        let order = Model::orders(maze).find(|&order| (model.answer)(maze, order) == given)?;
        let trace = Trace::default();
        (model.answer)(maze, SearchOrder { trace: Some(&trace), ..order });
        if trace.is_empty() {
            return None;
        }
        let (route, proved) = (trace.route(), certify(maze).ok()?);
        let is_too_good = given.is_some_and(|given| proved.answer().is_none_or(|right| given < right));
        let parting =
            if is_too_good { first_broken_rule(maze, &route) } else { first_loss(maze, &trace, proved.steps()) }?;
        Some(Self { maze: maze.clone(), steps: steps(maze, &route), parting })
    }
}

fn situation(walker: Walker) -> Situation {
    Situation { position: walker.position(), keys: walker.keys as u8, dead: walker.dead }
}

fn step(maze: &Maze, from: Walker, to: Walker) -> Step {
    let (row, column) = to.position();
    let event = match maze.cell(row, column) {
        b'S' if to.minutes - from.minutes == Event::Kill.minutes() => Event::Kill,
        b'S' => Event::CrossDeadSnake,
        _ if to.keys > from.keys => Event::TakeKey,
        _ => Event::Walk,
    };
    let mut situation = situation(to);
    if event == Event::TakeKey {
        // A model may hold its keys as a set, and a leg is named by the kind at its end.
        situation.keys = maze.cell(row, column) - b'0';
    }
    Step { minute: to.minutes, situation, event }
}

fn steps(maze: &Maze, route: &[Walker]) -> Vec<Step> {
    let start = route.first().map(|&start| step(maze, start, start));
    start.into_iter().chain(route.windows(2).map(|pair| step(maze, pair[0], pair[1]))).collect()
}

/// Walks the proved route through the model's search.
fn first_loss(maze: &Maze, trace: &Trace, proved: &[Step]) -> Option<Parting> {
    let mut walker = Walker::start(maze);
    proved.iter().skip(1).find_map(|&step| {
        let from = walker.position();
        let reason = match trace.step(walker, step.situation.position) {
            None => Reason::StepNotTried,
            Some(next) if next.minutes - walker.minutes > step.event.minutes() => Reason::PaysAgain,
            Some(next) if walker.dead & !next.dead != 0 => {
                Reason::ForgetsKill(maze.snakes().nth((walker.dead & !next.dead).trailing_zeros() as usize)?)
            }
            Some(next) if next.keys != u16::from(step.situation.keys) => Reason::MiscountsKeys(next.keys as u8),
            Some(next) => match trace.fate(next) {
                Fate::Refused(rival) => Reason::Refused { minute: rival.minutes, situation: situation(rival) },
                Fate::Abandoned => Reason::Abandoned,
                Fate::Expanded => {
                    walker = next;
                    return None;
                }
            },
        };
        Some(Parting { from, step, reason })
    })
}

/// Walks the model's route under the puzzle's rules.
fn first_broken_rule(maze: &Maze, route: &[Walker]) -> Option<Parting> {
    let mut walker = Walker::start(maze);
    route.windows(2).find_map(|pair| {
        let (from, to) = (pair[0], pair[1]);
        let (right, reason) = match walker.right_step(maze, to.heading) {
            None => (Walker { keys: walker.keys, ..to }, Reason::LeavesTheMaze),
            Some(right) if right.minutes > to.minutes => (right, Reason::FreeFight),
            Some(right) if right.keys == walker.keys && to.keys != from.keys => (right, Reason::EarlyKey),
            Some(right) => {
                walker = right;
                return None;
            }
        };
        Some(Parting { from: from.position(), step: step(maze, walker, right), reason })
    })
}
