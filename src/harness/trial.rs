//! Running one solver on chosen mazes, and judging what it does.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::allowance::Allowance;
use super::oracle::Oracle;
use super::pace::Pace;
use super::subject::{Cancelled, Stop, Subject, Transcript};
use crate::maze::{Maze, Spacing, answer_text};
use crate::shrink::MAX_ROUND;
use crate::verdict::Verdict;

const REPLY_GRACE: Duration = Duration::from_secs(1);
const REPLY_BACKSTOP: Duration = Duration::from_secs(10);

/// A solver and what has been measured of it.
pub(crate) struct Entrant<'a> {
    pub subject: &'a dyn Subject,
    pace: Mutex<Pace>,
}

impl<'a> Entrant<'a> {
    pub fn new(subject: &'a dyn Subject) -> Self {
        Self { subject, pace: Mutex::default() }
    }

    pub fn pace(&self) -> MutexGuard<'_, Pace> {
        self.pace.lock().expect("no measurement panics")
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    pub entrant: &'a Entrant<'a>,
    pub oracle: &'a Oracle,
    pub spacing: Spacing,
    pub cancelled: Cancelled<'a>,
}

/// An input that a solver was seen to fail from a fresh start.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub mazes: Vec<Maze>,
    /// The maze most likely to blame.
    pub position: usize,
    pub verdict: Verdict,
    pub spacing: Spacing,
    pub ignored_input: bool,
}

impl Failure {
    /// For a sequence that has been cut short: where the output cannot tell, the last maze is to blame.
    pub(super) fn ending_at_its_culprit(self) -> Self {
        let position = if self.verdict.may_lose_output() { self.mazes.len() - 1 } else { self.position };
        Self { position, ..self }
    }
}

/// How to run many inputs whose verdicts are each wanted.
pub(super) struct Survey {
    /// Whether single mazes may share a run.
    pub shares_runs: bool,
    /// If set, a run counts as past its time limit once it has seemed stuck for this long.
    pub patience: Option<Duration>,
    pub allowance: Allowance,
}

impl<'a> Trial<'a> {
    pub fn new(entrant: &'a Entrant<'a>, oracle: &'a Oracle, cancelled: Cancelled<'a>) -> Self {
        Self { entrant, oracle, spacing: Spacing::Clean, cancelled }
    }

    pub(super) fn run(&self, mazes: &[Maze], patience: Option<Duration>) -> Result<Transcript, Stop> {
        self.entrant.subject.run(mazes, self.spacing, patience, self.cancelled)
    }

    pub(super) fn patience(&self, mazes: &[Maze]) -> Duration {
        self.entrant.pace().patience(mazes)
    }

    pub(super) fn failure(&self, mazes: &[Maze], transcript: &Transcript) -> Option<Failure> {
        let (position, verdict) = transcript.judge(&self.oracle.answers(mazes))?;
        Some(Failure {
            mazes: mazes.to_vec(),
            position,
            verdict,
            spacing: self.spacing,
            ignored_input: transcript.ignored_input,
        })
    }

    pub(super) fn attempt(&self, mazes: &[Maze], patience: Option<Duration>) -> Result<Option<Failure>, Stop> {
        Ok(self.failure(mazes, &self.run(mazes, patience)?))
    }

    /// What the solver says to each maze, without long waits.
    pub fn quick_replies(&self, mazes: &[Maze]) -> Result<Vec<String>, Stop> {
        let inputs: Vec<_> = mazes.iter().map(|maze| vec![maze.clone()]).collect();
        let survey =
            Survey { shares_runs: true, patience: Some(REPLY_GRACE), allowance: Allowance::new(REPLY_BACKSTOP) };
        let verdicts = self.survey_all(&inputs, &survey)?;
        let reply = |(position, maze)| match verdicts.get(position) {
            None | Some(Some(Verdict::TimeLimit { .. })) => "no quick answer".to_owned(),
            Some(Some(verdict)) => verdict.reply(),
            Some(None) => answer_text(self.oracle.answer(maze)),
        };
        Ok(mazes.iter().enumerate().map(reply).collect())
    }

    /// The verdict on each input in turn, until the allowance is spent.
    pub(super) fn survey_all(&self, inputs: &[Vec<Maze>], survey: &Survey) -> Result<Vec<Option<Verdict>>, Stop> {
        let runs = inputs.chunks(MAX_ROUND).map(|run| self.survey(run, survey, &|_, _| false));
        Ok(runs.collect::<Result<Vec<_>, _>>()?.concat())
    }

    pub(super) fn survey_one(&self, input: &[Maze], survey: &Survey) -> Result<Option<Failure>, Stop> {
        let transcript = self.run(input, survey.patience.map(|grace| grace + self.patience(input)))?;
        survey.allowance.charge(&transcript);
        Ok(self.failure(input, &transcript))
    }

    /// Like [`Self::survey_all`], but it may stop at a verdict that `is_enough` accepts.
    pub(super) fn survey(
        &self,
        inputs: &[Vec<Maze>],
        survey: &Survey,
        is_enough: &dyn Fn(&[Maze], &Verdict) -> bool,
    ) -> Result<Vec<Option<Verdict>>, Stop> {
        if inputs.is_empty() || survey.allowance.is_spent() {
            return Ok(Vec::new());
        }
        if let [input] = inputs {
            return Ok(vec![self.survey_one(input, survey)?.map(|failure| failure.verdict)]);
        }
        let mut verdicts = Vec::new();
        if survey.shares_runs && inputs.iter().all(|input| input.len() == 1) {
            let mazes = inputs.concat();
            let transcript = self.run(&mazes, Some(self.patience(&mazes)))?;
            survey.allowance.charge(&transcript);
            // The answers before a crash stand, and the next maze is the likely cause.
            let has_crashed = matches!(transcript.trouble, Some(Verdict::Crash { .. }));
            if transcript.trouble.is_none() || (has_crashed && transcript.answers.len() < mazes.len()) {
                verdicts.resize(transcript.answers.len(), None);
                let expected = self.oracle.answers(&mazes[..verdicts.len()]);
                transcript.wrong_answers(&expected).for_each(|(position, verdict)| verdicts[position] = Some(verdict));
            }
        }
        let rest = &inputs[verdicts.len()..];
        let (first, second) = rest.split_at(if verdicts.is_empty() { rest.len() / 2 } else { rest.len().min(1) });
        for part in [first, second] {
            let is_wanted = |(input, verdict): (&Vec<Maze>, &Option<Verdict>)| {
                verdict.as_ref().is_some_and(|verdict| is_enough(input, verdict))
            };
            if !inputs.iter().zip(&verdicts).any(is_wanted) {
                verdicts.extend(self.survey(part, survey, is_enough)?);
            }
        }
        Ok(verdicts)
    }
}
