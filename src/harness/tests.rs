use std::collections::HashSet;
use std::time::Duration;

use pretty_assertions::assert_eq;

use super::*;
use crate::certify::{Unproved, certify};
use crate::corpus;
use crate::maze::{Answer, Maze, Spacing};
use crate::proof::ProofError;
use crate::shrink::Size;
use crate::solvers::faults::{CONTROLS, Fault, SPARE_KEY_FAULT, catalogue};
use crate::solvers::solve;
use crate::verdict::Direction;

fn run_to_summary(plan: &Plan, solvers: &[InProcess], oracle: &Oracle, keep_going: bool) -> (Vec<Finding>, Summary) {
    let solvers: Vec<_> = solvers.iter().map(|solver| solver as &dyn Solver).collect();
    let mut findings = Vec::new();
    let gate = Gate { jobs: 2, keep_going, ..Gate::new(plan, oracle, &|| false) };
    let summary = test(&gate, &solvers, &mut |event| {
        if let RunEvent::News(_, News::Finding(Stage::Explained, finding)) = event {
            findings.push(*finding);
        }
    });
    (findings, summary)
}

fn run(plan: &Plan, solvers: &[InProcess], oracle: &Oracle, keep_going: bool) -> Vec<Finding> {
    run_to_summary(plan, solvers, oracle, keep_going).0
}

fn small_plan(cases: u64) -> Plan {
    let mut plan = Plan::new(1, Budget::Cases(cases));
    plan.streams.max_size = 10;
    plan
}

fn function(name: &str, solver: fn(&Maze) -> Answer) -> InProcess<'static> {
    InProcess::new(name, move || Box::new(solver))
}

fn fault_answer(name: &str, maze: &Maze) -> Answer {
    Fault::named(name).unwrap().solver().solve(maze)
}

fn fails(fault: &'static Fault, mazes: &[Maze]) -> bool {
    let mut running = InProcess::fault(fault).start();
    mazes.iter().any(|maze| running.answer(maze) != Ok(solve(maze)))
}

fn witness(fault: &Fault) -> &'static [Maze] {
    let name = format!("witnesses/{}.in", fault.name);
    &corpus::built_in().iter().find(|file| file.name == name).unwrap_or_else(|| panic!("no {name}")).mazes
}

#[test]
fn a_wrong_majority_and_a_wrong_oracle_are_both_outvoted_by_proof() {
    let wrong = |maze: &Maze| fault_answer("seen-ignores-snakes", maze);
    let solvers = [function("first", wrong), function("right", solve), function("second", wrong)];
    for budget in [Budget::Cases(50), Budget::AtLeast(Duration::from_millis(1))] {
        let oracle = Oracle::new(wrong, certify);
        let findings = run(&Plan { budget, ..small_plan(0) }, &solvers, &oracle, false);
        assert_eq!(findings.iter().map(|finding| finding.solver.as_str()).collect::<Vec<_>>(), ["first", "second"]);
        assert!(oracle.disputed().is_some());
        assert!(findings.iter().all(|finding| finding.proved.answer() == solve(finding.maze())));
    }
}

#[test]
fn nobody_is_blamed_without_a_proof() {
    let oracle = Oracle::new(solve, |maze| Err(Unproved { maze: maze.clone(), cause: ProofError::Unfinished }));
    let (findings, summary) = run_to_summary(&small_plan(10), &[function("wrong", |_| Some(0))], &oracle, false);
    assert!(findings.is_empty() && matches!(summary.solvers[0].record.error, Some(Stop::Unproved(_))));
}

#[test]
fn shrinking_does_not_turn_too_high_into_too_low() {
    let solver =
        function("both ways", |maze| solve(maze).map(|time| if maze.size() > 3 { time + 1 } else { time - 1 }));
    let (oracle, large) = (Oracle::default(), ["5 0\nK....\n.....\n.....\n.....\n....T".parse().unwrap()]);
    let tester = Tester::new(&solver, &oracle, &|| false);
    let failure = judge::first_failure(&tester, &large, Spacing::Clean, 1).unwrap().unwrap();
    let (smallest, _) = examine::shrink(&tester, &failure, Context::default());
    assert_eq!((smallest.maze().size(), smallest.verdict.direction()), (4, Some(Direction::TooHigh)));
}

#[test]
fn a_run_that_keeps_going_counts_each_maze_once() {
    let solver = function("odd", |maze| if maze.snake_count() == 5 { panic!("five") } else { solve(maze) });
    let plan = small_plan(300);
    let mazes: Vec<_> = all_batches(&plan).flatten().collect();
    let counted = &run_to_summary(&plan, &[solver], &Oracle::default(), true).1.solvers[0];
    let failing = mazes.iter().filter(|maze| maze.snake_count() == 5).count();
    assert_eq!((counted.record.mazes, counted.record.failures), (mazes.len() as u64, failing as u64));
}

#[test]
fn a_panic_is_a_finding() {
    let solver = function("panics", |maze| if maze.snake_count() > 1 { panic!("two snakes") } else { solve(maze) });
    let [finding] = &run(&small_plan(10), &[solver], &Oracle::default(), false)[..] else { panic!() };
    assert!(
        matches!(&finding.verdict, crate::verdict::Verdict::Crash { error_tail, .. } if error_tail.contains("two snakes"))
    );
    assert_eq!((finding.maze().size(), finding.maze().snake_count()), (2, 2));
}

#[test]
fn every_fault_fails_its_witness() {
    assert!(catalogue().count() >= 25);
    for fault in catalogue() {
        assert!(fails(fault, witness(fault)), "{}", fault.name);
        assert_eq!(witness(fault).iter().any(Maze::has_spare_key), fault.name == SPARE_KEY_FAULT);
    }
}

#[test]
fn fresh_mazes_alone_show_every_fault_and_no_control() {
    let mut plan = Plan::new(1, Budget::Cases(1500));
    plan.drop_built_in_corpus();
    let batches: Vec<_> = all_batches(&plan).collect();
    let is_caught = |fault| batches.iter().any(|batch| fails(fault, batch));
    let missed: Vec<_> = catalogue().filter(|fault| !is_caught(fault)).map(|fault| fault.name).collect();
    assert_eq!(missed, [SPARE_KEY_FAULT]);
    assert!(CONTROLS.iter().all(|control| !is_caught(control)));
}

#[test]
fn every_small_fault_is_named() {
    let small = catalogue().filter(|fault| witness(fault).iter().all(|maze| maze.size() <= 5));
    for fault in small {
        let mut plan = small_plan(0);
        plan.streams.spare_keys = fault.name == SPARE_KEY_FAULT;
        let [finding] = &run(&plan, &[InProcess::fault(fault)], &Oracle::default(), false)[..] else {
            panic!("{} has not exactly one finding", fault.name);
        };
        assert_eq!(finding.diagnosis.resembles.as_ref().map(|named| named.name), Some(fault.name));
    }
}

#[test]
fn the_snake_faults_fall_to_the_corpus_alone_and_to_fresh_mazes_alone() {
    let mut fresh_only = small_plan(300);
    fresh_only.drop_built_in_corpus();
    for (name, open_cells) in [("fault:seen-ignores-snakes", 5), ("fault:dead-snake-costs-again", 4)] {
        for (plan, origin) in [(&small_plan(0), "corpus"), (&fresh_only, "family")] {
            let findings = run(plan, &[InProcess::named(name).unwrap()], &Oracle::default(), false);
            let size = Size::of(&findings[0].smallest.mazes);
            assert_eq!((size.side, size.open), (3, open_cells), "{name}");
            assert!(findings[0].origin.starts_with(origin), "{}", findings[0].origin);
        }
    }
}

#[test]
fn two_bugs_make_two_findings() {
    let both = function("both", |maze| {
        let name = if maze.lacks_a_key_kind() { "missing-key-is-skipped" } else { "seen-ignores-snakes" };
        fault_answer(name, maze)
    });
    let findings = run(&small_plan(2000), &[both], &Oracle::default(), true);
    let mut names: Vec<_> =
        findings.iter().map(|finding| finding.diagnosis.resembles.as_ref().map(|named| named.name)).collect();
    names.sort_unstable();
    assert_eq!(names, [Some("missing-key-is-skipped"), Some("seen-ignores-snakes")]);
}

#[test]
fn a_fault_outside_the_catalogue_gets_facts_and_no_name() {
    let solver = function("odd", |maze| solve(maze).map(|minutes| minutes + u32::from(maze.repeats_a_key_kind())));
    let findings = run(&small_plan(500), &[solver], &Oracle::default(), true);
    assert_eq!(findings.len(), 1);
    let diagnosis = &findings[0].diagnosis;
    assert!(diagnosis.resembles.is_none(), "{diagnosis:?}");
    assert!(diagnosis.needs.iter().any(|evidence| evidence.need.name() == "repeated-key"), "{diagnosis:?}");
}

#[test]
fn shards_together_hold_exactly_the_whole_run() {
    let sorted = |shards: u64| {
        let shard = |index| Plan { shard: Shard { index, count: shards }, ..Plan::new(5, Budget::Cases(1200)) };
        let mut mazes: Vec<_> =
            (1..=shards).flat_map(|index| all_batches(&shard(index)).flatten().collect::<Vec<_>>()).collect();
        mazes.sort_by(|first, second| (first.cells(), first.key_kinds()).cmp(&(second.cells(), second.key_kinds())));
        mazes
    };
    assert!(sorted(3) == sorted(1));
}

#[test]
fn the_corpus_is_replayed_in_eight_orientations_and_spare_keys_only_on_request() {
    let mut plan = small_plan(0);
    let replayed: HashSet<_> = all_batches(&plan).flatten().collect();
    assert!(corpus::small_mazes().iter().flat_map(Maze::orientations).all(|maze| replayed.contains(&maze)));
    assert!(!replayed.iter().any(Maze::has_spare_key));
    plan.streams.spare_keys = true;
    assert!(all_batches(&plan).flatten().any(|maze| maze.has_spare_key()));
}
