//! Everything else that users call, on small and large inputs.

use std::hint::black_box;
use std::time::Instant;

use mazediff::{Check, Maze};

use crate::inputs::{Maker, Shape};
use crate::support::{Bench, parse, project};

fn answer_text(input: &str) -> String {
    let line = |maze| mazediff::solve(maze).map_or("impossible\n".to_owned(), |minutes| format!("{minutes}\n"));
    parse(input).iter().map(line).collect()
}

pub fn run(bench: &Bench) {
    let mut maker = Maker::new(bench.seed);
    let small = maker.random(Shape { size: 6, kinds: 3, copies: 1, snakes: 5, wall_percent: 10 });
    let large = maker.random(Shape { size: 100, kinds: 9, copies: 1, snakes: 5, wall_percent: 10 });
    bench.write("small.in", [&small]);
    bench.write("large.in", [&large]);
    bench.write("corridor.in", [&maker.corridor(5)]);
    bench.shell("mazediff gen --cases 200000 --max-size 8 --seed 1 > many.in");
    let wrong = "reference/wrong_answer/nearest_key.cpp";
    let right = "reference/accepted/priority_queue.cpp";
    let lines = [
        "solve small.in",
        "solve many.in",
        "gen --cases 10000 --seed 1",
        "explain small.in",
        "explain large.in",
        "explain many.in --format json",
        "explain corridor.in --html page.html",
        &format!("explain small.in --solver {right}"),
        "shrink corridor.in --solver fault:dead-snake-costs-again",
        "shrink corridor.in --solver fault:small-infinity",
        "score small.in",
        "score large.in",
        "score many.in",
        "export package",
        &format!("export package --solver {wrong}"),
        "score package/data",
        &format!("score package/data --solver {wrong}"),
        &format!("test {right} --cases 0"),
        &format!("test {right} --cases 0 --no-corpus --corpus large.in"),
        "test reference/rare_faults --seed 1",
    ];
    println!("| `mazediff` | Wall seconds | CPU seconds | Peak MiB |\n| --- | --- | --- | --- |");
    for line in lines {
        let clear = if line.starts_with("export") { "rm -rf package;" } else { "" };
        let run = bench.best(&format!("{clear} /usr/bin/time -qf %M -o peak mazediff {line} >/dev/null; cat peak"));
        let peak = run.output.trim().parse::<u64>().expect("kibibytes") / 1024;
        println!("| `{line}` | {:.2} | {:.2} | {peak} |", run.wall, run.cpu);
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
    let out = tempfile::tempdir().expect("a temporary folder");
    time("`assert_solver` on a right solver", 3, &|| mazediff::assert_solver(mazediff::solve));
    time("`Check::assert_with`", 3, &|| Check::new().assert_with(|| (), |(), maze| mazediff::solve(maze)));
    time("`Check::assert_text`", 3, &|| Check::new().assert_text(answer_text));
    time("`Check::replay` of the corpus", 3, &|| {
        Check::new().replay(project("corpus/witnesses")).cases(0).assert(mazediff::solve)
    });
    time("`Check::run` on a wrong one", 3, &|| {
        drop(Check::new().out(out.path()).run(|maze| mazediff::solve(maze).map(|minutes| minutes % 16)))
    });
}
