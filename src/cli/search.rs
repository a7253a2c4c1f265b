//! A default run for the commands that only need to know which solvers are wrong, and on what.

use super::progress::Progress;
use super::signals;
use super::solvers::ProgramFlags;
use crate::harness::{self, Budget, DEFAULT_TIME, Finding, Gate, News, Oracle, Plan, RunEvent, Solver, Stage, Stop};

/// For each solver, its finding if it has one.
pub(super) fn findings(
    solvers: &[&dyn Solver],
    flags: &ProgramFlags,
    seed: u64,
    spare_keys: bool,
) -> Vec<Result<Option<Finding>, Stop>> {
    if solvers.is_empty() {
        return Vec::new();
    }
    let plan = &mut Plan { batch_size: flags.batch_size(), ..Plan::new(seed, Budget::AtLeast(DEFAULT_TIME)) };
    plan.streams.spare_keys = spare_keys;
    let (mut found, mut progress) = (vec![None; solvers.len()], Progress::new());
    let summary =
        harness::test(&Gate::new(plan, &Oracle::default(), &signals::interrupted), solvers, &mut |event| match event {
            RunEvent::Progress(done, fraction) => progress.testing(done, solvers.len(), fraction),
            RunEvent::News(solver, News::Finding(Stage::Explained, finding)) => found[solver] = Some(*finding),
            _ => {}
        });
    let outcome = |(finding, error): (Option<_>, Option<_>)| match error {
        _ if summary.interrupted => Err(Stop::Cancelled),
        Some(error) if finding.is_none() => Err(error),
        _ => Ok(finding),
    };
    found.into_iter().zip(summary.solvers.into_iter().map(|solver| solver.record.error)).map(outcome).collect()
}
