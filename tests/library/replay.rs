//! From a saved file to a regression test.

use std::fs;

use mazediff::{Maze, solve};
use pretty_assertions::assert_eq;

use crate::{assert_says, panic_message, quick};

/// No generator makes this maze.
const RARE: &str = "11 0\nKT#########\n";

fn rare_maze() -> String {
    RARE.to_owned() + &"###########\n".repeat(9) + "##########.\n"
}

fn wrong_on_the_rare_maze(maze: &Maze) -> Option<u32> {
    solve(maze).filter(|_| maze.to_string() != rare_maze())
}

#[test]
fn an_artifact_becomes_a_finding_whose_folder_is_a_test() {
    let artifacts = tempfile::tempdir().unwrap();
    fs::write(artifacts.path().join("crash-5f2a"), rare_maze().replace('\n', "\r\n")).unwrap();
    fs::write(artifacts.path().join("LICENSE"), "Permission is granted").unwrap();
    quick().assert(wrong_on_the_rare_maze);

    let found = quick().replay(artifacts.path()).run(wrong_on_the_rare_maze).unwrap_err();
    let folder = found.folder().unwrap();
    assert_says(&found, &format!("Saved:  {}", folder.display()));
    assert_eq!(fs::read_to_string(folder.join("maze.in")).unwrap(), found.input());
    assert!(
        ["finding.json", "report.html", "report.txt", "original.in"].iter().all(|name| folder.join(name).is_file())
    );
    assert!(quick().replay(folder).run(wrong_on_the_rare_maze).is_err());
    quick().replay(folder).assert(solve);
}

#[test]
fn a_missing_damaged_or_empty_file_fails_the_test() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |name: &str| panic_message(|| quick().replay(folder.path().join(name)).assert(solve));
    assert_says(refusal("absent"), "cannot replay");
    assert_says(refusal(""), "no maze files here");
    for (content, reason) in [(RARE, "cut off"), ("", "no maze here"), ("0 0\n", "holds no mazes")] {
        fs::write(folder.path().join("sound.in"), rare_maze()).unwrap();
        fs::write(folder.path().join("crash-1"), content).unwrap();
        assert_says(refusal("crash-1"), reason);
        assert_says(refusal(""), reason);
    }
}
