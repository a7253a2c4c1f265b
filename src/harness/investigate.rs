//! From a confirmed failure to a finding: shrink, repeat, prove and diagnose.

use std::time::{Duration, Instant};

use super::allowance::Allowance;
use super::finding::{Case, Finding};
use super::subject::Stop;
use super::trial::{Entrant, Failure, Survey, Trial};
use crate::explain::{self, Cause, Diagnosis};
use crate::maze::Maze;
use crate::shrink::{self, Size};
use crate::verdict::Verdict;

/// Shrinking is bounded by steps. These clocks are backstops for slow programs.
const SHRINK_BACKSTOP: Duration = Duration::from_secs(15);
const PROBE_BACKSTOP: Duration = Duration::from_secs(3);
/// Each overrun costs a wait, so few are tried.
const OVERRUN_BACKSTOP: Duration = Duration::from_secs(2);
/// A hang is not waited out while another kind of failure is being studied.
const STRAY_HANG_GRACE: Duration = Duration::from_secs(2);
const REPEATS: usize = 20;
/// Fewer would often take a coin toss for a reliable failure. Overruns are too slow to have as many.
const MIN_REPEATS: usize = 10;
const MIN_OVERRUN_REPEATS: usize = 3;
/// A failure that has repeated every time for this long is taken as reliable.
const REPEAT_SPAN: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub(crate) struct Investigation<'a> {
    pub trial: Trial<'a>,
    /// Small mazes that are worth trying in place of the failing one.
    pub known_mazes: &'a [Maze],
    /// Failures with these causes are already reported, and must not be drifted into.
    pub known_causes: &'a [Cause],
    /// Solvers whose answers are shown beside this one's.
    pub entrants: &'a [Entrant<'a>],
    /// Otherwise a failure is only repeated and proved.
    pub shrinks: bool,
}

/// An interruption leaves the rest of a finding out, but keeps the finding.
fn unless_cancelled<T: Default>(result: Result<T, Stop>) -> Result<T, Stop> {
    match result {
        Err(Stop::Cancelled) => Ok(T::default()),
        result => result,
    }
}

impl<'a> Investigation<'a> {
    pub fn new(trial: Trial<'a>, known_mazes: &'a [Maze]) -> Self {
        Self { trial, known_mazes, known_causes: &[], entrants: &[], shrinks: true }
    }

    /// `None` if the proof sides with the solver.
    pub fn of(&self, original: Failure, origin: String) -> Result<Option<Finding>, Stop> {
        let failure = if self.shrinks { self.shrink(&original)? } else { original.clone() };
        let (Trial { entrant, oracle, cancelled, .. }, spacing) = (self.trial, failure.spacing);
        let proved = oracle.prove(&failure.mazes[failure.position])?;
        if matches!(failure.verdict, Verdict::WrongAnswer { expected, .. } if expected != proved.answer()) {
            return Ok(None);
        }
        let failure_rate = unless_cancelled(self.failure_rate(&failure))?;
        let diagnosis = if failure_rate.is_none() && self.shrinks {
            unless_cancelled(self.diagnose(&failure))?
        } else {
            Diagnosis::default()
        };
        let may_be_memory_error = !failure.verdict.is_overrun() && !failure.ignored_input;
        let memory_error = if may_be_memory_error {
            unless_cancelled(entrant.subject.inspect(&failure.mazes, spacing, cancelled))?
        } else {
            None
        };
        let case = |failure: &Failure| Case { mazes: failure.mazes.clone(), answers: oracle.answers(&failure.mazes) };
        Ok(Some(Finding {
            solver: entrant.subject.name().to_owned(),
            smallest: case(&failure),
            original: case(&original),
            others: unless_cancelled(self.others(&failure.mazes[failure.position]))?,
            verdict: failure.verdict,
            position: failure.position,
            ignored_input: failure.ignored_input,
            proved,
            origin,
            spacing,
            failure_rate,
            diagnosis,
            memory_error,
        }))
    }

    fn trial_of(&self, failure: &Failure) -> Trial<'_> {
        Trial { spacing: failure.spacing, ..self.trial }
    }

    fn is_new(&self, mazes: &[Maze], verdict: &Verdict) -> bool {
        !self.known_causes.iter().any(|cause| cause.covers(mazes, verdict))
    }

    fn survey(failure: &Failure, backstop: Duration) -> Survey {
        let is_overrun = failure.verdict.is_overrun();
        Survey {
            shares_runs: failure.mazes.len() == 1,
            patience: match failure.verdict {
                // The hang that is kept is confirmed in full at the end.
                Verdict::TimeLimit { .. } => Some(Duration::ZERO),
                // Filling the memory or a pipe takes time.
                _ if is_overrun => None,
                _ => Some(STRAY_HANG_GRACE),
            },
            allowance: Allowance::new(if is_overrun { OVERRUN_BACKSTOP } else { backstop }),
        }
    }

    /// The smallest input found that fails with the same kind of verdict, confirmed alone.
    pub fn shrink(&self, original: &Failure) -> Result<Failure, Stop> {
        let was_trusted = self.trial.oracle.is_trusted();
        let survey = Self::survey(original, SHRINK_BACKSTOP);
        let mut shrinking = Shrinking { investigation: self, survey, original, best: original.clone(), stop: None };
        shrink::shrink(&original.mazes, self.known_mazes, &mut shrinking);
        let Shrinking { best, stop, .. } = shrinking;
        unless_cancelled(stop.map_or(Ok(()), Err))?;

        self.trial.oracle.prove(&best.mazes[best.position])?;
        if was_trusted && !self.trial.oracle.is_trusted() {
            return self.shrink(original);
        }
        if !best.verdict.is_time_limit() || best.mazes == original.mazes {
            return Ok(best);
        }
        let in_full = unless_cancelled(self.trial_of(&best).attempt(&best.mazes, None))?;
        Ok(in_full
            .filter(|failure| failure.verdict.kind() == original.verdict.kind())
            .map_or_else(|| original.clone(), Failure::ending_at_its_culprit))
    }

    fn failure_rate(&self, failure: &Failure) -> Result<Option<(usize, usize)>, Stop> {
        // One short wait tells a hang from a quick pass.
        let patience = failure.verdict.is_time_limit().then(|| self.trial.patience(&failure.mazes));
        let min_runs = if failure.verdict.is_overrun() { MIN_OVERRUN_REPEATS } else { MIN_REPEATS };
        let began = Instant::now();
        let (mut failures, mut runs) = (1, 1);
        while runs < REPEATS
            && began.elapsed() < if failures == runs && runs >= min_runs { REPEAT_SPAN } else { OVERRUN_BACKSTOP }
        {
            failures += usize::from(self.trial_of(failure).attempt(&failure.mazes, patience)?.is_some());
            runs += 1;
        }
        Ok((failures < runs).then_some((failures, runs)))
    }

    fn diagnose(&self, failure: &Failure) -> Result<Diagnosis, Stop> {
        let mut survey = Self::survey(failure, PROBE_BACKSTOP);
        if failure.verdict.is_overrun() && Size::of(&failure.mazes) == Size::LEAST {
            // It fails the barest maze, so probes would only be more waits.
            survey.allowance = Allowance::new(OVERRUN_BACKSTOP / 4);
        }
        // Halving a batch in which many mazes crash costs more than running each alone.
        survey.shares_runs &= failure.verdict.direction().is_some();
        let mut probe = |inputs: &[Vec<Maze>]| self.trial.survey_all(inputs, &survey);
        explain::diagnose(
            &failure.mazes[..=failure.position],
            &failure.verdict,
            failure.spacing,
            self.known_causes,
            &mut probe,
        )
    }

    fn others(&self, maze: &Maze) -> Result<Vec<(String, String)>, Stop> {
        let others = self.entrants.iter().filter(|&other| !std::ptr::eq(other, self.trial.entrant));
        others
            .map(|entrant| {
                Ok((
                    entrant.subject.name().to_owned(),
                    Trial::new(entrant, self.trial.oracle, self.trial.cancelled)
                        .quick_replies(std::slice::from_ref(maze))?
                        .concat(),
                ))
            })
            .collect()
    }
}

/// The shrinker's view of a solver.
struct Shrinking<'a> {
    investigation: &'a Investigation<'a>,
    survey: Survey,
    original: &'a Failure,
    best: Failure,
    stop: Option<Stop>,
}

impl Shrinking<'_> {
    fn is_wanted(&self, mazes: &[Maze], verdict: &Verdict) -> bool {
        verdict.kind() == self.original.verdict.kind() && self.investigation.is_new(mazes, verdict)
    }

    /// `None` once there is no time left, or nothing can be run any more.
    fn proceed<T>(&mut self, work: impl FnOnce(&Self, Trial) -> Result<T, Stop>) -> Option<T> {
        if self.stop.is_some() {
            return None;
        }
        work(self, self.investigation.trial_of(self.original)).map_err(|stop| self.stop = Some(stop)).ok()
    }
}

impl shrink::Predicate for Shrinking<'_> {
    fn screen(&mut self, candidates: &[Vec<Maze>]) -> Option<Vec<usize>> {
        let verdicts = self.proceed(|this, trial| {
            trial.survey(candidates, &this.survey, &|mazes, verdict| this.is_wanted(mazes, verdict))
        })?;
        let is_wanted = |&number: &usize| {
            verdicts[number].as_ref().is_some_and(|verdict| self.is_wanted(&candidates[number], verdict))
        };
        (!verdicts.is_empty()).then(|| (0..verdicts.len()).filter(is_wanted).collect())
    }

    fn confirm(&mut self, candidate: &[Maze]) -> bool {
        let alone = self.proceed(|this, trial| trial.survey_one(candidate, &this.survey));
        let confirmed = alone.flatten().filter(|failure| self.is_wanted(candidate, &failure.verdict));
        confirmed.map(|failure| self.best = failure.ending_at_its_culprit()).is_some()
    }
}
