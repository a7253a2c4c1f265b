//! What a run really tried.

use std::collections::BTreeMap;

use crate::generate::revisit_gain;
use crate::maze::{Answer, Maze};

/// The largest N of each band of sizes.
pub(crate) const SIZE_BANDS: [usize; 5] = [4, 10, 40, 98, 100];

#[derive(Default)]
pub(crate) struct Coverage {
    /// Mazes by source (a family, `corpus` or `exhaustive`) and band of sizes.
    pub counts: BTreeMap<&'static str, [u64; SIZE_BANDS.len()]>,
    pub solvable: u64,
    /// Mazes in which every best route crosses a dead snake.
    pub revisiting: u64,
}

/// What one maze adds to the coverage.
pub(super) struct Tally {
    source: &'static str,
    band: usize,
    is_solvable: bool,
    revisits: bool,
}

impl Tally {
    pub fn new(source: &'static str, maze: &Maze, answer: Answer) -> Self {
        let band = SIZE_BANDS.partition_point(|&largest| largest < maze.size());
        Self { source, band, is_solvable: answer.is_some(), revisits: revisit_gain(maze, answer) > 0 }
    }
}

impl Coverage {
    pub(super) fn add(&mut self, tallies: &[Tally]) {
        for tally in tallies {
            self.counts.entry(tally.source).or_default()[tally.band] += 1;
            self.solvable += u64::from(tally.is_solvable);
            self.revisiting += u64::from(tally.revisits);
        }
    }

    #[cfg(feature = "cli")]
    pub fn total(&self) -> u64 {
        self.counts.values().flatten().sum()
    }
}
