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

use cutoff::Cutoff;
pub(crate) use order::{Marking, SearchOrder};
pub(crate) use queue::QueueKind;
use queue::WalkerQueue;
use rules::SharedBoard;
pub(crate) use rules::{Edges, Pickup, SnakeCost};
use trace::TraceEntry;
pub(crate) use trace::{Fate, Trace};
use visited::Visited;

use crate::maze::{Answer, Maze};

#[derive(Clone, Copy)]
pub(crate) struct Search {
    pub snake_cost: SnakeCost,
    pub pickup: Pickup,
    pub edges: Edges,
    /// A cell character that cannot be entered, short of finishing there.
    pub barred: u8,
    /// What the visited set keeps of a walker's keys and dead snakes.
    pub remembered: fn(usize, u8, SearchOrder) -> (usize, u8),
    pub queue: QueueKind,
    /// A circular queue that fills up looks empty, and the search ends.
    pub queue_capacity: usize,
    pub prune: Prune,
    /// Whether to go on after the first finish, and keep the best.
    pub exhausts_queue: bool,
}

/// Which walkers are dropped although the visited set lets them through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Prune {
    Nothing,
    /// Those that arrive this many minutes or more after the first with the same keys.
    LateBy(u32),
    /// Those that arrive after the first with the same keys, having killed no more snakes.
    NoMoreKills,
    /// Those that are behind another with the same keys by a minute or more for each extra kill. That
    /// would be sound if it counted the dead snakes that the other lacks.
    LateByKills,
    /// All but the first to pick up each kind of key.
    LaterKeyHolders,
    /// All but the first to pick up a key from each cell.
    LaterPickups,
    /// Those that step straight back to the cell that they came from.
    TurningBack,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Walker {
    pub minutes: u32,
    pub row: u8,
    pub column: u8,
    /// A count of kinds, or under [`Pickup::AnyOrder`] a set of them.
    pub keys: u16,
    pub dead: u8,
    /// The last step, as rows and columns moved.
    pub heading: (i8, i8),
}

impl Walker {
    pub fn start(maze: &Maze) -> Self {
        let (row, column) = maze.start();
        Self { row: row as u8, column: column as u8, ..Self::default() }
    }

    pub fn position(self) -> (usize, usize) {
        (self.row.into(), self.column.into())
    }

    /// One step under the puzzle's own rules.
    pub fn right_step(self, maze: &Maze, heading: (i8, i8)) -> Option<Self> {
        Search::RIGHT.step(maze, self, heading, &mut SharedBoard::default())
    }
}

impl Search {
    pub const RIGHT: Self = Self {
        snake_cost: SnakeCost::Once,
        pickup: Pickup::InOrder,
        edges: Edges::Closed,
        barred: b'#',
        remembered: |keys, dead, _| (keys, dead),
        queue: QueueKind::ByTime,
        queue_capacity: usize::MAX,
        prune: Prune::Nothing,
        exhausts_queue: false,
    };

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

fn cell_index(maze: &Maze, walker: Walker) -> usize {
    usize::from(walker.row) * maze.size() + usize::from(walker.column)
}
