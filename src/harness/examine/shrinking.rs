//! The shrinker, put to a solver.

use std::time::Duration;

use super::screen::Screen;
use crate::explain::Cause;
use crate::harness::judge::{self, Failure, NotPassed, Tester};
use crate::harness::solver::{Input, Output, Stop};
use crate::maze::Maze;
use crate::shrink;
use crate::verdict::Verdict;

/// Shrinking is bounded by a count. This budget, in the solver's own time, is for slow programs.
const SHRINK_BUDGET: Duration = Duration::from_secs(15);
/// For shrinking a hang, unless that leaves a slow starter fewer waits than a few cuts take.
const HANG_SHRINK_BUDGET: Duration = Duration::from_secs(1);
const LEAST_SHRINK_WAITS: u32 = 16;

/// How far a failure is looked into.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Depth {
    /// It is proved, and no more.
    #[cfg(feature = "cli")]
    Confirm,
    /// It is repeated as it was found, without a diagnosis.
    Repeat,
    #[default]
    Explain,
}

/// What an examination may draw on, and how far it goes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context<'a> {
    /// Small mazes that are worth trying in place of the failing one.
    pub known_mazes: &'a [Maze],
    /// Failures with these causes are already reported, and must not be drifted into.
    pub known_causes: &'a [Cause],
    pub depth: Depth,
}

/// The smallest input found that fails in the same way, and why the search ended early if it did.
pub(crate) fn shrink(tester: &Tester, original: &Failure, context: Context) -> (Failure, Option<Stop>) {
    let was_disputed = tester.oracle.disputed().is_some();
    let Shrinking { best, stop, screen, .. } = search_smaller(tester, original, context);
    if let Err(unproved) = tester.oracle.prove(best.maze()) {
        return (original.clone(), Some(unproved.into()));
    } else if !was_disputed && tester.oracle.disputed().is_some() {
        return shrink(tester, original, context);
    }
    let input = Input::new(&best.mazes, &[], best.spacing);
    let (judged, otherwise) = match best.verdict {
        _ if best.mazes == original.mazes => return (best, stop),
        // Short waits found it, so it has yet to be given its full time.
        Verdict::TimeLimit { .. } => (judge::wait_out(tester, input, best.output.clone()), original),
        // A cut may have moved the failure to an earlier maze, with no time left to drop the later ones.
        _ if screen.is_spent() && best.verdict.may_lose_output() => {
            (Err(judge::blame(tester, input, best.clone().into())), &best)
        }
        _ => return (best, stop),
    };
    match judged.map_err(NotPassed::into_failure) {
        Err(Ok(failure)) if failure.verdict.is_same_failure(&original.verdict) => (failure, stop),
        Err(Err(stop)) => (otherwise.clone(), Some(stop)),
        _ => (otherwise.clone(), stop),
    }
}

/// For an input that has outlasted a short wait. It is shrunk first, so that the limit is waited out once.
pub(crate) fn confirm_suspect(
    tester: &Tester,
    suspect: Input,
    stuck: Output,
    context: Context,
) -> Result<(), NotPassed> {
    if context.depth == Depth::Explain {
        let original = Failure::new(suspect, (suspect.len() - 1, stuck.trouble.clone().expect("it timed out")), &stuck);
        let Shrinking { best, stop, .. } = search_smaller(tester, &original, context);
        stop.map_or(Ok(()), Err)?;
        let answers = tester.oracle.answers(&best.mazes);
        let mut waited = judge::wait_out(tester, Input::new(&best.mazes, &answers, best.spacing), best.output);
        if let Err(NotPassed::Failed(failure)) = &mut waited {
            failure.shrunk_from = failure.verdict.is_time_limit().then(|| suspect.mazes.to_vec());
        }
        waited.map_err(|not_passed| not_passed.in_place_of(suspect))?;
    }
    judge::wait_out(tester, suspect, stuck)
}

fn search_smaller<'a>(tester: &'a Tester, original: &'a Failure, context: Context<'a>) -> Shrinking<'a> {
    let budget = if original.verdict.is_time_limit() {
        // Whoever has set a narrow limit expects a short wait.
        let by_limit = (tester.limit(&original.mazes) / 2).min(HANG_SHRINK_BUDGET);
        by_limit.max(tester.short_wait(&original.mazes) * LEAST_SHRINK_WAITS)
    } else {
        SHRINK_BUDGET
    };
    let screen = Screen::like(tester, original, budget);
    let mut shrinking = Shrinking { screen, context, original, best: original.clone(), stop: None };
    shrink::shrink(&original.mazes, context.known_mazes, &mut shrinking);
    shrinking
}

/// The shrinker's view of a solver.
struct Shrinking<'a> {
    screen: Screen<'a>,
    context: Context<'a>,
    original: &'a Failure,
    best: Failure,
    stop: Option<Stop>,
}

impl Shrinking<'_> {
    fn is_wanted(&self, mazes: &[Maze], verdict: &Verdict) -> bool {
        verdict.is_same_failure(&self.original.verdict)
            && !self.context.known_causes.iter().any(|cause| cause.covers(mazes, verdict))
    }

    /// `None` once the solver cannot be run any more.
    fn unless_stopped<T>(&mut self, work: impl FnOnce(&Self) -> Result<T, Stop>) -> Option<T> {
        self.stop.is_none().then(|| work(self))?.map_err(|stop| self.stop = Some(stop)).ok()
    }
}

impl shrink::Predicate for Shrinking<'_> {
    fn screen(&mut self, candidates: &[Vec<Maze>]) -> Option<Vec<usize>> {
        let verdicts = self
            .unless_stopped(|this| this.screen.until(candidates, &|mazes, verdict| this.is_wanted(mazes, verdict)))?;
        let is_wanted = |&number: &usize| {
            verdicts[number].as_ref().is_some_and(|verdict| self.is_wanted(&candidates[number], verdict))
        };
        (!verdicts.is_empty()).then(|| (0..verdicts.len()).filter(is_wanted).collect())
    }

    fn confirm(&mut self, candidate: &[Maze]) -> bool {
        let alone = self.unless_stopped(|this| this.screen.alone(candidate)).flatten();
        let confirmed = alone.filter(|failure| self.is_wanted(candidate, &failure.verdict));
        confirmed.map(|failure| self.best = failure.blaming_the_last_maze()).is_some()
    }
}
