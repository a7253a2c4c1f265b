//! The flags of `mazediff test`, and the plan that they describe.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;

use super::files;
use crate::cli::options::{self, Format, MazeOptions, RunOptions};
use crate::cli::several::{self, Named};
use crate::cli::solvers::{Choice, ProgramFlags};
use crate::generate::Exhaustive;
use crate::harness::{Budget, DEFAULT_TIME, Finding, Plan, Shard};
use crate::maze::MAX_SIZE;
use crate::report::folder::DEFAULT_OUT;
use crate::solvers::BUILT_INS;

const EXAMPLES: &str = "\
Examples:
  mazediff test my_solution.cpp
  mazediff test my_solution.cpp --time-limit 1 --memory-limit 64
  mazediff test --cmd 'node solve.js' --seed 1 --cases 5000 --junit report.xml
  mazediff test submissions/ --repair
  mazediff test fault:seen-ignores-snakes

Programs run with your rights: this is no sandbox.";

/// Replay the corpus, then try fresh mazes; shrink, prove and explain any failure
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Arguments {
    /// Built-in names, fault:NAME, source files, Cargo projects, executables or folders of sources [default: the built-in solvers]
    #[arg(value_name = "SOLVER", value_hint = clap::ValueHint::AnyPath)]
    solvers: Vec<OsString>,
    /// Any other command line, as a solver; may be repeated
    #[arg(long, value_name = "COMMAND")]
    cmd: Vec<String>,
    /// Try this many fresh mazes, with no deadline; 0 replays only the corpus
    #[arg(long, value_name = "N", group = "budget")]
    cases: Option<u64>,
    /// Start no new work after this long [default: 10, or as long as a pass needs]
    #[arg(long, value_name = "SECONDS", group = "budget", value_parser = options::seconds)]
    time: Option<Duration>,
    /// Try every maze up to N×N (2 or 3) in which kinds 1 to M all appear
    #[arg(long, value_name = "N", group = "budget", value_parser = options::size_parser(), conflicts_with_all = ["family", "spare_keys", "max_size"])]
    exhaustive: Option<usize>,
    /// Go on after a solver's first finding, and report one finding for each cause
    #[arg(long)]
    pub keep_going: bool,
    /// Report a failure as it was found, without shrinking or diagnosing it
    #[arg(long, conflicts_with = "keep_going")]
    pub no_shrink: bool,
    /// Do not look for what a judge could still reject in a program that passes
    #[arg(long)]
    pub no_risks: bool,
    /// Search for a patch for each C, C++ or Python source that fails, for this long at most [default: 60]
    #[arg(long, value_name = "SECONDS", num_args = 0..=1, require_equals = true, default_missing_value = "60", value_parser = options::seconds)]
    pub repair: Option<Duration>,
    /// Let the programs that --repair edits write wherever you can
    #[arg(long, requires = "repair")]
    pub unconfined: bool,
    /// Run part I of N, from 1/N to N/N; needs --seed with --cases, or --exhaustive
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
    /// Where findings are saved; earlier ones there are replayed first
    #[arg(long, value_name = "DIR", default_value = DEFAULT_OUT)]
    pub out: PathBuf,
    /// The form of the result on standard output
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// Also write a JUnit XML report, with one case for each solver
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    #[command(flatten)]
    pub run: RunOptions,
    #[command(flatten)]
    mazes: MazeOptions,
    #[command(flatten)]
    pub flags: ProgramFlags,
}

fn shard(text: &str) -> Result<Shard, &'static str> {
    let shard = text
        .split_once('/')
        .and_then(|(index, count)| Some(Shard { index: index.parse().ok()?, count: count.parse().ok()? }));
    shard.filter(|shard| (1..=shard.count).contains(&shard.index)).ok_or("expected I/N with I from 1 to N, such as 1/4")
}

impl Arguments {
    pub fn choices(&self) -> anyhow::Result<Vec<Named>> {
        let built_ins: Vec<_> = BUILT_INS.iter().map(|solver| solver.name.into()).collect();
        several::choices(
            if self.solvers.is_empty() && self.cmd.is_empty() { &built_ins } else { &self.solvers },
            &self.cmd,
        )
    }

    pub fn plan(&self) -> anyhow::Result<Plan> {
        let is_repeatable = self.exhaustive.is_some() || (self.cases.is_some() && self.mazes.seed.is_some());
        ensure!(
            self.shard.is_none() || is_repeatable,
            "--shard needs --seed with --cases, or --exhaustive, so that all shards split one run"
        );
        let budget = match (self.exhaustive, self.cases) {
            (Some(size), _) => Budget::Exhaustive(Exhaustive::up_to(size)?),
            (_, Some(cases)) => Budget::Cases(cases),
            _ => self.time.map_or(Budget::AtLeast(DEFAULT_TIME), Budget::Deadline),
        };
        let mut plan = self.mazes.plan(budget);
        // An exhaustive run makes a claim about one set of mazes, so nothing is added unasked.
        plan.uses_built_in_corpus &= self.exhaustive.is_none();
        plan.batch_size = self.flags.batch_size();
        plan.timed_file_size = self.flags.timed_file_size();
        plan.shard = self.shard.unwrap_or(plan.shard);
        for path in &self.run.corpus {
            plan.user_files.extend(files::user_corpus(path, plan.streams.max_size)?);
        }
        if plan.uses_built_in_corpus {
            plan.earlier_findings = files::earlier_findings(&self.out, &plan, self.flags.messy_input);
        }
        Ok(plan)
    }

    /// A command that replays a finding, from its file if it was saved.
    pub fn replay(&self, choice: &Choice, seed: u64, finding: &Finding, saved: Option<&Path>) -> String {
        let command = self.flags.replay(choice).values("--seed", [seed]).switch("--spare-keys", self.mazes.spare_keys);
        let out = saved.and(Some(&self.out)).filter(|out| out.as_os_str() != DEFAULT_OUT);
        command.paths("--out", out).only(finding, saved).to_string()
    }

    /// A command that searches for a fix, starting from a finding if it was saved.
    pub fn repair(&self, choice: &Choice, seed: u64, finding: &Finding, saved: Option<&Path>) -> Option<String> {
        let command =
            self.flags.repair(choice, finding)?.values("--seed", [seed]).switch("--spare-keys", self.mazes.spare_keys);
        let max_size = Some(self.mazes.max_size).filter(|&size| size != MAX_SIZE);
        Some(command.values("--max-size", max_size).paths("--corpus", saved).to_string())
    }
}
