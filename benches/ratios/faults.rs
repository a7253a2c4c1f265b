//! How soon each fault falls, beside the `uniform` family; that no control does; and how many rare faults do.

use crate::support::{Bench, flags_for, is_small, median, project, setting, witness};

const UNIFORM_CASES: u64 = 50_000;
/// Faults that small `uniform` mazes cannot show, since those have one key of each kind and few walls.
const BEYOND_UNIFORM: [(&str, &str); 3] = [
    ("one-copy-of-each-key", "needs a repeated key"),
    ("missing-key-is-skipped", "needs a missing key"),
    ("time-in-8-bits", "needs a winding route"),
];

fn seeds(bench: &Bench) -> std::ops::Range<u64> {
    bench.seed..bench.seed + setting("SEEDS", 20)
}

pub fn run(bench: &Bench) {
    println!("| Fault | Caught | Median mazes | With `uniform` | Ratio |\n| --- | --- | --- | --- | --- |");
    let faults = bench.listed("fault:");
    let (mut always_caught, mut medians, mut ratios) = (0, Vec::new(), Vec::new());
    for fault in &faults {
        // Infinite where the fault is not caught.
        let mazes_needed = |seed, options: &str| {
            let flags = flags_for(fault);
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
        always_caught += usize::from(by_default.iter().all(|mazes| mazes.is_finite()));
        let ours = median(by_default);
        let name = fault.trim_start_matches("fault:");
        if !is_small(&witness(fault)) {
            println!("| `{name}` | {caught} | needs a large maze | | |");
            continue;
        }
        medians.push((ours, name));
        if let Some((_, reason)) = BEYOND_UNIFORM.iter().find(|&&(beyond, _)| beyond == name) {
            println!("| `{name}` | {caught} | {ours:.0} | {reason} | |");
            continue;
        }
        let options = format!("--family uniform --max-size 10 --cases {UNIFORM_CASES}");
        let uniform = median(seeds(bench).map(|seed| mazes_needed(seed, &options)).collect());
        let (over, uniform) = if uniform.is_finite() { ("", uniform) } else { ("over ", UNIFORM_CASES as f64) };
        let ratio = format!("{over}{:.1}×", uniform / ours);
        println!("| `{name}` | {caught} | {ours:.0} | {over}{uniform:.0} | {ratio} |");
        ratios.push((uniform / ours, ratio));
    }
    medians.sort_by(|one, other| one.0.total_cmp(&other.0));
    ratios.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (worst, hardest) = medians[medians.len() - 1];
    println!("\n{always_caught} of {} faults are caught under all {} seeds.", faults.len(), seeds(bench).count());
    println!("Of those that small mazes show, the worst median is {worst:.0} mazes, for `{hardest}`.");
    println!(
        "The {} ratios run from {} to {}, with a median of {:.1}×.",
        ratios.len(),
        ratios[0].1,
        ratios[ratios.len() - 1].1,
        median(ratios.iter().map(|&(ratio, _)| ratio).collect())
    );
}

/// The programs of `reference/rare_faults/`, each against a default run and against the exported data.
pub fn rare(bench: &Bench) {
    let entries = std::fs::read_dir(project("reference/rare_faults")).expect("the folder exists");
    let names = entries.map(|entry| entry.expect("an entry").file_name().display().to_string());
    let mut names: Vec<_> = names.filter(|name| name.ends_with(".cpp")).collect();
    names.sort();
    println!("| Program | A default run | The exported data |\n| --- | --- | --- |");
    bench.shell("rm -rf package; mazediff export package");
    let (mut by_run, mut by_data) = (0, 0);
    for name in &names {
        let path = format!("reference/rare_faults/{name}");
        let run = bench.shell(&format!("mazediff test {path} --seed {} --no-shrink --format json", bench.seed)).json();
        let score = bench.shell(&format!("mazediff score package/data --solver {path} --format json")).json();
        let (is_found, is_rejected) =
            (run["solvers"][0]["status"] == "failed", score["solvers"][0]["status"] == "rejected");
        let word = |is_caught| if is_caught { "caught" } else { "missed" };
        println!("| `{name}` | {} | {} |", word(is_found), word(is_rejected));
        by_run += usize::from(is_found);
        by_data += usize::from(is_rejected);
    }
    println!("\nOf {} programs, a default run catches {by_run}, and the exported data {by_data}.", names.len());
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
