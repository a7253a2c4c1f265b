//! The benchmarks behind `docs/benchmarks.md`. They time whole processes, children included, in CPU time.
//!
//! `cargo bench` runs every section; `cargo bench --bench ratios -- solve shrink` runs some.
//! `SEED` picks other mazes, and `SEEDS` sets how many runs the `faults` section makes.

mod commands;
mod design;
mod diagnosis;
mod faults;
mod gate;
mod inputs;
mod narrow;
mod repair;
mod second_look;
mod shrink;
mod slips;
mod solve;
mod support;
mod throughput;
mod waits;

use support::Bench;

type Section = (&'static str, fn(&Bench));

const SECTIONS: &[Section] = &[
    ("waits", waits::run),
    ("solve", solve::run),
    ("throughput", throughput::run),
    ("faults", faults::run),
    ("controls", faults::controls),
    ("rare", faults::rare),
    ("gate", gate::run),
    ("narrow", narrow::run),
    ("shrink", shrink::run),
    ("diagnosis", diagnosis::run),
    ("repair", repair::run),
    ("design", design::run),
    ("commands", commands::run),
];

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` starts this too, without `--bench`.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let wanted: Vec<_> = arguments.iter().filter(|argument| !argument.starts_with('-')).collect();
    let bench = Bench::new();
    for (name, run) in
        SECTIONS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
    {
        println!("\n## {name}\n");
        run(&bench);
    }
}
