//! Unixes without Linux's `/proc`, such as macOS: the process group stands for all descendants.

use rustix::process::Pid;

use crate::meter::Sample;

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

    pub fn sample(&mut self, group: Pid, _memory_limit_bytes: u64) -> Option<(Sample, Option<u64>)> {
        Some((super::ps::sample(group)?, Some(0)))
    }
}
