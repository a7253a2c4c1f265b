//! Inputs that are not made from the failing one, roughly from small to large.

use super::Size;
use crate::generate::{Dice, Family, SMALL_MAX_SIZE, any_maze};
use crate::maze::{Grid, Maze};

/// More attempts find rarer small failures, and are all wasted on a fault that needs a large maze.
const SMALL_ATTEMPTS: usize = 768;
/// Fewer, since each pair needs a process of its own.
const PAIR_ATTEMPTS: usize = 120;
/// Tiny mazes walled out to each size, for faults of size alone.
const PADDED_ATTEMPTS: usize = 12;
/// Mazes with fewer states are tried at every size before any with more. The longest corridor without snakes is one.
const CHEAP_STATES: usize = 70_000;
/// Small mazes grow from this size to [`SMALL_MAX_SIZE`]. Below it, few faults have room to show.
const FIRST_SMALL_SIZE: usize = 4;
/// Each size is larger than the last by one part in so many. Finer steps cost more, and leave less to cut.
const GROWTH_DIVISOR: usize = 8;

/// Runs of known mazes, in every orientation.
pub(super) fn known(mazes: &[Maze], run_length: usize) -> Vec<Vec<Maze>> {
    // Each sequence needs a process of its own, so those are tried only as they stand.
    let orientations = if run_length == 1 { Grid::ORIENTATIONS } else { 1 };
    let turned = |run: &[Maze], orientation| run.iter().map(|maze| maze.oriented(orientation)).collect::<Vec<_>>();
    let mut runs: Vec<_> =
        mazes.windows(run_length).flat_map(|run| (0..orientations).map(move |turn| turned(run, turn))).collect();
    runs.sort_by_cached_key(|run| Size::of(run));
    runs
}

pub(super) fn small() -> impl Iterator<Item = Vec<Maze>> {
    let mut dice = Dice::seeded(&[1]);
    let sizes = SMALL_MAX_SIZE + 1 - FIRST_SMALL_SIZE;
    (0..SMALL_ATTEMPTS)
        .map(move |attempt| vec![any_maze(&mut dice, FIRST_SMALL_SIZE + attempt * sizes / SMALL_ATTEMPTS)])
}

/// A maze of N from 3 to 5, and then one of 2 or 3.
pub(super) fn pairs() -> impl Iterator<Item = Vec<Maze>> {
    let mut dice = Dice::seeded(&[1]);
    (0..PAIR_ATTEMPTS).map(move |attempt| {
        let first = Family::Swarm.generate(&mut dice, 3..=3 + 3 * attempt / PAIR_ATTEMPTS, 0, &[]);
        // An impossible maze gives what was left behind the best chance to make a difference.
        let family = if attempt % 2 == 0 { Family::Swarm } else { Family::Sealed };
        vec![first, family.generate(&mut dice, 2..=2 + 2 * attempt / PAIR_ATTEMPTS, 0, &[])]
    })
}

/// Mazes of growing size up to that of `maze`: first the cheap ones, then those as expensive as it is.
pub(super) fn growing(maze: &Maze) -> impl Iterator<Item = Vec<Maze>> + use<> {
    let passes =
        [0..CHEAP_STATES, CHEAP_STATES..2 * maze.state_count()].into_iter().filter(|states| !states.is_empty());
    let largest = maze.size();
    passes
        .flat_map(move |states| of_each_size(largest).filter(move |maze| states.contains(&maze.state_count())))
        .map(|maze| vec![maze])
}

fn of_each_size(largest: usize) -> impl Iterator<Item = Maze> {
    let next = move |&size: &usize| (size < largest).then(|| (size + size / GROWTH_DIVISOR).min(largest));
    std::iter::successors(Some(SMALL_MAX_SIZE + 1), next).flat_map(|size| {
        let dice = &mut Dice::seeded(&[size as u64]);
        let padded = |dice: &mut Dice| any_maze(dice, 3).to_grid().padded(dice, size).finish().ok();
        let mut mazes: Vec<_> = (0..PADDED_ATTEMPTS).filter_map(|_| padded(dice)).collect();
        // Corridors again, since the longest of them are a small share.
        let families =
            Family::ALL.into_iter().filter(|&family| family != Family::Sequence).chain([Family::Corridor; 3]);
        mazes.extend(families.map(|family| family.generate(dice, size..=size, 0, &[])));
        mazes
    })
}
