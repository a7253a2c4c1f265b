//! A proved answer as text.

use super::text::TEXT_WIDTH;
use super::{Paint, counted, drawing, route};
use crate::explain::{Blockage, legs};
use crate::maze::Maze;
use crate::proof::Proved;

/// The route leg by leg or, for an impossible maze, what is out of reach.
pub(crate) fn text(paint: Paint, maze: &Maze, proved: &Proved) -> String {
    let Some(minutes) = proved.answer() else {
        let Blockage { is_reachable, reasons } = Blockage::of(maze);
        let marks: Vec<_> = is_reachable.iter().map(|&is_reachable| is_reachable.then_some('+')).collect();
        let title = paint.with(Paint::HEADING, "Proved impossible:");
        return format!(
            "{title} {}.\nFloor that K can reach is marked +.\n\n{}",
            reasons.join("; "),
            drawing::marked(paint, maze, &marks)
        );
    };
    let title = paint.with(Paint::HEADING, format!("Proved route, {}.", counted(minutes.into(), "minute")));
    let legs = legs(proved.steps());
    let mut text = format!("{title} No route is faster. Cells are (row, column), from 1.\n\n");
    text += &drawing::route(paint, maze, &legs, proved.steps());
    if maze.size() > TEXT_WIDTH - 6 {
        text += "  The drawing needs a wide window. `mazediff explain FILE --html PAGE` makes a picture.\n\n";
    }
    let width = minutes.to_string().len();
    for leg in &legs {
        text += &format!("  {}\n", route::leg_title(leg));
        text.extend(route::leg_lines(leg).iter().map(|(minute, line)| format!("    minute {minute:width$}  {line}\n")));
    }
    text + "\n"
}
