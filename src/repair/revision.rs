//! A text of the program, with everything that could be tried on it next.

use std::collections::VecDeque;

use super::edit::{Edit, apply, in_order};
use super::redesign::{self, Redesign};
use super::sizes::ArraySize;
use super::slip::{Odds, Slip};
use super::{c, python};
use crate::process::Language;

/// A larger build keeps the likeliest edits waiting for the others.
const MAX_SWITCHED: usize = 1_500;
/// So many builds take about as long as one round with a switch.
pub(super) const BUILDS_PER_ROUND: usize = 8;
/// Later ones would take most of the time, and hardly ever hold the fix.
const MAX_BUILD_ROUNDS: usize = 4;
/// The first of them is nearly always the one, and a round is as slow as its slowest.
const REDESIGNS_PER_ROUND: usize = 2;

pub(super) struct Revision {
    /// What it changes in the user's source.
    pub edits: Vec<Edit>,
    pub text: String,
    /// Only for C and C++.
    pub sites: Option<c::Sites>,
    pub sizes: Vec<ArraySize>,
    /// The most promising first.
    pub rounds: VecDeque<Round>,
}

pub(super) enum Round {
    /// Edits that share one build.
    Switch(Vec<Edit>),
    Sizes,
    /// Edits that need a build each.
    Builds(Vec<Edit>),
    Redesigns(Vec<Redesign>),
    /// Goes on from the edit that has helped most.
    Extend,
}

impl Revision {
    pub fn new(source: &str, edits: Vec<Edit>, language: Language) -> Self {
        let text = apply(source, 0..source.len(), in_order(&edits));
        let (mut candidates, sites, mut sizes) = match language {
            Language::Python => (python::candidates(&text), None, Vec::new()),
            _ => {
                let c::Analysis { edits, sites, sizes } = c::analyse(&text, language == Language::C);
                (edits, Some(sites), sizes)
            }
        };
        let (moves, redesigns) = redesign::candidates(source, &edits, language);
        sizes.retain(|size| !size.growth().is_within(&edits));
        candidates.extend(sizes.iter().flat_map(ArraySize::edits).chain(moves));
        candidates.retain(|candidate| !candidate.is_within(&edits));
        candidates.sort_by_key(Edit::rank);
        let (switched, built): (Vec<_>, Vec<_>) =
            candidates.into_iter().partition(|edit| sites.as_ref().is_none_or(|sites| sites.can_switch(edit)));

        let usual = switched.partition_point(|edit| edit.odds == Odds::Usual).min(MAX_SWITCHED);
        let switches = [&switched[..usual]].into_iter().chain(switched[usual..].chunks(MAX_SWITCHED));
        let mut switches = switches.map(|edits| Round::Switch(edits.to_vec()));
        let mut builds =
            built.chunks(BUILDS_PER_ROUND).take(MAX_BUILD_ROUNDS).map(|edits| Round::Builds(edits.to_vec()));
        // The likeliest has a round to itself. If the text suggests it, that comes before any small edit.
        let is_suggested = redesigns.first().is_some_and(|first| first.odds == Odds::Usual);
        let (first, later) = redesigns.split_at(usize::from(is_suggested));
        let mut redesigns =
            first.chunks(1).chain(later.chunks(REDESIGNS_PER_ROUND)).map(|some| Round::Redesigns(some.to_vec()));
        let mut rounds: VecDeque<_> = redesigns.by_ref().take(if is_suggested { 3 } else { 0 }).collect();
        rounds.extend(
            [switches.next(), (!sizes.is_empty()).then_some(Round::Sizes), Some(Round::Extend)].into_iter().flatten(),
        );
        rounds.extend([redesigns.next(), switches.next(), builds.next(), Some(Round::Extend)].into_iter().flatten());
        rounds.extend(redesigns.chain(switches).chain(builds).chain([Round::Extend]));
        Self { edits, text, sites, sizes, rounds }
    }

    /// Its text with one more edit.
    pub fn text_with(&self, edit: &Edit) -> String {
        apply(&self.text, 0..self.text.len(), &edit.replacements)
    }

    /// Brings forward the first round that could mend such a slip, though not before another redesign.
    pub fn suspect(&mut self, slip: Slip) {
        let is_wanted = |round: &Round| match round {
            Round::Sizes => slip == Slip::Size,
            Round::Redesigns(some) => some.iter().any(|it| it.odds < Odds::Rare && it.slips.contains(&slip)),
            _ => false,
        };
        let place = usize::from(matches!(self.rounds.front(), Some(Round::Redesigns(_))));
        let position = self.rounds.iter().position(is_wanted).filter(|&position| position > place);
        if let Some(round) = position.and_then(|position| self.rounds.remove(position)) {
            self.rounds.insert(place, round);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each text that the first round would try.
    fn first_round(source: &str, language: Language) -> Vec<String> {
        let Some(Round::Switch(edits)) = Revision::new(source, Vec::new(), language).rounds.pop_front() else {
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
            first_round(&[before, wrong, after].concat(), language).contains(&[before, right, after].concat()),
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
        let tried = first_round(source, Language::CPlusPlus);
        assert!(tried.iter().any(|text| text.contains("x = 8")));
        assert!(!tried.iter().any(|text| ["y = 7", "nx = 7", "xs = 7"].iter().any(|wrong| text.contains(wrong))));
    }
}
