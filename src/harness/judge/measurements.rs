//! What a solver has cost, over the runs that ended well.

use std::time::Duration;

use crate::generate::Stream;
use crate::harness::solver::Output;
use crate::maze::Maze;

/// Assumed until a run has been seen to end.
const ASSUMED_START_UP: Duration = Duration::from_millis(50);
/// About what Python takes. It is assumed until so many mazes have run, whose time stands out from the start-up.
const ASSUMED_STATE_TIME: Duration = Duration::from_micros(1);
const LEAST_TO_SCALE: f64 = 100.0;

/// The CPU time of a run that was over the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TimeTaken {
    pub cpu: Duration,
    /// Whether it was stopped there, and so needs more.
    pub was_stopped: bool,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Measurements {
    pub cpu: Duration,
    /// With its waiting, and any second run under the sanitizers.
    pub cost: Duration,
    pub peak_memory_bytes: u64,
    pub(super) quickest_run: Option<Duration>,
    pub slowest_run: Duration,
    /// The slowest run of one maze: its time, and that maze's size and states.
    pub(super) slowest_alone: Option<(Duration, usize, usize)>,
    pub(super) most_states: usize,
    /// The longest run of one maze that was over the time limit, and that maze's size.
    pub overrun: Option<(TimeTaken, usize)>,
    pub(super) by_stream: [Totals; 2],
}

#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    seconds: f64,
    runs: f64,
    mazes: f64,
    weight: f64,
}

/// In states. Clearing a table for one cell, open or not, takes about as long as five states do.
fn weight(mazes: &[Maze]) -> f64 {
    mazes.iter().map(|maze| maze.state_count() + 5 * maze.cells().len()).sum::<usize>() as f64
}

impl Measurements {
    pub(super) fn of(mazes: &[Maze], output: &Output) -> Self {
        let (time, stream) = (output.time(), Stream::of(mazes));
        let most_states = mazes.iter().map(Maze::state_count).max().unwrap_or(0);
        let mut by_stream = [Totals::default(); 2];
        // Small mazes that come with a large one cost next to nothing.
        let counted = mazes.chunks(1).filter(|maze| Stream::of(maze) == stream).count();
        by_stream[stream as usize] =
            Totals { seconds: time.as_secs_f64(), runs: 1.0, mazes: counted as f64, weight: weight(mazes) };
        Self {
            cpu: output.cpu,
            cost: output.cost(),
            peak_memory_bytes: output.peak_memory_bytes,
            quickest_run: Some(time),
            slowest_run: output.cpu,
            slowest_alone: (mazes.len() == 1).then(|| (output.cpu, mazes[0].size(), most_states)),
            most_states,
            overrun: None,
            by_stream,
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            cpu: self.cpu + other.cpu,
            cost: self.cost + other.cost,
            peak_memory_bytes: self.peak_memory_bytes.max(other.peak_memory_bytes),
            quickest_run: self.quickest_run.into_iter().chain(other.quickest_run).min(),
            slowest_run: self.slowest_run.max(other.slowest_run),
            slowest_alone: self.slowest_alone.max(other.slowest_alone),
            most_states: self.most_states.max(other.most_states),
            overrun: self.overrun.max(other.overrun),
            by_stream: [0, 1].map(|stream| {
                let (own, other) = (self.by_stream[stream], other.by_stream[stream]);
                Totals {
                    seconds: own.seconds + other.seconds,
                    runs: own.runs + other.runs,
                    mazes: own.mazes + other.mazes,
                    weight: own.weight + other.weight,
                }
            }),
        }
    }

    /// A guess at the time of a run, which takes the quickest run so far for the start-up.
    pub fn expected_time(&self, mazes: &[Maze]) -> Duration {
        let start_up = self.quickest_run.unwrap_or(ASSUMED_START_UP);
        let working = |totals: &Totals| (totals.seconds - totals.runs * start_up.as_secs_f64()).max(0.0);
        let [small, large] = &self.by_stream;
        // Large mazes differ a thousandfold, and until one has run only the small ones can tell.
        let like_large = if large.mazes > 0.0 { large } else { small };
        let is_known = small.mazes + large.mazes >= LEAST_TO_SCALE;
        let per_weight =
            if is_known { working(like_large) / like_large.weight } else { ASSUMED_STATE_TIME.as_secs_f64() };
        let seconds = |maze: &[Maze]| {
            let for_size = if Stream::of(maze) == Stream::Large { per_weight * weight(maze) } else { 0.0 };
            working(small) / small.mazes.max(1.0) + for_size
        };
        start_up + Duration::from_secs_f64(mazes.chunks(1).map(seconds).sum())
    }

    /// The time and size of the slowest maze that ran alone, if that was among the heaviest.
    /// Otherwise the time of the slowest batch, which is an upper bound. `None` if nothing ran.
    #[cfg(feature = "cli")]
    pub fn slowest_maze(&self) -> Option<(Duration, Option<usize>)> {
        let overrun = self.overrun.map(|(time, size)| (time.cpu, Some(size)));
        overrun.or(self.quickest_run.map(|_| match self.slowest_alone {
            Some((time, size, states)) if time == self.slowest_run || 2 * states >= self.most_states => {
                (time, Some(size))
            }
            _ => (self.slowest_run, None),
        }))
    }
}
