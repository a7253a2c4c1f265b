//! Mistakes in going from one maze to the next.

use super::{Fault, Model, misread, right_answer};
use crate::maze::{Answer, Grid, MAX_SNAKES, Maze};

/// What a careless program still holds from earlier mazes.
#[derive(Default)]
pub(crate) struct Leftovers {
    snakes_counted: usize,
    best: Answer,
    board: Option<Grid>,
}

pub(super) const FAULTS: &[Fault] = &[
    Fault {
        name: "stops-at-no-keys",
        mistake: "The input is taken to end at the first maze with M = 0.",
        fix: "Stop only when both numbers are 0: `n || m`, not `n && m`.",
        model: Model::Stops(|maze| maze.key_kinds() == 0),
    },
    Fault {
        name: "snake-counter-not-reset",
        mistake: "Snakes go on being numbered from where the last maze stopped, so those past the fifth are not recognised.",
        fix: "Set the snake counter to 0 for each maze.",
        model: Model::Leaks(|maze, leftovers| {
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
        model: Model::Leaks(|maze, leftovers| {
            leftovers.best = leftovers.best.into_iter().chain(right_answer(maze)).min();
            leftovers.best
        }),
    },
    Fault {
        name: "board-not-cleared",
        mistake: "Blank cells round the maze stand in for a bounds check, but an earlier, larger maze has left its floor there.",
        fix: "Check the bounds against N, or clear the whole board for each maze.",
        model: Model::Leaks(solve_on_old_board),
    },
    Fault {
        name: "marks-survive-impossible",
        mistake: "The visited set is cleared only after a success, so the floor of an impossible maze stays marked in the next.",
        fix: "Clear the visited set before each maze.",
        model: Model::Leaks(|maze, leftovers| {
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
];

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
