//! A text of the program, with everything that could be tried on it next.

use std::collections::VecDeque;

use super::edit::{Edit, Odds, apply, in_order};
use super::sizes::Size;
use super::{c, python};
use crate::process::Language;

/// A larger build keeps the likeliest edits waiting for the others.
const MAX_SWITCHED: usize = 1_500;
/// So many builds take about as long as one step with a switch.
pub(super) const BUILDS_PER_STEP: usize = 8;
/// Later ones would take most of the time, and hardly ever hold the fix.
const MAX_BUILD_STEPS: usize = 4;

pub(super) struct Draft {
    /// What it changes in the user's source.
    pub edits: Vec<Edit>,
    pub text: String,
    /// Only for C and C++.
    pub sites: Option<c::Sites>,
    pub sizes: Vec<Size>,
    /// The most promising first.
    pub steps: VecDeque<Step>,
}

pub(super) enum Step {
    /// Edits that share one build.
    Switch(Vec<Edit>),
    Sizes,
    /// Edits that need a build each.
    Builds(Vec<Edit>),
    /// Goes on from the edit that has helped most.
    Extend,
}

impl Draft {
    pub fn new(source: &str, edits: Vec<Edit>, language: Language) -> Self {
        let text = apply(source, 0..source.len(), in_order(&edits));
        let (mut candidates, sites, mut sizes) = match language {
            Language::Python => (python::candidates(&text), None, Vec::new()),
            _ => {
                let c::Analysis { edits, sites, sizes } = c::analyse(&text, language == Language::C);
                (edits, Some(sites), sizes)
            }
        };
        sizes.retain(|size| size.growth().before(&edits).is_some());
        candidates.extend(sizes.iter().flat_map(Size::edits));
        candidates.retain(|candidate| candidate.before(&edits).is_some());
        candidates.sort_by_key(Edit::rank);
        let (switched, built): (Vec<_>, Vec<_>) =
            candidates.into_iter().partition(|edit| sites.as_ref().is_none_or(|sites| sites.can_switch(edit)));

        let usual = switched.partition_point(|edit| edit.odds == Odds::Usual).min(MAX_SWITCHED);
        let switches = [&switched[..usual]].into_iter().chain(switched[usual..].chunks(MAX_SWITCHED));
        let mut switches = switches.map(|edits| Step::Switch(edits.to_vec()));
        let mut builds = built.chunks(BUILDS_PER_STEP).take(MAX_BUILD_STEPS).map(|edits| Step::Builds(edits.to_vec()));
        let mut steps: VecDeque<_> =
            switches.next().into_iter().chain((!sizes.is_empty()).then_some(Step::Sizes)).collect();
        steps.extend([Some(Step::Extend), switches.next(), builds.next(), Some(Step::Extend)].into_iter().flatten());
        steps.extend(switches.chain(builds).chain([Step::Extend]));
        Self { edits, text, sites, sizes, steps }
    }

    /// Its edits and one more, which is an edit of its own text.
    pub fn with(&self, edit: &Edit) -> Vec<Edit> {
        let traced = edit.before(&self.edits).expect("edits of edits are left out");
        self.edits.iter().cloned().chain([traced]).collect()
    }

    pub fn try_sizes_first(&mut self) {
        if let Some(position) = self.steps.iter().position(|step| matches!(step, Step::Sizes)) {
            self.steps.swap(0, position);
        }
    }
}
