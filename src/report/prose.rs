//! The sentences of a finding, which every form of report shares. Outside text in them is printable.

use super::{counted, one_line};
use crate::harness::{Finding, Risk, Symptom, TimeTaken};
use crate::maze::{Maze, Spacing};
use crate::verdict::Verdict;

pub(super) fn headline(finding: &Finding) -> String {
    let Finding { solver, verdict, .. } = finding;
    one_line(&match finding.symptom {
        Some(Symptom::ExitCode(code)) => format!("{solver} gave the right answers, but ended with exit code {code}."),
        Some(Symptom::CrashesAfterwards) => format!("{solver} gave the right answers, and then {verdict}."),
        Some(Symptom::OutOfOrder) => format!("{solver} printed the right answers out of order."),
        Some(Symptom::ReadsPastTheEnd) => format!("{solver} does not stop at `0 0`: it {verdict}."),
        None if finding.stack_overflow => format!("{solver} had a stack overflow, and {verdict}."),
        None => format!("{solver} {verdict}."),
    })
}

/// The verdict in a word or two, as people would call it.
pub(super) fn title(finding: &Finding) -> String {
    match finding.symptom {
        Some(Symptom::ExitCode(_)) => "exit code".to_owned(),
        _ => finding.verdict.title(),
    }
}

pub(super) fn risk(Risk { message, location, .. }: &Risk) -> String {
    one_line(&location.as_ref().map_or(message.clone(), |location| format!("{location}: {message}")))
}

/// `one 3×3 maze`, `2 mazes`.
pub(crate) fn extent(mazes: &[Maze]) -> String {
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

pub(super) fn remarks(finding: &Finding) -> Vec<String> {
    [conditions(finding), later_remarks(finding)].concat()
}

/// The conditions of the failure, and hints.
pub(super) fn conditions(finding: &Finding) -> Vec<String> {
    let mut remarks = Vec::from_iter(opening_remark(finding).map(str::to_owned));
    remarks.extend(overtime(finding));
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
    remarks.extend(output_advice(finding).map(str::to_owned));
    remarks.extend(finding.hints.iter().map(|hint| one_line(hint)));
    let warnings = finding.warnings.iter().map(|it| format!("The compiler warns at {}: {}", it.location, it.message));
    remarks.extend(warnings.map(|warning| one_line(&warning)));
    remarks
}

/// Those that have to wait for the sanitizers, or for the end of the investigation.
pub(super) fn later_remarks(finding: &Finding) -> Vec<String> {
    let mut remarks = Vec::new();
    if let Some(error) = &finding.memory_error {
        let place = error.location.as_ref().map_or(String::new(), |location| format!(" at {location}"));
        remarks.push(one_line(&format!("The sanitizers report an error{place}: {}", error.message)));
    }
    if finding.stack_overflow {
        remarks.push("Its recursion never ends or goes too deep, or a local array is too large.".to_owned());
    }
    if let Some(reason) = &finding.unfinished {
        remarks.push(one_line(&format!("This finding is not fully shrunk or diagnosed: {reason}.")));
    }
    remarks.extend(finding.risks.iter().map(|it| format!("A separate risk, not known to be the cause: {}", risk(it))));
    remarks
}

/// Nothing if it was stopped at the limit, which tells no more than the verdict.
fn overtime(finding: &Finding) -> Option<String> {
    /// A stopped run has gone on for a moment after its timeout.
    const LEAST_TELLING_RATIO: f64 = 1.15;
    let (Verdict::TimeLimit { limit, .. }, Some(TimeTaken { cpu, was_stopped })) =
        (&finding.verdict, finding.time_taken)
    else {
        return None;
    };
    let ratio = cpu.div_duration_f64(*limit);
    let time = format!("{:.2} s, {ratio:.1} times the limit", cpu.as_secs_f64());
    match was_stopped {
        true => (ratio >= LEAST_TELLING_RATIO).then(|| format!("It had not finished after {time}.")),
        false => Some(format!("It finished after {time}.")),
    }
}

fn opening_remark(finding: &Finding) -> Option<&'static str> {
    Some(match finding.symptom {
        Some(Symptom::ExitCode(_)) => "A judge needs exit code 0.",
        Some(Symptom::CrashesAfterwards) => {
            "Look at how it treats the final `0 0`, and at what it does on its way out."
        }
        Some(Symptom::ReadsPastTheEnd) => "That line is no maze: end there, and print nothing for it.",
        None if finding.fails_every_input => "It fails on every input that was tried, so no maze is to blame.",
        Some(Symptom::OutOfOrder) | None => return None,
    })
}

fn output_advice(finding: &Finding) -> Option<&'static str> {
    let is_unexplained = finding.hints.is_empty() && finding.standard_error.trim().is_empty();
    match &finding.verdict {
        _ if finding.symptom.is_some() => None,
        Verdict::MalformedOutput { token }
            if token.to_lowercase().starts_with("imp") || token.parse::<f64>().is_ok() =>
        {
            Some("A judge compares text: print a plain whole number, or `impossible` in lower case.")
        }
        Verdict::ExtraOutput { .. } if !finding.fails_every_input => {
            Some("It may answer a maze twice, lose its place in the input, or print more than its answers.")
        }
        Verdict::MalformedOutput { .. } | Verdict::ExtraOutput { .. } => {
            Some("Only the answers may go to standard output. Send any debug prints to standard error.")
        }
        Verdict::MissingOutput if finding.fails_every_input && is_unexplained => {
            Some("Nothing was printed. Is the output flushed before it ends?")
        }
        _ => None,
    }
}

pub(super) fn symptom_name(symptom: Symptom) -> &'static str {
    match symptom {
        Symptom::ExitCode(_) => "exit-code",
        Symptom::CrashesAfterwards => "crashes-afterwards",
        Symptom::OutOfOrder => "out-of-order",
        Symptom::ReadsPastTheEnd => "reads-past-the-end",
    }
}
