//! A folder of solvers in one run, and test data that separates them.

use std::fs;

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::support::*;

fn with_class(programs: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    for (name, main) in programs {
        folder.write(
            &format!("class/{name}"),
            c_source(main).replace("right.h", &folder.path("right.h").display().to_string()),
        );
    }
    folder
}

fn by_name<'a>(solvers: &'a Value, name: &str) -> &'a Value {
    solvers.as_array().unwrap().iter().find(|solver| solver["name"] == name).unwrap_or_else(|| panic!("{solvers:#}"))
}

#[test]
fn every_source_gets_a_line_and_the_findings_stay_in_their_folders() {
    require!("gcc");
    let slow = "while (read_maze()) { use_cpu(size > 10 ? 20 : 0); print(solve()); }";
    let folder = with_class(&[
        ("=ann<b>.c", RIGHT),
        ("bo/main.c", slow),
        ("cy.c", "undeclared;"),
        ("di.c", "while (read_maze()) { for (char *at; (at = strchr(cells, 'S'));) *at = '.'; print(solve()); }"),
        ("ed.c", "abort();"),
        ("flo.c", "abort();"),
        ("notes.txt", ""),
        (".git/hook.c", ""),
    ]);
    let outcome = folder.paste("cd class && mazediff test . --seed 1 --cases 100 --max-size 11 --no-risks --out ../out --junit ../report.xml").exits(2);
    assert_contains(&outcome.errors, "skipped 2 paths with no source that mazediff builds: ./.git, ./notes.txt");
    let row = |name: &str| outcome.output.lines().rfind(|line| line.starts_with(name)).unwrap().to_owned();
    assert_contains(&row("./cy.c"), "not built");
    assert_contains(&row("./cy.c"), "undeclared");
    assert_contains(&row("./di.c"), "snakes-are-free");
    assert_contains(&row("./di.c"), "../out/wrong-answer-");
    assert_contains(&row("./=ann"), " 1.0×");
    assert!(row("./bo/main.c").contains('×') && !row("./bo/main.c").contains(" 1.0×"), "{}", outcome.output);
    assert_contains(&outcome.output, "   2  fails every input\n");
    assert!(!outcome.output.contains("FAIL"), "{}", outcome.output);

    let read = |name| fs::read_to_string(folder.path(name)).unwrap();
    assert_eq!(read("report.xml").matches("<testcase ").count(), 6);
    let page = read("out/index.html");
    assert!(page.contains("=ann&lt;b&gt;.c") && page.contains("fails every input: 2 solvers"), "{page}");
    let links: Vec<_> = page.split("href=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert!(links.len() == 3 && links.iter().all(|link| folder.path("out").join(link).is_file()), "{links:?}");
    assert_eq!(read("out/index.csv").lines().count(), 7);
}

#[test]
fn a_name_is_no_formula_in_the_csv_and_an_index_replaces_only_its_own() {
    let folder = Folder::new();
    folder.write("mazediff-out/index.html", "mine");
    folder.test("fast --cmd '=1+1 || echo \"a,b\"' --no-shrink").exits(1);
    assert_contains(
        &fs::read_to_string(folder.path("mazediff-out/index.csv")).unwrap(),
        r#""'=1+1 || echo ""a,b""",malformed"#,
    );
    assert_eq!(fs::read_to_string(folder.path("mazediff-out/index.html")).unwrap(), "mine");
}

#[test]
fn a_slow_solver_does_not_use_up_the_time_of_the_others() {
    require!("gcc");
    let folder =
        with_class(&[("quick.c", RIGHT), ("slow.c", "while (read_maze()) { usleep(50000); print(solve()); }")]);
    let result = folder.run("test class --time 1 --no-corpus --max-size 5 --no-risks --jobs 2 --format json").passes();
    let mazes = |name| by_name(&result["solvers"], name)["mazes"].as_u64().unwrap();
    assert!(mazes("class/quick.c") > mazes("class/slow.c"), "{result:#}");
}

#[test]
fn a_folder_without_sources_is_refused() {
    with_class(&[("notes.txt", "")]).test("class").refuses("holds no source file");
}

#[test]
fn score_runs_each_file_as_it_is_and_names_who_gets_through() {
    require!("gcc");
    let raw = format!("for (int byte; (byte = getchar()) != EOF;) if (byte == 13) return 0; rewind(stdin); {RIGHT}");
    let folder = with_class(&[("raw.c", &raw), ("wrong.c", WRONG)]);
    folder.write("data/1.in", format!("{TINY_MAZE}0 0\n"));
    folder.write("data/2.in", format!("{TINY_MAZE}0 0\n").replace('\n', "\r\n"));
    let result = folder.run("score data --solver class --format json").exits(1).json();
    assert_eq!(fields(&result["solvers"], "status"), ["rejected", "let-through"]);
    assert_eq!(fields(&result["solvers"][0]["fails"], "path"), ["data/2.in"]);
    assert_contains(
        &folder.run("score data --solver class").exits(1).output,
        "rejects 1 solver, and lets 1 wrong one through",
    );
}

#[test]
fn export_adds_what_rejects_the_given_solvers() {
    require!("gcc");
    // No exported file has so many mazes in a row.
    let late = "for (int maze = 1; read_maze(); maze++) print(maze == 450 ? 0 : solve());";
    let folder = with_class(&[("late.c", late), ("wrong.c", WRONG)]);
    let output = folder.run("export package --solver class").exits(0).output;
    assert_eq!(output.matches("rejected by data/").count(), 2, "{output}");
    assert_eq!(output.matches("counterexamples.in").count(), 1, "{output}");
    let result =
        folder.run("score package/data/secret/26-counterexamples.in --solver class/late.c --format json").json();
    assert_eq!(
        (fields(&result["files"], "status"), fields(&result["solvers"], "status")),
        (vec!["ok"], vec!["rejected"])
    );
}

#[test]
fn the_cause_of_an_unnamed_fault_is_the_topic_of_its_advice() {
    require!("g++");
    let folder = Folder::new();
    folder.write("a.cpp", include_str!("../../benches/programs/diagnosis/missing_kind_skipped.cpp"));
    assert_contains(&folder.run("test a.cpp fast --seed 1 --cases 100").exits(1).output, "wrong answer  missing-key");
}

#[test]
fn a_fault_at_one_size_or_one_answer_is_caught_without_a_fresh_maze() {
    require!("gcc");
    let wrong_if = |condition| format!("while (read_maze()) {{ int it = solve(); print(it + ({condition})); }}");
    let folder = with_class(&[("size.c", &wrong_if("size == 37")), ("answer.c", &wrong_if("it == 233"))]);
    let report = folder.run("test class --seed 1 --cases 0 --no-shrink --format json").exits(1).json();
    assert_eq!(fields(&report["solvers"], "status"), ["failed"; 2]);
}
