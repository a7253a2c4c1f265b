//! The final check, which a patch has to pass before anyone sees it.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::input::{MAX_MODEST_STATES, TestInput};
use super::job::Repair;
use super::sanitizers::{SanitizerCheck, Sanitizers};
use super::testing::{LEAST_FRESH_MAZES, file};
use crate::corpus::CorpusFile;
use crate::generate::Stream;
use crate::harness::{Budget, Finding, Plan, Program, RELIABLE_REPEATS, Stop};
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
    Passed(Box<Program<'a>>, Evidence),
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
    failures: Vec<TestInput>,
    is_too_slow: OnceLock<bool>,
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
        Self { repair, cflags, sanitizers, fresh_mazes, failures: Vec::new(), is_too_slow: OnceLock::new() }
    }

    pub fn remember(&mut self, failure: TestInput) {
        if !self.failures.contains(&failure) {
            self.failures.push(failure);
        }
    }

    /// The sanitizers work beside the gate, and whichever objects first ends the other.
    pub fn run(&self, edited: &[u8]) -> Result<Checked<'a>, Stop> {
        let is_too_slow = match self.is_too_slow.get() {
            Some(&known) => known,
            None => self.repair.is_too_slow(self.sanitizers.original).map(|it| *self.is_too_slow.get_or_init(|| it))?,
        };
        let program = match self.repair.program(self.cflags, Some(edited.to_vec()), self.repair.interrupted) {
            Err(Stop::CannotRun(_)) => return Ok(Checked::Rejected),
            program => program?,
        };
        let is_refuted = AtomicBool::new(false);
        let cancelled = || is_refuted.load(Relaxed) || (self.repair.interrupted)();
        let (tested, sanitizers) = rayon::join(
            || {
                let tested = self.repair.test(&self.plans(is_too_slow), &program, &cancelled);
                is_refuted.fetch_or(!matches!(tested, Ok((_, None))), Relaxed);
                tested
            },
            || {
                let sanitizers = self.sanitizers.run((&program, edited), &self.failures, &cancelled);
                is_refuted.fetch_or(matches!(sanitizers, Ok(None)), Relaxed);
                sanitizers
            },
        );
        Ok(match (tested, sanitizers) {
            (Ok((_, Some(finding))), _) => Checked::Failed(Box::new(program), Box::new(finding)),
            (Err(Stop::CannotRun(_)), _) | (_, Ok(None)) => Checked::Rejected,
            (Err(stop), _) | (_, Err(stop)) => return Err(stop),
            (Ok((mazes, None)), Ok(Some(sanitizers))) => {
                let (fresh_mazes, max_size) = (self.fresh_mazes, self.repair.plan.streams.max_size);
                Checked::Passed(Box::new(program), Evidence { mazes, fresh_mazes, max_size, is_too_slow, sanitizers })
            }
        })
    }

    /// That of `test --cases`, after the known failures. Half of the mutants start from those.
    fn plans(&self, is_too_slow: bool) -> Vec<Plan> {
        let usual = if self.repair.is_python() { self.fresh_mazes / PYTHON_LARGER_SHARE } else { self.fresh_mazes };
        let mut plan = self.repair.plan_with(Budget::Cases(usual));
        let small = self.failures.iter().filter(|input| Stream::of(&input.mazes) == Stream::Small);
        let failing = small.filter_map(|input| input.mazes.last()).filter(|maze| !maze.has_spare_key());
        plan.streams.parents.extend(failing.cycle().take(plan.streams.parents.len()).cloned());
        // The edits were chosen on the first mazes of the user's seed.
        plan.streams.seed = plan.streams.seed.wrapping_add(1);
        let mut rest =
            Plan { budget: Budget::Cases(self.fresh_mazes - usual), uses_built_in_corpus: false, ..plan.clone() };
        (rest.streams.max_size, rest.streams.seed) =
            (plan.streams.max_size.min(PYTHON_USUAL_SIZE), plan.streams.seed.wrapping_add(1));
        let (earlier_findings, user_files) = (self.known_failures(), self.repair.plan.user_files.clone());
        vec![Plan { earlier_findings, user_files, max_states: is_too_slow.then_some(MAX_MODEST_STATES), ..plan }, rest]
    }

    /// Small ones also run turned and mirrored, which shows an edit that only changes the order of a search.
    /// The first is repeated as often as the program was seen to fail it.
    fn known_failures(&self) -> Vec<CorpusFile> {
        let small = self.failures.iter().filter(|input| Stream::of(&input.mazes) == Stream::Small);
        let turned = (1..Grid::ORIENTATIONS).flat_map(|turn| small.clone().map(move |input| (input, turn)));
        let repeats = self.failures.iter().take(1).cycle().take(RELIABLE_REPEATS - 1);
        let inputs = self.failures.iter().map(|input| (input, 0)).chain(turned).chain(repeats.map(|input| (input, 0)));
        let turn = |(input, turn): (&TestInput, _)| {
            file("of an earlier failure", input.mazes.iter().map(|maze| maze.oriented(turn)).collect(), input.spacing)
        };
        inputs.map(turn).collect()
    }
}
