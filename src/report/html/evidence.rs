//! Where the routes part, and the twins, as small still pictures.

use maud::{Markup, html};

use super::board::{still, whole};
use crate::explain::{Axis, ModelRoute, TwinChange, legs};
use crate::harness::Finding;
use crate::proof::{Position, Step};
use crate::report::{parting, route, twin};

/// An arrow keeps this far to the right of the middle, in cells, so that a way back does not hide the way there.
const LANE: f32 = 0.13;
/// And it stops this far short of the middle of each cell, where the snake or key is.
const CLEARANCE: f32 = 0.26;
const HEAD: f32 = 0.12;

fn frame((row, column): Position) -> Markup {
    html! { rect.mark x={ (column) ".05" } y={ (row) ".05" } width=".9" height=".9" {} }
}

/// A path with an arrow for each step.
fn arrows(steps: &[Step]) -> String {
    let arrow = |(step, letter): (&Step, char)| {
        let (down, right) = match letter {
            'N' => (-1.0, 0.0),
            'S' => (1.0, 0.0),
            'W' => (0.0, -1.0),
            _ => (0.0, 1.0),
        };
        let (row, column) = step.situation.position;
        let point = |ahead: f32, aside: f32| {
            format!(
                "{:.2} {:.2}",
                column as f32 + 0.5 + ahead * right - aside * down,
                row as f32 + 0.5 + ahead * down + aside * right
            )
        };
        let (tip, barb) = (1.0 - CLEARANCE, 1.0 - CLEARANCE - HEAD);
        format!(
            "M{}L{}M{}L{1}L{}",
            point(CLEARANCE, LANE),
            point(tip, LANE),
            point(barb, LANE - HEAD),
            point(barb, LANE + HEAD)
        )
    };
    steps.iter().zip(route::letters(steps)).map(arrow).collect()
}

pub(super) fn parting(finding: &Finding, route: &ModelRoute) -> Markup {
    let maze = finding.maze();
    html! {
        h2 { "Where the routes part" }
        p.parting { (parting::sentence(route)) " The cell is framed." }
        div.routes {
            @for (title, steps) in parting::routes(finding, route) {
                div {
                    h3 { (title) }
                    div.stills {
                        @for (number, leg) in legs(steps).iter().enumerate() {
                            @let overlay = html! {
                                path.arrows d=(arrows(leg.steps)) {}
                                @if let Some(cell) = parting::cell_on_leg(route, number) { (frame(cell)) }
                            };
                            figure { (still(maze, &whole(maze), &overlay)) figcaption { (route::leg_title(leg)) } }
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn twins(finding: &Finding) -> Markup {
    html! {
        @if !finding.diagnosis.twins.is_empty() { h2 { "The nearest mazes that it gets right" } }
        div.twins {
            @for twin in &finding.diagnosis.twins {
                @let size = twin.maze().size();
                @let window = twin::window(twin).unwrap_or(whole(twin.maze()));
                @let overlay = match twin.change {
                    TwinChange::Cell { index, .. } => frame((index / size, index % size)),
                    TwinChange::Mirror(axis) => mirror(axis, size),
                };
                div.twin {
                    p { "It passes if " (twin::difference(twin)) ". " (twin::window_note(twin.maze(), &window).unwrap_or_default()) }
                    div.stills {
                        figure {
                            (still(&finding.smallest.mazes[twin.member], &window, &overlay))
                            figcaption { span.wrong { (twin::failure(finding, twin)) } }
                        }
                        figure { (still(twin.maze(), &window, &overlay)) figcaption { (twin::success(twin)) } }
                    }
                }
            }
        }
    }
}

fn mirror(axis: Axis, size: usize) -> Markup {
    let middle = size as f32 / 2.0;
    let line = match axis {
        Axis::Vertical => format!("M{middle} 0v{size}"),
        Axis::Horizontal => format!("M0 {middle}h{size}"),
        Axis::Diagonal => format!("M0 0L{size} {size}"),
        Axis::Antidiagonal => format!("M{size} 0L0 {size}"),
    };
    html! { path.mark.axis d=(line) {} }
}
