//! Holds a solver of your own to the harness: `cargo run --release --example gate`.
//!
//! This one has the commonest mistake, so the run ends with its counterexample.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use mazediff::{Check, Maze};

fn my_solver(maze: &Maze) -> Option<u32> {
    let mut seen = HashSet::new();
    let mut queue = BinaryHeap::from([Reverse((0, maze.start(), 0, Vec::new()))]);
    while let Some(Reverse((minutes, (row, column), keys, dead))) = queue.pop() {
        if (row, column) == maze.goal() && keys == maze.key_kinds() {
            return Some(minutes);
        }
        // The mistake: `dead` belongs in here too.
        if !seen.insert((row, column, keys)) {
            continue;
        }
        for next in [(row + 1, column), (row, column + 1), (row.wrapping_sub(1), column), (row, column.wrapping_sub(1))]
        {
            let cell = if next.0.max(next.1) < maze.size() { maze.cell(next.0, next.1) } else { b'#' };
            match cell {
                b'#' => {}
                b'S' if !dead.contains(&next) => {
                    queue.push(Reverse((minutes + 2, next, keys, [&dead[..], &[next]].concat())))
                }
                _ => queue.push(Reverse((minutes + 1, next, keys + u8::from(cell == b'1' + keys), dead.clone()))),
            }
        }
    }
    None
}

fn main() {
    match Check::new().seed(7).run(my_solver) {
        Ok(()) => println!("passed"),
        Err(counterexample) => println!("{counterexample}"),
    }
}
