//! The 32 sets of snakes as the bits of one word.

use crate::maze::MAX_SNAKES;

/// One bit for each set of snakes. A walk in that lane may enter those snakes and no others.
pub(super) type Lanes = u32;

pub(super) const EVERY_LANE: Lanes = Lanes::MAX;

/// The set of each lane, one bit a snake. Smaller sets come first, so the lowest lane is cheapest.
const SETS: [u8; 1 << MAX_SNAKES] = [
    0b00000, 0b00001, 0b00010, 0b00100, 0b01000, 0b10000, 0b00011, 0b00101, //
    0b00110, 0b01001, 0b01010, 0b01100, 0b10001, 0b10010, 0b10100, 0b11000, //
    0b00111, 0b01011, 0b01101, 0b01110, 0b10011, 0b10101, 0b10110, 0b11001, //
    0b11010, 0b11100, 0b01111, 0b10111, 0b11011, 0b11101, 0b11110, 0b11111, //
];

/// For each snake, the lanes that may enter it.
pub(super) const LANES_WITH_SNAKE: [Lanes; MAX_SNAKES] =
    [lanes_with(0), lanes_with(1), lanes_with(2), lanes_with(3), lanes_with(4)];

const fn lanes_with(snake: u8) -> Lanes {
    let mut lanes = 0;
    let mut lane = 0;
    while lane < SETS.len() {
        lanes += (SETS[lane] as Lanes >> snake & 1) << lane;
        lane += 1;
    }
    lanes
}

/// The size of the smallest set among some lanes, of which there must be at least one.
pub(super) fn fewest_snakes(lanes: Lanes) -> u32 {
    // A table, since not every x86-64 can count bits in one instruction.
    const SIZES: [u8; SETS.len()] = {
        let mut sizes = SETS;
        let mut lane = 0;
        while lane < SETS.len() {
            sizes[lane] = SETS[lane].count_ones() as u8;
            lane += 1;
        }
        sizes
    };
    SIZES[lanes.trailing_zeros() as usize].into()
}
