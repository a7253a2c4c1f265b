//! Finds a route and a lower bound, and has the checker vouch for them.

use std::iter;

use crate::maze::Maze;
use crate::proof::{self, ProofError, Proved, Situation};
use crate::solvers::dijkstra::{self, State};

/// The harness cannot prove its own answer, so it can blame nobody.
#[derive(Debug, Clone, thiserror::Error)]
#[error("cannot prove an answer, which is a bug in mazediff: {cause}{maze:?}")]
pub(crate) struct Unproved {
    pub maze: Maze,
    pub cause: ProofError,
}

pub(crate) fn certify(maze: &Maze) -> Result<Proved, Unproved> {
    let size = maze.size();
    // Plain zeroes, so that pages the search never reaches cost no memory.
    let mut previous = vec![(0, 0, 0); State::count(maze)];
    let search = dijkstra::search(maze, |state, from| previous[state.index(maze)] = (from.cell, from.keys, from.dead));
    let route = search.finish.map(|finish| {
        let backwards = iter::successors(Some(finish), |state| {
            let (cell, keys, dead) = previous[state.index(maze)];
            (search.minutes[state.index(maze)] > 0).then_some(State { cell, keys, dead })
        });
        let mut route: Vec<_> =
            backwards.map(|state| (usize::from(state.cell) / size, usize::from(state.cell) % size)).collect();
        route.reverse();
        route
    });
    let lower_bound = |Situation { position: (row, column), keys, dead }| {
        search.minutes[State { cell: (row * size + column) as u16, keys, dead }.index(maze)]
    };
    proof::check(maze, route.as_deref(), lower_bound).map_err(|cause| Unproved { maze: maze.clone(), cause })
}
