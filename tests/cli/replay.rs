//! The replay line reproduces its finding, however the solver and the input were given.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use crate::support::*;

#[track_caller]
fn assert_replays(folder: &Folder, outcome: Outcome, headline: &str) {
    let output = outcome.exits(1).output;
    let line = output.lines().find_map(|line| line.strip_prefix("Replay: ")).expect("a replay line");
    assert_contains(&folder.paste(line).exits(1).output, headline);
}

#[test]
fn for_input_from_a_pipe() {
    let folder = Folder::new();
    let piped = r"printf '3 0\nKS.\n#.#\n#T#\n' | mazediff explain - --solver fault:snakes-are-free";
    assert_replays(&folder, folder.paste(piped), "answered 2");
}

#[test]
fn for_a_command_of_several_lines() {
    let folder = Folder::new();
    let outcome = folder.run(&format!("test {QUICK} --cmd 'word=\"50%\\\\\"\n\techo \"$word\"\n'"));
    assert_replays(&folder, outcome, "printed \"50%");
}

#[test]
fn for_a_name_that_is_not_utf_8() {
    let folder = Folder::new();
    folder.script("solver", "echo odd");
    let name = OsStr::from_bytes(b"-caf\xe9\n##[x]");
    std::fs::rename(folder.path("solver"), folder.path("").join(name)).unwrap();
    let mut command = folder.mazediff(&format!("test {QUICK} --out"));
    assert_replays(
        &folder,
        Outcome::of(command.arg(OsStr::from_bytes(b"\xff")).arg("--").arg(name)),
        "printed \"odd\"",
    );
}

#[test]
fn for_a_chosen_rust_compiler() {
    require!("rustc");
    let folder = Folder::new();
    folder.write("a.rs", r#"fn main() { #[cfg(odd)] println!("odd"); }"#);
    let outcome = Outcome::of(folder.mazediff(&format!("test a.rs {QUICK}")).env("RUSTC", "rustc --cfg odd"));
    assert_replays(&folder, outcome, "printed \"odd\"");
}
