//! The built-in solvers. They share the `Maze` type and nothing else: each spells out the rules
//! for itself, since a shared mistake would be invisible.

pub(crate) mod dijkstra;
pub(crate) mod fast;
pub(crate) mod faults;
mod fifo;
mod interface;
mod layered_bfs;
mod priority_queue;
#[cfg(test)]
mod tests;
pub(crate) mod variable;

use std::cell::RefCell;

pub(crate) use interface::Solve;

use crate::maze::{Answer, Maze};

pub(crate) struct BuiltIn {
    pub name: &'static str,
    #[cfg(feature = "cli")]
    pub description: &'static str,
    pub make: fn() -> Box<dyn Solve>,
}

fn boxed<S: Solve + Default + 'static>() -> Box<dyn Solve> {
    Box::new(S::default())
}

pub(crate) const BUILT_INS: &[BuiltIn] = &[
    BuiltIn {
        name: "dijkstra",
        #[cfg(feature = "cli")]
        description: "The textbook search over (cell, keys, dead snakes).",
        make: boxed::<dijkstra::Dijkstra>,
    },
    BuiltIn {
        name: "layered-bfs",
        #[cfg(feature = "cli")]
        description: "Breadth-first, one key layer after another.",
        make: boxed::<layered_bfs::LayeredBfs>,
    },
    BuiltIn {
        name: "priority-queue",
        #[cfg(feature = "cli")]
        description: "Port of the published priority-queue program. Wrong on spare keys.",
        make: boxed::<priority_queue::PriorityQueue>,
    },
    BuiltIn {
        name: "fifo",
        #[cfg(feature = "cli")]
        description: "Port of the published plain-queue program. Wrong on spare keys.",
        make: boxed::<fifo::Fifo>,
    },
    BuiltIn {
        name: "fast",
        #[cfg(feature = "cli")]
        description: "The tuned solver, and the oracle.",
        make: boxed::<fast::Fast>,
    },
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
