//! What a failure needs, and which known fault it resembles, judged from a solver's answers alone.

mod advice;
mod cause;
mod contrasts;
mod diagnosis;
mod fit;
mod inputs;
mod leaks;
mod models;
mod needs;
mod parting;
mod probe;
mod signs;
mod story;
#[cfg(test)]
mod tests;
mod twins;

pub(crate) use cause::Cause;
use diagnosis::Conclusion;
pub(crate) use diagnosis::{Diagnosis, Resemblance, SharedAdvice};
use inputs::ProbeBudget;
pub(crate) use needs::{Need, NeedEvidence};
pub(crate) use parting::{ModelRoute, Parting, Reason};
use probe::Probe;
pub(crate) use probe::Prober;
use signs::Signs;
pub(crate) use story::{Blockage, Leg, legs};
pub(crate) use twins::{Axis, Twin, TwinChange};

use crate::maze::{Maze, Spacing};
use crate::verdict::Verdict;

/// Probing stops here. A feature that one failure in 20 lacks has shown itself by then, 19 times in 20.
const ENOUGH_FAILURES: usize = 60;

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
    let (probes, twins) = probe(failing, verdict, known_causes, prober)?;
    let (by_models, relevant) = fit::by_models(&probes).unzip();
    let relevant = relevant.flatten().unwrap_or_else(|| probes.iter().collect());
    let needs = needs::needs(&relevant);
    let signs = Signs { verdict, needs: &needs, probes: &relevant };
    let Conclusion { resembles, shared, model } = match by_models {
        Some(named) if named.resembles.is_some() => named,
        // A table that is too small loses arrivals too, and its size is the better place to look.
        Some(unnamed) => signs.too_small().unwrap_or(unnamed),
        None if failing.len() > 1 => leaks::conclusion(&signs).unwrap_or_default(),
        None => signs.conclusion().unwrap_or_default(),
    };
    let mut directions: Vec<_> = relevant.iter().filter_map(|probe| probe.verdict.as_ref()?.direction()).collect();
    directions.sort_unstable();
    Ok(Diagnosis {
        probes: relevant.len(),
        failures: relevant.iter().filter(|probe| probe.failed()).count(),
        directions: directions.chunk_by(PartialEq::eq).map(|run| (run[0], run.len())).collect(),
        model_route: model.and_then(|model| ModelRoute::of(model, probes[0].maze(), probes[0].given())),
        needs,
        resembles,
        shared,
        twins,
        model,
    })
}

/// The finding, then the probes that passed or failed with its kind of verdict; and the twins.
fn probe<E>(
    failing: &[Maze],
    verdict: &Verdict,
    known_causes: &[Cause],
    prober: Prober<E>,
) -> Result<(Vec<Probe>, Vec<Twin>), E> {
    let budget = ProbeBudget::of(failing, verdict);
    let candidates = twins::candidates(failing, budget.cell_changes);
    let mut inputs = inputs::of(failing, &candidates, budget);
    inputs.retain(|input| !known_causes.iter().any(|cause| cause.may_show_on(input)));

    let mut probes = vec![Probe::new(failing.to_vec(), Some(verdict.clone()))];
    let (mut candidates, mut twins) = (Some(candidates), Vec::new());
    for stage in inputs.chunks(budget.stage) {
        let outcomes = prober(stage)?;
        let is_cut_short = outcomes.len() < stage.len();
        let relevant = stage
            .iter()
            .zip(outcomes)
            .filter(|(_, outcome)| outcome.as_ref().is_none_or(|other| other.kind() == verdict.kind()));
        probes.extend(relevant.map(|(input, outcome)| Probe::new(input.clone(), outcome)));
        // Twins are probed in the first stage. Confirm them now, before the solver's time runs out.
        if let Some(candidates) = candidates.take() {
            twins = twins::confirmed(candidates, &probes, prober)?;
        }
        if is_cut_short || probes.iter().filter(|probe| probe.failed()).count() >= ENOUGH_FAILURES {
            break;
        }
    }
    Ok((probes, twins))
}
