//! The inputs on which edits are tried.

use crate::generate::{Family, SMALL_MAX_SIZE, Stream, Streams};
use crate::harness::Oracle;
use crate::maze::{Answer, Maze, Spacing};

/// Nearly every wrong edit fails the first, so each next one can be longer.
const LADDER_LENGTHS: [usize; 4] = [1, 6, 40, 200];
const MUTANTS: u64 = 24;
/// A maze with no more states takes a millisecond or so, even in Python.
const MAX_LIGHT_STATES: usize = 2_500;
/// So many take a second or two in Python, or in a build without optimisation, and are enough for N = 100.
pub(super) const MAX_MODEST_STATES: usize = 200_000;

#[derive(Clone, PartialEq)]
pub(super) struct TestInput {
    pub mazes: Vec<Maze>,
    pub answers: Vec<Answer>,
    pub spacing: Spacing,
}

impl TestInput {
    pub fn new(mazes: Vec<Maze>, spacing: Spacing, oracle: &Oracle) -> Self {
        Self { answers: oracle.answers(&mazes), mazes, spacing }
    }

    /// Ever longer inputs of light mazes.
    pub fn ladder(streams: &Streams, batch_size: usize, oracle: &Oracle) -> Vec<Self> {
        let mazes = (0..).map(|index| streams.maze(Stream::Small, index).1);
        let mut light = mazes.filter(|maze| maze.state_count() <= MAX_LIGHT_STATES);
        // A broken program often says `impossible`, and this maze takes it through all of its code.
        let is_telling = |maze: &Maze| {
            let has_all_parts = maze.key_kinds() > 0 && maze.snake_count() > 0;
            has_all_parts && oracle.answer(maze) > oracle.answer(&maze.without_snakes())
        };
        let first = light.clone().take(LADDER_LENGTHS.iter().sum()).find(is_telling);
        let mut light = first.into_iter().chain(&mut light);
        let mut next =
            |length: usize| Self::new(light.by_ref().take(length.min(batch_size)).collect(), Spacing::Clean, oracle);
        LADDER_LENGTHS.map(&mut next).into()
    }

    /// Its last maze turned, mirrored and mutated. A fix passes them all, and a lucky edit does not.
    pub fn relatives(&self, streams: &Streams, batch_size: usize, oracle: &Oracle) -> Option<Self> {
        let maze = self.mazes.last().filter(|maze| maze.size() <= SMALL_MAX_SIZE && !maze.has_spare_key())?;
        let most_states = maze.state_count().max(MAX_LIGHT_STATES);
        let streams = Streams { family: Some(Family::Mutant), parents: vec![maze.clone()], ..streams.clone() };
        let mutants = (0..MUTANTS).map(|index| streams.maze(Stream::Small, index).1);
        let light = maze.orientations().skip(1).chain(mutants).filter(|maze| maze.state_count() <= most_states);
        Some(Self::new(light.take(batch_size).collect(), self.spacing, oracle)).filter(|input| !input.mazes.is_empty())
    }

    pub fn text(&self) -> String {
        self.spacing.input(&self.mazes)
    }

    pub fn states(&self) -> usize {
        self.mazes.iter().map(Maze::state_count).sum()
    }

    /// Whether trying every edit on it is quick.
    pub fn is_light(&self) -> bool {
        self.mazes.len() <= 2 && self.states() <= MAX_LIGHT_STATES
    }
}
