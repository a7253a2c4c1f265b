//! The visited set, and pruning on top of it.

use super::{Marking, Pickup, Prune, Search, SearchOrder, TraceEntry, Walker, cell_index};
use crate::maze::{MAX_KEY_KINDS, Maze};

/// What is known of one cell at one count of keys.
#[derive(Clone, Copy, Default)]
struct Visits {
    /// One bit for each remembered set of dead snakes.
    marked: u32,
    /// The time and the kills of the walker that pruning measures later ones against.
    rival: Option<(u16, u8)>,
}

pub(super) struct Visited<'a> {
    search: &'a Search,
    maze: &'a Maze,
    order: SearchOrder<'a>,
    visits: Vec<Visits>,
    /// Under [`Marking::Relaxing`], the best time of each remembered state.
    minutes: Vec<u32>,
}

impl<'a> Visited<'a> {
    pub fn new(search: &'a Search, maze: &'a Maze, order: SearchOrder<'a>) -> Self {
        let most_keys =
            if search.pickup == Pickup::PastM { MAX_KEY_KINDS.into() } else { search.pickup.all_keys(maze) };
        // One layer more than is needed, for a visited set that spills into the next.
        let slots = (usize::from(most_keys) + 2) * maze.cells().len();
        let timed = if order.marking == Marking::Relaxing { slots << maze.snake_count() } else { 0 };
        Self { search, maze, order, visits: vec![Visits::default(); slots], minutes: vec![u32::MAX; timed] }
    }

    fn slot(&self, keys: usize, walker: Walker) -> usize {
        keys * self.maze.cells().len() + cell_index(self.maze, walker)
    }

    /// The slot of the walker's state as it is remembered, and its set of dead snakes.
    fn remembered(&self, walker: Walker) -> (usize, u8) {
        let (keys, dead) = (self.search.remembered)(walker.keys.into(), walker.dead, self.order);
        (self.slot(keys, walker), dead)
    }

    /// Marks the walker's state. True if it was not marked before.
    fn mark(&mut self, walker: Walker, state @ (slot, dead): (usize, u8)) -> bool {
        let marked = &mut self.visits[slot].marked;
        let is_new = std::mem::replace(marked, *marked | 1 << dead) & 1 << dead == 0;
        self.recorded(walker, state, is_new)
    }

    fn recorded(&self, walker: Walker, state: (usize, u8), is_marked: bool) -> bool {
        self.order.record(if is_marked {
            TraceEntry::Marked { walker, state }
        } else {
            TraceEntry::Refused { walker, state }
        });
        is_marked
    }

    #[inline(always)]
    pub fn admits_push(&mut self, walker: Walker) -> bool {
        let state @ (slot, dead) = self.remembered(walker);
        match self.order.marking {
            Marking::OnPush => self.mark(walker, state),
            Marking::OnPop => self.visits[slot].marked & 1 << dead == 0 || self.recorded(walker, state, false),
            Marking::Relaxing => {
                let best = &mut self.minutes[(slot << self.maze.snake_count()) + usize::from(dead)];
                let is_faster = walker.minutes < std::mem::replace(best, walker.minutes.min(*best));
                self.recorded(walker, state, is_faster)
            }
        }
    }

    pub fn admits_pop(&mut self, walker: Walker) -> bool {
        (self.order.marking != Marking::OnPop || self.mark(walker, self.remembered(walker))) && !self.is_pruned(walker)
    }

    pub fn admits_pickup(&mut self, walker: Walker) -> bool {
        self.search.prune != Prune::LaterPickups || !self.loses_to_rival(walker)
    }

    fn is_pruned(&mut self, walker: Walker) -> bool {
        matches!(self.search.prune, Prune::LateBy(_) | Prune::NoMoreKills | Prune::LateByKills)
            && self.loses_to_rival(walker)
    }

    fn loses_to_rival(&mut self, walker: Walker) -> bool {
        let prune = self.search.prune;
        // Arrivals at one cell are close in time, so their low 16 bits give the difference.
        let arrival @ (minutes, kills) = (walker.minutes as u16, walker.dead.count_ones() as u8);
        let slot = self.slot(walker.keys.into(), walker);
        let rival = &mut self.visits[slot].rival;
        let Some((rival_minutes, rival_kills)) = *rival else {
            *rival = Some(arrival);
            return false;
        };
        let lateness = u32::from(minutes.wrapping_sub(rival_minutes));
        let is_pruned = match prune {
            Prune::LateBy(limit) => lateness >= limit,
            Prune::LateByKills => lateness >= kills.saturating_sub(rival_kills).into(),
            Prune::NoMoreKills => lateness > 0 && kills <= rival_kills,
            _ => true,
        };
        if is_pruned {
            self.order.record(TraceEntry::Pruned { walker, lateness });
        } else if prune == Prune::LateByKills {
            *rival = Some(arrival);
        }
        is_pruned
    }
}
