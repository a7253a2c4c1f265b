//! `mazediff shrink`.

use std::path::PathBuf;

use anyhow::Context;

use super::exit::Exit;
use super::input::Input;
use super::solvers::OneSolver;
use super::{console, signals};
use crate::corpus;
use crate::harness::{Entrant, Investigation, Oracle, Trial};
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
    let mazes = Input::open(&arguments.file)?.all_mazes()?;
    signals::catch()?;
    let (runner, oracle, flags) = (Runner::new(), Oracle::default(), &arguments.solver.flags);
    let subject = flags.prepare(&choice, &runner)?;
    let entrant = Entrant::new(&*subject);
    let trial = Trial::new(&entrant, &oracle, &signals::interrupted);

    let failure = trial.first_failure(&mazes, flags.batch_size)?;
    let (_, failure) = failure.with_context(|| {
        format!("{} does not fail on {}, so there is nothing to shrink", subject.name(), arguments.file.display())
    })?;
    let known_mazes = if arguments.no_corpus { Vec::new() } else { corpus::small_mazes() };
    let smallest = Investigation::new(trial, &known_mazes).shrink(&failure)?;
    console::print(&smallest.spacing.input(&smallest.mazes))?;
    console::note(format_args!("{} {}.", subject.name(), smallest.verdict));
    Ok(Exit::Clean)
}
