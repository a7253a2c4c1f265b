//! How often `repair` mends a program that was written wrong, how long it takes, and whether a separate test refutes it.
//!
//! `PROGRAMS` names another folder of programs, and `ONLY` is a pattern for those to take. `TIME` is the seconds
//! that each search may take.

use std::collections::BTreeMap;
use std::path::Path;

use regex_lite::Regex;

use crate::second_look::{generate_inputs, language, programs, refuting_file, succeeds};
use crate::support::{Bench, project, setting, spread};

const RIGHT_PROGRAM: &str = "benches/programs/gate/heap_global_arrays.cpp";
const ALL_FILES: &str = "[0-9]*.in";
/// One of each kind, without the open halls of 100×100, on which Python would spend minutes.
const LIGHT_FILES: &str = "[1-5].in 1[0-2].in";

struct Attempt {
    is_patched: bool,
    is_refuted: bool,
    seconds: f64,
}

pub fn run(bench: &Bench) {
    generate_inputs(bench);
    let only = Regex::new(&std::env::var("ONLY").unwrap_or_default()).expect("a valid pattern");
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for program in programs("benches/programs/design").iter().filter(|path| only.is_match(&path.to_string_lossy())) {
        groups.entry(language(program).0).or_default().push(attempt(bench, program));
    }
    println!(
        "\n| Language | Programs | Patched | Refuted | Seconds to a patch: median (range) | Seconds, with or without |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    groups.iter().for_each(|(language, attempts)| row(language, &Vec::from_iter(attempts)));
    row("All", &Vec::from_iter(groups.values().flatten()));
}

fn attempt(bench: &Bench, program: &Path) -> Attempt {
    let (extension, time, seed) = (language(program).1, setting("TIME", 60), bench.seed);
    // Nothing is built yet, as after an edit.
    bench.shell(&format!("rm -rf repair-cache wrong.*; cat {program:?} > wrong.{extension}"));
    let timed = bench.shell(&format!(
        "MAZEDIFF_CACHE=repair-cache mazediff repair wrong.{extension} --seed {seed} --time {time} > fix.diff 2> fix.log; echo $?"
    ));
    let is_patched = timed.output.trim() == "0";
    let refuting = is_patched.then(|| {
        assert!(succeeds(bench, "patch --binary -p1 < fix.diff"), "the patch applies");
        let files = if extension == "py" { LIGHT_FILES } else { ALL_FILES };
        refuting_file(bench, "wrong", extension, &project(RIGHT_PROGRAM), files)
    });
    let refuting = refuting.flatten();
    let result = bench.shell("grep -E '^(FIXED|NO FIX|It passed|error)' fix.log").output;
    let remark = refuting.as_ref().map_or_else(String::new, |file| format!(" REFUTED by {file}."));
    println!("{}: {:.1} s. {}{remark}", program.file_name().expect("a name").display(), timed.wall, result.trim());
    Attempt { is_patched, is_refuted: refuting.is_some(), seconds: timed.wall }
}

fn row(name: &str, attempts: &[&Attempt]) {
    let patched: Vec<_> = attempts.iter().filter(|attempt| attempt.is_patched).map(|attempt| attempt.seconds).collect();
    let times = |seconds: Vec<f64>| if seconds.is_empty() { String::new() } else { spread(seconds, 1) };
    println!(
        "| {name} | {} | {} | {} | {} | {} |",
        attempts.len(),
        patched.len(),
        attempts.iter().filter(|attempt| attempt.is_refuted).count(),
        times(patched.clone()),
        times(attempts.iter().map(|attempt| attempt.seconds).collect()),
    );
}
