//! What a run really tried.

use std::collections::BTreeMap;

use crate::generate::revisit_gain;
use crate::maze::{Answer, Maze};

/// The largest N of each band of sizes.
pub(crate) const SIZE_BANDS: [usize; 5] = [4, 10, 40, 98, 100];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Coverage {
    /// Mazes by source (a family, `corpus` or `exhaustive`) and band of sizes.
    pub counts: BTreeMap<&'static str, [u64; SIZE_BANDS.len()]>,
    pub solvable: u64,
    /// Mazes in which every best route crosses a dead snake.
    pub revisiting: u64,
}

impl Coverage {
    pub(super) fn count(&mut self, source: &'static str, maze: &Maze, answer: Answer) {
        self.counts.entry(source).or_default()[SIZE_BANDS.partition_point(|&largest| largest < maze.size())] += 1;
        self.solvable += u64::from(answer.is_some());
        self.revisiting += u64::from(revisit_gain(maze, answer) > 0);
    }

    pub(super) fn add(&mut self, other: &Self) {
        for (source, bands) in &other.counts {
            self.counts.entry(source).or_default().iter_mut().zip(bands).for_each(|(total, count)| *total += count);
        }
        self.solvable += other.solvable;
        self.revisiting += other.revisiting;
    }

    pub fn total(&self) -> u64 {
        self.counts.values().flatten().sum()
    }
}
