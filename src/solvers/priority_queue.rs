//! A port of the published priority-queue program. It orders states by time, marks a state when
//! it is pushed, and answers when it first steps onto the goal.
//!
//! Like the original, it picks up key M+1 and can then never finish.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::Solve;
use crate::maze::{Answer, Maze};

/// East, south, north, west.
const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (-1, 0), (0, -1)];
/// 0 to 9, whatever M is.
const KEY_COUNTS: usize = 10;

#[derive(Clone, Copy)]
struct Node {
    minutes: u32,
    row: i8,
    column: i8,
    keys: u8,
    dead: u8,
}

/// By time alone, the earliest first.
impl Ord for Node {
    fn cmp(&self, other: &Self) -> Ordering {
        other.minutes.cmp(&self.minutes)
    }
}

impl PartialOrd for Node {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Node {}

#[derive(Default)]
pub(crate) struct PriorityQueue;

impl Solve for PriorityQueue {
    fn solve(&mut self, maze: &Maze) -> Answer {
        let size = maze.size();
        let mut board = maze.cells().to_vec();
        for (&snake, letter) in maze.snake_indices().iter().zip(b'A'..) {
            board[usize::from(snake)] = letter;
        }
        // One bit for each set of dead snakes.
        let mut marked = vec![[0u32; KEY_COUNTS]; board.len()];
        let (row, column) = maze.start();
        marked[maze.start_index()][0] = 1;
        let mut queue = BinaryHeap::from([Node { minutes: 0, row: row as i8, column: column as i8, keys: 0, dead: 0 }]);

        while let Some(current) = queue.pop() {
            for (down, right) in DIRECTIONS {
                let (row, column) = (current.row + down, current.column + right);
                if !(0..size as i8).contains(&row) || !(0..size as i8).contains(&column) {
                    continue;
                }
                let cell = row as usize * size + column as usize;
                let mut next = Node { minutes: current.minutes + 1, row, column, ..current };
                match board[cell] {
                    b'#' => continue,
                    digit @ b'1'..=b'9' if digit - b'1' == next.keys => next.keys += 1,
                    letter @ b'A'..=b'E' if next.dead & (1 << (letter - b'A')) == 0 => {
                        next.minutes += 1;
                        next.dead += 1 << (letter - b'A');
                    }
                    b'T' if next.keys == maze.key_kinds() => return Some(next.minutes),
                    _ => {}
                }
                let marks = &mut marked[cell][usize::from(next.keys)];
                if *marks & (1 << next.dead) == 0 {
                    *marks += 1 << next.dead;
                    queue.push(next);
                }
            }
        }
        None
    }
}
