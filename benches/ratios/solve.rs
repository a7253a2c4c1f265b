//! `mazediff solve` against the faster of the two original approaches.

use mazediff::Maze;

use crate::inputs::{Maker, Shape};
use crate::support::Bench;

pub fn run(bench: &Bench) {
    bench.compile("accepted/priority_queue.cpp", "priority_queue");
    bench.compile("accepted/fifo.cpp", "fifo");
    let mut maker = Maker::new(bench.seed);
    let largest = |copies| Shape { size: 100, kinds: 9, copies, snakes: 5, wall_percent: 10 };
    println!("| Input | Faster original, ms a maze | `solve`, ms a maze | Ratio |\n| --- | --- | --- | --- |");
    let mut row = |name, count, make: &dyn Fn(&mut Maker) -> Maze| {
        compare(bench, name, &(0..count).map(|_| make(&mut maker)).collect::<Vec<_>>())
    };
    let open = row("100×100, 9 keys, 5 snakes, 10% walls", 30, &|maker| maker.random(largest(1)));
    row("20,000 mazes of N ≤ 10", 20_000, &|maker| maker.uniform(2, 10));
    row("N from 11 to 70", 500, &|maker| maker.uniform(11, 70));
    let on_largest = [
        open,
        row("100×100 with 30 copies of each key", 50, &|maker| maker.random(largest(30))),
        row("One winding 100×100 corridor", 200, &|maker| maker.corridor(0)),
        row("The same with five snakes", 200, &|maker| maker.corridor(5)),
    ];
    for family in ["swarm", "passages", "near-tie", "many-keys", "sealed", "edges", "corridor", "open-field"] {
        let mut mazes =
            bench.shell(&format!("mazediff gen --family {family} --cases 2000 --seed {}", bench.seed)).mazes();
        mazes.retain(|maze| maze.size() > 10);
        compare(bench, &format!("Large mazes of `{family}`"), &mazes);
    }
    let (least, most) =
        (on_largest.into_iter().fold(f64::INFINITY, f64::min), on_largest.into_iter().fold(0.0, f64::max));
    println!("\nOver the {} rows of 100×100 mazes, the ratio is {least:.0}× to {most:.0}×.", on_largest.len());
}

/// Prints one row, and returns its ratio. Each side gets the best of three runs.
fn compare(bench: &Bench, name: &str, mazes: &[Maze]) -> f64 {
    bench.write("solve.in", mazes);
    let ours = bench.best("exec mazediff solve solve.in");
    let mut original = bench.best("exec ./priority_queue < solve.in");
    // The plain queue clears a larger table for each maze, so it can win only on large ones.
    if mazes.len() < 1000 {
        original.cpu = original.cpu.min(bench.best("exec ./fifo < solve.in").cpu);
    }
    assert_eq!(ours.output, original.output);
    let each = |cpu: f64| cpu * 1000.0 / mazes.len() as f64;
    let ratio = original.cpu / ours.cpu;
    println!("| {name} | {:.2} | {:.4} | {ratio:.0}× |", each(original.cpu), each(ours.cpu));
    ratio
}
