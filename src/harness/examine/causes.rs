//! One solver's failures over a run, grouped by cause.

use super::finding::Finding;
use crate::explain::Cause;
use crate::harness::judge::{self, Failure, Limit, Tester};
use crate::harness::solver::Input;

/// After this many looks at one kind of verdict have shown no new cause, its failures are only counted.
const MAX_FRUITLESS: usize = 3;
/// After this many suspects have passed alone, only confirmed failures are looked at.
const MAX_UNCONFIRMED: usize = 20;

#[derive(Clone, Default)]
pub(crate) struct Causes {
    /// One for each finding.
    pub known: Vec<Cause>,
    fruitless: Vec<&'static str>,
    unconfirmed: usize,
}

impl Causes {
    /// Whether no finding so far accounts for it.
    pub fn may_be_new(&self, failure: &Failure) -> bool {
        self.fruitless.iter().filter(|&&kind| kind == failure.verdict.kind()).count() < MAX_FRUITLESS
            && !self.known.iter().any(|cause| cause.covers(&failure.mazes, &failure.verdict))
    }

    /// For a maze that only seemed to fail, among others.
    pub fn confirm(&mut self, tester: &Tester, suspect: &Failure) -> Option<Failure> {
        if self.unconfirmed >= MAX_UNCONFIRMED || !self.may_be_new(suspect) {
            return None;
        }
        let answers = tester.oracle.answers(&suspect.mazes);
        let alone = Input { offset: suspect.index, ..Input::new(&suspect.mazes, &answers, suspect.spacing) };
        let failure = judge::check(tester, alone, Limit::EachMaze).err().and_then(|it| it.into_failure().ok());
        self.unconfirmed += usize::from(failure.is_none());
        failure
    }

    /// Notes a finding's cause. False if that is known already.
    pub fn admit(&mut self, finding: &Finding) -> bool {
        let cause = Cause::new(finding.verdict.clone(), &finding.diagnosis);
        let is_new = !self.known.iter().any(|known| known.is_same_as(&cause));
        if is_new {
            self.known.push(cause);
        } else {
            self.fruitless.push(finding.verdict.kind());
        }
        is_new
    }
}
