//! Choosing hard mazes with the oracle, which costs far less than a solver under test.

use super::{Dice, Hardness, mutate, revisit_gain};
use crate::maze::Maze;
use crate::solvers::solve;

/// Fresh draws, and then mutations of the best, for each maze. More make harder mazes, and each costs a measurement.
const DRAWS: usize = 3;
const MUTATIONS: usize = 5;
/// In cells × kinds of key. Beyond this, choosing would cost more than a program's answer does.
const MAX_MEASURED: usize = 150;
/// A larger gain scores no more, or the climb would only add keys to cross the same snakes for.
const ENOUGH_REVISIT_GAIN: u32 = 5;

#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// The best route falls far behind, and wins by little.
    LateWinner,
    /// The best route crosses dead snakes many times.
    Revisits,
}

impl Aim {
    pub fn random(dice: &mut Dice) -> Self {
        // Late winners are the rarer by chance.
        dice.weighted(&[(Self::LateWinner, 2), (Self::Revisits, 1)])
    }

    /// `None`, the lowest, for an impossible maze, and for one that is soon seen to score below `to_beat`.
    fn score(self, maze: &Maze, to_beat: Option<u32>) -> Option<u32> {
        match self {
            // Revisits give one point, and each minute of lateness takes one more snake.
            Self::LateWinner if Some(maze.snake_count() as u32) < to_beat => None,
            Self::LateWinner => {
                let Hardness { answer, revisit_gain, lateness } = Hardness::of(maze);
                answer.map(|_| lateness + revisit_gain.min(1))
            }
            Self::Revisits => solve(maze).map(|minutes| revisit_gain(maze, Some(minutes)).min(ENOUGH_REVISIT_GAIN)),
        }
    }
}

pub(super) fn climb(dice: &mut Dice, aim: Aim, draw: impl Fn(&mut Dice) -> Maze) -> Maze {
    let mut best = draw(dice);
    if best.cells().len() * usize::from(best.key_kinds()) > MAX_MEASURED {
        return best;
    }
    let mut best_score = aim.score(&best, None);
    for step in 1..DRAWS + MUTATIONS {
        let candidate = if step < DRAWS { draw(dice) } else { mutate(dice, &best, best.size()) };
        let score = aim.score(&candidate, best_score);
        // Ties move on, so that mazes drift away from the shapes that they were drawn as.
        if score >= best_score {
            (best, best_score) = (candidate, score);
        }
    }
    best
}
