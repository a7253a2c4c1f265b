//! From solvers to findings. Nothing here prints. Data moves one way:
//!
//! `Batch` → `Observation` → `Failure` → shrunk → diagnosed → `Finding`

#[cfg(feature = "cli")]
mod answers;
#[cfg(feature = "cli")]
mod apart;
mod batch;
mod check;
mod coverage;
mod failure;
#[cfg(feature = "cli")]
mod file;
mod finding;
mod hang;
mod hang_watch;
#[cfg(feature = "cli")]
mod hints;
mod in_process;
mod investigate;
mod isolate;
mod lane;
mod measurements;
mod observe;
mod oracle;
mod panics;
mod plan;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod risks;
mod run;
#[cfg(feature = "cli")]
mod sanitized;
mod schedule;
mod screen;
#[cfg(test)]
mod simulation;
mod solver;
mod state;
mod summary;
mod symptoms;
mod tester;
#[cfg(test)]
mod tests;
mod tokens;
mod workers;

#[cfg(feature = "cli")]
pub(crate) use answers::right_answers;
#[cfg(feature = "cli")]
pub(crate) use apart::FEW_SOLVERS;
pub(crate) use coverage::SIZE_BANDS;
pub(crate) use finding::{Case, Finding, Risk, TimeTaken};
pub(crate) use in_process::InProcess;
pub(crate) use investigate::Context;
pub(crate) use measurements::Measurements;
pub(crate) use oracle::Oracle;
pub(crate) use panics::catch_panic;
pub(crate) use plan::{Budget, DEFAULT_BATCH_SIZE, DEFAULT_TIME, Plan, Shard};
#[cfg(feature = "cli")]
pub(crate) use program::{Program, ProgramOptions, RUNAWAY_LIMITS};
pub(crate) use run::{Run, RunEvent};
pub(crate) use solver::{Cancelled, GiveUp, Output, Solver, Stop, Wait};
pub(crate) use summary::{SolverSummary, Status, Summary};
pub(crate) use symptoms::Symptom;
pub(crate) use tester::Tester;
pub(crate) use tokens::read_output;
pub(crate) use workers::{STACK_BYTES, default_jobs};
