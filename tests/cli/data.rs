//! `score` and `export`.

use std::fs;

use pretty_assertions::assert_eq;

use crate::builtin::SAMPLE;
use crate::support::{Folder, TINY_MAZE, fields, require};

#[test]
fn score_reports_bad_files_and_still_scores_the_rest() {
    let folder = Folder::new();
    folder.write("data/1.in", SAMPLE);
    folder.write("data/1.out", "\u{feff}5\r\nimpossible\r\n8");
    folder.write("data/2.in", "1 0\nK\n");
    folder.write("data/3.in", TINY_MAZE);
    folder.write("data/3.ans", "1\n1\n");
    folder.write("data/4.in", TINY_MAZE);
    let result = folder.run("score data --format json").exits(1).json();
    assert_eq!(fields(&result["files"], "status"), ["ok", "illegal", "wrong-answers", "no-answers"]);
    let caught_by = |name: &str| {
        &result["faults"].as_array().unwrap().iter().find(|fault| fault["name"] == name).unwrap()["caught_by"]
    };
    assert_eq!(caught_by("snakes-are-free"), "data/1.in");
    assert!(caught_by("seen-ignores-snakes").is_null());
}

#[test]
fn score_warns_of_a_file_that_right_programs_would_misread() {
    let folder = Folder::new();
    let warnings = |text: &str| {
        folder.write("data.in", text);
        folder.run("score data.in").errors.matches("may misread").count()
    };
    let files =
        [SAMPLE.replace('\n', " \r\n"), format!("Sample\n{SAMPLE}"), SAMPLE.to_lowercase(), SAMPLE.replace("0 0", "")];
    assert_eq!(files.map(|text| warnings(&text)), [0, 1, 1, 1]);
}

#[test]
fn an_exported_package_is_valid_and_catches_the_whole_catalogue() {
    let folder = Folder::new();
    folder.run("export package").exits(0);
    let result = folder.run("score package/data --format json").passes();
    assert_eq!(fields(&result["files"], "status"), ["ok"; 26]);
    let sizes = folder.paste("grep -h ' ' package/data/secret/*.in | cut -d' ' -f1 | sort -nu").output;
    assert!(sizes.lines().map(|size| size.parse::<usize>().unwrap()).eq([0].into_iter().chain(2..=100)), "{sizes}");
    let with_spares = folder.run("score package/data --spare-keys").exits(1).output;
    assert_eq!(with_spares.lines().filter(|line| line.starts_with("missed")).count(), 1, "no spare key is exported");
    assert!(folder.path("package/submissions/accepted/fifo.cpp").is_file());

    // The answers come from proofs, and this solver has no part in those.
    folder.paste("for file in package/data/*/*.in; do mazediff solve $file --solver layered-bfs | cmp - ${file%.in}.ans || exit 1; done").exits(0);

    require!("python3");
    folder.paste("for file in package/data/*/*.in; do python3 package/input_validators/validator.py < $file; [ $? = 42 ] || exit 1; done").exits(0);
}

#[test]
fn export_overwrites_nothing() {
    let folder = Folder::new();
    folder.write("package/problem.yaml", "mine");
    folder.run("export package").refuses("overwrites nothing");
    assert_eq!(fs::read_to_string(folder.path("package/problem.yaml")).unwrap(), "mine");
}

#[test]
fn spare_keys_reach_the_default_run_of_a_score() {
    let folder = Folder::new();
    let outcome = folder.run_on(TINY_MAZE, "score", "fault:takes-spare-key --spare-keys --format json");
    assert_eq!(fields(&outcome.exits(1).json()["solvers"], "status"), ["let-through"]);
}
