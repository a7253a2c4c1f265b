//! How one solver fares over a run. A job works on a copy.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::gate::Gate;
use crate::harness::examine::{Causes, Risk};
use crate::harness::judge::{Measurements, Tester};
use crate::harness::solver::{Input, Solver, Stop, catch_panic};

#[derive(Clone)]
pub(crate) struct Member<'a> {
    pub solver: &'a dyn Solver,
    /// Its position in the run.
    pub number: usize,
    /// The first batch that it need not take.
    pub stop_at: u64,
    /// Set in the copy that a job has, to end that job.
    pub is_cancelled: Arc<AtomicBool>,
    pub causes: Causes,
    pub record: Record,
}

#[derive(Clone, Default)]
pub(crate) struct Record {
    pub mazes: u64,
    /// How many mazes it failed; more than its findings only when the run kept going.
    pub failures: u64,
    /// Whether a failure is in hand, even if it has not been counted yet.
    pub has_failed: bool,
    /// Why it could not be tested any further.
    pub error: Option<Stop>,
    pub measurements: Measurements,
    /// Its CPU time on the first file of large mazes, if it passed that.
    pub large_file_time: Option<Duration>,
    pub risks: Vec<Risk>,
    /// The checks for risks that could not be made, each with its reason.
    pub unchecked: Vec<String>,
}

impl<'a> Member<'a> {
    pub fn new((number, &solver): (usize, &&'a dyn Solver)) -> Self {
        let (is_cancelled, causes, record) = Default::default();
        Self { solver, number, stop_at: u64::MAX, is_cancelled, causes, record }
    }

    pub fn for_job(&self, is_cancelled: Arc<AtomicBool>) -> Self {
        Self { is_cancelled, ..self.clone() }
    }

    /// A panic of our own stops this solver, and not the run.
    pub fn with_tester<T>(
        &self,
        gate: &Gate,
        on_stall: Option<&dyn Fn(Input)>,
        work: impl FnOnce(&Tester) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let cancelled = || self.is_cancelled.load(Relaxed) || (gate.interrupted)();
        let mut tester = Tester::new(self.solver, gate.oracle, &cancelled);
        (tester.known, tester.on_stall, tester.jobs) = (self.record.measurements, on_stall, gate.jobs);
        catch_panic(|| work(&tester)).unwrap_or_else(|panic| Err(Stop::Panicked(panic)))
    }
}
