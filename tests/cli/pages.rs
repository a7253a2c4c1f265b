//! What a page offers to copy, and what it draws. `tests/browser` uses the pages in a browser.

use std::fs;

use pretty_assertions::assert_eq;

use crate::support::{Folder, TINY_MAZE, assert_contains, right_command, text};

const LEAK: &str = "fault:board-not-cleared";
const LEAKING: &str = include_str!("../../corpus/witnesses/board-not-cleared.in");

/// The bytes behind each "Copy the input".
fn inputs(page: &str) -> Vec<String> {
    let offers = page.split("data-bytes=\"").skip(1).filter(|offer| offer.contains(">Copy the input<"));
    offers
        .map(|offer| serde_json::from_str(&offer[..offer.find('"').unwrap()].replace("&quot;", "\"")).unwrap())
        .collect()
}

fn explained(folder: &Folder, mazes: &str, solver: &str) -> String {
    folder.run_on(mazes, "explain --html page.html", solver).exits(1);
    fs::read_to_string(folder.path("page.html")).unwrap()
}

#[test]
fn every_input_offered_for_a_sequence_makes_the_solver_fail() {
    let folder = Folder::new();
    let page = explained(&folder, &format!("{TINY_MAZE}{LEAKING}"), LEAK);
    let inputs = inputs(&page);
    assert_eq!(inputs.len(), 2, "the smallest, and the file's own");
    for input in inputs {
        let answers = |solver| folder.run_on(&input, "solve", solver).exits(0).output;
        assert_ne!(answers(LEAK), answers("dijkstra"), "{input}");
    }
    assert_contains(&page, "<figcaption>Maze 1<");
    assert_contains(&page, "Maze 2 fails");
}

#[test]
fn a_crlf_finding_offers_its_line_ends() {
    let folder = Folder::new();
    let body = r#"input=$(cat); case $input in *"$(printf '\r')"*) exit 3 ;; esac; echo "$input" |"#;
    folder.script("solver", &format!("{body} {}", right_command()));
    let finding = folder.test("./solver --messy-input --no-shrink").finds("crash");
    let saved = text(&finding["folder"]);
    folder.run(&format!("explain {saved} --solver ./solver --html page.html")).exits(1);
    for page in [&format!("{saved}/report.html"), "page.html"] {
        folder.write("copied.in", &inputs(&fs::read_to_string(folder.path(page)).unwrap())[0]);
        folder.paste("./solver < copied.in").exits(3);
        folder.paste(r"tr -d '\r' < copied.in | ./solver").exits(0);
    }
}

#[test]
fn explain_takes_a_pipe_longer_than_it_holds_in_memory() {
    let folder = Folder::new();
    let walled = format!("100 0\nK#{}T\n{}", ".".repeat(97), format!("{}\n", "#".repeat(100)).repeat(99));
    folder.write("mazes.in", walled.repeat(110) + TINY_MAZE);
    let result = folder.paste("cat mazes.in | mazediff explain - --format json").exits(0).json();
    assert_eq!(result["mazes"].as_array().unwrap().len(), 111);
    assert_eq!(result["mazes"][110]["proof"]["answer"], 1);

    let refused = folder.paste("{ cat mazes.in; echo 2 0 KK ..; } | mazediff explain - --format json").exits(2);
    assert_eq!(refused.output, "");
}
