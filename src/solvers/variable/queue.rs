//! The queue of walkers.

use std::collections::VecDeque;

use super::Walker;
use super::order::{SearchOrder, Ties};

/// Ties by state are settled among this many walkers, which keeps a pop cheap on a wide frontier.
const COMPARED_TIES: usize = 24;
/// Enough that the search of a small maze seldom allocates again.
const INITIAL_CAPACITY: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum QueueKind {
    ByTime,
    /// First in, first out.
    Plain,
    /// Plain steps to the front and fights to the back, as if they cost 0 and 1.
    FrontAndBack,
}

pub(super) struct WalkerQueue {
    queue: QueueKind,
    ties: Ties,
    scramble: usize,
    /// Now, and the two minutes after it. Queues that ignore time use only the first.
    buckets: [VecDeque<Walker>; 3],
}

impl WalkerQueue {
    pub fn new(queue: QueueKind, order: SearchOrder, start: Walker) -> Self {
        let ties = if queue == QueueKind::ByTime { order.ties } else { Ties::Oldest };
        let mut buckets = [(); 3].map(|()| VecDeque::with_capacity(INITIAL_CAPACITY));
        buckets[0].push_back(start);
        Self { queue, ties, scramble: order.variant, buckets }
    }

    pub fn len(&self) -> usize {
        self.buckets.iter().map(VecDeque::len).sum()
    }

    pub fn clear(&mut self) {
        self.buckets.iter_mut().for_each(VecDeque::clear);
    }

    #[inline]
    pub fn push(&mut self, walker: Walker, step_minutes: u32) {
        match self.queue {
            QueueKind::ByTime => self.buckets[step_minutes as usize].push_back(walker),
            QueueKind::FrontAndBack if step_minutes == 1 => self.buckets[0].push_front(walker),
            QueueKind::Plain | QueueKind::FrontAndBack => self.buckets[0].push_back(walker),
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Walker> {
        for _ in 0..2 {
            if self.buckets[0].is_empty() {
                self.buckets.swap(0, 1);
                self.buckets.swap(1, 2);
            }
        }
        let now = &mut self.buckets[0];
        let state = |walker: Walker| (walker.row, walker.column, walker.keys, walker.dead);
        match self.ties {
            Ties::Oldest => now.pop_front(),
            Ties::Newest => now.pop_back(),
            Ties::Scrambled => {
                // A linear congruential generator: any fixed sequence without a pattern would do.
                self.scramble = (self.scramble * 75 + 74) % 65_537;
                now.swap_remove_back(self.scramble.checked_rem(now.len())?)
            }
            Ties::LeastState => {
                now.swap_remove_back((0..now.len().min(COMPARED_TIES)).min_by_key(|&index| state(now[index]))?)
            }
            Ties::GreatestState => {
                now.swap_remove_back((0..now.len().min(COMPARED_TIES)).max_by_key(|&index| state(now[index]))?)
            }
        }
    }
}
