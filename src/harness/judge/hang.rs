//! Finding a hang with short waits, so that the full limit is waited out only for the final maze.

use std::collections::HashMap;
use std::time::Duration;

use super::failure::NotPassed;
use super::isolate::{USUAL_SEQUENCE, shortest};
use super::tester::Tester;
use crate::harness::solver::{Input, Output};

/// The first may be misled by a poor estimate of the solver's speed, which it improves.
const MAX_SEARCHES: usize = 2;
/// A short wait drifts as more runs are measured. One that was this close to today's need not be repeated.
const NEARLY: f64 = 0.8;
/// Until some run has ended, a suspect may only be slow to start, as Java is. It gets this long before it is named.
const SLOW_START_UP: Duration = Duration::from_millis(500);

/// Gives its full time to an input that has outlasted a short wait, with the output of that run.
pub(super) type Confirm<'a> = &'a dyn Fn(Input, Output) -> Result<(), NotPassed>;

struct ShortWaits<'a> {
    tester: &'a Tester<'a>,
    /// The runs of several mazes that were cut off, by offset and length. Such waits are too long to repeat.
    cut_off: HashMap<(usize, usize), Output>,
}

/// `stuck` is a run of the whole input that was cut off, if there has been one. Finding no hang proves nothing.
pub(super) fn find_hang(
    tester: &Tester,
    input: Input,
    stuck: Option<Output>,
    confirm: Confirm,
) -> Result<(), NotPassed> {
    let cut_off = stuck.into_iter().map(|output| ((input.offset, input.len()), output)).collect();
    let mut waits = ShortWaits { tester, cut_off };
    for _ in 0..MAX_SEARCHES {
        // One maze comes first, since its time makes the longer waits more exact.
        let start = if waits.is_stuck(input.first(1))? {
            input.first(1)
        } else if let Some(output) = waits.outlasts(input, Duration::ZERO)? {
            // A program that flushes its answers shows how far it got.
            let guess = USUAL_SEQUENCE.max(output.answers.len() + 1);
            input.first(shortest(input.len(), guess, |length| Ok(length > 1 && waits.is_stuck(input.first(length))?))?)
        } else {
            break;
        };
        waits.follow_up(start.last(1), confirm)?;
        // These runs have shown how fast the solver really is, so a wait may have been too short.
        if start.len() > 1 && waits.is_stuck(start)? {
            let mut is_enough = |length| Ok(length > 1 && waits.is_stuck(start.last(length))?);
            // A hang that needs more than the last two mazes most often needs a count of them.
            let guess = if is_enough(USUAL_SEQUENCE)? { USUAL_SEQUENCE } else { start.len() - 1 };
            let length = shortest(start.len(), guess, is_enough)?;
            return waits.follow_up(start.last(length), confirm);
        }
    }
    Ok(())
}

impl ShortWaits<'_> {
    fn is_stuck(&mut self, input: Input) -> Result<bool, NotPassed> {
        Ok(self.outlasts(input, Duration::ZERO)?.is_some())
    }

    /// Its output, if it outlasts a short wait of at least so long.
    fn outlasts(&mut self, input: Input, least: Duration) -> Result<Option<Output>, NotPassed> {
        let (wait, part) = (self.tester.short_wait(input.mazes).max(least), (input.offset, input.len()));
        let output = match self.cut_off.get(&part) {
            Some(output) if input.len() > 1 && output.time() >= wait.mul_f64(NEARLY) => output.clone(),
            _ => self.tester.unless_failed(input, self.tester.run_briefly(&[(input, wait)])?.remove(0))?,
        };
        Ok(Some(output).filter(Output::timed_out).inspect(|output| drop(self.cut_off.insert(part, output.clone()))))
    }

    fn follow_up(&mut self, suspect: Input, confirm: Confirm) -> Result<(), NotPassed> {
        let has_ever_ended = self.tester.all_measurements().quickest_run.is_some();
        let least =
            if has_ever_ended { Duration::ZERO } else { SLOW_START_UP.min(self.tester.limit(suspect.mazes) / 2) };
        self.outlasts(suspect, least)?.map_or(Ok(()), |output| confirm(suspect, output))
    }
}
