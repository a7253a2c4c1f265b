//! `mazediff repair`.

use std::io::{self, IsTerminal};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};

use super::exit::Exit;
use super::options::{self, Format, MazeOptions, RunOptions};
use super::progress::Progress;
use super::solvers::{Choice, ProgramFlags};
use super::test::user_corpus;
use super::{console, signals};
use crate::harness::{Budget, DEFAULT_TIME, Oracle, Plan};
use crate::process::{Confinement, Runner};
use crate::repair::{self, Fix, MAX_SOURCE_BYTES, Notice, Repair, RepairOutcome, Searched, SourceFile};
use crate::report::{self, Reported, json, one_line};

const EXAMPLES: &str = "\
Examples:
  mazediff repair my_solution.cpp
  mazediff repair my_solution.py > fix.diff && patch -p1 < fix.diff

Exit codes: 0 a patch was printed; 1 the program fails, and no fix was found; 2 it does not fail,
or cannot be repaired.

Edited programs can write only in their scratch folders, but can read your files.";

/// Find a failure, search edits of the source, and print a patch that passes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// A C, C++ or Python source file, which is never changed
    #[arg(value_hint = clap::ValueHint::FilePath)]
    source: PathBuf,
    /// Once a failure is found, try edits for this long at most
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = options::seconds)]
    time: Duration,
    /// Look for a failure in this many fresh mazes, and hold a patch to as many [default: look for 10 s]
    #[arg(long, value_name = "N")]
    cases: Option<u64>,
    /// Let edited programs write wherever you can, as where the system cannot confine them
    #[arg(long)]
    unconfined: bool,
    /// The form of the result on standard output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    run: RunOptions,
    #[command(flatten)]
    mazes: MazeOptions,
    #[command(flatten)]
    flags: ProgramFlags,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let (source, plan, options) = (read(&arguments.source)?, arguments.plan()?, arguments.flags.options()?);
    let runner = runner(arguments.unconfined)?;
    signals::catch()?;
    let (began, progress) = (LazyLock::new(Instant::now), Mutex::new(Progress::new()));
    let on_notice = |notice: Notice| {
        let mut progress = progress.lock().unwrap_or_else(PoisonError::into_inner);
        match notice {
            Notice::Refused(path) => progress.around(|| console::note(report::repair::refusal(path))),
            Notice::Failed(finding) => {
                progress.around(|| console::explain(&report::repair::failure(console::note_paint(), finding)))
            }
            Notice::Tried { edits } => progress.edits(edits, began.elapsed().div_duration_f64(arguments.time).min(1.0)),
            Notice::Refuted(finding) => progress.around(|| console::note(report::repair::refutation(finding))),
            Notice::Checking(edits) => {
                progress.around(|| {
                    console::note(format_args!("Checking a patch of {}", report::repair::lines(&source.text, edits)))
                });
            }
        }
    };
    let repair = Repair {
        path: &arguments.source,
        source: &source,
        options: &options,
        plan: &plan,
        budget: arguments.time,
        jobs: arguments.run.jobs(),
        runner: &runner,
        answer_file: Default::default(),
        oracle: &Oracle::default(),
        interrupted: &signals::interrupted,
        on_notice: &on_notice,
    };
    console::note(format_args!(
        "Looking for a failure of {} with seed {}",
        one_line(&arguments.source.display().to_string()),
        plan.streams.seed
    ));
    let outcome = search(&repair);
    drop(progress);
    match outcome? {
        RepairOutcome::NoFailure { mazes, is_too_slow } => {
            console::explain(&report::repair::no_failure(mazes, is_too_slow));
            arguments.print_json(&source, &plan, None, None).map(|()| Exit::BadInput)
        }
        RepairOutcome::Searched(searched) => arguments.conclude(&source, &plan, &searched),
    }
}

/// For a program and its edits.
pub(super) fn runner(is_unconfined: bool) -> anyhow::Result<Runner> {
    Runner::confining(if is_unconfined { Confinement::PrivateCopy } else { Confinement::Full })
        .map_err(|error| anyhow!("{error}. To run them all the same, with your rights, give --unconfined"))
}

pub(super) fn search(repair: &Repair) -> anyhow::Result<RepairOutcome> {
    Ok(rayon::ThreadPoolBuilder::new().num_threads(repair.jobs).build()?.install(|| repair::run(repair))?)
}

pub(super) fn read(path: &Path) -> anyhow::Result<SourceFile> {
    let name = path.display();
    ensure!(repair::can_repair(path), "cannot repair {name}: it takes a C, C++ or Python source file");
    let metadata = path.metadata().with_context(|| format!("cannot read {name}"))?;
    ensure!(metadata.is_file(), "cannot repair {name}: it is not a file");
    ensure!(
        metadata.len() <= MAX_SOURCE_BYTES,
        "cannot repair {name}: it is larger than {} KiB",
        MAX_SOURCE_BYTES / 1024
    );
    Ok(SourceFile::new(std::fs::read(path).with_context(|| format!("cannot read {name}"))?))
}

pub(super) struct Patch {
    pub diff: Vec<u8>,
    /// Where to apply it, if not in the current folder.
    folder: Option<PathBuf>,
}

impl Patch {
    /// Neither tool follows a link or leaves its folder. So it names the real file below the current folder,
    /// or else the file alone.
    pub fn new(path: &Path, source: &SourceFile, fix: &Fix) -> anyhow::Result<Self> {
        let real = path.canonicalize().with_context(|| format!("cannot read {}", path.display()))?;
        let (name, folder) = match real.strip_prefix(Path::new(".").canonicalize()?) {
            Ok(below) => (below.as_os_str(), None),
            Err(_) => (real.file_name().unwrap_or_default(), real.parent().map(Path::to_owned)),
        };
        Ok(Self { diff: repair::unified_diff(name.as_bytes(), &source.bytes, &source.edited(&fix.edits)), folder })
    }

    pub fn directions(&self) -> String {
        let place =
            self.folder.as_ref().map_or_else(String::new, |folder| one_line(&format!(" in {}", folder.display())));
        format!("\nThe source is unchanged. To apply the patch, pipe it to `patch -p1` or `git apply`{place}.\n")
    }
}

impl Arguments {
    fn plan(&self) -> anyhow::Result<Plan> {
        let mut plan = self.mazes.plan(self.cases.map_or(Budget::AtLeast(DEFAULT_TIME.min(self.time)), Budget::Cases));
        plan.batch_size = self.flags.batch_size();
        plan.timed_file_size = self.flags.timed_file_size();
        for path in &self.run.corpus {
            plan.user_files.extend(user_corpus(path, plan.streams.max_size)?);
        }
        Ok(plan)
    }

    fn conclude(&self, source: &SourceFile, plan: &Plan, searched: &Searched) -> anyhow::Result<Exit> {
        let paint = console::note_paint();
        let Some(fix) = &searched.fix else {
            console::explain(&report::repair::unfixed(paint, &source.text, searched, signals::interrupted()));
            return self.print_json(source, plan, Some(searched), None).map(|()| Exit::Finding);
        };
        console::explain(&report::repair::fixed(paint, &source.text, fix, searched.edits_tried));
        let patch = Patch::new(&self.source, source, fix)?;
        console::explain(&patch.directions());
        let diff = patch.diff;
        match self.format {
            Format::Json => self.print_json(source, plan, Some(searched), Some(&diff))?,
            Format::Text if io::stdout().is_terminal() => {
                console::print(&report::patch::readable_diff(console::paint(), &diff))?
            }
            Format::Text => console::print(&diff)?,
        }
        Ok(Exit::Clean)
    }

    fn print_json(
        &self,
        source: &SourceFile,
        plan: &Plan,
        searched: Option<&Searched>,
        diff: Option<&[u8]>,
    ) -> anyhow::Result<()> {
        if self.format != Format::Json {
            return Ok(());
        }
        let reported = searched.map(|Searched { finding, .. }| {
            let replay = self.flags.replay(&Choice::Named(self.source.clone().into())).only(finding, None).to_string();
            Reported { finding: finding.clone(), replay, repair: None, patch: None, folder: None }
        });
        let body = json::repair(&self.source, &source.text, plan.streams.seed, reported.as_ref(), searched, diff);
        console::print(&json::document("repair", body))
    }
}
