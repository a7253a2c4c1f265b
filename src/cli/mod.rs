//! The command line: one file a command, each of which parses, calls the library and prints.

mod console;
mod exit;
mod explain;
mod export;
mod generate;
mod input;
mod list;
mod options;
mod progress;
mod repair;
mod replay;
mod report_file;
mod score;
mod search;
mod several;
mod shrink;
mod signals;
mod solve;
mod solvers;
mod test;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use exit::Exit;

use crate::process;

/// Finds the smallest counterexample to a wrong solver of the keys-and-snakes maze puzzle
/// (HDU 5025), with a proof and an explanation.
#[derive(Parser)]
#[command(name = "mazediff", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
A SOLVER is a built-in name, fault:NAME, a C, C++, Rust, Python or Java source file, or an executable.

Examples:
  mazediff test my_solution.cpp      Is my program right?
  mazediff repair my_solution.cpp    Which line is wrong?
  mazediff explain maze.in           Show the proved route of a maze
  mazediff score data/               Which known faults does this test data catch?

Exit codes:
  0 nothing is wrong; 1 a finding; 2 bad usage or input, or too little was tested; 3 no proof;
  129, 130, 143 interrupted";

#[derive(Subcommand)]
enum Command {
    Test(Box<test::Arguments>),
    Repair(Box<repair::Arguments>),
    Solve(solve::Arguments),
    Gen(generate::Arguments),
    Shrink(shrink::Arguments),
    Explain(explain::Arguments),
    Score(score::Arguments),
    Export(export::Arguments),
    /// List the solvers, the families of mazes and the faults
    List,
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  mazediff completions bash > ~/.local/share/bash-completion/completions/mazediff"
    )]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    match std::env::args_os().nth(1) {
        Some(argument) if argument == process::SUPERVISOR_ARGUMENT => return process::supervise(),
        Some(argument) if argument == process::TRACER_ARGUMENT => return process::trace(),
        _ => {}
    }
    exit::conclude(match Arguments::parse().command {
        Command::Test(arguments) => test::run(&arguments),
        Command::Repair(arguments) => repair::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Shrink(arguments) => shrink::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Score(arguments) => score::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
        Command::List => list::run(),
        Command::Completions { shell } => completions(shell),
    })
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<Exit> {
    // Through a buffer, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "mazediff", &mut script);
    console::print(&script)?;
    Ok(Exit::Clean)
}
