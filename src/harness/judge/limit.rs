//! Holding a run to a time limit, and the one rule for running again after a timeout.

use std::time::Duration;

use super::failure::{Failure, Judged, NotPassed};
use super::tester::Tester;
use crate::generate::Stream;
use crate::harness::solver::{Input, Output};
use crate::verdict::Verdict;

/// On a busy machine the same work may take up to this many times the CPU time.
pub(super) const NOISE: u32 = 3;
/// No right program comes near such a limit on a small maze.
const GENEROUS_LIMIT: Duration = Duration::from_secs(5);
/// The longest that a run goes on past its limit, only to be measured.
const MAX_OVERTIME: Duration = Duration::from_secs(2);

/// The time that an input may take.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    /// What a verdict quotes.
    pub limit: Duration,
    pub time: Duration,
    /// By how much two runs may differ, however short they are.
    pub slack: Duration,
}

impl Allowance {
    fn covers(self, output: &Output) -> bool {
        !output.timed_out() && output.time() <= self.time
    }

    pub fn overrun(self, input: Input, output: &Output) -> NotPassed {
        let verdict = Verdict::TimeLimit { limit: self.limit, blocked: output.idle > output.cpu };
        Failure::new(input, (input.len() - 1, verdict), output).into()
    }

    /// Load may have held the first run up. If the second is so quick that load cannot have, it hangs some of the time.
    pub fn run_again(self, tester: &Tester, input: Input, first: &Output, timeout: Duration) -> Judged {
        let again = tester.attempt(input, timeout)?;
        if !self.covers(&again) {
            Err(self.overrun(input, &again))
        } else if first.time().min(self.time) > (again.time() * NOISE).max(again.time() + self.slack) {
            Err(self.overrun(input, first))
        } else {
            Ok(again)
        }
    }
}

/// The limit holds for the whole input. A run goes on past a narrow one, to see how far over it is.
pub(super) fn within(tester: &Tester, input: Input, limit: Duration) -> Judged {
    let allowance = Allowance { limit, time: limit, slack: Duration::ZERO };
    let is_light =
        input.len() == 1 && Stream::of(input.mazes) == Stream::Small && tester.short_wait(input.mazes) < limit;
    match tester.attempt(input, if is_light && limit < GENEROUS_LIMIT { 2 * limit } else { limit })? {
        first if allowance.covers(&first) => Ok(first),
        first if (is_light && first.timed_out()) || first.idle >= first.cpu => Err(allowance.overrun(input, &first)),
        first => allowance.run_again(tester, input, &first, (limit * NOISE).min(limit + MAX_OVERTIME)),
    }
}
