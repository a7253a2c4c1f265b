//! What is said early, and what is skipped to save time.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::SystemTime;

use pretty_assertions::assert_eq;

use crate::support::*;

#[test]
fn the_counterexample_does_not_wait_for_the_sanitizers() {
    require!("gcc");
    let folder = Folder::with_c_program("while (read_maze()) print(99);");
    // It gives up after a minute, and leaves a mark if it was not let through by then.
    let held = "for _ in $(seq 600); do test -e go && break; sleep 0.1; done; test -e go || touch late";
    folder.script("cc", &format!("case \"$*\" in *-fsanitize*) {held};; esac\nexec gcc \"$@\""));
    let mut command = folder.mazediff("test program.c --seed 1 --cases 10");
    let mut child = command.env("CC", folder.path("cc")).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let early: String = lines.by_ref().take_while(|line| line != "  0 0").collect();
    folder.write("go", "");
    let rest: String = lines.collect();
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(!folder.path("late").exists());
    assert_contains(&early, "answered 99");
    assert!(rest.contains("Replay:") && !rest.contains("answered 99"), "{rest}");
}

#[test]
fn a_time_limit_says_how_far_over_the_program_is() {
    require!("gcc");
    let flags = "program.c --time-limit 0.5 --no-shrink";
    let folder = Folder::with_c_program("while (read_maze()) { use_cpu(650); print(solve()); }");
    let finding = folder.test_on(TINY_MAZE, flags).finds("time-limit");
    assert_eq!(finding["time_taken"]["finished"], true);
    assert_remarks(&finding, "It finished after");

    folder.c_program("while (read_maze()) for (;;) use_cpu(10);");
    let outcome = folder.test_on(TINY_MAZE, flags);
    let slowest = outcome.json()["solvers"][0]["slowest_seconds"].clone();
    let finding = outcome.finds("time-limit");
    assert_eq!(finding["time_taken"], serde_json::json!({ "seconds": slowest, "finished": false }));
    assert_remarks(&finding, "It had not finished after");
}

#[test]
fn a_hang_is_named_before_it_is_waited_out() {
    require!("gcc");
    let folder = Folder::with_c_program("while (read_maze()) for (;;) use_cpu(10);");
    let errors = folder.run("test program.c --seed 1 --cases 10 --time-limit 1").exits(1).errors;
    let (before, _) = errors.split_once("Looking into a failure").unwrap();
    assert_contains(before, "program.c is slow or stuck on one 2×2 maze");
}

#[test]
fn a_slow_start_is_not_taken_for_a_hang_on_the_first_maze() {
    require!("gcc");
    let body = "use_cpu(200); for (int seen = 0; read_maze(); print(solve())) if (seen++) for (;;) use_cpu(10);";
    let folder = Folder::with_c_program(body);
    let errors = folder.run("test program.c --seed 1 --cases 10 --time-limit 1 --no-shrink").exits(1).errors;
    assert_contains(&errors, "program.c is slow or stuck on 2 mazes");
}

#[test]
fn a_deadline_ends_the_checks_for_risks() {
    require!("gcc");
    let folder = Folder::with_c_program(RIGHT);
    folder.script("cc", "case \"$*\" in *-fsanitize*) sleep 50;; esac\nexec gcc \"$@\"");
    // Beside another solver it has one job.
    let mut command = folder.mazediff("test program.c fast --seed 1 --time 10 --jobs 2 --format json");
    let report = Outcome::of(command.env("CC", folder.path("cc"))).exits(0).json();
    assert_contains(&report["solvers"][0]["unchecked"].to_string(), "the sanitizers: the run ended first");
}

#[test]
fn python_sets_up_its_packages_only_for_a_source_that_may_need_them() {
    require!("python3");
    let folder = Folder::new();
    folder.write("helper.py", "");
    for (imports, skips_them) in [("heapq", "1\n"), ("helper", "0\n"), ("importlib", "0\n")] {
        folder.write("a.py", format!("import sys, {imports}\nprint(sys.flags.no_site)\nexit()"));
        assert_eq!(folder.run_on(TINY_MAZE, "solve", "a.py").exits(0).output, skips_them);
    }
}

#[test]
fn a_build_clears_out_abandoned_ones() {
    require!("python3");
    let folder = Folder::new();
    let abandoned = folder.path("pruned/building-old");
    fs::create_dir_all(abandoned.join("files")).unwrap();
    File::open(&abandoned).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    folder.write("a.py", "print(1)");
    folder.write("maze.in", TINY_MAZE);
    Outcome::of(folder.mazediff("solve maze.in --solver a.py").env("MAZEDIFF_CACHE", folder.path("pruned"))).exits(0);
    assert!(!abandoned.exists());
}
