//! What a user waits for after an edit, on the wall clock, with nothing built. `ONLY` takes the rows with that text.

use std::fs;

use crate::support::{Bench, project, spread};

/// What a right program does first with each maze, to become one of these.
const HANG: &str = "if (maze.size == 7 && maze.kinds == 3) for (volatile int spin = 0;; spin = 1);";
const LARGE_HANG: &str = "if (maze.size > 50 && maze.kinds > 1) for (volatile int spin = 0;; spin = 1);";
const BLOCK: &str = "if (maze.size == 7 && maze.kinds == 3) pause();";
const SLOW: &str = "for (clock_t began = clock(); clock() - began < CLOCKS_PER_SEC / 10;);";
const SEEDS: u64 = 3;

pub fn run(bench: &Bench) {
    println!("| Wait | Runs | Seconds: median (range) |\n| --- | --- | --- |");
    let only = std::env::var("ONLY").unwrap_or_default();
    if only.is_empty() {
        wrong_programs(bench);
    }
    let wrong = "reference/wrong_answer/nearest_key.cpp";
    for (name, first, flags) in [
        ("A hang, with `--time-limit 1`", HANG, "--time-limit 1"),
        ("A hang", HANG, ""),
        ("A hang that needs a large maze", LARGE_HANG, ""),
        ("A blocked program", BLOCK, ""),
        ("`--time 10`, for a right program that takes 0.1 s a maze", SLOW, "--time 10"),
        ("`--time 10`, for that one beside a wrong one", SLOW, &format!("--time 10 {wrong}")),
    ] {
        if !name.contains(&only) {
            continue;
        }
        let head = "#include <ctime>\n#include <unistd.h>\n#include \"reference/misbehaving/solve.h\"";
        let main =
            format!("Maze maze; while (readMaze(maze) && maze.size) {{ {first} std::cout << solve(maze) << '\\n'; }}");
        bench.write_text("odd.cpp", &format!("{head}\nint main() {{ {main} }}\n"));
        let runs = (0..SEEDS).map(|offset| test(bench, &format!("odd.cpp {flags}"), bench.seed + offset));
        let (ends, suspects): (Vec<_>, Vec<_>) = runs.map(|run| (run.end, run.suspect)).unzip();
        row(name, ends);
        row("… to the suspect maze, after the build", suspects.into_iter().flatten().collect());
    }
}

/// A plain compile is timed just before each run, and taken off.
fn wrong_programs(bench: &Bench) {
    let folder = fs::read_dir(project("benches/programs/diagnosis")).expect("a folder");
    let mut rows = [
        ("C or C++ that fails a small maze, beyond a plain compile", Vec::new()),
        ("The same with `bits/stdc++.h`", Vec::new()),
        ("C or C++ that needs a large maze, beyond a plain compile", Vec::new()),
        ("Python", Vec::new()),
    ];
    for path in folder.flatten().map(|entry| entry.path()) {
        let compile = match path.extension().and_then(|extension| extension.to_str()) {
            Some("py") => None,
            Some("c") => Some(bench.shell(&format!("gcc -O2 -o plain {path:?}")).wall),
            _ => Some(bench.shell(&format!("g++ -O2 -o plain {path:?}")).wall),
        };
        let run = test(bench, &format!("{path:?}"), bench.seed);
        let largest = bench.shell("cat waits-out/*/maze.in").mazes().iter().map(mazediff::Maze::size).max();
        let has_all_headers = fs::read_to_string(&path).expect("a source").contains("bits/stdc++.h");
        let row = match compile {
            None => 3,
            _ if largest > Some(10) => 2,
            _ => usize::from(has_all_headers),
        };
        rows[row].1.push(run.end - compile.unwrap_or(0.0));
    }
    rows.into_iter().for_each(|(name, times)| row(name, times));
}

struct Waited {
    end: f64,
    suspect: Option<f64>,
}

fn test(bench: &Bench, arguments: &str, seed: u64) -> Waited {
    bench.shell("rm -rf waits-cache waits-out");
    let stamps = "grep --line-buffered -e ^Testing -e 'slow or stuck' | while read -r _; do date +%s.%N; done";
    let run = bench.shell(&format!(
        "MAZEDIFF_CACHE=waits-cache mazediff test {arguments} --seed {seed} --out waits-out 2>&1 >/dev/null | {stamps}"
    ));
    let times: Vec<f64> = run.output.lines().map(|line| line.parse().expect("a time")).collect();
    Waited { end: run.wall, suspect: times.get(1).map(|named| named - times[0]) }
}

fn row(name: &str, times: Vec<f64>) {
    if !times.is_empty() {
        println!("| {name} | {} | {} |", times.len(), spread(times, 2));
    }
}
