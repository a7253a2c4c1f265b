//! The controls that walk a route. `player.js` brings them to life.

use maud::{Markup, html};

use super::board;
use super::tokens::MAX_LEGIBLE_SIZE;
use crate::explain::legs;
use crate::maze::Maze;
use crate::proof::{Event, Step};
use crate::report::route;

pub(super) fn player(id: &str, maze: &Maze, steps: &[Step]) -> Markup {
    let minutes = steps[steps.len() - 1].minute;
    let events = steps[1..].iter().map(|step| match step.event {
        Event::Walk => '.',
        Event::Kill => 'k',
        Event::CrossDeadSnake => 'd',
        Event::TakeKey => 't',
    });
    let event_name = |step: &Step| match step.event {
        Event::Walk => (step.minute == minutes).then(|| "goal".to_owned()),
        Event::Kill => Some("kill".to_owned()),
        Event::CrossDeadSnake => Some("revisit".to_owned()),
        Event::TakeKey => Some(format!("key {}", step.situation.keys)),
    };
    html! {
        div.player data-size=(maze.size()) data-start=(maze.start_index()) data-moves=(route::letters(steps).collect::<String>()) data-events=(events.collect::<String>()) {
            input type="range" min="0" max=(minutes) value="0" aria-label="Minute";
            div.transport {
                button type="button" data-key="PageUp" aria-label="Previous event" { "« Event" }
                button type="button" data-key="ArrowLeft" aria-label="One minute back" { "‹ Min" }
                button type="button" data-key="ArrowRight" aria-label="One minute on" { "Min ›" }
                button type="button" data-key="PageDown" aria-label="Next event" { "Event »" }
            }
            div.now {
                @if maze.size() > MAX_LEGIBLE_SIZE { (board::closeup(id)) }
                p.status aria-live="polite" { strong.minute {} " " span.deed {} br; "Keys held: " span.keys {} ". Snakes dead: " span.kills {} "." }
            }
            p.hint.keyboard { "Keyboard: ← → for a minute, Page Up and Page Down for an event, Home and End." }
            ol.legs {
                @for leg in legs(steps) {
                    li {
                        (route::leg_title(&leg))
                        div.events {
                            @for step in &leg.steps[1..] {
                                @if let Some(name) = event_name(step) {
                                    a.button href={ "#" (id) "-minute-" (step.minute) } data-minute=(step.minute) { (name) " at " (step.minute) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
