//! What the fuzz targets assert. The ordinary tests call these too.

use pretty_assertions::assert_eq;

use super::mazes;
use crate::certify::certify;
use crate::harness::{InProcess, Subject};
use crate::maze::{Answer, Maze, MazeReader, answer_text, to_judge_input};
use crate::report::{Paint, terminal};
use crate::solvers::solve;
use crate::verdict::Verdict;

/// Panics, with the maze and the answers, if `solver` is wrong on a maze of `input`.
/// Input that is not a maze is ignored.
pub fn check(input: &[u8], solver: impl Fn(&Maze) -> Answer + Sync) {
    compare(&mazes(input), &[InProcess::new("your solver", || Box::new(&solver))]);
}

/// The built-in solvers agree.
pub fn check_built_ins(input: &[u8]) {
    // `fast` is what the others are compared with, so it need not run twice.
    compare(&mazes(input), &InProcess::built_ins().filter(|solver| solver.name() != "fast").collect::<Vec<_>>());
}

/// The named solvers, faults among them, are right on a sequence of mazes.
pub fn check_named(names: &[&str], mazes: &[Maze]) {
    let named = |name: &&str| {
        InProcess::named(name).unwrap_or_else(|| panic!("no solver is called {name}: see `mazediff list`"))
    };
    compare(mazes, &names.iter().map(named).collect::<Vec<_>>());
}

fn compare(mazes: &[Maze], solvers: &[InProcess]) {
    let mut sessions: Vec<_> = solvers.iter().map(InProcess::start).collect();
    for (position, maze) in mazes.iter().enumerate() {
        let quick = solve(maze);
        let mut replies: Vec<_> =
            solvers.iter().zip(&mut sessions).map(|(solver, session)| (solver.name(), session.answer(maze))).collect();
        if replies.iter().all(|(_, reply)| *reply == Ok(quick)) {
            continue;
        }
        replies.push(("fast", Ok(quick)));
        let proved = certify(maze).unwrap_or_else(|unproved| panic!("{unproved}"));
        let lines = replies.iter().map(|(name, reply)| match reply {
            Ok(answer) => format!(
                "  {name}: {}{}\n",
                answer_text(*answer),
                if *answer == proved.answer() { "" } else { "  <- wrong" }
            ),
            Err(verdict @ Verdict::Crash { error_tail, .. }) => format!("  {name} {verdict}  <- wrong\n{error_tail}\n"),
            Err(verdict) => format!("  {name} {verdict}  <- wrong\n"),
        });
        let (input, answers) = (to_judge_input(&mazes[..=position]), lines.collect::<String>());
        panic!(
            "solvers disagree on the last maze of:\n\n{input}\n{answers}\n{}",
            terminal::proof(Paint(false), maze, &proved)
        );
    }
}

/// No bytes panic the reader; what it accepts is valid, and survives writing and reading again.
pub fn check_parser(input: &[u8]) {
    let mut read = Vec::new();
    for item in MazeReader::new(input) {
        match item {
            Ok(maze) => read.push(maze),
            Err(error) => assert!(
                error.line() >= 1 && error.column() >= 1 && !error.to_string().contains(char::is_control),
                "{error:?}"
            ),
        }
    }
    for maze in &read {
        assert_eq!(Maze::new(maze.size(), maze.key_kinds(), maze.cells().to_vec()).as_ref(), Ok(maze));
    }
    let read_again: Vec<_> =
        MazeReader::new(to_judge_input(&read).as_bytes()).map(|maze| maze.expect("written mazes read back")).collect();
    assert_eq!(read_again, read);
}
