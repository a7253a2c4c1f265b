//! The mazes on which risks are looked for. They are among those of the search.

use std::cmp::Reverse;

use super::plan::{Budget, Plan};
use crate::generate::Stream;
use crate::harness::judge::Oracle;
use crate::maze::{Answer, Maze};

/// With the corpus, about one batch, which takes the sanitizers a second.
const FRESH_SMALL: u64 = 300;
/// Enough to hold several of the largest size.
const FRESH_LARGE: u64 = 16;
/// How many of the mazes with the most states are timed.
const HEAVIEST: usize = 3;

pub(crate) struct Samples {
    pub(super) small: Vec<(Maze, Answer)>,
    /// Those with the most states, and the one with the longest route.
    pub(super) heavy: Vec<(Maze, Answer)>,
    pub(super) batch_size: usize,
}

impl Samples {
    pub(super) fn of(plan: &Plan, oracle: &Oracle) -> Self {
        let files = plan.built_in_files().filter(|file| file.mazes.len() <= FRESH_SMALL as usize / 2);
        let stored = files.chain(&plan.user_files).flat_map(|file| file.mazes.iter().take(plan.batch_size).cloned());
        let fresh =
            [(Stream::Small, FRESH_SMALL), (Stream::Large, FRESH_LARGE)].into_iter().flat_map(|(stream, most)| {
                let length = plan.stream_length(stream);
                (0..length.min(most)).map(move |index| match &plan.budget {
                    Budget::Exhaustive(all) => all.maze(index * (length / most).max(1)),
                    _ => plan.streams.maze(stream, index).1,
                })
            });
        let mut all: Vec<_> = stored.chain(fresh).map(|maze| (maze.clone(), oracle.answer(&maze))).collect();
        let is_small = |(maze, _): &&(Maze, Answer)| Stream::of(std::slice::from_ref(maze)) == Stream::Small;
        let small = all.iter().filter(is_small).cloned().collect();
        let longest = all.iter().max_by_key(|(_, answer)| *answer).cloned();
        all.sort_by_cached_key(|(maze, _)| Reverse(maze.state_count()));
        all.truncate(HEAVIEST);
        let longest = longest.filter(|longest| !all.contains(longest));
        all.extend(longest);
        Self { small, heavy: all, batch_size: plan.batch_size }
    }
}
