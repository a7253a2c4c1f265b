//! An opinion on a patched program that owes nothing to mazediff: a separate generator, and a right program.

use std::path::{Path, PathBuf};

use crate::support::{Bench, project};

/// Two of each kind that the separate generator has.
const SEPARATE_FILES: u64 = 24;

pub fn generate_inputs(bench: &Bench) {
    let generator = project("benches/programs/generator.py");
    bench.shell(&format!(
        "for seed in $(seq {SEPARATE_FILES}); do python3 {generator:?} $seed > $seed.in || exit 2; done"
    ));
}

/// The sources in the folder that `PROGRAMS` names, or else in this one.
pub fn programs(default: &str) -> Vec<PathBuf> {
    let folder = project(&std::env::var("PROGRAMS").unwrap_or_else(|_| default.to_owned()));
    let mut programs: Vec<_> =
        std::fs::read_dir(folder).expect("a folder").flatten().map(|entry| entry.path()).collect();
    programs.retain(|path| {
        path.extension().is_some_and(|extension| ["c", "cc", "cpp", "py"].iter().any(|known| extension == *known))
    });
    programs.sort();
    programs
}

/// Its name, and its usual extension.
pub fn language(program: &Path) -> (&'static str, &'static str) {
    match program.extension().and_then(|extension| extension.to_str()) {
        Some("py") => ("Python", "py"),
        Some("c") => ("C", "c"),
        _ => ("C++", "cpp"),
    }
}

pub fn succeeds(bench: &Bench, line: &str) -> bool {
    bench.shell(&format!("({line}) >/dev/null 2>&1; echo $?")).output.trim() == "0"
}

/// A command that builds a source without mazediff, and one that runs it.
pub fn plainly(stem: &str, extension: &str) -> (String, String) {
    match extension {
        "py" => ("true".to_owned(), format!("python3 {stem}.py")),
        "c" => (format!("gcc -O2 -DONLINE_JUDGE -o {stem} {stem}.c -lm"), format!("./{stem}")),
        _ => (format!("g++ -O2 -DONLINE_JUDGE -o {stem} {stem}.cpp"), format!("./{stem}")),
    }
}

/// The first of the files that a pattern of `sh` names on which a source in the scratch folder differs from a right one.
pub fn refuting_file(bench: &Bench, stem: &str, extension: &str, right: &Path, files: &str) -> Option<String> {
    let answers = format!("$file.{}", right.file_name().expect("a name").display());
    bench.shell(&format!("cp {right:?} right.{}", language(right).1));
    let [(build_patched, patched), (build_right, right)] =
        [plainly(stem, extension), plainly("right", language(right).1)];
    let each_file = format!(
        "test -e {answers} || {right} < $file > {answers} || exit 2; timeout 600 {patched} < $file | cmp -s - {answers} || {{ echo $file; break; }}"
    );
    let line = format!("{build_right} && {build_patched} || exit 2; for file in {files}; do {each_file}; done");
    Some(bench.shell(&line).output.trim().to_owned()).filter(|file| !file.is_empty())
}
