//! A bound on work that is counted in the solver's own time, so that a busy machine gets as much done.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::subject::Transcript;

/// How many times longer the work may take on the wall clock, which also sees the harness's share.
const WALL_CLOCK_FACTOR: u32 = 5;

pub(super) struct Allowance {
    left: Cell<Duration>,
    deadline: Instant,
}

impl Allowance {
    pub fn new(span: Duration) -> Self {
        Self { left: Cell::new(span), deadline: Instant::now() + span * WALL_CLOCK_FACTOR }
    }

    pub fn charge(&self, transcript: &Transcript) {
        self.left.set(self.left.get().saturating_sub(transcript.own_time() + transcript.checking));
    }

    pub fn is_spent(&self) -> bool {
        self.left.get().is_zero() || Instant::now() > self.deadline
    }
}
