//! Mistakes in the order of the search, and routes dropped unsoundly.

use super::{Behaviour, Fault};
use crate::solvers::variable::{Prune, QueueKind, Search};

const ORDER_BY_TIME: &str =
    "Use a priority queue ordered by time, or explore everything and keep the least time at the goal.";
const KEEP_LATE_ARRIVALS: &str =
    "Drop an arrival only if it is at least as many minutes late as it has dead snakes that the earlier one lacks.";

pub(super) const FAULTS: &[Fault] = &[
    Fault {
        name: "plain-queue",
        mistake: "The first arrival in a plain queue is taken as the best, although steps cost one minute or two.",
        fix: ORDER_BY_TIME,
        behaviour: Behaviour::Answers(|maze, order| {
            // Programs that make this mistake often have no snakes in their visited set either.
            let remembered =
                |keys, dead, order: super::SearchOrder| (keys, if order.variant.is_multiple_of(2) { dead } else { 0 });
            Search { queue: QueueKind::Plain, remembered, ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "zero-one-deque",
        mistake: "Plain steps go to the front of a deque and fights to the back, which is right only if plain steps are free.",
        fix: ORDER_BY_TIME,
        behaviour: Behaviour::Answers(|maze, order| {
            Search { queue: QueueKind::FrontAndBack, ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "drops-late-arrivals",
        mistake: "Only the earliest arrivals at a cell, ties included, are kept for each count of keys.",
        fix: KEEP_LATE_ARRIVALS,
        behaviour: Behaviour::Answers(|maze, order| {
            Search { prune: Prune::LateBy(1), ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "drops-two-minutes-late",
        mistake: "An arrival two or more minutes behind the earliest is dropped, whatever it has killed.",
        fix: KEEP_LATE_ARRIVALS,
        behaviour: Behaviour::Answers(|maze, order| {
            Search { prune: Prune::LateBy(2), ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "drops-three-minutes-late",
        mistake: "An arrival three or more minutes behind the earliest is dropped, although five dead snakes can make up for three.",
        fix: KEEP_LATE_ARRIVALS,
        behaviour: Behaviour::Answers(|maze, order| {
            Search { prune: Prune::LateBy(3), ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "compares-kill-counts",
        mistake: "A later arrival is kept only if it has killed more snakes than the earliest, although it may have killed more useful ones.",
        fix: KEEP_LATE_ARRIVALS,
        behaviour: Behaviour::Answers(|maze, order| {
            Search { prune: Prune::NoMoreKills, ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "never-turns-back",
        mistake: "A step straight back is never tried, even just after picking up a key.",
        fix: "Try all four directions, and let the visited set refuse the useless ones.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { prune: Prune::TurningBack, ..Search::RIGHT }.run(maze, order)
        }),
    },
];
