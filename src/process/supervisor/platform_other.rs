//! Unixes without `/proc`: what remains is the process group, `RLIMIT_CPU` and the final `rusage`.

use rustix::process::Pid;

use super::budget::Sample;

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

    pub fn sample(&mut self, _memory_limit_bytes: u64) -> Option<Sample> {
        None
    }
}
