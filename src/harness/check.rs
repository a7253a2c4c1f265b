//! Whether a solver passes an input.
//!
//! A run that was not clean ends as a failure, with one exception: time that is measured to be
//! no more than the mazes' own times, added up or varied by the load on the machine.

use std::cell::RefCell;
use std::time::Duration;

use super::failure::{Failure, Input, NotPassed};
use super::solver::{Output, Wait};
use super::tester::Tester;
use crate::generate::Stream;
use crate::verdict::Verdict;

/// On a busy machine the same work may take up to this many times the CPU time.
pub(super) const NOISE: u32 = 3;
/// No right program comes near such a limit on a small maze.
const GENEROUS_LIMIT: Duration = Duration::from_secs(5);
/// Enough to give each maze of a judge's file a run of its own.
const LARGE_FILE_PARTS: usize = 20;
/// Before a batch is held against its parts, start-up is the quickest of so many runs.
const START_UP_RUNS: usize = 6;
/// How long a batch may outlast its short wait before a hang is looked for beside it.
const HANG_SUSPECTED_AFTER: Duration = Duration::from_millis(250);
/// The longest that a run goes on past its limit, only to be measured.
const MAX_OVERTIME: Duration = Duration::from_secs(2);

/// The output of a run that passed.
pub(super) type Checked = Result<Output, NotPassed>;

impl Tester<'_> {
    /// The time limit holds for each maze. A failure comes cut down to the mazes that it needs.
    pub(super) fn check(&self, input: Input) -> Checked {
        if input.len() == 1 {
            return self.check_within_limit(input);
        }
        let output = self.run_batch(input)?;
        if !output.timed_out() && output.time() <= self.limit(input.mazes) {
            return Ok(output);
        }
        self.await_other_suspect();
        self.account_for_time(input, output).map_err(|overrun| self.narrow_overrun(input, overrun))
    }

    /// The time limit holds for all the mazes together, as on a judge.
    pub(super) fn check_file(&self, input: Input) -> Checked {
        self.check_within_limit(input).map_err(|overrun| match self.narrow_overrun(input, overrun) {
            NotPassed::Failed(failure) if input.len() > 1 && is_unnarrowed_overrun(&failure, input) => {
                Failure { is_whole_file: true, ..*failure }.into()
            }
            other => other,
        })
    }

    /// Any failure other than running out of time ends the check. Time is for the caller to weigh.
    fn attempt(&self, input: Input, timeout: Duration) -> Checked {
        self.unless_failed(input, self.run(input, timeout)?)
    }

    pub(super) fn unless_failed(&self, input: Input, output: Output) -> Checked {
        match self.judge(input, &output)? {
            Some(failure) if !failure.verdict.is_time_limit() => Err(self.isolate(input, failure).into()),
            _ => Ok(output),
        }
    }

    /// The run is not cut short on suspicion, since a hang that did not repeat would then be lost.
    /// It is left running while short waits look for a hang, and given up only if they find one.
    fn run_batch(&self, input: Input) -> Checked {
        let short_wait = self.short_wait(input.mazes);
        let suspected_after = (Some(short_wait) < self.solver.time_limit()).then(|| short_wait + HANG_SUSPECTED_AFTER);
        let wait = Wait { timeout: self.full_wait(input.mazes), gives_way_after: suspected_after };
        let search = RefCell::new(None);
        let output = self.run_unless(input, wait, &|elapsed| {
            let mut search = search.borrow_mut();
            if search.is_none() && suspected_after.is_some_and(|after| elapsed > after) {
                *search = self.find_hang_in_turn(input);
            }
            matches!(*search, Some(Err(_)))
        });
        search.into_inner().transpose()?;
        self.unless_failed(input, output?)
    }

    /// For a run that was made to another end, and was not clean.
    pub(super) fn account_for(&self, input: Input, output: Output) -> Checked {
        let output = self.unless_failed(input, output)?;
        if output.timed_out() { self.account_for_time(input, output) } else { Ok(output) }
    }

    fn check_within_limit(&self, input: Input) -> Checked {
        self.hold_to_limit(input, &|timeout| self.attempt(input, timeout))
    }

    /// `attempt` makes one run with a timeout. A run goes on past a narrow limit, to see how far over it is.
    pub(super) fn hold_to_limit(&self, input: Input, attempt: &dyn Fn(Duration) -> Checked) -> Checked {
        let limit = self.limit(input.mazes);
        let is_within = |output: &Output| !output.timed_out() && output.time() <= limit;
        let is_light =
            input.len() == 1 && Stream::of(input.mazes) == Stream::Small && self.short_wait(input.mazes) < limit;
        let first = attempt(if is_light && limit < GENEROUS_LIMIT { 2 * limit } else { limit })?;
        if is_within(&first) {
            return Ok(first);
        } else if (is_light && first.timed_out()) || first.idle >= first.cpu {
            return Err(self.overrun(input, &first));
        }
        // Load may have tipped it over. If it is now quick, though, it hangs some of the time.
        match attempt((limit * NOISE).min(limit + MAX_OVERTIME))? {
            again if !is_within(&again) => Err(self.overrun(input, &again)),
            again if again.time() * NOISE < limit => Err(self.overrun(input, &first)),
            again => Ok(again),
        }
    }

    /// For a run of several mazes that took more than the limit, or was cut off: runs its parts,
    /// and passes it only if their times explain its own.
    fn account_for_time(&self, input: Input, whole: Output) -> Checked {
        let limit = self.limit(input.mazes);
        // Parts of about half the limit seldom have to be split again. Large mazes differ too much for that.
        let parts = (2.0 * whole.time().div_duration_f64(limit)).ceil().max(2.0) as usize;
        let parts = if Stream::of(input.mazes) == Stream::Large { parts.max(LARGE_FILE_PARTS) } else { parts };
        let own_time =
            |times: &[Duration], start_up| -> Duration { times.iter().map(|time| time.saturating_sub(start_up)).sum() };
        let (mut times, mut start_up) = (Vec::new(), None);
        for part in input.chunks(input.len().div_ceil(parts)) {
            times.push(self.check(part)?.time());
            let start_up = *start_up.get_or_insert_with(|| self.start_up(input));
            // What is left over is too little for any other maze to have passed the limit.
            if !whole.timed_out() && whole.time() <= limit + own_time(&times, start_up) {
                return Ok(whole);
            }
        }
        // It is taken off every part, so one that load has drawn out would hide the mazes' own times.
        let start_up = (1..START_UP_RUNS).map(|_| self.start_up(input)).chain(start_up).min().unwrap_or_default();
        let allowed = |start_up, own_time| (limit + own_time).max((start_up + own_time) * NOISE);
        let by_parts = allowed(start_up, own_time(&times, start_up));
        match whole.time() {
            time if time > by_parts => Err(self.overrun(input, &whole)),
            _ if !whole.timed_out() => Ok(whole),
            // Its later answers, and any hang that they need, are still to be seen.
            time => match self.attempt(input, by_parts)? {
                again if again.timed_out() => Err(self.overrun(input, &again)),
                again if time > allowed(Duration::ZERO, again.time()) => Err(self.overrun(input, &whole)),
                again => Ok(again),
            },
        }
    }

    /// The time for an input without mazes. It errs low, since too much would count against the solver.
    fn start_up(&self, input: Input) -> Duration {
        let empty = self.run(input.first(0), self.short_wait(&[])).ok().filter(|output| output.trouble.is_none());
        empty.map(|output| output.time()).min(self.all_measurements().quickest_run).unwrap_or_default()
    }

    fn overrun(&self, input: Input, output: &Output) -> NotPassed {
        let verdict = Verdict::TimeLimit { limit: self.limit(input.mazes), blocked: output.idle > output.cpu };
        Failure::new(input, (input.len() - 1, verdict), output).into()
    }

    /// Prefers a hang in a part of the input, if there is one, to an overrun of the whole.
    fn narrow_overrun(&self, input: Input, seen: NotPassed) -> NotPassed {
        let is_worth_it = matches!(&seen, NotPassed::Failed(failure) if is_unnarrowed_overrun(failure, input));
        match (is_worth_it && input.len() > 1).then(|| self.find_hang(input)) {
            Some(Err(narrower @ NotPassed::Failed(_))) => narrower,
            _ => seen,
        }
    }
}

fn is_unnarrowed_overrun(failure: &Failure, input: Input) -> bool {
    failure.verdict.is_time_limit() && failure.mazes.len() == input.len()
}
