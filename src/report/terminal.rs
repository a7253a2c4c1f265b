//! Findings and proved answers as text.

use super::{Paint, Reported, counted, drawing, one_line, printable, prose, route};
use crate::explain::{Blockage, legs};
use crate::harness::Finding;
use crate::maze::Maze;
use crate::proof::Proved;
use crate::verdict::Verdict;

/// A larger input is not printed twice: the drawing of the route shows it.
const MAX_PRINTED_CELLS: usize = 40 * 40;
const LABEL_WIDTH: usize = 14;
const TEXT_WIDTH: usize = 80;

pub(crate) fn finding(paint: Paint, reported: &Reported) -> String {
    let finding = &reported.finding;
    let mut text = verdict(paint, finding);
    if finding.smallest.mazes.iter().map(|maze| maze.cells().len()).sum::<usize>() <= MAX_PRINTED_CELLS {
        text.extend(finding.smallest.mazes.iter().map(|maze| drawing::input(paint, maze)));
        text += "  0 0\n\n";
    } else {
        text += &format!(
            "The input is {}; the one that fails has M = {}.\n",
            prose::extent(&finding.smallest.mazes),
            finding.maze().key_kinds()
        );
    }
    if !finding.others.is_empty() {
        text += "Other solvers on this maze:\n";
        text.extend(finding.others.iter().map(|(name, reply)| format!("  {}: {reply}\n", one_line(name))));
        text += "\n";
    }
    text += &proof(paint, finding.maze(), &finding.proved);
    text += &diagnosis(paint, finding);
    text += &format!("{}\n", prose::provenance(finding));
    if let Some(folder) = &reported.folder {
        text += &format!("Saved:  {}\n", one_line(&folder.display().to_string()));
    }
    text + &format!("Replay: {}\n", one_line(&reported.replay))
}

/// What the solver did, and under which conditions.
pub(crate) fn verdict(paint: Paint, finding: &Finding) -> String {
    let mut text = format!(
        "{} {}\n",
        paint.with(Paint::BAD, format!("FAIL ({}):", finding.verdict.title())),
        prose::headline(finding)
    );
    text.extend(prose::remarks(finding).iter().map(|remark| format!("{remark}\n")));
    if let Verdict::Crash { error_tail, .. } = &finding.verdict {
        text.extend(printable(error_tail).lines().map(|line| format!("  | {line}\n")));
    }
    text + "\n"
}

pub(crate) fn diagnosis(paint: Paint, finding: &Finding) -> String {
    let mut text = String::new();
    for (label, value) in prose::diagnosis(&finding.diagnosis) {
        let value = textwrap::wrap(
            &value,
            textwrap::Options::new(TEXT_WIDTH - LABEL_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation),
        );
        let label = paint.with(Paint::HEADING, format!("{:LABEL_WIDTH$}", format!("{label}:")));
        text += &format!("{label}{}\n", value.join(&format!("\n{:LABEL_WIDTH$}", "")));
    }
    if text.is_empty() { text } else { text + "\n" }
}

/// The route leg by leg or, for an impossible maze, what is out of reach.
pub(crate) fn proof(paint: Paint, maze: &Maze, proved: &Proved) -> String {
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

/// The maze as in its file, if that is small enough to be worth a second drawing.
pub(crate) fn small_input(paint: Paint, maze: &Maze) -> String {
    if maze.cells().len() <= MAX_PRINTED_CELLS { drawing::input(paint, maze) + "\n" } else { String::new() }
}
