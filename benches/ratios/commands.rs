//! Everything else that users call, on small and large inputs.

use std::hint::black_box;
use std::time::Instant;

use mazediff::{Check, Maze};

use crate::inputs::{Maker, Shape};
use crate::support::Bench;

pub fn run(bench: &Bench) {
    let mut maker = Maker::new(bench.seed);
    let small = maker.random(Shape { size: 6, kinds: 3, copies: 1, snakes: 5, wall_percent: 10 });
    let large = maker.random(Shape { size: 100, kinds: 9, copies: 1, snakes: 5, wall_percent: 10 });
    bench.write("small.in", [&small]);
    bench.write("large.in", [&large]);
    bench.write("corridor.in", [&maker.corridor(5)]);
    println!("| Call | CPU ms |\n| --- | --- |");
    let lines = [
        "mazediff --version",
        "mazediff solve small.in",
        "mazediff gen --cases 10 --seed 1",
        "mazediff gen --cases 10000 --seed 1",
        "mazediff explain small.in",
        "mazediff explain large.in",
        "mazediff explain corridor.in --html page.html",
        "mazediff shrink corridor.in --solver fault:dead-snake-costs-again",
        "mazediff shrink corridor.in --solver fault:small-infinity",
        "mazediff score small.in",
        "mazediff score large.in",
        "rm -rf package; mazediff export package",
        "mazediff score package/data",
    ];
    for line in lines {
        println!("| `{}` | {:.0} |", line.rsplit("; ").next().unwrap_or(line), bench.best(line).cpu * 1000.0);
    }

    println!("\n| Library call | Wall ms |\n| --- | --- |");
    let time = |name: &str, repeats: u32, call: &dyn Fn()| {
        let began = Instant::now();
        (0..repeats).for_each(|_| call());
        println!("| {name} | {:.4} |", (began.elapsed() / repeats).as_secs_f64() * 1000.0);
    };
    for (name, maze) in [("6×6", &small), ("100×100", &large)] {
        let text = maze.to_string();
        time(&format!("`parse`, {name}"), 1000, &|| drop(black_box(text.parse::<Maze>())));
        time(&format!("`solve`, {name}"), 1000, &|| _ = black_box(mazediff::solve(maze)));
    }
    time("`assert_solver` on a right solver", 3, &|| mazediff::assert_solver(mazediff::solve));
    time("`Check::run` on a wrong one", 3, &|| {
        drop(Check::new().run(|maze| mazediff::solve(maze).map(|minutes| minutes % 16)))
    });
}
