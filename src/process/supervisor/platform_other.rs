//! Unixes without Linux's `/proc`, such as macOS: the process group stands for all descendants.

use std::time::Duration;

use rustix::process::Pid;

use super::meter::Sample;

/// Each sample starts a process.
pub(super) const SAMPLE_INTERVAL: Duration = Duration::from_millis(100);

pub(super) fn adopt_orphans() {}

pub(super) fn fix_addresses() {}

pub(super) fn children() -> Vec<Pid> {
    Vec::new()
}

pub(super) struct Sampler;

impl Sampler {
    pub fn new() -> Self {
        Self
    }

    pub fn sample(&mut self, group: Pid, _memory_limit_bytes: u64) -> Option<Sample> {
        super::ps::sample(group)
    }
}
