//! The route of a fault's model beside the proved one, and where they part.

use super::picture::Picture;
use super::route::place;
use super::text::labelled;
use super::{Paint, counted, drawing};
use crate::explain::{ModelRoute, Parting, Reason, legs};
use crate::harness::Finding;
use crate::maze::Maze;
use crate::proof::{Event, Position, Situation, Step};

pub(super) fn dead_snakes(maze: &Maze, situation: Situation) -> impl Iterator<Item = Position> {
    maze.snakes().enumerate().filter(move |(number, _)| situation.dead >> number & 1 == 1).map(|(_, snake)| snake)
}

/// `no snake`, `the snakes at (1, 2) and (2, 1)`.
fn kills(maze: &Maze, situation: Situation) -> String {
    match &dead_snakes(maze, situation).map(place).collect::<Vec<_>>()[..] {
        [] => "no snake".to_owned(),
        [only] => format!("the snake at {only}"),
        [most @ .., last] => format!("the snakes at {} and {last}", most.join(", ")),
    }
}

fn keys(count: u8) -> String {
    match count {
        0 => "no key".to_owned(),
        1 => "key 1".to_owned(),
        _ => format!("keys 1 to {count}"),
    }
}

/// Where the routes part, in sentences.
pub(super) fn sentence(route: &ModelRoute) -> String {
    reason(route) + if route.steps.is_empty() { " The search then finds no route." } else { "" }
}

fn reason(route: &ModelRoute) -> String {
    let maze = &route.maze;
    let Parting { from, step: Step { minute, situation, .. }, reason } = route.parting;
    let (from, here, held) = (place(from), place(situation.position), keys(situation.keys));
    let arrives = format!("The proved route reaches {here} with {held} at minute {minute}");
    match reason {
        Reason::Refused { minute: rival_minute, situation: rival } => {
            let mut rival_text = format!("one at minute {rival_minute}");
            if rival.keys != situation.keys {
                rival_text += &format!(" with {}", keys(rival.keys));
            }
            if rival.dead == situation.dead {
                return format!(
                    "{arrives}. That arrival is refused because of {rival_text}, which came first and counts as the same state."
                );
            }
            format!(
                "{arrives}, having killed {}. That arrival is refused because of {rival_text} that had killed {}.",
                kills(maze, situation),
                kills(maze, rival)
            )
        }
        Reason::Abandoned => {
            format!("{arrives}. That arrival is still in the queue when the search settles for another.")
        }
        Reason::StepNotTried => format!("{arrives}, from {from}. That step is never taken."),
        Reason::PaysAgain => format!("{arrives}, where the snake is already dead. The search pays for it again."),
        Reason::ForgetsKill(snake) => {
            format!("{arrives}. There the search forgets that the snake at {} is dead.", place(snake))
        }
        Reason::MiscountsKeys(count) => format!("{arrives}. After that step the search holds {}.", keys(count)),
        Reason::FreeFight => format!(
            "The faulty route enters {here} at minute {} without a fight, but it has not killed that snake.",
            minute - 1
        ),
        Reason::EarlyKey => {
            format!("The faulty route picks up the key at {here} at minute {minute}, although it holds {held}.")
        }
        Reason::LeavesTheMaze => {
            format!("The faulty route steps off the edge at {from}, and lands on {here} at minute {minute}.")
        }
    }
}

/// The two routes, where there are two, each under its title.
pub(super) fn routes<'a>(finding: &'a Finding, route: &'a ModelRoute) -> impl Iterator<Item = (String, &'a [Step])> {
    [("Proved", finding.proved.steps()), ("With this fault", &route.steps[..])].into_iter().filter_map(
        |(name, steps)| Some((format!("{name}: {}", counted(steps.last()?.minute.into(), "minute")), steps)),
    )
}

/// The cell where the routes part, if they do so on this leg.
pub(super) fn cell_on_leg(route: &ModelRoute, leg: usize) -> Option<Position> {
    let Step { situation, event, .. } = route.parting.step;
    (leg + usize::from(event == Event::TakeKey) == usize::from(situation.keys)).then_some(situation.position)
}

pub(super) fn text(paint: Paint, finding: &Finding, route: &ModelRoute) -> String {
    let pictures = routes(finding, route).map(|(title, steps)| {
        let legs = legs(steps);
        let pictures = legs
            .iter()
            .enumerate()
            .map(|(number, leg)| drawing::starred_leg(paint, finding.maze(), leg, cell_on_leg(route, number)));
        Picture::side_by_side(pictures).titled(title)
    });
    let sentence = format!("{} The cell is marked *.", sentence(route));
    format!("{}\n{}", labelled(paint, "Routes part", &sentence), Picture::side_by_side(pictures).text())
}
