//! The JSON forms. `docs/json.md` describes them, and changes with them.

#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
mod streamed;

use std::collections::BTreeSet;

#[cfg(feature = "cli")]
pub(crate) use commands::{score, test};
use serde_json::{Value, json};
#[cfg(feature = "cli")]
pub(crate) use streamed::Streamed;

use super::{Reported, diagnosis, errors, prose, route};
use crate::explain::Blockage;
use crate::harness::{Case, Risk};
use crate::maze::{Answer, Maze, Spacing, answer_text};
use crate::proof::{Event, Proved};
use crate::verdict::{Given, Verdict};

/// Raised when a field is removed or changes its meaning, not when one is added.
const FORMAT_VERSION: u32 = 1;

pub(crate) fn document(kind: &str, body: Value) -> String {
    let mut document = json!({ "format_version": FORMAT_VERSION, "kind": kind });
    if let (Some(fields), Value::Object(body)) = (document.as_object_mut(), body) {
        fields.extend(body);
    }
    harmless(&document) + "\n"
}

fn harmless(value: &Value) -> String {
    // JSON leaves alone the later control characters, and what a CI runner takes for a command.
    let text = format!("{value:#}").replace("##[", "##\\u005b");
    let controls: BTreeSet<_> = text.chars().filter(|character| ('\u{7f}'..='\u{9f}').contains(character)).collect();
    controls.into_iter().fold(text, |text, control| text.replace(control, &format!("\\u{:04x}", u32::from(control))))
}

fn given(given: Given) -> Value {
    given.map_or_else(|| answer_text(None).into(), Value::from)
}

pub(super) fn answer(answer: Answer) -> Value {
    given(answer.map(i64::from))
}

fn risks(risks: &[Risk]) -> Value {
    risks.iter().map(|risk| json!({ "kind": risk.kind, "message": risk.message, "location": risk.location })).collect()
}

pub(crate) fn finding(Reported { finding, replay, repair, folder }: &Reported) -> Value {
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
        "symptom": finding.symptom.map(prose::symptom_name),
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
        "repair": repair,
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
