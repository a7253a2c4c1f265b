//! A maze as SVG, and the controls that walk its route.

use maud::{Markup, html};

use crate::explain::{Blockage, legs};
use crate::maze::{Maze, is_item};
use crate::proof::{Event, Proved};
use crate::report::route;

/// Above this size cells are too small to read, so a close-up follows the walker.
const MAX_LEGIBLE_SIZE: usize = 24;

/// One path that covers the chosen cells, a run of a row at a time.
fn cover(maze: &Maze, is_chosen: impl Fn(usize) -> bool) -> String {
    let size = maze.size();
    let chosen: Vec<_> = (0..size * size).filter(|&cell| is_chosen(cell)).collect();
    let runs = chosen.chunk_by(|&cell, &next| next == cell + 1 && next % size != 0);
    runs.map(|run| format!("M{} {}h{2}v1h-{2}z", run[0] % size, run[0] / size, run.len())).collect()
}

/// The floor and the walls.
pub(super) fn ground(maze: &Maze) -> Markup {
    let size = maze.size();
    let lines: String = (1..size).map(|line| format!("M{line} 0v{size}M0 {line}h{size}")).collect();
    html! {
        rect.floor width=(size) height=(size) {}
        path.grid d=(lines) {}
        path.wall d=(cover(maze, |cell| maze.cells()[cell] == b'#')) {}
    }
}

pub(super) fn items(maze: &Maze) -> Markup {
    let size = maze.size();
    let items = maze.cells().iter().enumerate().filter(|&(_, &cell)| is_item(cell));
    html! {
        @for (index, &cell) in items {
            g.item data-cell=(char::from(cell)) data-index=(index) transform={ "translate(" (index % size) ".5 " (index / size) ".5)" } {
                g.token {
                    @match cell {
                        b'S' => path.snake d="M0-.4L.4 0L0 .4L-.4 0z" {},
                        b'K' | b'T' => rect.place x="-.28" y="-.28" width=".56" height=".56" rx=".06" {},
                        _ => circle.key r=".3" {},
                    }
                    text transform="scale(.025)" { (char::from(cell)) }
                    path.strike d="M-.3-.3L.3 .3M.3-.3L-.3 .3" {}
                }
            }
        }
    }
}

pub(super) fn figure(number: usize, maze: &Maze, proved: &Proved) -> Markup {
    let size = maze.size();
    html! {
        figure {
            svg.board.large[size > MAX_LEGIBLE_SIZE] viewBox={ "0 0 " (size) " " (size) } role="img" aria-label="The maze" {
                g id={ "maze-" (number) } {
                    (ground(maze))
                    @if proved.answer().is_none() {
                        @let reach = Blockage::of(maze).is_reachable;
                        path.reach d=(cover(maze, |cell| reach[cell])) {}
                        path.dots d=((0..size * size).filter(|&cell| reach[cell]).map(|cell| format!("M{}.5 {}.5h0", cell % size, cell / size)).collect::<String>()) {}
                    }
                    polyline.route {} polyline.trail {}
                    (items(maze))
                    @if proved.answer().is_some() { circle.walker r=".45" {} }
                }
            }
            figcaption { "Squares are the start K and the goal T, circles are keys, diamonds are snakes. A crossed snake is dead; a dashed key is held. The ring is the walker." }
        }
    }
}

pub(super) fn controls(number: usize, maze: &Maze, proved: &Proved) -> Markup {
    let Some(minutes) = proved.answer() else {
        return html! { p { "Impossible: " (Blockage::of(maze).reasons.join("; ")) ". Dotted floor can be reached from K." } };
    };
    let steps = proved.steps();
    let events = steps[1..].iter().map(|step| match step.event {
        Event::Walk => '.',
        Event::Kill => 'k',
        Event::CrossDeadSnake => 'd',
        Event::TakeKey => 't',
    });
    html! {
        div.player data-size=(maze.size()) data-start=(maze.start_index()) data-moves=(route::letters(steps).collect::<String>()) data-events=(events.collect::<String>()) {
            div.transport {
                button.back type="button" aria-label="One minute back" { "◀" }
                input type="range" min="0" max=(minutes) value="0" aria-label="Minute";
                button.forward type="button" aria-label="One minute on" { "▶" }
            }
            p.status aria-live="polite" { strong.minute {} " " span.deed {} br; "Keys held: " span.keys {} ". Snakes dead: " span.kills {} "." }
            p.hint { "← and → step a minute; Page Up and Page Down jump between events." }
            @if maze.size() > MAX_LEGIBLE_SIZE {
                svg.closeup role="img" aria-label="Close-up round the walker" { use href={ "#maze-" (number) } {} }
            }
            ol.legs {
                @for leg in legs(steps) {
                    li { button type="button" data-minute=(leg.steps[leg.steps.len() - 1].minute) { (route::leg_title(&leg)) } }
                }
            }
        }
    }
}
