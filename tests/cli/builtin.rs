//! `test`, `solve`, `gen` and `list` with the built-in solvers, which need no compiler.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use pretty_assertions::assert_eq;

use crate::support::{Folder, Outcome, TINY_MAZE, assert_contains, fields, smallest_input, text};

pub const SAMPLE: &str = include_str!("../../corpus/sample.in");

#[test]
fn the_five_solvers_agree_and_the_summary_says_what_was_covered() {
    let result = Folder::new().run("test --seed 3 --cases 300 --no-corpus --format json").passes();
    assert_eq!(fields(&result["solvers"], "name"), ["dijkstra", "layered-bfs", "priority-queue", "fifo", "fast"]);
    let coverage = &result["coverage"];
    assert_eq!(coverage["mazes"], 300);
    assert!(coverage["sources"]["corridor"]["99-100"].as_u64() > Some(0), "{coverage:#}");
    assert!(
        coverage["solvable"].as_u64() > coverage["revisiting"].as_u64() && coverage["revisiting"].as_u64() > Some(50)
    );
}

#[test]
fn spare_keys_flag_both_ports_and_nobody_else() {
    let result = Folder::new().test("--spare-keys").exits(1).json();
    assert_eq!(fields(&result["findings"], "solver"), ["priority-queue", "fifo"]);
    assert_eq!(result["findings"][0]["needs_spare_key"], true);
}

#[test]
fn findings_and_coverage_do_not_depend_on_the_number_of_jobs() {
    let with_jobs = |jobs: u32| {
        let line = format!(
            "test fault:drops-two-minutes-late fault:rows-join --no-corpus --seed 4 --cases 2000 --jobs {jobs} --format json"
        );
        let result = Folder::new().run(&line).exits(1).json();
        (result["findings"].clone(), result["coverage"].clone(), result["solvers"].clone())
    };
    assert_eq!(with_jobs(1), with_jobs(5));
}

#[test]
fn a_run_that_tests_nothing_or_cannot_finish_is_refused() {
    let folder = Folder::new();
    folder.run("test --cases 0 --no-corpus").refuses("nothing was tested");
    folder.run("test --exhaustive 4").refuses("there are 13277527481194320 mazes");
    folder.run("test --exhaustive 100").refuses("there are over 10^");
    folder.run("test --shard 1/2").refuses("--shard needs --seed with --cases");
    folder.run("test --shard 0/2 --seed 1 --cases 9").refuses("I from 1 to N");
    folder.run("test --cases 5 --time 1").refuses("cannot be used with");
    folder.run("test dijkstr").refuses("Did you mean dijkstra?");
    folder.run("test kill-toggles").refuses("Did you mean fault:kill-toggles?");
}

#[test]
fn exhaustive_two_is_216_mazes() {
    assert_eq!(Folder::new().run("test --exhaustive 2 --format json").passes()["coverage"]["mazes"], 216);
}

#[test]
fn a_corpus_of_ones_own_is_replayed_and_its_answers_are_checked() {
    let folder = Folder::new();
    folder.write("own/deep/crash-5f2a", "2 0\nKS\n#T\n");
    folder.write("own/LICENSE", "Permission is granted");
    let line = "test fault:snakes-are-free --no-corpus --cases 0 --corpus own --format json";
    assert_contains(text(&folder.run(line).finds("wrong-answer")["origin"]), "crash-5f2a");

    folder.write("own/a.in", TINY_MAZE);
    folder.write("own/a.ans", "2\n");
    folder.run(line).refuses("a.ans: answer 1 is 2, but the right answer is 1");
    folder.write("own/a.in", "2 0\nKT\n");
    folder.run(line).refuses("a.in:2:1: the maze is cut off");
}

#[test]
fn a_finding_saved_in_format_1_still_opens() {
    let saved = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved/format-1");
    let folder = Folder::new();
    let replayed =
        folder.run(&format!("test fault:seen-ignores-snakes --no-corpus --cases 0 --corpus '{saved}' --format json"));
    let (now, then) = (replayed.finds("wrong-answer"), fs::read_to_string(format!("{saved}/finding.json")).unwrap());
    let then: serde_json::Value = serde_json::from_str(&then).unwrap();
    assert_eq!(smallest_input(&now), smallest_input(&then));
    let mut fields =
        then.as_object().unwrap().keys().filter(|field| !matches!(field.as_str(), "format_version" | "kind"));
    assert_eq!(fields.find(|field| now.get(field).is_none()), None);
    assert_contains(&folder.run(&format!("explain '{saved}'")).exits(0).output, "Proved route, 5 minutes");
}

#[test]
fn solve_names_the_place_of_a_broken_rule_after_the_answers_before_it() {
    let folder = Folder::new();
    folder.write("bad.in", format!("{TINY_MAZE}3 0\nKSS\nSSS\nTS.\n"));
    let outcome = folder.run("solve bad.in").exits(2);
    assert_eq!(outcome.output, "1\n");
    assert_eq!(outcome.errors, "error: bad.in:7:2: a sixth snake: a maze has at most five snakes\n");
    folder.run("solve missing.in").refuses("missing.in: No such file");
}

#[test]
fn solve_answers_each_maze_before_the_next_arrives() {
    let folder = Folder::new();
    let mut child = folder.mazediff("solve").stdin(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for _ in 0..2 {
        input.write_all(TINY_MAZE.as_bytes()).unwrap();
        assert_eq!(output.next().unwrap().unwrap(), "1");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn gen_repeats_for_a_seed_and_ends_the_file() {
    let folder = Folder::new();
    let generated = |seed: u32| folder.run(&format!("gen --cases 60 --seed {seed}")).exits(0).output;
    assert!(generated(1) == generated(1) && generated(1) != generated(2) && generated(1).ends_with("\n0 0\n"));
    assert_eq!(folder.paste("mazediff gen --cases 60 | mazediff solve").exits(0).output.lines().count(), 60);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    let mut child = folder.mazediff("gen --seed 1 --cases 1000000000").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    assert_eq!(Outcome::from(child.wait_with_output().unwrap()).exits(0).errors, "");
}

#[test]
fn colour_is_off_in_a_pipe_and_under_no_color() {
    let folder = Folder::new();
    folder.write("sample.in", SAMPLE);
    let has_colour = |variables: &[(&str, &str)]| {
        Outcome::of(folder.mazediff("explain sample.in").env_remove("NO_COLOR").envs(variables.iter().copied()))
            .output
            .contains('\x1b')
    };
    let forced = ("CLICOLOR_FORCE", "1");
    assert_eq!(
        [has_colour(&[]), has_colour(&[forced]), has_colour(&[forced, ("NO_COLOR", "1")])],
        [false, true, false]
    );
}

#[test]
fn every_command_has_help_and_completions() {
    let folder = Folder::new();
    let script = folder.run("completions bash").exits(0).output;
    for command in ["test", "solve", "gen", "shrink", "explain", "score", "export"] {
        assert_contains(&folder.run(&format!("{command} --help")).exits(0).output, &format!("\n  mazediff {command} "));
        assert_contains(&script, command);
    }
}
