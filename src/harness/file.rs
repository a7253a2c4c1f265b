//! A file of test data, run as a judge runs it: whole, and byte for byte.

use super::failure::Input;
use super::solver::{Stop, Wait};
use super::tester::Tester;
use crate::maze::{Maze, Spacing};
use crate::verdict::Verdict;

/// Without a judge's limit, a file gets the solver's own once more for so many states: the heaviest maze.
const STATES_PER_LIMIT: usize = 3_200_000;

impl Tester<'_> {
    /// `None` if the solver passes.
    pub fn verdict_on_file(&self, bytes: &[u8], mazes: &[Maze], is_timed_whole: bool) -> Result<Option<Verdict>, Stop> {
        let answers = self.oracle.answers(mazes);
        let input = Input::new(mazes, &answers, Spacing::Clean);
        let attempt = |timeout| {
            let output = self.solver.run_file(bytes, mazes, Wait::up_to(timeout), &|_| (self.cancelled)())?;
            match self.judge(input, &output)? {
                Some(failure) if !(is_timed_whole && failure.verdict.is_time_limit()) => Err(failure.into()),
                _ => Ok(output),
            }
        };
        let checked = if is_timed_whole {
            self.hold_to_limit(input, &attempt)
        } else {
            let states: usize = mazes.iter().map(Maze::state_count).sum();
            attempt(self.limit(mazes) * (1 + states / STATES_PER_LIMIT) as u32)
        };
        checked.err().map(|not_passed| Ok(not_passed.into_failure()?.verdict)).transpose()
    }
}
