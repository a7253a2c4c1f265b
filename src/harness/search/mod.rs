//! A run, for one solver or for hundreds: the plan, the floor, the schedule and the budget.

mod batch;
mod coverage;
mod gate;
mod group;
mod jobs;
mod lane;
mod member;
mod owner;
mod plan;
#[cfg(feature = "cli")]
mod risks;
#[cfg(feature = "cli")]
mod samples;
mod schedule;
#[cfg(feature = "cli")]
mod summary;
mod workers;

#[cfg(feature = "cli")]
pub(crate) use self::{
    coverage::SIZE_BANDS,
    risks::{JUDGE_MEMORY_BYTES, JUDGE_TIME},
    schedule::all_batches,
    summary::*,
    workers::*,
};
pub(crate) use self::{gate::*, owner::*, plan::*};
