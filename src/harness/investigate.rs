//! From a confirmed failure to an explained finding: shrink, repeat and diagnose.
//!
//! Each step only adds, so an error or an interruption leaves the finding standing.

use std::slice;
use std::time::Duration;

use super::failure::{Failure, Input};
use super::finding::{Finding, Risk};
use super::panics::catch_panic;
use super::screen::Screen;
use super::solver::{MemoryError, Output, Stop};
use super::symptoms::{Symptom, UNLIKE_MAZES};
use super::tester::Tester;
use crate::explain::{self, Cause, Diagnosis};
use crate::maze::Maze;
use crate::shrink::{self, Size};
use crate::verdict::Verdict;

/// Each step is bounded by a count. These budgets, in the solver's own time, are for slow programs.
const SHRINK_BUDGET: Duration = Duration::from_secs(15);
const PROBE_BUDGET: Duration = Duration::from_secs(3);
const REPEAT_BUDGET: Duration = Duration::from_secs(2);
/// For finding mazes that it passes.
const PASSING_BUDGET: Duration = Duration::from_millis(500);
/// Each overrun costs a wait, so few are tried.
const OVERRUN_BUDGET: Duration = Duration::from_secs(2);
/// For shrinking a hang, unless that leaves a slow starter fewer waits than a few cuts take.
const HANG_SHRINK_BUDGET: Duration = Duration::from_secs(1);
const LEAST_SHRINK_WAITS: u32 = 16;
/// If the barest maze overruns, or any maze hangs, most probes are only more waits.
const WAITING_PROBE_BUDGET: Duration = Duration::from_millis(300);
/// A run that hangs is halved to find out why, and each half may cost another wait.
const MOST_TOGETHER_FOR_HANGS: usize = 4;
/// The runs behind a failure rate.
const MAX_REPEATS: usize = 20;
/// So many failures in a row are taken as reliable: fewer would often be a coin toss.
const RELIABLE_REPEATS: usize = 10;
const RELIABLE_OVERRUN_REPEATS: usize = 3;

/// What an investigation may draw on, and how far it goes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context<'a> {
    /// Small mazes that are worth trying in place of the failing one.
    pub known_mazes: &'a [Maze],
    /// Failures with these causes are already reported, and must not be drifted into.
    pub known_causes: &'a [Cause],
    /// Whether to report the failure as it was found, without a diagnosis.
    pub keeps_original: bool,
}

impl Tester<'_> {
    pub fn investigate(&self, failure: &Failure, origin: String, context: Context) -> Result<Finding, Stop> {
        let finding = Finding::new(self.solver.name(), failure, origin, self.oracle)?;
        Ok(self.complete(finding, failure, context, &mut |_| {}))
    }

    /// `on_shrunk` gets the finding once its input is settled, ahead of the slower evidence.
    pub(super) fn complete(
        &self,
        mut finding: Finding,
        failure: &Failure,
        context: Context,
        on_shrunk: &mut dyn FnMut(&Finding),
    ) -> Finding {
        let result = catch_panic(|| {
            // Such an overrun has been seen twice, and belongs to no maze.
            if failure.is_whole_file {
                return Ok(());
            }
            let smallest = self.settle_input(&mut finding, failure, context)?;
            finding.warnings = self.solver.warnings();
            on_shrunk(&finding);
            self.add_evidence(&mut finding, &smallest, context)
        });
        let stop = result.unwrap_or_else(|panic| Err(Stop::Panicked(panic))).err();
        Finding { warnings: self.solver.warnings(), unfinished: stop.map(|stop| stop.to_string()), ..finding }
    }

    /// Shrinks the input, and finds under which conditions it fails.
    fn settle_input(&self, finding: &mut Finding, original: &Failure, context: Context) -> Result<Failure, Stop> {
        let fails_every_input = |failure| self.fails_every_input(failure, &self.screen_for(failure, PROBE_BUDGET));
        // A smaller maze would tell no more, and would cost the whole time limit again.
        let always_hangs = original.verdict.is_time_limit() && fails_every_input(original)?;
        let (failure, stop) = if context.keeps_original || always_hangs || original.shrunk_from.is_some() {
            (original.clone(), None)
        } else {
            self.shrink(original, context)
        };
        let shrunk = Finding::new(&finding.solver, &failure, finding.origin.clone(), self.oracle)?;
        *finding = Finding { original: finding.original.clone(), ..shrunk };
        stop.map_or(Ok(()), Err)?;

        finding.failure_rate = self.failure_rate(&failure)?;
        if finding.failure_rate.is_none() {
            finding.fails_every_input = always_hangs || fails_every_input(&failure)?;
            finding.symptom = self.symptom(&failure, finding.fails_every_input)?;
        }
        if let Some(line) = self.solver.mixes_buffers().filter(|_| finding.symptom == Some(Symptom::OutOfOrder)) {
            finding
                .hints
                .push(format!("Line {line} gives cout and printf a buffer each. Print with only one of them."));
        }
        if finding.failure_rate.is_none() && finding.is_about_the_route() {
            let alone = || Screen::new(self, failure.spacing, Duration::ZERO).alone(slice::from_ref(failure.maze()));
            finding.leaks_state = failure.mazes.len() > 1 && alone()?.is_none();
        }
        Ok(failure)
    }

    fn add_evidence(&self, finding: &mut Finding, failure: &Failure, context: Context) -> Result<(), Stop> {
        if finding.failure_rate.is_none() && finding.is_about_the_route() && !context.keeps_original {
            finding.diagnosis = self.diagnose(failure, context.known_causes)?;
        }
        if !failure.verdict.is_overrun() {
            self.add_memory_errors(finding, failure, context.known_mazes)?;
        }
        Ok(())
    }

    /// The first report that comes only with the failure is its likely cause. The others are risks.
    fn add_memory_errors(&self, finding: &mut Finding, failure: &Failure, known_mazes: &[Maze]) -> Result<(), Stop> {
        let mut errors = self.solver.inspect(&failure.mazes, failure.spacing, self.cancelled)?;
        // Their larger frames may overflow a stack that the program itself does not.
        let has_crashed = matches!(failure.verdict, Verdict::Crash { .. }) && failure.output.exit_code != Some(0);
        errors.retain(|error| has_crashed || !MemoryError::is_stack_overflow(&error.message));
        if !errors.is_empty() && !finding.fails_every_input {
            let candidates: Vec<_> = UNLIKE_MAZES.iter().chain(known_mazes).cloned().collect();
            let verdicts = self.screen_for(failure, PASSING_BUDGET).each_maze(&candidates)?;
            let passing = candidates.into_iter().zip(verdicts).filter(|(_, verdict)| verdict.is_none());
            let passing: Vec<_> = passing.map(|(maze, _)| maze).collect();
            // Together they could still be a sequence that it fails.
            if !passing.is_empty() && self.screen_for(failure, PASSING_BUDGET).alone(&passing)?.is_none() {
                let elsewhere = self.solver.inspect(&passing, failure.spacing, self.cancelled)?;
                let is_elsewhere = |error: &mut MemoryError| elsewhere.iter().any(|it| it.location == error.location);
                finding.risks = errors.extract_if(.., is_elsewhere).map(|it| Risk::of_memory_error(&it)).collect();
            }
        }
        finding.stack_overflow |= errors.first().is_some_and(|error| MemoryError::is_stack_overflow(&error.message));
        finding.memory_error = errors.into_iter().next();
        Ok(())
    }

    fn screen_for(&self, failure: &Failure, budget: Duration) -> Screen<'_> {
        let is_overrun = failure.verdict.is_overrun() || failure.output.stack_overflow;
        let budget = if is_overrun { budget.min(OVERRUN_BUDGET) } else { budget };
        let mut screen = Screen::new(self, failure.spacing, budget);
        if failure.mazes.len() > 1 {
            screen.most_together = 1;
        } else if failure.verdict.is_time_limit() {
            screen.most_together = MOST_TOGETHER_FOR_HANGS;
        }
        match failure.verdict {
            // One short wait tells a hang from a quick pass.
            Verdict::TimeLimit { .. } => screen.extra_wait = Duration::ZERO,
            // Filling the memory or a pipe takes time, and so may the mazes of a large failure.
            _ if is_overrun || failure.mazes.len() > 1 => screen.extra_wait = self.limit(&failure.mazes),
            _ => {}
        }
        screen
    }

    /// The smallest input found that fails in the same way, and why the search ended early if it did.
    pub fn shrink(&self, original: &Failure, context: Context) -> (Failure, Option<Stop>) {
        let was_disputed = self.oracle.disputed().is_some();
        let Shrinking { best, stop, screen, .. } = self.search_smaller(original, context);
        if let Err(unproved) = self.oracle.prove(best.maze()) {
            return (original.clone(), Some(unproved.into()));
        }
        if !was_disputed && self.oracle.disputed().is_some() {
            return self.shrink(original, context);
        }
        if best.mazes == original.mazes {
            return (best, stop);
        } else if !best.verdict.is_time_limit() {
            // A cut may have moved the failure to an earlier maze, with no time left to drop the later ones.
            let may_blame_wrongly = screen.is_spent() && best.verdict.may_lose_output();
            let isolated =
                may_blame_wrongly.then(|| self.isolate(Input::new(&best.mazes, &[], best.spacing), best.clone()));
            return (isolated.filter(|it| it.verdict.is_same_failure(&best.verdict)).unwrap_or(best), stop);
        }
        // Short waits found it, so it has yet to be given its full time.
        match self.wait_out(Input::new(&best.mazes, &[], best.spacing)).map_err(|not_passed| not_passed.into_failure())
        {
            Err(Ok(in_full)) if in_full.verdict.is_same_failure(&original.verdict) => (in_full, stop),
            Err(Err(stop)) => (original.clone(), Some(stop)),
            _ => (original.clone(), stop),
        }
    }

    /// For an input that has only outlasted a short wait: the smallest found that does so too.
    pub(super) fn shrink_suspect(&self, suspect: Input, stuck: &Output, context: Context) -> Result<Vec<Maze>, Stop> {
        let verdict = stuck.trouble.clone().expect("it timed out");
        let failure = Failure::new(suspect, (suspect.len() - 1, verdict), stuck);
        let Shrinking { best, stop, .. } = self.search_smaller(&failure, context);
        stop.map_or(Ok(best.mazes), Err)
    }

    fn search_smaller<'a>(&'a self, original: &'a Failure, context: Context<'a>) -> Shrinking<'a> {
        let budget = if original.verdict.is_time_limit() {
            // Whoever has set a narrow limit expects a short wait.
            let by_limit = (self.limit(&original.mazes) / 2).min(HANG_SHRINK_BUDGET);
            by_limit.max(self.short_wait(&original.mazes) * LEAST_SHRINK_WAITS)
        } else {
            SHRINK_BUDGET
        };
        let screen = self.screen_for(original, budget);
        let mut shrinking = Shrinking { screen, context, original, best: original.clone(), stop: None };
        shrink::shrink(&original.mazes, context.known_mazes, &mut shrinking);
        shrinking
    }

    /// Failures and runs, unless it fails every time.
    fn failure_rate(&self, failure: &Failure) -> Result<Option<(usize, usize)>, Stop> {
        let screen = self.screen_for(failure, REPEAT_BUDGET);
        let reliable = if failure.verdict.is_overrun() { RELIABLE_OVERRUN_REPEATS } else { RELIABLE_REPEATS };
        let repeat = |times| screen.each_alone(&vec![failure.mazes.clone(); times], &|_, _| false);
        let mut verdicts = [vec![Some(failure.verdict.clone())], repeat(reliable - 1)?].concat();
        if !verdicts.contains(&None) {
            return Ok(None);
        }
        verdicts.extend(repeat(MAX_REPEATS - reliable)?);
        Ok(Some((verdicts.iter().flatten().count(), verdicts.len())))
    }

    fn diagnose(&self, failure: &Failure, known_causes: &[Cause]) -> Result<Diagnosis, Stop> {
        let is_barest = failure.verdict.is_overrun() && Size::of(&failure.mazes) == Size::LEAST;
        let budget = if is_barest || failure.verdict.is_time_limit() { WAITING_PROBE_BUDGET } else { PROBE_BUDGET };
        let mut screen = self.screen_for(failure, budget);
        // Halving a run in which many mazes crash costs more than running each alone.
        if failure.verdict.direction().is_none() {
            screen.most_together = 1;
        }
        let failing = &failure.mazes[..=failure.position];
        explain::diagnose(failing, &failure.verdict, failure.spacing, known_causes, &mut |inputs| screen.all(inputs))
    }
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
