//! Faults of design, alone and with slips.

use std::io::{BufRead, BufReader, Read};

use pretty_assertions::assert_eq;
use rustix::process::{Pid, Signal, kill_process};

use super::planting::*;
use crate::support::*;

fn widened() -> String {
    planted(C, &[("[10][SETS]", "[10][32]")])
}

#[test]
fn a_table_is_widened_and_a_slip_undone_in_one_patch() {
    require!("gcc", "patch");
    let (patched, explanation) = repaired("a.c", &planted(&without_snakes(), &[("cell >= 'a'", "cell > 'a'")]), SMALL);
    assert_eq!(patched, widened());
    assert_contains(&explanation, "`seen` on line 16 did not tell arrivals apart by `u.dead`.");
    assert_contains(&explanation, "a wrong comparison");
}

#[test]
fn a_set_of_python_gains_the_snakes() {
    require!("python3", "patch");
    let source = PYTHON
        .replace("(x, y, keys, dead) in", "(x, y, keys) in")
        .replace("add((x, y, keys, dead))", "add((x, y, keys))");
    assert_ne!(source, PYTHON);
    assert_eq!(repaired("a.py", &source, "--seed 1 --max-size 3 --time 600").0, PYTHON);
}

#[test]
fn with_no_patch_the_table_is_still_named() {
    require!("gcc");
    let folder = Folder::new();
    folder
        .write("adds_one.h", "#include <stdio.h>\n#define printf(format, answer) printf(format, answer + (n > 10))\n");
    folder.write("a.c", planted(&without_snakes(), &[WRONG_BEYOND_TEN]));
    let mut child = folder.mazediff("repair a.c --seed 1 --max-size 11 --time 600 --format json").spawn().unwrap();
    // Only small edits come by the hundred, and they follow the table.
    let is_past_the_table =
        |line: &str| line.split(' ').nth(2).is_some_and(|count| count.len() > 2 && line.contains(" edits ("));
    let mut errors = BufReader::new(child.stderr.take().unwrap());
    if errors.by_ref().lines().any(|line| is_past_the_table(&line.unwrap())) {
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    }
    std::io::copy(&mut errors, &mut std::io::sink()).unwrap();
    let result = Outcome::from(child.wait_with_output().unwrap()).json();
    assert_eq!(text(&result["places"][0]["slip"]), "table");
    assert_eq!(result["places"][0]["lines"], serde_json::json!([16, 21, 22]));
}

#[test]
fn a_class_gets_its_patches_in_one_run() {
    require!("gcc", "patch");
    let folder = Folder::new();
    folder.write("class/right.c", C);
    folder.write("class/wrong.c", without_snakes());
    let result = folder.run(&format!("test class {QUICK} --no-risks --repair=600 --format json")).exits(1).json();
    let finding = &result["findings"][0];
    assert_eq!(text(&finding["patch"]["status"]), "fixed");
    let saved = text(&finding["folder"]);
    assert_eq!(folder.read(&format!("{saved}/fix.diff")), text(&finding["patch"]["diff"]));
    assert_contains(&folder.read(&format!("{saved}/report.html")), "+    if (seen[x][y][keys][dead]) return;");
    assert_contains(&folder.read("mazediff-out/index.html"), "/fix.diff");
    let table = folder.read("mazediff-out/index.csv");
    assert_eq!(Vec::from_iter(table.lines().skip(1).map(|row| row.ends_with(",fixed"))), [false, true]);
    folder.paste(&format!("patch -s -p1 < {saved}/fix.diff")).exits(0);
    assert_eq!(folder.read("class/wrong.c"), widened());
}

#[test]
fn a_lone_program_gets_its_patch_on_the_terminal() {
    require!("gcc");
    let folder = Folder::new();
    folder.write("a.c", planted(C, &[STEP_PAST_A_WALL]));
    let output = folder.run(&format!("test a.c {QUICK} --repair=600")).exits(1).output;
    assert_contains(&output, "+            if (grid[x][y] == '#') continue;");
}

#[test]
fn a_repair_is_not_recommended_for_a_design_that_is_out_of_reach() {
    require!("g++");
    let program = quoted(reference("wrong_answer/kills_on_shared_board.cpp"));
    let output = Folder::with_shared_cache().run(&format!("test {program} {QUICK}")).exits(1).output;
    assert_contains(&output, "snakes-die-for-everyone");
    assert!(!output.contains("Repair:"), "{output}");
}
