//! `mazediff shrink`.

use std::path::PathBuf;

use anyhow::Context as _;

use super::exit::Exit;
use super::input::Input;
use super::solvers::OneSolver;
use super::{console, signals};
use crate::corpus;
use crate::harness::{Context, Oracle, Tester, examine, judge};
use crate::process::Runner;

/// Print the smallest input found on which a solver fails as it does on FILE
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mazediff shrink big.in --solver my_solution.cpp > small.in")]
pub(super) struct Arguments {
    /// A failing input, or a finding's folder; - is standard input
    file: PathBuf,
    /// Do not try the built-in corpus in place of the failing maze
    #[arg(long)]
    no_corpus: bool,
    #[command(flatten)]
    solver: OneSolver,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let choice = arguments.solver.choice().context("name the solver that fails, with --solver or --cmd")?;
    let file = Input::open(&arguments.file)?.read_with_line_ends()?;
    signals::catch()?;
    let (runner, oracle, flags) = (Runner::new(), Oracle::default(), &arguments.solver.flags);
    let solver = flags.prepare(&choice, choice.name(), &runner)?;
    let tester = Tester::new(&*solver, &oracle, &signals::interrupted);

    let failure = judge::first_failure(&tester, &file.mazes, file.spacing, flags.batch_size())?.with_context(|| {
        format!("{} does not fail on {}, so there is nothing to shrink", solver.name(), arguments.file.display())
    })?;
    let known_mazes = if arguments.no_corpus { Vec::new() } else { corpus::small_mazes() };
    let (smallest, stop) =
        examine::shrink(&tester, &failure, Context { known_mazes: &known_mazes, ..Context::default() });
    console::print(&smallest.spacing.input(&smallest.mazes))?;
    console::note(format_args!("{} {}.", solver.name(), smallest.verdict));
    stop.inspect(|stop| console::note(format_args!("note: shrinking ended early: {stop}")));
    Ok(Exit::Clean)
}
