//! What is known of a failure's cause.

use super::advice::Advice;
use super::models::Model;
use super::needs::NeedEvidence;
use super::parting::ModelRoute;
use super::twins::Twin;
use crate::solvers::faults::Fault;
use crate::verdict::Direction;

#[derive(Clone, Debug, Default)]
pub(crate) struct Diagnosis {
    /// The inputs that the solver was probed with, and how many it failed with this kind of verdict.
    pub probes: usize,
    pub failures: usize,
    /// How its wrong answers err, with a count for each way.
    pub directions: Vec<(Direction, usize)>,
    pub needs: Vec<NeedEvidence>,
    /// `None` unless exactly one catalogued fault fits.
    pub resembles: Option<Resemblance>,
    /// Given when no fault is named, or when the name rests on needs alone.
    pub shared: Option<SharedAdvice>,
    /// Inputs that it gets right: one with a cell changed, and one mirrored, where there are such.
    pub twins: Vec<Twin>,
    pub model_route: Option<ModelRoute>,
    /// A model that gives the solver's answer to the counterexample.
    pub(super) model: Option<Model>,
}

#[derive(Clone, Debug)]
pub(crate) struct Resemblance {
    pub name: &'static str,
    pub mistake: &'static str,
    pub fix: &'static str,
    /// The counts behind the name, as a sentence.
    pub evidence: String,
}

impl Resemblance {
    pub(super) fn of(&Fault { name, mistake, fix, .. }: &Fault, evidence: String) -> Self {
        Self { name, mistake, fix, evidence }
    }
}

/// What is common to the mistakes that the evidence leaves open.
#[derive(Clone, Debug)]
pub(crate) struct SharedAdvice {
    pub advice: &'static Advice,
    /// The catalogued faults that fit equally well, if any do.
    pub alike: Vec<&'static str>,
    /// The counts behind the advice, as a sentence.
    pub evidence: String,
}

/// What one line of reasoning makes of the probes.
#[derive(Default)]
pub(super) struct Conclusion {
    pub(super) resembles: Option<Resemblance>,
    pub(super) shared: Option<SharedAdvice>,
    pub(super) model: Option<Model>,
}

impl From<Resemblance> for Conclusion {
    fn from(fault: Resemblance) -> Self {
        Self { resembles: Some(fault), ..Self::default() }
    }
}

impl Advice {
    pub(super) fn because(&'static self, evidence: String) -> Conclusion {
        Conclusion { shared: Some(SharedAdvice { advice: self, alike: Vec::new(), evidence }), ..Conclusion::default() }
    }
}
