//! From a batch that went wrong to the maze, or the sequence, that is to blame.
//!
//! Buffered output is lost in a crash or a hang, so the output cannot say how far a solver got.
//! The shortest start of the batch that goes wrong can.

use super::failure::{Failure, NotPassed};
use super::limit::{NOISE, within};
use super::tester::Tester;
use crate::harness::solver::Input;

/// Most leaks reach only as far as the next maze.
pub(super) const USUAL_SEQUENCE: usize = 2;

/// For any failure but the time limit. If a run cannot be made, the failure stands as it is.
pub(super) fn isolate(tester: &Tester, input: Input, mut failure: Failure) -> Failure {
    match shorten(tester, input, &mut failure) {
        Err(NotPassed::Failed(alone)) => *alone,
        Err(NotPassed::Stopped(_)) => failure,
        Ok(()) => failure.blaming_the_last_maze(),
    }
}

/// Ends early with a maze that fails alone. Otherwise leaves the shortest sequence in `best`.
fn shorten(tester: &Tester, input: Input, best: &mut Failure) -> Result<(), NotPassed> {
    let alone = |maze: Input| within(tester, maze, tester.limit(maze.mazes));
    let guess = best.position + 1;
    alone(input.first(guess).last(1))?;
    // The wait is long, since a run that load has cut off must not count as one that passed.
    let mut fails = |part: Input| match tester.attempt(part, tester.full_wait(part.mazes) * NOISE) {
        Ok(_) => Ok(false),
        Err(not_passed) => {
            *best = not_passed.into_failure()?;
            Ok(true)
        }
    };
    let start = input.first(shortest(input.len(), guess, |length| fails(input.first(length)))?);
    if start.len() != guess {
        alone(start.last(1))?;
    }
    shortest(start.len(), USUAL_SEQUENCE, |length| Ok(length > 1 && fails(start.last(length))?)).map(drop)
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
