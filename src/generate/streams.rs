//! The two endless streams of a seeded run: small mazes and large ones.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::families::{SEQUENCE_LENGTH, STAGGERED_MAZES, staggered_snakes};
use super::mutation::with_spare_keys;
use super::{Dice, Family, SMALL_MAX_SIZE};
use crate::maze::{MIN_SIZE, Maze};

/// An extreme maze is the heaviest of so many, since a family's mazes are only mostly extreme.
const EXTREME_DRAWS: usize = 4;
/// When spare keys are allowed, the other mazes still test the ordinary rules.
const SPARE_KEY_PERCENT: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stream {
    Small,
    Large,
}

impl Stream {
    pub fn of(mazes: &[Maze]) -> Self {
        if mazes.iter().all(|maze| maze.size() <= SMALL_MAX_SIZE) { Self::Small } else { Self::Large }
    }
}

/// The families of the small stream, in the order of their turns. Those that aim at revisits get the most.
const SMALL_ORDER: [Family; 36] = {
    use Family::*;
    [
        Passages, Swarm, NearTie, ManyKeys, Sequence, Sequence, Sequence, Sequence, NearTie, Mutant, Passages, NearTie,
        Swarm, Mutant, Edges, NearTie, Passages, Uniform, NearTie, Mutant, Corridor, NearTie, Passages, Swarm, Mutant,
        NearTie, Sealed, ManyKeys, NearTie, Mutant, Passages, NearTie, OpenField, Swarm, Mutant, NearTie,
    ]
};

/// Which of a family's mazes takes a place in a large file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pick {
    Any,
    /// Of the largest size, with as many keys and states as can be.
    Extreme,
    Small,
    /// One of a file of [`staggered_snakes`].
    Staggered,
}

/// The large stream comes in files like a judge's, since what one large maze leaves behind often
/// harms only another. A slow program sees only the first, so that has some of everything.
const LARGE_FILES: [&[(Pick, Family, usize)]; 9] = {
    use {Family::*, Pick::*};
    [
        &[(Extreme, Corridor, 2), (Extreme, OpenField, 2), (Any, Edges, 2), (Small, NearTie, 1), (Small, Swarm, 1)],
        &[(Any, NearTie, 1), (Any, Sealed, 1), (Any, Passages, 1), (Any, ManyKeys, 1)],
        &[(Any, Sequence, SEQUENCE_LENGTH)],
        &[(Any, Mutant, 1), (Any, Swarm, 1), (Any, NearTie, 1), (Any, Uniform, 1)],
        // The library's default run ends here, before the heavy mazes that are most of what a solver costs.
        &[(Staggered, Corridor, STAGGERED_MAZES)],
        &[(Extreme, OpenField, 5), (Small, Passages, 1)],
        // Alone, so that the time of one heavy maze is known.
        &[(Extreme, OpenField, 1)],
        &[(Any, Corridor, 3), (Any, Edges, 2), (Any, Passages, 2), (Any, Mutant, 1)],
        &[(Any, Sealed, 3), (Any, ManyKeys, 3), (Any, Swarm, 3), (Any, Uniform, 2), (Any, NearTie, 5), (Any, Edges, 4)],
    ]
};

/// The places of [`LARGE_FILES`] one by one, each with how many are left of its file.
static LARGE_PLACES: LazyLock<Vec<(Pick, Family, usize)>> = LazyLock::new(|| {
    let places = LARGE_FILES.iter().flat_map(|file| {
        let length: usize = file.iter().map(|&(.., count)| count).sum();
        let mazes = file.iter().flat_map(|&(pick, family, count)| std::iter::repeat_n((pick, family), count));
        mazes.enumerate().map(move |(number, (pick, family))| (pick, family, length - number))
    });
    places.collect()
});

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
    /// Of every family, and without spare keys.
    pub fn new(seed: u64, max_size: usize, parents: Vec<Maze>) -> Self {
        Self { seed, family: None, max_size, spare_keys: false, parents }
    }

    pub fn has_large(&self) -> bool {
        self.max_size > SMALL_MAX_SIZE
    }

    fn sizes(&self, stream: Stream) -> RangeInclusive<usize> {
        match stream {
            Stream::Small => MIN_SIZE..=self.max_size.min(SMALL_MAX_SIZE),
            Stream::Large => SMALL_MAX_SIZE + 1..=self.max_size,
        }
    }

    pub fn family_at(&self, stream: Stream, index: u64) -> Family {
        self.family.unwrap_or_else(|| match stream {
            Stream::Small => SMALL_ORDER[index as usize % SMALL_ORDER.len()],
            Stream::Large => large_place(index).1,
        })
    }

    /// How many mazes of a maze's family came before it.
    fn turn(&self, stream: Stream, index: u64) -> usize {
        let period = match stream {
            _ if self.family.is_some() => return index as usize,
            Stream::Small => SMALL_ORDER.len() as u64,
            Stream::Large => LARGE_PLACES.len() as u64,
        };
        let family = self.family_at(stream, index);
        let turns_before = |end| (0..end).filter(|&other| self.family_at(stream, other) == family).count();
        (index / period) as usize * turns_before(period) + turns_before(index % period)
    }

    /// How many mazes of the large stream, from this one on, share its file.
    pub fn rest_of_large_file(&self, index: u64) -> usize {
        if self.family.is_some() { SEQUENCE_LENGTH - index as usize % SEQUENCE_LENGTH } else { large_place(index).2 }
    }

    /// The files of the large stream, without end.
    #[cfg(feature = "cli")]
    pub fn large_files(&self) -> impl Iterator<Item = Vec<Maze>> {
        let end = |start: u64| start + self.rest_of_large_file(start) as u64;
        let starts = std::iter::successors(Some(0), move |&start| Some(end(start)));
        starts.map(move |start| (start..end(start)).map(|index| self.maze(Stream::Large, index).1).collect())
    }

    pub fn maze(&self, stream: Stream, index: u64) -> (Family, Maze) {
        let dice = &mut Dice::seeded(&[self.seed, stream as u64, index]);
        let (family, turn) = (self.family_at(stream, index), self.turn(stream, index));
        let pick = if stream == Stream::Large && self.family.is_none() { large_place(index).0 } else { Pick::Any };
        let mut draw = |sizes| family.generate(dice, sizes, turn, &self.parents);
        let maze = match pick {
            Pick::Any => draw(self.sizes(stream)),
            Pick::Small => draw(self.sizes(Stream::Small)),
            Pick::Staggered => staggered_snakes(self.max_size, large_place(index).2),
            Pick::Extreme => {
                let draws = (0..EXTREME_DRAWS).map(|_| draw(self.max_size..=self.max_size));
                draws.min_by_key(|maze| Reverse((maze.key_kinds(), maze.state_count()))).expect("there are draws")
            }
        };
        (family, if self.spare_keys && dice.percent(SPARE_KEY_PERCENT) { with_spare_keys(dice, &maze) } else { maze })
    }
}

fn large_place(index: u64) -> (Pick, Family, usize) {
    LARGE_PLACES[index as usize % LARGE_PLACES.len()]
}
