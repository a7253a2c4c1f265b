//! The tables that end a run.

use std::io::Write;

use tabwriter::TabWriter;

use super::table::{self, Row};
use super::text::grouped;
use super::{Paint, Reported, counted, one_line, prose};
use crate::harness::{FEW_SOLVERS, Measurements, SIZE_BANDS, SolverSummary, Status, Summary};
use crate::maze::MIN_SIZE;
use crate::verdict::MEBIBYTE;

/// Rows of cells, the first being the headings.
pub(crate) type Table = Vec<Vec<String>>;

pub(crate) fn aligned(table: &Table) -> String {
    let mut writer = TabWriter::new(Vec::new()).ansi(true);
    for row in table {
        writeln!(writer, "{}", row.join("\t")).expect("writing to memory cannot fail");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).lines().map(|line| line.trim_end().to_owned() + "\n").collect()
}

pub(super) fn band_names() -> impl Iterator<Item = String> {
    let smallest = [MIN_SIZE].into_iter().chain(SIZE_BANDS.map(|largest| largest + 1));
    smallest.zip(SIZE_BANDS).map(|(smallest, largest)| format!("{smallest}-{largest}"))
}

pub(crate) fn text(paint: Paint, summary: &Summary, seed: u64, findings: &[Reported]) -> String {
    let rows = table::rows(summary, findings);
    let mut text = format!("{}\n\n{}", coverage_sentence(summary, seed), aligned(&solvers(paint, &rows)));
    if rows.len() > 2 && !summary.passed() {
        let counts = table::groups(&rows).into_iter().map(|group| format!("{:4}  {}\n", group.len(), group[0].group));
        text += &format!("\n{}", counts.collect::<String>());
    }
    if rows.len() > FEW_SOLVERS {
        text
    } else {
        format!("{}\n{text}{}", aligned(&sources(summary)), risks(paint, summary))
    }
}

fn sources(summary: &Summary) -> Table {
    let headings = ["source".to_owned()].into_iter().chain(band_names().map(|band| format!("N={band}"))).collect();
    let counts = summary.coverage.counts.iter();
    let rows = counts.map(|(source, bands)| [source.to_string()].into_iter().chain(bands.map(grouped)).collect());
    [headings].into_iter().chain(rows).collect()
}

/// A list for each program that has any.
pub(super) fn risks(paint: Paint, summary: &Summary) -> String {
    let list = |solver: &SolverSummary| {
        let heading = paint
            .with(Paint::HEADING, format!("{} passed, but a judge could still reject it:", one_line(&solver.name)));
        let items: String = solver.record.risks.iter().map(|risk| format!("  - {}\n", prose::risk(risk))).collect();
        format!("\n{heading}\n{items}")
    };
    summary.solvers.iter().filter(|solver| !solver.record.risks.is_empty()).map(list).collect()
}

pub(crate) fn coverage_sentence(summary: &Summary, seed: u64) -> String {
    let coverage = &summary.coverage;
    let mut sentence = format!(
        "Tried {} in {:.1} s with seed {seed}.\n{:.0}% were solvable, and in {} every best route crosses a dead snake.",
        counted(coverage.total(), "maze"),
        summary.elapsed.as_secs_f64(),
        100.0 * coverage.solvable as f64 / coverage.total().max(1) as f64,
        grouped(coverage.revisiting),
    );
    if summary.corpus_left > 0 {
        sentence += &format!(
            "\nTime ran out before {}; --cases 0 replays them all.",
            counted(summary.corpus_left, "corpus maze")
        );
    }
    sentence
}

/// A column that would be empty is left out.
pub(super) fn solvers(paint: Paint, rows: &[Row]) -> Table {
    let headings =
        ["solver", "result", "cause", "repair", "mazes", "large mazes", "slowest maze", "peak memory", "finding"];
    let cells = |row: &Row| {
        let solver = row.solver;
        let [slowest, memory] =
            Some(solver.record.measurements).filter(|_| rows.len() <= FEW_SOLVERS).and_then(costs).unwrap_or_default();
        // A lone solver's finding has just said both.
        let [cause, folders] =
            [row.cause.clone(), row.folders()].map(|cell| if rows.len() > 1 { cell } else { String::new() });
        [
            one_line(&solver.name),
            result(paint, row),
            cause,
            row.patch_text(),
            grouped(solver.record.mazes),
            row.relative_time_text(),
            slowest,
            memory,
            folders,
        ]
    };
    let cells: Vec<_> = rows.iter().map(cells).collect();
    let used: Vec<_> = (0..headings.len()).filter(|&column| cells.iter().any(|row| !row[column].is_empty())).collect();
    let all = [headings.map(str::to_owned)].into_iter().chain(cells);
    all.map(|row| used.iter().map(|&column| row[column].clone()).collect()).collect()
}

fn result(paint: Paint, Row { solver, result, .. }: &Row) -> String {
    match solver.status {
        Status::Passed => paint.with(Paint::GOOD, result),
        Status::Failed if solver.record.failures > 1 => {
            format!("{} (on {})", paint.with(Paint::BAD, result), counted(solver.record.failures, "maze"))
        }
        Status::Failed => paint.with(Paint::BAD, result),
        _ => result.clone(),
    }
}

/// For a solver that has neither passed nor failed.
pub(crate) fn why_no_verdict(summary: &Summary, solver: &SolverSummary) -> String {
    match (&solver.record.error, summary.time_needed) {
        (Some(error), _) => error.to_string(),
        _ if summary.interrupted => "the run was interrupted".to_owned(),
        (_, Some(needed)) => format!(
            "inconclusive: --time ended before the least that a pass needs, which is the small built-in mazes, the \
             covering set and a file of large ones. It would need about --time {}",
            (needed.as_secs_f64() * 10.0).ceil() / 10.0
        ),
        _ => "nothing was tested: these options leave no maze to try".to_owned(),
    }
}

fn costs(measurements: Measurements) -> Option<[String; 2]> {
    let (time, size) = measurements.slowest_maze()?;
    let milliseconds = format!("{} ms", grouped(time.as_micros().div_ceil(1000) as u64));
    let over = if measurements.overrun.is_some_and(|(time, _)| time.was_stopped) { "over " } else { "" };
    let slowest =
        size.map_or(format!("at most {milliseconds}"), |size| format!("{over}{milliseconds} ({size}×{size})"));
    Some([slowest, format!("{} MiB", grouped(measurements.peak_memory_bytes.div_ceil(MEBIBYTE)))])
}
