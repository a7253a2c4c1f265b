//! What a judge could still reject in a program that has passed. The checks run beside the search.

mod checks;
mod samples;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{LazyLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

pub(super) use checks::assess;
pub(crate) use samples::Samples;

use super::failure::Input;
use super::finding::{Finding, Risk};
use super::plan::{Budget, DEFAULT_TIME};
use super::run::{Run, RunEvent};
use super::solver::Stop;
use super::summary::{SolverSummary, Status, Summary};
use super::tester::{SeenRun, Tester};
use crate::maze::Spacing;

/// Most wrong programs have failed by now, and have had every core to themselves. A short
/// `--time` gets a quarter of itself instead.
const HEAD_START: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Assessment {
    risks: Vec<Risk>,
    /// Why a check could not be made.
    unchecked: Vec<String>,
    /// A plain run that went wrong: the search has passed these mazes, but perhaps in another order, or by chance.
    failed_run: Option<SeenRun>,
    /// Whether the judge's limits still have to be held against what the search measured.
    weighs_time: bool,
    weighs_memory: bool,
}

/// Whether a run checks for risks, and how many copies of a program the user lets run at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RiskChecks {
    Off,
    OneCopyAtATime,
    MayOverlap,
}

impl Run<'_> {
    /// Like [`Run::execute`]. A lone program that passes also gets its risks.
    pub(super) fn execute_with_risks(&self, checks: RiskChecks, on_event: &mut dyn FnMut(RunEvent)) -> Summary {
        let program = match self.solvers {
            &[solver] if solver.time_limit().is_some() && checks != RiskChecks::Off => solver,
            _ => return self.execute(on_event),
        };
        let samples = LazyLock::new(|| Samples::of(self.plan, self.oracle));
        // Once it may have failed, the cores are better spent on that.
        let is_in_doubt = AtomicBool::new(false);
        let cancelled = || is_in_doubt.load(Relaxed) || (self.interrupted)();
        // A short deadline, or one copy at a time, leaves no room for the checks before it.
        let deadline = match self.plan.budget {
            Budget::Deadline(time) if checks == RiskChecks::MayOverlap => Some(Instant::now() + time.max(DEFAULT_TIME)),
            _ => None,
        };
        let is_late = || deadline.is_some_and(|deadline| Instant::now() > deadline);
        // Among many programs each has one core, which only a deadline makes it share with its checks.
        let is_beside = self.jobs > 1 || deadline.is_some();
        let assess_beside = || {
            let assessment = (!cancelled()).then(|| program.assess(&samples, &|| cancelled() || is_late()));
            assessment.filter(|assessment| assessment.failed_run.is_some() || !cancelled())
        };
        let head_start = self.plan.time().map_or(HEAD_START, |time| HEAD_START.min(time / 4));
        let (mut summary, assessment) = thread::scope(|scope| {
            let (searching, search_ended) = mpsc::channel::<()>();
            let beside = scope.spawn(move || {
                let _ = search_ended.recv_timeout(if is_beside { head_start } else { Duration::MAX });
                assess_beside()
            });
            let summary = self.execute(&mut |event| {
                is_in_doubt.fetch_or(matches!(event, RunEvent::Suspected { .. } | RunEvent::Confirmed { .. }), Relaxed);
                on_event(event);
            });
            is_in_doubt.fetch_or(!summary.passed(), Relaxed);
            drop(searching);
            (summary, beside.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        if summary.passed() {
            let solver = &mut summary.solvers[0];
            let mut assessment = assessment.unwrap_or_else(|| program.assess(&samples, self.interrupted));
            if let Some(Err(stop)) = assessment.failed_run.take().map(|run| self.report(solver, run, on_event)) {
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
        summary: &mut SolverSummary,
        (mazes, output): SeenRun,
        on_event: &mut dyn FnMut(RunEvent),
    ) -> Result<(), Stop> {
        let tester = Tester::new(self.solvers[0], self.oracle, self.interrupted).with_jobs(self.jobs);
        let answers = self.oracle.answers(&mazes);
        let input = Input::new(&mazes, &answers, Spacing::Clean);
        let Some(failure) = tester.judge(input, &output)? else { return Ok(()) };
        let failure = tester.isolate(input, failure);
        let finding = Finding::new(&summary.name, &failure, "a check for risks".to_owned(), self.oracle)?;
        on_event(RunEvent::Confirmed { solver: 0, finding: Box::new(finding.clone()) });
        let finding = tester.complete(finding, &failure, self.context(), &mut |_| {});
        (summary.status, summary.failures, summary.verdicts) = (Status::Failed, 1, vec![finding.verdict.clone()]);
        on_event(RunEvent::Found { solver: 0, finding: Box::new(finding) });
        Ok(())
    }
}
