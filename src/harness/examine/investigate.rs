//! The steps from a confirmed failure to an explained finding.
//!
//! Each step only adds, so an error or an interruption leaves the finding standing.

use std::slice;
use std::time::Duration;

use super::finding::Finding;
use super::screen::Screen;
use super::shrinking::{Context, Depth, shrink};
use super::symptoms::{fails_every_input, symptom};
use crate::explain::{self, Cause, Diagnosis};
use crate::harness::judge::{Failure, Tester};
use crate::harness::solver::{Stop, catch_panic};
use crate::shrink::Size;

/// Each step is bounded by a count. These budgets, in the solver's own time, are for slow programs.
const PROBE_BUDGET: Duration = Duration::from_secs(3);
const REPEAT_BUDGET: Duration = Duration::from_secs(2);
/// If the barest maze overruns, or any maze hangs, most probes are only more waits.
const WAITING_PROBE_BUDGET: Duration = Duration::from_millis(300);
/// The runs behind a failure rate.
const MAX_REPEATS: usize = 20;
/// So many failures in a row are taken as reliable: fewer would often be a coin toss.
pub(crate) const RELIABLE_REPEATS: usize = 10;
const RELIABLE_OVERRUN_REPEATS: usize = 3;

#[cfg(feature = "cli")]
pub(crate) fn investigate(
    tester: &Tester,
    failure: &Failure,
    origin: String,
    context: Context,
) -> Result<Finding, Stop> {
    let finding = Finding::new(tester.solver.name(), failure, origin, tester.oracle)?;
    Ok(complete(tester, finding, failure, context, &|_| {}))
}

/// `on_shrunk` gets the finding once its input is settled, ahead of the slower evidence.
pub(crate) fn complete(
    tester: &Tester,
    mut finding: Finding,
    failure: &Failure,
    context: Context,
    on_shrunk: &dyn Fn(&Finding),
) -> Finding {
    #[cfg(feature = "cli")]
    if let Some(program) = tester.solver.program() {
        finding.warnings.clone_from(&program.facts().warnings);
    }
    let result = catch_panic(|| {
        // An overrun of a whole file has been seen twice, and belongs to no maze.
        if failure.is_whole_file || !matches!(context.depth, Depth::Repeat | Depth::Explain) {
            return Ok(());
        }
        let smallest = settle_input(tester, &mut finding, failure, context)?;
        on_shrunk(&finding);
        if finding.failure_rate.is_none() && finding.is_about_the_route() && context.depth == Depth::Explain {
            finding.diagnosis = diagnose(tester, &smallest, context.known_causes)?;
        }
        #[cfg(feature = "cli")]
        super::memory_errors::add(tester, &mut finding, &smallest, context.known_mazes)?;
        Ok(())
    });
    let stop = result.unwrap_or_else(|panic| Err(Stop::Panicked(panic))).err();
    Finding { unfinished: stop.map(|stop| stop.to_string()), ..finding }
}

/// Shrinks the input, and finds under which conditions it fails.
fn settle_input(tester: &Tester, finding: &mut Finding, original: &Failure, context: Context) -> Result<Failure, Stop> {
    let fails_every_input = |failure| fails_every_input(tester, failure, &Screen::like(tester, failure, PROBE_BUDGET));
    // A smaller maze would tell no more, and would cost the whole time limit again.
    let always_hangs = original.verdict.is_time_limit() && fails_every_input(original)?;
    let (failure, stop) = if context.depth != Depth::Explain || always_hangs || original.shrunk_from.is_some() {
        (original.clone(), None)
    } else {
        shrink(tester, original, context)
    };
    let shrunk = Finding::new(&finding.solver, &failure, finding.origin.clone(), tester.oracle)?;
    *finding = Finding { original: finding.original.clone(), warnings: finding.warnings.clone(), ..shrunk };
    stop.map_or(Ok(()), Err)?;

    finding.failure_rate = failure_rate(tester, &failure)?;
    if finding.failure_rate.is_none() {
        finding.fails_every_input = always_hangs || fails_every_input(&failure)?;
        let alone = Screen::new(tester, failure.spacing, Duration::ZERO);
        let needs_others = failure.mazes.len() > 1 && alone.alone(slice::from_ref(failure.maze()))?.is_none();
        finding.symptom = symptom(tester, &failure, finding.fails_every_input, needs_others)?;
        finding.leaks_state = needs_others && finding.is_about_the_route();
    }
    #[cfg(feature = "cli")]
    if let Some(program) = tester.solver.program().filter(|_| finding.symptom == Some(super::Symptom::OutOfOrder)) {
        let hint = |line| format!("Line {line} gives cout and printf a buffer each. Print with only one of them.");
        finding.hints.extend(program.facts().mixes_buffers.map(hint));
    }
    Ok(failure)
}

/// Whether a failure repeats: `None` if it does every time, and otherwise the failures and the runs.
pub(crate) fn failure_rate(tester: &Tester, failure: &Failure) -> Result<Option<(usize, usize)>, Stop> {
    let screen = Screen::like(tester, failure, REPEAT_BUDGET);
    let reliable = if failure.verdict.is_overrun() { RELIABLE_OVERRUN_REPEATS } else { RELIABLE_REPEATS };
    let repeat = |times| screen.each_alone(&vec![failure.mazes.clone(); times], &|_, _| false);
    let mut verdicts = [vec![Some(failure.verdict.clone())], repeat(reliable - 1)?].concat();
    if !verdicts.contains(&None) {
        return Ok(None);
    }
    verdicts.extend(repeat(MAX_REPEATS - reliable)?);
    Ok(Some((verdicts.iter().flatten().count(), verdicts.len())))
}

fn diagnose(tester: &Tester, failure: &Failure, known_causes: &[Cause]) -> Result<Diagnosis, Stop> {
    let is_barest = failure.verdict.is_overrun() && Size::of(&failure.mazes) == Size::LEAST;
    let budget = if is_barest || failure.verdict.is_time_limit() { WAITING_PROBE_BUDGET } else { PROBE_BUDGET };
    let mut screen = Screen::like(tester, failure, budget);
    // Halving a run in which many mazes crash costs more than running each alone.
    if failure.verdict.direction().is_none() {
        screen.most_together = 1;
    }
    let failing = &failure.mazes[..=failure.position];
    explain::diagnose(failing, &failure.verdict, failure.spacing, known_causes, &mut |inputs| screen.all(inputs))
}
