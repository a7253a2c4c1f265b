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

#[cfg(test)]
mod tests {
    use super::*;

    /// Each text that the first step would try.
    fn first_step(source: &str, language: Language) -> Vec<String> {
        let Some(Step::Switch(edits)) = Draft::new(source, Vec::new(), language).steps.pop_front() else {
            panic!("no switch")
        };
        edits.iter().map(|edit| apply(source, 0..source.len(), &edit.replacements)).collect()
    }

    /// `«wrong→right»` marks the slip.
    #[track_caller]
    fn assert_offered(marked: &str, language: Language) {
        let (before, rest) = marked.split_once('«').unwrap();
        let (slip, after) = rest.split_once('»').unwrap();
        let (wrong, right) = slip.split_once('→').unwrap();
        assert!(
            first_step(&[before, wrong, after].concat(), language).contains(&[before, right, after].concat()),
            "{marked}"
        );
    }

    #[test]
    fn usual_slips_of_c_plus_plus_come_first_even_where_the_grammar_stumbles() {
        let globals =
            "struct P { int x, y; } v; int n, m, s; vector<int> all;\n#define rep(i, n) for (int i = 0; i < n; i++)\n";
        for body in [
            "if (v.x<0||v.y<0||v.x«>→>=»n) return 1;",
            "if (v.x < 0 || v.«x→y» < 0) return 1;",
            "vector<int> seen(n * «m→n»);",
            "rep(i, n) rep(j, n) s += all[«i→j»];",
            "rep(i, n) if (s) «break→continue»;",
            "s = «s + 1 << n→s + (1 << n)»;",
            "if (!«s >> n & 1→(s >> n & 1)») s++;",
            "if («s >> n→(s >> n & 1)» == 0) s++;",
            "while (cin >> n) { «→all.clear(); »s++; }",
        ] {
            assert_offered(&format!("{globals}int main() {{ {body} }}"), Language::CPlusPlus);
        }
        assert_offered("#define rep(i, n) for (int i = 0; i «<=→<» n; i++)\n", Language::CPlusPlus);
    }

    #[test]
    fn usual_slips_of_python_come_first() {
        for marked in [
            "a, b = set(), set()\nfor x in a «&→|» b: pass",
            "if x «in→not in» seen: pass",
            "if 0 <= x «<=→<» n: pass",
            "u = queue.«pop→popleft»()",
            "class P:\n    x: int\n    y: int\nprint(p.«x→y»)",
            "seen = {}\ndef f(n):\n    «→seen.clear()\n    »seen[n] = 1",
        ] {
            assert_offered(marked, Language::Python);
        }
    }

    #[test]
    fn a_name_is_offered_only_where_it_is_seen_and_fits() {
        let source = "int main() { int x = 0; { int y = 1; } const int nx = 2; string xs; x = 7; }";
        let tried = first_step(source, Language::CPlusPlus);
        assert!(tried.iter().any(|text| text.contains("x = 8")));
        assert!(!tried.iter().any(|text| ["y = 7", "nx = 7", "xs = 7"].iter().any(|wrong| text.contains(wrong))));
    }
}
