//! From a SOLVER on the command line to something that can be run.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail};
use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::replay::CommandLine;
use super::{console, options, signals};
use crate::harness::{DEFAULT_BATCH_SIZE, Finding, InProcess, Limit, Program, ProgramOptions, RUNAWAY_LIMITS, Solver};
use crate::process::{Limits, Redirects, Runner};
use crate::repair::could_help;
use crate::verdict::MEBIBYTE;

/// The answers to so many mazes stay within the output limit.
const MAX_BATCH_SIZE: usize = 50_000;

#[derive(Args)]
#[command(next_help_heading = "Programs")]
pub(super) struct ProgramFlags {
    /// More flags for the C or C++ compiler, after -O2
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    cflags: Vec<String>,
    /// Also run C and C++ under AddressSanitizer and UBSan
    #[arg(long)]
    sanitize: bool,
    /// Also put the input in a file of this name, if it is not recognised
    #[arg(long, value_name = "NAME")]
    input_file: Option<String>,
    /// Take the output from a file of this name, if it is not recognised
    #[arg(long, value_name = "NAME")]
    output_file: Option<String>,
    /// CPU time for one maze, and for a whole file of --corpus [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time_limit: Option<Duration>,
    /// Memory for one run [default: 2048]
    #[arg(long, value_name = "MIB", value_parser = RangedU64ValueParser::<u64>::new().range(1..=1 << 20))]
    memory_limit: Option<u64>,
    /// Also feed CRLF and trailing spaces
    #[arg(long)]
    pub messy_input: bool,
    /// The most mazes in one input [default: 500]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_BATCH_SIZE as u64))]
    batch_size: Option<usize>,
}

/// A SOLVER, or a `--cmd`.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Choice {
    Named(OsString),
    Command(String),
}

// The solver of a command that takes at most one. A doc comment here would replace the command's.
#[derive(Args)]
pub(super) struct OneSolver {
    /// A built-in name, fault:NAME, a source file, a Cargo project or an executable
    #[arg(long, value_name = "SOLVER", value_hint = clap::ValueHint::FilePath)]
    solver: Option<OsString>,
    /// Any other command line, as the solver
    #[arg(long, value_name = "COMMAND", conflicts_with = "solver")]
    cmd: Option<String>,
    #[command(flatten)]
    pub flags: ProgramFlags,
}

impl OneSolver {
    pub fn choice(&self) -> Option<Choice> {
        self.solver.clone().map(Choice::Named).or(self.cmd.clone().map(Choice::Command))
    }
}

impl Choice {
    /// What reports call it, unless another solver has that name.
    pub fn name(&self) -> String {
        match self {
            Self::Named(name) => {
                let built_in = name.to_str().and_then(InProcess::named);
                built_in.map_or_else(|| name.display().to_string(), |solver| solver.name().to_owned())
            }
            Self::Command(line) => line.clone(),
        }
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self, Self::Named(name) if name.to_str().and_then(InProcess::named).is_some())
    }

    pub fn in_process(&self) -> Option<InProcess<'static>> {
        let Self::Named(name) = self else { return None };
        let solver = InProcess::named(name.to_str()?)?;
        if Path::new(name).is_file() {
            console::note(format_args!(
                "note: {0} is the built-in solver; write ./{0} for the file of that name",
                name.display()
            ));
        }
        Some(solver)
    }
}

impl ProgramFlags {
    pub fn batch_size(&self) -> usize {
        self.batch_size.unwrap_or(DEFAULT_BATCH_SIZE)
    }

    /// With a judge's time limit, a user's file is one input, unless it has more mazes than this.
    pub fn timed_file_size(&self) -> Option<usize> {
        self.time_limit.map(|_| self.batch_size.unwrap_or(MAX_BATCH_SIZE))
    }

    /// What the time limit holds for in a file of test data.
    pub fn file_limit(&self) -> Limit {
        self.time_limit.map_or(Limit::EachMaze, |_| Limit::Whole)
    }

    pub fn prepare<'a>(
        &self,
        choice: &Choice,
        name: String,
        runner: &'a Runner,
    ) -> anyhow::Result<Box<dyn Solver + 'a>> {
        prepare(choice, name, runner, &self.options()?)
    }

    pub fn options(&self) -> anyhow::Result<ProgramOptions> {
        let cflags: Option<Vec<_>> = self.cflags.iter().map(|flags| shlex::split(flags)).collect();
        Ok(ProgramOptions {
            cflags: cflags.context("--cflags has an unclosed quote")?.concat(),
            sanitize: self.sanitize,
            redirects: Redirects { input_file: self.input_file.clone(), output_file: self.output_file.clone() },
            limits: Limits {
                cpu: self.time_limit.unwrap_or(RUNAWAY_LIMITS.cpu),
                memory_bytes: self.memory_limit.map_or(RUNAWAY_LIMITS.memory_bytes, |mebibytes| mebibytes * MEBIBYTE),
            },
            has_time_limit: self.time_limit.is_some(),
            has_memory_limit: self.memory_limit.is_some(),
            messy_input: self.messy_input,
            may_sanitize: true,
            builds_ahead: false,
            has_few_sanitized_runs: false,
            keeps_all_errors: false,
            edited: None,
        })
    }

    /// `mazediff test` on a solver that is built, run and limited as it was now.
    pub fn replay(&self, choice: &Choice) -> CommandLine {
        self.added_to(match choice {
            Choice::Named(name) => CommandLine::for_solver("test", name.as_ref()),
            Choice::Command(line) => CommandLine::for_command(line),
        })
    }

    /// `mazediff repair` in the same way, if it could help with this finding.
    pub fn repair(&self, choice: &Choice, finding: &Finding) -> Option<CommandLine> {
        let Choice::Named(name) = choice else { return None };
        could_help(name.as_ref(), finding).then(|| self.added_to(CommandLine::for_solver("repair", name.as_ref())))
    }

    fn added_to(&self, command: CommandLine) -> CommandLine {
        command
            .values("--cflags", &self.cflags)
            .values("--input-file", &self.input_file)
            .values("--output-file", &self.output_file)
            .values("--time-limit", self.time_limit.map(|limit| limit.as_secs_f64()))
            .values("--memory-limit", self.memory_limit)
            .values("--batch-size", self.batch_size)
            .switch("--sanitize", self.sanitize)
            .switch("--messy-input", self.messy_input)
    }
}

/// Builds the solver, if it is a source file.
pub(super) fn prepare<'a>(
    choice: &Choice,
    name: String,
    runner: &'a Runner,
    options: &ProgramOptions,
) -> anyhow::Result<Box<dyn Solver + 'a>> {
    if let Some(solver) = choice.in_process() {
        return Ok(Box::new(solver.renamed(name)));
    }
    let program = match choice {
        Choice::Command(line) => Program::from_command_line(runner, line, options, &signals::interrupted)?,
        Choice::Named(name) if Path::new(name).exists() => {
            Program::from_path(runner, name.as_ref(), options, &signals::interrupted)?
        }
        Choice::Named(name) => {
            bail!("{}: no such file, and no built-in solver of that name. {}", name.display(), suggestion(name))
        }
    };
    let program = program.renamed(name);
    program.notes().for_each(|note| console::note(format_args!("note: {}: {note}", program.name())));
    Ok(Box::new(program))
}

fn suggestion(name: &OsStr) -> String {
    let name = name.to_string_lossy();
    let likeness = |known: &str| {
        if known.ends_with(&format!(":{name}")) { 1.0 } else { strsim::normalized_damerau_levenshtein(&name, known) }
    };
    let known = InProcess::all().map(|solver| solver.name().to_owned());
    match known
        .max_by(|first, second| likeness(first).total_cmp(&likeness(second)))
        .filter(|known| likeness(known) > 0.6)
    {
        Some(known) => format!("Did you mean {known}?"),
        None => "`mazediff list` names the built-in ones, and --cmd takes a command line.".to_owned(),
    }
}
