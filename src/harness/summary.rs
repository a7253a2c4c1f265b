//! How a run ended.

use std::time::Duration;

use super::coverage::Coverage;
use super::finding::Risk;
use super::measurements::Measurements;
use super::solver::Stop;
use crate::verdict::Verdict;

pub(crate) struct Summary {
    pub coverage: Coverage,
    pub solvers: Vec<SolverSummary>,
    /// Corpus mazes that the time ran out before.
    pub corpus_left: u64,
    /// If the deadline came before the floor was met: one that would leave room for it.
    pub time_needed: Option<Duration>,
    pub elapsed: Duration,
    pub interrupted: bool,
}

pub(crate) struct SolverSummary {
    pub name: String,
    pub status: Status,
    pub mazes: u64,
    /// How many mazes it failed; more than its findings only when the run kept going.
    pub failures: u64,
    /// One for each finding.
    pub verdicts: Vec<Verdict>,
    /// Why it could not be tested any further.
    pub error: Option<Stop>,
    /// Only for a solver that runs under limits.
    pub measurements: Option<Measurements>,
    /// Its CPU time on the first file of large mazes, if it is a program that passed that.
    pub large_file_time: Option<Duration>,
    /// Only for a program that passed.
    pub risks: Vec<Risk>,
    /// The checks for risks that could not be made, each with its reason.
    pub unchecked: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Passed,
    Failed,
    NotBuilt,
    Error,
    Interrupted,
    /// The deadline came before the floor was met.
    Inconclusive,
    /// The options left no maze to try.
    NotTested,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::NotBuilt => "not-built",
            Self::Error => "error",
            Self::Interrupted => "interrupted",
            Self::Inconclusive => "inconclusive",
            Self::NotTested => "not-tested",
        }
    }
}

impl Summary {
    pub fn passed(&self) -> bool {
        self.solvers.iter().all(|solver| solver.status == Status::Passed)
    }
}
