//! The judge: passed, failed or stopped.
//!
//! A run that was not clean ends as a failure, with one exception: time that is measured to be
//! no more than the mazes' own times, added up or varied by the load on the machine.

use std::cell::Cell;
use std::time::Duration;

use super::failure::{Failure, Judged, NotPassed};
use super::hang::{Confirm, find_hang};
use super::isolate::isolate;
use super::limit::{Allowance, NOISE, within};
use super::tester::Tester;
use crate::generate::Stream;
use crate::harness::solver::{Input, Output, Stop, Wait};
use crate::maze::Spacing;

/// Enough to give each maze of a judge's file a run of its own.
const LARGE_FILE_PARTS: usize = 20;
/// Before a batch is held against its parts, start-up is the quickest of so many runs.
const START_UP_RUNS: usize = 6;
/// How long a batch may outlast its short wait before it counts as stalled.
const STALLED_AFTER: Duration = Duration::from_millis(250);

/// What the time limit holds for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Limit {
    EachMaze,
    /// As on a judge.
    Whole,
}

/// A failure comes cut down to the mazes that it needs.
pub(crate) fn check(tester: &Tester, input: Input, limit: Limit) -> Judged {
    judge(tester, input, limit).map_err(|not_passed| match blame(tester, input, not_passed) {
        NotPassed::Failed(failure) if limit == Limit::Whole && failure.verdict.is_time_limit() => {
            Failure { is_whole_file: input.len() > 1 && failure.mazes.len() == input.len(), ..*failure }.into()
        }
        other => other,
    })
}

/// Clean input comes first, since spacing is to blame only for what that passes.
pub(crate) fn check_every_spacing(tester: &Tester, input: Input, limit: Limit) -> Result<Option<Failure>, Stop> {
    let messy = tester.messy_spacings();
    let own = Some(input.spacing).filter(|spacing| *spacing != Spacing::Clean && !messy.contains(spacing));
    let mut spacings = [Spacing::Clean].into_iter().chain(own).chain(messy.iter().copied());
    let not_passed = spacings.find_map(|spacing| check(tester, Input { spacing, ..input }, limit).err());
    not_passed.map(NotPassed::into_failure).transpose()
}

fn judge(tester: &Tester, input: Input, limit: Limit) -> Judged {
    if limit == Limit::Whole || input.len() == 1 {
        return within(tester, input, tester.limit(input.mazes));
    }
    let stalled_after = tester.short_wait(input.mazes) + STALLED_AFTER;
    let stalled_after = (Some(stalled_after) < tester.solver.time_limit(input.mazes)).then_some(stalled_after);
    if let (Some(wait), None) = (stalled_after, tester.on_stall) {
        let output = tester.attempt(input, wait)?;
        if !output.timed_out() {
            return Ok(output);
        }
        hunt(tester, input, Some(output), &|suspect, stuck| wait_out(tester, suspect, stuck))?;
    }
    // It is left running while others look into it, since a hang that did not repeat would be lost.
    let on_stall = Cell::new(tester.on_stall);
    let wait = Wait { timeout: tester.full_wait(input.mazes), gives_way_after: stalled_after };
    let output = tester.run_watching(input, wait, &|elapsed| {
        if stalled_after.is_some_and(|after| elapsed > after) {
            on_stall.take().inspect(|tell| tell(input));
        }
        false
    });
    account_for(tester, input, output?)
}

/// For a run of several mazes. One that took more than the limit, or was cut off, passes only if the times
/// of its parts explain its own.
fn account_for(tester: &Tester, input: Input, output: Output) -> Judged {
    let (whole, limit) = (tester.unless_failed(input, output)?, tester.limit(input.mazes));
    if !whole.timed_out() && whole.time() <= limit {
        return Ok(whole);
    }
    // Parts of about half the limit seldom have to be split again. Large mazes differ too much for that.
    let parts = (2.0 * whole.time().div_duration_f64(limit)).ceil().max(2.0) as usize;
    let parts = if Stream::of(input.mazes) == Stream::Large { parts.max(LARGE_FILE_PARTS) } else { parts };
    let own_time =
        |times: &[Duration], start_up| -> Duration { times.iter().map(|time| time.saturating_sub(start_up)).sum() };
    let (mut times, mut start_up) = (Vec::new(), None);
    for part in input.chunks(input.len().div_ceil(parts)) {
        times.push(judge(tester, part, Limit::EachMaze)?.time());
        let start_up = *start_up.get_or_insert_with(|| measure_start_up(tester, input));
        // What is left over is too little for any other maze to have passed the limit.
        if !whole.timed_out() && whole.time() <= limit + own_time(&times, start_up) {
            return Ok(whole);
        }
    }
    // It is taken off every part, so one that load has drawn out would hide the mazes' own times.
    let start_up =
        (1..START_UP_RUNS).map(|_| measure_start_up(tester, input)).chain(start_up).min().unwrap_or_default();
    let own_time = own_time(&times, start_up);
    let allowance = Allowance { limit, time: (limit + own_time).max((start_up + own_time) * NOISE), slack: limit };
    match whole {
        whole if whole.time() > allowance.time => Err(allowance.overrun(input, &whole)),
        // Its later answers, and any hang that they need, are still to be seen.
        whole if whole.timed_out() => allowance.run_again(tester, input, &whole, allowance.time),
        whole => Ok(whole),
    }
}

/// The time for an input without mazes. It errs low, since too much would count against the solver.
fn measure_start_up(tester: &Tester, input: Input) -> Duration {
    let empty = tester.run(input.first(0), tester.short_wait(&[])).ok().filter(|output| output.trouble.is_none());
    empty.map(|output| output.time()).min(tester.all_measurements().quickest_run).unwrap_or_default()
}

/// Gives its full time to a maze, or to a sequence, that has outlasted a short wait.
pub(crate) fn wait_out(tester: &Tester, input: Input, stuck: Output) -> Result<(), NotPassed> {
    if input.len() == 1 { judge(tester, input, Limit::EachMaze) } else { account_for(tester, input, stuck) }.map(drop)
}

/// Looks for a hang with short waits, and accounts for whatever else those runs show.
pub(crate) fn hunt(tester: &Tester, input: Input, stuck: Option<Output>, confirm: Confirm) -> Result<(), NotPassed> {
    let narrowed = |suspect: Input, stuck| {
        confirm(suspect, stuck).map_err(|not_passed| match not_passed {
            NotPassed::Failed(it) if it.verdict.is_time_limit() => Failure { is_narrowed: true, ..*it }.into(),
            other => other,
        })
    };
    let outer = tester.doubtful.replace(Some(Vec::new()));
    let found = find_hang(tester, input, stuck, &narrowed);
    let doubtful = tester.doubtful.replace(outer).unwrap_or_default();
    found?;
    doubtful.into_iter().try_for_each(|(mazes, output)| {
        let answers = if input.answers.is_empty() { Vec::new() } else { tester.oracle.answers(&mazes) };
        let seen = Input::new(&mazes, &answers, input.spacing);
        let output = tester.unless_failed(seen, output);
        let accounted = output.and_then(|it| if it.timed_out() { wait_out(tester, seen, it) } else { Ok(()) });
        accounted.map_err(|not_passed| not_passed.in_place_of(input))
    })
}

/// Cuts a failure that an input has led to down to the mazes that it needs.
pub(crate) fn blame(tester: &Tester, input: Input, not_passed: NotPassed) -> NotPassed {
    let failure = match not_passed {
        NotPassed::Failed(failure) if failure.mazes.len() > 1 && !failure.is_narrowed => *failure,
        settled => return settled,
    };
    let mazes = failure.mazes.clone();
    let answers = if input.answers.is_empty() { Vec::new() } else { tester.oracle.answers(&mazes) };
    let failing = Input {
        offset: failure.index.saturating_sub(failure.position),
        ..Input::new(&mazes, &answers, failure.spacing)
    };
    let narrower = if failure.verdict.is_time_limit() {
        let stuck = Some(failure.output.clone()).filter(Output::timed_out);
        match find_hang(tester, failing, stuck, &|suspect, stuck| wait_out(tester, suspect, stuck)) {
            Err(NotPassed::Failed(narrower)) => *narrower,
            _ => failure,
        }
    } else {
        isolate(tester, failing, failure)
    };
    // The failing mazes may have been others than the input's own.
    Failure { index: narrower.index.min(input.offset + input.len() - 1), ..narrower }.into()
}
