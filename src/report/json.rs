//! The JSON forms. `docs/json.md` describes them, and changes with them.

use serde_json::{Value, json};

use super::summary::band_names;
use super::{Reported, diagnosis, errors, prose, route};
use crate::explain::Blockage;
use crate::harness::{Case, Risk, SolverSummary, Summary, Symptom};
use crate::maze::{Answer, Maze, Spacing, answer_text};
use crate::proof::{Event, Proved};
use crate::score::Score;
use crate::verdict::{Given, Verdict};

/// Raised when a field is removed or changes its meaning, not when one is added.
const FORMAT_VERSION: u32 = 1;

pub(crate) fn document(kind: &str, body: Value) -> String {
    let mut document = json!({ "format_version": FORMAT_VERSION, "kind": kind });
    if let (Some(fields), Value::Object(body)) = (document.as_object_mut(), body) {
        fields.extend(body);
    }
    // JSON leaves alone the later control characters, and what a CI runner takes for a command.
    let text = format!("{document:#}\n").replace("##[", "##\\u005b");
    ('\u{7f}'..='\u{9f}').fold(text, |text, control| text.replace(control, &format!("\\u{:04x}", u32::from(control))))
}

fn given(given: Given) -> Value {
    given.map_or_else(|| answer_text(None).into(), Value::from)
}

fn answer(answer: Answer) -> Value {
    given(answer.map(i64::from))
}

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
        "risks": risks(&solver.risks),
        "unchecked": solver.unchecked,
    })
}

fn risks(risks: &[Risk]) -> Value {
    risks.iter().map(|risk| json!({ "kind": risk.kind, "message": risk.message, "location": risk.location })).collect()
}

fn symptom(symptom: Symptom) -> &'static str {
    match symptom {
        Symptom::ExitCode(_) => "exit-code",
        Symptom::CrashesAfterwards => "crashes-afterwards",
        Symptom::OutOfOrder => "out-of-order",
        Symptom::ReadsPastTheEnd => "reads-past-the-end",
    }
}

pub(crate) fn finding(Reported { finding, replay, folder }: &Reported) -> Value {
    let case = |Case { mazes, answers }: &Case| json!({ "input": finding.spacing.input(mazes), "answers": Value::from_iter(answers.iter().copied().map(answer)) });
    json!({
        "solver": finding.solver,
        "verdict": finding.verdict.kind(),
        "message": prose::headline(finding),
        "given": if let Verdict::WrongAnswer { given: said, .. } = finding.verdict { given(said) } else { Value::Null },
        "error_tail": if let Verdict::Crash { error_tail, .. } = &finding.verdict { Some(error_tail) } else { None },
        "standard_error": errors::excerpt(&finding.standard_error).join("\n"),
        "warnings": Value::from_iter(finding.warnings.iter().map(|it| json!({ "message": it.message, "location": it.location }))),
        "fails_every_input": finding.fails_every_input,
        "stack_overflow": finding.stack_overflow,
        "symptom": finding.symptom.map(symptom),
        "smallest": case(&finding.smallest),
        "failing_maze": finding.position + 1,
        "proof": proof(finding.maze(), &finding.proved),
        "original": case(&finding.original),
        "origin": finding.origin,
        "leaks_state": finding.leaks_state,
        "whole_file": finding.is_whole_file,
        "unfinished": finding.unfinished,
        "needs_spare_key": finding.smallest.mazes.iter().any(Maze::has_spare_key),
        "messy_input": (finding.spacing != Spacing::Clean).then(|| finding.spacing.text()),
        "failure_rate": finding.failure_rate.map(|(failures, runs)| json!({ "failures": failures, "runs": runs })),
        "sanitizer": finding.memory_error.as_ref().map(|error| json!({ "message": error.message, "location": error.location })),
        "risks": risks(&finding.risks),
        "remarks": prose::remarks(finding),
        "other_solvers": Value::from_iter(finding.others.iter().map(|(name, reply)| json!({ "name": name, "reply": reply }))),
        "diagnosis": diagnosis::json(&finding.diagnosis),
        "replay": replay,
        "folder": folder.as_ref().map(|folder| folder.to_string_lossy()),
    })
}

pub(crate) fn proof(maze: &Maze, proved: &Proved) -> Value {
    let events = proved.steps().iter().filter_map(|step| {
        let event = match step.event {
            Event::Walk => return None,
            Event::Kill => "kill",
            Event::CrossDeadSnake => "revisit",
            Event::TakeKey => "key",
        };
        let (row, column) = step.situation.position;
        Some(json!({ "minute": step.minute, "event": event, "row": row + 1, "column": column + 1 }))
    });
    json!({
        "maze": maze.to_string(),
        "answer": answer(proved.answer()),
        "route": proved.answer().map(|_| route::letters(proved.steps()).collect::<String>()),
        "events": Value::from_iter(events),
        "blocked": Blockage::of(maze).reasons,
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
    json!({ "passed": score.is_perfect(), "files": Value::from_iter(files), "faults": Value::from_iter(faults) })
}
