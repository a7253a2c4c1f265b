//! The textbook search over (cell, keys held, dead snakes): the solver to check by eye.

use std::collections::BTreeMap;

use super::Solve;
use crate::maze::{Answer, Maze};

#[derive(Default)]
pub(crate) struct Dijkstra;

impl Solve for Dijkstra {
    fn solve(&mut self, maze: &Maze) -> Answer {
        let search = search(maze, |_, _| {});
        search.finish.map(|state| search.minutes[state.index(maze)])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub cell: u16,
    pub keys: u8,
    /// Bit i is set once the i-th snake in reading order is dead.
    pub dead: u8,
}

impl State {
    pub fn count(maze: &Maze) -> usize {
        ((usize::from(maze.key_kinds()) + 1) << maze.snake_count()) * maze.cells().len()
    }

    pub fn index(self, maze: &Maze) -> usize {
        let layer = (usize::from(self.keys) << maze.snake_count()) + usize::from(self.dead);
        layer * maze.cells().len() + usize::from(self.cell)
    }
}

pub(crate) struct SearchResult {
    /// The best time found for each state, by [`State::index`]; `u32::MAX` if none was.
    pub minutes: Vec<u32>,
    /// The first state to stand on the goal with every key.
    pub finish: Option<State>,
}

/// Calls `improved(state, previous)` whenever it finds a faster way into a state.
pub(crate) fn search(maze: &Maze, mut improved: impl FnMut(State, State)) -> SearchResult {
    let start = State { cell: maze.start_index() as u16, keys: 0, dead: 0 };
    let mut minutes = vec![u32::MAX; State::count(maze)];
    minutes[start.index(maze)] = 0;
    // The priority queue: the states that wait at each time.
    let mut queue = BTreeMap::from([(0, vec![start])]);

    while let Some((now, states)) = queue.pop_first() {
        for state in states {
            if usize::from(state.cell) == maze.goal_index() && state.keys == maze.key_kinds() {
                return SearchResult { minutes, finish: Some(state) };
            }
            for cell in neighbours(maze, state.cell) {
                let Some((next, cost)) = enter(maze, state, cell) else {
                    continue;
                };
                if now + cost < minutes[next.index(maze)] {
                    minutes[next.index(maze)] = now + cost;
                    improved(next, state);
                    queue.entry(now + cost).or_default().push(next);
                }
            }
        }
    }
    SearchResult { minutes, finish: None }
}

fn neighbours(maze: &Maze, cell: u16) -> impl Iterator<Item = u16> {
    let size = maze.size() as i32;
    let (row, column) = (i32::from(cell) / size, i32::from(cell) % size);
    [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        .into_iter()
        .filter(move |(row, column)| (0..size).contains(row) && (0..size).contains(column))
        .map(move |(row, column)| (row * size + column) as u16)
}

/// The state after stepping into a cell, and the minutes that the step takes.
fn enter(maze: &Maze, from: State, cell: u16) -> Option<(State, u32)> {
    let mut next = State { cell, ..from };
    match maze.cells()[usize::from(cell)] {
        b'#' => return None,
        b'S' => next.dead |= 1 << maze.snake_indices().partition_point(|&snake| snake < cell),
        key if key == b'1' + from.keys && from.keys < maze.key_kinds() => next.keys += 1,
        _ => {}
    }
    let killed_a_snake = next.dead != from.dead;
    Some((next, if killed_a_snake { 2 } else { 1 }))
}
