//! From a batch that went wrong to the maze, or the sequence, that is to blame.

use std::slice;
use std::time::Duration;

use super::subject::{Stop, Transcript};
use super::trial::{Failure, Trial};
use crate::maze::Maze;
use crate::verdict::Verdict;

/// Above this a limit only catches runaways, and no right program is near it.
const NARROW_LIMIT: Duration = Duration::from_secs(5);
/// Halves that together use less of a limit than this cannot add up to it.
const CHEAP_SHARE: f64 = 0.25;

impl Trial<'_> {
    /// `None` if nothing is to blame: the batch was only slow or large as a whole.
    pub(super) fn isolate(&self, failure: Failure) -> Result<Option<Failure>, Stop> {
        if failure.verdict.is_overrun() {
            return self.isolate_overrun(failure);
        }
        if failure.mazes.len() == 1 {
            return Ok(Some(failure));
        }
        if let Some(alone) = self.alone(&failure.mazes[failure.position])? {
            return Ok(Some(alone));
        }
        // Buffered output is lost in a crash, so the output cannot say how far the program got.
        let prefix = self.shortest_prefix(failure, None)?;
        Ok(Some(self.alone(&prefix.mazes[prefix.mazes.len() - 1])?.unwrap_or(prefix)))
    }

    /// One maze under the full limits.
    pub(super) fn alone(&self, maze: &Maze) -> Result<Option<Failure>, Stop> {
        let mazes = slice::from_ref(maze);
        let transcript = self.run(mazes, None)?;
        match self.failure(mazes, &transcript) {
            Some(failure) => self.unless_borderline(failure),
            None => {
                self.entrant.pace().record(mazes, &transcript);
                Ok(None)
            }
        }
    }

    /// CPU time varies from run to run, so a narrow limit has to be passed twice.
    fn unless_borderline(&self, failure: Failure) -> Result<Option<Failure>, Stop> {
        let limit = match failure.verdict {
            Verdict::TimeLimit { limit, blocked: false } if limit < NARROW_LIMIT => limit,
            _ => return Ok(Some(failure)),
        };
        let again = self.run(&failure.mazes, None)?;
        // A quick pass is no borderline: that program hangs some of the time.
        let is_borderline = self.failure(&failure.mazes, &again).is_none() && again.cpu > limit / 2;
        Ok((!is_borderline).then_some(failure))
    }

    fn shortest_prefix(&self, failure: Failure, patience: Option<Duration>) -> Result<Failure, Stop> {
        let guess = failure.position + 1;
        self.shortest_part(failure, guess, patience, |mazes, length| &mazes[..length])
    }

    fn shortest_suffix(&self, failure: Failure, patience: Option<Duration>) -> Result<Failure, Stop> {
        // Most leaks reach only as far as the next maze.
        self.shortest_part(failure, 2, patience, |mazes, length| &mazes[mazes.len() - length..])
    }

    /// A binary search over the length of the part, which starts at a guess.
    fn shortest_part(
        &self,
        mut failure: Failure,
        guess: usize,
        patience: Option<Duration>,
        part: fn(&[Maze], usize) -> &[Maze],
    ) -> Result<Failure, Stop> {
        let mut passing = 0;
        let mut length = guess.min(failure.mazes.len() - 1);
        while length > passing {
            match self.attempt(part(&failure.mazes, length), patience)? {
                Some(shorter) if shorter.verdict.kind() == failure.verdict.kind() => failure = shorter,
                _ => passing = length,
            }
            length = passing.midpoint(failure.mazes.len());
        }
        Ok(failure.ending_at_its_culprit())
    }

    /// Finds an overrun with short waits. Only one maze, or a sequence of cheap ones, gets the limit.
    fn isolate_overrun(&self, failure: Failure) -> Result<Option<Failure>, Stop> {
        if failure.mazes.len() == 1 {
            return self.unless_borderline(failure);
        }
        let mut halves_share = 0.0;
        for half in failure.mazes.chunks(failure.mazes.len().div_ceil(2)) {
            let transcript = self.run(half, Some(self.patience(half)))?;
            let Some(failed_half) = self.failure(half, &transcript) else {
                self.entrant.pace().record(half, &transcript);
                halves_share += self.share_of_limit(&failure.verdict, &transcript);
                continue;
            };
            halves_share = f64::INFINITY;
            let culprit = if let [maze] = half { self.alone(maze)? } else { self.isolate(failed_half)? };
            if culprit.is_some() {
                return Ok(culprit);
            }
        }
        if halves_share < CHEAP_SHARE { self.runaway_sequence(failure) } else { Ok(None) }
    }

    /// How much a run used of the limit that another one passed, where 1 is all.
    fn share_of_limit(&self, overrun: &Verdict, transcript: &Transcript) -> f64 {
        match (overrun, self.entrant.subject.time_limit()) {
            (Verdict::TimeLimit { .. }, Some(limit)) => transcript.own_time().div_duration_f64(limit),
            (Verdict::MemoryLimit { limit_bytes }, _) => transcript.peak_memory_bytes as f64 / *limit_bytes as f64,
            _ => transcript.output_share,
        }
    }

    /// If both halves are cheap and the whole still passes the limit, state leaks between them.
    fn runaway_sequence(&self, whole: Failure) -> Result<Option<Failure>, Stop> {
        // Overruns are too slow for the shrinker to try many, so it gets a short sequence.
        let patience = whole.verdict.is_time_limit().then(|| self.patience(&whole.mazes));
        let short = self.shortest_suffix(self.shortest_prefix(whole.clone(), patience)?, patience)?;
        let confirmed = match self.attempt(&short.mazes, None)? {
            None if short.mazes != whole.mazes => self.attempt(&whole.mazes, None)?,
            confirmed => confirmed,
        };
        match confirmed {
            Some(other) if !other.verdict.is_overrun() => self.isolate(other),
            // The halves were found cheap by one measure only.
            _ => Ok(confirmed
                .filter(|overrun| overrun.verdict.kind() == whole.verdict.kind())
                .map(Failure::ending_at_its_culprit)),
        }
    }
}
