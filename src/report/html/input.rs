//! An input on a page: its exact bytes to copy or download, and its mazes if it is a sequence.

use maud::{Markup, html};
use serde_json::Value;

use super::board;
use crate::harness::{Case, Finding};
use crate::maze::{Spacing, answer_text};

/// A long sequence shows this many drawings from its start, and as many up to the maze that fails.
const END_DRAWINGS: usize = 8;
const MAX_TEXT_ROWS: usize = 8;

/// What an exhibit offers for copying.
pub(crate) struct Offer {
    text: String,
    spacing: Spacing,
    /// How many mazes it has, if the solver was seen to fail it.
    failing_mazes: Option<usize>,
}

impl Offer {
    #[cfg(feature = "cli")]
    pub fn one_maze(maze: &crate::maze::Maze, spacing: Spacing) -> Self {
        Self { text: spacing.input(std::slice::from_ref(maze)), spacing, failing_mazes: None }
    }

    pub fn failing(case: &Case, spacing: Spacing) -> Self {
        Self { text: spacing.input(&case.mazes), spacing, failing_mazes: Some(case.mazes.len()) }
    }

    /// HTML drops the carriage returns of any text, so the script takes the bytes from a JSON string.
    pub(super) fn markup(&self) -> Markup {
        let Self { text, spacing, failing_mazes } = self;
        html! {
            div.offer data-bytes=(Value::from(text.as_str())) {
                textarea readonly wrap="off" aria-label="Input" rows=(text.lines().count().min(MAX_TEXT_ROWS)) { (text) }
                div.actions {
                    button.copy type="button" { @if failing_mazes.is_some() { "Copy the input" } @else { "Copy this maze" } }
                    a.button download="maze.in" { "Download" }
                    span.copied role="status" {}
                }
                @if let &Some(count @ 2..) = failing_mazes { p.hint { "The input has " (count) " mazes. Give them to the solver in one run." } }
                @if *spacing != Spacing::Clean { p.hint { "It has " (spacing.text()) ", which an editor or a terminal may drop when you paste. The download keeps them." } }
            }
        }
    }
}

/// The mazes of a finding in their order. Equal neighbours share a drawing.
pub(super) fn sequence(finding: &Finding) -> Markup {
    let Case { mazes, answers } = &finding.smallest;
    let is_blamed = |index: usize| index == finding.position && !finding.is_whole_file;
    let indices = Vec::from_iter(0..mazes.len());
    let runs: Vec<_> =
        indices.chunk_by(|&one, &next| mazes[one] == mazes[next] && !is_blamed(one) && !is_blamed(next)).collect();
    let blamed_run = runs.partition_point(|run| run[0] <= finding.position) - 1;
    let is_drawn = |number: usize| number < END_DRAWINGS || (number..number + END_DRAWINGS).contains(&blamed_run);
    let numbers = Vec::from_iter(0..runs.len());
    let name = |first: usize, last: usize| {
        if first == last { format!("Maze {}", first + 1) } else { format!("Mazes {} to {}", first + 1, last + 1) }
    };
    html! {
        h2 { "Smallest counterexample: a sequence of " (mazes.len()) " mazes" }
        div.stills.sequence {
            @for group in numbers.chunk_by(|&one, &next| !is_drawn(one) && !is_drawn(next)) {
                @let (first, last) = (runs[group[0]][0], runs[group[group.len() - 1]].iter().copied().max().unwrap_or(0));
                @if is_drawn(group[0]) {
                    figure.failing[is_blamed(first)] {
                        (board::still(&mazes[first], &board::whole(&mazes[first]), &html! {}))
                        figcaption {
                            @if is_blamed(first) { span.wrong { "✗ " (name(first, last)) " fails" } } @else { (name(first, last)) }
                            br; "M = " (mazes[first].key_kinds()) ", right answer " (answer_text(answers[first]))
                        }
                    }
                } @else {
                    p.hint { (name(first, last)) ": not drawn" }
                }
            }
        }
    }
}
