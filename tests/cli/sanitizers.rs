//! Memory errors in C and C++.

use pretty_assertions::assert_eq;

use crate::support::*;

#[test]
fn only_sanitize_shows_an_overflow_that_changes_no_answer() {
    require!("gcc");
    let folder = Folder::with_c_program(
        "while (read_maze()) {
            volatile char *snakes = malloc(size + 2);
            if (count('S')) snakes[size + 2] = 1;
            print(solve());
        }",
    );
    folder.test(PROGRAM).passes();
    let finding = folder.test("program.c --sanitize").finds("crash");
    assert_eq!(finding["sanitizer"]["location"], "program.c:5");
}

#[test]
fn a_finding_is_rerun_under_the_sanitizers_unasked() {
    require!("gcc");
    let folder = Folder::with_c_program(
        "while (read_maze()) {
            volatile int large = 2147483647;
            volatile int sum = large + count('S');
            print(sum < 0 ? 0 : solve());
        }",
    );
    let finding = folder.test(PROGRAM).finds("wrong-answer");
    assert_remarks(&finding, "program.c:5");
    assert_remarks(&finding, "signed integer overflow");
}

#[test]
fn a_right_program_is_not_charged_for_the_sanitizers_or_for_leaks() {
    require!("gcc");
    let folder = Folder::with_c_program(&format!("use_memory(1); {RIGHT}"));
    folder.test("program.c --sanitize --memory-limit 16").passes();
}

#[test]
fn sanitize_says_when_it_has_no_effect() {
    let outcome = Folder::new().test_on(TINY_MAZE, "--cmd false --sanitize").exits(1);
    assert_contains(&outcome.errors, "--sanitize has no effect");
}

#[test]
fn a_report_that_also_comes_on_passing_mazes_is_a_risk_and_hides_no_cause() {
    require!("gcc");
    let folder = Folder::with_c_program(
        "while (read_maze()) {
            volatile char *row = calloc(size, 1); row[0] = row[size];
            volatile int large = 2147483647, sum = large + count('S');
            print(sum < 0 ? 0 : solve());
        }",
    );
    let finding = folder.test(PROGRAM).finds("wrong-answer");
    assert_eq!(finding["sanitizer"]["location"], "program.c:5");
    assert_eq!(fields(&finding["risks"], "location"), ["program.c:4"]);
}
