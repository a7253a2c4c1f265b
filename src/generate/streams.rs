//! The two endless streams of a seeded run: small mazes and large ones.

use std::ops::RangeInclusive;

use super::families::SEQUENCE_LENGTH;
use super::mutation::with_spare_keys;
use super::{Dice, Family, SMALL_MAX_SIZE};
use crate::maze::{MIN_SIZE, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stream {
    Small,
    Large,
}

impl Stream {
    pub fn of(mazes: &[Maze]) -> Self {
        if mazes.iter().all(|maze| maze.size() <= SMALL_MAX_SIZE) { Self::Small } else { Self::Large }
    }

    /// The families in the order of their turns. A slow program sees only the first few large mazes,
    /// so the cheap extremes lead.
    fn rota(self) -> &'static [Family] {
        use Family::*;
        match self {
            Self::Small => &[
                Passages, Swarm, NearTie, ManyKeys, Sequence, Sequence, Sequence, Sequence, NearTie, Mutant, Passages,
                NearTie, Swarm, Mutant, Edges, NearTie, Passages, Uniform, NearTie, Mutant, Corridor, NearTie,
                Passages, Swarm, Mutant, NearTie, Sealed, ManyKeys, NearTie, Mutant, Passages, NearTie, OpenField,
                Swarm, Mutant, NearTie,
            ],
            Self::Large => &[
                Corridor, Edges, OpenField, NearTie, Passages, ManyKeys, Edges, Corridor, Sequence, Sequence, Sequence,
                Sequence, Mutant, Swarm, NearTie, Sealed, Edges, Corridor, Uniform, Passages,
            ],
        }
    }
}

/// Everything that decides which mazes the streams hold.
#[derive(Clone)]
pub(crate) struct Streams {
    pub seed: u64,
    /// Only this family; otherwise all take turns.
    pub family: Option<Family>,
    pub max_size: usize,
    pub spare_keys: bool,
    /// Small mazes without spare keys, for mutants to start from.
    pub parents: Vec<Maze>,
}

impl Streams {
    pub fn has_large(&self) -> bool {
        self.max_size > SMALL_MAX_SIZE
    }

    fn sizes(&self, stream: Stream) -> RangeInclusive<usize> {
        match stream {
            Stream::Small => MIN_SIZE..=self.max_size.min(SMALL_MAX_SIZE),
            Stream::Large => SMALL_MAX_SIZE + 1..=self.max_size,
        }
    }

    /// The family of a maze, and how many of that family came before it.
    fn turn(&self, stream: Stream, index: u64) -> (Family, usize) {
        if let Some(family) = self.family {
            return (family, index as usize);
        }
        let rota = stream.rota();
        let (round, position) = (index as usize / rota.len(), index as usize % rota.len());
        let turns_in = |part: &[Family]| part.iter().filter(|&&family| family == rota[position]).count();
        (rota[position], round * turns_in(rota) + turns_in(&rota[..position]))
    }

    /// How many mazes from this one on only make sense together.
    pub fn run_length(&self, stream: Stream, index: u64) -> usize {
        match self.turn(stream, index) {
            (Family::Sequence, turn) => SEQUENCE_LENGTH - turn % SEQUENCE_LENGTH,
            _ => 1,
        }
    }

    pub fn maze(&self, stream: Stream, index: u64) -> (Family, Maze) {
        let dice = &mut Dice::seeded(&[self.seed, stream as u64, index]);
        let (family, turn) = self.turn(stream, index);
        let maze = family.generate(dice, self.sizes(stream), turn, &self.parents);
        (family, if self.spare_keys && dice.percent(50) { with_spare_keys(dice, &maze) } else { maze })
    }
}
