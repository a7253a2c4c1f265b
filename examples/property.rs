//! `Maze` in a quickcheck property of your own: `cargo run --example property`.

use mazediff::Maze;
use quickcheck::{Gen, QuickCheck};

fn no_faster_than_a_straight_line(maze: Maze) -> bool {
    let (start, goal) = (maze.start(), maze.goal());
    let distance = start.0.abs_diff(goal.0) + start.1.abs_diff(goal.1);
    mazediff::solve(&maze).is_none_or(|minutes| minutes as usize >= distance)
}

fn main() {
    let property: fn(Maze) -> bool = no_faster_than_a_straight_line;
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(1000).quickcheck(property);
    println!("the property held on 1,000 mazes");
}
