//! Flags that several commands share.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, RangedU64ValueParser};
use clap::{Args, ValueEnum};

use crate::generate::Family;
use crate::harness::{Budget, Plan, default_jobs};
use crate::maze::{MAX_SIZE, MIN_SIZE};

/// Longer than any run, and short enough for every clock.
const MAX_SECONDS: f64 = 1e9;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    #[default]
    Text,
    Json,
}

impl ValueEnum for Family {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

#[derive(Args)]
pub(super) struct RunOptions {
    /// First replay this file or folder, in full; may be repeated, and - is standard input
    #[arg(long, value_name = "PATH")]
    pub corpus: Vec<PathBuf>,
    /// Threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1024))]
    jobs: Option<usize>,
}

impl RunOptions {
    pub fn jobs(&self) -> usize {
        self.jobs.unwrap_or_else(default_jobs)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Mazes")]
pub(super) struct MazeOptions {
    /// The seed of the fresh mazes [default: random, and printed]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Only this family of fresh mazes [default: all, in turn]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub family: Option<Family>,
    /// The largest N
    #[arg(long, value_name = "N", default_value_t = MAX_SIZE, value_parser = size_parser())]
    pub max_size: usize,
    /// Include digits above M, which the rules allow and the judge appears never to ask
    #[arg(long)]
    pub spare_keys: bool,
    /// Leave out the built-in corpus, as a source of mutations too, and earlier findings
    #[arg(long)]
    pub no_corpus: bool,
}

impl MazeOptions {
    pub fn plan(&self, budget: Budget) -> Plan {
        // 32 bits are easy to type, and exact in any JSON reader.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
        let mut plan = Plan::new(seed, budget);
        plan.streams.family = self.family;
        plan.streams.max_size = self.max_size;
        plan.streams.spare_keys = self.spare_keys;
        if self.no_corpus {
            plan.drop_built_in_corpus();
        }
        plan
    }
}

pub(super) fn size_parser() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(MIN_SIZE as u64..=MAX_SIZE as u64)
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=MAX_SECONDS).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| format!("expected a number of seconds from 0.001 to {MAX_SECONDS}"))
}
