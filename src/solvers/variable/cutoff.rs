//! Leaving out the walkers that can no longer finish by the right time.
//!
//! This never changes whether a search gives the right answer. A walker affects only those that
//! come after it to the same cell with the same keys, and they are too late as well.

use super::order::{Marking, SearchOrder, Ties};
use super::queue::QueueKind;
use super::rules::{Edges, Pickup, SnakeCost};
use super::{Prune, Search, Walker, cell_index};
use crate::maze::{MAX_SNAKES, Maze};

/// With fewer snakes a cell has so few states that measuring distances costs as much as it saves.
const MIN_SNAKES: usize = 2;
const UNREACHABLE: u32 = u32::MAX;

pub(super) struct Cutoff<'a> {
    maze: &'a Maze,
    last_minute: u32,
    /// By count of keys and cell: the fewest steps to a finish.
    steps_left: Vec<u32>,
}

impl<'a> Cutoff<'a> {
    /// `None` if the exact answer is wanted, or if this search lets a late walker affect others.
    pub fn new(search: &Search, maze: &'a Maze, order: SearchOrder) -> Option<Self> {
        let right = order.right_answer?;
        let slack = match search.queue {
            QueueKind::ByTime => 0,
            // It goes by steps, so a walker with more minutes may come first.
            QueueKind::Plain if search.snake_cost == SnakeCost::Once => MAX_SNAKES as u32,
            _ => return None,
        };
        let all_dead = (1 << maze.snake_count()) - 1;
        let keeps_keys_apart =
            (0..=maze.key_kinds().into()).all(|keys| (search.remembered)(keys, all_dead, order).0 == keys);
        let is_sound = keeps_keys_apart
            && order.ties == Ties::Oldest
            && order.marking == Marking::OnPush
            && search.snake_cost != SnakeCost::OnceForEveryone
            && !matches!(search.pickup, Pickup::AnyOrder | Pickup::FirstCopyFound)
            && search.prune != Prune::LaterKeyHolders
            && search.queue_capacity == usize::MAX;
        // A lost column only takes steps away, and the start may lie in it.
        let edges = if search.edges == Edges::RowsJoin { Edges::RowsJoin } else { Edges::Closed };
        (is_sound && maze.snake_count() >= MIN_SNAKES).then(|| Self {
            maze,
            last_minute: right.map_or(UNREACHABLE - 1, |minutes| minutes + slack),
            steps_left: steps_left(maze, edges),
        })
    }

    #[inline]
    pub fn is_too_late(&self, walker: Walker) -> bool {
        let place = usize::from(walker.keys) * self.maze.cells().len() + cell_index(self.maze, walker);
        // One who holds a spare key is past the end of the table, and never finishes.
        self.steps_left.get(place).is_none_or(|steps| steps.saturating_add(walker.minutes) > self.last_minute)
    }
}

/// Breadth-first, backwards from the finish.
fn steps_left(maze: &Maze, edges: Edges) -> Vec<u32> {
    let (cells, size) = (maze.cells(), maze.size());
    let mut steps = vec![UNREACHABLE; (usize::from(maze.key_kinds()) + 1) * cells.len()];
    let place = |keys: u8, (row, column): (u8, u8)| {
        let cell = usize::from(row) * size + usize::from(column);
        (usize::from(keys) * cells.len() + cell, cells[cell])
    };
    let goal = (maze.goal().0 as u8, maze.goal().1 as u8);
    steps[place(maze.key_kinds(), goal).0] = 0;
    let mut queue = vec![(maze.key_kinds(), goal)];
    let mut done = 0;
    while let Some(&(keys, position)) = queue.get(done) {
        done += 1;
        let (here, symbol) = place(keys, position);
        let fewest_keys_before = keys - u8::from(symbol == b'0' + keys);
        for heading in SearchOrder::USUAL.directions {
            let Some(neighbour) = edges.destination(size, position, heading) else { continue };
            for keys_before in fewest_keys_before..keys + 1 {
                let (before, symbol) = place(keys_before, neighbour);
                if symbol != b'#' && steps[before] == UNREACHABLE {
                    steps[before] = steps[here] + 1;
                    queue.push((keys_before, neighbour));
                }
            }
        }
    }
    steps
}
