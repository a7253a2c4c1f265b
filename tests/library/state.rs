//! Solvers that keep something from one maze to the next.

use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use mazediff::{Counterexample, Maze, MazeReader, solve};
use pretty_assertions::assert_eq;

use crate::{assert_says, panic_message, quick};

/// It forgets to set its count of snakes back, and is wrong while that is stale.
#[derive(Default)]
struct Reusing {
    snakes: usize,
}

fn with_stale(snakes: usize, maze: &Maze) -> Option<u32> {
    solve(maze).map(|minutes| minutes + u32::from(snakes > 0))
}

impl Reusing {
    fn solve(&mut self, maze: &Maze) -> Option<u32> {
        let stale = self.snakes;
        self.snakes += maze.snakes().count();
        with_stale(stale, maze)
    }
}

#[track_caller]
fn assert_is_a_leak(result: Result<(), Counterexample>) {
    let found = result.unwrap_err();
    assert_says(&found, "State leaks between cases");
    let mazes: Vec<_> = MazeReader::new(found.input().as_bytes()).map(Result::unwrap).collect();
    assert_eq!(mazes.iter().map(|maze| (maze.size(), maze.snakes().count())).collect::<Vec<_>>(), [(2, 1), (2, 0)]);
}

#[test]
fn a_factory_gives_the_shortest_sequence() {
    assert_is_a_leak(quick().run_with(Reusing::default, Reusing::solve));
    assert_is_a_leak(quick().fork(false).run_with(Reusing::default, Reusing::solve));
}

#[test]
fn state_behind_a_mutex_is_recognised() {
    let hidden = Mutex::new(Reusing::default());
    assert_is_a_leak(quick().run(|maze| hidden.lock().unwrap().solve(maze)));
}

#[test]
fn state_in_a_thread_local_is_recognised() {
    thread_local!(static SNAKES: Cell<usize> = const { Cell::new(0) });
    assert_is_a_leak(quick().run(|maze| with_stale(SNAKES.replace(SNAKES.get() + maze.snakes().count()), maze)));
}

#[test]
fn state_in_a_static_is_recognised() {
    static SNAKES: AtomicUsize = AtomicUsize::new(0);
    assert_is_a_leak(quick().run(|maze| with_stale(SNAKES.fetch_add(maze.snakes().count(), Ordering::Relaxed), maze)));
}

/// Stands for another test of the same process, which a fresh one does not run.
fn as_another_test(work: impl FnOnce()) {
    if ["MAZEDIFF_FRESH_PROCESS", "NEXTEST"].iter().all(|variable| std::env::var_os(variable).is_none()) {
        work();
    }
}

#[test]
fn what_another_test_left_behind_makes_no_false_counterexample() {
    static HIDDEN: Mutex<Reusing> = Mutex::new(Reusing { snakes: 0 });
    as_another_test(|| HIDDEN.lock().unwrap().snakes = 3);
    assert_is_a_leak(quick().run(|maze| HIDDEN.lock().unwrap().solve(maze)));
}

#[test]
fn a_lock_that_another_test_holds_accuses_nobody() {
    static LOCK: Mutex<()> = Mutex::new(());
    as_another_test(|| std::mem::forget(LOCK.lock()));
    quick().assert(|maze| LOCK.lock().ok().and_then(|_held| solve(maze)));
}

#[test]
fn a_test_starts_afresh_wherever_its_binary_lies() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let moved = folder.path().join("moved");
    std::fs::hard_link(std::env::current_exe().unwrap(), &moved).unwrap();
    let mut command = std::process::Command::new(moved);
    let output = command.args(["--test-threads=2", "a_lock_that_another", "what_another_test"]).output().unwrap();
    assert_says(String::from_utf8_lossy(&output.stdout), "2 passed; 0 failed");
}

#[test]
fn a_fuzz_check_takes_a_factory_and_shrinks_its_input() {
    let input = b"3 0\nKSS\n...\n..T\n3 0\nK..\n...\n..T\n";
    let message = panic_message(|| mazediff::fuzz::check_with(input, Reusing::default, Reusing::solve));
    for part in ["<- wrong", "maze 2 of these 2 passes alone", "\n  2 0\n", "Saved:", "Next:"] {
        assert_says(&message, part);
    }
}
