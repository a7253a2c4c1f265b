//! How soon each fault falls, beside the `uniform` family, and that no control does.

use crate::support::{Bench, flags_for, is_small, median, setting, witness};

const UNIFORM_CASES: u64 = 50_000;

fn seeds(bench: &Bench) -> std::ops::Range<u64> {
    bench.seed..bench.seed + setting("SEEDS", 20)
}

pub fn run(bench: &Bench) {
    println!("| Fault | Caught | Median mazes | With `uniform` | Ratio |\n| --- | --- | --- | --- | --- |");
    for fault in bench.listed("fault:") {
        // Infinite where the fault is not caught.
        let mazes_needed = |seed, options: &str| {
            let flags = flags_for(&fault);
            let result = bench
                .shell(&format!(
                    "mazediff test {fault} --no-corpus --seed {seed} {flags} {options} --no-shrink --format json"
                ))
                .json();
            if result["passed"] == true {
                f64::INFINITY
            } else {
                result["solvers"][0]["mazes"].as_f64().expect("a number")
            }
        };
        let by_default: Vec<_> = seeds(bench).map(|seed| mazes_needed(seed, "")).collect();
        let caught = format!("{} of {}", by_default.iter().filter(|mazes| mazes.is_finite()).count(), by_default.len());
        let ours = median(by_default);
        let name = fault.trim_start_matches("fault:");
        if !is_small(&witness(&fault)) {
            println!("| `{name}` | {caught} | needs a large maze | | |");
            continue;
        }
        let options = format!("--family uniform --max-size 10 --cases {UNIFORM_CASES}");
        let uniform = median(seeds(bench).map(|seed| mazes_needed(seed, &options)).collect());
        let (over, uniform) = if uniform.is_finite() { ("", uniform) } else { ("over ", UNIFORM_CASES as f64) };
        println!("| `{name}` | {caught} | {ours:.0} | {over}{uniform:.0} | {over}{:.1}× |", uniform / ours);
    }
}

pub fn controls(bench: &Bench) {
    let controls = bench.listed("control:").join(" ");
    let (mut mazes, mut findings) = (0, 0);
    for seed in seeds(bench) {
        let result = bench.shell(&format!("mazediff test {controls} --no-corpus --seed {seed} --format json")).json();
        mazes += result["coverage"]["mazes"].as_u64().expect("a number");
        findings += result["findings"].as_array().expect("a list").len();
    }
    println!("{findings} findings against the controls in {} default runs, over {mazes} mazes.", seeds(bench).count());
}
