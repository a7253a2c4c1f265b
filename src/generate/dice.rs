//! The one source of randomness: a seed, or a fuzzer's bytes.

use std::ops::RangeInclusive;

use arbitrary::Unstructured;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Bytes run out, after which every roll is 0. So no loop may wait for a particular roll.
pub(crate) enum Dice<'a, 'data> {
    Seeded(Xoshiro256PlusPlus),
    Bytes(&'a mut Unstructured<'data>),
}

impl Dice<'_, '_> {
    /// An independent stream for each combination of numbers.
    pub fn seeded(numbers: &[u64]) -> Self {
        let mixed =
            numbers.iter().fold(0, |mixed, number| Xoshiro256PlusPlus::seed_from_u64(mixed ^ number).next_u64());
        Self::Seeded(Xoshiro256PlusPlus::seed_from_u64(mixed))
    }

    /// A number from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        match self {
            // Scaled here, since rand's own distributions change between versions.
            Self::Seeded(stream) => (((stream.next_u64() >> 32) * count as u64) >> 32) as usize,
            Self::Bytes(bytes) => bytes.choose_index(count).unwrap_or(0),
        }
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// Like [`Self::within`], but leaning to the low end.
    pub fn low(&mut self, range: RangeInclusive<usize>) -> usize {
        self.within(range.clone()).min(self.within(range))
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) + chance >= 100
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// An even chance.
    pub fn coin(&mut self) -> bool {
        self.percent(50)
    }

    /// An item, with a chance in proportion to its weight.
    pub fn weighted<T: Copy>(&mut self, items: &[(T, usize)]) -> T {
        let mut roll = self.below(items.iter().map(|&(_, weight)| weight).sum());
        for &(item, weight) in items {
            if roll < weight {
                return item;
            }
            roll -= weight;
        }
        unreachable!("the roll is below the sum of the weights")
    }

    /// Removes and returns a random item, if there is one.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}
