//! What the sanitizers add to a finding.

use std::time::Duration;

use super::finding::{Finding, Risk};
use super::screen::Screen;
use crate::harness::judge::{Failure, Tester};
use crate::harness::solver::{Input, Stop, UNLIKE_MAZES, Variant};
use crate::maze::Maze;
use crate::verdict::Verdict;

/// A sanitized run may hang where the plain one did not.
const SANITIZED_WAIT: Duration = Duration::from_secs(3);
/// For finding mazes that it passes.
const PASSING_BUDGET: Duration = Duration::from_millis(500);

/// The first report that comes only with the failure is its likely cause. The others are risks.
pub(super) fn add(tester: &Tester, finding: &mut Finding, failure: &Failure, known_mazes: &[Maze]) -> Result<(), Stop> {
    let Some(program) = tester.solver.program().filter(|_| !failure.verdict.is_overrun()) else { return Ok(()) };
    let reports = |mazes: &[Maze]| {
        let input = Input::new(mazes, &[], failure.spacing);
        match program.inspect(Variant::Sanitized { halts: false }, input, SANITIZED_WAIT, tester.cancelled) {
            // The finding stands without the sanitizers, which not every language, compiler or machine has.
            Err(Stop::CannotRun(_)) => Ok(Vec::new()),
            inspected => inspected.map(|inspected| inspected.reports),
        }
    };
    let mut errors = reports(&failure.mazes)?;
    errors.dedup_by(|later, earlier| later.location == earlier.location);
    let has_crashed = matches!(failure.verdict, Verdict::Crash { .. }) && failure.output.exit_code != Some(0);
    errors.retain(|error| has_crashed || !error.is_stack_overflow());
    if !errors.is_empty() && !finding.fails_every_input {
        let screen = Screen::like(tester, failure, PASSING_BUDGET);
        let candidates: Vec<_> = UNLIKE_MAZES.iter().chain(known_mazes).cloned().collect();
        let passing = screen.each_maze(&candidates)?.into_iter().zip(candidates);
        let passing: Vec<_> = passing.filter(|(verdict, _)| verdict.is_none()).map(|(_, maze)| maze).collect();
        // Together they could still be a sequence that it fails.
        if !passing.is_empty() && screen.alone(&passing)?.is_none() {
            let elsewhere = reports(&passing)?;
            let harmless = errors.extract_if(.., |error| elsewhere.iter().any(|it| it.location == error.location));
            finding.risks = harmless.map(|report| Risk::of_report(&report)).collect();
        }
    }
    finding.stack_overflow |= errors.first().is_some_and(|error| error.is_stack_overflow());
    finding.memory_error = errors.into_iter().next();
    Ok(())
}
