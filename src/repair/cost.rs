//! What a patched program takes on the heaviest kind of maze.

use std::slice;
use std::time::Duration;

use super::job::Repair;
use crate::harness::{self, JUDGE_TIME, Program, Stop, Tester};
use crate::maze::Spacing;

/// Enough to tell whether it misses the judge's time, and no long wait.
const WAIT_FACTOR: f64 = 1.5;

pub(crate) struct PatchCost {
    pub size: usize,
    pub cpu: Duration,
    pub peak_memory_bytes: u64,
    /// If so, it needs more of both.
    pub was_stopped: bool,
}

pub(super) fn measure(repair: &Repair, program: &Program) -> Result<PatchCost, Stop> {
    let maze = repair.open_field(repair.plan.streams.max_size);
    let input = harness::Input::new(slice::from_ref(&maze), &[], Spacing::Clean);
    let output = Tester::new(program, repair.oracle, repair.interrupted).run(input, JUDGE_TIME.mul_f64(WAIT_FACTOR))?;
    let (cpu, peak_memory_bytes) = (output.cpu, output.peak_memory_bytes);
    Ok(PatchCost { size: maze.size(), cpu, peak_memory_bytes, was_stopped: output.timed_out() })
}
