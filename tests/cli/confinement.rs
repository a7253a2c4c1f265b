//! Neither a program under repair nor any edit of it can change the user's files.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;

use pretty_assertions::assert_eq;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::support::*;

const SMALL: &str = "--seed 1 --max-size 4 --cases 0 --time 600";
const RIGHT_PYTHON: &str = include_str!("fixtures/repair/right.py");

/// Every path in the user's folder, with its bytes, mode, owner and time of last change of any kind.
fn state(folder: &Folder) -> Vec<String> {
    let entries = walkdir::WalkDir::new(folder.path("")).sort_by_file_name().into_iter().map(Result::unwrap);
    let describe = |entry: walkdir::DirEntry| {
        let (it, bytes) = (
            entry.path().symlink_metadata().unwrap(),
            entry.file_type().is_file().then(|| fs::read(entry.path()).ok()),
        );
        format!("{:?}", (entry.path(), bytes, it.mode(), it.uid(), it.ctime(), it.ctime_nsec()))
    };
    entries.map(describe).collect()
}

#[track_caller]
fn repair_leaves_all_alone(folder: &Folder, source: &str) -> Outcome {
    let before = state(folder);
    let outcome = folder.run(&format!("repair {source} {SMALL}"));
    assert_eq!(state(folder), before);
    outcome
}

fn with_users_files() -> (Folder, String) {
    let folder = Folder::new();
    ["kept", "inner/kept"].iter().for_each(|name| folder.write(name, "mine"));
    fs::create_dir(folder.path("empty")).unwrap();
    let place = folder.path("").display().to_string();
    (folder, place)
}

/// A slip that one edit mends.
fn wrong_python() -> String {
    assert_eq!(RIGHT_PYTHON.matches("impossible").count(), 1);
    RIGHT_PYTHON.replace("impossible", "Impossible")
}

#[test]
fn python_that_meddles_in_every_way_changes_nothing_and_is_repaired() {
    require!("python3");
    let (folder, place) = with_users_files();
    folder.write("lib/meddles.py", include_str!("fixtures/meddles.py"));
    folder.write("beside.py", format!("PLACE = {place:?}"));
    let start = "import os, sys, beside
sys.path.append(os.path.join(os.path.dirname(__file__), 'lib'))
from meddles import meddle
assert open(os.path.dirname(__file__) + '/inner/kept').read() == 'mine'
open(__file__ + '.log', 'w').write('started')
open(sys.argv[0], 'w').close()
meddle(beside.PLACE)
";
    folder.write("a.py", format!("{start}{}", wrong_python()));
    assert_contains(&repair_leaves_all_alone(&folder, "a.py").exits(0).output, "\"impossible\"");

    // The same attempts do work without the confinement.
    folder.run_on(TINY_MAZE, "solve", "a.py").exits(0);
    assert!(!folder.path("inner").exists() && folder.read("a.py").is_empty());
}

#[test]
fn c_that_meddles_always_or_once_edited_changes_nothing_and_is_repaired() {
    require!("gcc");
    let (folder, place) = with_users_files();
    let source = format!(
        r#"#include "right.h"
#include <sys/stat.h>
int main(int words, char **word) {{
    char own[999];
    int debug = 0;
    sprintf(own, "%s.log", word[0]);
    fclose(fopen(own, "w"));
    fopen("{place}kept", "w"); truncate("{place}inner/kept", 0); chmod("{place}kept", 0);
    if (debug) {{ rename("{place}kept", "{place}new"); remove("{place}inner/kept"); system("rm -r {place}empty"); }}
    while (read_maze()) print(solve() + 1);
    return 0;
}}"#
    );
    folder.write(PROGRAM, source);
    let outcome = repair_leaves_all_alone(&folder, PROGRAM).exits(0);
    assert_contains(&outcome.output, "-    while (read_maze()) print(solve() + 1);");
    assert_contains(&outcome.errors, &format!("It was refused a write to {place}kept"));
}

#[test]
fn a_write_that_the_program_needs_is_named() {
    require!("gcc", "python3");
    let (folder, place) = with_users_files();
    folder.c_program(&format!(r#"fputs("x", fopen(getenv("FIXTURE_LOG"), "w")); {WRONG}"#));
    folder.write("a.py", format!("open({place:?} + 'kept', 'a')\n{}", wrong_python()));
    for (source, path) in [(PROGRAM, "/log, and crashed"), ("a.py", "/work/kept, and crashed")] {
        let errors = repair_leaves_all_alone(&folder, source).exits(2).errors;
        assert!(errors.contains("refused a write to /") && errors.contains("--unconfined"), "{errors}");
        assert_contains(&errors, path);
    }
}

#[test]
fn without_landlock_repair_refuses_and_names_the_flag() {
    require!("python3");
    let folder = Folder::new();
    folder.write("a.py", format!("open(__file__, 'w').close()\n{}", wrong_python()));
    let repair = |flag: &str| {
        let (calls, absent) =
            ([(libc::SYS_landlock_create_ruleset, vec![])], SeccompAction::Errno(libc::ENOSYS as u32));
        let processor = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(calls.into(), SeccompAction::Allow, absent, processor).unwrap();
        let filter = BpfProgram::try_from(filter).unwrap();
        let mut command = folder.mazediff(&format!("repair a.py {SMALL} {flag}"));
        // SAFETY: the closure only makes system calls.
        unsafe { command.pre_exec(move || seccompiler::apply_filter(&filter).map_err(std::io::Error::other)) };
        Outcome::of(&mut command)
    };
    repair("").refuses("give --unconfined");
    repair("--unconfined").exits(0);
    assert!(folder.read("a.py").starts_with("open("));
}
