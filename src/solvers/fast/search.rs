//! Breadth-first search by steps, in all lanes and legs at once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use super::board::Board;
use super::frontier::{Frontier, Place};
use super::lanes::{EVERY_LANE, Lanes, fewest_snakes};
use super::symbols::{FLOOR, GOAL, MOUTH, UNDYING_SNAKE};
use crate::maze::Answer;

/// Later than any step or minute.
pub(super) const NEVER: u32 = u32::MAX;

struct LegState {
    target: u8,
    targets_unreached: usize,
    /// The most minutes that any target took when it was first reached.
    slowest_target: u32,
    /// The step from which every target would drop whatever came.
    closes_at: u32,
}

#[derive(Default)]
pub(super) struct LaneSearch {
    /// How many bits of a place are its cell.
    cell_bits: u32,
    /// Those that some walk has begun.
    legs: Vec<LegState>,
    /// By place: the lanes that may enter and have not yet done so.
    awaited: Vec<Lanes>,
    /// By cell, for targets. No cell is the target of two legs.
    least_minutes: Vec<u32>,
    frontiers: [Frontier; 2],
    /// Walks inside tunnels, by the step at which they come out.
    underground: BinaryHeap<Reverse<(u32, Place, Lanes)>>,
}

impl LaneSearch {
    /// Says whether the search was over by the step limit.
    pub fn run(&mut self, board: &Board, step_limit: u32) -> bool {
        self.reset(board);
        let mut frontiers = mem::take(&mut self.frontiers);
        let [mut current, mut next] = frontiers.each_mut();
        current.clear();
        current.enter([board.start], EVERY_LANE, &mut self.awaited);
        let mut steps = 0;
        while steps < step_limit.min(self.least_minutes[board.goal]) {
            next.clear();
            self.spread(board, steps, current, next);
            steps = if next.is_empty() { self.next_due() } else { steps + 1 };
            self.leave_tunnels(steps, next);
            mem::swap(&mut current, &mut next);
        }
        self.frontiers = frontiers;
        steps >= self.least_minutes[board.goal]
    }

    /// The answer, once the search is over.
    pub fn answer(&self, board: &Board) -> Answer {
        Some(self.least_minutes[board.goal]).filter(|&minutes| minutes != NEVER)
    }

    fn reset(&mut self, board: &Board) {
        self.cell_bits = board.symbols.len().next_power_of_two().ilog2();
        self.least_minutes.clear();
        self.least_minutes.resize(board.symbols.len(), NEVER);
        self.underground.clear();
        self.legs.clear();
        self.begin_leg(board);
    }

    fn begin_leg(&mut self, board: &Board) {
        let keys = self.legs.len();
        let target = board.target(keys);
        self.legs.push(LegState {
            target,
            targets_unreached: memchr::memchr_iter(target, &board.symbols).count(),
            slowest_target: 0,
            closes_at: NEVER,
        });
        self.awaited.resize(keys << self.cell_bits, 0);
        self.awaited.extend_from_slice(&board.allowed);
    }

    fn spread(&mut self, board: &Board, steps: u32, current: &Frontier, next: &mut Frontier) {
        let (width, cell_bits) = (board.width, self.cell_bits);
        let symbols = &board.symbols[..];
        // Cut to the same length, so that one bounds check serves both.
        let allowed = &board.allowed[..symbols.len()];
        for mut place in current.places() {
            let (keys, cell) = (place >> cell_bits, place % (1 << cell_bits));
            if steps >= self.legs[keys].closes_at {
                continue;
            }
            // Every lane that has come so far: the older ones were passed on already, and none is
            // a step early, since neighbours are reached at steps of opposite parity.
            let lanes = allowed[cell] & !self.awaited[place];
            match symbols[cell] {
                FLOOR => {}
                MOUTH => self.enter_tunnel(board, steps, place, cell, lanes),
                symbol if symbol == self.legs[keys].target => {
                    if !self.reach_target(steps, keys, cell, lanes) || symbol == GOAL {
                        continue;
                    }
                    if keys + 1 == self.legs.len() {
                        self.begin_leg(board);
                    }
                    place += 1 << cell_bits;
                }
                UNDYING_SNAKE => {
                    self.wait_a_step(steps, place, width);
                    continue;
                }
                _ => {}
            }
            let neighbours = [place + width, place + 1, place - 1, place - width];
            next.enter(neighbours, lanes, &mut self.awaited);
        }
    }

    /// Records an arrival, and says whether it is soon enough to be worth following.
    fn reach_target(&mut self, steps: u32, keys: usize, cell: usize, lanes: Lanes) -> bool {
        let earlier = self.least_minutes[cell];
        let minutes = steps + fewest_snakes(lanes);
        self.least_minutes[cell] = earlier.min(minutes);
        if earlier == NEVER {
            let leg = &mut self.legs[keys];
            leg.slowest_target = leg.slowest_target.max(minutes);
            leg.targets_unreached -= 1;
            if leg.targets_unreached == 0 {
                leg.closes_at = leg.slowest_target;
            }
        }
        steps < earlier
    }

    fn enter_tunnel(&mut self, board: &Board, steps: u32, place: Place, cell: usize, lanes: Lanes) {
        let tunnel = board.tunnels.by_mouth[cell];
        let exit = place - cell + usize::from(tunnel.exit);
        self.underground.push(Reverse((steps + u32::from(tunnel.steps), exit, lanes)));
    }

    /// The walk reaches the neighbours one step late, as if through tunnels.
    #[inline(never)]
    fn wait_a_step(&mut self, steps: u32, place: Place, width: usize) {
        for neighbour in [place + width, place + 1, place - 1, place - width] {
            if self.awaited[neighbour] != 0 {
                self.underground.push(Reverse((steps + 2, neighbour, EVERY_LANE)));
            }
        }
    }

    fn next_due(&self) -> u32 {
        self.underground.peek().map_or(NEVER, |&Reverse((due, ..))| due)
    }

    fn leave_tunnels(&mut self, steps: u32, frontier: &mut Frontier) {
        while self.next_due() == steps
            && let Some(Reverse((_, exit, lanes))) = self.underground.pop()
        {
            frontier.enter([exit], lanes, &mut self.awaited);
        }
    }

    /// For each leg that was begun, and by cell, the lanes that have not come.
    #[cfg(test)]
    pub fn awaited_by_leg(&self) -> impl Iterator<Item = &[Lanes]> {
        self.awaited.chunks(1 << self.cell_bits)
    }
}
