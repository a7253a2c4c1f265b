//! What a run leaves for people and for CI.

use std::fs;

use pretty_assertions::assert_eq;

use crate::builtin::SAMPLE;
use crate::support::{Folder, Outcome, QUICK, assert_contains, require, smallest_input, text};

const FAULT: &str = "fault:seen-ignores-snakes";
/// A wrong solver whose name and output would do harm if they were not kept as text.
const HOSTILE: &str = r#"--cmd "printf '<img/src=x>&\033[2J]]>' # </script>""#;

#[test]
fn a_finding_is_one_folder_with_its_inputs_and_reports() {
    let folder = Folder::new();
    let finding = folder.test(FAULT).finds("wrong-answer");
    let saved = text(&finding["folder"]);
    let files = ".checksum finding.json maze.ans maze.in original.ans original.in report.html report.txt";
    assert_eq!(folder.names_in(saved).join(" "), files);
    assert_eq!(folder.read(&format!("{saved}/maze.in")), smallest_input(&finding));
    folder.paste(text(&finding["replay"])).exits(1);
    assert_eq!(folder.names_in("mazediff-out").len(), 1);
}

#[test]
fn a_finding_that_cannot_be_saved_is_still_printed_and_replayable() {
    let folder = Folder::new();
    folder.write("taken", "a file");
    let outcome = folder.run(&format!("test {FAULT} {QUICK} --out taken/out")).exits(1);
    assert_contains(&outcome.errors, "cannot save the finding under taken/out");
    let replay = outcome.output.lines().find_map(|line| line.strip_prefix("Replay: ")).unwrap();
    assert_contains(&folder.paste(replay).exits(1).output, "Proved route, 5 minutes");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let folder = Folder::new();
    folder.run(&format!("test fast {QUICK} --junit /dev/full")).refuses("No space left");
    folder.paste("mazediff gen > /dev/full").refuses("No space left");
}

#[test]
fn junit_has_one_case_a_solver() {
    let folder = Folder::new();
    folder.run(&format!("test fast {FAULT} {HOSTILE} {QUICK} --junit reports/junit.xml")).exits(1);
    let xml = fs::read_to_string(folder.path("reports/junit.xml")).unwrap();
    let document = roxmltree::Document::parse(&xml).unwrap();
    let cases = document.descendants().filter(|node| node.has_tag_name("testcase"));
    let failures: Vec<_> =
        cases.map(|case| case.first_element_child().and_then(|failure| failure.attribute("type"))).collect();
    assert_eq!(failures, [None, Some("wrong-answer"), Some("malformed-output")]);
}

#[test]
fn on_github_a_finding_is_an_annotation_and_a_summary() {
    let folder = Folder::new();
    folder.write("summary.md", "earlier step\n");
    let mut command = folder.mazediff(&format!("test {HOSTILE} {QUICK}"));
    let outcome = Outcome::of(command.env("GITHUB_ACTIONS", "true").env("GITHUB_STEP_SUMMARY", "summary.md")).exits(1);
    let commands: Vec<_> = outcome.output.lines().filter(|line| line.starts_with("::")).collect();
    assert!(
        matches!(commands[..], [line] if line.starts_with("::error title=mazediff%3A malformed output::")),
        "{commands:?}"
    );
    let summary = fs::read_to_string(folder.path("summary.md")).unwrap();
    assert!(
        summary.starts_with("earlier step\n## mazediff") && summary.contains("&lt;img") && !summary.contains("<img"),
        "{summary}"
    );
}

#[test]
fn a_page_keeps_a_solver_as_text_and_needs_no_network() {
    let folder = Folder::new();
    folder.write("sample.in", SAMPLE);
    folder.run(&format!("explain sample.in {HOSTILE} --html page.html")).exits(1);
    let page = fs::read_to_string(folder.path("page.html")).unwrap();
    assert_contains(&page, "&lt;img/src=x&gt;");
    assert!(!page.contains("<img") && !page.contains('\x1b') && !page.contains("://"));
    assert_eq!(page.matches("</script>").count(), 1);
}

#[test]
fn a_page_never_replaces_the_maze() {
    let folder = Folder::new();
    folder.write("sample.in", SAMPLE);
    assert!(folder.run("explain --html sample.in").exits(0).output.starts_with("<!DOCTYPE html>"));
    folder.run("explain sample.in --html sample.in").refuses("left alone");
    assert_eq!(fs::read_to_string(folder.path("sample.in")).unwrap(), SAMPLE);
}

#[test]
fn explain_gives_each_answer_its_route_or_its_reason() {
    let folder = Folder::new();
    folder.write("sample.in", SAMPLE);
    let result = folder.run("explain sample.in --solver fault:snakes-are-free --format json").exits(1).json();
    let (first, second) = (&result["mazes"][0], &result["mazes"][1]);
    assert_eq!((text(&first["proof"]["route"]), text(&first["reply"])), ("EESS", "4"));
    assert_eq!(text(&second["proof"]["blocked"][0]), "the goal T cannot be reached");
    assert_eq!(result["finding"]["diagnosis"]["fault"]["name"], "snakes-are-free");
    folder.run("explain sample.in --solver fifo").exits(0);
    folder.run("shrink sample.in --solver fifo").refuses("does not fail");
}

#[test]
fn shards_under_gnu_parallel_cover_the_run_and_merge_by_copying() {
    require!("parallel");
    let folder = Folder::new();
    let run = format!("mazediff test fast {FAULT} --seed 1 --cases 1500 --max-size 20 --format json");
    let whole = folder.paste(&run).exits(1).json();
    folder.paste(&format!("parallel --will-cite '{run} --shard {{}}/3 --out out-{{}} > {{}}.json' ::: 1 2 3; mkdir merged; cp -R out-*/. merged")).exits(0);
    let mazes = |result: serde_json::Value| result["solvers"][0]["mazes"].as_u64().unwrap();
    let shard = |index| serde_json::from_slice(&fs::read(folder.path(&format!("{index}.json"))).unwrap()).unwrap();
    assert_eq!((1..=3).map(shard).map(mazes).sum::<u64>(), mazes(whole));
    folder.run(&format!("test {FAULT} --no-corpus --cases 0 --corpus merged")).exits(1);
}
