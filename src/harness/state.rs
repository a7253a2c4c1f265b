//! How one solver fares over a run: its counts, and its failures grouped by cause.

use std::collections::VecDeque;
use std::time::Duration;

use super::failure::{Failure, Input};
use super::finding::Finding;
use super::measurements::Measurements;
use super::observe::BatchResult;
use super::solver::Stop;
use super::tester::Tester;
use crate::explain::Cause;

/// After this many looks at one kind of verdict have shown no new cause, its failures are only counted.
const MAX_FRUITLESS: usize = 3;
/// After this many suspects have passed alone, only confirmed failures are looked at.
const MAX_UNCONFIRMED: usize = 20;

#[derive(Default)]
pub(super) struct SolverState {
    pub mazes: u64,
    pub failures: u64,
    pub measurements: Measurements,
    pub large_file_time: Option<Duration>,
    /// One for each finding.
    pub causes: Vec<Cause>,
    /// Why it could not be tested any further.
    pub error: Option<Stop>,
    pub has_named_suspect: bool,
    pub has_hung: bool,
    /// What the last batch has left to look into.
    failure: Option<Failure>,
    suspects: VecDeque<Failure>,
    fruitless: Vec<&'static str>,
    unconfirmed: usize,
}

impl SolverState {
    pub fn enter(&mut self, result: BatchResult) {
        // A suspect that outlasted a short wait may be merely slow.
        let seen_to_fail = result.suspects.iter().filter(|suspect| !suspect.verdict.is_time_limit()).count();
        self.mazes += result.mazes as u64;
        self.failures += u64::from(result.failure.is_some()) + seen_to_fail as u64;
        (self.failure, self.suspects) = (result.failure, result.suspects.into());
    }

    /// The next confirmed failure that no finding so far accounts for.
    pub fn next_failure(&mut self, tester: &Tester) -> Option<Failure> {
        if let Some(failure) = self.failure.take().filter(|failure| self.may_be_new(failure)) {
            return Some(failure);
        }
        while let Some(suspect) = self.suspects.pop_front().filter(|_| self.unconfirmed < MAX_UNCONFIRMED) {
            if self.may_be_new(&suspect) {
                let answers = tester.oracle.answers(&suspect.mazes);
                let alone = Input { offset: suspect.index, ..Input::new(&suspect.mazes, &answers, suspect.spacing) };
                match tester.check(alone).err().and_then(|not_passed| not_passed.into_failure().ok()) {
                    Some(failure) => {
                        self.failures += u64::from(suspect.verdict.is_time_limit());
                        return Some(failure);
                    }
                    None => self.unconfirmed += 1,
                }
            }
        }
        None
    }

    fn may_be_new(&self, failure: &Failure) -> bool {
        self.fruitless.iter().filter(|&&kind| kind == failure.verdict.kind()).count() < MAX_FRUITLESS
            && !self.causes.iter().any(|cause| cause.covers(&failure.mazes, &failure.verdict))
    }

    /// Notes a finding's time, and its cause unless that is known already.
    pub fn admit(&mut self, finding: &Finding) -> bool {
        let overrun = finding.time_taken.filter(|_| finding.smallest.mazes.len() == 1);
        self.measurements.overrun = self.measurements.overrun.max(overrun.map(|time| (time, finding.maze().size())));
        let cause = Cause::new(finding.verdict.clone(), &finding.diagnosis);
        let is_new = !self.causes.iter().any(|known| known.is_same_as(&cause));
        if is_new {
            self.causes.push(cause);
        } else {
            self.fruitless.push(finding.verdict.kind());
        }
        is_new
    }
}
