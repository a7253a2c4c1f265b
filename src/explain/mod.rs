//! What a failure needs, and which known fault it resembles, judged from a solver's answers alone.

mod cause;
mod models;
mod needs;
mod probes;
mod signs;
mod story;

pub(crate) use cause::Cause;
pub(crate) use needs::{Evidence, Need};
use probes::Probe;
pub(crate) use signs::PROGRAM_FAULTS;
pub(crate) use story::{Blockage, Leg, legs};

use crate::maze::{Maze, Spacing};
use crate::verdict::{Direction, Verdict};

/// A fault that shows often needs fewer probes.
const PROBES_PER_STAGE: usize = 256;
const ENOUGH_FAILURES: usize = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Diagnosis {
    /// The inputs that the solver was probed with, and how many it failed with this kind of verdict.
    pub probes: usize,
    pub failures: usize,
    /// How its wrong answers err, with a count for each way.
    pub directions: Vec<(Direction, usize)>,
    pub needs: Vec<Evidence>,
    /// `None` if no catalogued fault fits.
    pub resembles: Option<Resemblance>,
    /// Whether the fault's model gives the solver's answers, and not just failures like them.
    is_modelled: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Resemblance {
    pub name: &'static str,
    pub mistake: &'static str,
    pub fix: &'static str,
    /// The counts behind the name, as a sentence.
    pub evidence: String,
}

/// Runs each input from a fresh start. It may give verdicts for only the first so many.
pub(crate) type Prober<'a, E> = &'a mut dyn FnMut(&[Vec<Maze>]) -> Result<Vec<Option<Verdict>>, E>;

/// `failing` ends with the maze that fails. Probes that `known_causes` account for are left out.
pub(crate) fn diagnose<E>(
    failing: &[Maze],
    verdict: &Verdict,
    spacing: Spacing,
    known_causes: &[Cause],
    prober: Prober<E>,
) -> Result<Diagnosis, E> {
    if spacing != Spacing::Clean {
        return Ok(Diagnosis { resembles: Some(signs::messy_input(spacing)), ..Diagnosis::default() });
    }
    let mut inputs = probes::inputs(failing, verdict);
    inputs.retain(|input| !known_causes.iter().any(|cause| cause.may_show_on(input)));
    let mut outcomes = Vec::new();
    for stage in inputs.chunks(PROBES_PER_STAGE) {
        outcomes.extend(prober(stage)?);
        if outcomes.iter().flatten().count() >= ENOUGH_FAILURES {
            break;
        }
    }
    let is_relevant =
        |(_, outcome): &(_, Option<Verdict>)| outcome.as_ref().is_none_or(|other| other.kind() == verdict.kind());
    let found = (failing.to_vec(), Some(verdict.clone()));
    let probes: Vec<_> =
        [found].into_iter().chain(inputs.into_iter().zip(outcomes)).filter(is_relevant).map(Probe::new).collect();

    let (by_model, probes) = match models::best_fit(&probes) {
        Some(fit) => (Some(fit.resemblance), fit.probes),
        None => (None, probes.iter().collect()),
    };
    let needs = needs::needs(&probes);
    let mut directions: Vec<_> = probes.iter().filter_map(|probe| probe.verdict.as_ref()?.direction()).collect();
    directions.sort_unstable();
    Ok(Diagnosis {
        probes: probes.len(),
        failures: probes.iter().filter(|probe| probe.failed()).count(),
        directions: directions.chunk_by(PartialEq::eq).map(|run| (run[0], run.len())).collect(),
        is_modelled: by_model.is_some(),
        resembles: by_model.or_else(|| signs::by_signs(verdict, &needs, &probes)),
        needs,
    })
}
