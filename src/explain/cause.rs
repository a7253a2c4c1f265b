//! Telling whether a new failure is an old one again.

use super::models::Model;
use super::{Diagnosis, Need};
use crate::generate::Hardness;
use crate::maze::Maze;
use crate::solvers::solve;
use crate::verdict::Verdict;

/// What is known of the bug behind a finding.
#[derive(Clone)]
pub(crate) struct Cause {
    pub verdict: Verdict,
    name: Option<&'static str>,
    model: Option<Model>,
    needs: Vec<Need>,
}

impl Cause {
    pub fn new(verdict: Verdict, diagnosis: &Diagnosis) -> Self {
        let name = diagnosis.resembles.as_ref().map(|fault| fault.name);
        // The least number of snakes or keys among the probes is no limit on the bug's later failures.
        let needs = diagnosis
            .needs
            .iter()
            .map(|evidence| evidence.need)
            .filter(|need| !matches!(need, Need::Snakes(_) | Need::Keys(_)));
        Self { verdict, name, model: diagnosis.model.filter(|_| name.is_some()), needs: needs.collect() }
    }

    /// Whether this bug is known well enough to say that it can disturb the answer to an input.
    pub(super) fn may_show_on(&self, mazes: &[Maze]) -> bool {
        self.model.is_some_and(|model| mazes.iter().any(|maze| model.may_fail(maze, solve(maze))))
    }

    /// Whether this bug may account for a failure.
    pub fn covers(&self, mazes: &[Maze], verdict: &Verdict) -> bool {
        if self.model.is_some() {
            return verdict.kind() == self.verdict.kind() && self.may_show_on(mazes);
        }
        // A named bug, such as an overflow, may err either way.
        let is_alike =
            if self.name.is_some() { verdict.kind() == self.verdict.kind() } else { verdict.is_like(&self.verdict) };
        is_alike && {
            let hardness = Hardness::of(&mazes[mazes.len() - 1]);
            self.needs.iter().all(|need| need.is_met(mazes, hardness))
        }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.name == other.name
            && (self.name.is_some()
                || (self.verdict.is_like(&other.verdict) && self.needs.iter().any(|need| other.needs.contains(need))))
    }
}
