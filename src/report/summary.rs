//! The tables that end a run.

use std::io::Write;

use tabwriter::TabWriter;

use super::text::grouped;
use super::{Paint, counted, one_line};
use crate::harness::{SIZE_BANDS, Standing, Summary, Usage};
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
    format!("{}\n{}\n\n{}", aligned(&sources), coverage_sentence(summary, seed), aligned(&standings(paint, summary)))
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

pub(super) fn standings(paint: Paint, summary: &Summary) -> Table {
    let has_programs = summary.standings.iter().any(|standing| standing.usage.is_some());
    let headings = ["solver", "result", "mazes", "slowest maze", "peak memory"];
    let mut table = vec![headings[..if has_programs { 5 } else { 3 }].iter().map(ToString::to_string).collect()];
    table.extend(summary.standings.iter().map(|standing| {
        let mut row =
            vec![one_line(&standing.name), result(paint, standing, summary.interrupted), grouped(standing.mazes)];
        row.extend(standing.usage.iter().flat_map(usage));
        row.resize(if has_programs { 5 } else { 3 }, String::new());
        row
    }));
    table
}

fn result(paint: Paint, standing: &Standing, interrupted: bool) -> String {
    let titles: Vec<_> = standing.verdicts.iter().map(Verdict::title).collect();
    match standing.failures {
        _ if standing.mazes == 0 => "not tested".to_owned(),
        _ if titles.is_empty() && interrupted => "interrupted".to_owned(),
        _ if titles.is_empty() => paint.with(Paint::GOOD, "passed"),
        0 | 1 => paint.with(Paint::BAD, titles.join(", ")),
        failures => format!("{} (on {})", paint.with(Paint::BAD, titles.join(", ")), counted(failures, "maze")),
    }
}

fn usage(usage: &Usage) -> [String; 2] {
    let milliseconds = format!("{} ms", grouped(usage.slowest.as_micros().div_ceil(1000) as u64));
    let slowest =
        usage.slowest_size.map_or(format!("at most {milliseconds}"), |size| format!("{milliseconds} ({size}×{size})"));
    [slowest, format!("{} MiB", grouped(usage.peak_memory_bytes.div_ceil(MEBIBYTE)))]
}
