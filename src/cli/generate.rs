//! `mazediff gen`.

use std::io::{self, BufWriter, Write};

use anyhow::Context;

use super::console::{self, CANNOT_PRINT};
use super::exit::Exit;
use super::options::MazeOptions;
use crate::harness::{Budget, Plan, all_batches};
use crate::maze::TERMINATOR;

/// Print the fresh mazes that `test` would try, in the judge's format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mazediff gen --family near-tie --cases 100 --seed 7 > ties.in")]
pub(super) struct Arguments {
    /// How many mazes; up to one in 50 is larger than 10×10
    #[arg(long, value_name = "N", default_value_t = 10)]
    cases: u64,
    #[command(flatten)]
    mazes: MazeOptions,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let plan = Plan { uses_built_in_corpus: false, ..arguments.mazes.plan(Budget::Cases(arguments.cases)) };
    if arguments.mazes.seed.is_none() {
        console::note(format_args!("seed {}", plan.streams.seed));
    }
    let mut output = BufWriter::new(io::stdout().lock());
    let written = all_batches(&plan).flatten().try_for_each(|maze| write!(output, "{maze}"));
    written
        .and_then(|()| output.write_all(TERMINATOR.as_bytes()))
        .and_then(|()| output.flush())
        .context(CANNOT_PRINT)?;
    Ok(Exit::Clean)
}
