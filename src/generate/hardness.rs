//! How much a maze depends on tracking dead snakes.

use crate::maze::{Answer, Maze};
use crate::solvers::variable::{Prune, Search, SearchOrder};
use crate::solvers::{solve, solve_with_undying_snakes};

/// Five snakes cannot make up for more: see `control:drops-four-minutes-late`.
const MAX_LATENESS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hardness {
    pub answer: Answer,
    /// The minutes that crossing dead snakes for free saves. Above 0, every best route does so.
    pub revisit_gain: u32,
    /// How far behind the earliest arrival at some cell every best route has to fall.
    pub lateness: u32,
}

impl Hardness {
    pub fn of(maze: &Maze) -> Self {
        let answer = solve(maze);
        let revisit_gain = revisit_gain(maze, answer);
        let is_needed = |&lateness: &u32| needs_lateness(maze, answer, lateness);
        // Falling behind pays only if revisits make up for it.
        let lateness = if revisit_gain > 0 { (1..=MAX_LATENESS).take_while(is_needed).count() as u32 } else { 0 };
        Self { answer, revisit_gain, lateness }
    }
}

/// Whether every best route reaches some cell this many minutes or more after the earliest arrival.
pub(crate) fn needs_lateness(maze: &Maze, answer: Answer, minutes: u32) -> bool {
    // The earliest arrival could fight every snake again and still be no slower.
    if maze.snake_count() <= minutes as usize {
        return false;
    }
    Search { prune: Prune::LateBy(minutes), ..Search::RIGHT }.run(maze, SearchOrder::USUAL) != answer
}

pub(crate) fn revisit_gain(maze: &Maze, answer: Answer) -> u32 {
    // Without a key to fetch, no best route comes back anywhere.
    let Some(minutes) = answer.filter(|_| maze.snake_count() > 0 && maze.key_kinds() > 0) else {
        return 0;
    };
    solve_with_undying_snakes(maze).map_or(0, |slower| slower.saturating_sub(minutes))
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn measures_revisits_and_lateness() {
        let of = |text: &str| Hardness::of(&text.parse().unwrap());
        assert_eq!(of("2 0\nKS\n#T"), Hardness { answer: Some(3), revisit_gain: 0, lateness: 0 });
        assert_eq!(of("3 1\n###\nKS1\nT##"), Hardness { answer: Some(6), revisit_gain: 1, lateness: 0 });
        assert_eq!(of("3 1\n.1#\nSS#\nKST"), Hardness { answer: Some(8), revisit_gain: 1, lateness: 1 });
        assert_eq!(of(include_str!("../../corpus/witnesses/drops-three-minutes-late.in")).lateness, 3);
    }
}
