//! A finding shows what the program said, and gives only advice that the evidence supports.

use std::fs;

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::support::*;

fn saved(folder: &Folder, finding: &Value, file: &str) -> String {
    fs::read_to_string(folder.path(text(&finding["folder"])).join(file)).unwrap()
}

fn remarks(finding: &Value) -> Vec<&str> {
    finding["remarks"].as_array().unwrap().iter().map(text).collect()
}

#[test]
fn standard_error_is_shown_and_saved_for_any_verdict() {
    require!("gcc");
    for (mistake, verdict) in [("print(99);", "wrong-answer"), ("", "missing-output"), ("spin();", "time-limit")] {
        let folder = Folder::with_c_program(&format!(r#"read_maze(); fprintf(stderr, "size %d\n", size); {mistake}"#));
        let finding = folder.test_on(TINY_MAZE, "program.c --time-limit 0.1").finds(verdict);
        assert_eq!(finding["standard_error"], "size 2");
        assert_eq!(saved(&folder, &finding, "stderr.txt"), "size 2\n");
        assert_contains(&saved(&folder, &finding, "report.txt"), "  | size 2\n");
        assert_contains(&saved(&folder, &finding, "report.html"), "size 2");
    }
}

#[test]
fn solve_passes_all_of_standard_error_through() {
    let outcome = Folder::new().run_command(TINY_MAZE, r#""seq 99999 >&2; printf 'a\tb' >&2; echo 1""#).exits(0);
    assert_eq!((outcome.errors.lines().count(), outcome.errors.lines().last()), (100_000, Some("a\tb")));
}

#[test]
fn warnings_of_mistakes_are_shown_and_matters_of_style_are_not() {
    require!("g++");
    let folder = Folder::new();
    folder.write(
        "a.cpp",
        "#include <cstdio>
        int unused(int a) { if (a) return 1; }
        int main(int count, char **) {
            int idle, never_set;
            count == 5;
            if (count && count > 1 || (unsigned) count < count) return 0;
            printf(\"%d!\", never_set);
        }",
    );
    // The second time, they come from the cache.
    for _ in 0..2 {
        let finding = folder.test_on(TINY_MAZE, "a.cpp").finds("malformed-output");
        let mut lines = fields(&finding["warnings"], "location");
        lines.sort();
        assert_eq!(lines, ["a.cpp:2", "a.cpp:5", "a.cpp:7"]);
        assert_remarks(&finding, "The compiler warns at a.cpp:2");
    }
}

#[test]
fn a_program_that_fails_every_input_gets_its_error_and_no_route() {
    require!("python3");
    let folder = Folder::new();
    for (source, error) in [("raw_input()", "NameError"), ("import __pypy__", "ModuleNotFoundError")] {
        folder.write("a.py", source);
        let output = folder.run(&format!("test a.py {QUICK}")).exits(1).output;
        ["fails on every input", error, "PYTHON", "File \"a.py\", line 1"]
            .iter()
            .for_each(|part| assert_contains(&output, part));
        assert!(["Proved", "freopen", "0 0", "<string>"].iter().all(|part| !output.contains(part)), "{output}");
    }
}

#[test]
fn a_program_that_fails_only_some_inputs_is_not_said_to_fail_all() {
    require!("gcc");
    let finding =
        Folder::with_c_program("while (read_maze() && kinds) print(solve());").test(PROGRAM).finds("missing-output");
    assert_eq!(finding["fails_every_input"], false);
    assert!(!finding["remarks"].to_string().contains("flushed"), "{finding:#}");
}

#[test]
fn a_program_stopped_before_it_reads_gets_no_advice_on_files() {
    require!("gcc");
    let folder = Folder::with_c_program(&format!("use_memory(400); {RIGHT}"));
    let finding = folder.test_on(TINY_MAZE, "program.c --memory-limit 16").finds("memory-limit");
    assert!(!saved(&folder, &finding, "report.html").contains("Proved answer"));
    assert_eq!(remarks(&finding), ["It fails on every input that was tried, so no maze is to blame."]);
}

#[test]
fn output_that_never_comes_raises_the_question_of_flushing() {
    require!("gcc");
    let finding =
        Folder::with_c_program(&format!("{RIGHT} _exit(0);")).test_on(TINY_MAZE, PROGRAM).finds("missing-output");
    assert_eq!(remarks(&finding)[1..], ["Nothing was printed. Is the output flushed before it ends?"]);
}

#[test]
fn right_answers_with_another_fault_are_told_as_such() {
    require!("gcc");
    let out_of_order = r#"while (read_maze()) solve() < 0 ? dprintf(1, "impossible\n") : printf("%d\n", solve());"#;
    for (main, verdict, symptom, message) in [
        (format!("{RIGHT} return 1;").as_str(), "crash", "exit-code", "right answers, but ended with exit code 1"),
        (&format!("{RIGHT} fflush(stdout); abort();"), "crash", "crashes-afterwards", "and then crashed: SIGABRT"),
        (out_of_order, "wrong-answer", "out-of-order", "right answers out of order"),
        ("while (read_maze() || !feof(stdin)) print(solve());", "extra-output", "reads-past-the-end", "stop at `0 0`"),
        ("for (;;) { read_maze(); print(solve()); }", "output-limit", "reads-past-the-end", "stop at `0 0`"),
        ("for (;;) if (read_maze()) print(solve());", "time-limit", "reads-past-the-end", "stop at `0 0`"),
    ] {
        let folder = Folder::with_c_program(main);
        let limit = if verdict == "time-limit" { "--time-limit 0.1" } else { "" };
        let finding =
            folder.test_on(&format!("{TINY_MAZE}2 0\nK#\n#T\n"), &format!("program.c {limit}")).finds(verdict);
        assert_eq!((text(&finding["symptom"]), &finding["leaks_state"]), (symptom, &false.into()));
        assert_contains(text(&finding["message"]), message);
        assert!(!saved(&folder, &finding, "report.txt").contains("Proved"), "{main}");
    }
}

#[test]
fn runaway_recursion_is_a_stack_overflow() {
    require!("gcc", "python3");
    let folder = Folder::new();
    let descend =
        "int descend(int depth) { volatile char frame[200]; frame[0] = 0; return descend(depth + 1) + frame[0]; }";
    folder.write(PROGRAM, format!("{descend}\n{}", c_source("read_maze(); return descend(0);")));
    folder.write("a.py", "def descend(): descend()\ndescend()");
    for solver in [PROGRAM, "program.c --memory-limit 16", "a.py"] {
        folder.run_on(TINY_MAZE, "solve", solver).breaks_down("had a stack overflow");
    }
    assert_contains(text(&folder.test_on(TINY_MAZE, "a.py").finds("crash")["message"]), "stack overflow");
    if is_installed("javac") {
        folder.write("a.java", "class A { public static void main(String[] words) { main(words); } }");
        folder.run_on(TINY_MAZE, "solve", "a.java --memory-limit 128").breaks_down("had a stack overflow");
    }
    folder.c_program("use_memory(40); raise(SIGSEGV);");
    assert!(!folder.run_on(TINY_MAZE, "solve", PROGRAM).exits(1).errors.contains("stack"));
}
