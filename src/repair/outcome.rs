//! How a repair ended.

use super::check::Evidence;
use super::cost::PatchCost;
use super::edit::Edit;
use super::sieve::Benefit;
use crate::harness::Finding;

pub(crate) enum RepairOutcome {
    NoFailure { mazes: u64, is_too_slow: bool },
    Searched(Box<Searched>),
}

pub(crate) struct Searched {
    /// Shrunk and diagnosed only if there is no fix.
    pub finding: Finding,
    pub edits_tried: u64,
    pub fix: Option<Fix>,
    /// With no fix: the edits that help most, each on another line.
    pub hints: Vec<(Edit, Benefit)>,
    /// With no fix: the transformations that mend the counterexample, and leave other mazes wrong.
    pub places: Vec<Edit>,
    /// With no fix: whether a change of design failed only by its time or memory on large mazes.
    pub is_too_slow: bool,
    /// Whether the budget or an interruption ended the search.
    pub was_cut_short: bool,
}

pub(crate) struct Fix {
    pub edits: Vec<Edit>,
    pub evidence: Evidence,
    /// Measured if a table or a queue has changed.
    pub cost: Option<PatchCost>,
    /// Edits that could take the place of the last one. They passed the screening, but had no final check.
    pub alternatives: Vec<Edit>,
}
