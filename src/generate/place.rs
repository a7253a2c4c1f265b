//! Putting starts, goals, keys and snakes on a grid.

use super::Dice;
use crate::maze::{Grid, MAX_KEY_KINDS, MAX_SNAKES};

impl Grid {
    pub(super) fn floor(&self) -> Vec<usize> {
        self.find(|cell| cell == b'.')
    }

    pub(super) fn room_for_snakes(&self) -> usize {
        MAX_SNAKES.saturating_sub(memchr::memchr_iter(b'S', &self.cells).count())
    }

    /// Puts up to `count` copies of a cell on random `spots`, which it uses up.
    pub(super) fn scatter(&mut self, dice: &mut Dice, spots: &mut Vec<usize>, cell: u8, count: usize) {
        for _ in 0..count {
            if let Some(spot) = dice.take(spots) {
                self.cells[spot] = cell;
            }
        }
    }

    /// Puts snakes on those `spots` that are floor, as far as the rules allow.
    pub(super) fn scatter_snakes(&mut self, dice: &mut Dice, mut spots: Vec<usize>, count: usize) {
        spots.sort_unstable();
        spots.dedup();
        spots.retain(|&spot| self.cells[spot] == b'.');
        self.scatter(dice, &mut spots, b'S', count.min(self.room_for_snakes()));
    }

    /// Makes `spot` the key of a new, last kind, unless there are nine already.
    pub(super) fn add_key(&mut self, spot: usize) {
        if self.key_kinds < MAX_KEY_KINDS {
            self.key_kinds += 1;
            self.cells[spot] = b'0' + self.key_kinds;
        }
    }

    /// Makes the first of `stops` the start, the last the goal, and those between keys in order.
    pub(super) fn place_tour(&mut self, stops: &[usize]) {
        if let [start, keys @ .., goal] = stops {
            self.cells[*start] = b'K';
            keys.iter().for_each(|&key| self.add_key(key));
            self.cells[*goal] = b'T';
        }
    }

    /// One size larger, with a new row and column through which passages carry on.
    pub(super) fn stretched(&self, new_row: usize, new_column: usize) -> Self {
        let size = self.size + 1;
        let old = |line: usize, new_line: usize| {
            if line == new_line { usize::MAX } else { line - usize::from(line > new_line) }
        };
        let mut grid = self.remapped(size, |row, column| (old(row, new_row), old(column, new_column)));
        for (line, across, along) in [(new_row, size, 1), (new_column, 1, size)] {
            for index in (0..size).map(|offset| line * across + offset * along) {
                if (1..self.size).contains(&line)
                    && grid.cells[index - across] != b'#'
                    && grid.cells[index + across] != b'#'
                {
                    grid.cells[index] = b'.';
                }
            }
        }
        grid
    }

    /// Walled out to the given size, touching a corner or an edge more often than not.
    pub(crate) fn padded(&self, dice: &mut Dice, size: usize) -> Self {
        let slack = size - self.size;
        let mut offset = || {
            let anywhere = dice.within(0..=slack);
            -(dice.pick(&[slack, 0, slack, anywhere]) as isize)
        };
        self.window(size, offset(), offset())
    }
}

/// Mostly five, since that is where arrays and prunings break.
pub(super) fn many_snakes(dice: &mut Dice) -> usize {
    dice.pick(&[5, 5, 5, 5, 4, 3, 2, 1])
}
