//! Where mazes come from: families, mutations, and exhaustive enumeration.

mod climb;
mod covering;
mod dice;
#[cfg(feature = "cli")]
mod exhaustive;
mod families;
mod hardness;
mod mutation;
mod place;
mod streams;
#[cfg(test)]
mod tests;

pub(crate) use covering::covering_set;
pub(crate) use dice::Dice;
#[cfg(feature = "cli")]
pub(crate) use exhaustive::Exhaustive;
pub(crate) use families::Family;
pub(crate) use hardness::{Hardness, needs_lateness, revisit_gain};
pub(crate) use mutation::{cross, mutate, with_spare_keys};
pub(crate) use streams::{Stream, Streams};

pub(crate) use crate::maze::SMALL_MAX_SIZE;
use crate::maze::{MAX_SIZE, MIN_SIZE, Maze};

/// The other mazes come from the families that aim at revisits, whose faults are the hardest to show.
const ANY_FAMILY_PERCENT: usize = 50;
/// Families vary with their turn in periods of 2, 3 and 4.
const TURN_PERIOD: usize = 12;

/// A maze of any family, no larger than `max_size`.
pub(crate) fn any_maze(dice: &mut Dice, max_size: usize) -> Maze {
    let family = if dice.percent(ANY_FAMILY_PERCENT) {
        dice.pick(&Family::ALL)
    } else {
        dice.pick(&[Family::NearTie, Family::Passages, Family::Mutant])
    };
    let turn = dice.below(TURN_PERIOD);
    family.generate(dice, MIN_SIZE..=max_size.clamp(MIN_SIZE, MAX_SIZE), turn, &[])
}

/// A small maze, read cell by cell from the fuzzer's bytes. Always valid, and without spare keys.
impl<'data> arbitrary::Arbitrary<'data> for Maze {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'data>) -> arbitrary::Result<Self> {
        let dice = &mut Dice::Bytes(bytes);
        let size = dice.within(MIN_SIZE..=SMALL_MAX_SIZE);
        families::swarm(dice, size).finish().map_err(|_| arbitrary::Error::IncorrectFormat)
    }
}
