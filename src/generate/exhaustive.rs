//! Every maze up to a size in which each kind from 1 to M appears and no spare key does.

use crate::maze::{MAX_KEY_KINDS, MAX_SNAKES, MIN_SIZE, Maze, highest_key_kind};

/// At 4×4 there are already 10^16 mazes.
const LARGEST_FEASIBLE: usize = 3;

#[derive(Debug, thiserror::Error)]
#[error(
    "there are {count} mazes of {size}×{size}, too many ever to finish: the largest exhaustive size is {LARGEST_FEASIBLE}"
)]
pub(crate) struct TooMany {
    size: usize,
    count: String,
}

#[derive(Clone)]
pub(crate) struct Exhaustive {
    sizes: Vec<OneSize>,
}

#[derive(Clone)]
struct OneSize {
    size: usize,
    /// Every way to fill the cells other than `K` and `T`, one after another.
    fillings: Vec<u8>,
}

impl Exhaustive {
    pub fn up_to(size: usize) -> Result<Self, TooMany> {
        if size > LARGEST_FEASIBLE {
            let least = count(LARGEST_FEASIBLE + 1);
            let count =
                if size == LARGEST_FEASIBLE + 1 { least.to_string() } else { format!("over 10^{}", least.ilog10()) };
            return Err(TooMany { size, count });
        }
        Ok(Self { sizes: (MIN_SIZE..=size).map(OneSize::new).collect() })
    }

    pub fn len(&self) -> u64 {
        self.sizes.iter().map(OneSize::len).sum()
    }

    pub fn maze(&self, mut index: u64) -> Maze {
        for size in &self.sizes {
            if index < size.len() {
                return size.maze(index as usize);
            }
            index -= size.len();
        }
        panic!("no such maze");
    }
}

impl OneSize {
    fn new(size: usize) -> Self {
        let mut fillings = Vec::new();
        let mut filling = vec![0; size * size - 2];
        for key_kinds in 0..=filling.len() {
            fill(&mut filling, 0, &b"#.S123456789"[..3 + key_kinds], &mut fillings);
        }
        Self { size, fillings }
    }

    fn len(&self) -> u64 {
        let cells = self.size * self.size;
        (self.fillings.len() / (cells - 2) * cells * (cells - 1)) as u64
    }

    fn maze(&self, index: usize) -> Maze {
        let count = self.size * self.size;
        let (filling, placement) = (index / (count * (count - 1)), index % (count * (count - 1)));
        let mut cells = Vec::with_capacity(count);
        cells.extend_from_slice(&self.fillings[filling * (count - 2)..][..count - 2]);
        let key_kinds = highest_key_kind(&cells);
        cells.insert(placement / count, b'K');
        cells.insert(placement % count, b'T');
        Maze::new(self.size, key_kinds, cells).expect("fillings obey the rules")
    }
}

fn fill(filling: &mut [u8], done: usize, alphabet: &[u8], fillings: &mut Vec<u8>) {
    let missing_kinds = alphabet[3..].iter().filter(|digit| !filling[..done].contains(digit)).count();
    if missing_kinds > filling.len() - done || filling[..done].iter().filter(|&&cell| cell == b'S').count() > MAX_SNAKES
    {
        return;
    }
    if done == filling.len() {
        return fillings.extend_from_slice(filling);
    }
    for &cell in alphabet {
        filling[done] = cell;
        fill(filling, done + 1, alphabet, fillings);
    }
}

/// The number of mazes of exactly this size, by inclusion and exclusion over absent kinds. Up to 5×5 it fits.
fn count(size: usize) -> i128 {
    let choose = |from: usize, chosen: usize| {
        (0..chosen).fold(1, |ways, step| ways * (from - step) as i128 / (step + 1) as i128)
    };
    let free = size * size - 2;
    let mut fillings = 0;
    for snakes in 0..=MAX_SNAKES.min(free) {
        for key_kinds in 0..=usize::from(MAX_KEY_KINDS) {
            for absent in 0..=key_kinds {
                let others = ((2 + key_kinds - absent) as i128).pow((free - snakes) as u32);
                let ways = choose(free, snakes) * choose(key_kinds, absent) * others;
                fillings += if absent % 2 == 0 { ways } else { -ways };
            }
        }
    }
    fillings * ((free + 2) * (free + 1)) as i128
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn the_formula_and_the_enumeration_agree() {
        assert_eq!((count(2), count(3)), (216, 27_229_824));
        assert_eq!(Exhaustive::up_to(3).unwrap().len(), 216 + 27_229_824);
    }

    #[test]
    fn mazes_are_distinct_and_hold_exactly_their_kinds() {
        let all = Exhaustive::up_to(3).unwrap();
        let sample: Vec<_> =
            (0..20_000).chain((20_000..all.len()).step_by(1009)).map(|index| all.maze(index)).collect();
        assert!(sample.iter().all(|maze| !maze.has_spare_key() && !maze.lacks_a_key_kind()));
        assert_eq!(sample.iter().collect::<HashSet<_>>().len(), sample.len());
    }
}
