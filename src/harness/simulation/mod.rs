//! The whole harness against scripted solvers, on a fake clock.
//!
//! `SIMULATION_SEEDS=10000 cargo test --lib simulation` tries more seeds than the default, and
//! `SIMULATION_FIRST` starts at another.

mod clock;
mod script;
mod stories;

use std::sync::Mutex;
use std::time::Duration;

use clock::{Clock, FakeWorkers};
use script::{Misbehaviour, Record, Reliability, Script, Scripted, Trigger};

use super::search::test_on;
use super::{
    Budget, DEFAULT_TIME, Depth, Facts, Finding, Gate, News, Oracle, Plan, RunEvent, Solver, Stage, Status, Summary,
    all_batches,
};
use crate::corpus::{self, CorpusFile};
use crate::generate::{Dice, any_maze};
use crate::maze::Spacing;
use crate::verdict::MEBIBYTE;

const DEFAULT_SEEDS: u64 = 100;
/// Scenarios in which a search for a hang ends after the batch that it was looking into has failed.
const RARE_SEEDS: [u64; 4] = [214, 718, 1274, 3429];

struct Scenario {
    seed: u64,
    plan: Plan,
    scripts: Vec<Script>,
    jobs: usize,
    keep_going: bool,
    shrinks: bool,
    checks_risks: bool,
    crowding: u32,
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
        needs_clean_input: dice.percent(20),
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
        Self {
            seed,
            plan,
            scripts,
            jobs: 2,
            keep_going: false,
            shrinks: false,
            checks_risks: false,
            crowding: 1,
            pause: None,
        }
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
            checks_risks: dice.percent(50),
            crowding: dice.pick(&[1, 1, 4]),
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
            plan.timed_file_size = dice.coin().then_some(usize::MAX);
        }
        // So that the time holds only some hundreds of mazes.
        let least_cost = plan.time().map_or(Duration::from_micros(200), |time| time * scenario.jobs as u32 / 500);
        for _ in 0..dice.pick(&[1, 1, 1, 2, 3, 7]) {
            scenario.scripts.push(Script {
                fault: dice.percent(65).then(|| any_fault(dice)),
                breaks_at_run: dice.percent(8).then(|| dice.within(1..=30) as u64),
                ..any_right_script(dice, least_cost)
            });
        }
        scenario
    }

    fn play(&self) -> Ending {
        let (clock, oracle) = (&Clock::default(), Oracle::default());
        let scripted = |&script| Scripted {
            script,
            record: Mutex::default(),
            clock,
            crowding: self.crowding,
            facts: Facts::default(),
            seed: self.seed,
        };
        let scripted: Vec<_> = self.scripts.iter().map(scripted).collect();
        let solvers: Vec<_> = scripted.iter().map(|solver| solver as &dyn Solver).collect();
        let Self { ref plan, jobs, keep_going, checks_risks, pause, .. } = *self;
        let depth = if self.shrinks { Depth::Explain } else { Depth::Repeat };
        let gate = Gate { jobs, depth, keep_going, checks_risks, ..Gate::new(plan, &oracle, &|| false) };
        let (mut findings, mut is_saved) = (Vec::new(), vec![false; solvers.len()]);
        let mut on_event = |event| match event {
            RunEvent::News(solver, News::Finding(Stage::Confirmed, _)) => is_saved[solver] = true,
            RunEvent::News(solver, News::Finding(Stage::Duplicate, _)) => is_saved[solver] = false,
            RunEvent::News(solver, News::Finding(Stage::Explained, finding)) => {
                assert!(std::mem::take(&mut is_saved[solver]), "a failure is saved before it is looked into");
                findings.push((solver, *finding));
            }
            _ => {}
        };
        let summary = std::thread::scope(|scope| {
            let mut workers = FakeWorkers { clock, scope, messages: Default::default(), pause, paused: Duration::ZERO };
            test_on(&mut workers, gate, &solvers, &mut on_event)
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
        let batches = (passed && plan.time().is_none()).then(|| all_batches(plan).collect::<Vec<_>>());
        let mut floor = plan.user_files.iter().flat_map(|file| file.mazes.clone()).collect::<Vec<_>>();
        floor.extend(corpus::small_mazes().into_iter().filter(|_| plan.uses_built_in_corpus));
        // Of the limit, without load. A right solver is rejected on a file that it is too slow for.
        let timed_files = plan.user_files.iter().filter(|_| plan.timed_file_size.is_some());
        let file_share =
            timed_files.map(|file| script.time_for(&file.mazes).div_duration_f64(script.limit)).sum::<f64>();
        let is_too_slow = file_share * script.load_percent as f64 > 100.0;
        let has_messy_risk = summary.solvers[solver].record.risks.iter().any(|risk| risk.kind == "messy-input");
        let is_assessed = passed && self.checks_risks && summary.solvers[solver].record.unchecked.is_empty();
        let covering = corpus::covering_set(plan.streams.max_size).iter().filter(|_| plan.uses_built_in_corpus);
        floor.extend(covering.flatten().cloned());
        let promises = [
            ("a right solver is never accused", script.fault.is_some() || is_too_slow || status != Status::Failed),
            ("a file has the limit as a whole", !passed || file_share <= 1.0),
            ("a pass lists just its own risks", !is_assessed || has_messy_risk == script.needs_clean_input),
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
                batches.iter().all(|batches| summary.solvers[solver].record.mazes == batches.concat().len() as u64),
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
                    || is_too_slow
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
