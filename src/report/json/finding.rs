//! A finding.

use std::borrow::Cow;

use serde::Serialize;

use super::diagnosis::{Diagnosis, diagnosis};
use super::proof::{Proof, proof};
use super::values::{Answer, Risk, risk};
use crate::harness;
use crate::maze::{Maze, Spacing};
use crate::report::{Reported, errors, prose};
use crate::verdict::Verdict;

#[derive(Serialize)]
pub(crate) struct Finding<'a> {
    solver: &'a str,
    verdict: &'a str,
    message: String,
    given: Option<Answer>,
    error_tail: Option<&'a str>,
    standard_error: String,
    warnings: Vec<ToolMessage<'a>>,
    fails_every_input: bool,
    stack_overflow: bool,
    symptom: Option<&'a str>,
    smallest: Case,
    failing_maze: usize,
    proof: Proof,
    original: Case,
    origin: &'a str,
    leaks_state: bool,
    whole_file: bool,
    time_taken: Option<TimeTaken>,
    unfinished: Option<&'a str>,
    needs_spare_key: bool,
    messy_input: Option<&'a str>,
    failure_rate: Option<FailureRate>,
    sanitizer: Option<ToolMessage<'a>>,
    risks: Vec<Risk<'a>>,
    remarks: Vec<String>,
    other_solvers: Vec<OtherSolver<'a>>,
    diagnosis: Diagnosis<'a>,
    replay: &'a str,
    repair: Option<&'a str>,
    patch: Option<PatchOutcome<'a>>,
    folder: Option<Cow<'a, str>>,
}

#[derive(Serialize)]
struct PatchOutcome<'a> {
    status: &'static str,
    explanation: &'a str,
    diff: Option<&'a str>,
    diff_hex: Option<String>,
}

/// Bytes as text, or in hexadecimal if they are not UTF-8.
pub(super) fn text_or_hex(bytes: Option<&[u8]>) -> (Option<&str>, Option<String>) {
    let text = bytes.and_then(|bytes| str::from_utf8(bytes).ok());
    (text, bytes.filter(|_| text.is_none()).map(|bytes| bytes.iter().map(|byte| format!("{byte:02x}")).collect()))
}

#[derive(Serialize)]
struct Case {
    input: String,
    answers: Vec<Answer>,
}

/// From the compiler or a sanitizer.
#[derive(Serialize)]
struct ToolMessage<'a> {
    message: &'a str,
    location: Option<&'a str>,
}

#[derive(Serialize)]
struct TimeTaken {
    seconds: f64,
    finished: bool,
}

#[derive(Serialize)]
struct FailureRate {
    failures: usize,
    runs: usize,
}

#[derive(Serialize)]
struct OtherSolver<'a> {
    name: &'a str,
    reply: &'a str,
}

pub(crate) fn finding(reported: &Reported) -> Finding<'_> {
    let Reported { finding, replay, repair, patch, folder } = reported;
    let case = |harness::Case { mazes, answers }: &harness::Case| Case {
        input: finding.spacing.input(mazes),
        answers: answers.iter().copied().map(Answer::from).collect(),
    };
    let warnings = finding.warnings.iter();
    let memory_error = finding.memory_error.as_ref();
    Finding {
        solver: &finding.solver,
        verdict: finding.verdict.kind(),
        message: prose::headline(finding),
        given: if let Verdict::WrongAnswer { given, .. } = finding.verdict { Some(Answer(given)) } else { None },
        error_tail: if let Verdict::Crash { error_tail, .. } = &finding.verdict { Some(error_tail) } else { None },
        standard_error: errors::excerpt(&finding.standard_error).join("\n"),
        warnings: warnings.map(|it| ToolMessage { message: &it.message, location: Some(&it.location) }).collect(),
        fails_every_input: finding.fails_every_input,
        stack_overflow: finding.stack_overflow,
        symptom: finding.symptom.map(prose::symptom_name),
        smallest: case(&finding.smallest),
        failing_maze: finding.position + 1,
        proof: proof(finding.maze(), &finding.proved),
        original: case(&finding.original),
        origin: &finding.origin,
        leaks_state: finding.leaks_state,
        whole_file: finding.is_whole_file,
        time_taken: finding.time_taken.map(|it| TimeTaken { seconds: it.cpu.as_secs_f64(), finished: !it.was_stopped }),
        unfinished: finding.unfinished.as_deref(),
        needs_spare_key: finding.smallest.mazes.iter().any(Maze::has_spare_key),
        messy_input: (finding.spacing != Spacing::Clean).then(|| finding.spacing.text()),
        failure_rate: finding.failure_rate.map(|(failures, runs)| FailureRate { failures, runs }),
        sanitizer: memory_error.map(|it| ToolMessage { message: &it.message, location: it.location.as_deref() }),
        risks: finding.risks.iter().map(risk).collect(),
        remarks: prose::remarks(finding),
        other_solvers: finding.others.iter().map(|(name, reply)| OtherSolver { name, reply }).collect(),
        diagnosis: diagnosis(&finding.diagnosis),
        replay,
        repair: repair.as_deref(),
        patch: patch.as_ref().map(|patch| {
            let (diff, diff_hex) = text_or_hex(patch.diff.as_deref());
            PatchOutcome { status: patch.status(), explanation: &patch.explanation, diff, diff_hex }
        }),
        folder: folder.as_ref().map(|folder| folder.to_string_lossy()),
    }
}
