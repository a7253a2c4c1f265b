//! `solve`, `shrink`, `explain` and the replay line, with a program as the solver.

use pretty_assertions::assert_eq;

use crate::support::*;

/// The answers are 1, 5 and `impossible`. Only the second maze has a snake.
const THREE_MAZES: &str = "2 0\nKT\n..\n3 1\nK.S\n##1\n##T\n2 1\nKT\n..\n0 0\n";

fn with_mazes(main: &str) -> Folder {
    let folder = Folder::with_c_program(main);
    folder.write("mazes.in", THREE_MAZES);
    folder
}

#[test]
fn solve_prints_what_the_program_says() {
    require!("gcc");
    assert_eq!(with_mazes(WRONG).run("solve mazes.in --solver program.c").exits(0).output, "1\n6\nimpossible\n");
}

#[test]
fn solve_stops_at_the_maze_that_crashes_though_buffered_answers_were_lost() {
    require!("gcc");
    let folder = with_mazes("while (read_maze()) { if (count('S')) abort(); print(solve()); }");
    let outcome = folder.run("solve mazes.in --solver program.c").exits(1);
    assert_eq!(outcome.output, "1\n");
    assert_contains(&outcome.errors, "After 1 answer,");
    assert_contains(&outcome.errors, "SIGABRT");
}

#[test]
fn solve_does_not_hide_a_crash_that_needs_a_sequence() {
    require!("gcc");
    let folder = with_mazes("for (int maze = 1; read_maze(); maze++) { if (maze == 3) abort(); print(solve()); }");
    let outcome = folder.run("solve mazes.in --solver program.c").exits(1);
    assert_eq!(outcome.output, "1\n5\n");
    assert_contains(&outcome.errors, "After 2 answers,");
}

#[test]
fn solve_applies_the_time_limit_to_each_maze() {
    require!("gcc");
    let folder = with_mazes("while (read_maze()) { use_cpu(80); print(solve()); }");
    assert_eq!(folder.run("solve mazes.in --solver program.c --time-limit 0.2").exits(0).output, "1\n5\nimpossible\n");
}

#[test]
fn shrink_prints_a_smaller_input_that_still_fails() {
    require!("gcc");
    let folder = with_mazes(WRONG);
    let smallest = folder.run("shrink mazes.in --solver program.c").exits(0).output;
    assert_eq!(smallest.lines().count(), 4, "{smallest}");
    folder.test_on(&smallest, PROGRAM).finds("wrong-answer");
}

#[test]
fn explain_shows_each_reply_and_the_finding() {
    require!("gcc");
    let result = with_mazes(WRONG).run("explain mazes.in --solver program.c --format json").exits(1).json();
    assert_eq!(fields(&result["mazes"], "reply"), ["1", "6", "impossible"]);
    assert_eq!(result["finding"]["verdict"], "wrong-answer");
}

#[test]
fn a_right_program_leaves_nothing_to_shrink_or_explain() {
    require!("gcc");
    let folder = with_mazes(RIGHT);
    folder.run("shrink mazes.in --solver program.c").refuses("does not fail");
    folder.run("explain mazes.in --solver program.c").exits(0);
}

#[test]
fn the_printed_replay_line_reproduces_the_finding() {
    require!("gcc");
    let folder = Folder::new();
    // It fails as it does only with every flag, and only in a sequence.
    let main = r#"freopen("in put.txt", "r", stdin);
        for (int stale = 0; read_maze(); stale = count('S')) print(solve() + stale * SLIP);"#;
    folder.write("it's 错.c", c_source(main));
    let arguments = r#""it's 错.c" --cflags '-DSLIP="(2 - 1)"' --input-file 'in put.txt' --out 'my findings'"#;
    let finding = folder.test(arguments).finds("wrong-answer");
    let line = text(&finding["replay"]);
    assert_contains(&folder.run(&format!("test {arguments} {QUICK}")).exits(1).output, line);
    let replayed = folder.paste(&format!("{line} --format json")).finds("wrong-answer");
    assert_eq!(replayed["original"], finding["smallest"]);
}
