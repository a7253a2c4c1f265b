//! Putting a batch, or a file, to solvers.

use std::time::Duration;

use super::batch::Batch;
use super::coverage::Tally;
use super::failure::{Failure, Input, NotPassed};
use super::measurements::Measurements;
use super::oracle::Oracle;
use super::panics::catch_panic;
use super::screen::Screen;
use super::solver::{Output, Stop};
use super::tester::Tester;
use crate::maze::{Maze, Spacing};

/// How long to spend on the mazes that follow a failure, in a run that keeps going.
const KEEP_GOING_BUDGET: Duration = Duration::from_secs(2);

/// What a worker learnt from one batch.
pub(super) struct Observation<'a> {
    pub batch: Batch<'a>,
    /// One for each maze.
    pub tallies: Vec<Tally>,
    /// One for each solver.
    pub results: Vec<Result<BatchResult, Stop>>,
}

pub(super) struct BatchResult {
    /// How many mazes, from the first, have a verdict.
    pub mazes: usize,
    pub failure: Option<Failure>,
    /// Later mazes that seemed to fail too, and have not been confirmed alone.
    pub suspects: Vec<Failure>,
    pub measured: Measurements,
}

pub(super) fn observe<'a>(batch: Batch<'a>, testers: &[Tester], oracle: &Oracle, keep_going: bool) -> Observation<'a> {
    let observed = catch_panic(|| {
        let (sources, mazes): (Vec<_>, Vec<_>) = batch.mazes().into_iter().unzip();
        let answers = oracle.answers(&mazes);
        let input = Input::new(&mazes, &answers, batch.spacing());
        let results = testers.iter().map(|tester| tester.test_batch(input, batch.is_timed_whole, keep_going)).collect();
        let tallies = sources.into_iter().zip(&mazes).zip(answers.iter());
        (tallies.map(|((source, maze), &answer)| Tally::new(source, maze, answer)).collect(), results)
    });
    let all_stopped = |panic: String| testers.iter().map(|_| Err(Stop::Panicked(panic.clone()))).collect();
    let (tallies, results) = observed.unwrap_or_else(|panic| (Vec::new(), all_stopped(panic)));
    Observation { batch, tallies, results }
}

impl Tester<'_> {
    fn test_batch(&self, input: Input, is_timed_whole: bool, keep_going: bool) -> Result<BatchResult, Stop> {
        let failure = self.failure_in_any_spacing(input, is_timed_whole)?;
        let mut mazes = failure.as_ref().map_or(input.len(), |failure| failure.index + 1);
        let mut suspects = Vec::new();
        if let Some(failure) = failure.as_ref().filter(|_| keep_going) {
            let rest = Input { spacing: failure.spacing, ..input.last(input.len() - mazes) };
            // An error here must not cost the failure in hand.
            let verdicts = Screen::new(self, rest.spacing, KEEP_GOING_BUDGET).each_maze(rest.mazes).unwrap_or_default();
            mazes += verdicts.len();
            let suspect = |(maze, verdict): (_, Option<_>)| Some(Failure::new(maze, (0, verdict?), &Output::default()));
            suspects.extend(rest.chunks(1).zip(verdicts).filter_map(suspect));
        }
        Ok(BatchResult { mazes, failure, suspects, measured: self.measured() })
    }

    /// Clean input comes first, since spacing is to blame only for what that passes.
    fn failure_in_any_spacing(&self, input: Input, is_timed_whole: bool) -> Result<Option<Failure>, Stop> {
        let messy = self.solver.messy_spacings();
        let own = Some(input.spacing).filter(|spacing| *spacing != Spacing::Clean && !messy.contains(spacing));
        let mut spacings = [Spacing::Clean].into_iter().chain(own).chain(messy.iter().copied());
        let check = if is_timed_whole { Self::check_file } else { Self::check };
        let not_passed = spacings.find_map(|spacing| check(self, Input { spacing, ..input }).err());
        not_passed.map(NotPassed::into_failure).transpose()
    }

    /// Runs a file as it stands, a batch at a time, up to its first failure.
    pub fn first_failure(&self, mazes: &[Maze], spacing: Spacing, batch_size: usize) -> Result<Option<Failure>, Stop> {
        let answers = self.oracle.answers(mazes);
        let mut batches = Input::new(mazes, &answers, spacing).chunks(batch_size);
        batches.find_map(|batch| self.failure_in_any_spacing(batch, false).transpose()).transpose()
    }

    /// The solver's own answers, right or wrong, up to the maze at which it breaks down.
    pub fn answers(&self, mazes: &[Maze]) -> Result<Output, Stop> {
        let failure = match self.check(Input::new(mazes, &[], Spacing::Clean)) {
            Ok(output) => return Ok(output),
            Err(not_passed) => not_passed.into_failure()?,
        };
        let before = if failure.index > 0 { self.answers(&mazes[..failure.index])? } else { Output::default() };
        if before.trouble.is_some() {
            return Ok(before);
        }
        let standard_error = before.standard_error + &failure.output.standard_error;
        Ok(Output { answers: before.answers, trouble: Some(failure.verdict), standard_error, ..failure.output })
    }
}
