//! From a batch that went wrong to the maze, or the sequence, that is to blame.

use std::slice;
use std::time::Duration;

use super::subject::Stop;
use super::trial::{Failure, Trial};
use crate::maze::Maze;
use crate::verdict::Verdict;

/// Above this a limit only catches runaways, and no right program is near it.
const NARROW_LIMIT: Duration = Duration::from_secs(5);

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
        let prefix = self.shortest_prefix(failure)?;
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

    fn shortest_prefix(&self, mut failure: Failure) -> Result<Failure, Stop> {
        let mut passing = 0;
        let mut length = (failure.position + 1).min(failure.mazes.len() - 1);
        while length > passing {
            match self.attempt(&failure.mazes[..length], None)? {
                Some(shorter) if shorter.verdict.kind() == failure.verdict.kind() => failure = shorter,
                _ => passing = length,
            }
            length = passing.midpoint(failure.mazes.len());
        }
        Ok(failure)
    }

    /// Finds an overrun with short waits. Only one maze, or a sequence of quick ones, gets the limit.
    fn isolate_overrun(&self, failure: Failure) -> Result<Option<Failure>, Stop> {
        if failure.mazes.len() == 1 {
            return self.unless_borderline(failure);
        }
        let mut halves_cpu = Some(Duration::ZERO);
        for half in failure.mazes.chunks(failure.mazes.len().div_ceil(2)) {
            let transcript = self.run(half, Some(self.patience(half)))?;
            let Some(failed_half) = self.failure(half, &transcript) else {
                self.entrant.pace().record(half, &transcript);
                halves_cpu = halves_cpu.map(|cpu| cpu + transcript.cpu);
                continue;
            };
            halves_cpu = None;
            let culprit = if let [maze] = half { self.alone(maze)? } else { self.isolate(failed_half)? };
            if culprit.is_some() {
                return Ok(culprit);
            }
        }
        // If both halves are quick and the whole still does not end, state leaks between them.
        let limit = self.entrant.subject.time_limit().unwrap_or_default();
        if matches!(failure.verdict, Verdict::TimeLimit { .. }) && halves_cpu.is_some_and(|cpu| cpu < limit / 4) {
            let whole = self.attempt(&failure.mazes, None)?;
            return Ok(
                whole.filter(|whole| !matches!(whole.verdict, Verdict::MemoryLimit { .. } | Verdict::OutputLimit))
            );
        }
        Ok(None)
    }
}
