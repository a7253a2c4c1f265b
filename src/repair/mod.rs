//! From a wrong program to a patch: tries edits, and has the harness check the few that survive.
//!
//! `candidates` and `transform` → `switch` (one build for all) → `sieve` (a few mazes each) → `check` → `patch`

mod branch;
mod builder;
mod c;
mod candidates;
mod check;
mod cost;
mod edit;
mod hints;
mod input;
mod job;
mod lead;
mod outcome;
mod patch;
mod python;
mod reach;
mod redesign;
mod revision;
mod run;
mod sanitizers;
mod search;
mod sieve;
mod sizes;
mod sketch;
mod slip;
mod source;
mod switch;
mod syntax;
mod testing;
mod transform;
mod trimming;

pub(crate) use check::Evidence;
pub(crate) use cost::PatchCost;
pub(crate) use edit::Edit;
pub(crate) use job::{Notice, Repair};
pub(crate) use outcome::{Fix, RepairOutcome, Searched};
pub(crate) use patch::{Change, unified_diff};
pub(crate) use reach::{MAX_SOURCE_BYTES, can_repair, could_help};
pub(crate) use run::run;
pub(crate) use sanitizers::Sanitizers;
pub(crate) use sieve::Benefit;
pub(crate) use source::SourceFile;
