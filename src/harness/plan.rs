//! Which mazes a run tries, and in which batches. It depends on the seed and the options alone.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use crate::corpus::{self, CorpusFile};
use crate::generate::{Exhaustive, Family, Stream, Streams};
use crate::maze::{Grid, MAX_SIZE, Maze};

/// One right published program has room for 1,000 mazes, so half of that is safe.
pub(crate) const DEFAULT_BATCH_SIZE: usize = 500;
/// Small, so that an easy fault shows at once; each batch then doubles.
const FIRST_BATCH_SIZE: usize = 8;
/// Under a fixed number of cases, one fresh maze in this many is large.
pub(super) const CASES_PER_LARGE: u64 = 50;

pub(crate) enum Budget {
    Cases(u64),
    Time(Duration),
    Exhaustive(Exhaustive),
}

/// One of several equal parts of a run, counted from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shard {
    pub index: u64,
    pub count: u64,
}

pub(crate) struct Plan {
    pub streams: Streams,
    pub budget: Budget,
    pub batch_size: usize,
    pub shard: Shard,
    pub uses_built_in_corpus: bool,
    pub extra_corpus: Vec<CorpusFile>,
}

/// A batch, before its mazes are made.
pub(super) enum Ticket {
    Corpus(Vec<Stored>),
    Fresh(Stream, Range<u64>),
    Exhaustive(Range<u64>),
}

/// Some mazes of a corpus file, in one orientation.
#[derive(Clone)]
pub(super) struct Stored {
    file: Arc<CorpusFile>,
    range: Range<usize>,
    orientation: usize,
}

impl Ticket {
    pub fn len(&self) -> usize {
        match self {
            Self::Corpus(parts) => parts.iter().map(|part| part.range.len()).sum(),
            Self::Fresh(_, range) | Self::Exhaustive(range) => (range.end - range.start) as usize,
        }
    }
}

impl Plan {
    pub fn new(seed: u64, budget: Budget) -> Self {
        Self {
            streams: Streams {
                seed,
                family: None,
                max_size: MAX_SIZE,
                spare_keys: false,
                parents: corpus::small_mazes(),
            },
            budget,
            batch_size: DEFAULT_BATCH_SIZE,
            shard: Shard { index: 1, count: 1 },
            uses_built_in_corpus: true,
            extra_corpus: Vec::new(),
        }
    }

    pub fn drop_built_in_corpus(&mut self) {
        self.uses_built_in_corpus = false;
        self.streams.parents.clear();
    }

    /// The mazes of a batch, each with the name of its source.
    pub(super) fn mazes(&self, ticket: &Ticket) -> (Vec<&'static str>, Vec<Maze>) {
        match (ticket, &self.budget) {
            (Ticket::Corpus(parts), _) => parts
                .iter()
                .flat_map(|part| {
                    part.file.mazes[part.range.clone()].iter().map(|maze| ("corpus", maze.oriented(part.orientation)))
                })
                .unzip(),
            (Ticket::Fresh(stream, range), _) => range
                .clone()
                .map(|index| self.streams.maze(*stream, index))
                .map(|(family, maze)| (Family::name(family), maze))
                .unzip(),
            (Ticket::Exhaustive(range), Budget::Exhaustive(all)) => {
                range.clone().map(|index| ("exhaustive", all.maze(index))).unzip()
            }
            (Ticket::Exhaustive(_), _) => unreachable!("only an exhaustive budget issues such tickets"),
        }
    }

    /// Where one maze of a batch came from, for a person to read.
    pub(super) fn origin(&self, ticket: &Ticket, position: usize) -> String {
        match ticket {
            Ticket::Corpus(parts) => {
                let part = parts.iter().flat_map(|part| part.range.clone().map(move |_| part)).nth(position);
                part.map_or_else(String::new, |part| {
                    format!(
                        "corpus file {}{}",
                        part.file.name,
                        if part.orientation == 0 { "" } else { ", turned or mirrored" }
                    )
                })
            }
            Ticket::Fresh(stream, range) => {
                let family = self.streams.maze(*stream, range.start + position as u64).0;
                format!("family {}, seed {}", family.name(), self.streams.seed)
            }
            Ticket::Exhaustive(range) => format!("exhaustive maze {}", range.start + position as u64 + 1),
        }
    }

    /// The corpus batches of the small stream and of the large one.
    pub(super) fn corpus_tickets(&self) -> [VecDeque<Ticket>; 2] {
        let fitting = |file: &CorpusFile| {
            let mazes = file.mazes.iter().filter(|maze| maze.size() <= self.streams.max_size).cloned().collect();
            Arc::new(CorpusFile { name: file.name.clone(), mazes })
        };
        // A built-in file makes its point as a whole, so one that is too large is left out whole.
        let allowed = |file: &&CorpusFile| {
            let fits = file.mazes.iter().all(|maze| maze.size() <= self.streams.max_size);
            self.uses_built_in_corpus && fits && (self.streams.spare_keys || !file.has_spare_key())
        };
        let files: Vec<_> =
            self.extra_corpus.iter().chain(corpus::built_in().iter().filter(allowed)).map(fitting).collect();

        let mut tickets: [VecDeque<Ticket>; 2] = Default::default();
        let mut packs = 0;
        let mut room = 0;
        for orientation in 0..Grid::ORIENTATIONS {
            for (number, file) in files.iter().enumerate() {
                for start in (0..file.mazes.len()).step_by(self.batch_size) {
                    let range = start..file.mazes.len().min(start + self.batch_size);
                    let (stream, length) = (Stream::of(&file.mazes[range.clone()]), range.len());
                    let part = Stored { file: Arc::clone(file), range, orientation };
                    let queue = &mut tickets[stream as usize];
                    // A user's file runs once exactly as it is. Other small ones share processes.
                    if stream == Stream::Large || (orientation == 0 && number < self.extra_corpus.len()) {
                        queue.push_back(Ticket::Corpus(vec![part]));
                    } else if let Some(Ticket::Corpus(parts)) = queue.back_mut().filter(|_| length <= room) {
                        parts.push(part);
                        room -= length;
                    } else {
                        queue.push_back(Ticket::Corpus(vec![part]));
                        room = self.growing_batch_size(packs * 2).saturating_sub(length);
                        packs += 1;
                    }
                }
            }
        }
        tickets
    }

    fn growing_batch_size(&self, batches_before: usize) -> usize {
        (FIRST_BATCH_SIZE << batches_before.min(20)).min(self.batch_size)
    }

    /// How many mazes a stream holds, besides the corpus.
    pub(super) fn stream_length(&self, stream: Stream) -> u64 {
        let large =
            |cases: u64| if self.streams.has_large() && cases > 1 { cases.div_ceil(CASES_PER_LARGE) } else { 0 };
        match (&self.budget, stream) {
            (Budget::Cases(cases), Stream::Small) => cases - large(*cases),
            (Budget::Cases(cases), Stream::Large) => large(*cases),
            (Budget::Exhaustive(all), Stream::Small) => all.len(),
            (Budget::Time(_), Stream::Small) => u64::MAX,
            (Budget::Time(_), Stream::Large) if self.streams.has_large() => u64::MAX,
            (_, Stream::Large) => 0,
        }
    }

    /// The batch of a stream that starts at an index, if the stream goes that far.
    pub(super) fn ticket(&self, stream: Stream, start: u64, batches_before: usize, at_most: usize) -> Option<Ticket> {
        let length = match stream {
            Stream::Small => self.growing_batch_size(batches_before),
            Stream::Large => self.streams.run_length(stream, start).min(self.batch_size),
        };
        let range = start..self.stream_length(stream).min(start + length.min(at_most) as u64);
        let is_exhaustive = matches!(self.budget, Budget::Exhaustive(_));
        Some(range)
            .filter(|range| !range.is_empty())
            .map(|range| if is_exhaustive { Ticket::Exhaustive(range) } else { Ticket::Fresh(stream, range) })
    }
}
