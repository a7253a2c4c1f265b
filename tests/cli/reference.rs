//! Each program under `reference/` is held to what its first lines declare.

use std::fs;
use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;
use rayon::prelude::*;
use serde_json::Value;

use crate::support::*;

/// What a program declares, or what was found of it.
#[derive(Debug, PartialEq)]
struct Judgement {
    verdict: String,
    cause: Option<String>,
}

impl Judgement {
    fn declared_in(program: &Path) -> Self {
        let source = String::from_utf8_lossy(&fs::read(program).unwrap()).into_owned();
        let declared = |line, label| Some(source.lines().nth(line)?.split_once(label)?.1.trim().to_owned());
        let verdict = declared(0, " verdict:").unwrap_or_else(|| panic!("{} declares no verdict", program.display()));
        Self { verdict, cause: declared(1, " cause:") }
    }

    fn found_for(program: &Path, declared: &Self) -> Self {
        let mut finding = first_finding(program, &declared.verdict, "");
        let mut verdict = finding["verdict"].as_str().unwrap_or("accepted").to_owned();
        if declared.verdict == "messy-input" && finding.is_null() {
            finding = first_finding(program, &declared.verdict, "--messy-input");
            if finding["remarks"].to_string().contains("The cause is messy input") {
                verdict = "messy-input".to_owned();
            }
        }
        let cause = finding["diagnosis"]["fault"]["name"].as_str().unwrap_or("none");
        Self { verdict, cause: declared.cause.as_ref().map(|_| cause.to_owned()) }
    }
}

fn first_finding(program: &Path, verdict: &str, flags: &str) -> Value {
    // A wrong program stops at its finding, so its budget can be generous.
    let budget = match verdict {
        "accepted" | "messy-input" => "--cases 300 --max-size 30",
        "time-limit" => "--cases 20000 --time-limit 0.5",
        "memory-limit" => "--cases 20000 --memory-limit 64",
        _ => "--cases 20000",
    };
    let arguments = format!("test {} --seed 1 --jobs 1 --format json {budget} {flags}", quoted(program));
    Folder::with_shared_cache().run(&arguments).json()["findings"][0].clone()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// `None` for a file that is no program.
fn tool_for(file: &Path) -> Option<&'static str> {
    match file.extension()?.to_str()? {
        "c" => Some("gcc"),
        "cpp" => Some("g++"),
        "rs" => Some("rustc"),
        "py" => Some("python3"),
        "java" => Some("javac"),
        "h" | "md" => None,
        other => panic!("no tool is known for .{other}"),
    }
}

#[test]
fn every_program_gets_the_verdict_and_the_cause_that_it_declares() {
    let folders = entries(&reference("")).filter(|folder| folder.is_dir() && !folder.ends_with("tools"));
    let files: Vec<_> = folders.flat_map(|folder| entries(&folder)).collect();
    assert!(!files.is_empty());
    let programs: Vec<_> = files.iter().filter(|file| tool_for(file).is_some_and(is_installed)).collect();
    let mismatch = |program: &&PathBuf| {
        let declared = Judgement::declared_in(program);
        let found = Judgement::found_for(program, &declared);
        (found != declared).then(|| format!("{}\n  declared {declared:?}\n  found {found:?}", program.display()))
    };
    let mismatches: Vec<_> = programs.par_iter().filter_map(mismatch).collect();
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}

#[test]
fn the_ports_answer_as_the_programs_that_they_were_ported_from() {
    require!("g++");
    let folder = Folder::with_shared_cache();
    let answers = |solver: &str| folder.run(&format!("solve mazes.in --solver {solver}")).exits(0).output;
    for flags in ["", "--spare-keys"] {
        let mazes = folder.run(&format!("gen --seed 1 --cases 500 --max-size 20 {flags}")).exits(0).output;
        folder.write("mazes.in", mazes);
        for (port, program) in [("priority-queue", "accepted/priority_queue.cpp"), ("fifo", "accepted/fifo.cpp")] {
            let ported = answers(port);
            assert_eq!(ported, answers(&quoted(reference(program))), "{port} {flags}");
            assert_eq!(ported == answers("dijkstra"), flags.is_empty(), "only spare keys show a fault in {port}");
        }
    }
}
