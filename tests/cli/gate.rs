//! "Passed" can be trusted: what a pass needs, and what is never lost.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

use pretty_assertions::assert_eq;
use rustix::process::{Pid, Signal, kill_process};

use crate::support::*;

const FAULT: &str = "fault:seen-ignores-snakes";

fn open_maze(size: usize) -> String {
    format!("{size} 0\nKT{}\n{}", ".".repeat(size - 2), (".".repeat(size) + "\n").repeat(size - 1))
}

fn wait_until(is_done: impl Fn() -> bool) {
    while !is_done() {
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_default_run_gives_a_program_large_mazes_in_a_row() {
    require!("gcc");
    let folder = Folder::with_c_program(
        "for (int last = 0; read_maze(); last = size) print(last == 100 && size == 100 ? 1 : solve());",
    );
    let finding = folder.run("test program.c --no-corpus --no-shrink --format json").finds("wrong-answer");
    assert_eq!((sequence_length(&finding), &finding["leaks_state"]), (2, &true.into()));
}

#[test]
fn a_hang_that_needs_an_earlier_maze_is_found_behind_a_slow_start() {
    require!("gcc");
    let folder = Folder::with_c_program(
        "use_cpu(60); for (int maze = 1; read_maze(); maze++) { if (maze == 2) spin(); print(solve()); }",
    );
    let finding = folder.test("program.c --time-limit 0.3 --no-shrink").finds("time-limit");
    assert_eq!((sequence_length(&finding), &finding["leaks_state"]), (2, &true.into()));
}

#[test]
fn an_overrun_that_does_not_repeat_is_a_finding_that_says_so() {
    require!("gcc");
    for (overrun, verdict) in [("spin()", "time-limit"), ("use_memory(40)", "memory-limit")] {
        let folder = Folder::with_c_program(&format!("if (append_to_log(0) == 2) {overrun}; {RIGHT}"));
        let finding = folder.test("program.c --time-limit 0.3 --memory-limit 32 --jobs 1 --no-shrink").finds(verdict);
        assert_remarks(&finding, "it failed 1 of");
    }
}

#[test]
fn the_maze_to_blame_is_found_by_its_position() {
    require!("gcc");
    let folder = Folder::with_c_program("for (int maze = 1; read_maze(); maze++) print(maze == 2 ? 99 : solve());");
    let result = folder.run_on(&TINY_MAZE.repeat(2), "explain", "program.c --format json").exits(1).json();
    assert_eq!(fields(&result["mazes"], "reply"), ["1", "99"]);
}

#[test]
fn the_users_corpus_runs_in_full_whatever_the_time() {
    let folder = Folder::new();
    (0..20).for_each(|number| folder.write(&format!("own/{number:02}.in"), TINY_MAZE));
    folder.write("own/last.in", open_maze(100).replacen("KT", "K.", 1).replacen(".\n", "T\n", 1));
    let line = "test fault:hundredth-column-is-lost --corpus own --time 0.001 --no-shrink --format json";
    assert_contains(text(&folder.run(line).finds("wrong-answer")["origin"]), "own/last.in");
}

#[test]
fn a_deadline_before_the_floor_is_inconclusive() {
    let folder = Folder::new();
    folder.script("slow", &format!("sleep 0.2; {}", right_command()));
    let outcome = folder.run("test slow --time 0.001 --junit report.xml --format json");
    let result = outcome.json();
    assert_eq!((&result["passed"], fields(&result["solvers"], "status")), (&false.into(), vec!["inconclusive"]));
    outcome.refuses("It would need about --time");
    assert_contains(&fs::read_to_string(folder.path("report.xml")).unwrap(), "<error message=\"inconclusive");
}

#[test]
fn a_corpus_that_leaves_nothing_to_test_is_refused() {
    let folder = Folder::new();
    folder.write("none.in", "0 0\n");
    folder.write("large.in", open_maze(20));
    folder.run("test fast --cases 9 --corpus none.in").refuses("holds no mazes");
    folder.run("test fast --cases 9 --corpus large.in --max-size 19").refuses("leaves out every maze");
}

#[test]
fn earlier_findings_are_replayed_first_if_the_flags_allow_them() {
    let folder = Folder::new();
    let origin = |flags| text(&folder.test(&format!("{FAULT} {flags}")).finds("wrong-answer")["origin"]).to_owned();
    let origins = ["", "", "--no-corpus"].map(origin);
    assert_eq!(origins.map(|origin| origin.contains("mazediff-out")), [false, true, false]);
    folder.test("fifo --spare-keys").exits(1);
    folder.test("fifo").passes();
}

#[test]
fn a_finding_replays_with_the_line_ends_that_caused_it() {
    require!("gcc");
    let folder = Folder::with_c_program(&format!(
        "for (int byte; (byte = getchar()) != EOF;) if (byte == 13) return 0; rewind(stdin); {RIGHT}"
    ));
    let finding = folder.test("program.c --messy-input --no-shrink").finds("missing-output");
    let saved = text(&finding["folder"]);
    folder.test(PROGRAM).passes();
    let replayed = folder.test(&format!("program.c --corpus {saved} --no-shrink")).finds("missing-output");
    assert_eq!(replayed["messy_input"], "CRLF line ends");
    folder.test_on(smallest_input(&finding), PROGRAM).passes();
}

#[test]
fn a_solver_that_can_no_longer_be_run_costs_no_finding_and_no_report() {
    let folder = Folder::new();
    for (name, body) in [("wrong", "echo nonsense".to_owned()), ("right", right_command())] {
        let only_once = format!(r#"mkdir "$FIXTURE_LOG.{name}" || exit 127"#);
        folder.script(name, &format!("{only_once}; {body}"));
    }
    let result = folder.test("wrong right fast --jobs 1 --junit report.xml").exits(1).json();
    assert_eq!(fields(&result["solvers"], "status"), ["failed", "error", "passed"]);
    assert_contains(text(&result["findings"][0]["unfinished"]), "cannot start");
    assert!(folder.path(text(&result["findings"][0]["folder"])).join("maze.in").is_file());
    assert_contains(&fs::read_to_string(folder.path("report.xml")).unwrap(), "errors=\"1\"");
}

#[test]
fn a_failure_is_saved_before_it_is_shrunk() {
    let folder = Folder::new();
    // It is wrong once, and then holds up the shrinking.
    folder.script("solver", r#"[ -e "$FIXTURE_LOG" ] && sleep 600; echo 1 >"$FIXTURE_LOG"; echo 99"#);
    folder.write("own.in", open_maze(5));
    let mut child = folder.mazediff("test solver --corpus own.in --jobs 1").spawn().unwrap();
    let saved = || fs::read_dir(folder.path("mazediff-out")).into_iter().flatten().map(|entry| entry.unwrap().path());
    wait_until(|| saved().any(|finding| finding.join("maze.in").is_file()));
    child.kill().unwrap();
    child.wait().unwrap();
    folder.run("test --cmd 'echo 99' --no-corpus --cases 0 --no-shrink --corpus mazediff-out --out other").exits(1);
}

#[test]
fn an_output_flag_replaces_only_a_report_of_its_kind() {
    let folder = Folder::new();
    folder.write("tiny.in", TINY_MAZE);
    for (command, own) in [("test fast --cases 0 --max-size 3 --junit", "a.xml"), ("explain tiny.in --html", "a.html")]
    {
        for (name, content) in [("solution.cpp", "int main() {}"), (own, "<!DOCTYPE html><title>Mine</title>")] {
            folder.write(name, content);
            folder.run(&format!("{command} {name}")).refuses("left alone");
            assert_eq!(fs::read_to_string(folder.path(name)).unwrap(), content);
        }
        for _ in 0..2 {
            folder.run(&format!("{command} new/{own}")).exits(0);
        }
    }
}

#[test]
fn two_solvers_never_share_a_name() {
    let result = Folder::new().run("test fast FAST --cmd fast --cases 0 --max-size 3 --format json").json();
    assert_eq!(fields(&result["solvers"], "name"), ["fast", "fast (2)", "fast (3)"]);
}

#[test]
fn a_shard_of_a_huge_run_dies_of_ctrl_c() {
    let folder = Folder::new();
    let line = "test fast --seed 1 --cases 9000000000000000000 --shard 999999999999/999999999999";
    let mut child = folder.mazediff(line).spawn().unwrap();
    // It says what it is testing once it has begun to catch signals.
    std::io::Read::read_exact(child.stderr.as_mut().unwrap(), &mut [0]).unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait_with_output().unwrap().status.signal(), Some(Signal::INT.as_raw()));
}
