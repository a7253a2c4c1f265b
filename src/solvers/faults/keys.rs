//! Mistakes about keys, the start and the goal.

use super::{Behaviour, Fault, SPARE_KEY_FAULT, misread};
use crate::maze::{Answer, Maze};
use crate::solvers::variable::{Pickup, Prune, Search, SearchOrder};

pub(super) const FAULTS: &[Fault] = &[
    Fault {
        name: "keys-in-any-order",
        mistake: "A key is picked up whether or not the kinds before it are held.",
        fix: "Pick up kind d only while holding exactly d-1 kinds.",
        behaviour: Behaviour::Answers(solve_in_any_order),
    },
    Fault {
        name: "early-key-blocks",
        mistake: "A key that cannot be picked up yet is treated as a wall.",
        fix: "Walk over such a key as over open floor.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { pickup: Pickup::EarlyKeyBlocks, ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "old-key-overwrites",
        mistake: "Walking over a kind that is already held sets the count of keys back to it.",
        fix: "Change the count only when the digit is one more than it.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { pickup: Pickup::OldKeyOverwrites, ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "nearest-key-only",
        mistake: "The search goes on only from the first arrival at each kind of key, although a farther copy or a slower way there can be better overall.",
        fix: "Search over (cell, keys, dead snakes) in one go, not leg by leg.",
        behaviour: Behaviour::Answers(|maze, order| match order.variant % 2 {
            0 => Search { prune: Prune::LaterKeyHolders, ..Search::RIGHT }.run(maze, order),
            _ => Search { pickup: Pickup::FirstCopyFound, ..Search::RIGHT }.run(maze, order),
        }),
    },
    Fault {
        name: "one-copy-of-each-key",
        mistake: "Only one position is kept for each kind of key.",
        fix: "Read the key from the cell being entered: a kind may lie in many cells.",
        behaviour: Behaviour::Answers(|maze, order| {
            misread(maze, |grid| {
                for digit in b'1'..=b'9' {
                    let mut copies = grid.find(|cell| cell == digit);
                    if order.variant % 2 == 1 {
                        copies.reverse();
                    }
                    copies.iter().rev().skip(1).for_each(|&copy| grid.cells[copy] = b'.');
                }
            })
        }),
    },
    Fault {
        name: "missing-key-is-skipped",
        mistake: "A kind of key that lies nowhere is not required.",
        fix: "Require all M kinds: the maze is impossible if one is absent.",
        behaviour: Behaviour::Answers(|maze, _| {
            misread(maze, |grid| {
                for kind in (1..=maze.key_kinds()).rev().filter(|kind| !maze.cells().contains(&(b'0' + kind))) {
                    grid.remove_key_kind(kind);
                }
            })
        }),
    },
    Fault {
        name: "goal-is-a-dead-end",
        mistake: "T cannot be crossed before all the keys are held.",
        fix: "Treat T as open floor until the last key is picked up.",
        behaviour: Behaviour::Answers(|maze, order| Search { barred: b'T', ..Search::RIGHT }.run(maze, order)),
    },
    Fault {
        name: "start-is-a-wall",
        mistake: "K cannot be entered again.",
        fix: "Treat K as open floor.",
        behaviour: Behaviour::Answers(|maze, order| Search { barred: b'K', ..Search::RIGHT }.run(maze, order)),
    },
    Fault {
        name: SPARE_KEY_FAULT,
        mistake: "Key M+1 is picked up too, after which the count never equals M again.",
        fix: "Pick up no kind above M, or finish with at least M.",
        behaviour: Behaviour::Answers(|maze, order| Search { pickup: Pickup::PastM, ..Search::RIGHT }.run(maze, order)),
    },
];

fn solve_in_any_order(maze: &Maze, order: SearchOrder) -> Answer {
    // If exchanging two kinds shortens the route, this fault shows, and the long search is not needed.
    let exchanged = |digit: u8| {
        misread(maze, |grid| {
            let pair = grid.cells.iter_mut().filter(|cell| (digit..=digit + 1).contains(cell));
            pair.for_each(|cell| *cell = if *cell == digit { digit + 1 } else { digit });
        })
    };
    if let Some(Some(right)) = order.right_answer
        && let Some(shorter) = (b'1'..b'0' + maze.key_kinds()).filter_map(exchanged).find(|&minutes| minutes < right)
    {
        return Some(shorter);
    }
    // With 512 sets of keys, a large maze needs the one pruning that is harmless.
    Search { pickup: Pickup::AnyOrder, prune: Prune::LateBy(4), ..Search::RIGHT }.run(maze, order)
}
