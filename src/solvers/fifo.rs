//! A port of the published plain-queue program. It explores everything, and keeps the least time
//! seen at the goal.
//!
//! Like the original, it picks up key M+1 and can then never finish. Unlike the original, it
//! checks bounds before it reads its table.

use std::collections::VecDeque;

use super::Solve;
use crate::maze::{Answer, Maze};

/// West, north, east, south.
const DIRECTIONS: [(isize, isize); 4] = [(0, -1), (-1, 0), (0, 1), (1, 0)];
const UNUSED: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Node {
    row: u8,
    column: u8,
    keys: u8,
    dead: u8,
}

#[derive(Default)]
pub(crate) struct Fifo;

impl Solve for Fifo {
    fn solve(&mut self, maze: &Maze) -> Answer {
        let size = maze.size();
        let cell_of = |node: Node| usize::from(node.row) * size + usize::from(node.column);
        let snake_sets = 1 << maze.snake_count();
        let slot =
            |node: Node| (usize::from(node.keys) * size * size + cell_of(node)) * snake_sets + usize::from(node.dead);
        let key_counts = if maze.has_spare_key() { 10 } else { usize::from(maze.key_kinds()) + 1 };
        // The original's two tables in one: it sets "used" whenever it sets a time.
        let mut minutes = vec![UNUSED; key_counts * size * size * snake_sets];

        let (row, column) = maze.start();
        let start = Node { row: row as u8, column: column as u8, keys: 0, dead: 0 };
        minutes[slot(start)] = 0;
        let mut queue = VecDeque::from([start]);
        let mut best: Answer = None;

        while let Some(current) = queue.pop_front() {
            let now = minutes[slot(current)];
            if current.keys == maze.key_kinds() && cell_of(current) == maze.goal_index() {
                best = Some(best.map_or(now, |best| best.min(now)));
            }
            for (down, right) in DIRECTIONS {
                let row = usize::from(current.row).wrapping_add_signed(down);
                let column = usize::from(current.column).wrapping_add_signed(right);
                if row >= size || column >= size {
                    continue;
                }
                let mut next = Node { row: row as u8, column: column as u8, ..current };
                // Looked up before the cell's key or snake is counted, so such a cell can be
                // queued, and its time overwritten, more than once.
                if minutes[slot(next)] != UNUSED {
                    continue;
                }
                match maze.cells()[cell_of(next)] {
                    b'#' => continue,
                    b'S' => {
                        let earlier =
                            maze.snake_indices().iter().take_while(|&&snake| usize::from(snake) != cell_of(next));
                        next.dead |= 1 << earlier.count();
                    }
                    cell if cell == b'1' + next.keys => next.keys += 1,
                    _ => {}
                }
                minutes[slot(next)] = now + if next.dead == current.dead { 1 } else { 2 };
                queue.push_back(next);
            }
        }
        best
    }
}
