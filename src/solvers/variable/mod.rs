//! One search whose every decision can be swapped for another.
//!
//! [`Search::RIGHT`] solves the puzzle. The faults change one decision each, and the generators
//! change one to measure how much a maze depends on it.

mod frontier;
mod habits;
mod rules;

use frontier::Frontier;
pub(crate) use frontier::Queue;
pub(crate) use habits::Habits;
pub(crate) use rules::{Edges, Pickup, Toll};

use crate::maze::{Answer, Maze};

#[derive(Clone, Copy)]
pub(crate) struct Search {
    pub toll: Toll,
    pub pickup: Pickup,
    pub edges: Edges,
    /// A cell character that cannot be entered, short of finishing there.
    pub barred: u8,
    /// What the visited set keeps of a walker's keys and dead snakes.
    pub remembered: fn(usize, u8, Habits) -> (usize, u8),
    pub queue: Queue,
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
    /// All but the first to pick up each kind of key.
    LaterKeyHolders,
    /// Those that step straight back to the cell that they came from.
    TurningBack,
}

#[derive(Clone, Copy, Default)]
struct Walker {
    minutes: u32,
    row: u8,
    column: u8,
    /// A count of kinds, or under [`Pickup::AnyOrder`] a set of them.
    keys: u16,
    dead: u8,
    /// The last step, as rows and columns moved.
    heading: (i8, i8),
}

/// What is known of one cell at one count of keys.
#[derive(Clone, Copy, Default)]
struct Visits {
    /// One bit for each remembered set of dead snakes.
    marked: u32,
    /// The time and the kills of the first walker to be expanded here.
    first: Option<(u16, u8)>,
}

impl Search {
    pub const RIGHT: Self = Self {
        toll: Toll::Once,
        pickup: Pickup::InOrder,
        edges: Edges::Closed,
        barred: b'#',
        remembered: |keys, dead, _| (keys, dead),
        queue: Queue::ByTime,
        queue_capacity: usize::MAX,
        prune: Prune::Nothing,
        exhausts_queue: false,
    };

    pub fn run(&self, maze: &Maze, habits: Habits) -> Answer {
        let all_keys = self.pickup.all_keys(maze);
        // Two spare layers: for a spare key, and for a visited set that spills into the next.
        let layers = if self.pickup == Pickup::PastM { 11 } else { usize::from(all_keys) + 2 };
        let mut table =
            Table { search: self, maze, habits, visits: vec![Visits::default(); layers * maze.cells().len()] };
        let (row, column) = maze.start();
        let start = Walker { row: row as u8, column: column as u8, ..Walker::default() };
        let mut frontier = Frontier::new(self.queue, habits, start);
        if habits.marks_on_push {
            table.mark(start);
        }
        let (mut best, mut most_keys, mut killed_by_anyone) = (None, 0, 0);

        while let Some(walker) = frontier.pop() {
            if !(habits.marks_on_push || table.mark(walker)) || table.is_pruned(walker) {
                continue;
            }
            if walker.keys == all_keys && cell_index(maze, walker) == maze.goal_index() {
                best = Some(walker.minutes.min(best.unwrap_or(u32::MAX)));
                if !self.exhausts_queue {
                    break;
                }
            }
            if self.prune == Prune::LaterKeyHolders && walker.keys > most_keys {
                most_keys = walker.keys;
                frontier.clear();
            }
            for heading in habits.directions {
                if self.prune == Prune::TurningBack && heading == (-walker.heading.0, -walker.heading.1) {
                    continue;
                }
                let Some(next) = self.step(maze, walker, heading, &mut killed_by_anyone) else {
                    continue;
                };
                let is_new = if habits.marks_on_push { table.mark(next) } else { !table.is_marked(next) };
                if is_new {
                    frontier.push(next, next.minutes - walker.minutes);
                }
            }
            if frontier.len() >= self.queue_capacity {
                break;
            }
        }
        best
    }
}

fn cell_index(maze: &Maze, walker: Walker) -> usize {
    usize::from(walker.row) * maze.size() + usize::from(walker.column)
}

struct Table<'a> {
    search: &'a Search,
    maze: &'a Maze,
    habits: Habits,
    visits: Vec<Visits>,
}

impl Table<'_> {
    fn at(&mut self, keys: usize, walker: Walker) -> &mut Visits {
        &mut self.visits[keys * self.maze.cells().len() + cell_index(self.maze, walker)]
    }

    fn marks(&mut self, walker: Walker) -> (&mut u32, u32) {
        let (keys, dead) = (self.search.remembered)(walker.keys.into(), walker.dead, self.habits);
        (&mut self.at(keys, walker).marked, 1 << dead)
    }

    fn is_marked(&mut self, walker: Walker) -> bool {
        let (marked, bit) = self.marks(walker);
        *marked & bit != 0
    }

    /// True if the walker's state was not marked before.
    fn mark(&mut self, walker: Walker) -> bool {
        let (marked, bit) = self.marks(walker);
        std::mem::replace(marked, *marked | bit) & bit == 0
    }

    fn is_pruned(&mut self, walker: Walker) -> bool {
        let prune = self.search.prune;
        if !matches!(prune, Prune::LateBy(_) | Prune::NoMoreKills) {
            return false;
        }
        // Arrivals at one cell are close in time, so their low 16 bits give the difference.
        let (minutes, kills) = (walker.minutes as u16, walker.dead.count_ones() as u8);
        let (first_minutes, first_kills) = *self.at(walker.keys.into(), walker).first.get_or_insert((minutes, kills));
        let lateness = u32::from(minutes.wrapping_sub(first_minutes));
        match prune {
            Prune::LateBy(limit) => lateness >= limit,
            _ => lateness > 0 && kills <= first_kills,
        }
    }
}
