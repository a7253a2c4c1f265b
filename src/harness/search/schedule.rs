//! Which batch comes next, and when the run is over.

use std::collections::VecDeque;
use std::slice;
use std::time::Duration;

use super::batch::{Batch, Stored, Supply};
use super::lane::{FIRST_BATCH_SIZE, Lane};
use super::plan::{CASES_PER_LARGE, Plan};
use crate::generate::Stream::{self, Large, Small};
use crate::harness::judge::Limit;
use crate::harness::solver::Cancelled;
use crate::maze::Maze;

/// Small mazes go first for this long: they show most faults, and are quickest to explain.
const HEAD_START: Duration = Duration::from_millis(100);
/// Most wrong programs have failed by now, and have had every core to themselves.
const RISKS_AFTER: Duration = Duration::from_secs(1);
/// A guess at how many small mazes take as long as one of the large floor.
#[cfg(feature = "cli")]
const LARGE_FLOOR_COST: usize = 8;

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
    /// How many batches are running, of small mazes or other work, and of large mazes.
    running: [usize; 2],
    /// Whether the checks for risks are wanted, and whether they have been handed out.
    risks: Option<bool>,
    finished: [Finished; 2],
    has_timed_a_file: bool,
    /// Its share of the plan's time, if the budget is one, and how much has been charged.
    time: Option<Duration>,
    pub charged: Duration,
}

#[derive(Clone, Copy, Default)]
struct Finished {
    time: Duration,
    longest: Duration,
    mazes: usize,
}

impl<'a> Schedule<'a> {
    pub fn new(plan: &'a Plan, jobs: usize, time: Option<Duration>, checks_risks: bool) -> Self {
        let file_size = plan.timed_file_size.unwrap_or(plan.batch_size);
        Self {
            plan,
            jobs,
            replays: plan.earlier_findings.iter().flat_map(|file| Stored::parts(file, plan.batch_size)).collect(),
            user_files: plan.user_files.iter().flat_map(|file| Stored::parts(file, file_size)).collect(),
            lanes: [Small, Large].map(|stream| Lane::new(plan, stream)),
            dealt: 0,
            running: [0; 2],
            risks: checks_risks.then_some(false),
            finished: Default::default(),
            has_timed_a_file: false,
            time,
            charged: Duration::ZERO,
        }
    }

    /// Starts over with a full budget, from a maze that the oracle got wrong.
    pub fn restart(&mut self, disputed: &'a Maze) {
        *self = Self { running: self.running, risks: self.risks, ..Self::new(self.plan, self.jobs, self.time, false) };
        self.replays.push_front(Stored::of(Some("(disputed)"), slice::from_ref(disputed)));
    }

    pub fn running(&self) -> usize {
        self.running.iter().sum()
    }

    /// `None` if nothing is to start now. The checks for risks come last, or sooner if the search keeps a worker.
    pub fn next(&mut self, interrupted: Cancelled) -> Option<Batch<'a>> {
        let is_early = self.running() > 0 && self.time.is_some_and(|time| self.charged >= RISKS_AFTER.min(time / 4));
        let batch =
            if is_early && self.risks == Some(false) { None } else { self.next_mazes(interrupted) }.or_else(|| {
                let is_due =
                    self.risks == Some(false) && (is_early || self.lanes.iter().all(|it| it.floor_left() == 0));
                self.risks = self.risks.map(|is_handed_out| is_handed_out || is_due);
                is_due.then_some(Batch { supply: Supply::Risks, lane: Some(Small), limit: Limit::EachMaze })
            });
        batch.inspect(|batch| self.running[batch.lane.unwrap_or(Small) as usize] += 1)
    }

    fn next_mazes(&mut self, interrupted: Cancelled) -> Option<Batch<'a>> {
        let first = |part, limit| Batch { supply: Supply::Stored(vec![part]), lane: None, limit };
        if let Some(part) = self.replays.pop_front() {
            return Some(first(part, Limit::EachMaze));
        }
        // Other shards may have millions of batches in a row.
        while !interrupted() {
            let batch = match self.user_files.pop_front() {
                Some(part) => first(part, self.plan.timed_file_size.map_or(Limit::EachMaze, |_| Limit::Whole)),
                None => self.next_of_a_lane().map(|(lane, supply)| Batch {
                    supply,
                    lane: Some(lane),
                    limit: Limit::EachMaze,
                })?,
            };
            self.dealt += 1;
            if (self.dealt - 1) % self.plan.shard.count + 1 == self.plan.shard.index {
                return Some(batch);
            }
        }
        None
    }

    fn next_of_a_lane(&mut self) -> Option<(Stream, Supply<'a>)> {
        let [small, large] = &self.lanes;
        let Some(time) = self.time else {
            let is_large_due = large.next_index * (CASES_PER_LARGE - 1) < small.next_index;
            let mut streams = if is_large_due { [Large, Small] } else { [Small, Large] }.into_iter();
            return streams
                .find_map(|stream| Some((stream, self.lanes[stream as usize].take(usize::MAX, usize::MAX)?)));
        };
        // Slow mazes must not hold up every worker, and until one file has been timed, all may be slow.
        let most_running = match self.has_timed_a_file || large.next_index == 0 {
            _ if self.time_left(Small).is_zero() => self.jobs,
            true => self.jobs.div_ceil(2),
            false => 1,
        };
        let is_large_due = small.floor_left() == 0
            && self.running[Large as usize] < most_running
            && (self.spent(Large) + HEAD_START.min(time / 4) <= self.spent(Small) || self.time_left(Small).is_zero());
        let longest_file = self.small_mazes_in(self.time_left(Small) / 2).max(FIRST_BATCH_SIZE);
        [Large, Small].into_iter().filter(|&stream| stream == Small || is_large_due).find_map(|stream| {
            let at_most = self.mazes_that_fit(stream)?;
            Some((stream, self.lanes[stream as usize].take(at_most, longest_file)?))
        })
    }

    fn time_left(&self, stream: Stream) -> Duration {
        let time = self.time.unwrap_or_default();
        // Small mazes get their half, even if a slow file has used up the time. Half of a folder's short share
        // would let through one in ten of the programs that fail one maze in a few thousand.
        let owed = match self.plan.time().filter(|_| stream == Small && self.plan.outlasts_its_time()) {
            Some(whole) => (time / 2).max(whole / 3),
            None => Duration::ZERO,
        };
        time.saturating_sub(self.charged).max(owed.saturating_sub(self.spent(Small)))
    }

    /// `None` if the lane has had its time.
    fn mazes_that_fit(&self, stream: Stream) -> Option<usize> {
        let (left, finished) = (self.time_left(stream), self.finished[stream as usize]);
        let (lane, full) = (&self.lanes[stream as usize], self.plan.batch_size);
        // Some faults need hundreds of mazes in one process, which a busy machine would not get to.
        let lacks_full_batch =
            stream == Small && !lane.has_had_full_batch && self.small_mazes_in(self.plan.time()?) >= full;
        let floor =
            if self.plan.outlasts_its_time() { lane.floor_left().max(full * usize::from(lacks_full_batch)) } else { 0 };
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

    fn spent(&self, stream: Stream) -> Duration {
        self.finished[stream as usize].time
    }

    pub fn finish(&mut self, batch: &Batch, time: Duration) {
        self.running[batch.lane.unwrap_or(Small) as usize] -= 1;
        self.has_timed_a_file |= batch.is_first_large_file();
        if let Some(finished) =
            batch.lane.filter(|_| batch.supply.len() > 0).map(|stream| &mut self.finished[stream as usize])
        {
            let (longest, mazes) = (finished.longest.max(time), finished.mazes + batch.supply.len());
            *finished = Finished { time: finished.time + time, longest, mazes };
        }
    }

    /// How many corpus mazes have not been handed out.
    #[cfg(feature = "cli")]
    pub fn corpus_left(&self) -> u64 {
        let first = self.replays.iter().chain(&self.user_files).map(|part| part.mazes.len());
        first.chain(self.lanes.iter().map(Lane::corpus_left)).sum::<usize>() as u64
    }

    /// How much of the budget is used once so many mazes are done, where 1 is all.
    #[cfg(feature = "cli")]
    pub fn share_done(&self, mazes: u64) -> f64 {
        let fresh_left = [Small, Large].map(|it| self.plan.stream_length(it) - self.lanes[it as usize].next_index);
        let left =
            (fresh_left[0] as f64 + fresh_left[1] as f64 + self.corpus_left() as f64) / self.plan.shard.count as f64;
        self.time.map_or(mazes as f64 / (mazes as f64 + left + 1.0), |time| self.charged.div_duration_f64(time))
    }

    /// If the floor has not all been handed out: a deadline that would leave room for it.
    #[cfg(feature = "cli")]
    pub fn time_needed(&self) -> Option<Duration> {
        let [small, large] = self.lanes.each_ref().map(Lane::floor_left);
        let Finished { time, mazes, .. } = self.finished[Small as usize];
        let rest = time.mul_f64((small + large * LARGE_FLOOR_COST) as f64 / mazes.max(1) as f64);
        // Twice, since the next run's times will differ.
        (small + large > 0).then(|| (self.charged + rest + HEAD_START) * 2)
    }
}

/// Every batch of a plan whose budget is not a time, in order.
#[cfg(feature = "cli")]
pub(crate) fn all_batches(plan: &Plan) -> impl Iterator<Item = Vec<Maze>> {
    let mut schedule = Schedule::new(plan, 1, None, false);
    std::iter::from_fn(move || schedule.next(&|| false))
        .map(|batch| batch.mazes(plan).into_iter().map(|(_, maze)| maze).collect())
}
