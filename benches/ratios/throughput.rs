//! `mazediff test` against a shell stress loop.

use crate::support::{Bench, spread};

const LOOP_MAZES: f64 = 500.0;
const OUR_MAZES: f64 = 30_000.0;
const ROUNDS: u64 = 3;

/// Each round runs every side once, and its ratios are of those runs.
pub fn run(bench: &Bench) {
    bench.compile("accepted/priority_queue.cpp", "priority_queue");
    bench.compile("tools/generator.cpp", "generator");
    let rounds: Vec<_> = (0..ROUNDS).map(|offset| round(bench, bench.seed + offset)).collect();
    println!("| Figure | Median (range) |\n| --- | --- |");
    for (row, (name, _)) in rounds[0].iter().enumerate() {
        println!("| {name} | {} |", spread(rounds.iter().map(|round| round[row].1).collect(), 1));
    }
}

fn round(bench: &Bench, seed: u64) -> [(&'static str, f64); 5] {
    let stress_loop = bench.shell(&format!(
        "for seed in $(seq {LOOP_MAZES}); do ./generator $seed > in; ./priority_queue < in > expected; \
         ./priority_queue < in > given; cmp expected given || exit 2; done"
    ));
    let baseline = LOOP_MAZES / stress_loop.cpu;
    let test = |solver: &str, jobs| {
        bench.shell(&format!("mazediff test {solver} --family uniform --max-size 10 --no-corpus --cases {OUR_MAZES} --seed {seed} --jobs {jobs}"))
    };
    let (alone, compiled, built_in) = (test("./priority_queue", 1), test("./priority_queue", 2), test("", 2));
    // The checks for risks run the program too, and `cpu_seconds` leaves them out.
    let default = bench.shell(&format!("mazediff test ./priority_queue --seed {seed} --no-risks --format json"));
    let own = default.cpu - default.json()["solvers"][0]["cpu_seconds"].as_f64().expect("a number");
    [
        ("The shell loop, mazes a CPU second", baseline),
        ("A compiled program, times that", OUR_MAZES / compiled.cpu / baseline),
        ("The five built-in solvers, times that", OUR_MAZES / built_in.cpu / baseline),
        ("Two threads, times one", alone.wall / compiled.wall),
        ("The harness's share of the CPU time on the default families, %", 100.0 * own / default.cpu),
    ]
}
