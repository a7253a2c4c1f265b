//! The inputs that a failing solver is probed with.

use std::collections::HashSet;

use super::contrasts;
use super::models::is_expensive;
use super::needs::NOTABLE_SIZE;
use super::twins::Twin;
use crate::corpus;
use crate::generate::{Dice, Family, Hardness, SMALL_MAX_SIZE, any_maze, mutate, with_spare_keys};
use crate::maze::{Grid, MAX_SIZE, Maze, replaced};
use crate::verdict::Verdict;

/// How much probing a failure can afford.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ProbeBudget {
    /// Twins with one cell changed.
    pub cell_changes: usize,
    /// Probes in all. Mutated and unrelated mazes make up the number.
    probes: usize,
    /// Probes between two looks at whether enough have failed.
    pub stage: usize,
}

impl ProbeBudget {
    /// Wrong answers on small mazes share a process, whose start costs as much as a hundred of them.
    const SHARED: Self = Self { cell_changes: 32, probes: 900, stage: 256 };
    /// Anything else costs a process for each probe.
    const SEPARATE: Self = Self { cell_changes: 8, probes: 128, stage: 32 };
    /// A sequence of large, heavy mazes takes a good part of a second, so it gets little but its contrasts.
    const HEAVY: Self = Self { cell_changes: 2, probes: 6, stage: 6 };

    pub fn of(failing: &[Maze], verdict: &Verdict) -> Self {
        let is_small = failing.iter().all(|maze| maze.size() <= SMALL_MAX_SIZE);
        match failing {
            [_] if is_small && verdict.direction().is_some() => Self::SHARED,
            [_, _, ..] if contrasts::is_heavy(failing) => Self::HEAVY,
            _ => Self::SEPARATE,
        }
    }
}

/// As many as there are orientations, which are the only other probes likely to keep a large maze's failure.
const REOPENED_PROBES: usize = 8;
/// A mutated maze keeps the failure often enough only within a few changes, and a little growth.
const MAX_MUTATIONS: usize = 5;
const MAX_GROWTH: usize = 2;
/// The largest sizes for small unrelated mazes, which are cheap and dense in snakes and keys.
const UNRELATED_SIZES: [usize; 4] = [4, 5, 6, 8];
/// Above this, a corridor's many keys and snakes make it slow for a program in Python.
const MAX_CORRIDOR_SIZE: usize = 20;
/// If the failure has a spare key, as many probes have one as lack one, which best shows whether it is needed.
const SPARE_KEY_PERCENT: usize = 50;
/// Nearly every maze has a snake, so sequences without an earlier one have to be made.
const NO_EARLIER_SNAKE_PERCENT: usize = 25;
/// Nearly every maze has an open cell on its edge, so some probes have to be walled in.
const WALLED_IN_EVERY: usize = 10;

/// The most informative come first, since a slow solver may answer only a few.
pub(super) fn of(failing: &[Maze], twins: &[Twin], budget: ProbeBudget) -> Vec<Vec<Maze>> {
    let dice = &mut Dice::seeded(&[2]);
    let last = &failing[failing.len() - 1];
    let mut inputs = vec![vec![last.clone()]];
    let last_two = || failing.iter().enumerate().rev().take(2);
    let edited = |edits: fn(&Maze) -> Vec<Maze>| {
        last_two()
            .flat_map(move |(member, maze)| edits(maze).into_iter().map(move |maze| replaced(failing, member, maze)))
    };
    let mut informative = [
        edited(|maze| without_each_feature(maze).collect()).collect(),
        twins.iter().map(|twin| twin.mazes.clone()).collect(),
        contrasts::of(dice, failing),
    ];
    // What can be said of a sequence rests on its contrasts.
    if failing.len() > 1 {
        informative.reverse();
    }
    inputs.extend(informative.into_iter().flatten());
    inputs.extend(edited(|maze| maze.orientations().collect()));
    if budget == ProbeBudget::SHARED {
        inputs.extend(corpus_mazes(last).map(|maze| vec![maze]));
    } else if failing.len() == 1 && last.size() > SMALL_MAX_SIZE {
        inputs.extend((0..REOPENED_PROBES).map(|_| vec![reopened(dice, last)]));
    }
    let kinds = [mutated, unrelated_small, unrelated_of_like_size];
    for (number, kind) in (1..=budget.probes.saturating_sub(inputs.len())).zip(kinds.iter().cycle()) {
        let input = kind(dice, failing);
        let is_walled_in = input.len() == 1 && number % WALLED_IN_EVERY == 0;
        inputs.push(is_walled_in.then(|| contrasts::walled_in(&input[0])).flatten().map_or(input, |maze| vec![maze]));
    }
    let mut seen = HashSet::from([failing.to_vec()]);
    inputs.retain(|input| seen.insert(input.clone()));
    inputs.truncate(budget.probes);
    inputs
}

/// The corpus has a maze for each modelled fault, on which those that are nearly alike part ways.
/// Whether a revisit is lost depends on ties, so for that they are tried in every orientation.
fn corpus_mazes(failing: &Maze) -> impl Iterator<Item = Maze> {
    let has_revisit = |maze: &Maze| Hardness::of(maze).revisit_gain > 0;
    let is_about_revisits = has_revisit(failing);
    let mazes = corpus::small_mazes().into_iter().filter(|maze| !is_expensive(maze));
    contrasts::against_look_alikes().into_iter().chain(mazes).flat_map(move |maze| {
        let is_subtle = (is_about_revisits && has_revisit(&maze)) || maze.repeats_a_key_kind();
        maze.orientations().take(if is_subtle { Grid::ORIENTATIONS } else { 1 }).collect::<Vec<_>>()
    })
}

/// The maze with one feature removed at a time.
fn without_each_feature(maze: &Maze) -> impl Iterator<Item = Maze> {
    let edits: [fn(&mut Grid); 4] = [
        |grid| grid.find(|cell| cell == b'S').iter().take(1).for_each(|&snake| grid.set(snake, b'.')),
        |grid| (0..grid.key_kinds).for_each(|_| grid.remove_key_kind(1)),
        |grid| (0..grid.key_kinds.min(1)).for_each(|_| grid.remove_key_kind(1)),
        Grid::remove_spare_keys,
    ];
    let edited = edits.map(|edit| {
        let mut grid = maze.to_grid();
        edit(&mut grid);
        grid.finish()
    });
    [contrasts::single_keys(maze)].into_iter().chain(edited.into_iter().flatten()).chain([maze.without_snakes()])
}

/// A shrunk large maze is fragile, so its failure is likeliest to survive if only walls are opened.
fn reopened(dice: &mut Dice, maze: &Maze) -> Maze {
    let mut grid = maze.to_grid();
    let mut walls = grid.find(|cell| cell == b'#');
    (0..maze.size()).filter_map(|_| dice.take(&mut walls)).for_each(|wall| grid.set(wall, b'.'));
    grid.finish().expect("floor breaks no rule")
}

/// The input with one of its mazes exchanged.
fn exchanged(dice: &mut Dice, failing: &[Maze], exchange: fn(&mut Dice, &Maze) -> Maze) -> Vec<Maze> {
    let member = dice.below(failing.len());
    let mut maze = exchange(dice, &failing[member]);
    if failing[member].has_spare_key() && dice.percent(SPARE_KEY_PERCENT) {
        maze = with_spare_keys(dice, &maze);
    }
    replaced(failing, member, maze)
}

fn mutated(dice: &mut Dice, failing: &[Maze]) -> Vec<Maze> {
    let mut mazes = exchanged(dice, failing, |dice, maze| {
        let max_size = (maze.size() + MAX_GROWTH).min(MAX_SIZE);
        let mutations = dice.within(1..=MAX_MUTATIONS);
        (0..mutations).fold(maze.oriented(dice.below(Grid::ORIENTATIONS)), |maze, _| mutate(dice, &maze, max_size))
    });
    if dice.percent(NO_EARLIER_SNAKE_PERCENT) {
        mazes[..failing.len() - 1].iter_mut().for_each(|earlier| *earlier = earlier.without_snakes());
    }
    mazes
}

fn small_maze(dice: &mut Dice) -> Maze {
    let max_size = dice.pick(&UNRELATED_SIZES);
    any_maze(dice, max_size)
}

fn unrelated_small(dice: &mut Dice, failing: &[Maze]) -> Vec<Maze> {
    match failing {
        [_, _] => vec![small_maze(dice), small_maze(dice)],
        _ => exchanged(dice, failing, |dice, _| small_maze(dice)),
    }
}

/// From a little smaller to half as large again, in families that are cheap to solve.
fn unrelated_of_like_size(dice: &mut Dice, failing: &[Maze]) -> Vec<Maze> {
    exchanged(dice, failing, |dice, maze| {
        let size = maze.size();
        let families: &[Family] = match size {
            _ if size <= NOTABLE_SIZE => return small_maze(dice),
            _ if size <= MAX_CORRIDOR_SIZE => &[Family::NearTie, Family::Corridor],
            _ => &[Family::NearTie, Family::Mutant, Family::Edges],
        };
        let (family, turn) = (dice.pick(families), dice.below(families.len()));
        family.generate(dice, size - size / 8..=(size + size / 2).min(MAX_SIZE), turn, &[])
    })
}
