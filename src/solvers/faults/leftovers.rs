//! Mistakes in going from one maze to the next.

use super::{Behaviour, Fault, Leftovers, misread, right_answer};
use crate::maze::{Answer, FAR, Grid, MAX_KEY_KINDS, MAX_SIZE, MAX_SNAKES, Maze};
use crate::solvers::dijkstra;

/// Enough for any one maze.
const QUEUE_CAPACITY: usize = (MAX_SIZE * MAX_SIZE * (MAX_KEY_KINDS as usize + 1)) << MAX_SNAKES;
/// As many nodes of 16 bytes as fit into a judge's 64 MiB.
const NODES_IN_MEMORY: usize = (64 << 20) / 16;

pub(super) const FAULTS: &[Fault] = &[
    Fault {
        name: "stops-at-no-keys",
        mistake: "The input is taken to end at the first maze with M = 0.",
        fix: "Stop only when both numbers are 0: `n || m`, not `n && m`.",
        behaviour: Behaviour::Stops(|maze| maze.key_kinds() == 0),
    },
    Fault {
        name: "snake-counter-not-reset",
        mistake: "Snakes go on being numbered from where the last maze stopped, so those past the fifth are not recognised.",
        fix: "Set the snake counter to 0 for each maze.",
        behaviour: Behaviour::Leaks(|maze, leftovers| {
            let recognised = MAX_SNAKES.saturating_sub(leftovers.snakes_counted);
            leftovers.snakes_counted += maze.snake_count();
            misread(maze, |grid| {
                maze.snake_indices().iter().skip(recognised).for_each(|&snake| grid.cells[usize::from(snake)] = b'.')
            })
        }),
    },
    Fault {
        name: "best-not-reset",
        mistake: "The best time so far survives from one maze to the next.",
        fix: "Set the best time to infinity for each maze.",
        behaviour: Behaviour::Leaks(|maze, leftovers| {
            leftovers.best = leftovers.best.into_iter().chain(right_answer(maze)).min();
            leftovers.best
        }),
    },
    Fault {
        name: "board-not-cleared",
        mistake: "Blank cells round the maze stand in for a bounds check, but an earlier, larger maze has left its floor there.",
        fix: "Check the bounds against N, or clear the whole board for each maze.",
        behaviour: Behaviour::Leaks(solve_on_old_board),
    },
    Fault {
        name: "marks-survive-impossible",
        mistake: "The visited set is cleared only after a success, so the floor of an impossible maze stays marked in the next.",
        fix: "Clear the visited set before each maze.",
        behaviour: Behaviour::Leaks(|maze, leftovers| {
            let answer = misread(maze, |grid| {
                let Some(old) = &leftovers.board else { return };
                let old = old.remapped(grid.size, |row, column| (row, column));
                grid.find(|cell| cell == b'.')
                    .into_iter()
                    .filter(|&floor| old.cells[floor] != b'#')
                    .for_each(|floor| grid.cells[floor] = b'#');
            });
            leftovers.board = answer.is_none().then(|| maze.to_grid().without_unreachable());
            answer
        }),
    },
    Fault {
        name: "table-half-cleared",
        mistake: "Only part of the visited table is cleared, so the lower rows of a large maze stay marked in the next.",
        fix: "Clear the whole table for each maze: check the size given to `memset`, and the bounds of the loops.",
        behaviour: Behaviour::Leaks(solve_with_stale_marks),
    },
    Fault {
        name: "queue-never-rewound",
        mistake: "An array queue has room for any one maze, but its ends are never set back, so heavy mazes in a row overrun it.",
        fix: "Set the queue's head and tail to 0 for each maze.",
        behaviour: Behaviour::Leaks(|maze, leftovers| {
            solve_within(QUEUE_CAPACITY, "index out of bounds", maze, leftovers)
        }),
    },
    Fault {
        name: "memory-never-freed",
        mistake: "What is allocated for one maze is never freed, so a few heavy mazes fill a judge's 64 MiB.",
        fix: "Free each maze's memory before the next, or allocate it once and reuse it.",
        behaviour: Behaviour::Leaks(|maze, leftovers| solve_within(NODES_IN_MEMORY, "out of memory", maze, leftovers)),
    },
];

fn solve_with_stale_marks(maze: &Maze, leftovers: &mut Leftovers) -> Answer {
    let in_table = |cell: usize| cell / maze.size() * MAX_SIZE + cell % maze.size();
    let mut reached = Vec::new();
    let answer = misread(maze, |grid| {
        let floor = grid.find(|cell| cell == b'.').into_iter();
        floor.filter(|&cell| leftovers.stale_marks.contains(&in_table(cell))).for_each(|cell| grid.set(cell, b'#'));
        reached = grid.distances(maze.start_index());
    });
    let marked = (0..reached.len()).filter(|&cell| reached[cell] != FAR).map(in_table);
    leftovers.stale_marks.extend(marked.filter(|&cell| cell >= MAX_SIZE * MAX_SIZE / 2));
    answer
}

/// Panics once the states of all the mazes so far no longer fit.
fn solve_within(capacity: usize, failure: &str, maze: &Maze, leftovers: &mut Leftovers) -> Answer {
    leftovers.uncounted.push(maze.clone());
    leftovers.most_uncounted_states += dijkstra::State::count(maze);
    // Counting takes a whole search, so it waits until the states might not fit.
    if leftovers.states_queued + leftovers.most_uncounted_states > capacity {
        leftovers.most_uncounted_states = 0;
        for maze in leftovers.uncounted.drain(..) {
            let search = dijkstra::search(&maze, |_, _| {});
            leftovers.states_queued += search.minutes.iter().filter(|&&minutes| minutes != u32::MAX).count();
        }
    }
    assert!(leftovers.states_queued <= capacity, "{failure}");
    right_answer(maze)
}

fn solve_on_old_board(maze: &Maze, leftovers: &mut Leftovers) -> Answer {
    let old = leftovers.board.take().filter(|old| old.size > maze.size());
    let mut board = old.unwrap_or_else(|| Grid::filled(maze.size(), b'#'));
    board.replace(|cell| cell != b'#', b'.');
    board.key_kinds = maze.key_kinds();
    for (old_row, row) in board.cells.chunks_mut(board.size).zip(maze.rows()) {
        old_row[..row.len()].copy_from_slice(row);
    }
    misread(maze, |grid| *grid = leftovers.board.insert(board).clone())
}
