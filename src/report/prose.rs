//! The sentences of a finding, which every form of report shares. Outside text in them is printable.

use super::{counted, one_line};
use crate::harness::Finding;
use crate::maze::{Maze, Spacing};
use crate::verdict::{IGNORED_INPUT_HINT, Verdict};

pub(super) fn headline(finding: &Finding) -> String {
    one_line(&format!("{} {}.", finding.solver, finding.verdict))
}

/// `one 3×3 maze`, `2 mazes`.
pub(super) fn extent(mazes: &[Maze]) -> String {
    match mazes {
        [maze] => format!("one {0}×{0} maze", maze.size()),
        _ => counted(mazes.len() as u64, "maze"),
    }
}

pub(super) fn provenance(finding: &Finding) -> String {
    let shrunk = if finding.original.mazes == finding.smallest.mazes {
        String::new()
    } else {
        format!("; shrunk from {}", extent(&finding.original.mazes))
    };
    one_line(&format!("Found in {}{shrunk}.", finding.origin))
}

/// The conditions of the failure, and hints.
pub(super) fn remarks(finding: &Finding) -> Vec<String> {
    let mut remarks = Vec::new();
    if finding.leaks_state {
        let (number, count) = (finding.position + 1, finding.smallest.mazes.len());
        remarks.push(format!(
            "State leaks between cases: maze {number} of these {count} passes alone, and fails in this sequence."
        ));
    }
    if finding.leaks_state && finding.verdict == Verdict::MissingOutput {
        remarks.push("It may be stopping early: an input holds many mazes, and ends only at `0 0`.".to_owned());
    }
    if finding.is_whole_file {
        remarks.push("The limit holds for this file as a whole, as on a judge.".to_owned());
    }
    if let Some(reason) = &finding.unfinished {
        remarks.push(one_line(&format!("This finding is not fully shrunk or diagnosed: {reason}.")));
    }
    if let Some((failures, runs)) = finding.failure_rate {
        remarks.push(format!("It does not fail every time: it failed {failures} of {runs} runs on this input."));
    }
    if finding.spacing != Spacing::Clean && finding.failure_rate.is_none() {
        remarks.push(format!("The cause is messy input: it fails only when the file has {}.", finding.spacing.text()));
    }
    if finding.smallest.mazes.iter().any(Maze::has_spare_key) {
        remarks.push(
            "This needs a spare key, a digit above M. The rules allow one, but the judge's data appears to have none."
                .to_owned(),
        );
    }
    if let Some(error) = &finding.memory_error {
        let place = error.location.as_ref().map_or(String::new(), |location| format!(" at {location}"));
        remarks.push(one_line(&format!("The sanitizers report an error{place}: {}", error.message)));
    }
    let always_fails = finding.diagnosis.failures == finding.diagnosis.probes && !finding.ignored_input;
    match finding.verdict {
        Verdict::MalformedOutput { .. } | Verdict::ExtraOutput { .. } => {
            remarks.push(
                "Only the answers may go to standard output. Send any debug prints to standard error.".to_owned(),
            );
        }
        Verdict::MissingOutput if always_fails => {
            remarks.push("If it writes to a file, name that with --output-file.".to_owned())
        }
        _ => {}
    }
    if finding.ignored_input {
        remarks.push(IGNORED_INPUT_HINT.to_owned());
    }
    remarks
}
