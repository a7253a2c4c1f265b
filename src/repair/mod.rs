//! From a wrong program to a patch: tries small edits, and has the harness check the few that survive.
//!
//! `candidates` → `switch` (one build for all) → `screen` (a few mazes each) → `check` → `patch`

mod branch;
mod c;
mod candidates;
mod check;
mod draft;
mod edit;
mod input;
mod patch;
mod python;
mod sanitizers;
mod screen;
mod search;
mod sizes;
mod source;
mod switch;
mod syntax;
mod testing;

use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

pub(crate) use check::Evidence;
pub(crate) use edit::Edit;
pub(crate) use patch::{Change, unified_diff};
pub(crate) use sanitizers::Sanitizers;
pub(crate) use screen::Score;
pub(crate) use source::Source;

use crate::harness::{Finding, Oracle, Plan, ProgramOptions};
use crate::process::{Language, Runner};

/// No solution comes near it, and the number of edits grows faster than the text.
pub(crate) const MAX_SOURCE_BYTES: u64 = 64 * 1024;

pub(crate) fn can_repair(path: &Path) -> bool {
    matches!(Language::of(path), Some(Language::C | Language::CPlusPlus | Language::Python))
}

/// One program to repair, and how.
pub(crate) struct Repair<'a> {
    pub path: &'a Path,
    pub source: &'a Source,
    pub options: &'a ProgramOptions,
    /// Where to look for a failure. A patch is checked within the same sizes, and on the same files.
    pub plan: &'a Plan,
    /// No new edit is tried this long after the failure is found.
    pub budget: Duration,
    pub jobs: usize,
    /// It confines the program as it does the edits, so that they fail and pass alike.
    pub runner: &'a Runner,
    /// Where the program puts its answers, if not on standard output. It is known once a failure is.
    pub answer_file: OnceLock<Option<String>>,
    pub oracle: &'a Oracle,
    pub interrupted: &'a (dyn Fn() -> bool + Sync),
    pub on_notice: &'a (dyn Fn(Notice) + Sync),
}

pub(crate) enum Notice<'a> {
    /// The program goes on without a write to this path.
    Refused(&'a str),
    /// The search for edits begins.
    Failed(&'a Finding),
    Tried {
        edits: u64,
    },
    /// These edits are getting a true build and the final check.
    Checking(&'a [Edit]),
    /// They have failed it.
    Refuted(&'a Finding),
}

pub(crate) enum Outcome {
    NoFailure { mazes: u64, is_too_slow: bool },
    Searched(Box<Searched>),
}

pub(crate) struct Searched {
    /// Shrunk and diagnosed only if there is no fix.
    pub finding: Finding,
    pub edits_tried: u64,
    pub fix: Option<Fix>,
    /// With no fix: the edits that help most, each on another line.
    pub hints: Vec<(Edit, Score)>,
    /// Whether the budget or an interruption ended the search.
    pub was_cut_short: bool,
}

pub(crate) struct Fix {
    pub edits: Vec<Edit>,
    pub evidence: Evidence,
    /// Edits that could take the place of the last one. They passed the screening, but had no final check.
    pub alternatives: Vec<Edit>,
}
