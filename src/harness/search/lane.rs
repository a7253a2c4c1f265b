//! The batches of one stream, small or large: its part of the corpus, and its fresh mazes.

use std::collections::VecDeque;

use super::batch::{Stored, Supply};
use super::plan::Plan;
use crate::corpus;
use crate::generate::Stream;
use crate::maze::{Grid, Maze};

/// Small, so that an easy fault shows at once.
pub(super) const FIRST_BATCH_SIZE: usize = 8;
/// Each batch of small mazes is this many times the last, since a program's start-up is paid for each.
const GROWTH: usize = 3;
/// Large files of the corpus share a run, up to as many mazes as a judge's file has.
const LARGE_BATCH_SIZE: usize = 8;
/// The covering set's mazes are cheap, unless a program clears a large table for each.
const COVERING_BATCH_SIZE: usize = 64;
/// A built-in file with more states is there for its weight, which turning does not change.
const MAX_TURNED_STATES: usize = 3_000_000;
/// A default run replays the large built-in files with no more states, which take Python a second in all.
const MAX_FLOOR_STATES: usize = 200_000;

pub(super) struct Lane<'a> {
    plan: &'a Plan,
    stream: Stream,
    corpus: VecDeque<Stored<'a>>,
    /// The large lane begins with the covering set, which any pass needs.
    covering: VecDeque<Stored<'a>>,
    /// How many of the first parts of `corpus` any pass needs.
    floor_parts: usize,
    corpus_batches: usize,
    fresh_batches: usize,
    pub has_had_full_batch: bool,
    /// The index of its next fresh maze.
    pub next_index: u64,
}

impl<'a> Lane<'a> {
    pub fn new(plan: &'a Plan, stream: Stream) -> Self {
        let in_lane = |part: &Stored| Stream::of(part.mazes) == stream;
        let parts = |file| Stored::parts(file, plan.batch_size);
        let mut built_in: Vec<_> = plan.built_in_files().flat_map(parts).filter(in_lane).collect();
        let states = |part: &Stored| part.mazes.iter().map(Maze::state_count).sum::<usize>();
        let is_in_floor = |part: &Stored| {
            let is_quick = states(part) <= MAX_FLOOR_STATES;
            stream == Stream::Small || (is_quick && plan.outlasts_its_time())
        };
        built_in.sort_by_key(|part| !is_in_floor(part));
        let floor_parts = built_in.partition_point(is_in_floor);
        // A program that is spared the heaviest mazes has no time to see the other large ones turned.
        let is_light =
            |part: &Stored| states(part) <= MAX_TURNED_STATES && (stream == Stream::Small || plan.max_states.is_none());
        let users = plan.user_files.iter().flat_map(parts).filter(in_lane);
        let to_turn: Vec<_> = users.chain(built_in.iter().copied().filter(is_light)).collect();
        let turned = (1..Grid::ORIENTATIONS).flat_map(|turn| to_turn.iter().map(move |part| part.turned(turn)));
        let corpus = built_in.into_iter().chain(turned).collect();
        let has_covering = stream == Stream::Large && plan.uses_built_in_corpus;
        let runs = if has_covering { corpus::covering_set(plan.streams.max_size) } else { &[] };
        Self {
            plan,
            stream,
            corpus,
            covering: runs
                .iter()
                .flat_map(|run| run.chunks(plan.batch_size))
                .map(|run| Stored::of(None, run))
                .collect(),
            floor_parts,
            corpus_batches: 0,
            fresh_batches: 0,
            has_had_full_batch: false,
            next_index: 0,
        }
    }

    #[cfg(feature = "cli")]
    pub fn corpus_left(&self) -> usize {
        self.covering.iter().chain(&self.corpus).map(|part| part.mazes.len()).sum()
    }

    /// How many mazes of the floor have not been handed out: built-in ones as they stand, the covering set, and
    /// the first fresh file of large ones.
    pub fn floor_left(&self) -> usize {
        let first_file = self.next_fresh(usize::MAX).filter(|_| self.is_before_first_file());
        self.covering
            .iter()
            .chain(self.corpus.iter().take(self.floor_parts))
            .map(|part| part.mazes.len())
            .sum::<usize>()
            + first_file.map_or(0, |file| file.len())
    }

    fn is_before_first_file(&self) -> bool {
        self.stream == Stream::Large && self.next_index == 0
    }

    /// A batch of about `at_most` mazes or fewer, unless the lane is at its end. A stored file cannot be
    /// cut, so beyond the floor those with more than `longest_file` mazes are passed over.
    pub fn take(&mut self, at_most: usize, longest_file: usize) -> Option<Supply<'a>> {
        let (is_large, at_most) = (self.stream == Stream::Large, at_most.min(self.plan.batch_size));
        if !self.covering.is_empty() {
            return Some(Supply::Stored(take_parts(&mut self.covering, COVERING_BATCH_SIZE.min(at_most))));
        }
        let fresh = self.next_fresh(if self.is_before_first_file() { usize::MAX } else { at_most });
        let next_part = self.corpus.iter().position(|part| self.floor_parts > 0 || part.mazes.len() <= longest_file);
        self.corpus.rotate_left(next_part.unwrap_or(0));
        // A slow program never finishes the large corpus, so fresh files take turns with it.
        let is_fresh_turn = self.is_before_first_file()
            || (is_large && self.floor_parts == 0 && self.corpus_batches >= self.fresh_batches);
        if next_part.is_none() || (is_fresh_turn && fresh.is_some()) {
            self.next_index += fresh.as_ref()?.len() as u64;
            self.has_had_full_batch |= fresh.as_ref()?.len() == self.plan.batch_size;
            self.fresh_batches += 1;
            return fresh;
        }
        let usual = if is_large { LARGE_BATCH_SIZE } else { self.small_batch_size(self.corpus_batches) };
        let parts = take_parts(&mut self.corpus, usual.min(at_most));
        self.floor_parts = self.floor_parts.saturating_sub(parts.len());
        self.corpus_batches += 1;
        Some(Supply::Stored(parts))
    }

    fn small_batch_size(&self, batches_before: usize) -> usize {
        let growth = GROWTH.saturating_pow(batches_before.try_into().unwrap_or(u32::MAX));
        FIRST_BATCH_SIZE.saturating_mul(growth).min(self.plan.batch_size)
    }

    fn next_fresh(&self, at_most: usize) -> Option<Supply<'a>> {
        let (plan, start) = (self.plan, self.next_index);
        let length = match self.stream {
            Stream::Small => self.small_batch_size(self.corpus_batches + self.fresh_batches),
            Stream::Large => plan.streams.rest_of_large_file(start).min(plan.batch_size),
        };
        let range = start..plan.stream_length(self.stream).min(start.saturating_add(length.min(at_most) as u64));
        (!range.is_empty()).then_some(match &plan.budget {
            #[cfg(feature = "cli")]
            super::plan::Budget::Exhaustive(all) => Supply::Exhaustive(all, range),
            _ => Supply::Fresh(self.stream, range),
        })
    }
}

/// The first part, and as many more as make up so many mazes.
fn take_parts<'a>(parts: &mut VecDeque<Stored<'a>>, mut room: usize) -> Vec<Stored<'a>> {
    let fits = |part: &&Stored| room.checked_sub(part.mazes.len()).map(|left| room = left).is_some();
    let count = parts.iter().take_while(fits).count().max(1);
    parts.drain(..count).collect()
}
