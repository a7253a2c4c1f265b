//! The shapes of maze, each aimed at one part of the puzzle's structure.

mod extremes;
mod near_tie;
mod passages;
mod scattered;

use std::ops::RangeInclusive;

pub(super) use extremes::{STAGGERED_MAZES, staggered_snakes};
pub(super) use scattered::swarm;

use super::climb::{Aim, climb};
use super::{Dice, SMALL_MAX_SIZE, mutate};
use crate::maze::{Grid, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Family {
    Uniform,
    Swarm,
    Passages,
    NearTie,
    ManyKeys,
    Sealed,
    Edges,
    Corridor,
    OpenField,
    Sequence,
    Mutant,
}

/// The number of mazes in one turn of [`Family::Sequence`].
pub(super) const SEQUENCE_LENGTH: usize = 4;
/// Five snakes matter most where there is little room to avoid them.
const SMALL_SIZES: [usize; 13] = [3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 10];
/// The shape inside an enlarged maze: with room for a loop, and still cheap to harden.
const CORE_SIZES: RangeInclusive<usize> = 4..=7;
/// Each mutation adds variety, and may lose what made the parent hard.
const MAX_MUTATIONS: usize = 4;
/// Up to this size there are few loops to draw, so a mutant starts from random cells.
const MAX_CRAMPED_SIZE: usize = 4;

impl Family {
    pub const ALL: [Self; 11] = [
        Self::Uniform,
        Self::Swarm,
        Self::Passages,
        Self::NearTie,
        Self::ManyKeys,
        Self::Sealed,
        Self::Edges,
        Self::Corridor,
        Self::OpenField,
        Self::Sequence,
        Self::Mutant,
    ];

    pub fn name(self) -> &'static str {
        self.name_and_description().0
    }

    pub fn name_and_description(self) -> (&'static str, &'static str) {
        match self {
            Self::Uniform => {
                ("uniform", "N, M and the number of snakes uniform; a fifth of the cells walls; one key of each kind.")
            }
            Self::Swarm => ("swarm", "Random cells, with some features switched off and the rest skewed."),
            Self::Passages => ("passages", "Narrow passages whose best route crosses snakes again and again."),
            Self::NearTie => ("near-tie", "Loops on which fighting and going round differ by five minutes or less."),
            Self::ManyKeys => ("many-keys", "Up to nine kinds of key, repeated, out of order or missing."),
            Self::Sealed => ("sealed", "A goal or a key behind a thin wall."),
            Self::Edges => ("edges", "Stops in the corners and along the edges, at the two largest sizes."),
            Self::Corridor => ("corridor", "The longest routes: one winding corridor, keys at alternate ends."),
            Self::OpenField => ("open-field", "The widest frontiers: no walls, nine keys, five snakes."),
            Self::Sequence => ("sequence", "Runs of four, from large to small and from impossible to solvable."),
            Self::Mutant => ("mutant", "Mutations of corpus mazes, or of hard fresh ones."),
        }
    }

    /// One maze. `turn` counts the mazes asked of this family; `parents` are for mutants.
    pub(crate) fn generate(self, dice: &mut Dice, sizes: RangeInclusive<usize>, turn: usize, parents: &[Maze]) -> Maze {
        let size = self.choose_size(dice, sizes, turn);
        let grid = match self {
            Self::Uniform => return finish(scattered::uniform(dice, size)),
            Self::Swarm => scattered::swarm(dice, size),
            Self::Passages => hardened(dice, size, passages::passages),
            Self::NearTie => enlarged(dice, size, |dice, size| hardened(dice, size, near_tie::near_tie)),
            Self::ManyKeys => scattered::many_keys(dice, size),
            Self::Sealed => extremes::sealed(dice, size),
            Self::Edges => extremes::edges(dice, size),
            Self::Corridor => return finish(extremes::corridor(dice, size)),
            Self::OpenField => extremes::open_field(dice, size),
            Self::Sequence => sequence_member(dice, size, turn % SEQUENCE_LENGTH),
            Self::Mutant => enlarged(dice, size, |dice, size| mutant(dice, size, parents)),
        };
        finish(grid.oriented(dice.below(Grid::ORIENTATIONS)))
    }

    fn choose_size(self, dice: &mut Dice, sizes: RangeInclusive<usize>, turn: usize) -> usize {
        let (smallest, largest) = (*sizes.start(), *sizes.end());
        let is_large = largest > SMALL_MAX_SIZE;
        match self {
            Self::Uniform => dice.within(sizes),
            Self::Edges if is_large => (largest - turn % 2).max(smallest),
            Self::Sequence => {
                let position = turn % SEQUENCE_LENGTH;
                dice.within(largest * 2 / 3..=largest)
                    .wrapping_shr(position as u32)
                    .max(dice.within(2..=3))
                    .min(largest)
            }
            // Every family's first large maze is as large as can be, and one in three after it.
            _ if is_large && turn.is_multiple_of(3) => largest,
            _ if is_large => dice.within(sizes),
            Self::Corridor | Self::Edges | Self::ManyKeys => dice.within(sizes),
            _ => dice.pick(&SMALL_SIZES).clamp(smallest, largest),
        }
    }
}

fn finish(grid: Grid) -> Maze {
    grid.finish().expect("families obey the rules")
}

/// A shape, nudged towards a random kind of hardness if it is small enough to measure cheaply.
fn hardened(dice: &mut Dice, size: usize, shape: impl Fn(&mut Dice, usize) -> Grid) -> Grid {
    if size > SMALL_MAX_SIZE {
        return shape(dice, size);
    }
    let aim = Aim::random(dice);
    climb(dice, aim, |dice| finish(shape(dice, size))).to_grid()
}

/// A small shape stretched and walled out to the given size.
fn enlarged(dice: &mut Dice, size: usize, shape: impl Fn(&mut Dice, usize) -> Grid) -> Grid {
    let core_size = if size > SMALL_MAX_SIZE { dice.within(CORE_SIZES) } else { size };
    let mut grid = shape(dice, core_size);
    if size <= SMALL_MAX_SIZE {
        return grid;
    }
    let (row, column) = (dice.within(1..=grid.size - 1), dice.within(1..=grid.size - 1));
    for _ in 0..dice.low(0..=size - grid.size) {
        grid = grid.stretched(row, column);
    }
    grid.padded(dice, size)
}

fn sequence_member(dice: &mut Dice, size: usize, position: usize) -> Grid {
    match position {
        0 => extremes::sealed(dice, size),
        1 => scattered::uniform(dice, size),
        2 => scattered::swarm(dice, size),
        _ => passages::passages(dice, size),
    }
}

fn mutant(dice: &mut Dice, size: usize, parents: &[Maze]) -> Grid {
    let from_corpus = (!parents.is_empty() && dice.coin()).then(|| &parents[dice.below(parents.len())]);
    let parent = match from_corpus.filter(|parent| parent.size() <= size) {
        Some(parent) => parent.clone(),
        None => {
            finish(hardened(dice, size, if size <= MAX_CRAMPED_SIZE { scattered::swarm } else { near_tie::near_tie }))
        }
    };
    let mutations = dice.low(1..=MAX_MUTATIONS);
    (0..mutations).fold(parent, |maze, _| mutate(dice, &maze, size)).to_grid()
}
