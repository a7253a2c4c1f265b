//! Right programs, and the means to break and mend them.

use std::fs;

use pretty_assertions::assert_eq;

use crate::support::*;

pub const C: &str = include_str!("../fixtures/repair/right.c");
pub const CPP: &str = include_str!("../fixtures/repair/right.cpp");
pub const PYTHON: &str = include_str!("../fixtures/repair/right.py");
/// The time is generous, so that a busy machine changes nothing.
pub const SMALL: &str = "--seed 1 --max-size 6 --time 600";
pub const STEP_PAST_A_WALL: (&str, &str) = ("'#') continue", "'#') break");
/// No edit of a line could take it out again.
pub const WRONG_BEYOND_TEN: (&str, &str) = ("#include <stdio.h>", "#include \"adds_one.h\"");

#[track_caller]
pub fn planted(right: &str, slips: &[(&str, &str)]) -> String {
    slips.iter().fold(right.to_owned(), |source, (right, wrong)| {
        assert_eq!(source.matches(right).count(), 1, "{right}");
        source.replace(right, wrong)
    })
}

/// The source once `patch` has applied what `repair` printed, and the explanation.
#[track_caller]
pub fn repaired(name: &str, source: &str, flags: &str) -> (String, String) {
    let folder = Folder::new();
    folder.write(name, source);
    let outcome =
        folder.paste(&format!("mazediff repair {name} {flags} > fix.diff && patch -s -p1 < fix.diff")).exits(0);
    (fs::read_to_string(folder.path(name)).unwrap(), outcome.errors)
}

#[track_caller]
pub fn assert_undone(name: &str, right: &str, slips: &[(&str, &str)]) {
    assert_eq!(repaired(name, &planted(right, slips), SMALL).0, right);
}

/// The right C program, with a table that leaves out the dead snakes.
pub fn without_snakes() -> String {
    let source = planted(C, &[("[10][SETS]", "[10]")]);
    source.replace("seen[x][y][keys][dead]", "seen[x][y][keys]")
}
