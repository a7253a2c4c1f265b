//! The judge, as the commands that take a file need it.

use super::check::{Limit, check, check_every_spacing};
use super::failure::Failure;
use super::limit::within;
use super::tester::Tester;
use crate::harness::solver::{Input, Output, Stop};
use crate::maze::{Maze, Spacing};
use crate::verdict::Verdict;

/// Runs a file as it stands, a batch at a time, up to its first failure.
pub(crate) fn first_failure(
    tester: &Tester,
    mazes: &[Maze],
    spacing: Spacing,
    batch_size: usize,
) -> Result<Option<Failure>, Stop> {
    let answers = tester.oracle.answers(mazes);
    let mut batches = Input::new(mazes, &answers, spacing).chunks(batch_size);
    batches.find_map(|batch| check_every_spacing(tester, batch, Limit::EachMaze).transpose()).transpose()
}

/// On a file of test data, whole and byte for byte. No maze is blamed. `None` if the solver passes.
pub(crate) fn verdict_on_file(
    tester: &Tester,
    bytes: &[u8],
    mazes: &[Maze],
    limit: Limit,
) -> Result<Option<Verdict>, Stop> {
    /// A limit that is for each maze is given once more for so many states: the heaviest maze.
    const STATES_PER_LIMIT: usize = 3_200_000;
    let states = if limit == Limit::Whole { 0 } else { mazes.iter().map(Maze::state_count).sum() };
    let answers = tester.oracle.answers(mazes);
    let input = Input { bytes: Some(bytes), ..Input::new(mazes, &answers, Spacing::Clean) };
    let judged = within(tester, input, tester.limit(mazes) * (1 + states / STATES_PER_LIMIT) as u32);
    judged.err().map(|not_passed| Ok(not_passed.into_failure()?.verdict)).transpose()
}

/// The solver's own answers, right or wrong, up to the maze at which it breaks down.
pub(crate) fn answers(tester: &Tester, mazes: &[Maze]) -> Result<Output, Stop> {
    let failure = match check(tester, Input::new(mazes, &[], Spacing::Clean), Limit::EachMaze) {
        Ok(output) => return Ok(output),
        Err(not_passed) => not_passed.into_failure()?,
    };
    let before = if failure.index > 0 { answers(tester, &mazes[..failure.index])? } else { Output::default() };
    if before.trouble.is_some() {
        return Ok(before);
    }
    let standard_error = before.standard_error + &failure.output.standard_error;
    Ok(Output { answers: before.answers, trouble: Some(failure.verdict), standard_error, ..failure.output })
}
