//! Slips that are planted in right programs.

use std::fs;
use std::io::{BufRead, BufReader, Read};

use pretty_assertions::assert_eq;
use rustix::process::{Pid, Signal, kill_process};

use super::planting::*;
use crate::support::*;

#[test]
fn each_kind_of_slip_is_undone_in_c() {
    require!("gcc", "patch");
    for slip in [
        STEP_PAST_A_WALL,
        ("cell >= 'a'", "cell > 'a'"),
        ("u.dead |=", "u.dead ="),
        ("|| y >= n)", "|| y >= m)"),
        ("(snake) & 1)", "(snake))"),
        ("        snakes = 0;\n", ""),
        ("SETS 32", "SETS 16"),
        ("{1, -1, 0, 0}", "{1, -2, 0, 0}"),
    ] {
        assert_undone("a.c", C, &[slip]);
    }
}

#[test]
fn an_array_that_only_the_largest_mazes_overflow_grows() {
    require!("gcc", "patch");
    let (patched, explanation) =
        repaired("a.c", &planted(C, &[("grid[105][105]", "grid[105][50]")]), "--seed 1 --time 600");
    assert_eq!(patched, C);
    assert_contains(&explanation, "Line 15, a size or an infinity that is too small");
    assert_contains(&explanation, "up to 100×100:");
    assert_contains(&explanation, "The sanitizers report nothing.");
}

#[test]
fn a_constant_expression_of_c_plus_plus_can_be_too_small() {
    require!("g++", "patch");
    let source = planted(CPP, &[("INF = 1000000000", "INF = 60")]);
    assert_eq!(repaired("a.cpp", &source, "--seed 1 --max-size 12 --time 600").0, CPP);
}

#[test]
fn brackets_and_resets_are_put_back_in_python() {
    require!("python3", "patch");
    let flags = "--seed 1 --max-size 3 --time 600";
    assert_eq!(
        repaired("a.py", &planted(PYTHON, &[("(1 << snakes.index(place))", "1 << snakes.index(place)")]), flags).0,
        PYTHON
    );
    let (patched, explanation) = repaired("a.py", &planted(PYTHON, &[("    seen.clear()\n", "")]), flags);
    assert_eq!(patched, PYTHON);
    assert_contains(explanation.split_once("These may also do").expect(&explanation).1, "seen = set()");
}

#[test]
fn three_slips_get_three_edits() {
    require!("gcc", "patch");
    assert_undone("a.c", C, &[STEP_PAST_A_WALL, ("cell >= 'a'", "cell > 'a'"), ("|| y >= n)", "|| y >= n - 1)")]);
}

#[test]
fn both_tools_accept_the_patch_in_any_encoding_and_only_the_edit_changes() {
    require!("gcc", "patch", "git");
    type Encode = fn(&str) -> Vec<u8>;
    let encodings: [Encode; 4] = [
        |text| [b"/* \xd5\x5c\xc9\xdf */", text.replace('\n', "\r\n").trim_end().as_bytes()].concat(),
        |text| format!("\u{feff}/* 蛇 */{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| text.replace('\n', "\r").into_bytes(),
    ];
    for encode in encodings {
        let (folder, name) = (Folder::new(), "迷宫 1/my a.c");
        let slipped = encode(&planted(C, &[("        snakes = 0;\n", "")]));
        folder.write(name, &slipped);
        folder.paste(&format!("mazediff repair './{name}' {SMALL} > fix.diff")).exits(0);
        assert_eq!(fs::read(folder.path(name)).unwrap(), slipped);
        for tool in ["patch -s -p1 <", "git init -q . && git apply"] {
            folder.write(name, &slipped);
            folder.paste(&format!("{tool} fix.diff 2> warnings")).exits(0);
            assert_eq!(fs::read(folder.path(name)).unwrap(), encode(C), "{tool}");
        }
    }
}

#[test]
fn a_finding_ends_with_the_command_that_repairs_it() {
    require!("gcc");
    let folder = Folder::new();
    folder.write("my a.c", planted(C, &[STEP_PAST_A_WALL, ("#define SETS 32", "")]));
    let found = folder.run(&format!("test 'my a.c' {QUICK} --cflags=-DSETS=32")).exits(1).output;
    let command = found.lines().find_map(|line| line.strip_prefix("Repair: ")).expect(&found);
    assert_contains(&folder.paste(&format!("{command} --time 600")).exits(0).output, "'#') continue;");
    assert!(!folder.run(&format!("test fault:snakes-are-free {QUICK}")).exits(1).output.contains("Repair:"));
}

#[test]
fn a_program_that_opens_its_own_files_is_repaired() {
    require!("gcc", "patch");
    let opening = r#"int i, j, answer; freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);"#;
    assert_undone("a.c", &planted(C, &[("int i, j, answer;", opening)]), &[STEP_PAST_A_WALL]);
}

#[test]
fn json_has_the_patch_its_edits_and_a_report_that_was_there_before() {
    require!("gcc");
    let folder = Folder::new();
    let overflow = ("answer = search();", "{ volatile int large = 2147483647; large += n; } answer = search();");
    folder.write("a.c", planted(C, &[overflow, ("cell >= 'a'", "cell > 'a'")]));
    let result = folder.run(&format!("repair a.c {SMALL} --format json")).exits(0).json();
    assert_eq!([&result["kind"], &result["status"], &result["passed"]["sanitizers"]], ["repair", "fixed", "as-before"]);
    assert_eq!((&result["edits"][0]["line"], text(&result["edits"][0]["slip"])), (&32.into(), "comparison"));
    assert_contains(text(&result["patch"]), "\n+        if (cell >= 'a' &&");
    assert!(result["passed"]["mazes"].as_u64() > Some(2000));
}

fn folder_with_a_fault_that_no_edit_mends() -> Folder {
    let folder = Folder::new();
    folder
        .write("adds_one.h", "#include <stdio.h>\n#define printf(format, answer) printf(format, answer + (n > 10))\n");
    folder.write("a.c", planted(C, &[STEP_PAST_A_WALL, WRONG_BEYOND_TEN]));
    folder
}

#[test]
fn an_edit_that_passes_only_the_small_mazes_is_a_hint_and_no_patch() {
    require!("gcc");
    let outcome = folder_with_a_fault_that_no_edit_mends().run("repair a.c --seed 1 --max-size 11 --time 600").exits(1);
    assert_eq!(outcome.output, "");
    let (diagnosis, hints) = outcome.errors.split_once("Hints, not fixes.").expect(&outcome.errors);
    assert_contains(hints, "+ if (grid[x][y] == '#') continue;");
    assert_contains(diagnosis, "Probes:");
}

#[test]
fn the_time_ends_a_search() {
    require!("gcc");
    let outcome = folder_with_a_fault_that_no_edit_mends().run("repair a.c --seed 1 --time 0.001 --format json");
    let result = outcome.exits(1).json();
    assert_eq!((text(&result["status"]), &result["cut_short"]), ("no-fix", &true.into()));
}

#[test]
fn an_interruption_prints_no_patch_and_leaves_nothing_behind() {
    require!("gcc");
    let folder = folder_with_a_fault_that_no_edit_mends();
    let mut child = folder.mazediff("repair a.c --seed 1 --time 600").spawn().unwrap();
    let mut errors = BufReader::new(child.stderr.take().unwrap());
    assert!(errors.by_ref().lines().any(|line| line.unwrap().starts_with("Checking a patch")));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_contains(&std::io::read_to_string(errors).unwrap(), "before the interruption");
    assert_eq!(Outcome::from(child.wait_with_output().unwrap()).exits(130).output, "");
    assert_eq!(fs::read_dir(folder.temporary()).unwrap().count(), 0);
}

#[test]
fn a_right_program_another_language_and_a_huge_source_exit_2() {
    require!("gcc");
    let folder = Folder::new();
    folder.write("a.c", C);
    folder.run(&format!("repair a.c {QUICK}")).refuses("nothing to repair");
    folder.run(&format!("repair {}", quoted(reference("accepted/Wukong.java")))).refuses("C, C++ or Python");
    folder.write("huge.c", C.repeat(100));
    folder.run("repair huge.c").refuses("larger than 64 KiB");
}
