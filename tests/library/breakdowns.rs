//! Hangs, stack overflows and aborts fail the test, and name their maze.

use std::hint::black_box;
use std::time::Duration;

use mazediff::{Maze, solve};
use pretty_assertions::assert_eq;

use crate::{assert_says, quick};

#[track_caller]
fn assert_names_a_snake(breakdown: fn(), report: &str) {
    let solver = |maze: &Maze| {
        maze.snakes().take(1).for_each(|_| breakdown());
        solve(maze)
    };
    let found = quick().time_limit(Duration::from_millis(200)).run(solver).unwrap_err();
    assert_says(&found, report);
    assert_eq!(found.maze().snakes().count().min(1), 1);
}

fn descend(depth: u64) -> u64 {
    let frame = black_box([depth; 128]);
    if depth == 0 { 0 } else { descend(depth - 1) + black_box(&frame)[1] }
}

#[test]
fn a_spin() {
    assert_names_a_snake(|| while black_box(true) {}, "used more than 200ms of CPU time");
}

#[test]
fn a_wait() {
    assert_names_a_snake(|| std::thread::sleep(Duration::MAX), "was still waiting");
}

#[test]
fn an_abort() {
    assert_names_a_snake(|| std::process::abort(), "SIGABRT");
}

#[test]
fn an_exit() {
    assert_names_a_snake(|| std::process::exit(0), "ended without printing an answer");
}

#[test]
fn a_panic() {
    assert_names_a_snake(|| panic!("out of tea"), "out of tea");
}

#[test]
fn runaway_recursion() {
    assert_names_a_snake(|| _ = descend(u64::MAX), "stack overflow");
}

#[test]
fn shrinking_has_as_large_a_stack_as_the_search() {
    // About 4 MiB, where a test's own thread has 2.
    let deep = |maze: &Maze| solve(maze).filter(|_| descend(4000) > 0 && maze.snakes().count() < 2);
    assert_eq!(quick().fork(false).run(deep).unwrap_err().maze().size(), 2);
}

#[test]
fn a_hang_that_happens_once() {
    // A fresh process makes a folder of its own, and must not hang again.
    let (folder, is_fresh) = (tempfile::tempdir().unwrap(), std::env::var_os("MAZEDIFF_FRESH_PROCESS").is_some());
    let solver = |maze: &Maze| {
        if !is_fresh && maze.size() == 7 && std::fs::create_dir(folder.path().join("hung")).is_ok() {
            while black_box(true) {}
        }
        solve(maze)
    };
    let found = quick().time_limit(Duration::from_secs(1)).run(solver).unwrap_err();
    assert_says(&found, "used more than 1s of CPU time");
}
