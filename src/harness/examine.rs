//! Putting one batch to one solver.

use std::ops::Range;
use std::time::Duration;

use super::subject::Stop;
use super::trial::{Failure, Trial};
use crate::generate::Stream;
use crate::maze::{Answer, Maze};
use crate::verdict::Verdict;

/// Added to the patience for a batch of small mazes, before it is taken apart.
const BATCH_GRACE: Duration = Duration::from_secs(1);
/// How many failing runs one batch may cost when every failure is wanted.
const MAX_RESTARTS: usize = 4;

#[derive(Default)]
pub(super) struct Examination {
    /// How many mazes were put to the solver, up to and including a failing one.
    pub tried: usize,
    /// Confirmed from a fresh start, each with its position in the batch.
    pub failures: Vec<(usize, Failure)>,
    /// Further wrong answers seen in passing, and not yet confirmed.
    pub suspects: Vec<(usize, Failure)>,
}

impl Trial<'_> {
    /// Stops at the first failure, unless `keep_going`.
    pub(super) fn examine(&self, mazes: &[Maze], expected: &[Answer], keep_going: bool) -> Result<Examination, Stop> {
        let mut examination = Examination { tried: mazes.len(), ..Examination::default() };
        let subject = self.entrant.subject;
        for &spacing in subject.spacings() {
            let trial = Trial { spacing, ..*self };
            let mut pending = Vec::new();
            pending.push(0..mazes.len());
            while let Some(mut range) = pending.pop().filter(|_| examination.failures.len() < MAX_RESTARTS) {
                if let Some(limit) = subject.time_limit() {
                    let end = range
                        .start
                        .saturating_add(self.entrant.pace().run_length(&mazes[range.clone()], limit))
                        .min(range.end);
                    pending.extend(Some(end..range.end).filter(|rest| !rest.is_empty()));
                    range.end = end;
                }
                let Some((position, failure)) =
                    trial.examine_run(mazes, expected, range.clone(), keep_going.then_some(&mut examination))?
                else {
                    continue;
                };
                if !keep_going {
                    return Ok(Examination { tried: position + 1, failures: vec![(position, failure)], ..examination });
                }
                // A crash hides the answers round it.
                if failure.verdict.direction().is_none() {
                    pending.extend(
                        [position + 1..range.end, range.start..position].into_iter().filter(|part| !part.is_empty()),
                    );
                }
                examination.failures.push((position, failure));
            }
            // Spacing is to blame only for what clean input passes.
            if !examination.failures.is_empty() {
                break;
            }
        }
        Ok(examination)
    }

    /// Runs an input as it stands, and returns its first failure with the position of the maze.
    pub fn first_failure(&self, mazes: &[Maze], batch_size: usize) -> Result<Option<(usize, Failure)>, Stop> {
        for (number, batch) in mazes.chunks(batch_size).enumerate() {
            if let Some((position, failure)) = self.examine(batch, &self.oracle.answers(batch), false)?.failures.pop() {
                return Ok(Some((number * batch_size + position, failure)));
            }
        }
        Ok(None)
    }

    fn examine_run(
        &self,
        batch: &[Maze],
        expected: &[Answer],
        range: Range<usize>,
        collector: Option<&mut Examination>,
    ) -> Result<Option<(usize, Failure)>, Stop> {
        let (mazes, expected) = (&batch[range.clone()], &expected[range.clone()]);
        let is_small_batch = mazes.len() > 1 && Stream::of(mazes) == Stream::Small;
        let transcript = self.run(mazes, is_small_batch.then(|| BATCH_GRACE + self.patience(mazes)))?;
        if transcript.trouble.is_none() {
            self.entrant.pace().record(mazes, &transcript);
        }
        let mut judged = transcript.judge(expected);
        // The oracle may be the one that is wrong.
        while let Some((position, Verdict::WrongAnswer { given, .. })) = judged {
            if !crate::verdict::is_right(given, self.oracle.prove(&mazes[position])?.answer()) {
                break;
            }
            judged = transcript.judge(&self.oracle.answers(mazes)).filter(|(later, _)| *later > position);
        }
        let Some(failure) = judged.and_then(|_| self.failure(mazes, &transcript)) else { return Ok(None) };
        if let Some(examination) = collector {
            examination.suspects.extend(transcript.wrong_answers(expected).map(|(position, verdict)| {
                let mazes = vec![mazes[position].clone()];
                (
                    range.start + position,
                    Failure { mazes, position: 0, verdict, spacing: self.spacing, ignored_input: false },
                )
            }));
        }
        Ok(self.isolate(failure)?.map(|failure| {
            let blamed = &failure.mazes[failure.position];
            (range.start + mazes.iter().position(|maze| maze == blamed).unwrap_or(0), failure)
        }))
    }
}
