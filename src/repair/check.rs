//! The final check, which a patch has to pass before anyone sees it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Repair;
use super::input::Input;
use super::sanitizers::{SanitizerCheck, Sanitizers};
use super::testing::{LEAST_FRESH_MAZES, Runs, Tested, file};
use crate::generate::{SMALL_MAX_SIZE, Stream};
use crate::harness::{Budget, Cancelled, Finding, Plan, Program, Stop};
use crate::maze::Grid;

/// An edit may only hide a rare failure, so the check is this many times as long as the search that found it.
const RARITY_FACTOR: u64 = 5;
/// In Python only one fresh maze in so many may be larger than this, since those take most of the time.
const PYTHON_LARGER_SHARE: u64 = 5;
const PYTHON_USUAL_SIZE: usize = 6;

/// What a patched source passed.
pub(crate) struct Evidence {
    pub mazes: u64,
    pub fresh_mazes: u64,
    pub max_size: usize,
    /// Whether the heaviest mazes were left out.
    pub is_too_slow: bool,
    pub sanitizers: Sanitizers,
}

pub(super) enum Checked<'a> {
    Passed(Evidence),
    Failed(Box<Program<'a>>, Box<Finding>),
    /// It cannot be built, or a sanitizer objects.
    Rejected,
}

pub(super) struct Check<'a> {
    repair: &'a Repair<'a>,
    cflags: &'a [String],
    sanitizers: SanitizerCheck<'a>,
    fresh_mazes: u64,
    /// Every input that the program, or an edit of it, has been seen to fail.
    failures: Vec<Input>,
}

impl<'a> Check<'a> {
    pub fn new(
        repair: &'a Repair<'a>,
        cflags: &'a [String],
        sanitizers: SanitizerCheck<'a>,
        mazes_to_failure: u64,
    ) -> Self {
        let asked = if let Budget::Cases(cases) = repair.plan.budget { cases } else { 0 };
        let fresh_mazes = LEAST_FRESH_MAZES.max(asked).max(RARITY_FACTOR * mazes_to_failure);
        Self { repair, cflags, sanitizers, fresh_mazes, failures: Vec::new() }
    }

    pub fn remember(&mut self, failure: Input) {
        if !self.failures.contains(&failure) {
            self.failures.push(failure);
        }
    }

    /// The sanitizers work beside the tests, and whichever objects first ends the other.
    pub fn run(&self, edited: &[u8]) -> Result<Checked<'a>, Stop> {
        let is_refuted = AtomicBool::new(false);
        let cancelled = || is_refuted.load(Relaxed) || (self.repair.interrupted)();
        let (tested, sanitizers) = rayon::join(
            || {
                let tested = self.test(edited, &cancelled);
                is_refuted.fetch_or(!matches!(tested, Ok((_, Tested { finding: None, .. }))), Relaxed);
                tested
            },
            || {
                let sanitizers = self.sanitizers.run(edited, &self.failures, &cancelled);
                is_refuted.fetch_or(matches!(sanitizers, Ok(None)), Relaxed);
                sanitizers
            },
        );
        Ok(match (tested, sanitizers) {
            (Ok((program, Tested { finding: Some(finding), .. })), _) => {
                Checked::Failed(Box::new(program), Box::new(finding))
            }
            (Err(Stop::CannotRun(_)), _) | (_, Ok(None)) => Checked::Rejected,
            (Err(stop), _) | (_, Err(stop)) => return Err(stop),
            (Ok((_, Tested { mazes, is_too_slow, .. })), Ok(Some(sanitizers))) => {
                let (fresh_mazes, max_size) = (self.fresh_mazes, self.repair.plan.streams.max_size);
                Checked::Passed(Evidence { mazes, fresh_mazes, max_size, is_too_slow, sanitizers })
            }
        })
    }

    fn test(&self, edited: &[u8], cancelled: Cancelled) -> Result<(Program<'a>, Tested), Stop> {
        let program = self.repair.program(self.cflags, Some(edited.to_vec()), cancelled)?;
        let runs = Runs::new(self.repair, &program, cancelled);
        let known = runs.test(&self.known_failures())?;
        let (floor, small) = rayon::join(
            || runs.floor(),
            || {
                self.small_mazes()
                    .iter()
                    .try_fold(Tested::default(), |so_far, plan| Ok::<_, Stop>(so_far.and(runs.test(plan)?)))
            },
        );
        let tested = known.and(small?).and(floor?);
        Ok((program, tested))
    }

    /// With the user's files. Small ones also run turned and mirrored, which shows an edit that only
    /// changes the order of a search.
    fn known_failures(&self) -> Plan {
        let turned = |orientation: usize| {
            let failures =
                self.failures.iter().filter(move |input| orientation == 0 || Stream::of(&input.mazes) == Stream::Small);
            failures.map(move |input| {
                file(
                    "of an earlier failure",
                    input.mazes.iter().map(|maze| maze.oriented(orientation)).collect(),
                    input.spacing,
                )
            })
        };
        let earlier_findings = (0..Grid::ORIENTATIONS).flat_map(turned).collect();
        let user_files = self.repair.plan.user_files.clone();
        Plan { earlier_findings, user_files, uses_built_in_corpus: false, ..self.repair.plan_with(Budget::Cases(0)) }
    }

    /// The small mazes of the corpus, and fresh ones. Half of the mutants start from known failures.
    fn small_mazes(&self) -> Vec<Plan> {
        let small = self.failures.iter().filter(|input| Stream::of(&input.mazes) == Stream::Small);
        let failing: Vec<_> =
            small.filter_map(|input| input.mazes.last()).filter(|maze| !maze.has_spare_key()).collect();
        let larger = if self.repair.is_python() { self.fresh_mazes / PYTHON_LARGER_SHARE } else { self.fresh_mazes };
        let parts = [(1, self.fresh_mazes - larger, PYTHON_USUAL_SIZE), (2, larger, SMALL_MAX_SIZE)];
        let plan = |(number, cases, max_size): (u64, u64, usize)| {
            let mut plan = self.repair.plan_with(Budget::Cases(cases));
            let as_many = plan.streams.parents.len();
            plan.streams.parents.extend(failing.iter().copied().cycle().take(as_many).cloned());
            plan.streams.max_size = plan.streams.max_size.min(max_size);
            // The edits were chosen on the first mazes of the user's seed.
            plan.streams.seed = plan.streams.seed.wrapping_add(number);
            plan.uses_built_in_corpus = max_size == SMALL_MAX_SIZE;
            plan
        };
        parts.into_iter().filter(|&(_, cases, _)| cases > 0).map(plan).collect()
    }
}
