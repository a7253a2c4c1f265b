//! The inputs that a failing solver is probed with.

use std::collections::HashSet;

use crate::corpus;
use crate::generate::{Dice, Family, Hardness, SMALL_MAX_SIZE, any_maze, mutate, with_spare_keys};
use crate::maze::{Grid, MAX_SIZE, Maze, replaced};
use crate::verdict::Verdict;

/// Wrong answers on small mazes share processes, so many are affordable.
const SHARED_PROBES: usize = 720;
const SEPARATE_PROBES: usize = 120;
const REOPENED_PROBES: usize = 8;

/// An input, and what the solver did with its last maze.
pub(super) struct Probe {
    pub mazes: Vec<Maze>,
    pub hardness: Hardness,
    pub verdict: Option<Verdict>,
}

impl Probe {
    pub fn new((mazes, verdict): (Vec<Maze>, Option<Verdict>)) -> Self {
        Self { hardness: Hardness::of(&mazes[mazes.len() - 1]), mazes, verdict }
    }

    pub fn maze(&self) -> &Maze {
        &self.mazes[self.mazes.len() - 1]
    }

    pub fn failed(&self) -> bool {
        self.verdict.is_some()
    }
}

/// The failing input with one feature removed at a time, then its near relations and unrelated
/// mazes in turn, so that even the first few say something.
pub(super) fn inputs(failing: &[Maze], verdict: &Verdict) -> Vec<Vec<Maze>> {
    let dice = &mut Dice::seeded(&[2]);
    let is_small = failing.iter().all(|maze| maze.size() <= SMALL_MAX_SIZE);
    let count =
        if failing.len() == 1 && is_small && verdict.direction().is_some() { SHARED_PROBES } else { SEPARATE_PROBES };
    let with_member = |member, maze| replaced(failing, member, maze);

    let mut inputs = vec![failing[failing.len() - 1..].to_vec()];
    for (member, maze) in failing.iter().enumerate().rev().take(2) {
        inputs.extend(ablations(maze).map(|maze| with_member(member, maze)));
    }
    if count == SHARED_PROBES {
        inputs.extend(landmarks().map(|maze| vec![maze]));
    }
    if let [large] = failing
        && !is_small
    {
        inputs.extend((0..REOPENED_PROBES).map(|_| vec![reopened(dice, large)]));
    }
    for turn in 0..count {
        let member = dice.below(failing.len());
        let maze = &failing[member];
        inputs.push(match turn % 3 {
            0 if failing.len() > 1 && turn % 4 == 0 => {
                let (last, earlier) = (relation(dice, &failing[failing.len() - 1]), &failing[..failing.len() - 1]);
                earlier.iter().map(Maze::without_snakes).chain([last]).collect()
            }
            0 => with_member(member, relation(dice, maze)),
            1 if failing.len() == 2 => vec![stranger(dice, maze, false), stranger(dice, maze, false)],
            _ => with_member(member, stranger(dice, maze, turn % 3 == 2)),
        });
    }
    let mut seen = HashSet::from([failing.to_vec()]);
    inputs.retain(|input| seen.insert(input.clone()));
    inputs
}

/// The corpus's subtlest mazes, on which faults that are nearly alike part ways.
fn landmarks() -> impl Iterator<Item = Maze> {
    let subtle = corpus::small_mazes()
        .into_iter()
        .filter(|maze| maze.key_kinds() <= 5 && (Hardness::of(maze).revisit_gain > 0 || maze.repeats_a_key_kind()));
    subtle.flat_map(|maze| maze.orientations().collect::<Vec<_>>())
}

fn ablations(maze: &Maze) -> impl Iterator<Item = Maze> {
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
    edited.into_iter().flatten().chain([maze.without_snakes()]).chain(maze.orientations())
}

/// A shrunk large maze is fragile, so its failure is likeliest to survive if only walls are opened.
fn reopened(dice: &mut Dice, maze: &Maze) -> Maze {
    let mut grid = maze.to_grid();
    let mut walls = grid.find(|cell| cell == b'#');
    (0..maze.size()).filter_map(|_| dice.take(&mut walls)).for_each(|wall| grid.set(wall, b'.'));
    grid.finish().expect("floor breaks no rule")
}

fn relation(dice: &mut Dice, maze: &Maze) -> Maze {
    let max_size = (maze.size() + 2).min(MAX_SIZE);
    let mutations = dice.within(1..=5);
    (0..mutations).fold(maze.oriented(dice.below(Grid::ORIENTATIONS)), |maze, _| mutate(dice, &maze, max_size))
}

/// An unrelated maze: a small one or, if wanted, a cheap one of about the same size.
fn stranger(dice: &mut Dice, maze: &Maze, of_like_size: bool) -> Maze {
    let size = maze.size();
    let stranger = if of_like_size && size > 6 {
        let family = if size > 20 {
            dice.pick(&[Family::NearTie, Family::Mutant, Family::Edges])
        } else {
            dice.pick(&[Family::NearTie, Family::Corridor])
        };
        let turn = dice.below(3);
        family.generate(dice, size - size / 8..=(size + size / 2).min(MAX_SIZE), turn, &[])
    } else {
        let max_size = dice.pick(&[4, 5, 6, 8]);
        any_maze(dice, max_size)
    };
    if maze.has_spare_key() && dice.percent(50) { with_spare_keys(dice, &stranger) } else { stranger }
}
