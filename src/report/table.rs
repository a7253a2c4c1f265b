//! One row for each solver of a run, from which the terminal's table, the index page and the CSV are drawn.

use std::path::Path;
use std::time::Duration;

use super::{Reported, counted, one_line, prose};
use crate::harness::{Finding, SolverSummary, Status, Summary};
use crate::verdict::Verdict;

const MAX_ERROR_CHARACTERS: usize = 100;

/// Its text is printable.
pub(crate) struct Row<'a> {
    pub solver: &'a SolverSummary,
    pub result: String,
    /// In a few words: why it failed or was not tested, or the risks of a pass.
    pub cause: String,
    /// What solvers that fared alike have in common.
    pub group: String,
    /// Its time on the first large file, where the fastest has 1.
    pub relative_time: Option<f64>,
    pub findings: Vec<&'a Reported>,
}

pub(crate) fn rows<'a>(summary: &'a Summary, findings: &'a [Reported]) -> Vec<Row<'a>> {
    let times = || summary.solvers.iter().filter_map(|solver| solver.record.large_file_time);
    let fastest = times().min().filter(|_| summary.solvers.len() > 1).map(|time| time.max(Duration::from_micros(1)));
    let row = |solver: &'a SolverSummary| {
        let findings: Vec<_> = findings.iter().filter(|reported| reported.finding.solver == solver.name).collect();
        let result = match solver.status {
            Status::Failed => solver.verdicts.iter().map(Verdict::title).collect::<Vec<_>>().join(", "),
            status => status.name().replace('-', " "),
        };
        let causes: Vec<_> = findings.iter().filter_map(|reported| cause(&reported.finding)).collect();
        let risks: Vec<_> = solver.record.risks.iter().map(|risk| risk.kind).collect();
        let cause = match &solver.record.error {
            Some(error) if findings.is_empty() => first_error(&error.to_string()),
            _ if !risks.is_empty() => format!("risks: {}", risks.join(", ")),
            _ => causes.join(", "),
        };
        Row {
            group: if causes.is_empty() { result.clone() } else { cause.clone() },
            relative_time: solver
                .record
                .large_file_time
                .zip(fastest)
                .map(|(own, fastest)| own.div_duration_f64(fastest)),
            solver,
            result,
            cause,
            findings,
        }
    };
    summary.solvers.iter().map(row).collect()
}

/// `None` if nothing is known beyond the verdict.
pub(crate) fn cause(finding: &Finding) -> Option<&'static str> {
    let signs = [
        (finding.fails_every_input, "fails every input"),
        (finding.failure_rate.is_some(), "fails only sometimes"),
        (finding.stack_overflow, "stack overflow"),
        (finding.memory_error.is_some(), "memory error"),
        (finding.leaks_state, "state leaks between mazes"),
    ];
    let named =
        finding.symptom.map(prose::symptom_name).or(finding.diagnosis.resembles.as_ref().map(|fault| fault.name));
    let topic = finding.diagnosis.shared.as_ref().map(|shared| shared.advice.topic);
    named.or(signs.into_iter().find_map(|(is_seen, cause)| is_seen.then_some(cause))).or(topic)
}

/// A compiler's first error, or else the first line.
pub(crate) fn first_error(message: &str) -> String {
    let is_error =
        |line: &&str| ["error:", "Error:", "error[", "undefined reference"].iter().any(|it| line.contains(it));
    let line = message.lines().find(is_error).or(message.lines().next()).unwrap_or_default().trim();
    // The row has the path already.
    let line = line
        .split_once(':')
        .filter(|(path, _)| Path::new(path).is_file())
        .map_or(line.to_owned(), |(_, rest)| format!("line {rest}"));
    let shown: String = line.chars().take(MAX_ERROR_CHARACTERS).collect();
    one_line(&shown) + if shown.len() < line.len() { "…" } else { "" }
}

/// The largest group first.
pub(super) fn groups<'a>(rows: &'a [Row<'a>]) -> Vec<Vec<&'a Row<'a>>> {
    let mut sorted: Vec<_> = rows.iter().collect();
    sorted.sort_by_key(|row| &row.group);
    let mut groups: Vec<_> = sorted.chunk_by(|first, second| first.group == second.group).map(<[_]>::to_vec).collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

pub(super) fn group_title(group: &[&Row]) -> String {
    format!("{}: {}", group[0].group, counted(group.len() as u64, "solver"))
}

impl Row<'_> {
    pub(super) fn relative_time_text(&self) -> String {
        self.relative_time.map_or(String::new(), |ratio| format!("{ratio:.1}×"))
    }

    /// A finding of its own that has a patch.
    pub(super) fn patched(&self) -> Option<&Reported> {
        self.findings.iter().copied().find(|reported| reported.patch.as_ref().is_some_and(|patch| patch.diff.is_some()))
    }

    /// Empty if none was looked for.
    pub(super) fn patch_text(&self) -> String {
        let patch = self.findings.iter().find_map(|reported| reported.patch.as_ref());
        patch.map_or_else(String::new, |patch| patch.status().replace('-', " "))
    }

    pub(super) fn folders(&self) -> String {
        let folders = self.findings.iter().filter_map(|reported| Some(reported.folder.as_ref()?.display().to_string()));
        one_line(&folders.collect::<Vec<_>>().join(" "))
    }
}

pub(crate) fn csv(rows: &[Row]) -> String {
    // A spreadsheet would take it for a formula.
    let as_text =
        |cell: String| if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell };
    let headings = ["solver", "result", "cause", "mazes", "relative time", "finding", "repair"].map(str::to_owned);
    let records = rows.iter().map(|row| {
        let time = row.relative_time.map_or(String::new(), |ratio| format!("{ratio:.2}"));
        [
            one_line(&row.solver.name),
            row.result.clone(),
            row.cause.clone(),
            row.solver.record.mazes.to_string(),
            time,
            row.folders(),
            row.patch_text(),
        ]
    });
    let columns = headings.len() - usize::from(rows.iter().all(|row| row.patch_text().is_empty()));
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in [headings].into_iter().chain(records) {
        writer.write_record(&record.map(as_text)[..columns]).expect("writing to memory cannot fail");
    }
    String::from_utf8(writer.into_inner().expect("writing to memory cannot fail")).expect("the cells are text")
}
