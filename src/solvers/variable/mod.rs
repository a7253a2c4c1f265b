//! One search whose every decision can be swapped for another.
//!
//! [`Search::RIGHT`] solves the puzzle. The faults change one decision each, and the generators
//! change one to measure how much a maze depends on it.

mod cutoff;
mod order;
mod queue;
mod rules;
mod trace;
mod visited;
mod walker;

use cutoff::Cutoff;
pub(crate) use order::{Marking, SearchOrder};
pub(crate) use queue::QueueKind;
use queue::WalkerQueue;
use rules::SharedBoard;
pub(crate) use rules::{Edges, Pickup, Prune, Search, SnakeCost};
use trace::TraceEntry;
pub(crate) use trace::{Fate, Trace};
use visited::Visited;
pub(crate) use walker::Walker;
use walker::cell_index;

use crate::maze::{Answer, Maze};

impl Search {
    pub fn run(&self, maze: &Maze, mut order: SearchOrder) -> Answer {
        // A mistake in the queue or in pruning presumes a search that is meant to go by time.
        if order.marking == Marking::Relaxing && (self.queue != QueueKind::ByTime || self.prune != Prune::Nothing) {
            order.marking = Marking::OnPush;
        }
        let is_relaxing = order.marking == Marking::Relaxing;
        let start = Walker::start(maze);
        let mut queue = WalkerQueue::new(if is_relaxing { QueueKind::Plain } else { self.queue }, order, start);
        let mut visited = Visited::new(self, maze, order);
        visited.admits_push(start);
        let cutoff = Cutoff::new(self, maze, order);
        let (mut best, mut most_keys, mut shared) = (None, 0, SharedBoard::default());

        while let Some(walker) = queue.pop().filter(|_| queue.len() < self.queue_capacity) {
            if cutoff.as_ref().is_some_and(|cutoff| cutoff.is_too_late(walker)) || !visited.admits_pop(walker) {
                continue;
            }
            order.record(TraceEntry::Expanded(walker));
            if walker.keys == self.pickup.all_keys(maze) && cell_index(maze, walker) == maze.goal_index() {
                order.record(TraceEntry::Finished(walker));
                best = Some(walker.minutes.min(best.unwrap_or(u32::MAX)));
                if !self.exhausts_queue && !is_relaxing {
                    break;
                }
            }
            if self.prune == Prune::LaterKeyHolders && walker.keys > most_keys {
                most_keys = walker.keys;
                queue.clear();
            }
            for heading in order.directions {
                if self.prune == Prune::TurningBack && heading == (-walker.heading.0, -walker.heading.1) {
                    continue;
                }
                let Some(next) = self.step(maze, walker, heading, &mut shared) else { continue };
                order.record(TraceEntry::Stepped { from: walker, to: next });
                if (next.keys == walker.keys || visited.admits_pickup(next)) && visited.admits_push(next) {
                    queue.push(next, next.minutes - walker.minutes);
                }
            }
        }
        best
    }
}
