//! `mazediff export`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, ensure};

use super::exit::Exit;
use super::several::SeveralSolvers;
use super::{console, search, signals};
use crate::package::{self, Judge, TestCase};
use crate::process::Runner;
use crate::report::staged::{STAGING_PREFIX, Staged, parent};
use crate::report::summary::aligned;
use crate::report::{counted, one_line, table};

/// Write a judge's problem package, in the Kattis legacy format
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  mazediff export keysandsnakes\n  mazediff export keysandsnakes --solver submissions/"
)]
pub(super) struct Arguments {
    /// A folder that is new or empty. Judges want a name of small letters and digits
    dir: PathBuf,
    /// The seed of the secret data
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    solvers: SeveralSolvers,
}

pub(super) fn run(Arguments { dir, seed, solvers }: &Arguments) -> anyhow::Result<Exit> {
    // An export that was killed leaves this behind.
    let is_ours = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with(STAGING_PREFIX);
    let is_empty = fs::read_dir(dir).is_ok_and(|entries| entries.flatten().all(is_ours));
    ensure!(
        is_empty || fs::symlink_metadata(dir).is_err(),
        "{} already exists and is not an empty folder; export overwrites nothing",
        dir.display()
    );
    ensure!(!solvers.flags.messy_input, "--messy-input does not apply: a package's input is always clean");
    signals::catch()?;
    let mut cases = package::test_cases(*seed);
    let (table, exit) = reject_the_wrong(solvers, *seed, &mut cases)?;
    let files = package::files(&cases)?;
    ensure!(!signals::interrupted(), "interrupted");
    publish(dir, files).with_context(|| format!("cannot write {}", dir.display()))?;
    let mazes = counted(cases.iter().map(|(_, mazes)| mazes.len() as u64).sum(), "maze");
    console::print(&format!(
        "{table}Wrote {} with {mazes} in {} test cases, from seed {seed}. Every answer is proved.\n",
        one_line(&dir.to_string_lossy()),
        cases.len()
    ))?;
    Ok(exit)
}

fn publish(dir: &Path, files: Vec<(PathBuf, Vec<u8>)>) -> io::Result<()> {
    if !dir.is_dir() {
        return fs::rename(Staged::new(parent(dir), files)?.content(), dir);
    }
    // Renaming over an empty folder would strand a shell that is standing in it.
    let staged = Staged::new(dir, files)?;
    let parts = fs::read_dir(staged.content())?.collect::<io::Result<Vec<_>>>()?;
    parts.iter().try_for_each(|part| fs::rename(part.path(), dir.join(part.file_name())))
}

/// Adds what the wrong ones among the solvers need, and says how each fares.
fn reject_the_wrong(chosen: &SeveralSolvers, seed: u64, cases: &mut Vec<TestCase>) -> anyhow::Result<(String, Exit)> {
    let runner = Runner::new();
    let solvers = chosen.prepare(&runner)?;
    let solvers: Vec<_> = solvers.iter().map(|solver| &**solver as _).collect();
    let outcomes = search::findings(&solvers, &chosen.flags, seed, false);
    let wrong =
        solvers.iter().zip(&outcomes).filter_map(|(&solver, outcome)| Some((solver, outcome.as_ref().ok()?.as_ref()?)));
    let judge = Judge { limit: chosen.flags.file_limit(), cancelled: &signals::interrupted };
    let mut rejected_by = judge.extend(cases, &wrong.collect::<Vec<_>>())?.into_iter();

    let (mut rows, mut exit) = (Vec::new(), Exit::Clean);
    for (solver, outcome) in solvers.iter().zip(outcomes) {
        let (worst, fate) = match outcome.map(|finding| finding.map(|_| rejected_by.next().flatten())) {
            Ok(None) => (Exit::Clean, "passed a default run".to_owned()),
            Ok(Some(Some(case))) => (Exit::Clean, format!("rejected by data/{case}.in")),
            Ok(Some(None)) => {
                (Exit::Finding, "NOT rejected: it is wrong, but did not fail its counterexample again".to_owned())
            }
            Err(error) => (Exit::BadInput, format!("not tested: {}", table::first_error(&error.to_string()))),
        };
        exit = exit.max(worst);
        rows.push(vec![one_line(solver.name()), fate]);
    }
    Ok((aligned(&rows), exit))
}
