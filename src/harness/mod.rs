//! Batches, comparison and findings. Nothing here prints.

mod allowance;
mod coverage;
mod examine;
mod finding;
mod in_process;
mod investigate;
mod isolate;
mod oracle;
mod pace;
mod plan;
#[cfg(feature = "cli")]
mod program;
mod run;
mod schedule;
mod standing;
mod subject;
#[cfg(test)]
mod tests;
mod transcribe;
mod trial;

pub(crate) use coverage::SIZE_BANDS;
pub(crate) use finding::{Case, Finding};
pub(crate) use in_process::InProcess;
pub(crate) use investigate::Investigation;
pub(crate) use oracle::Oracle;
pub(crate) use plan::{Budget, DEFAULT_BATCH_SIZE, Plan, Shard};
#[cfg(feature = "cli")]
pub(crate) use program::{Program, ProgramOptions, RUNAWAY_LIMITS};
pub(crate) use run::{Event, Run, Summary, default_jobs};
pub(crate) use standing::{Standing, Usage};
pub(crate) use subject::{Stop, Subject, Transcript};
pub(crate) use transcribe::transcribe;
pub(crate) use trial::{Entrant, Trial};
