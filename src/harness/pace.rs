//! What a solver costs, as measured so far.

use std::time::Duration;

use super::subject::Transcript;
use crate::generate::Stream;
use crate::maze::Maze;

/// Timers and schedulers blur anything shorter.
const MIN_PATIENCE: Duration = Duration::from_millis(100);
/// Assumed until a run has been seen to end.
const ASSUMED_START_UP: Duration = Duration::from_millis(50);

/// The mean cost of a maze.
#[derive(Clone, Copy, Default)]
pub(super) struct Mean {
    pub total: Duration,
    mazes: u64,
}

impl Mean {
    pub fn add(&mut self, cost: Duration, mazes: usize) {
        self.total += cost;
        self.mazes += mazes as u64;
    }

    pub fn cost_of(self, mazes: usize) -> Duration {
        self.total.mul_f64(mazes as f64 / self.mazes.max(1) as f64)
    }

    /// How many mazes fit into a span of time; always at least one.
    pub fn mazes_within(self, span: Duration) -> usize {
        (span.div_duration_f64(self.cost_of(1).max(Duration::from_nanos(1))) as usize).max(1)
    }
}

#[derive(Clone, Default)]
pub(crate) struct Pace {
    /// By stream, without start-up.
    means: [Mean; 2],
    /// The cheapest run.
    pub start_up: Option<Duration>,
    /// The dearest run that ended well, and its mazes.
    pub slowest: Option<(Duration, Vec<Maze>)>,
    /// The dearest such run on a single maze, and that maze's size.
    pub slowest_alone: Option<(Duration, usize)>,
    pub cpu: Duration,
    pub peak_memory_bytes: u64,
}

impl Pace {
    pub(super) fn record(&mut self, mazes: &[Maze], transcript: &Transcript) {
        let cpu = transcript.cpu;
        let start_up = *self.start_up.insert(self.start_up.map_or(cpu, |least| least.min(cpu)));
        // Small mazes that come with a large one cost next to nothing.
        let stream = Stream::of(mazes);
        self.means[stream as usize]
            .add(cpu - start_up, mazes.chunks(1).filter(|maze| Stream::of(maze) == stream).count());
        self.cpu += transcript.cpu;
        self.peak_memory_bytes = self.peak_memory_bytes.max(transcript.peak_memory_bytes);
        if let [maze] = mazes {
            self.slowest_alone = self.slowest_alone.max(Some((cpu, maze.size())));
        }
        if self.slowest.as_ref().is_none_or(|(slowest, _)| cpu > *slowest) {
            self.slowest = Some((cpu, mazes.to_vec()));
        }
    }

    /// A wait after which a run is probably stuck. Passing it is a hint, never a verdict.
    pub(super) fn patience(&self, mazes: &[Maze]) -> Duration {
        let expected: Duration = self.expected_costs(mazes).sum();
        MIN_PATIENCE + self.start_up.unwrap_or(ASSUMED_START_UP) * 3 + expected * 4
    }

    /// How many of these mazes one run can take and stay well inside the limit for one.
    pub(super) fn run_length(&self, mazes: &[Maze], limit: Duration) -> usize {
        let mut total = Duration::ZERO;
        let fits = |cost: &Duration| {
            total += *cost;
            total <= limit / 2
        };
        self.expected_costs(mazes).take_while(fits).count().max(1)
    }

    fn expected_costs(&self, mazes: &[Maze]) -> impl Iterator<Item = Duration> {
        let each = self.means.map(|mean| mean.cost_of(1));
        mazes.chunks(1).map(move |maze| each[Stream::of(maze) as usize])
    }
}
