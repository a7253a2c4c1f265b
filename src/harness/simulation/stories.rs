//! Runs in which one thing is arranged, and one promise checked.

use std::time::Duration;

use pretty_assertions::assert_eq;

use super::script::{Misbehaviour, Reliability, Script, Trigger};
use super::{Ending, Scenario, any_right_script};
use crate::corpus;
use crate::generate::Dice;
use crate::harness::{Budget, DEFAULT_TIME, Finding, Status};

fn steady_script(small_maze: Duration) -> Script {
    let any = any_right_script(&mut Dice::seeded(&[0]), small_maze);
    let (limit, start_up, large_maze) = (DEFAULT_TIME, Duration::from_millis(20), small_maze * 4);
    Script { limit, start_up, small_maze, large_maze, load_percent: 100, spike_at_run: None, ..any }
}

#[test]
fn time_spent_stopped_is_not_charged() {
    let (scripts, stopped) = (vec![steady_script(Duration::from_millis(10))], Duration::from_secs(3600));
    let pause = Some((Duration::from_secs(1), stopped));
    let summary = Scenario { pause, ..Scenario::new(1, Budget::Deadline(DEFAULT_TIME), scripts) }.play().summary;
    assert!(summary.passed() && summary.elapsed - stopped > DEFAULT_TIME * 9 / 10, "{:?}", summary.elapsed);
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
fn a_deadline_starts_no_stored_file_that_would_outlast_it() {
    let scripts = vec![steady_script(Duration::from_millis(100))];
    let summary = Scenario::new(1, Budget::Deadline(DEFAULT_TIME), scripts).play().summary;
    // The longest stored file would take 26 s, and the covering set longer.
    assert_eq!(summary.solvers[0].status, Status::Inconclusive);
    assert!(summary.elapsed < DEFAULT_TIME * 5 / 4, "{:?}", summary.elapsed);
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

#[test]
fn a_busy_machine_does_not_thin_a_programs_share_of_a_folder() {
    let mazes = |crowding| {
        let scripts = vec![steady_script(Duration::from_micros(400)); 6];
        let summary = Scenario { crowding, ..Scenario::new(1, Budget::AtLeast(DEFAULT_TIME), scripts) }.play().summary;
        summary.solvers.iter().map(|solver| solver.record.mazes).min().unwrap()
    };
    let (idle, busy) = (mazes(1), mazes(5));
    assert!(idle > 7000 && busy * 10 >= idle * 9, "{busy} of {idle}");
}
