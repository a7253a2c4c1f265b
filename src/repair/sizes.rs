//! Arrays that are too small. Each size needs a build, so all grow together, and then halves are tried.

use std::ops::Range;

use super::edit::{Edit, Replacement};
use super::slip::{Odds, Slip};
use crate::harness::Stop;
use crate::maze::MAX_SIZE;

const SIDE: i64 = MAX_SIZE as i64;
/// Room for a border and for counting from 1, twice over.
const MARGIN: i64 = 5;

/// A number in the size of an array.
#[derive(Clone)]
pub(super) struct ArraySize {
    pub range: Range<usize>,
    pub value: i64,
    pub is_exponent: bool,
    /// Larger values that the puzzle gives a reason for, in order.
    pub rooms: Vec<i64>,
}

impl ArraySize {
    fn set_to(&self, value: i64) -> Replacement {
        Replacement::new(self.range.clone(), value.to_string())
    }

    fn is_about_a_side(&self) -> bool {
        (SIDE..=SIDE + 6 * MARGIN).contains(&self.value)
    }

    /// Whether it is a little over the number of key counts, of snake sets or of rows.
    fn looks_roomy(&self) -> bool {
        matches!(self.value, 10..=15 | 32..=49) || (self.value > SIDE && self.is_about_a_side())
    }

    /// Enough for a counterexample that has been shrunk, and little enough for four sizes to be multiplied.
    pub fn growth(&self) -> Edit {
        let grown = match self.value {
            _ if self.is_exponent => self.value + 1,
            _ if self.is_about_a_side() => self.value + MARGIN,
            ..SIDE => (2 * self.value + 2).min(SIDE + MARGIN),
            _ => 2 * self.value,
        };
        Edit::new(Slip::Size, Odds::Usual, [self.set_to(grown)])
    }

    /// For when growing together breaks the program, or is not enough for a queue.
    pub fn edits(&self) -> Vec<Edit> {
        let is_capacity = self.value > SIDE && !self.is_about_a_side();
        let (room, odds) =
            if is_capacity { (self.rooms.last(), Odds::Usual) } else { (self.rooms.first(), Odds::Rare) };
        Vec::from_iter(room.map(|&room| Edit::new(Slip::Size, odds, [self.set_to(room)])))
    }
}

fn together(replacements: impl Iterator<Item = Replacement>) -> Edit {
    let mut replacements: Vec<_> = replacements.collect();
    replacements.sort_by_key(|replacement| replacement.range.start);
    Edit::new(Slip::Size, Odds::Usual, replacements)
}

/// Tells whether the program passes its counterexample with an edit.
pub(super) type Passes<'a> = &'a (dyn Fn(&Edit) -> Result<bool, Stop> + Sync);

pub(super) fn all_grown<'a>(sizes: impl IntoIterator<Item = &'a ArraySize>) -> Edit {
    together(sizes.into_iter().flat_map(|size| size.growth().replacements))
}

/// Given that growing all the sizes is enough: ever larger values for the few that have to grow.
pub(super) fn narrow(sizes: &[ArraySize], passes: Passes) -> Result<Vec<Edit>, Stop> {
    let mut sizes: Vec<_> = sizes.iter().collect();
    // Equal sizes tend to be needed together, so they stay in one half.
    sizes.sort_by_key(|size| (size.looks_roomy(), size.value));
    let needed = needed(&[], &sizes, passes)?;
    let steps = needed.iter().map(|size| size.rooms.len()).max().unwrap_or(0);
    let at_step = |step: usize| {
        let value = |size: &ArraySize| size.rooms.get(step).or(size.rooms.last()).copied().unwrap_or(2 * size.value);
        together(needed.iter().map(|size| size.set_to(value(size))))
    };
    Ok((0..steps).map(at_step).chain([all_grown(needed.iter().copied())]).collect())
}

/// The fewest of `open` that are enough with `settled`, given that all of them are.
fn needed<'a>(settled: &[&'a ArraySize], open: &[&'a ArraySize], passes: Passes) -> Result<Vec<&'a ArraySize>, Stop> {
    if open.len() == 1 {
        return Ok(open.to_vec());
    }
    let suspects = open.partition_point(|size| !size.looks_roomy());
    let (first, second) = open.split_at(if (1..open.len()).contains(&suspects) { suspects } else { open.len() / 2 });
    let is_enough = |half: &[&ArraySize]| passes(&all_grown(settled.iter().chain(half).copied()));
    let (first_is_enough, second_is_enough) = rayon::join(|| is_enough(first), || is_enough(second));
    match (first_is_enough?, second_is_enough?) {
        (true, _) => needed(settled, first, passes),
        (_, true) => needed(settled, second, passes),
        _ => {
            let of_first = needed(&[settled, second].concat(), first, passes)?;
            let of_second = needed(&[settled, &of_first].concat(), second, passes)?;
            Ok([of_first, of_second].concat())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sizes_that_matter_grow() {
        let size = |at: usize, value| ArraySize { range: at..at + 1, value, is_exponent: false, rooms: vec![105, 320] };
        let sizes = [size(0, 100), size(1, 10), size(2, 100), size(3, 32), size(4, 100)];
        let grows = |edit: &Edit, at| edit.replacements.iter().any(|replacement| replacement.range.start == at);
        let edits = narrow(&sizes, &|edit| Ok(grows(edit, 1) && grows(edit, 4))).unwrap();
        assert_eq!(edits[0].replacements, [Replacement::new(1..2, "105"), Replacement::new(4..5, "105")]);
        assert_eq!(edits[1].replacements[0].text, "320");
    }
}
