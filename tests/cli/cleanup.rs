//! No process, core dump or temporary file outlives a run.

use std::process::Child;
use std::time::Duration;

use pretty_assertions::assert_eq;
use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::support::*;

/// Every script litters, and logs the number of its process.
const LITTER: &str = r#"touch litter "$TMPDIR/more"; mkdir -p locked/in; chmod 0 locked; echo $$ >>"$FIXTURE_LOG""#;
const FORK: &str = r#"sleep 600 & echo $! >>"$FIXTURE_LOG""#;

fn with_script(body: &str) -> Folder {
    let folder = Folder::new();
    folder.script("solver", &format!("{LITTER}\n{body}"));
    folder
}

#[track_caller]
fn assert_nothing_is_left(folder: &Folder) {
    let mut processes = folder.log();
    assert!(!processes.is_empty(), "the program never ran");
    processes.retain(|&process| test_kill_process(Pid::from_raw(process).unwrap()).is_ok());
    assert_eq!(processes, [0; 0]);
    assert_eq!(folder.names_in("../tmp"), [""; 0]);
    assert!(!folder.names_in("").iter().any(|name| name.starts_with("core") || name == "litter"));
}

/// Sends the signal as soon as `is_ready`.
fn interrupt(mut child: Child, signal: Signal, is_ready: impl Fn() -> bool) -> Outcome {
    while !is_ready() {
        assert_eq!(child.try_wait().unwrap(), None, "mazediff ended by itself");
        std::thread::sleep(Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&child), signal).unwrap();
    child.wait_with_output().unwrap().into()
}

#[test]
fn after_a_hang_that_ignores_signals() {
    let folder = with_script(&format!("trap '' TERM INT HUP; {FORK}; wait"));
    folder.run_on(TINY_MAZE, "solve", "solver --time-limit 0.3").breaks_down("still waiting");
    assert_nothing_is_left(&folder);
}

#[test]
fn after_a_flood_on_either_pipe() {
    for flood in ["exec yes", "exec cat /dev/zero >&2"] {
        let folder = with_script(flood);
        folder.run_on(TINY_MAZE, "solve", "solver").breaks_down("more output");
        assert_nothing_is_left(&folder);
    }
}

#[test]
fn after_a_crash_that_would_dump_core() {
    let folder = with_script("echo core limit $(ulimit -c) >&2; kill -SEGV $$");
    folder.run_on(TINY_MAZE, "solve", "solver").breaks_down("core limit 0");
    assert_nothing_is_left(&folder);
}

#[test]
fn after_a_right_program_whose_child_holds_its_pipes() {
    let folder = with_script(&format!("{FORK}; {}", right_command()));
    folder.test_on(TINY_MAZE, "solver").passes();
    assert_nothing_is_left(&folder);
}

#[test]
#[cfg(target_os = "linux")]
fn after_a_child_that_left_the_process_group() {
    require!("gcc");
    let folder = Folder::with_c_program(&format!(
        "pid_t child = fork(); if (!child) {{ sleep(600); _exit(0); }} setpgid(child, child); append_to_log(child); {RIGHT}"
    ));
    folder.test(PROGRAM).passes();
    assert_nothing_is_left(&folder);
}

#[test]
fn after_a_late_child_of_a_busy_program_fills_the_memory() {
    require!("gcc");
    // Neither process is over the limit alone.
    let fill = "volatile char *held = malloc(40 << 20); for (int i = 0; i < 40 << 20; i += 4096) held[i] = 1;";
    let folder = Folder::with_c_program(&format!(
        "use_cpu(100); pid_t child = fork(); if (child) append_to_log(child); {fill} for (;;) use_cpu(10);"
    ));
    folder.test_on(TINY_MAZE, "program.c --memory-limit 64 --no-shrink").finds("memory-limit");
    assert_nothing_is_left(&folder);
}

#[test]
fn after_ctrl_c_or_sigterm_in_any_command() {
    for (signal, code) in [(Signal::INT, 130), (Signal::TERM, 143)] {
        for command in [
            "test --seed 1 --cases 9",
            "solve mazes.in --solver",
            "shrink mazes.in --solver",
            "explain mazes.in --solver",
        ] {
            let folder = with_script(&format!("{FORK}; wait"));
            folder.write("mazes.in", TINY_MAZE);
            let child = folder.mazediff(&format!("{command} solver --time-limit 600")).spawn().unwrap();
            interrupt(child, signal, || folder.log().len() >= 2).exits(code);
            assert_nothing_is_left(&folder);
        }
    }
}

#[test]
fn after_a_hang_up_with_the_reports_written() {
    let folder = with_script(&format!("{FORK}; wait"));
    let child = folder.mazediff("test solver --time-limit 600 --junit report.xml").spawn().unwrap();
    interrupt(child, Signal::HUP, || folder.log().len() >= 2).exits(129);
    assert_nothing_is_left(&folder);
    assert_contains(&folder.read("report.xml"), "interrupted");
}

#[test]
fn under_nohup_a_hang_up_changes_nothing() {
    let folder = Folder::new();
    folder.write("mazes.in", TINY_MAZE);
    folder.script("solver", r#"kill -HUP $(cat "$FIXTURE_LOG"); echo 1"#);
    let line = r#"nohup sh -c 'echo $$ >"$FIXTURE_LOG"; exec mazediff explain mazes.in --solver solver'"#;
    assert_contains(&folder.paste(line).exits(0).output, "(right)");
}

#[test]
fn ctrl_c_keeps_the_findings_so_far() {
    let folder = with_script(&right_command());
    let endless = "test solver --cmd false --seed 1 --cases 1000000000 --max-size 8 --format json";
    let is_saved = || folder.names_in("mazediff-out").iter().any(|name| name.starts_with("crash-"));
    let result =
        interrupt(folder.mazediff(endless).spawn().unwrap(), Signal::INT, || is_saved() && !folder.log().is_empty())
            .exits(130)
            .json();
    assert_eq!((&result["interrupted"], &result["passed"]), (&true.into(), &false.into()));
    assert_eq!(fields(&result["findings"], "solver"), ["false"]);
    assert!(folder.path(text(&result["findings"][0]["folder"])).join("maze.in").is_file());
    assert_nothing_is_left(&folder);
}
