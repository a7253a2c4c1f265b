//! A user's own solver in a fuzz target.

use std::panic::Location;

use super::input::mazes;
use crate::check::fresh_process::REQUESTED;
use crate::check::{Body, Check};
use crate::harness::catch_panic;
use crate::maze::{Answer, Maze, answer_text, to_judge_input};
use crate::solvers;

/// Panics if `solver` is wrong or panics on a maze of `input`, with the shrunk, proved and diagnosed finding.
///
/// Input that is not a legal file of mazes is ignored, as a fuzzer needs. So a regression test should
/// use [`Check::replay`] instead, which fails on a damaged file.
#[track_caller]
pub fn check(input: &[u8], solver: impl Fn(&Maze) -> Answer + Sync) {
    check_with(input, || (), |(), maze| solver(maze));
}

/// Like [`check`], for a solver with `&mut self`: `new` makes one for each input.
#[track_caller]
pub fn check_with<S>(input: &[u8], new: impl Fn() -> S + Sync, solve: impl Fn(&mut S, &Maze) -> Answer + Sync) {
    // A fresh process must not run the solver before it has forked.
    let mazes = REQUESTED.as_ref().map_or_else(|| mazes(input), |request| request.mazes.clone());
    let is_right = || {
        let mut solver = new();
        mazes.iter().all(|maze| solve(&mut solver, maze) == solvers::solve(maze))
    };
    if REQUESTED.is_some() || catch_panic(is_right) != Ok(true) {
        investigate(&Body::of_method(&new, &solve), &mazes);
    }
}

/// The fault may need earlier inputs, so a whole check follows the input that showed it.
#[cold]
#[track_caller]
fn investigate(body: &Body, mazes: &[Maze]) {
    let spare_keys = mazes.iter().any(Maze::has_spare_key);
    match Check::new().spare_keys(spare_keys).test(body, mazes, Location::caller()) {
        Err(found) => panic!(
            "your solver: {}  <- wrong\nproved answer: {}\n\n{found}",
            found.reply(),
            answer_text(found.expected())
        ),
        Ok(()) if REQUESTED.is_some() => {}
        Ok(()) => panic!(
            "your solver failed this input  <- wrong\nIt passes when run afresh, so state leaks from earlier inputs, or it \
             does not fail every time.\n\n{}",
            to_judge_input(mazes)
        ),
    }
}
