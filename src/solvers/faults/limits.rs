//! Arrays and integers that are too small, and mistakes at the edges.

use super::{Behaviour, Fault, right_answer};
use crate::maze::{MAX_KEY_KINDS, MAX_SIZE};
use crate::solvers::variable::{Edges, Search};

const WIDE_TIMES: &str = "Keep times in 32 bits, with an infinity to match: answers pass 65,000.";

pub(super) const FAULTS: &[Fault] = &[
    Fault {
        name: "fifth-snake-overflows",
        mistake: "An array has room for four snakes, or 16 sets of them, so the fifth spills into its neighbour.",
        fix: "Make room for five snakes and 32 sets.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { remembered: |keys, dead, _| (keys + usize::from(dead / 16), dead % 16), ..Search::RIGHT }
                .run(maze, order)
        }),
    },
    Fault {
        name: "ninth-key-overflows",
        mistake: "An array has room for nine counts of keys, but 0 to 9 makes ten.",
        fix: "Make that dimension 10.",
        behaviour: Behaviour::Crashes(|maze| maze.key_kinds() == MAX_KEY_KINDS && right_answer(maze).is_some()),
    },
    Fault {
        name: "grid-too-small",
        mistake: "An array is too small for the largest mazes.",
        fix: "Make room for 100 rows and columns, plus any border and the string's final NUL.",
        behaviour: Behaviour::Crashes(|maze| maze.size() == MAX_SIZE),
    },
    Fault {
        name: "queue-too-small",
        mistake: "A circular queue has room for one entry a cell, 10,000, and looks empty once it is full.",
        fix: "Use a queue that grows: each cell has up to 320 states.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { queue_capacity: 10_000, ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "small-infinity",
        mistake: "A small number such as 1024 stands for infinity, so longer routes count as impossible.",
        fix: WIDE_TIMES,
        behaviour: Behaviour::Answers(|maze, _| right_answer(maze).filter(|&minutes| minutes < 1024)),
    },
    Fault {
        name: "time-in-8-bits",
        mistake: "Times are kept in one byte, and wrap round.",
        fix: WIDE_TIMES,
        behaviour: Behaviour::Answers(|maze, order| {
            right_answer(maze).map(|minutes| if order.variant % 2 == 0 { minutes % 256 } else { minutes as i8 as u32 })
        }),
    },
    Fault {
        name: "time-in-16-bits",
        mistake: "Times are kept in a signed 16-bit integer, and wrap round past 32,767.",
        fix: WIDE_TIMES,
        behaviour: Behaviour::Answers(|maze, _| right_answer(maze).map(|minutes| minutes as i16 as u32)),
    },
    Fault {
        name: "rows-join",
        mistake: "Cells are numbered in one line and only its ends are checked, so a step off one row lands on the next.",
        fix: "Check the row and the column apart.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { edges: Edges::RowsJoin, ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "last-column-is-lost",
        mistake: "The bounds check is off by one, and shuts out the last column.",
        fix: "Allow columns 0 to N-1, or 1 to N, as the rows were read.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { edges: Edges::ColumnLimit(maze.size() - 1), ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "hundredth-column-is-lost",
        mistake: "A row's buffer holds 99 cells and a NUL, so the last column is lost when N is 100.",
        fix: "Make room for 100 cells, the line ending and the NUL.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { edges: Edges::ColumnLimit(MAX_SIZE - 1), ..Search::RIGHT }.run(maze, order)
        }),
    },
];
