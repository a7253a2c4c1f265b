//! The visited set, and pruning on top of it.

use super::{Habits, Marking, Pickup, Prune, Search, Walker, cell_index};
use crate::maze::{MAX_KEY_KINDS, Maze};

/// What is known of one cell at one count of keys.
#[derive(Clone, Copy, Default)]
struct Visits {
    /// One bit for each remembered set of dead snakes.
    marked: u32,
    /// The time and the kills of the first walker to be expanded here.
    first: Option<(u16, u8)>,
}

pub(super) struct Visited<'a> {
    search: &'a Search,
    maze: &'a Maze,
    habits: Habits,
    visits: Vec<Visits>,
    /// Under [`Marking::Relaxing`], the best time of each remembered state.
    minutes: Vec<u32>,
}

impl<'a> Visited<'a> {
    pub fn new(search: &'a Search, maze: &'a Maze, habits: Habits) -> Self {
        let most_keys =
            if search.pickup == Pickup::PastM { MAX_KEY_KINDS.into() } else { search.pickup.all_keys(maze) };
        // One layer more than is needed, for a visited set that spills into the next.
        let slots = (usize::from(most_keys) + 2) * maze.cells().len();
        let timed = if habits.marking == Marking::Relaxing { slots << maze.snake_count() } else { 0 };
        Self { search, maze, habits, visits: vec![Visits::default(); slots], minutes: vec![u32::MAX; timed] }
    }

    fn slot(&self, keys: usize, walker: Walker) -> usize {
        keys * self.maze.cells().len() + cell_index(self.maze, walker)
    }

    /// The slot of the walker's state as it is remembered, and its set of dead snakes.
    fn remembered(&self, walker: Walker) -> (usize, u8) {
        let (keys, dead) = (self.search.remembered)(walker.keys.into(), walker.dead, self.habits);
        (self.slot(keys, walker), dead)
    }

    /// True if the state was not marked before.
    fn mark(&mut self, (slot, dead): (usize, u8)) -> bool {
        let marked = &mut self.visits[slot].marked;
        std::mem::replace(marked, *marked | 1 << dead) & 1 << dead == 0
    }

    #[inline]
    pub fn admits_push(&mut self, walker: Walker) -> bool {
        let (slot, dead) = self.remembered(walker);
        match self.habits.marking {
            Marking::OnPush => self.mark((slot, dead)),
            Marking::OnPop => self.visits[slot].marked & 1 << dead == 0,
            Marking::Relaxing => {
                let best = &mut self.minutes[(slot << self.maze.snake_count()) + usize::from(dead)];
                walker.minutes < std::mem::replace(best, walker.minutes.min(*best))
            }
        }
    }

    pub fn admits_pop(&mut self, walker: Walker) -> bool {
        (self.habits.marking != Marking::OnPop || self.mark(self.remembered(walker))) && !self.is_pruned(walker)
    }

    fn is_pruned(&mut self, walker: Walker) -> bool {
        let prune = self.search.prune;
        if !matches!(prune, Prune::LateBy(_) | Prune::NoMoreKills) {
            return false;
        }
        // Arrivals at one cell are close in time, so their low 16 bits give the difference.
        let (minutes, kills) = (walker.minutes as u16, walker.dead.count_ones() as u8);
        let slot = self.slot(walker.keys.into(), walker);
        let (first_minutes, first_kills) = *self.visits[slot].first.get_or_insert((minutes, kills));
        let lateness = u32::from(minutes.wrapping_sub(first_minutes));
        match prune {
            Prune::LateBy(limit) => lateness >= limit,
            _ => lateness > 0 && kills <= first_kills,
        }
    }
}
