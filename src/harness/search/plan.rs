//! Which mazes a run tries. That depends on the seed and the options alone.

use std::time::Duration;

use crate::corpus::{self, CorpusFile};
use crate::generate::{Stream, Streams};
use crate::maze::MAX_SIZE;

#[cfg(feature = "cli")]
pub(crate) const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// One right published program has room for 1,000 mazes, so half of that is safe.
pub(crate) const DEFAULT_BATCH_SIZE: usize = 500;
/// Under a fixed number of cases, one fresh maze in this many is from the large stream.
pub(super) const CASES_PER_LARGE: u64 = 50;

#[derive(Clone)]
pub(crate) enum Budget {
    Cases(u64),
    /// This long, and then until the floor is met.
    #[cfg(feature = "cli")]
    AtLeast(Duration),
    /// No new work after this long, even if the floor is not met.
    #[cfg(feature = "cli")]
    Deadline(Duration),
    #[cfg(feature = "cli")]
    Exhaustive(crate::generate::Exhaustive),
}

/// One of several equal parts of a run, counted from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shard {
    pub index: u64,
    pub count: u64,
}

#[derive(Clone)]
pub(crate) struct Plan {
    pub streams: Streams,
    pub budget: Budget,
    pub batch_size: usize,
    pub shard: Shard,
    pub uses_built_in_corpus: bool,
    /// These run first, and then the user's files, whatever the budget.
    pub earlier_findings: Vec<CorpusFile>,
    pub user_files: Vec<CorpusFile>,
    /// If set, the time limit holds for a user's file as a whole, which is cut only beyond so many mazes.
    pub timed_file_size: Option<usize>,
    /// If set, heavier mazes are left out, apart from earlier findings and the user's files.
    pub max_states: Option<usize>,
}

impl Plan {
    pub fn new(seed: u64, budget: Budget) -> Self {
        Self {
            streams: Streams::new(seed, MAX_SIZE, corpus::small_mazes()),
            budget,
            batch_size: DEFAULT_BATCH_SIZE,
            shard: Shard { index: 1, count: 1 },
            uses_built_in_corpus: true,
            earlier_findings: Vec::new(),
            user_files: Vec::new(),
            timed_file_size: None,
            max_states: None,
        }
    }

    #[cfg(feature = "cli")]
    pub fn drop_built_in_corpus(&mut self) {
        self.uses_built_in_corpus = false;
        self.streams.parents.clear();
    }

    /// Whether the options allow every maze of a file, which makes its point only as a whole.
    pub fn allows(&self, file: &CorpusFile) -> bool {
        file.mazes.iter().all(|maze| maze.size() <= self.streams.max_size)
            && (self.streams.spare_keys || !file.has_spare_key())
    }

    pub(super) fn built_in_files(&self) -> impl Iterator<Item = &CorpusFile> + Clone {
        corpus::built_in().iter().filter(|file| self.uses_built_in_corpus && self.allows(file))
    }

    /// `None` if the budget is not a time.
    pub fn time(&self) -> Option<Duration> {
        #[cfg(feature = "cli")]
        if let Budget::AtLeast(time) | Budget::Deadline(time) = self.budget {
            return Some(time);
        }
        None
    }

    /// Whether it goes on until the floor is met, as a default run does.
    pub(super) fn outlasts_its_time(&self) -> bool {
        #[cfg(feature = "cli")]
        if let Budget::AtLeast(_) = self.budget {
            return true;
        }
        false
    }

    /// How many mazes a stream holds, besides the corpus.
    pub(super) fn stream_length(&self, stream: Stream) -> u64 {
        let is_empty = stream == Stream::Large && !self.streams.has_large();
        let large =
            |cases: u64| if self.streams.has_large() && cases > 1 { cases.div_ceil(CASES_PER_LARGE) } else { 0 };
        match (&self.budget, stream) {
            _ if is_empty => 0,
            (Budget::Cases(cases), Stream::Small) => cases - large(*cases),
            (Budget::Cases(cases), Stream::Large) => large(*cases),
            #[cfg(feature = "cli")]
            (Budget::Exhaustive(all), _) => all.len() * u64::from(stream == Stream::Small),
            #[cfg(feature = "cli")]
            _ => u64::MAX,
        }
    }
}
