//! Many mazes go into one process, and the right one is blamed.

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::support::*;

const SNAKE_MAZE: &str = "2 0\nKT\nS.\n";

/// The maze with a snake is neither first nor last.
fn one_snake_in_a_batch() -> String {
    [TINY_MAZE.repeat(13), SNAKE_MAZE.to_owned(), TINY_MAZE.repeat(6)].concat()
}

#[track_caller]
fn assert_blames_the_snake(finding: &Value) {
    assert_eq!(text(&finding["original"]["input"]), format!("{SNAKE_MAZE}0 0\n"));
    assert_eq!(finding["leaks_state"], false);
}

/// A maze with a snake spoils the next one.
#[track_caller]
fn assert_leak_is_found(misbehaviour: &str, flags: &str, verdict: &str) {
    let folder = Folder::with_c_program(&format!(
        "for (int stale = 0; read_maze(); stale = count('S')) {{ if (stale) {misbehaviour}; else print(solve()); }}"
    ));
    let finding = folder.test_on(&one_snake_in_a_batch(), &format!("program.c {flags}")).finds(verdict);
    assert_eq!((sequence_length(&finding), &finding["failing_maze"]), (2, &2.into()), "{finding:#}");
    assert_remarks(&finding, "State leaks between cases");
}

#[test]
fn batches_start_small_stay_within_the_cap_and_end_with_the_terminator() {
    require!("gcc");
    let folder = Folder::with_c_program(
        "int mazes = 0; for (; read_maze(); mazes++) print(solve()); append_to_log(mazes); return size + kinds;",
    );
    folder.run("test program.c --seed 1 --cases 2000 --max-size 6 --jobs 1 --format json").passes();
    let batches = folder.log();
    assert!(batches[0] <= 16, "{batches:?}");
    assert_eq!(batches.iter().max(), Some(&500));
}

#[test]
fn a_leak_that_spoils_an_answer_is_a_sequence_of_two() {
    require!("gcc");
    assert_leak_is_found("print(solve() + 1)", "", "wrong-answer");
}

#[test]
fn a_leak_that_crashes_is_a_sequence_of_two() {
    require!("gcc");
    assert_leak_is_found("abort()", "", "crash");
}

#[test]
fn a_leak_that_hangs_is_a_sequence_of_two() {
    require!("gcc");
    assert_leak_is_found("spin()", "--time-limit 0.3", "time-limit");
}

#[test]
fn a_leak_that_floods_is_a_sequence_of_two() {
    require!("gcc");
    assert_leak_is_found("for (;;) print(1)", "", "output-limit");
}

#[test]
fn a_leak_that_fills_the_memory_is_a_sequence_of_two() {
    require!("gcc");
    assert_leak_is_found("for (;;) use_memory(1)", "--memory-limit 32", "memory-limit");
}

#[test]
fn a_flaky_program_is_told_how_often_it_fails() {
    require!("gcc");
    // Two runs in three fail. A count, unlike chance, makes the test itself reliable.
    let folder =
        Folder::with_c_program("int slip = append_to_log(0) % 3 > 0; while (read_maze()) print(solve() + slip);");
    let finding = folder.test("program.c --jobs 1").finds("wrong-answer");
    assert_remarks(&finding, "It does not fail every time");
    assert!(finding["failure_rate"]["failures"].as_u64() < finding["failure_rate"]["runs"].as_u64());
    assert_eq!(finding["leaks_state"], false);
}

#[test]
fn a_failure_that_never_repeats_is_no_leak() {
    require!("gcc");
    let folder = Folder::with_c_program("int slip = append_to_log(0) == 1; while (read_maze()) print(solve() + slip);");
    let finding = folder.test_on(&one_snake_in_a_batch(), PROGRAM).finds("wrong-answer");
    assert_eq!((&finding["failure_rate"]["failures"], &finding["leaks_state"]), (&1.into(), &false.into()));
}

#[test]
fn a_program_that_reads_everything_first_is_blamed_for_the_right_maze() {
    require!("gcc");
    let folder = Folder::with_c_program(
        "int answers[500], mazes = 0;
        while (read_maze()) answers[mazes++] = count('S') ? 99 : solve();
        for (int maze = 0; maze < mazes; maze++) print(answers[maze]);",
    );
    assert_blames_the_snake(&folder.test_on(&one_snake_in_a_batch(), PROGRAM).finds("wrong-answer"));
}

#[test]
fn lost_output_does_not_shift_the_blame() {
    require!("gcc");
    for (misbehaviour, verdict) in [("abort()", "crash"), ("spin()", "time-limit"), ("_exit(0)", "missing-output")] {
        let folder = Folder::with_c_program(&format!(
            "while (read_maze()) {{ if (count('S')) {misbehaviour}; print(solve()); }}"
        ));
        assert_blames_the_snake(&folder.test_on(&one_snake_in_a_batch(), "program.c --time-limit 0.3").finds(verdict));
    }
}

#[test]
fn keep_going_finds_both_of_two_bugs() {
    require!("gcc");
    let folder = Folder::with_c_program(
        "while (read_maze()) { if (count('S') == 5) abort(); int answer = solve(); print(answer + (kinds == 2 && answer > 0)); }",
    );
    assert_eq!(fields(&folder.test(PROGRAM).exits(1).json()["findings"], "verdict").len(), 1);
    let result = folder.test("program.c --keep-going").exits(1).json();
    let mut verdicts = fields(&result["findings"], "verdict");
    verdicts.sort();
    assert_eq!(verdicts, ["crash", "wrong-answer"]);
}
