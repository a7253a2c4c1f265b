//! The time and memory of a child process. The command's supervisor and the library's forks share it.

mod account;
mod usage;

pub(crate) use account::{Ending, Limits, Meter};
#[cfg(target_os = "linux")]
pub(crate) use usage::read_stat;
pub(crate) use usage::{Sample, Usage, lower_priority, reap};
