//! A finding as text.

use super::{Paint, Reported, diagnosis, drawing, errors, one_line, prose};
use crate::harness::Finding;
use crate::maze::Maze;

/// A larger input would push everything else off the screen.
const MAX_PRINTED_CELLS: usize = 40 * 40;

pub(crate) fn finding(paint: Paint, reported: &Reported) -> String {
    counterexample(paint, &reported.finding) + &evidence(paint, reported)
}

/// The first part of a finding, which is known once it is shrunk.
pub(crate) fn counterexample(paint: Paint, finding: &Finding) -> String {
    let mazes = &finding.smallest.mazes;
    let input = if finding.fails_every_input {
        String::new()
    } else if shows_input(finding) {
        drawn(paint, mazes)
    } else {
        format!("The input is {}; the one that fails has M = {}.\n", prose::extent(mazes), finding.maze().key_kinds())
    };
    heading(paint, finding, &prose::conditions(finding)) + &input
}

fn drawn(paint: Paint, mazes: &[Maze]) -> String {
    mazes.iter().map(|maze| drawing::input(paint, maze)).collect::<String>() + "  0 0\n\n"
}

/// An input on which a solver seems to be stuck.
#[cfg(feature = "cli")]
pub(crate) fn suspect(paint: Paint, solver: &str, mazes: &[Maze]) -> String {
    let line = format!("{} is slow or stuck on {}, and is given its full time", one_line(solver), prose::extent(mazes));
    if is_printable(mazes) { format!("{line}:\n\n{}", drawn(paint, mazes)) } else { line + ".\n" }
}

/// The second part.
pub(crate) fn evidence(paint: Paint, reported: &Reported) -> String {
    let finding = &reported.finding;
    let mut text: String = prose::later_remarks(finding).iter().map(|remark| format!("{remark}\n")).collect();
    if !text.is_empty() {
        text += "\n";
    }
    if finding.fails_every_input {
        return text + &where_next(reported);
    }
    if !finding.others.is_empty() {
        text += "Other solvers on this maze:\n";
        text.extend(finding.others.iter().map(|(name, reply)| format!("  {}: {reply}\n", one_line(name))));
        text += "\n";
    }
    if finding.is_about_the_route() {
        text += &diagnosis::with_proof(paint, finding);
    }
    text + &format!("{}\n", prose::provenance(finding)) + &where_next(reported)
}

fn where_next(Reported { folder, replay, repair, patch, .. }: &Reported) -> String {
    let patch = patch.as_ref().map_or_else(String::new, |patch| format!("\n{}", patch.text(Paint(false))));
    let saved = folder.as_ref().map(|folder| format!("Saved:  {}\n", one_line(&folder.display().to_string())));
    let repair = repair.as_ref().map(|repair| format!("Repair: {}\n", one_line(repair)));
    format!("{}Replay: {}\n{}{patch}", saved.unwrap_or_default(), one_line(replay), repair.unwrap_or_default())
}

pub(crate) fn shows_input(finding: &Finding) -> bool {
    is_printable(&finding.smallest.mazes)
}

fn is_printable(mazes: &[Maze]) -> bool {
    mazes.iter().map(|maze| maze.cells().len()).sum::<usize>() <= MAX_PRINTED_CELLS
}

/// What the solver did, and under which conditions.
#[cfg(feature = "cli")]
pub(crate) fn verdict(paint: Paint, finding: &Finding) -> String {
    heading(paint, finding, &prose::remarks(finding))
}

fn heading(paint: Paint, finding: &Finding, remarks: &[String]) -> String {
    let mut text = format!(
        "{} {}\n",
        paint.with(Paint::BAD, format!("FAIL ({}):", prose::title(finding))),
        prose::headline(finding)
    );
    text.extend(remarks.iter().map(|remark| format!("{remark}\n")));
    text.extend(errors::excerpt(&finding.standard_error).iter().map(|line| format!("  | {line}\n")));
    text + "\n"
}

/// The maze as in its file, if that is small enough to be worth a second drawing.
#[cfg(feature = "cli")]
pub(crate) fn small_input(paint: Paint, maze: &Maze) -> String {
    if maze.cells().len() <= MAX_PRINTED_CELLS { drawing::input(paint, maze) + "\n" } else { String::new() }
}
