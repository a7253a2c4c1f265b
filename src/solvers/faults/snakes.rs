//! Mistakes about which snakes are dead.

use super::{Behaviour, Fault, right_answer};
use crate::solvers::variable::{Marking, Search, SnakeCost};

pub(super) const FAULTS: &[Fault] = &[
    Fault {
        name: "seen-ignores-snakes",
        mistake: "Arrivals at a cell are compared without their dead snakes, so an earlier one shuts out one that has already paid for a snake it must cross again.",
        fix: "Tell arrivals apart by (cell, keys, dead snakes): in the visited set or best times, in a queue that is a set, and at any hand-over between legs.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { remembered: |keys, _, _| (keys, 0), ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "seen-counts-snakes",
        mistake: "The visited set holds how many snakes are dead, not which.",
        fix: "Give each snake a bit, and index the visited set by (cell, keys, those bits).",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { remembered: |keys, dead, _| (keys, dead.count_ones() as u8), ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "seen-omits-one-snake",
        mistake: "The visited set leaves out one of the snakes, and states are marked as they are pushed.",
        fix: "Check that the snakes are numbered 0 to 4 and that all five bits reach the visited set.",
        behaviour: Behaviour::Answers(|maze, mut order| {
            order.marking = Marking::OnPush;
            super::controls::OMIT_ONE_SNAKE.run(maze, order)
        }),
    },
    Fault {
        name: "dead-snake-costs-again",
        mistake: "A snake costs its extra minute again when it is already dead: kills are not recorded, or are forgotten at each key.",
        fix: "Give each snake a bit, carry the bits in the state from start to finish, and charge only when the bit is clear.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { snake_cost: SnakeCost::EveryTime, ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "snakes-are-free",
        mistake: "A snake never costs its extra minute.",
        fix: "Add one minute when a route enters a snake's cell for the first time.",
        behaviour: Behaviour::Answers(|maze, _| right_answer(&maze.without_snakes())),
    },
    Fault {
        name: "snakes-die-for-everyone",
        mistake: "A kill is written on the shared board, so routes that never fought a snake find it dead.",
        fix: "Leave the board alone, and keep the dead snakes in each state.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { snake_cost: SnakeCost::OnceForEveryone, ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "kill-toggles",
        mistake: "Entering a snake's cell flips its bit, so the third visit pays again.",
        fix: "Set the bit with OR, not XOR.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { snake_cost: SnakeCost::EveryOtherTime, ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "remembers-last-kill-only",
        mistake: "A kill replaces the set of dead snakes instead of joining it.",
        fix: "Write `dead |= bit`, not `dead = bit`.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { snake_cost: SnakeCost::UnlessLastKilled, ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "snakes-share-a-row",
        mistake: "Snakes are told apart by their row alone, so killing one kills the others in its row.",
        fix: "Identify a snake by both its row and its column.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { snake_cost: SnakeCost::OncePerRow, ..Search::RIGHT }.run(maze, order)
        }),
    },
];
