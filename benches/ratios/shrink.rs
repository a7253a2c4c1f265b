//! Shrinking from 100×100.
//!
//! Shrinking runs with `--no-corpus`, since the corpus holds the very witnesses that it should reach.

use mazediff::Maze;

use crate::support::{Bench, flags_for, is_small, witness};

const RUNS: usize = 3;

/// The order that defines "smaller".
fn size(mazes: &[Maze]) -> [usize; 5] {
    let sum = |of: &dyn Fn(&Maze) -> usize| mazes.iter().map(of).sum();
    let cells_but = |plain: &[u8]| sum(&|maze| maze.cells().iter().filter(|cell| !plain.contains(cell)).count());
    [mazes.len(), sum(&Maze::size), cells_but(b"#"), cells_but(b"#."), sum(&|maze| maze.key_kinds().into())]
}

/// Inputs of 100×100 mazes that a solver fails: single ones, or pairs if it fails none alone.
fn failing_inputs(bench: &Bench, solver: &str, flags: &str, length: usize) -> Vec<Vec<Maze>> {
    let mut found = Vec::new();
    for (family, cases) in [
        ("swarm", 1500),
        ("many-keys", 1500),
        ("edges", 1500),
        ("corridor", 1500),
        ("passages", 1500),
        ("near-tie", 200_000),
    ] {
        let seed = bench.seed;
        let file = format!("{family}{flags}.in");
        let mut mazes = bench.shell(&format!("test -e {file} || mazediff gen --family {family} --cases {cases} --seed {seed} {flags} > {file}; cat {file}")).mazes();
        mazes.retain(|maze| maze.size() == 100 || (length > 1 && maze.size() > 10));
        for input in mazes.chunks_exact(length).filter(|input| input[0].size() == 100) {
            bench.write("candidate.in", input);
            let answers = |solver: &str| bench.shell(&format!("mazediff solve candidate.in --solver {solver}")).output;
            if answers(solver) != answers("fast") {
                found.push(input.to_vec());
            }
            if found.len() == RUNS {
                return found;
            }
        }
    }
    found
}

pub fn run(bench: &Bench) {
    let (mut runs, mut smallest, mut most_cpu) = (0, 0, 0f64);
    for fault in bench.listed("fault:").iter().filter(|fault| is_small(&witness(fault))) {
        let inputs = failing_inputs(bench, fault, flags_for(fault), witness(fault).len());
        if inputs.is_empty() {
            println!("{fault}: no failing 100×100 input was found.");
        }
        for input in inputs {
            bench.write("large.in", &input);
            runs += 1;
            let shrunk = bench.shell(&format!("mazediff shrink large.in --solver {fault} --no-corpus"));
            let (reached, known) = (size(&shrunk.mazes()), size(&witness(fault)));
            smallest += usize::from(reached <= known);
            most_cpu = most_cpu.max(shrunk.cpu);
            if reached != known {
                println!("{fault}: reached {reached:?}; the witness is {known:?}.");
            }
        }
    }
    println!("\nOf {runs} runs, {smallest} end at the smallest known size. The slowest took {most_cpu:.2} CPU s.");
}
