//! A run of any number of solvers, and how it ended.

use std::cell::RefCell;
use std::time::Duration;

use super::coverage::Coverage;
use super::gate::{Gate, News};
use super::group::Group;
use super::member::{Member, Record};
use super::owner::{Letter, own};
use super::workers::{Threads, Workers};
use crate::harness::solver::{Solver, Stop};
use crate::verdict::Verdict;

pub(crate) enum RunEvent {
    /// With the share of the run that this is.
    Progress(Done, f64),
    /// Of the solver at this position in the run.
    News(usize, News),
}

pub(crate) enum Done {
    Mazes(u64),
    Solvers(usize),
}

#[derive(Default)]
pub(crate) struct Summary {
    pub coverage: Coverage,
    pub solvers: Vec<SolverSummary>,
    /// Corpus mazes that the time ran out before.
    pub corpus_left: u64,
    /// If the deadline came before the floor was met: one that would leave room for it.
    pub time_needed: Option<Duration>,
    pub elapsed: Duration,
    pub interrupted: bool,
}

pub(crate) struct SolverSummary {
    pub name: String,
    pub status: Status,
    /// One for each finding.
    pub verdicts: Vec<Verdict>,
    /// Only a solver that runs under limits has measurements, and only one that passed has risks.
    pub record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Passed,
    Failed,
    NotBuilt,
    Error,
    Interrupted,
    /// The deadline came before the floor was met.
    Inconclusive,
    /// The options left no maze to try.
    NotTested,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::NotBuilt => "not-built",
            Self::Error => "error",
            Self::Interrupted => "interrupted",
            Self::Inconclusive => "inconclusive",
            Self::NotTested => "not-tested",
        }
    }
}

impl Summary {
    pub fn passed(&self) -> bool {
        self.solvers.iter().all(|solver| solver.status == Status::Passed)
    }
}

/// Which of these solvers pass?
pub(crate) fn test(gate: &Gate, solvers: &[&dyn Solver], on_event: &mut dyn FnMut(RunEvent)) -> Summary {
    std::thread::scope(|scope| test_on(&mut Threads::new(scope), *gate, solvers, on_event))
}

pub(crate) fn test_on<'a>(
    workers: &mut dyn Workers<'a, Letter>,
    gate: Gate<'a>,
    solvers: &'a [&'a dyn Solver],
    on_event: &mut dyn FnMut(RunEvent),
) -> Summary {
    let on_event = RefCell::new(on_event);
    let tell = |event| on_event.borrow_mut()(event);
    let on_progress = |groups: &[Group]| tell(progress(groups, solvers.len()));
    let groups = own(workers, gate, solvers, &mut |solver, news| tell(RunEvent::News(solver, news)), &on_progress);
    let mut summary = Summary { elapsed: workers.now(), interrupted: (gate.interrupted)(), ..Summary::default() };
    let (turns, mut members) = (groups.len().div_ceil(gate.jobs) as u32, Vec::new());
    for group in groups {
        let time_needed = group.schedule.time_needed().filter(|_| group.is_active());
        summary.time_needed = summary.time_needed.max(time_needed.map(|time| time * turns));
        if group.coverage.total() >= summary.coverage.total() {
            summary.corpus_left = if group.is_active() { group.schedule.corpus_left() } else { 0 };
            summary.coverage = group.coverage;
        }
        members.extend(group.members.into_iter().map(|member| (member, time_needed)));
    }
    members.sort_by_key(|(member, _)| member.number);
    for (Member { solver, causes, mut record, .. }, time_needed) in members {
        let status = match record.error {
            _ if !causes.known.is_empty() => Status::Failed,
            Some(Stop::NotBuilt(_)) => Status::NotBuilt,
            Some(_) => Status::Error,
            _ if summary.interrupted => Status::Interrupted,
            _ if time_needed.is_some() => Status::Inconclusive,
            _ if record.mazes == 0 => Status::NotTested,
            _ => Status::Passed,
        };
        match solver.program().filter(|_| status == Status::Passed && gate.checks_risks) {
            Some(program) => super::risks::weigh(program.facts(), &mut record),
            None => (record.risks, record.unchecked) = Default::default(),
        }
        if solver.time_limit(&[]).is_none() {
            (record.measurements, record.large_file_time) = Default::default();
        }
        let verdicts = causes.known.into_iter().map(|cause| cause.verdict).collect();
        summary.solvers.push(SolverSummary { name: solver.name().to_owned(), status, verdicts, record });
    }
    summary
}

fn progress(groups: &[Group], solvers: usize) -> RunEvent {
    if let [Group { coverage, schedule, .. }] = groups {
        return RunEvent::Progress(Done::Mazes(coverage.total()), schedule.share_done(coverage.total()).min(1.0));
    }
    let done = groups.iter().filter(|group| group.next_order > 0 && group.workers() == 0);
    let done = done.map(|group| group.members.len()).sum();
    RunEvent::Progress(Done::Solvers(done), done as f64 / solvers as f64)
}
