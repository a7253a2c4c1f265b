//! The public API, as another crate's tests would use it.

use mazediff::{Check, Maze, solve};
use pretty_assertions::assert_eq;
use quickcheck::{Arbitrary, Gen, QuickCheck};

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
    let found = Check::new().run(ignores_snakes).unwrap_err();
    assert_eq!((found.maze().size(), found.expected(), found.resembles()), (2, Some(3), Some("snakes-are-free")));
}

#[test]
fn the_panic_holds_a_diff_the_maze_and_a_replay_line() {
    let panic = std::panic::catch_unwind(|| Check::new().seed(9).assert(ignores_snakes)).unwrap_err();
    let message = panic.downcast_ref::<String>().unwrap();
    for part in ["Diff", "answered 2, but the right answer is 3", "  2 0\n", "Replay: MAZEDIFF_SEED=9 cargo test"] {
        assert!(message.contains(part), "{part:?} is not in {message}");
    }
}

#[test]
fn spare_keys_come_only_on_request() {
    let dislikes_spares = |maze: &Maze| solve(maze).filter(|_| !maze.has_spare_key());
    let check = Check::new().cases(200).max_size(10);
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
