//! A file of test data, run as a judge runs it: whole, and byte for byte.

use super::failure::Input;
use super::solver::Stop;
use super::tester::Tester;
use crate::maze::{Maze, Spacing};
use crate::verdict::Verdict;

/// Without a judge's limit, a file gets the solver's own once more for so many states: the heaviest maze.
const STATES_PER_LIMIT: usize = 3_200_000;

impl Tester<'_> {
    /// `None` if the solver passes.
    pub fn verdict_on_file(&self, bytes: &[u8], mazes: &[Maze], is_timed_whole: bool) -> Result<Option<Verdict>, Stop> {
        let states = if is_timed_whole { 0 } else { mazes.iter().map(Maze::state_count).sum() };
        let limit = self.limit(mazes) * (1 + states / STATES_PER_LIMIT) as u32;
        let answers = self.oracle.answers(mazes);
        let attempt = || -> Result<_, Stop> {
            let output = self.solver.run_file(bytes, mazes, limit, &|_| (self.cancelled)())?;
            Ok(self.judge(Input::new(mazes, &answers, Spacing::Clean), &output)?.map(|failure| failure.verdict))
        };
        match attempt()? {
            // Load may have tipped it over a narrow limit.
            Some(Verdict::TimeLimit { blocked: false, .. }) if is_timed_whole => attempt(),
            verdict => Ok(verdict),
        }
    }
}
