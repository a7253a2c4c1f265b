//! Which batch comes next, and when the run is over.

use std::collections::VecDeque;
use std::slice;
use std::time::Duration;

use super::batch::{Batch, Source, Stored};
use super::lane::{FIRST_BATCH_SIZE, Lane};
use super::plan::{Budget, CASES_PER_LARGE, Plan};
use super::solver::Cancelled;
use crate::generate::Stream::{self, Large, Small};
use crate::maze::{Maze, Spacing};

/// Small mazes go first for this long: they show most faults, and are quickest to explain.
const HEAD_START: Duration = Duration::from_millis(100);

pub(super) struct Schedule<'a> {
    plan: &'a Plan,
    jobs: usize,
    /// Mazes that run first, in every shard and whatever the time.
    replays: VecDeque<Stored<'a>>,
    /// The user's files as they stand, which run next.
    user_files: VecDeque<Stored<'a>>,
    lanes: [Lane<'a>; 2],
    /// Batches so far, of every shard.
    dealt: u64,
    pub next_order: u64,
    running: Vec<Running>,
    finished: [Finished; 2],
    /// The time charged so far, and the time at which the budget ends.
    now: Duration,
    end: Option<Duration>,
}

struct Running {
    order: u64,
    /// `None` for a batch that runs before the lanes.
    stream: Option<Stream>,
    started: Duration,
    left_at_start: Duration,
}

#[derive(Clone, Copy, Default)]
struct Finished {
    time: Duration,
    longest: Duration,
    mazes: usize,
}

impl<'a> Schedule<'a> {
    pub fn new(plan: &'a Plan, jobs: usize) -> Self {
        let file_size = plan.timed_file_size.unwrap_or(plan.batch_size);
        Self {
            plan,
            jobs,
            replays: plan.earlier_findings.iter().flat_map(|file| Stored::parts(file, plan.batch_size)).collect(),
            user_files: plan.user_files.iter().flat_map(|file| Stored::parts(file, file_size)).collect(),
            lanes: [Small, Large].map(|stream| Lane::new(plan, stream)),
            dealt: 0,
            next_order: 0,
            running: Vec::new(),
            finished: Default::default(),
            now: Duration::ZERO,
            end: plan.time(),
        }
    }

    /// Starts over with a full budget, from a maze that the oracle got wrong.
    pub fn restart(&mut self, disputed: &'a Maze) {
        let (running, end) = (std::mem::take(&mut self.running), self.plan.time().map(|time| self.now + time));
        *self = Self { running, end, now: self.now, next_order: self.next_order, ..Self::new(self.plan, self.jobs) };
        let mazes = slice::from_ref(disputed);
        self.replays.push_front(Stored { name: "(disputed)", mazes, spacing: Spacing::Clean, orientation: 0 });
    }

    pub fn charge(&mut self, time: Duration) {
        self.now += time;
    }

    /// `None` if every worker is busy, or nothing is to start now.
    pub fn next(&mut self, interrupted: Cancelled) -> Option<Batch<'a>> {
        while self.running.len() < self.jobs && !interrupted() {
            let (stream, source, is_timed_whole) = if let Some(part) = self.replays.pop_front() {
                (None, Source::Stored(vec![part]), false)
            } else {
                let next = match self.user_files.pop_front() {
                    Some(part) => (None, Source::Stored(vec![part]), self.plan.timed_file_size.is_some()),
                    None => self.next_of_a_lane().map(|(stream, source)| (Some(stream), source, false))?,
                };
                self.dealt += 1;
                if (self.dealt - 1) % self.plan.shard.count + 1 != self.plan.shard.index {
                    continue;
                }
                next
            };
            let left_at_start = self.end.unwrap_or_default().saturating_sub(self.now);
            self.running.push(Running { order: self.next_order, stream, started: self.now, left_at_start });
            self.next_order += 1;
            return Some(Batch { order: self.next_order - 1, source, is_timed_whole });
        }
        None
    }

    fn next_of_a_lane(&mut self) -> Option<(Stream, Source<'a>)> {
        let [small, large] = &self.lanes;
        let Some(time) = self.plan.time() else {
            let is_large_due = large.next_index * (CASES_PER_LARGE - 1) < small.next_index;
            let mut streams = if is_large_due { [Large, Small] } else { [Small, Large] }.into_iter();
            return streams
                .find_map(|stream| Some((stream, self.lanes[stream as usize].take(usize::MAX, usize::MAX)?)));
        };
        // Slow mazes must not hold up every worker, and until one file has been timed, all may be slow.
        let most_running = if self.finished[Large as usize].mazes == 0 { 1 } else { self.jobs.div_ceil(2) };
        let is_large_due = small.floor_left() == 0
            && self.running_in(Large).count() < most_running
            && (self.spent(Large) + HEAD_START.min(time / 4) <= self.spent(Small) || self.time_left(Small).is_zero());
        let longest_file = self.small_mazes_in(self.time_left(Small) / 2).max(FIRST_BATCH_SIZE);
        [Large, Small].into_iter().filter(|&stream| stream == Small || is_large_due).find_map(|stream| {
            let at_most = self.mazes_that_fit(stream)?;
            Some((stream, self.lanes[stream as usize].take(at_most, longest_file)?))
        })
    }

    fn time_left(&self, stream: Stream) -> Duration {
        let left = self.end.unwrap_or_default().saturating_sub(self.now);
        match self.plan.budget {
            // Small mazes get their half, even if a slow file has used up the time.
            Budget::AtLeast(time) if stream == Small => left.max((time / 2).saturating_sub(self.spent(Small))),
            _ => left,
        }
    }

    /// `None` if the lane has had its time.
    fn mazes_that_fit(&self, stream: Stream) -> Option<usize> {
        let (left, finished) = (self.time_left(stream), self.finished[stream as usize]);
        let (lane, full) = (&self.lanes[stream as usize], self.plan.batch_size);
        let floor = match self.plan.budget {
            // Some faults need hundreds of mazes in one process, which a busy machine would not get to.
            Budget::AtLeast(time)
                if stream == Small && !lane.has_had_full_batch && self.small_mazes_in(time) >= full =>
            {
                lane.floor_left().max(full)
            }
            Budget::AtLeast(_) => lane.floor_left(),
            _ => 0,
        };
        let fitting = match stream {
            _ if left.is_zero() => 0,
            _ if finished.mazes == 0 => FIRST_BATCH_SIZE,
            // Only half, since the pace varies, and the large file has to start before the time is up.
            Small => self.small_mazes_in(left / 2),
            // The two heavy mazes of the first file take most of its time.
            Large => (left.div_duration_f64(finished.longest) * 2.0).ceil() as usize,
        };
        Some(fitting.max(floor)).filter(|&mazes| mazes > 0)
    }

    /// At the pace so far.
    fn small_mazes_in(&self, time: Duration) -> usize {
        let finished = self.finished[Small as usize];
        (time.div_duration_f64(finished.time) * finished.mazes as f64).ceil() as usize
    }

    fn running_in(&self, stream: Stream) -> impl Iterator<Item = &Running> {
        self.running.iter().filter(move |running| running.stream == Some(stream))
    }

    fn spent(&self, stream: Stream) -> Duration {
        self.finished[stream as usize].time + self.running_in(stream).map(|running| self.now - running.started).sum()
    }

    /// What one solver's failure took of the budget is given back, so that the others still get their time.
    pub fn finish(&mut self, batch: &Batch, went_into_a_failure: bool) {
        let position = self.running.iter().position(|running| running.order == batch.order);
        let Running { stream, started, left_at_start, .. } =
            self.running.swap_remove(position.expect("the batch was handed out"));
        let time = self.now - started;
        if went_into_a_failure {
            self.end = self.end.map(|end| end.max(self.now + left_at_start));
        } else if let Some(finished) = stream.map(|stream| &mut self.finished[stream as usize]) {
            let (longest, mazes) = (finished.longest.max(time), finished.mazes + batch.source.len());
            *finished = Finished { time: finished.time + time, longest, mazes };
        }
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    /// Whether a batch's result has to wait for an earlier one. Without a time, all count in their
    /// order, so that findings do not depend on timing. With one, only what runs first is waited for.
    pub fn holds_back(&self, order: u64) -> bool {
        self.running.iter().any(|running| running.order < order && (self.end.is_none() || running.stream.is_none()))
    }

    /// The order after that of the last replay or user's file that is still running.
    pub fn after_those_that_run_first(&self) -> u64 {
        self.running
            .iter()
            .filter(|running| running.stream.is_none())
            .map(|running| running.order + 1)
            .max()
            .unwrap_or(0)
    }

    /// How many corpus mazes have not been handed out.
    pub fn corpus_left(&self) -> u64 {
        let first = self.replays.iter().chain(&self.user_files).map(|part| part.mazes.len());
        first.chain(self.lanes.iter().map(Lane::corpus_left)).sum::<usize>() as u64
    }

    /// How much of the budget's time is used, where 1 is all.
    pub fn share_of_time(&self) -> Option<f64> {
        Some(1.0 - self.end?.saturating_sub(self.now).div_duration_f64(self.plan.time()?))
    }

    /// If the floor has not all been handed out: a deadline that would leave room for it.
    pub fn time_needed(&self) -> Option<Duration> {
        let [small, large] = self.lanes.each_ref().map(Lane::floor_left);
        let Finished { time, mazes, .. } = self.finished[Small as usize];
        let rest = time.mul_f64(small as f64 / mazes.max(1) as f64);
        // Twice, since the next run's times will differ.
        (small + large > 0).then(|| (self.now + rest + HEAD_START) * 2)
    }
}

impl Plan {
    /// Every batch of a plan whose budget is not a time, in order.
    pub fn all_batches(&self) -> impl Iterator<Item = Vec<Maze>> {
        let mut schedule = Schedule::new(self, 1);
        let next = move || schedule.next(&|| false).inspect(|batch| schedule.finish(batch, false));
        std::iter::from_fn(next).map(|batch| batch.mazes().into_iter().map(|(_, maze)| maze).collect())
    }
}
