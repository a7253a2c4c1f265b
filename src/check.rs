//! The harness as a library: one call in a `#[test]`.

use std::fmt;

use pretty_assertions::StrComparison;

use crate::harness::{Budget, Event, InProcess, Oracle, Plan, Run, default_jobs};
use crate::maze::{Answer, MAX_SIZE, MIN_SIZE, Maze, answer_text};
use crate::report::{Paint, Reported, terminal};

const SEED_VARIABLE: &str = "MAZEDIFF_SEED";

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
}

impl Default for Check {
    fn default() -> Self {
        Self::new()
    }
}

impl Check {
    /// Seed 1, 1,000 fresh mazes of up to 100×100, and no spare keys.
    pub fn new() -> Self {
        Self { seed: 1, cases: 1000, max_size: MAX_SIZE, spare_keys: false }
    }

    /// The seed of the fresh mazes. The environment variable `MAZEDIFF_SEED` overrides it.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// How many fresh mazes to try after the corpus.
    pub fn cases(self, cases: u64) -> Self {
        Self { cases, ..self }
    }

    /// The largest N to try.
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

    /// Tests a solver. A panic in it is a failure; a hang is not caught.
    ///
    /// # Panics
    /// If `MAZEDIFF_SEED` is not a number, or mazediff cannot prove its own answer.
    pub fn run(&self, solver: impl Fn(&Maze) -> Answer + Sync) -> Result<(), Counterexample> {
        let from_environment = std::env::var(SEED_VARIABLE).ok().filter(|text| !text.is_empty());
        let seed = from_environment.map_or(self.seed, |text| text.parse().expect("MAZEDIFF_SEED must be a number"));
        let mut plan = Plan::new(seed, Budget::Cases(self.cases));
        (plan.streams.max_size, plan.streams.spare_keys) = (self.max_size, self.spare_keys);
        let in_process = InProcess::new("your solver", || Box::new(&solver));
        let jobs = default_jobs();
        let run = Run {
            plan: &plan,
            solvers: &[&in_process],
            oracle: &Oracle::default(),
            jobs,
            keep_going: false,
            shrinks: true,
            interrupted: &|| false,
        };

        let mut found = None;
        let summary = run.execute(&mut |event| {
            if let Event::Found { finding, .. } = event {
                found = Some(*finding);
            }
        });
        summary.solvers[0].error.as_ref().inspect(|stop| panic!("{stop}"));
        // The test runner names each thread after its test.
        let test = std::thread::current()
            .name()
            .filter(|&name| name != "main")
            .map_or(String::new(), |name| format!(" {name}"));
        let replay = format!("{SEED_VARIABLE}={seed} cargo test{test}");
        found.map_or(Ok(()), |finding| Err(Counterexample(Box::new(Reported { finding, replay, folder: None }))))
    }

    /// Like [`Self::run`], but panics with the counterexample.
    #[track_caller]
    pub fn assert(&self, solver: impl Fn(&Maze) -> Answer + Sync) {
        if let Err(counterexample) = self.run(solver) {
            let (given, proved) = (counterexample.0.finding.verdict.reply(), answer_text(counterexample.expected()));
            panic!(
                "your solver (left) against the proved answer (right)\n\n{}\n{counterexample}",
                StrComparison::new(&given, &proved)
            );
        }
    }
}

/// A failure, shrunk and proved. It prints as the command line's report does.
pub struct Counterexample(Box<Reported>);

impl Counterexample {
    /// The smallest maze found that the solver fails.
    pub fn maze(&self) -> &Maze {
        self.0.finding.maze()
    }

    /// The proved answer to that maze.
    pub fn expected(&self) -> Answer {
        self.0.finding.proved.answer()
    }

    /// The name of the catalogued fault that the solver behaves like, if one fits.
    pub fn resembles(&self) -> Option<&'static str> {
        self.0.finding.diagnosis.resembles.as_ref().map(|fault| fault.name)
    }
}

impl fmt::Display for Counterexample {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&terminal::finding(Paint(false), &self.0))
    }
}

impl fmt::Debug for Counterexample {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "\n{self}")
    }
}

impl std::error::Error for Counterexample {}
