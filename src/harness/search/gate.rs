//! What a run is asked to do, and what it tells on the way.

use super::plan::Plan;
use super::workers::default_jobs;
use crate::harness::examine::{Depth, Finding};
use crate::harness::judge::Oracle;
use crate::harness::solver::Cancelled;
use crate::maze::Maze;

/// Beyond this many solvers, findings leave out the others' answers, and a report has a line for each.
pub(crate) const FEW_SOLVERS: usize = 5;

/// Every "passed" comes from one of these.
#[derive(Clone, Copy)]
pub(crate) struct Gate<'a> {
    pub plan: &'a Plan,
    pub oracle: &'a Oracle,
    pub interrupted: Cancelled<'a>,
    pub jobs: usize,
    pub depth: Depth,
    pub keep_going: bool,
    pub checks_risks: bool,
}

impl<'a> Gate<'a> {
    /// On every core, up to each solver's first finding, which is explained.
    pub fn new(plan: &'a Plan, oracle: &'a Oracle, interrupted: Cancelled<'a>) -> Self {
        Self {
            plan,
            oracle,
            interrupted,
            jobs: default_jobs(),
            depth: Depth::Explain,
            keep_going: false,
            checks_risks: false,
        }
    }
}

pub(crate) enum News {
    /// An input has outlasted short waits, and is about to get its full time. It may yet pass.
    Suspect(Vec<Maze>),
    Finding(Stage, Box<Finding>),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stage {
    /// As it was found, to be saved now. `Explained` or `Duplicate` follows it.
    Confirmed,
    /// With its final input, while the diagnosis and the sanitizers are still to come.
    Shrunk,
    Explained,
    /// It has the cause of an earlier finding.
    Duplicate,
}
