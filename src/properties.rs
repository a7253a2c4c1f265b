//! `Maze` as an argument of quickcheck properties.

use quickcheck::{Arbitrary, Gen};

use crate::generate::{Dice, SMALL_MAX_SIZE, any_maze};
use crate::maze::Maze;
use crate::shrink::smaller_mazes;

/// Mazes of every family: always valid, without spare keys, and no larger than the generator's size.
/// One in fifty may be larger than 10×10.
impl Arbitrary for Maze {
    fn arbitrary(generator: &mut Gen) -> Self {
        // Several numbers, since quickcheck favours a few special values.
        let dice = &mut Dice::seeded(&[(); 4].map(|()| u64::arbitrary(generator)));
        let max_size = if dice.percent(2) { generator.size() } else { generator.size().min(SMALL_MAX_SIZE) };
        any_maze(dice, max_size)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(smaller_mazes(self.clone()))
    }
}
