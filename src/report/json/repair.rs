//! The document of `mazediff repair`.

use std::borrow::Cow;
use std::path::Path;

use serde::Serialize;

use super::finding::{Finding, finding, text_or_hex};
use crate::repair::{self, Benefit, Change, Evidence, Sanitizers, Searched};
use crate::report::Reported;
use crate::report::repair::warning;

#[derive(Serialize)]
pub(crate) struct Repair<'a> {
    source: Cow<'a, str>,
    seed: u64,
    finding: Option<Finding<'a>>,
    status: &'a str,
    cut_short: bool,
    edits_tried: u64,
    patch: Option<&'a str>,
    patch_hex: Option<String>,
    edits: Vec<Edit>,
    passed: Option<Passed>,
    warning: Option<String>,
    alternatives: Vec<Edit>,
    hints: Vec<Hint>,
    places: Vec<Edit>,
}

#[derive(Serialize)]
struct Edit {
    line: usize,
    slip: &'static str,
    before: String,
    after: String,
    lines: Vec<usize>,
    explanation: Option<String>,
}

#[derive(Serialize)]
struct Passed {
    mazes: u64,
    fresh_mazes: u64,
    max_size: usize,
    whole_floor: bool,
    sanitizers: &'static str,
}

#[derive(Serialize)]
struct Hint {
    edit: Edit,
    failing: usize,
    mended: usize,
    broken: usize,
}

/// `reported` and `searched` are absent if the program did not fail.
pub(crate) fn repair<'a>(
    path: &'a Path,
    source: &str,
    seed: u64,
    reported: Option<&'a Reported>,
    searched: Option<&Searched>,
    diff: Option<&'a [u8]>,
) -> Repair<'a> {
    let edit = |edit: &repair::Edit| {
        let Change { slip, line, before, after, lines } = Change::new(source, edit);
        Edit { line, slip: slip.name(), before, after, lines, explanation: edit.explanation.clone() }
    };
    let hint = |(hint, benefit): &(repair::Edit, Benefit)| Hint {
        edit: edit(hint),
        failing: benefit.wrong_before(),
        mended: benefit.mended,
        broken: benefit.broken,
    };
    let fix = searched.and_then(|searched| searched.fix.as_ref());
    let (patch, patch_hex) = text_or_hex(diff);
    Repair {
        source: path.to_string_lossy(),
        seed,
        finding: reported.map(finding),
        status: match (searched, fix) {
            (None, _) => "no-failure",
            (_, None) => "no-fix",
            _ => "fixed",
        },
        cut_short: searched.is_some_and(|searched| searched.was_cut_short),
        edits_tried: searched.map_or(0, |searched| searched.edits_tried),
        patch,
        patch_hex,
        edits: fix.iter().flat_map(|fix| &fix.edits).map(edit).collect(),
        passed: fix.map(|fix| passed(&fix.evidence)),
        warning: fix.and_then(|fix| warning(fix.cost.as_ref()?)),
        alternatives: fix.iter().flat_map(|fix| &fix.alternatives).map(edit).collect(),
        hints: searched.iter().flat_map(|searched| &searched.hints).map(hint).collect(),
        places: searched.iter().flat_map(|searched| &searched.places).map(edit).collect(),
    }
}

fn passed(evidence: &Evidence) -> Passed {
    Passed {
        mazes: evidence.mazes,
        fresh_mazes: evidence.fresh_mazes,
        max_size: evidence.max_size,
        whole_floor: !evidence.is_too_slow,
        sanitizers: match evidence.sanitizers {
            Sanitizers::Clean => "clean",
            Sanitizers::AsBefore(_) => "as-before",
            Sanitizers::Missing | Sanitizers::NotApplicable => "not-run",
        },
    }
}
