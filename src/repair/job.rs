//! What `repair` is asked to do, and what it says while it works.

use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use super::edit::Edit;
use super::source::SourceFile;
use crate::harness::{Finding, Oracle, Plan, ProgramOptions};
use crate::process::Runner;

/// One program to repair, and how.
pub(crate) struct Repair<'a> {
    pub path: &'a Path,
    pub source: &'a SourceFile,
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
