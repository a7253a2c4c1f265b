//! What a judge could still reject in a program that passes.

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::support::*;

/// A maze with a snake. Its answer is 1.
const SNAKE_MAZE: &str = "2 0\nKT\nS.\n";

/// The only risk of a program that passes, which must be of this kind.
#[track_caller]
fn only_risk(folder: &Folder, arguments: &str, kind: &str) -> Value {
    let risks = folder.test_on(&[TINY_MAZE, SNAKE_MAZE].concat(), arguments).passes()["solvers"][0]["risks"].take();
    assert_eq!(fields(&risks, "kind"), [kind], "{risks:#}");
    risks[0].clone()
}

#[test]
fn a_clean_program_gets_no_list() {
    require!("gcc");
    // It opens a file only where there is one, and keeps a log.
    let folder = Folder::with_c_program(&format!(
        r#"if (!access("in.txt", R_OK)) freopen("in.txt", "r", stdin); fputs("1", fopen("log.txt", "w")); {RIGHT}"#
    ));
    let outcome = folder.run(&format!("test program.c {QUICK}")).exits(0);
    assert!(
        !outcome.output.contains("judge") && !outcome.errors.contains("note"),
        "{}{}",
        outcome.output,
        outcome.errors
    );
}

#[test]
fn a_read_out_of_bounds_is_listed_with_its_line() {
    require!("gcc");
    let folder = Folder::with_c_program(
        "while (read_maze()) {
            volatile char *row = calloc(size, 1);
            if (count('S')) row[0] = row[size];
            print(solve());
        }",
    );
    assert_eq!(only_risk(&folder, PROGRAM, "sanitizer")["location"], "program.c:5");
    let list = "program.c passed, but a judge could still reject it:\n  - program.c:5: ";
    assert_contains(&folder.run(&format!("test program.c {QUICK}")).exits(0).output, list);
    assert_eq!(folder.test("program.c --no-risks").passes()["solvers"][0]["risks"], Value::Array(Vec::new()));
}

#[test]
fn breaking_on_messy_input_is_listed() {
    let folder = Folder::new();
    folder.script("solver", &format!("sed 's/ $/x/' | {}", right_command()));
    assert_contains(text(&only_risk(&folder, "solver", "messy-input")["message"]), "breaks on trailing spaces, which");
}

#[test]
fn any_layout_but_one_answer_a_line_is_listed() {
    require!("gcc");
    for (main, evidence) in [
        (r#"while (read_maze()) printf("%d ", solve());"#, r#"line 1 is "1 1 ", not "1\n""#),
        (r#"while (read_maze()) print(solve()); puts("");"#, r#"line 3 is "\n", not """#),
        (r#"for (int n = 0; read_maze(); n++) printf(n ? "\n%d" : "%d", solve());"#, r#"line 2 is "1", not"#),
    ] {
        assert_contains(text(&only_risk(&Folder::with_c_program(main), PROGRAM, "layout")["message"]), evidence);
    }
}

#[test]
fn the_judges_memory_is_listed_unless_the_user_has_set_a_limit() {
    require!("gcc");
    let folder = Folder::with_c_program(&format!("use_memory(70); {RIGHT}"));
    assert_contains(text(&only_risk(&folder, PROGRAM, "memory")["message"]), "64 MiB");
    // The second is also the default.
    for limit in [128, 2048] {
        let result = folder.test_on(TINY_MAZE, &format!("program.c --memory-limit {limit}")).passes();
        assert_eq!(fields(&result["solvers"][0]["risks"], "kind"), [""; 0]);
    }
}

#[test]
fn the_judges_time_is_listed() {
    require!("gcc");
    // Only the large maze, and only this way round, so that the test pays for few runs.
    let folder = Folder::with_c_program(
        r#"while (read_maze()) { if (size == 11 && !strncmp(cells, "KT", 2)) use_cpu(1100); print(solve()); }"#,
    );
    let mazes = format!("{TINY_MAZE}11 0\nKT.........\n{}", "...........\n".repeat(10));
    let result = folder.test_on(&mazes, PROGRAM).passes();
    assert_eq!(fields(&result["solvers"][0]["risks"], "kind"), ["time"]);
    assert_contains(text(&result["solvers"][0]["risks"][0]["message"]), "on one 11×11 maze");
    let result = folder.test_on(&mazes, "program.c --time-limit 10").passes();
    assert_eq!(fields(&result["solvers"][0]["risks"], "kind"), [""; 0]);
}

#[test]
fn the_need_for_a_large_stack_is_listed() {
    require!("gcc");
    let folder = Folder::with_c_program(&format!("volatile char table[20 << 20]; table[rand() % 2] = 1; {RIGHT}"));
    assert_contains(text(&only_risk(&folder, PROGRAM, "stack")["message"]), "with the usual 8 MiB");
}

#[test]
fn files_that_are_still_opened_are_listed() {
    require!("gcc");
    for (opens, names) in [
        (r#"freopen("in.txt", "r", stdin);"#, "opens in.txt."),
        (r#"freopen("out.txt", "w", stdout);"#, "opens out.txt."),
    ] {
        let risk = only_risk(&Folder::with_c_program(&format!("{opens} {RIGHT}")), PROGRAM, "named-file");
        assert_contains(text(&risk["message"]), names);
        assert_eq!(risk["location"], "program.c:3");
    }
}

#[test]
fn a_failure_that_only_these_checks_see_is_still_a_finding() {
    require!("gcc");
    // Wrong once, and only under the smaller stack, which no run of the search has.
    let folder = Folder::new();
    let main = "struct rlimit stack; getrlimit(RLIMIT_STACK, &stack);
        while (read_maze()) print(solve() + (stack.rlim_cur == 8 << 20 && append_to_log(0) == 1));";
    folder.write(PROGRAM, format!("#include <sys/resource.h>\n{}", c_source(main)));
    assert_eq!(folder.test_on(TINY_MAZE, PROGRAM).finds("wrong-answer")["failure_rate"]["failures"], 1);
}
