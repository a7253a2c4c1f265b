//! The lower bound: a table of times that no move can improve.

use super::{ProofError, Situation};
use crate::maze::Maze;

/// Verifies that nobody finishes in fewer than `claim` minutes.
pub(super) fn verify(maze: &Maze, claim: u32, lower_bound: impl Fn(Situation) -> u32) -> Result<(), ProofError> {
    // Times past the claim say nothing about it, so a search may stop there and leave them rough.
    let capped = |situation| lower_bound(situation).min(claim);
    if capped(Situation::start(maze)) != 0 {
        return Err(ProofError::StartNotZero);
    }
    let mut early = every_situation(maze).map(|from| (from, capped(from))).filter(|&(_, minutes)| minutes != claim);
    early.try_for_each(|(from, minutes)| {
        if from.is_finished(maze) {
            return Err(ProofError::BoundTooLow(minutes));
        }
        for (to, event) in from.neighbours().into_iter().filter_map(|next| from.enter(maze, next)) {
            // In 64 bits, so that a huge forged time cannot wrap round.
            if u64::from(capped(to)) > u64::from(minutes) + u64::from(event.minutes()) {
                return Err(ProofError::Improvable { from, to });
            }
        }
        Ok(())
    })
}

fn every_situation(maze: &Maze) -> impl Iterator<Item = Situation> {
    let size = maze.size();
    (0..=maze.key_kinds()).flat_map(|keys| (0..1 << maze.snake_count()).map(move |dead| (keys, dead))).flat_map(
        move |(keys, dead)| {
            (0..size)
                .flat_map(move |row| (0..size).map(move |column| Situation { position: (row, column), keys, dead }))
        },
    )
}
