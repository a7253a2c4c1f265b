//! `mazediff export`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::exit::Exit;
use super::{console, signals};
use crate::package;
use crate::report::folder::{self, Staged};
use crate::report::{counted, one_line};

/// Write a judge's problem package, in the Kattis legacy format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mazediff export keysandsnakes")]
pub(super) struct Arguments {
    /// A folder that is new or empty. Judges want a name of small letters and digits
    dir: PathBuf,
    /// The seed of the secret data
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(Arguments { dir, seed }: &Arguments) -> anyhow::Result<Exit> {
    let is_empty = fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(
        is_empty || fs::symlink_metadata(dir).is_err(),
        "{} already exists and is not an empty folder; export overwrites nothing",
        dir.display()
    );
    let cases = package::test_cases(*seed);
    let files = package::files(&cases);
    signals::catch()?;
    // Renaming over an empty folder would strand a shell that is standing in it.
    let written =
        if is_empty { folder::write_into(dir, files) } else { Staged::beside(dir, files).and_then(Staged::publish) };
    written.with_context(|| format!("cannot write {}", dir.display()))?;
    let mazes = counted(cases.iter().map(|(_, mazes)| mazes.len() as u64).sum(), "maze");
    console::print(&format!(
        "Wrote {} with {mazes} in {} test cases, from seed {seed}.\n",
        one_line(&dir.to_string_lossy()),
        cases.len()
    ))?;
    Ok(Exit::Clean)
}
