//! What a judge could still reject in a program that has passed. The checks run beside the search.

mod checks;
mod samples;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, OnceLock, mpsc};
use std::thread;
use std::time::Duration;

pub(super) use checks::assess;
pub(crate) use samples::Samples;

use super::failure::Input;
use super::finding::{Finding, Risk};
use super::investigate::Context;
use super::run::{Event, Run};
use super::solver::{Output, Stop};
use super::summary::{SolverSummary, Status, Summary};
use super::tester::Tester;
use crate::maze::{Maze, Spacing};

/// Most wrong programs have failed by now, and have had every core to themselves. A short
/// `--time` gets a quarter of itself instead.
const HEAD_START: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Assessment {
    risks: Vec<Risk>,
    /// Why a check could not be made.
    unchecked: Vec<String>,
    /// A plain run that went wrong: the search has passed these mazes, but perhaps in another order, or by chance.
    failed_run: Option<(Vec<Maze>, Output)>,
    /// Whether the judge's limits still have to be held against what the search measured.
    weighs_time: bool,
    weighs_memory: bool,
}

impl Run<'_> {
    /// Like [`Run::execute`], and each program that passes also gets its risks.
    pub fn execute_with_risks(&self, on_event: &mut dyn FnMut(Event)) -> Summary {
        let samples = LazyLock::new(|| Samples::of(self.plan, self.oracle));
        let states: Vec<_> = self.solvers.iter().map(|_| (AtomicBool::new(false), OnceLock::new())).collect();
        let head_start = self.plan.time().map_or(HEAD_START, |time| HEAD_START.min(time / 4));
        let next = AtomicUsize::new(0);
        let assess_the_rest = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for (solver, (has_failed, assessment)) in numbers.map_while(|it| self.solvers.get(it).zip(states.get(it))) {
                let cancelled = || has_failed.load(Relaxed) || (self.interrupted)();
                if solver.time_limit().is_some() && !cancelled() {
                    assessment.get_or_init(|| solver.assess(&samples, &cancelled));
                }
            }
        };
        let mut summary = thread::scope(|scope| {
            let (searching, search_ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                // With one job, only one copy of a program runs at a time.
                let _ = search_ended.recv_timeout(if self.jobs > 1 { head_start } else { Duration::MAX });
                assess_the_rest();
            });
            let summary = self.execute(&mut |event| {
                if let Event::Confirmed { solver, .. } = event {
                    states[solver].0.store(true, Relaxed);
                }
                on_event(event);
            });
            for (solver, (has_failed, _)) in summary.solvers.iter().zip(&states) {
                has_failed.store(solver.status != Status::Passed, Relaxed);
            }
            drop(searching);
            for _ in 1..self.jobs.min(self.solvers.len()) {
                scope.spawn(assess_the_rest);
            }
            summary
        });
        for (number, (solver, (_, assessment))) in summary.solvers.iter_mut().zip(states).enumerate() {
            let Some(mut assessment) = assessment.into_inner().filter(|_| solver.status == Status::Passed) else {
                continue;
            };
            if let Some(Err(stop)) = assessment.failed_run.take().map(|run| self.report(number, solver, run, on_event))
            {
                (solver.status, solver.error) = (Status::Error, Some(stop));
            } else if solver.status == Status::Passed {
                solver.measurements.inspect(|measured| checks::weigh(&mut assessment, measured));
                (solver.risks, solver.unchecked) = (assessment.risks, assessment.unchecked);
            }
        }
        summary
    }

    /// A failure is a finding, whoever saw it.
    fn report(
        &self,
        solver: usize,
        summary: &mut SolverSummary,
        (mazes, output): (Vec<Maze>, Output),
        on_event: &mut dyn FnMut(Event),
    ) -> Result<(), Stop> {
        let tester = Tester::new(self.solvers[solver], self.oracle, self.interrupted);
        let answers = self.oracle.answers(&mazes);
        let input = Input::new(&mazes, &answers, Spacing::Clean);
        let Some(failure) = tester.judge(input, &output)? else { return Ok(()) };
        let failure = tester.isolate(input, failure);
        let finding = Finding::new(&summary.name, &failure, "a check for risks".to_owned(), self.oracle)?;
        on_event(Event::Confirmed { solver, finding: Box::new(finding.clone()) });
        let context =
            Context { known_mazes: &self.plan.streams.parents, keeps_original: !self.shrinks, ..Context::default() };
        let finding = tester.complete(finding, &failure, context);
        (summary.status, summary.failures, summary.verdicts) = (Status::Failed, 1, vec![finding.verdict.clone()]);
        on_event(Event::Found { solver, finding: Box::new(finding) });
        Ok(())
    }
}
