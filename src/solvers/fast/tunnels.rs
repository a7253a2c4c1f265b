//! Long corridors, walled up and replaced by a jump from end to end.

use super::symbols::{FLOOR, MOUTH, WALL};

/// Below this many steps, walking a corridor is cheaper than scheduling a jump.
const SHORTEST_TUNNEL: usize = 8;
/// Trying only one cell in so many finds nearly every long corridor, and skips most short ones.
/// One that is missed is merely walked. A prime, so that few widths put the tries in columns.
const PROBE_SPACING: usize = 13;

/// Where a mouth leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tunnel {
    pub exit: u16,
    pub steps: u16,
}

#[derive(Default)]
pub(super) struct Tunnels {
    /// By cell. Only the entries of mouths mean anything.
    pub by_mouth: Vec<Tunnel>,
    /// By cell: whether its corridor has been followed.
    seen: Vec<bool>,
    corridor: Vec<usize>,
}

impl Tunnels {
    pub fn dig(&mut self, symbols: &mut [u8], width: usize) {
        self.by_mouth.resize(symbols.len(), Tunnel::default());
        self.seen.clear();
        self.seen.resize(symbols.len(), false);
        for cell in (0..symbols.len()).step_by(PROBE_SPACING) {
            self.corridor.clear();
            if let Some([one_way, other_way]) = self.claim(symbols, width, cell) {
                self.follow(symbols, width, cell, one_way);
                self.corridor.reverse();
                self.follow(symbols, width, cell, other_way);
                self.replace_corridor(symbols);
            }
        }
    }

    /// Adds a cell to the corridor if it is unseen floor with just two ways out, and gives those.
    #[inline(always)]
    fn claim(&mut self, symbols: &[u8], width: usize, cell: usize) -> Option<[usize; 2]> {
        if self.seen[cell] || symbols[cell] != FLOOR {
            return None;
        }
        let mut ways = [0; 4];
        let mut count = 0;
        for neighbour in [cell - width, cell - 1, cell + 1, cell + width] {
            if symbols[neighbour] != WALL {
                ways[count] = neighbour;
                count += 1;
            }
        }
        (count == 2).then(|| {
            self.seen[cell] = true;
            self.corridor.push(cell);
            [ways[0], ways[1]]
        })
    }

    fn follow(&mut self, symbols: &[u8], width: usize, mut previous: usize, mut cell: usize) {
        while let Some([one_way, other_way]) = self.claim(symbols, width, cell) {
            let onward = if one_way == previous { other_way } else { one_way };
            (previous, cell) = (cell, onward);
        }
    }

    fn replace_corridor(&mut self, symbols: &mut [u8]) {
        let steps = self.corridor.len() - 1;
        if steps < SHORTEST_TUNNEL {
            return;
        }
        for &cell in &self.corridor {
            symbols[cell] = WALL;
        }
        let (first, last) = (self.corridor[0], self.corridor[steps]);
        for (mouth, exit) in [(first, last), (last, first)] {
            symbols[mouth] = MOUTH;
            self.by_mouth[mouth] = Tunnel { exit: exit as u16, steps: steps as u16 };
        }
    }
}
