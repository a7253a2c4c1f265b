//! The document of `mazediff test`.

use serde::Serialize;

use super::finding::{Finding, finding};
use super::values::{OrderedMap, Risk, risk};
use crate::harness::{SolverSummary, Summary};
use crate::report::Reported;
use crate::report::summary::band_names;
use crate::verdict::Verdict;

#[derive(Serialize)]
pub(crate) struct Test<'a> {
    seed: u64,
    passed: bool,
    interrupted: bool,
    seconds_needed: Option<f64>,
    seconds: f64,
    coverage: Coverage,
    solvers: Vec<Solver<'a>>,
    findings: Vec<Finding<'a>>,
}

#[derive(Serialize)]
struct Coverage {
    mazes: u64,
    solvable: u64,
    revisiting: u64,
    corpus_left: u64,
    /// By source, and then by band of sizes.
    sources: OrderedMap<&'static str, OrderedMap<String, u64>>,
}

#[derive(Serialize)]
struct Solver<'a> {
    name: &'a str,
    status: &'a str,
    error: Option<String>,
    mazes: u64,
    failures: u64,
    verdicts: Vec<&'a str>,
    slowest_seconds: Option<f64>,
    cpu_seconds: Option<f64>,
    peak_memory_bytes: Option<u64>,
    large_file_seconds: Option<f64>,
    risks: Vec<Risk<'a>>,
    unchecked: &'a [String],
}

pub(crate) fn test<'a>(summary: &'a Summary, seed: u64, findings: &'a [Reported]) -> Test<'a> {
    let coverage = &summary.coverage;
    let by_band = |bands: &[u64]| OrderedMap(band_names().zip(bands.iter().copied()).collect());
    Test {
        seed,
        passed: summary.passed(),
        interrupted: summary.interrupted,
        seconds_needed: summary.time_needed.map(|time| time.as_secs_f64()),
        seconds: summary.elapsed.as_secs_f64(),
        coverage: Coverage {
            mazes: coverage.total(),
            solvable: coverage.solvable,
            revisiting: coverage.revisiting,
            corpus_left: summary.corpus_left,
            sources: OrderedMap(coverage.counts.iter().map(|(&source, bands)| (source, by_band(bands))).collect()),
        },
        solvers: summary.solvers.iter().map(solver).collect(),
        findings: findings.iter().map(finding).collect(),
    }
}

fn solver(solver: &SolverSummary) -> Solver<'_> {
    let (measured, slowest) =
        solver.record.measurements.slowest_maze().map(|it| (solver.record.measurements, it)).unzip();
    Solver {
        name: &solver.name,
        status: solver.status.name(),
        error: solver.record.error.as_ref().map(ToString::to_string),
        mazes: solver.record.mazes,
        failures: solver.record.failures,
        verdicts: solver.verdicts.iter().map(Verdict::kind).collect(),
        slowest_seconds: slowest.map(|(time, _)| time.as_secs_f64()),
        cpu_seconds: measured.map(|measured| measured.cpu.as_secs_f64()),
        peak_memory_bytes: measured.map(|measured| measured.peak_memory_bytes),
        large_file_seconds: solver.record.large_file_time.map(|time| time.as_secs_f64()),
        risks: solver.record.risks.iter().map(risk).collect(),
        unchecked: &solver.record.unchecked,
    }
}
