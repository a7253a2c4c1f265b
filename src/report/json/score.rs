//! The document of `mazediff score`.

use std::borrow::Cow;

use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Score<'a> {
    passed: bool,
    files: Vec<File<'a>>,
    faults: Vec<Fault<'a>>,
    solvers: Vec<Solver<'a>>,
}

#[derive(Serialize)]
struct File<'a> {
    path: Cow<'a, str>,
    mazes: usize,
    status: &'a str,
    problem: Option<String>,
}

#[derive(Serialize)]
struct Fault<'a> {
    name: &'a str,
    caught_by: Option<Cow<'a, str>>,
}

#[derive(Serialize)]
struct Solver<'a> {
    name: &'a str,
    status: &'a str,
    fails: Vec<FailedFile<'a>>,
    counterexample: Option<String>,
    error: Option<String>,
}

#[derive(Serialize)]
struct FailedFile<'a> {
    path: Cow<'a, str>,
    verdict: &'a str,
}

pub(crate) fn score(score: &crate::score::Score) -> Score<'_> {
    let path = |file: usize| score.files[file].path.to_string_lossy();
    let files = score.files.iter().map(|file| File {
        path: file.path.to_string_lossy(),
        mazes: file.mazes.len(),
        status: file.status(),
        problem: file.problem.as_ref().map(ToString::to_string),
    });
    let faults =
        score.faults.iter().map(|scored| Fault { name: scored.fault.name, caught_by: scored.caught_by.map(path) });
    let solvers = score.solvers.iter().map(|solver| {
        let failures = solver.failures.iter();
        Solver {
            name: &solver.name,
            status: solver.status(),
            fails: failures.map(|(file, verdict)| FailedFile { path: path(*file), verdict: verdict.kind() }).collect(),
            counterexample: solver.missed_finding.as_ref().map(|found| found.spacing.input(&found.smallest.mazes)),
            error: solver.error.as_ref().map(ToString::to_string),
        }
    });
    Score { passed: score.is_perfect(), files: files.collect(), faults: faults.collect(), solvers: solvers.collect() }
}
