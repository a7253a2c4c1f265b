//! The harness as a library: one call in a `#[test]`.

mod counterexample;
#[cfg(unix)]
mod fork;
pub(crate) mod fresh_process;
mod function;
mod search;

use std::panic::Location;
use std::path::PathBuf;
use std::time::Duration;

pub use counterexample::Counterexample;
pub(crate) use function::Body;

use crate::maze::{Answer, MAX_SIZE, MIN_SIZE, Maze};

/// Panics with the smallest counterexample found, unless `solver` passes [`Check::new`].
///
/// ```
/// mazediff::assert_solver(mazediff::solve);
/// ```
#[track_caller]
pub fn assert_solver(solver: impl Fn(&Maze) -> Answer + Sync) {
    Check::new().assert(solver);
}

/// A run that replays the corpus, tries seeded mazes on every core, and shrinks any failure.
///
/// On Unix the solver runs in child processes, each a copy of this one. So a hang, a stack overflow
/// or an abort is a failure with its maze, and hidden state starts afresh for each batch of mazes.
///
/// ```
/// use mazediff::{Check, Maze};
///
/// let never_over_twenty = |maze: &Maze| mazediff::solve(maze).filter(|&minutes| minutes <= 20);
/// let found = Check::new().cases(200).max_size(10).run(never_over_twenty).unwrap_err();
/// assert!(found.expected() > Some(20));
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing runs until `run` or `assert` is called"]
pub struct Check {
    seed: u64,
    cases: u64,
    max_size: usize,
    spare_keys: bool,
    replays: Vec<PathBuf>,
    time_limit: Option<Duration>,
    forks: bool,
    out: PathBuf,
}

impl Default for Check {
    fn default() -> Self {
        Self::new()
    }
}

impl Check {
    /// Seed 1, 1,000 fresh mazes of up to 100×100, and no spare keys.
    pub fn new() -> Self {
        Self {
            seed: 1,
            cases: 1000,
            max_size: MAX_SIZE,
            spare_keys: false,
            replays: Vec::new(),
            time_limit: None,
            forks: cfg!(unix),
            out: crate::report::folder::DEFAULT_OUT.into(),
        }
    }

    /// The seed of the fresh mazes. The environment variable `MAZEDIFF_SEED` overrides it.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// How many fresh mazes to try after the corpus.
    pub fn cases(self, cases: u64) -> Self {
        Self { cases, ..self }
    }

    /// The largest N to try, other than in a file given to [`Self::replay`].
    ///
    /// # Panics
    /// Unless it is from 2 to 100.
    #[track_caller]
    pub fn max_size(self, max_size: usize) -> Self {
        assert!((MIN_SIZE..=MAX_SIZE).contains(&max_size), "max_size must be from {MIN_SIZE} to {MAX_SIZE}");
        Self { max_size, ..self }
    }

    /// Whether mazes may hold digits above M.
    pub fn spare_keys(self, spare_keys: bool) -> Self {
        Self { spare_keys, ..self }
    }

    /// First replays a judge's file, a finding's folder, a fuzzer's artifact, or a folder of any of
    /// them. It may be repeated. One that is missing, damaged or empty makes the run panic.
    pub fn replay(mut self, path: impl Into<PathBuf>) -> Self {
        self.replays.push(path.into());
        self
    }

    /// The CPU time for one maze. The default leaves room for unoptimised code: 5 s, and 1 s more
    /// for every 25,000 states, which is 133 s for the heaviest maze.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// With `false` the solver runs in this process, where a debugger or a counter can see it. Hangs,
    /// stack overflows and aborts are then not caught, and hidden state can spoil the counterexample.
    pub fn fork(self, forks: bool) -> Self {
        Self { forks: forks && cfg!(unix), ..self }
    }

    /// Where a finding is saved; by default `mazediff-out`.
    pub fn out(self, folder: impl Into<PathBuf>) -> Self {
        Self { out: folder.into(), ..self }
    }

    /// Tests a solver.
    ///
    /// # Panics
    /// If a file cannot be replayed, `MAZEDIFF_SEED` is not a number, or mazediff cannot prove its own answer.
    #[track_caller]
    pub fn run(&self, solver: impl Fn(&Maze) -> Answer + Sync) -> Result<(), Counterexample> {
        self.run_with(|| (), |(), maze| solver(maze))
    }

    /// Like [`Self::run`], for a solver with `&mut self`: `new` makes one for each batch of mazes.
    #[track_caller]
    pub fn run_with<S>(
        &self,
        new: impl Fn() -> S + Sync,
        solve: impl Fn(&mut S, &Maze) -> Answer + Sync,
    ) -> Result<(), Counterexample> {
        self.test(&Body::of_method(&new, &solve), &[], Location::caller())
    }

    /// Like [`Self::run`], for a solver that turns the judge's whole input into its whole output.
    #[track_caller]
    pub fn run_text(&self, solver: impl Fn(&str) -> String + Sync) -> Result<(), Counterexample> {
        self.test(&Body::of_text(&solver), &[], Location::caller())
    }

    /// Like [`Self::run`], but panics with the counterexample.
    #[track_caller]
    pub fn assert(&self, solver: impl Fn(&Maze) -> Answer + Sync) {
        counterexample::assert_none(self.run(solver));
    }

    /// Like [`Self::run_with`], but panics with the counterexample.
    #[track_caller]
    pub fn assert_with<S>(&self, new: impl Fn() -> S + Sync, solve: impl Fn(&mut S, &Maze) -> Answer + Sync) {
        counterexample::assert_none(self.run_with(new, solve));
    }

    /// Like [`Self::run_text`], but panics with the counterexample.
    #[track_caller]
    pub fn assert_text(&self, solver: impl Fn(&str) -> String + Sync) {
        counterexample::assert_none(self.run_text(solver));
    }
}
