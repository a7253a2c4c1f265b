//! The tables that end a run.

use std::io::Write;

use tabwriter::TabWriter;

use super::text::grouped;
use super::{Paint, counted, one_line, prose};
use crate::harness::{Measurements, SIZE_BANDS, SolverSummary, Status, Summary};
use crate::maze::MIN_SIZE;
use crate::verdict::{MEBIBYTE, Verdict};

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

pub(crate) fn text(paint: Paint, summary: &Summary, seed: u64) -> String {
    let coverage = &summary.coverage;
    let mut sources =
        vec![["source".to_owned()].into_iter().chain(band_names().map(|band| format!("N={band}"))).collect()];
    sources.extend(
        coverage
            .counts
            .iter()
            .map(|(source, bands)| [source.to_string()].into_iter().chain(bands.map(grouped)).collect()),
    );
    format!("{}\n{}\n\n{}", aligned(&sources), coverage_sentence(summary, seed), aligned(&solvers(paint, summary)))
        + &risks(paint, summary)
}

/// A list for each program that has any.
pub(super) fn risks(paint: Paint, summary: &Summary) -> String {
    let list = |solver: &SolverSummary| {
        let heading = paint
            .with(Paint::HEADING, format!("{} passed, but a judge could still reject it:", one_line(&solver.name)));
        let items: String = solver.risks.iter().map(|risk| format!("  - {}\n", prose::risk(risk))).collect();
        format!("\n{heading}\n{items}")
    };
    summary.solvers.iter().filter(|solver| !solver.risks.is_empty()).map(list).collect()
}

pub(super) fn coverage_sentence(summary: &Summary, seed: u64) -> String {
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

pub(super) fn solvers(paint: Paint, summary: &Summary) -> Table {
    let row = |solver: &SolverSummary| {
        let costs = solver.measurements.and_then(costs).into_iter().flatten();
        [one_line(&solver.name), result(paint, solver), grouped(solver.mazes)].into_iter().chain(costs).collect()
    };
    let mut rows: Table = summary.solvers.iter().map(row).collect();
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    rows.insert(0, ["solver", "result", "mazes", "slowest maze", "peak memory"].map(str::to_owned).into());
    rows.iter_mut().for_each(|row| row.resize(columns, String::new()));
    rows
}

fn result(paint: Paint, solver: &SolverSummary) -> String {
    let titles = paint.with(Paint::BAD, solver.verdicts.iter().map(Verdict::title).collect::<Vec<_>>().join(", "));
    match solver.status {
        Status::Passed => paint.with(Paint::GOOD, "passed"),
        Status::Failed if solver.failures > 1 => format!("{titles} (on {})", counted(solver.failures, "maze")),
        Status::Failed => titles,
        status => status.name().replace('-', " "),
    }
}

/// For a solver that has neither passed nor failed.
pub(crate) fn why_no_verdict(summary: &Summary, solver: &SolverSummary) -> String {
    match (&solver.error, summary.time_needed) {
        (Some(error), _) => error.to_string(),
        _ if summary.interrupted => "the run was interrupted".to_owned(),
        (_, Some(needed)) => format!(
            "inconclusive: --time ended before the least that a pass needs, which is the small built-in mazes and a file \
             of large ones. It would need about --time {}",
            (needed.as_secs_f64() * 10.0).ceil() / 10.0
        ),
        _ => "nothing was tested: these options leave no maze to try".to_owned(),
    }
}

fn costs(measurements: Measurements) -> Option<[String; 2]> {
    let (time, size) = measurements.slowest_maze()?;
    let milliseconds = format!("{} ms", grouped(time.as_micros().div_ceil(1000) as u64));
    let slowest = size.map_or(format!("at most {milliseconds}"), |size| format!("{milliseconds} ({size}×{size})"));
    Some([slowest, format!("{} MiB", grouped(measurements.peak_memory_bytes.div_ceil(MEBIBYTE)))])
}
