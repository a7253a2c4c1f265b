//! Which batch comes next: the share of the budget between small mazes and large ones.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::pace::Mean;
use super::plan::{Budget, CASES_PER_LARGE, Plan, Ticket};
use crate::generate::Stream;
use crate::maze::Maze;

/// Small mazes go first for this long: they show most faults, and are quickest to explain.
const HEAD_START: Duration = Duration::from_millis(100);

pub(super) struct Assignment {
    /// Its place among the batches that this run hands out.
    pub order: u64,
    pub ticket: Ticket,
    stream: Stream,
    started: Instant,
}

struct Lane {
    corpus: VecDeque<Ticket>,
    last_was_corpus: bool,
    next_index: u64,
    batches: usize,
    /// Batches of every shard.
    issued: u64,
    finished: Mean,
    /// When each batch that is still running began.
    running: Vec<Instant>,
}

impl Lane {
    fn spent(&self) -> Duration {
        self.finished.total + self.running.iter().map(Instant::elapsed).sum()
    }
}

pub(super) struct Schedule<'a> {
    plan: &'a Plan,
    jobs: usize,
    lanes: [Lane; 2],
    corpus_size: u64,
    next_order: u64,
    began: Instant,
    /// Time that is not charged to the budget.
    extension: Duration,
}

impl<'a> Schedule<'a> {
    pub fn new(plan: &'a Plan, jobs: usize) -> Self {
        let lanes = plan.corpus_tickets().map(|corpus| Lane {
            corpus,
            last_was_corpus: false,
            next_index: 0,
            batches: 0,
            issued: 0,
            finished: Mean::default(),
            running: Vec::new(),
        });
        let schedule =
            Self { plan, jobs, lanes, corpus_size: 0, next_order: 0, began: Instant::now(), extension: Duration::ZERO };
        Self { corpus_size: schedule.corpus_left(), ..schedule }
    }

    pub fn corpus_size(&self) -> u64 {
        self.corpus_size
    }

    /// How many corpus mazes have not been handed out.
    pub fn corpus_left(&self) -> u64 {
        self.lanes.iter().flat_map(|lane| &lane.corpus).map(|ticket| ticket.len() as u64).sum()
    }

    pub fn extend(&mut self, by: Duration) {
        self.extension += by;
    }

    /// `None` if the budget is not a time.
    pub fn time_left(&self) -> Option<Duration> {
        let Budget::Time(time) = self.plan.budget else { return None };
        Some(time.saturating_add(self.extension).saturating_sub(self.began.elapsed()))
    }

    pub fn assign(&mut self) -> Option<Assignment> {
        loop {
            if self.time_left().is_some_and(|left| left.is_zero()) {
                return None;
            }
            let preference =
                if self.large_is_due() { [Stream::Large, Stream::Small] } else { [Stream::Small, Stream::Large] };
            let (stream, ticket) = preference.into_iter().find_map(|stream| Some((stream, self.take(stream)?)))?;
            let lane = &mut self.lanes[stream as usize];
            lane.issued += 1;
            if (lane.issued - 1) % self.plan.shard.count == self.plan.shard.index - 1 {
                let started = Instant::now();
                lane.running.push(started);
                self.next_order += 1;
                return Some(Assignment { order: self.next_order - 1, ticket, stream, started });
            }
        }
    }

    pub fn finish(&mut self, assignment: &Assignment) {
        let lane = &mut self.lanes[assignment.stream as usize];
        lane.finished.add(assignment.started.elapsed(), assignment.ticket.len());
        if let Some(position) = lane.running.iter().position(|&started| started == assignment.started) {
            lane.running.swap_remove(position);
        }
    }

    fn large_is_due(&self) -> bool {
        let [small, large] = &self.lanes;
        match self.plan.budget {
            // One slow maze must not hold up every worker.
            Budget::Time(_) => {
                large.running.len() < self.jobs.div_ceil(2) && large.spent() + HEAD_START <= small.spent()
            }
            _ => small.corpus.is_empty() && large.next_index * (CASES_PER_LARGE - 1) < small.next_index,
        }
    }

    fn take(&mut self, stream: Stream) -> Option<Ticket> {
        let time_left = self.time_left();
        let lane = &mut self.lanes[stream as usize];
        let at_most = time_left.map_or(usize::MAX, |left| lane.finished.mazes_within(left));
        let fresh = self.plan.ticket(stream, lane.next_index, lane.batches, at_most);
        // The large corpus takes turns with fresh mazes, since a slow program may never finish it.
        let is_fresh_turn = stream == Stream::Large && lane.last_was_corpus && fresh.is_some();
        lane.last_was_corpus = !is_fresh_turn && !lane.corpus.is_empty();
        if lane.last_was_corpus {
            return lane.corpus.pop_front();
        }
        lane.next_index += fresh.as_ref()?.len() as u64;
        lane.batches += 1;
        fresh
    }
}

impl Plan {
    /// Every maze of the plan, in the order of a run on one thread.
    pub fn all_mazes(&self) -> impl Iterator<Item = Maze> {
        let mut schedule = Schedule::new(self, 1);
        let next_batch = move || schedule.assign().inspect(|assignment| schedule.finish(assignment));
        std::iter::from_fn(next_batch).flat_map(|assignment| self.mazes(&assignment.ticket).1)
    }
}
