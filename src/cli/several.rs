//! Several solvers on one command line, and folders of them.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, ensure};
use rayon::prelude::*;
use walkdir::WalkDir;

use super::progress::Progress;
use super::solvers::{self, Choice, ProgramFlags};
use super::{console, signals};
use crate::harness::{FEW_SOLVERS, GiveUp, Input, Output, ProgramOptions, Solver, Stop, Wait};
use crate::process::{self, Runner};
use crate::report::{counted, one_line};

const MAX_NAMED_AS_SKIPPED: usize = 20;

/// A solver, with a name that no other of the run has.
pub(super) type Named = (Choice, String);

// The solvers of a command other than `test`. A doc comment here would replace the command's.
#[derive(clap::Args)]
pub(super) struct SeveralSolvers {
    /// Built-in names, fault:NAME, source files, executables, or folders of sources
    #[arg(long, value_name = "SOLVER", num_args = 1.., value_hint = clap::ValueHint::AnyPath)]
    solver: Vec<OsString>,
    /// Any other command line, as a solver; may be repeated
    #[arg(long, value_name = "COMMAND")]
    cmd: Vec<String>,
    #[command(flatten)]
    pub flags: ProgramFlags,
}

impl SeveralSolvers {
    pub fn prepare<'a>(&self, runner: &'a Runner) -> anyhow::Result<Vec<Box<dyn Solver + 'a>>> {
        let options = ProgramOptions { may_sanitize: false, ..self.flags.options()? };
        prepare(&choices(&self.solver, &self.cmd)?, runner, options, &mut Progress::new())
    }
}

/// Each solver once, in the order given. A folder stands for the sources under it.
pub(super) fn choices(names: &[OsString], commands: &[String]) -> anyhow::Result<Vec<Named>> {
    let mut given = Vec::new();
    for name in names {
        let path = Path::new(name);
        let is_folder = path.is_dir() && !process::can_build(path) && !Choice::Named(name.clone()).is_built_in();
        given.extend(if is_folder { sources_under(path)? } else { vec![name.clone()] }.into_iter().map(Choice::Named));
    }
    let mut choices: Vec<Named> = Vec::new();
    for choice in given.into_iter().chain(commands.iter().cloned().map(Choice::Command)) {
        let name = choice.name();
        let mut names = [name.clone()].into_iter().chain((2..).map(|number| format!("{name} ({number})")));
        let is_free = |name: &String| choices.iter().all(|(_, taken)| one_line(taken) != one_line(name));
        let name = names.find(is_free).expect("the names have no end");
        if choices.iter().all(|(taken, _)| *taken != choice) {
            choices.push((choice, name));
        }
    }
    Ok(choices)
}

fn sources_under(folder: &Path) -> anyhow::Result<Vec<OsString>> {
    let (mut sources, mut skipped) = (Vec::new(), Vec::new());
    let mut walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                skipped.push(
                    error.path().with_context(|| format!("cannot read {}", folder.display()))?.display().to_string(),
                );
                continue;
            }
        };
        let name = entry.file_name().as_encoded_bytes();
        // Archives made on a Mac hold a twin of each file there. The last is where findings go.
        let is_clutter = name.starts_with(b".") || [&b"__MACOSX"[..], b"__pycache__", b"mazediff-out"].contains(&name);
        let is_source = !is_clutter && process::can_build(entry.path());
        if entry.file_type().is_dir() && (is_clutter || is_source) {
            walk.skip_current_dir();
        }
        if is_source {
            sources.push(entry.into_path().into());
        } else if !entry.file_type().is_dir() || is_clutter {
            skipped.push(entry.path().display().to_string());
        }
    }
    if !skipped.is_empty() {
        let (count, more) = (counted(skipped.len() as u64, "path"), skipped.len() > MAX_NAMED_AS_SKIPPED);
        skipped.truncate(MAX_NAMED_AS_SKIPPED);
        let names = one_line(&skipped.join(", ")) + if more { ", …" } else { "" };
        console::note(format_args!("note: skipped {count} with no source that mazediff builds: {names}"));
    }
    ensure!(
        !sources.is_empty(),
        "{} holds no source file (.c, .cpp, .rs, .py, .java) or Cargo project",
        folder.display()
    );
    Ok(sources)
}

/// Builds them side by side. Among several, one that does not build is still a solver, which says so when it is run.
pub(super) fn prepare<'a>(
    choices: &[Named],
    runner: &'a Runner,
    mut options: ProgramOptions,
    progress: &mut Progress,
) -> anyhow::Result<Vec<Box<dyn Solver + 'a>>> {
    // A second build of each would take longer than all the tests.
    options.may_sanitize &= choices.len() <= FEW_SOLVERS;
    let built = Mutex::new((0, progress));
    let prepare = |(choice, name): &Named| {
        let prepared = solvers::prepare(choice, name.clone(), runner, &options);
        let (count, progress) = &mut *built.lock().expect("progress does not panic");
        *count += 1;
        if choices.len() > FEW_SOLVERS {
            progress.built(*count, choices.len());
        }
        match prepared {
            Err(error) if choices.len() > 1 && error.is::<Stop>() && !signals::interrupted() => {
                Ok(Box::new(NotBuilt { name: name.clone(), error: format!("{error:#}") }) as Box<dyn Solver>)
            }
            prepared => prepared,
        }
    };
    choices.par_iter().with_max_len(1).map(prepare).collect::<Vec<_>>().into_iter().collect()
}

struct NotBuilt {
    name: String,
    error: String,
}

impl Solver for NotBuilt {
    fn name(&self) -> &str {
        &self.name
    }

    fn run(&self, _: Input, _: Wait, _: GiveUp) -> Result<Output, Stop> {
        Err(Stop::NotBuilt(self.error.clone()))
    }
}
