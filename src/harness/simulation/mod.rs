//! The whole harness against scripted solvers, on a fake clock.
//!
//! `SIMULATION_SEEDS=10000 cargo test --lib simulation` tries more seeds than the default, and
//! `SIMULATION_FIRST` starts at another.

mod clock;
mod script;

use std::sync::Mutex;
use std::time::Duration;

use clock::{FakeWorkers, Spent};
use pretty_assertions::assert_eq;
use script::{Misbehaviour, Record, Reliability, Script, Scripted, Trigger};

use super::{Budget, DEFAULT_TIME, Finding, Oracle, Plan, Run, RunEvent, Solver, Status, Summary};
use crate::corpus::{self, CorpusFile};
use crate::generate::{Dice, any_maze};
use crate::maze::Spacing;
use crate::verdict::MEBIBYTE;

const DEFAULT_SEEDS: u64 = 100;
/// Scenarios in which a flaky failure meets a search for a hang, or load or a spent budget meets the search for blame.
const RARE_SEEDS: [u64; 7] = [1228, 2541, 4392, 6409, 6835, 7691, 11425];

struct Scenario {
    seed: u64,
    plan: Plan,
    scripts: Vec<Script>,
    jobs: usize,
    keep_going: bool,
    shrinks: bool,
    pause: Option<(Duration, Duration)>,
}

struct Ending {
    summary: Summary,
    /// With the solver's position.
    findings: Vec<(usize, Finding)>,
    records: Vec<Record>,
}

/// A right solver whose mazes fit the limit under any load, but for one spike on a large maze.
fn any_right_script(dice: &mut Dice, least_cost: Duration) -> Script {
    let limit = Duration::from_millis(dice.pick(&[300, 1000, 1000, 10_000]));
    let share = |dice: &mut Dice, percents: &[u32]| limit * dice.pick(percents) / 100;
    let is_near_the_limit = dice.percent(20);
    Script {
        limit,
        start_up: share(dice, &[0, 1, 5, 20]),
        small_maze: least_cost.max(share(dice, &[0, 0, 0, 1, 15])).min(limit * 15 / 100),
        large_maze: share(dice, if is_near_the_limit { &[70] } else { &[1, 10, 30] }),
        load_percent: if is_near_the_limit { 105 } else { dice.pick(&[100, 130, 190]) },
        spike_at_run: is_near_the_limit.then(|| dice.within(1..=30) as u64),
        resting_memory: dice.within(1..=63) as u64 * MEBIBYTE,
        buffers_output: dice.percent(70),
        fault: None,
        breaks_at_run: None,
    }
}

fn any_fault(dice: &mut Dice) -> (Misbehaviour, Trigger, Reliability) {
    use {Misbehaviour::*, Reliability::*, Trigger::*};
    let (period, position) = (dice.pick(&[1, 7, 100, 1009]), dice.pick(&[1, 1, 2, 7, 60, 299]));
    (
        dice.pick(&[WrongAnswer, Crash, Silence, Garbage, Flood, FillsMemory, Hang, Hang, Hang, Block]),
        dice.pick(&[Maze(period), Maze(period), Position(position), AfterFiveSnakes, LargeAfterLarge, SmallAfterLarge]),
        dice.pick(&[Always, Always, Percent(50), Percent(2), Once]),
    )
}

impl Scenario {
    fn new(seed: u64, budget: Budget, scripts: Vec<Script>) -> Self {
        let mut plan = Plan::new(seed, budget);
        // Just large enough to have a large stream.
        plan.streams.max_size = 12;
        Self { seed, plan, scripts, jobs: 2, keep_going: false, shrinks: false, pause: None }
    }

    fn any(seed: u64) -> Self {
        let dice = &mut Dice::seeded(&[seed]);
        let deadline = Duration::from_millis(dice.pick(&[1, 200, 3000]));
        let budget = match dice.below(3) {
            0 => Budget::Cases(dice.pick(&[0, 30, 400])),
            1 => Budget::Deadline(deadline),
            _ => Budget::AtLeast(DEFAULT_TIME),
        };
        let mut scenario = Self {
            jobs: dice.pick(&[1, 2, 2, 3, 8]),
            keep_going: dice.percent(10),
            shrinks: dice.percent(10),
            pause: dice.percent(20).then(|| (deadline / 2, Duration::from_secs(3600))),
            ..Self::new(seed, budget, Vec::new())
        };
        let plan = &mut scenario.plan;
        plan.batch_size = dice.pick(&[500, 500, 500, 40, 1]);
        if dice.percent(30) {
            plan.drop_built_in_corpus();
        }
        if dice.percent(30) {
            let mazes = (0..dice.pick(&[1, 5, 320])).map(|_| any_maze(dice, 3)).collect();
            plan.user_files.push(CorpusFile { name: "own.in".to_owned(), mazes, spacing: Spacing::Clean });
        }
        // So that the time holds only some hundreds of mazes.
        let least_cost = plan.time().map_or(Duration::from_micros(200), |time| time * scenario.jobs as u32 / 500);
        for _ in 0..dice.pick(&[1, 1, 2, 3]) {
            scenario.scripts.push(Script {
                fault: dice.percent(65).then(|| any_fault(dice)),
                breaks_at_run: dice.percent(8).then(|| dice.within(1..=30) as u64),
                ..any_right_script(dice, least_cost)
            });
        }
        scenario
    }

    fn play(&self) -> Ending {
        let (spent, oracle) = (Spent::default(), Oracle::default());
        let scripted = |&script| Scripted { script, record: Mutex::default(), spent: &spent, seed: self.seed };
        let scripted: Vec<_> = self.scripts.iter().map(scripted).collect();
        let solvers: Vec<_> = scripted.iter().map(|solver| solver as &dyn Solver).collect();
        let Self { ref plan, jobs, keep_going, shrinks, .. } = *self;
        let run = Run { plan, solvers: &solvers, oracle: &oracle, jobs, keep_going, shrinks, interrupted: &|| false };
        let shared = run.shared();
        let (mut findings, mut is_saved) = (Vec::new(), vec![false; solvers.len()]);
        let mut workers = FakeWorkers::new(&spent);
        workers.pause = self.pause;
        let summary = run.execute_on(&mut workers, &shared, &mut |event| match event {
            RunEvent::Confirmed { solver, .. } => is_saved[solver] = true,
            RunEvent::Duplicate { solver } => is_saved[solver] = false,
            RunEvent::Found { solver, finding } => {
                assert!(std::mem::take(&mut is_saved[solver]), "a failure is saved before it is looked into");
                findings.push((solver, *finding));
            }
            _ => {}
        });
        assert!(!is_saved.contains(&true), "every saved failure is reported");
        let records = scripted.iter().map(|solver| std::mem::take(&mut *solver.record.lock().unwrap())).collect();
        Ending { summary, findings, records }
    }

    /// What has to hold of one solver, however the run went.
    fn broken_promise(&self, solver: usize, Ending { summary, findings, records }: &Ending) -> Option<&'static str> {
        let (script, record, plan) = (&self.scripts[solver], &records[solver], &self.plan);
        let status = summary.solvers[solver].status;
        let passed = status == Status::Passed;
        let mut findings = findings.iter().filter(|(owner, _)| *owner == solver).map(|(_, finding)| finding);
        let reliable = script.fault.and_then(|(_, trigger, how)| matches!(how, Reliability::Always).then_some(trigger));
        let batches = (passed && plan.time().is_none()).then(|| plan.all_batches().collect::<Vec<_>>());
        let mut floor = plan.user_files.iter().flat_map(|file| file.mazes.clone()).collect::<Vec<_>>();
        floor.extend(corpus::small_mazes().into_iter().filter(|_| plan.uses_built_in_corpus));
        let promises = [
            ("a right solver is never accused", script.fault.is_some() || status != Status::Failed),
            ("a solver that misbehaved never passes", !(record.has_misbehaved && passed)),
            ("a failed solver has a finding", (status == Status::Failed) == findings.clone().next().is_some()),
            ("only a solver that broke has an error", status != Status::Error || script.breaks_at_run.is_some()),
            (
                "only a deadline is inconclusive",
                status != Status::Inconclusive || matches!(plan.budget, Budget::Deadline(_)),
            ),
            ("a pass has had the floor", !passed || floor.iter().all(|maze| record.answered.contains(maze))),
            (
                "a timed pass has had a large file",
                !passed || plan.time().is_none() || record.most_large_in_a_run >= plan.batch_size.min(4),
            ),
            (
                "a pass counts each maze once",
                batches.iter().all(|batches| summary.solvers[solver].mazes == batches.concat().len() as u64),
            ),
            (
                "a reliable fault that any batch shows is found",
                !batches
                    .iter()
                    .flatten()
                    .any(|batch| reliable.is_some_and(|it| (0..batch.len()).any(|at| it.is_met(batch, at)))),
            ),
            (
                "a reliable fault is blamed on a maze that shows it",
                script.breaks_at_run.is_some()
                    || reliable
                        .is_none_or(|trigger| findings.all(|it| trigger.is_met(&it.smallest.mazes, it.position))),
            ),
        ];
        promises.into_iter().find(|(_, holds)| !holds).map(|(promise, _)| promise)
    }
}

#[test]
fn no_misbehaviour_passes_and_no_right_solver_is_accused() {
    let setting = |name, default: u64| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    let (first, seeds) = (setting("SIMULATION_FIRST", 0), setting("SIMULATION_SEEDS", DEFAULT_SEEDS));
    let (mut broken, mut statuses) = (Vec::new(), Vec::new());
    for scenario in (first..first + seeds).chain(RARE_SEEDS).map(Scenario::any) {
        let ending = scenario.play();
        for (solver, script) in scenario.scripts.iter().enumerate() {
            let report = |promise| format!("seed {}: {promise}: {script:?}", scenario.seed);
            broken.extend(scenario.broken_promise(solver, &ending).map(report));
            statuses.push(ending.summary.solvers[solver].status);
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
    for status in [Status::Passed, Status::Failed, Status::Error, Status::Inconclusive] {
        assert!(statuses.iter().filter(|&&seen| seen == status).count() as u64 >= seeds / 50, "{status:?} is too rare");
    }
}

fn steady_script(small_maze: Duration) -> Script {
    let any = any_right_script(&mut Dice::seeded(&[0]), small_maze);
    let (limit, start_up, large_maze) = (DEFAULT_TIME, Duration::from_millis(20), small_maze * 4);
    Script { limit, start_up, small_maze, large_maze, load_percent: 100, spike_at_run: None, ..any }
}

#[test]
fn time_spent_stopped_is_not_charged() {
    let mazes = |pause| {
        let scripts = vec![steady_script(Duration::from_millis(10))];
        Scenario { pause, ..Scenario::new(1, Budget::Deadline(DEFAULT_TIME), scripts) }.play().summary.coverage.total()
    };
    assert!(mazes(Some((Duration::from_secs(1), Duration::from_secs(3600)))) * 10 >= mazes(None) * 9);
}

#[test]
fn the_time_that_an_inconclusive_run_asks_for_is_enough() {
    for (jobs, milliseconds) in [(1, 2), (2, 20), (1, 500), (8, 500)] {
        let within = |time| {
            let scripts = vec![steady_script(Duration::from_millis(milliseconds))];
            Scenario { jobs, ..Scenario::new(1, Budget::Deadline(time), scripts) }.play().summary
        };
        let hurried = within(Duration::from_millis(1));
        assert_eq!(hurried.solvers[0].status, Status::Inconclusive);
        assert_eq!(within(hurried.time_needed.unwrap()).solvers[0].status, Status::Passed);
    }
}

#[test]
fn a_failure_gives_back_no_more_time_than_the_budget_had_left() {
    let fault = Some((Misbehaviour::Hang, Trigger::Maze(1), Reliability::Always));
    let quick = steady_script(Duration::from_millis(1));
    let scripts = vec![Script { fault, ..quick }, quick];
    let scenario = Scenario { jobs: 8, ..Scenario::new(1, Budget::Deadline(Duration::from_millis(500)), scripts) };
    assert!((100..8 * 1000).contains(&scenario.play().summary.solvers[1].mazes));
}

#[test]
fn a_deadline_starts_no_stored_file_that_would_outlast_it() {
    let scripts = vec![steady_script(Duration::from_millis(100))];
    let summary = Scenario::new(1, Budget::Deadline(DEFAULT_TIME), scripts).play().summary;
    // The longest stored file would take 26 s.
    assert!(summary.passed() && summary.elapsed < DEFAULT_TIME * 5 / 4, "{:?}", summary.elapsed);
}

#[test]
fn a_default_run_replays_the_quick_large_files_however_short_its_share() {
    let mut scenario = Scenario::new(1, Budget::AtLeast(Duration::ZERO), vec![steady_script(Duration::from_secs(1))]);
    scenario.plan.streams.max_size = 60;
    let answered = &scenario.play().records[0].answered;
    for name in ["farthest-of-many-copies", "same-maze-256-later"] {
        let guard = corpus::built_in().iter().find(|file| file.name.starts_with(name)).unwrap();
        assert!(guard.mazes.iter().all(|maze| answered.contains(maze)), "{name}");
    }
}

#[test]
fn a_default_run_has_a_full_batch_if_one_fits_its_time() {
    let fault = Some((Misbehaviour::WrongAnswer, Trigger::Position(499), Reliability::Always));
    let scripts = vec![Script { fault, ..steady_script(Duration::from_millis(15)) }];
    let summary = Scenario { jobs: 1, ..Scenario::new(1, Budget::AtLeast(DEFAULT_TIME), scripts) }.play().summary;
    assert_eq!(summary.solvers[0].status, Status::Failed);
}

#[test]
fn a_hang_is_waited_out_once_and_for_its_smallest_maze() {
    for misbehaviour in [Misbehaviour::Hang, Misbehaviour::Block] {
        let fault = Some((misbehaviour, Trigger::Maze(5), Reliability::Always));
        let scripts = vec![Script { fault, ..steady_script(Duration::from_millis(1)) }];
        let mut scenario = Scenario { jobs: 1, shrinks: true, ..Scenario::new(1, Budget::Cases(300), scripts) };
        scenario.plan.drop_built_in_corpus();
        let Ending { findings, records, .. } = scenario.play();
        let Finding { smallest, original, .. } = &findings[0].1;
        assert_ne!(smallest.mazes, original.mazes);
        assert_eq!(records[0].waited_out, std::slice::from_ref(&smallest.mazes));
    }
}

#[test]
fn a_hang_deep_in_a_sequence_costs_few_waits() {
    let fault = Some((Misbehaviour::Hang, Trigger::Position(299), Reliability::Always));
    let steady = steady_script(Duration::from_millis(4));
    let scripts = vec![Script { fault, limit: Duration::from_secs(1), buffers_output: false, ..steady }];
    let Ending { findings, records, .. } =
        Scenario { jobs: 1, ..Scenario::new(1, Budget::Cases(2000), scripts) }.play();
    assert_eq!(findings[0].1.smallest.mazes.len(), 300);
    // The batch, its start up to the hang, and the repeat.
    assert_eq!(records[0].waited_out.len(), 3);
}

#[test]
fn a_hang_that_does_not_repeat_is_a_finding_that_says_so() {
    let fault = Some((Misbehaviour::Hang, Trigger::Position(60), Reliability::Once));
    let scripts = vec![Script { fault, ..steady_script(Duration::from_millis(1)) }];
    let Ending { findings, .. } = Scenario::new(1, Budget::Cases(300), scripts).play();
    let (_, finding) = &findings[0];
    assert!(finding.verdict.is_time_limit() && !finding.leaks_state);
    assert!(matches!(finding.failure_rate, Some((1, 2..))), "{:?}", finding.failure_rate);
}

#[test]
fn an_error_while_shrinking_leaves_the_finding() {
    let fault = Some((Misbehaviour::WrongAnswer, Trigger::Maze(1), Reliability::Always));
    let scripts = vec![Script { fault, breaks_at_run: Some(3), ..steady_script(Duration::from_millis(1)) }];
    let Ending { findings, summary, .. } =
        Scenario { jobs: 1, shrinks: true, ..Scenario::new(1, Budget::Cases(9), scripts) }.play();
    assert_eq!(
        (summary.solvers[0].status, findings[0].1.unfinished.as_deref()),
        (Status::Failed, Some("its file has gone"))
    );
}
