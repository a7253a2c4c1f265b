//! A default run for the commands that only need to know which solvers are wrong, and on what.

use super::progress::Progress;
use super::signals;
use super::solvers::ProgramFlags;
use crate::harness::{Budget, DEFAULT_TIME, Finding, Oracle, Plan, Run, RunEvent, Solver, Stop, default_jobs};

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
    let (oracle, interrupted) = (&Oracle::default(), &signals::interrupted);
    let run = Run { plan, solvers, oracle, jobs: default_jobs(), keep_going: false, shrinks: true, interrupted };
    let (mut found, mut progress) = (vec![None; solvers.len()], Progress::new());
    let summary = run.execute_apart(false, &mut |event| match event {
        RunEvent::Progress { mazes, fraction } => progress.mazes(mazes, fraction),
        RunEvent::SolversDone(done) => progress.tested(done, solvers.len()),
        RunEvent::Found { solver, finding } => found[solver] = Some(*finding),
        _ => {}
    });
    let outcome = |(finding, error): (Option<_>, Option<_>)| match error {
        _ if summary.interrupted => Err(Stop::Cancelled),
        Some(error) if finding.is_none() => Err(error),
        _ => Ok(finding),
    };
    found.into_iter().zip(summary.solvers.into_iter().map(|solver| solver.error)).map(outcome).collect()
}
