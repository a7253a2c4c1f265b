//! How often `repair` mends a planted slip, how long it takes, and whether a separate test refutes its patch.
//!
//! `SLIPS` sets how many slips. `ONLY` is a pattern for the programs to take, and `PROGRAMS` another folder of them.
//! On a busy machine, raise `TIME`, the seconds that each search may take.

use std::collections::{BTreeMap, VecDeque};
use std::fs;
use std::path::Path;

use regex_lite::Regex;

use crate::second_look::{generate_inputs, language, plainly, programs, refuting_file, succeeds};
use crate::slips::{Slip, omissions, slips};
use crate::support::{Bench, project, setting, spread};

struct Trial {
    language: &'static str,
    kind: &'static str,
    patch: Option<Patch>,
    wall: f64,
    cpu: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Patch {
    /// The program is as it was before the slip, apart from white space.
    Undone,
    Upheld,
    Refuted,
}

pub fn run(bench: &Bench) {
    generate_inputs(bench);
    let programs = programs("benches/programs/repair");

    // Programs take turns, and so do the kinds of slip within each, since most slips would be constants.
    let mut queues: VecDeque<_> =
        programs.iter().enumerate().map(|(number, path)| (path, by_kind(path, bench.seed, number))).collect();
    let only = Regex::new(&std::env::var("ONLY").unwrap_or_default()).expect("a valid pattern");
    queues.retain(|(program, _)| only.is_match(&program.to_string_lossy()));
    let mut trials = Vec::new();
    while (trials.len() as u64) < setting("SLIPS", 64)
        && let Some((program, mut kinds)) = queues.pop_front()
    {
        while let Some(mut kind) = kinds.pop_front() {
            if let Some(slip) = kind.find(|slip| is_hidden_fault(bench, program, slip)) {
                trials.push(trial(bench, program, &slip, bench.seed + slip.line as u64));
                kinds.push_back(kind);
                queues.push_back((program, kinds));
                break;
            }
        }
    }
    table("Language", &trials, |trial| trial.language);
    table("Slip", &trials, |trial| trial.kind);
    table("", &trials, |_| "All");
}

/// Each program starts from another kind.
fn by_kind(program: &Path, seed: u64, number: usize) -> VecDeque<std::vec::IntoIter<Slip>> {
    let source = fs::read_to_string(program).expect("a source");
    let mut kinds: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for slip in slips(&source, seed).into_iter().chain(omissions(&source, seed)) {
        kinds.entry(slip.kind).or_default().push(slip);
    }
    let mut kinds: VecDeque<_> = kinds.into_values().map(Vec::into_iter).collect();
    kinds.rotate_left(number % kinds.len());
    kinds
}

/// Whether it passes the sample, and a short run shows it to be wrong. Many slips change nothing.
fn is_hidden_fault(bench: &Bench, program: &Path, slip: &Slip) -> bool {
    let (extension, corpus) = (language(program).1, project("corpus"));
    bench.write_text(&format!("slipped.{extension}"), &slip.source);
    let (build, run) = plainly("slipped", extension);
    let sample = format!(
        "(ulimit -v 2000000; ulimit -t 1; {run}) < {corpus:?}/sample.in | head -c 99 | cmp - {corpus:?}/sample.ans"
    );
    let limits = "--seed 1 --no-shrink --no-risks --time-limit 3 --memory-limit 1024";
    let fails = |mazes: &str| format!("{{ mazediff test --cmd '{run}' {limits} {mazes}; test $? = 1; }}");
    // Only a size needs the heaviest mazes, on which Python would spend minutes.
    let large = if slip.kind == "size" && extension != "py" {
        "--cases 10".to_owned()
    } else {
        format!(
            "--no-corpus --cases 0 --corpus {corpus:?}/witnesses/grid-too-small.in --corpus {corpus:?}/witnesses/small-infinity.in"
        )
    };
    succeeds(bench, &format!("{build} && {sample}"))
        && succeeds(bench, &format!("{} || {}", fails("--max-size 7 --cases 300"), fails(&large)))
}

fn trial(bench: &Bench, program: &Path, slip: &Slip, seed: u64) -> Trial {
    let (language, extension) = language(program);
    let time = setting("TIME", 60);
    // Nothing is built yet, as after an edit.
    bench.shell("rm -rf repair-cache");
    let timed = bench.shell(&format!(
        "MAZEDIFF_CACHE=repair-cache mazediff repair slipped.{extension} --seed {seed} --time {time} > fix.diff 2> fix.log; echo $?"
    ));
    let patch = (timed.output.trim() == "0").then(|| judge(bench, program));
    let name = program.file_name().expect("a name").display();
    println!(
        "{name}:{}: {} ({}): {patch:?} in {:.1} s, {:.1} s of CPU",
        slip.line, slip.change, slip.kind, timed.wall, timed.cpu
    );
    if patch != Some(Patch::Undone) {
        print!(
            "{}",
            bench.shell("grep -E '^(FAIL|NO FIX|It passed|error|    [-+] )' fix.log | sed 's/^/    /'").output
        );
    }
    Trial { language, kind: slip.kind, patch, wall: timed.wall, cpu: timed.cpu }
}

/// By the separate generator and the program without the slip, which owe nothing to mazediff.
fn judge(bench: &Bench, program: &Path) -> Patch {
    let extension = language(program).1;
    assert!(succeeds(bench, "patch -p1 < fix.diff"), "the patch applies");
    bench.shell(&format!("cp {program:?} right.{extension}"));
    let [patched, right] =
        ["slipped", "right"].map(|stem| bench.shell(&format!("tr -d ' \\n' < {stem}.{extension}")).output);
    if patched == right {
        return Patch::Undone;
    }
    refuting_file(bench, "slipped", extension, program, "[0-9]*.in").map_or(Patch::Upheld, |_| Patch::Refuted)
}

fn table(heading: &str, trials: &[Trial], group: fn(&Trial) -> &'static str) {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    trials.iter().for_each(|trial| groups.entry(group(trial)).or_default().push(trial));
    println!(
        "\n| {heading} | Slips | Patched | Slip undone exactly | Refuted | Seconds: median (range) | CPU seconds |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for (name, trials) in groups {
        let count = |wanted| trials.iter().filter(|trial| trial.patch == wanted).count();
        let spread = |time: fn(&Trial) -> f64| spread(trials.iter().map(|trial| time(trial)).collect(), 1);
        println!(
            "| {name} | {} | {} | {} | {} | {} | {} |",
            trials.len(),
            trials.len() - count(None),
            count(Some(Patch::Undone)),
            count(Some(Patch::Refuted)),
            spread(|trial| trial.wall),
            spread(|trial| trial.cpu),
        );
    }
}
