//! The documents of whole commands.

use serde_json::{Value, json};

use super::{finding, risks};
use crate::harness::{SolverSummary, Summary};
use crate::report::Reported;
use crate::report::summary::band_names;
use crate::score::Score;
use crate::verdict::Verdict;

pub(crate) fn test(summary: &Summary, seed: u64, findings: &[Reported]) -> Value {
    let coverage = &summary.coverage;
    let by_band = |bands: &[u64]| Value::from_iter(band_names().zip(bands.iter().copied()));
    json!({
        "seed": seed,
        "passed": summary.passed(),
        "interrupted": summary.interrupted,
        "seconds_needed": summary.time_needed.map(|time| time.as_secs_f64()),
        "seconds": summary.elapsed.as_secs_f64(),
        "coverage": {
            "mazes": coverage.total(),
            "solvable": coverage.solvable,
            "revisiting": coverage.revisiting,
            "corpus_left": summary.corpus_left,
            "sources": Value::from_iter(coverage.counts.iter().map(|(&source, bands)| (source, by_band(bands)))),
        },
        "solvers": Value::from_iter(summary.solvers.iter().map(solver)),
        "findings": Value::from_iter(findings.iter().map(finding)),
    })
}

fn solver(solver: &SolverSummary) -> Value {
    let (measured, slowest) = solver.measurements.and_then(|all| Some((all, all.slowest_maze()?))).unzip();
    json!({
        "name": solver.name,
        "status": solver.status.name(),
        "error": solver.error.as_ref().map(ToString::to_string),
        "mazes": solver.mazes,
        "failures": solver.failures,
        "verdicts": Value::from_iter(solver.verdicts.iter().map(Verdict::kind)),
        "slowest_seconds": slowest.map(|(time, _)| time.as_secs_f64()),
        "cpu_seconds": measured.map(|measured| measured.cpu.as_secs_f64()),
        "peak_memory_bytes": measured.map(|measured| measured.peak_memory_bytes),
        "large_file_seconds": solver.large_file_time.map(|time| time.as_secs_f64()),
        "risks": risks(&solver.risks),
        "unchecked": solver.unchecked,
    })
}

pub(crate) fn score(score: &Score) -> Value {
    let files = score.files.iter().map(|file| {
        json!({
            "path": file.path.to_string_lossy(),
            "mazes": file.mazes.len(),
            "status": file.status(),
            "problem": file.problem.as_ref().map(ToString::to_string),
        })
    });
    let faults = score.faults.iter().map(|fault| {
        json!({ "name": fault.fault.name, "caught_by": fault.caught_by.map(|file| score.files[file].path.to_string_lossy()) })
    });
    let solvers = score.solvers.iter().map(|solver| {
        let failure = |(file, verdict): &(usize, Verdict)| json!({ "path": score.files[*file].path.to_string_lossy(), "verdict": verdict.kind() });
        json!({
            "name": solver.name,
            "status": solver.status(),
            "fails": Value::from_iter(solver.failures.iter().map(failure)),
            "counterexample": solver.missed_finding.as_ref().map(|finding| finding.spacing.input(&finding.smallest.mazes)),
            "error": solver.error.as_ref().map(ToString::to_string),
        })
    });
    json!({
        "passed": score.is_perfect(),
        "files": Value::from_iter(files),
        "faults": Value::from_iter(faults),
        "solvers": Value::from_iter(solvers),
    })
}
