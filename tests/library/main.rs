//! The public API, as another crate's tests would use it.

#[cfg(unix)]
mod breakdowns;
mod replay;
mod shapes;
#[cfg(unix)]
mod state;

use mazediff::{Check, Maze, solve};
use pretty_assertions::assert_eq;
use quickcheck::{Arbitrary, Gen, QuickCheck};

/// A short check, which saves its findings out of the way.
fn quick() -> Check {
    Check::new().cases(200).max_size(10).out(concat!(env!("CARGO_TARGET_TMPDIR"), "/findings"))
}

fn panic_message(work: impl FnOnce()) -> String {
    *std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).unwrap_err().downcast().unwrap()
}

#[track_caller]
fn assert_says(report: impl ToString, part: &str) {
    assert!(report.to_string().contains(part), "{part:?} is not in:\n{}", report.to_string());
}

fn ignores_snakes(maze: &Maze) -> Option<u32> {
    let cells = maze.cells().iter().map(|&cell| if cell == b'S' { b'.' } else { cell });
    solve(&Maze::new(maze.size(), maze.key_kinds(), cells.collect()).unwrap())
}

#[test]
fn a_right_solver_passes() {
    mazediff::assert_solver(solve);
}

#[test]
fn a_wrong_solver_gets_its_smallest_counterexample_and_a_name() {
    let found = quick().run(ignores_snakes).unwrap_err();
    assert_eq!((found.maze().size(), found.expected(), found.resembles()), (2, Some(3), Some("snakes-are-free")));
}

#[test]
fn the_panic_holds_a_diff_the_maze_and_a_replay_line() {
    let message = panic_message(|| quick().seed(9).assert(ignores_snakes));
    for part in ["Diff", "answered 2, but the right answer is 3", "  2 0\n", "Replay: MAZEDIFF_SEED=9 cargo test"] {
        assert_says(&message, part);
    }
}

#[test]
fn no_colour_reaches_a_redirected_log() {
    let mut test = std::process::Command::new(std::env::current_exe().unwrap());
    let log = test.args(["the_panic_holds_a_diff", "--nocapture"]).env_remove("NO_COLOR").output().unwrap().stderr;
    assert_says(String::from_utf8_lossy(&log), "Diff");
    assert!(!log.contains(&0x1b));
}

#[test]
fn a_default_check_has_large_mazes_in_a_row() {
    let after_the_largest = |last: &mut usize, maze: &Maze| {
        solve(maze).filter(|_| std::mem::replace(last, maze.size()) < 100 || maze.size() < 100)
    };
    let found = Check::new().out(env!("CARGO_TARGET_TMPDIR")).run_with(|| 0, after_the_largest).unwrap_err();
    assert_eq!(found.input().lines().filter(|line| line.starts_with("100 ")).count(), 2);
    // It is too large for the report's own drawing.
    assert_says(&found, found.input());
}

#[test]
fn spare_keys_come_only_on_request() {
    let dislikes_spares = |maze: &Maze| solve(maze).filter(|_| !maze.has_spare_key());
    let check = quick();
    assert!(check.run(dislikes_spares).is_ok());
    assert!(check.spare_keys(true).run(dislikes_spares).unwrap_err().maze().has_spare_key());
}

#[test]
fn quickcheck_shrinks_a_maze_to_a_small_one() {
    let property: fn(Maze) -> bool = |maze| maze.snakes().count() == 0;
    let failure = QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).quicktest(property).unwrap_err();
    assert!(format!("{failure:?}").contains("\\n2 0\\n"), "{failure:?}");
}

#[test]
fn quickcheck_shrinks_add_no_spare_key_and_never_grow() {
    let mut generator = Gen::from_size_and_seed(12, 2);
    for maze in (0..200).map(|_| Maze::arbitrary(&mut generator)) {
        assert!(
            maze.shrink().all(|smaller| smaller != maze && smaller.size() <= maze.size() && !smaller.has_spare_key())
        );
    }
}

#[test]
fn the_default_catches_a_fault_at_one_size_at_one_answer_or_after_the_same_grid() {
    let check = Check::new().cases(0).out(concat!(env!("CARGO_TARGET_TMPDIR"), "/findings"));
    let wrong_if = |is_wrong: bool, maze: &Maze| solve(maze).map(|minutes| minutes + u32::from(is_wrong));
    assert_eq!(check.run(|maze| wrong_if(maze.size() == 37, maze)).unwrap_err().maze().size(), 37);
    assert_eq!(check.run(|maze| wrong_if(solve(maze) == Some(233), maze)).unwrap_err().expected(), Some(233));
    let remembering = |last: &mut Option<(Maze, Option<u32>)>, maze: &Maze| {
        let known = last.take().filter(|(last, _)| last.cells() == maze.cells());
        last.insert(known.unwrap_or_else(|| (maze.clone(), solve(maze)))).1
    };
    assert_says(check.run_with(|| None, remembering).unwrap_err(), "State leaks between cases");
}
