//! Which models a solver's wrong answers fit.
//!
//! A single probe that a model does not allow rules out its name: a mistake that is nearly the
//! same may need quite another fix. What such near misses have in common is still worth saying.

use super::advice::{self, Advice};
use super::models::{Model, is_expensive};
use super::probe::Probe;
use super::{Conclusion, Resemblance, SharedAdvice};
use crate::corpus;
use crate::generate::SMALL_MAX_SIZE;
use crate::solvers::faults::Fault;
use crate::solvers::solve;
use crate::solvers::variable::SearchOrder;

/// A wrong answer is mostly one too high or one too low, so a model can match one by chance. Five
/// such matches are as rare as five heads in a row.
pub(super) const MIN_FAILURES: usize = 5;

/// How many times more often than the solver a model may fail. Higher names more faults, and more of them wrongly.
const MAX_FAILURE_RATIO: usize = 2;

/// The probes that a fit rests on.
struct Sample<'a> {
    failing: Vec<&'a Probe>,
    passing: Vec<&'a Probe>,
}

impl<'a> Sample<'a> {
    fn new(probes: impl Iterator<Item = &'a Probe>) -> Self {
        let (failing, passing) = probes.partition(|probe| probe.failed());
        Self { failing, passing }
    }

    /// Those that failed come first, since they refute most models.
    fn all(&self) -> impl Iterator<Item = &'a Probe> {
        self.failing.iter().chain(&self.passing).copied()
    }

    /// The probes on which this model cannot fail.
    fn unaffected_by(&self, model: Model) -> Self {
        Self::new(self.all().filter(|probe| !model.may_fail(probe.maze(), probe.hardness.answer)))
    }

    fn explains_failures(&self, model: Model) -> bool {
        self.failing.iter().all(|probe| model.allows(probe))
    }

    fn explains_passes(&self, model: Model) -> bool {
        self.passing.iter().all(|probe| model.allows(probe))
    }

    /// A model that allows both answers wherever there is a tie would fit any rarer fault. So the solver
    /// must fail where every search order fails, and at least half as often as the order that fails least.
    fn supports(&self, model: Model) -> bool {
        self.failing.iter().filter(|probe| model.must_fail(probe)).nth(MIN_FAILURES - 1).is_some()
            && model.may_fail_as_few(&self.all().collect::<Vec<_>>(), MAX_FAILURE_RATIO * self.failing.len())
    }

    /// The models that no probe contradicts. Those that imitate the solver exactly displace the rest.
    fn fits(&self, models: &[Model]) -> Option<Fit> {
        let (failures, all) = (self.failing.len(), self.all().collect::<Vec<_>>());
        if failures < MIN_FAILURES {
            return None;
        }
        let exact: Vec<_> = models.iter().copied().filter(|model| model.imitates(&all)).collect();
        if !exact.is_empty() {
            let evidence =
                format!("gives the same answer to all {} probes compared, {failures} of them wrong", all.len());
            return Some(Fit { models: exact, evidence });
        }
        let models: Vec<_> = models
            .iter()
            .copied()
            .filter(|&model| self.explains_failures(model) && self.explains_passes(model))
            .collect();
        let evidence = format!(
            "can give the same answer to each of the {} probes compared, {failures} of them wrong, by some order of directions and ties",
            all.len()
        );
        models.iter().any(|&model| self.supports(model)).then_some(Fit { models, evidence })
    }
}

struct Fit {
    models: Vec<Model>,
    /// The rest of a sentence about any of them.
    evidence: String,
}

impl Fit {
    /// A name if only one fits, and otherwise what they share.
    fn conclusion(self, prefix: &str) -> Conclusion {
        let mut names: Vec<_> = self.models.iter().map(|model| model.name).collect();
        names.sort_unstable();
        names.dedup();
        let model = self.models.first().copied();
        if let [name] = names[..]
            && let Some(fault) = Fault::named(name)
        {
            let resembles = Resemblance::of(fault, format!("{prefix}A search with this fault {}.", self.evidence));
            return Conclusion { resembles: Some(resembles), shared: None, model };
        }
        let catalogued: Vec<_> = names.iter().copied().filter(|name| Fault::named(name).is_some()).collect();
        let shared = Advice::shared_by(&names).map(|advice| SharedAdvice {
            advice,
            // One alone would read as a name.
            alike: if catalogued.len() > 1 { catalogued } else { Vec::new() },
            evidence: format!("{prefix}A search with such a fault {}.", self.evidence),
        });
        Conclusion { resembles: None, model: model.filter(|_| shared.is_some()), shared }
    }
}

/// The first probe is the finding, which a model has to explain. With a conclusion come the probes
/// that it rests on, if another fault made it leave some out.
pub(super) fn by_models(probes: &[Probe]) -> Option<(Conclusion, Option<Vec<&Probe>>)> {
    let finding = &probes[0];
    if finding.mazes.len() > 1 || finding.verdict.as_ref()?.direction().is_none() {
        return None;
    }
    let sample = Sample::new(probes.iter().filter(|probe| !is_expensive(probe.maze()) || is_expensive(finding.maze())));
    // Shrinking tries the corpus, so a failure that stays large is no fault that the corpus shows.
    let small_mazes = if finding.maze().size() > SMALL_MAX_SIZE { corpus::small_mazes() } else { Vec::new() };
    let is_plausible =
        |model: &Model| small_mazes.iter().all(|maze| (model.answer)(maze, SearchOrder::USUAL) == solve(maze));
    let (candidates, others): (Vec<_>, Vec<_>) =
        Model::all().filter(is_plausible).partition(|model| model.allows(finding));
    if let Some(fit) = sample.fits(&candidates) {
        return Some((fit.conclusion(""), None));
    }
    if let Some(conclusion) = lost_arrival(&sample, &candidates) {
        return Some((conclusion, None));
    }
    // These may be present, though they are not all that is wrong.
    let present: Vec<_> =
        candidates.iter().copied().filter(|&model| sample.supports(model) && sample.explains_passes(model)).collect();
    with_second_fault(&sample, &present, &candidates, &others)
        .or_else(|| Some((explaining_most(&sample, &present)?, None)))
}

/// There are more ways to compare two arrivals than there are models. But each fails only where
/// one of the models can, and by as much.
fn lost_arrival(sample: &Sample, candidates: &[Model]) -> Option<Conclusion> {
    let is_member = |model: &Model| advice::LOST_ARRIVAL.covers(model.name);
    let model = candidates.iter().copied().find(is_member);
    let models: Vec<_> = Model::all().filter(is_member).collect();

    let failures = sample.failing.len();
    let is_explained = model.is_some()
        && failures >= MIN_FAILURES
        && sample.failing.iter().all(|probe| models.iter().any(|model| model.allows(probe)));
    let evidence = format!("A search that drops such arrivals can give each of its {failures} wrong answers.");
    is_explained.then(|| Conclusion { model, ..advice::LOST_ARRIVAL.because(evidence) })
}

/// A program may have two faults. Then each fits wherever the other cannot show. Only a model that
/// does not explain the finding can be the other: one that does is a rival.
fn with_second_fault<'a>(
    sample: &Sample<'a>,
    present: &[Model],
    candidates: &[Model],
    others: &[Model],
) -> Option<(Conclusion, Option<Vec<&'a Probe>>)> {
    present.iter().find_map(|&model| {
        let other = sample.unaffected_by(model).fits(others)?.models[0];
        let rest = sample.unaffected_by(other);
        let conclusion = rest.fits(candidates)?.conclusion("It has a second fault. Where that cannot show: ");
        Some((conclusion, Some(rest.all().collect())))
    })
}

/// What the models share that explain most of the failures, though not all.
fn explaining_most(sample: &Sample, present: &[Model]) -> Option<Conclusion> {
    let half = sample.failing.len() / 2;
    let explains_most = |model: &Model| sample.failing.iter().filter(|probe| model.allows(probe)).nth(half).is_some();
    let models: Vec<_> = present.iter().copied().filter(explains_most).collect();
    let model = *models.first()?;
    let advice = Advice::shared_by(&models.iter().map(|model| model.name).collect::<Vec<_>>())?;
    let evidence = "A search with such a fault explains this answer and most of the other wrong ones, but not all.";
    Some(Conclusion { model: Some(model), ..advice.because(evidence.to_owned()) })
}
