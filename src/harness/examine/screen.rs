//! Quick verdicts on many inputs, for a solver that is already known to fail. They are not proved.

use std::cell::Cell;
use std::time::Duration;

use crate::harness::judge::{Failure, Tester};
use crate::harness::solver::{Input, Output, Stop};
use crate::maze::{Maze, Spacing, answer_text};
use crate::shrink::MAX_ROUND;
use crate::verdict::Verdict;

/// A stray hang is not waited out.
const EXTRA_WAIT: Duration = Duration::from_secs(2);
/// Each overrun costs a wait, so few are tried.
const OVERRUN_BUDGET: Duration = Duration::from_secs(2);
/// A run that hangs is halved to find out why, and each half may cost another wait.
const MOST_TOGETHER_FOR_HANGS: usize = 4;

pub(crate) struct Screen<'a> {
    tester: &'a Tester<'a>,
    spacing: Spacing,
    /// How many inputs of one maze may share a run.
    pub most_together: usize,
    /// How long past its short wait an input may run alone.
    extra_wait: Duration,
    /// In the solver's own time, so that a busy machine gets as much done.
    budget: Cell<Duration>,
}

/// Says whether a verdict makes the rest unnecessary.
type IsEnough<'a> = &'a dyn Fn(&[Maze], &Verdict) -> bool;

impl<'a> Screen<'a> {
    pub fn new(tester: &'a Tester<'a>, spacing: Spacing, budget: Duration) -> Self {
        Self { tester, spacing, most_together: MAX_ROUND, extra_wait: EXTRA_WAIT, budget: Cell::new(budget) }
    }

    /// For inputs that may fail as this one did.
    pub fn like(tester: &'a Tester<'a>, failure: &Failure, budget: Duration) -> Self {
        let is_overrun = failure.verdict.is_overrun() || failure.output.stack_overflow;
        let mut screen =
            Self::new(tester, failure.spacing, if is_overrun { budget.min(OVERRUN_BUDGET) } else { budget });
        if failure.mazes.len() > 1 {
            screen.most_together = 1;
        } else if failure.verdict.is_time_limit() {
            screen.most_together = MOST_TOGETHER_FOR_HANGS;
        }
        match failure.verdict {
            // One short wait tells a hang from a quick pass.
            Verdict::TimeLimit { .. } => screen.extra_wait = Duration::ZERO,
            // Filling the memory or a pipe takes time, and so may the mazes of a large failure.
            _ if is_overrun || failure.mazes.len() > 1 => screen.extra_wait = tester.limit(&failure.mazes),
            _ => {}
        }
        screen
    }

    pub fn is_spent(&self) -> bool {
        self.budget.get().is_zero()
    }

    fn input_and_timeout<'m>(&self, mazes: &'m [Maze], extra_wait: Duration) -> (Input<'m>, Duration) {
        let timeout = (self.tester.short_wait(mazes) + extra_wait).min(self.tester.full_wait(mazes));
        (Input::new(mazes, &[], self.spacing), timeout)
    }

    fn run(&self, mazes: &[Maze], extra_wait: Duration) -> Result<Output, Stop> {
        Ok(self.charge(self.tester.run_briefly(&[self.input_and_timeout(mazes, extra_wait)])?.remove(0)))
    }

    fn charge(&self, output: Output) -> Output {
        self.budget.set(self.budget.get().saturating_sub(output.cost()));
        output
    }

    /// One input, in a run of its own.
    pub fn alone(&self, mazes: &[Maze]) -> Result<Option<Failure>, Stop> {
        Ok(self.failure(mazes, &self.run(mazes, self.extra_wait)?))
    }

    fn failure(&self, mazes: &[Maze], output: &Output) -> Option<Failure> {
        let blame = output.verdict(mazes.len(), &self.tester.oracle.answers(mazes));
        blame.map(|blame| Failure::new(Input::new(mazes, &[], self.spacing), blame, output))
    }

    /// Each input in a run of its own. Runs past the last one wanted are left out, so the jobs change nothing.
    pub fn each_alone(&self, inputs: &[Vec<Maze>], is_enough: IsEnough) -> Result<Vec<Option<Verdict>>, Stop> {
        let mut verdicts = Vec::new();
        for group in
            inputs.chunks(if self.tester.is_program() { self.tester.jobs } else { 1 }).take_while(|_| !self.is_spent())
        {
            let runs: Vec<_> = group.iter().map(|mazes| self.input_and_timeout(mazes, self.extra_wait)).collect();
            for (mazes, output) in group.iter().zip(self.tester.run_briefly(&runs)?) {
                let verdict = self.failure(mazes, &self.charge(output)).map(|failure| failure.verdict);
                let is_last = self.is_spent() || verdict.as_ref().is_some_and(|verdict| is_enough(mazes, verdict));
                verdicts.push(verdict);
                if is_last {
                    return Ok(verdicts);
                }
            }
        }
        Ok(verdicts)
    }

    /// The verdict on each input in turn, until the budget is spent.
    pub fn all(&self, inputs: &[Vec<Maze>]) -> Result<Vec<Option<Verdict>>, Stop> {
        let rounds = inputs.chunks(MAX_ROUND).map(|round| self.until(round, &|_, _| false));
        Ok(rounds.collect::<Result<Vec<_>, _>>()?.concat())
    }

    pub fn each_maze(&self, mazes: &[Maze]) -> Result<Vec<Option<Verdict>>, Stop> {
        self.all(&mazes.chunks(1).map(<[Maze]>::to_vec).collect::<Vec<_>>())
    }

    /// Like [`Self::all`], but it may stop at a verdict that is enough.
    pub fn until(&self, inputs: &[Vec<Maze>], is_enough: IsEnough) -> Result<Vec<Option<Verdict>>, Stop> {
        let mut verdicts = match inputs {
            _ if inputs.is_empty() || self.is_spent() => return Ok(Vec::new()),
            _ if inputs.len() == 1 || self.most_together == 1 => return self.each_alone(inputs, is_enough),
            _ if self.can_share_a_run(inputs) => self.together(&inputs.concat())?,
            _ => Vec::new(),
        };
        let rest = &inputs[verdicts.len()..];
        // After some answers, the next maze is the likely cause of the trouble.
        let (first, second) = rest.split_at(if verdicts.is_empty() { rest.len() / 2 } else { rest.len().min(1) });
        for part in [first, second] {
            let mut so_far = inputs.iter().zip(&verdicts);
            if !so_far.any(|(input, verdict)| verdict.as_ref().is_some_and(|verdict| is_enough(input, verdict))) {
                verdicts.extend(self.until(part, is_enough)?);
            }
        }
        Ok(verdicts)
    }

    fn can_share_a_run(&self, inputs: &[Vec<Maze>]) -> bool {
        inputs.len() <= self.most_together
            && inputs.iter().all(|input| input.len() == 1)
            && self.tester.all_measurements().expected_time(&inputs.concat()) <= self.budget.get()
    }

    /// Verdicts for as many of the mazes as one run can vouch for.
    fn together(&self, mazes: &[Maze]) -> Result<Vec<Option<Verdict>>, Stop> {
        let output = self.run(mazes, Duration::ZERO)?;
        let vouched = match output.trouble {
            None => mazes,
            Some(Verdict::Crash { .. }) if output.answers.len() < mazes.len() => &mazes[..output.answers.len()],
            Some(_) => &[],
        };
        Ok(output.compare(&self.tester.oracle.answers(vouched)).collect())
    }
}

/// What a solver says to each maze, without long waits.
pub(crate) fn quick_replies(tester: &Tester, mazes: &[Maze]) -> Result<Vec<String>, Stop> {
    const BUDGET: Duration = Duration::from_secs(10);
    let verdicts = Screen::new(tester, Spacing::Clean, BUDGET).each_maze(mazes)?;
    let reply = |(position, maze)| match verdicts.get(position) {
        None | Some(Some(Verdict::TimeLimit { .. })) => "no quick answer".to_owned(),
        Some(Some(verdict)) => verdict.reply(),
        Some(None) => answer_text(tester.oracle.answer(maze)),
    };
    Ok(mazes.iter().enumerate().map(reply).collect())
}
