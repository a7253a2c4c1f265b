//! The built-in solvers. They share the `Maze` type and nothing else: each spells out the rules
//! for itself, since a shared mistake would be invisible.

pub(crate) mod dijkstra;
pub(crate) mod fast;
pub(crate) mod faults;
mod fifo;
mod layered_bfs;
mod priority_queue;
#[cfg(test)]
mod tests;
pub(crate) mod variable;

use std::cell::RefCell;

use crate::maze::{Answer, Maze};

/// Anything that answers mazes. It may keep state within a batch, and is made afresh for the next.
pub(crate) trait Solve {
    fn solve(&mut self, maze: &Maze) -> Answer;

    /// Whether it takes this maze for the end of its input, and so answers no more.
    fn stops_at(&self, _maze: &Maze) -> bool {
        false
    }
}

impl<F: FnMut(&Maze) -> Answer> Solve for F {
    fn solve(&mut self, maze: &Maze) -> Answer {
        self(maze)
    }
}

pub(crate) struct BuiltIn {
    pub name: &'static str,
    pub description: &'static str,
    pub make: fn() -> Box<dyn Solve>,
}

fn boxed<S: Solve + Default + 'static>() -> Box<dyn Solve> {
    Box::new(S::default())
}

pub(crate) const BUILT_INS: &[BuiltIn] = &[
    BuiltIn {
        name: "dijkstra",
        description: "The textbook search over (cell, keys, dead snakes).",
        make: boxed::<dijkstra::Dijkstra>,
    },
    BuiltIn {
        name: "layered-bfs",
        description: "Breadth-first, one key layer after another.",
        make: boxed::<layered_bfs::LayeredBfs>,
    },
    BuiltIn {
        name: "priority-queue",
        description: "Port of the published priority-queue program. Wrong on spare keys.",
        make: boxed::<priority_queue::PriorityQueue>,
    },
    BuiltIn {
        name: "fifo",
        description: "Port of the published plain-queue program. Wrong on spare keys.",
        make: boxed::<fifo::Fifo>,
    },
    BuiltIn { name: "fast", description: "The tuned solver, and the oracle.", make: boxed::<fast::Fast> },
];

/// The least time to stand on `T` with every key, or `None` if the maze is impossible.
///
/// ```
/// let maze = "3 1\nK.S\n##1\n1#T".parse()?;
/// assert_eq!(mazediff::solve(&maze), Some(5));
/// # Ok::<(), mazediff::ReadError>(())
/// ```
pub fn solve(maze: &Maze) -> Answer {
    solve_with(maze, fast::Snakes::Mortal)
}

/// The answer if a snake cost its extra minute at every visit.
pub(crate) fn solve_with_undying_snakes(maze: &Maze) -> Answer {
    solve_with(maze, fast::Snakes::Undying)
}

fn solve_with(maze: &Maze, snakes: fast::Snakes) -> Answer {
    thread_local!(static FAST: RefCell<Option<fast::Fast>> = const { RefCell::new(None) });
    // Taken out while it works, so that a panic cannot leave half-used buffers for the next call.
    FAST.with_borrow_mut(|slot| {
        let mut solver = slot.take().unwrap_or_default();
        let answer = solver.solve_with(maze, snakes);
        *slot = Some(solver);
        answer
    })
}
