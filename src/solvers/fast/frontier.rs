//! The places that new lanes reach at one step.

use super::lanes::Lanes;

/// A cell in the low bits, and above them the leg: the number of keys held.
pub(super) type Place = usize;

/// A place may be listed once for each way into it. The repeats find nothing left to do.
#[derive(Default)]
pub(super) struct Frontier {
    slots: Vec<u32>,
    length: usize,
}

/// Enough that a small maze allocates only once.
const GROWTH: usize = 64;

impl Frontier {
    pub fn clear(&mut self) {
        self.length = 0;
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.slots[..self.length].iter().map(|&slot| slot as Place)
    }

    /// Strikes the lanes off those awaited at each place, and lists the places that awaited any.
    #[inline(always)]
    pub fn enter<const COUNT: usize>(&mut self, places: [Place; COUNT], lanes: Lanes, awaited: &mut [Lanes]) {
        let free = match self.slots.get_mut(self.length..self.length + COUNT) {
            Some(free) => free,
            None => &mut grow(&mut self.slots)[self.length..][..COUNT],
        };
        let mut listed = 0;
        for place in places {
            let before = awaited[place];
            awaited[place] = before & !lanes;
            // Written either way and counted or not, since a branch here cannot be predicted.
            free[listed] = place as u32;
            listed += usize::from(before & lanes != 0);
        }
        self.length += listed;
    }
}

#[cold]
fn grow(slots: &mut Vec<u32>) -> &mut [u32] {
    slots.extend([0; GROWTH]);
    slots
}
