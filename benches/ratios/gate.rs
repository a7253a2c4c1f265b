//! How many wrong programs a default run passes: slips in right programs, and a second look at each survivor.

use std::fs;

use crate::slips::{Slip, slips};
use crate::support::{Bench, project, setting};

/// Files of the separate generator, which has twelve kinds.
const SEPARATE_FILES: u64 = 48;

pub fn run(bench: &Bench) {
    let generator = project("benches/programs/generator.py");
    bench.shell(&format!(
        "for seed in $(seq {SEPARATE_FILES}); do python3 {generator:?} $seed > $seed.in || exit 2; done"
    ));
    let mut programs: Vec<_> =
        fs::read_dir(project("benches/programs/gate")).expect("a folder").flatten().map(|entry| entry.path()).collect();
    programs.sort();
    // Its answers are the second opinion, so they owe nothing to mazediff.
    let reference = project("benches/programs/gate/packed_array_queue.cpp");
    bench.shell(&format!(
        "g++ -O2 -o right {reference:?} && for file in [0-9]*.in; do ./right < $file > $file.right || exit 2; done"
    ));

    let mut rows =
        vec!["| Program | Slips | Caught | Survived | Of those, wrong |\n| --- | --- | --- | --- | --- |".to_owned()];
    for program in programs {
        let name = program.file_name().expect("a name").display().to_string();
        let all = slips(&fs::read_to_string(&program).expect("a source"), bench.seed);
        let outcomes = all.iter().zip(bench.seed..).filter_map(|(slip, seed)| outcome(bench, &name, slip, seed));
        let outcomes: Vec<_> = outcomes.take(setting("SLIPS", 42) as usize).collect();
        let count = |wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count();
        let (caught, missed) = (count(Outcome::Caught), count(Outcome::Missed));
        rows.push(format!("| `{name}` | {} | {caught} | {} | {missed} |", outcomes.len(), outcomes.len() - caught));
    }
    println!("\n{}", rows.join("\n"));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Caught,
    Harmless,
    Missed,
}

/// `None` if the program no longer builds.
fn outcome(bench: &Bench, name: &str, slip: &Slip, seed: u64) -> Option<Outcome> {
    bench.write_text(name, &slip.source);
    let status = |line: String| bench.shell(&format!("({line}) >/dev/null 2>&1; echo $?")).output;
    let test = |flags: String| status(format!("mazediff test {name} --no-shrink {flags}"));
    match test(format!("--seed {seed}")).trim() {
        "0" => {}
        "1" => return Some(Outcome::Caught),
        _ => return None,
    }
    let (build, program) = match name.rsplit('.').next() {
        Some("py") => ("true".to_owned(), format!("python3 {name}")),
        Some("c") => (format!("gcc -O2 -o slipped {name}"), "./slipped".to_owned()),
        _ => (format!("g++ -O2 -o slipped {name}"), "./slipped".to_owned()),
    };
    let each_file =
        format!("for file in [0-9]*.in; do timeout 300 {program} < $file | cmp - $file.right || exit 1; done");
    let is_harmless = status(format!("{build} && {each_file}")).trim() == "0"
        && test(format!("--seed {} --time {}", seed + 1000, setting("LONG_RUN", 40))).trim() == "0";
    let outcome = if is_harmless { Outcome::Harmless } else { Outcome::Missed };
    println!("{name}:{}: {} ({}) survived: {outcome:?}", slip.line, slip.change, slip.kind);
    Some(outcome)
}
