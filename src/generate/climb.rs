//! Choosing hard mazes with the oracle, which costs far less than a solver under test.

use super::{Dice, Hardness, mutate};
use crate::maze::Maze;

/// Fresh draws, and then mutations of the best, for each maze.
const DRAWS: usize = 3;
const MUTATIONS: usize = 5;

#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// The best route falls far behind, and wins by little.
    LateWinner,
    /// The best route crosses dead snakes many times.
    Revisits,
}

impl Aim {
    pub fn random(dice: &mut Dice) -> Self {
        dice.pick(&[Self::LateWinner, Self::LateWinner, Self::Revisits])
    }

    fn score(self, maze: &Maze) -> (u32, u32) {
        let Hardness { answer, revisit_gain, lateness } = Hardness::of(maze);
        match self {
            _ if answer.is_none() => (0, 0),
            Self::LateWinner => (1 + lateness, revisit_gain.min(1)),
            Self::Revisits => (1 + revisit_gain.min(5), lateness),
        }
    }
}

pub(super) fn climb(dice: &mut Dice, aim: Aim, draw: impl Fn(&mut Dice) -> Maze) -> Maze {
    let mut best = draw(dice);
    let mut best_score = aim.score(&best);
    for step in 1..DRAWS + MUTATIONS {
        let candidate = if step < DRAWS { draw(dice) } else { mutate(dice, &best, best.size()) };
        let score = aim.score(&candidate);
        // Ties move on, so that mazes drift away from the shapes that they were drawn as.
        if score >= best_score {
            (best, best_score) = (candidate, score);
        }
    }
    best
}
