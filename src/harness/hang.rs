//! Finding a hang with short waits, so that the full limit is waited out only for the final maze.

use std::thread;
use std::time::Duration;

use super::failure::{Failure, Input, NotPassed};
use super::hang_watch::HangWatch;
use super::investigate::Context;
use super::isolate::{USUAL_SEQUENCE, shortest};
use super::solver::Output;
use super::tester::Tester;

/// The first may be misled by a poor estimate of the solver's speed, which it improves.
const MAX_SEARCHES: usize = 2;
/// A short wait drifts as more runs are measured. One that was this close to today's need not be repeated.
const NEARLY: f64 = 0.8;
/// Until some run has ended, a suspect may only be slow to start, as Java is. It gets this long before it is named.
const SLOW_START_UP: Duration = Duration::from_millis(500);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

impl Tester<'_> {
    /// `None` if a search is going on already.
    pub(super) fn find_hang_in_turn(&self, input: Input) -> Option<Result<(), NotPassed>> {
        self.hangs.map_or_else(|| Some(self.find_hang(input)), |watch| watch.in_turn(|| self.find_hang(input)))
    }

    /// Another worker's suspect most likely explains this one's overrun too, and will end the run.
    pub(super) fn await_other_suspect(&self) {
        let is_own_search = self.doubtful.borrow().is_some();
        while !is_own_search && self.hangs.is_some_and(HangWatch::is_waiting) && !(self.cancelled)() {
            thread::sleep(POLL_INTERVAL);
        }
    }

    /// Finding none proves nothing.
    pub(super) fn find_hang(&self, input: Input) -> Result<(), NotPassed> {
        let outer = self.doubtful.replace(Some(Vec::new()));
        let found = self.search_with_short_waits(input).and_then(|()| self.account_for_doubtful_runs(input));
        self.doubtful.replace(outer);
        found
    }

    fn account_for_doubtful_runs(&self, input: Input) -> Result<(), NotPassed> {
        let doubtful = self.doubtful.replace(Some(Vec::new())).unwrap_or_default();
        doubtful.into_iter().try_for_each(|(mazes, output)| {
            let answers = self.oracle.answers(&mazes);
            let seen = Input::new(&mazes, &answers, input.spacing);
            let Err(not_passed) = self.account_for(seen, output) else { return Ok(()) };
            // Its parts have shown how fast the solver is, so a search may now do better.
            Err(in_place_of(
                input,
                match self.search_with_short_waits(seen) {
                    Err(narrower @ NotPassed::Failed(_)) => narrower,
                    _ => not_passed,
                },
            ))
        })
    }

    /// Its output, if it outlasts a short wait.
    fn stuck(&self, input: Input) -> Result<Option<Output>, NotPassed> {
        self.outlasts(input, self.short_wait(input.mazes))
    }

    fn outlasts(&self, input: Input, wait: Duration) -> Result<Option<Output>, NotPassed> {
        let seen = self.cut_off_on(input).filter(|output| output.time() >= wait.mul_f64(NEARLY));
        let output = seen.map_or_else(|| self.run_briefly(input, wait), Ok)?;
        Ok(Some(self.unless_failed(input, output)?).filter(Output::timed_out))
    }

    fn search_with_short_waits(&self, input: Input) -> Result<(), NotPassed> {
        let is_stuck = |part: Input| self.stuck(part).map(|output| output.is_some());
        for _ in 0..MAX_SEARCHES {
            // One maze comes first, since its time makes the longer waits more exact.
            let start = if is_stuck(input.first(1))? {
                input.first(1)
            } else if let Some(output) = self.stuck(input)? {
                // A program that flushes its answers shows how far it got.
                let guess = USUAL_SEQUENCE.max(output.answers.len() + 1);
                let is_enough = |length| Ok(length > 1 && is_stuck(input.first(length))?);
                input.first(shortest(input.len(), guess, is_enough)?)
            } else {
                break;
            };
            self.follow_up(start.last(1))?;
            // These runs have shown how fast the solver really is, so a wait may have been too short.
            if start.len() > 1 && is_stuck(start)? {
                let is_enough = |length| Ok(length > 1 && is_stuck(start.last(length))?);
                // A hang that needs more than the last two mazes most often needs a count of them.
                let guess = if is_enough(USUAL_SEQUENCE)? { USUAL_SEQUENCE } else { start.len() - 1 };
                return self.follow_up(start.last(shortest(start.len(), guess, is_enough)?));
            }
        }
        Ok(())
    }

    /// Only the first suspect is shrunk ahead of its confirmation, since a slow right solver may have many.
    fn follow_up(&self, suspect: Input) -> Result<(), NotPassed> {
        let has_ever_ended = self.all_measurements().quickest_run.is_some();
        let start_up = if has_ever_ended { Duration::ZERO } else { SLOW_START_UP.min(self.limit(suspect.mazes) / 2) };
        let Some(output) = self.outlasts(suspect, self.short_wait(suspect.mazes).max(start_up))? else { return Ok(()) };
        let first = self.hangs.filter(|watch| watch.note_suspect(suspect.mazes));
        if let Some(known_mazes) = first.and_then(|watch| watch.known_mazes) {
            let smaller = self.shrink_suspect(suspect, &output, Context { known_mazes, ..Context::default() })?;
            let mut waited = self.wait_out(Input::new(&smaller, &self.oracle.answers(&smaller), suspect.spacing));
            if let Err(NotPassed::Failed(failure)) = &mut waited {
                failure.shrunk_from = failure.verdict.is_time_limit().then(|| suspect.mazes.to_vec());
            }
            waited.map_err(|not_passed| in_place_of(suspect, not_passed))?;
        }
        self.wait_out(suspect)
    }

    /// Gives its full time to a maze, or to a sequence, that has outlasted a short wait.
    pub(super) fn wait_out(&self, input: Input) -> Result<(), NotPassed> {
        if input.len() == 1 {
            return self.check(input).map(drop);
        }
        self.stuck(input)?.map_or(Ok(()), |output| self.account_for(input, output).map(drop))
    }
}

/// A failure on other mazes, which a part of the batch has led to.
fn in_place_of(part: Input, not_passed: NotPassed) -> NotPassed {
    match not_passed {
        NotPassed::Failed(failure) => Failure { index: part.offset + part.len() - 1, ..*failure }.into(),
        stopped => stopped,
    }
}
