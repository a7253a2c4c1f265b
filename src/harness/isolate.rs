//! From a batch that went wrong to the maze, or the sequence, that is to blame.
//!
//! Buffered output is lost in a crash or a hang, so the output cannot say how far a solver got.
//! The shortest start of the batch that goes wrong can.

use super::check::NOISE;
use super::failure::{Failure, Input, NotPassed};
use super::tester::Tester;

/// Most leaks reach only as far as the next maze.
pub(super) const USUAL_SEQUENCE: usize = 2;

impl Tester<'_> {
    /// For any failure but the time limit. If a run cannot be made, the failure stands as it is.
    pub(super) fn isolate(&self, input: Input, mut failure: Failure) -> Failure {
        match (input.len() > 1).then(|| self.shorten(input, &mut failure)) {
            Some(Err(NotPassed::Failed(alone))) => *alone,
            Some(Ok(())) => failure.blaming_the_last_maze(),
            _ => failure,
        }
    }

    /// Ends early with a maze that fails alone. Otherwise leaves the shortest sequence in `best`.
    fn shorten(&self, input: Input, best: &mut Failure) -> Result<(), NotPassed> {
        let guess = best.position + 1;
        self.check(input.first(guess).last(1))?;
        let mut fails = |part: Input| {
            let mut output = self.run(part, self.full_wait(part.mazes))?;
            if output.timed_out() {
                // A run that load has cut off must not count as one that passed.
                output = self.run(part, self.full_wait(part.mazes) * NOISE)?;
            }
            let failure = self.judge(part, &output)?;
            Ok(failure.filter(|failure| !failure.verdict.is_time_limit()).map(|failure| *best = failure).is_some())
        };
        let start = input.first(shortest(input.len(), guess, |length| fails(input.first(length)))?);
        if start.len() != guess {
            self.check(start.last(1))?;
        }
        shortest(start.len(), USUAL_SEQUENCE, |length| Ok(length > 1 && fails(start.last(length))?)).map(drop)
    }
}

/// The least length that fails, given that `longest` does: a binary search that starts at a guess.
pub(super) fn shortest(
    mut longest: usize,
    guess: usize,
    mut fails: impl FnMut(usize) -> Result<bool, NotPassed>,
) -> Result<usize, NotPassed> {
    let (mut passing, mut length) = (0, guess.min(longest - 1));
    while length > passing {
        if fails(length)? {
            longest = length;
        } else {
            passing = length;
        }
        // A guess that fails is most often the answer.
        length = if longest == guess && passing + 1 < guess { guess - 1 } else { passing.midpoint(longest) };
    }
    Ok(longest)
}
