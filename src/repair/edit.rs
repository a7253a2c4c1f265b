//! Changes to a text.

use std::collections::HashSet;
use std::ops::Range;

use super::slip::{Odds, Slip};

/// Replaces some bytes of the decoded source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Replacement {
    pub range: Range<usize>,
    pub text: String,
}

impl Replacement {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::new(at..at, text)
    }
}

/// One change as a person counts them, such as a pair of brackets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    /// In order and apart. There is at least one.
    pub replacements: Vec<Replacement>,
    pub slip: Slip,
    pub odds: Odds,
    /// What was wrong, in the program's own terms. Only a transformation has one.
    pub explanation: Option<String>,
}

impl Edit {
    pub fn new(slip: Slip, odds: Odds, replacements: impl Into<Vec<Replacement>>) -> Self {
        Self { replacements: replacements.into(), slip, odds, explanation: None }
    }

    /// The replacements may come in any order, and twice. `None` if there are none, or two overlap.
    pub fn explained(slip: Slip, odds: Odds, all: Vec<Replacement>, explanation: String) -> Option<Self> {
        let mut seen = HashSet::new();
        let mut replacements: Vec<_> = all.into_iter().filter(|replacement| seen.insert(replacement.clone())).collect();
        replacements.sort_by_key(|replacement| (replacement.range.start, replacement.range.end));
        let are_apart = replacements.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start);
        (are_apart && !replacements.is_empty()).then_some(Self {
            replacements,
            slip,
            odds,
            explanation: Some(explanation),
        })
    }

    pub fn replace(slip: Slip, odds: Odds, range: Range<usize>, text: impl Into<String>) -> Self {
        Self::new(slip, odds, [Replacement::new(range, text)])
    }

    pub fn rank(&self) -> (Odds, Slip) {
        (self.odds, self.slip)
    }

    /// Its replacements without the imports that it brings along.
    pub fn core(&self) -> &[Replacement] {
        let is_import =
            |part: &&Replacement| ["#include ", "import ", "from "].iter().any(|word| part.text.starts_with(word));
        &self.replacements[self.replacements.iter().take_while(is_import).count().min(self.replacements.len() - 1)..]
    }

    pub fn span(&self) -> Range<usize> {
        let core = self.core();
        core[0].range.start..core[core.len() - 1].range.end
    }

    /// This edit of an edited text as an edit of the original, unless it changes what `earlier` wrote.
    pub fn before(&self, earlier: &[Self]) -> Option<Self> {
        let earlier = in_order(earlier);
        let moved = self.replacements.iter().map(|Replacement { range, text }| {
            let (mut removed, mut added) = (0, 0);
            for other in &earlier {
                let start = other.range.start + added - removed;
                if range.start >= start + other.text.len() {
                    removed += other.range.len();
                    added += other.text.len();
                } else if range.end > start || range.start == start {
                    return None;
                } else {
                    break;
                }
            }
            Some(Replacement::new(range.start + removed - added..range.end + removed - added, text))
        });
        Some(Self { replacements: moved.collect::<Option<_>>()?, ..self.clone() })
    }

    /// Whether this edit of an edited text changes nothing but what `earlier` wrote.
    pub fn is_within(&self, earlier: &[Self]) -> bool {
        self.replacements.iter().all(|part| Self::new(self.slip, self.odds, [part.clone()]).before(earlier).is_none())
    }

    /// `earlier` and this edit of their result, all as edits of the source. What it changes of theirs becomes its own.
    pub fn after(&self, source: &str, earlier: &[Self]) -> Vec<Self> {
        if let Some(traced) = self.before(earlier) {
            return [earlier, &[traced]].concat();
        }
        let edited = apply(source, 0..source.len(), in_order(earlier));
        let own = self.replacements.iter().map(|replacement| (replacement.range.clone(), replacement, true));
        let mut all: Vec<_> =
            placed(earlier).map(|(range, replacement)| (range, replacement, false)).chain(own).collect();
        all.sort_by_key(|(range, ..)| (range.start, range.end));
        let (mut merged, mut taken, mut rest, mut shift) = (Vec::new(), Vec::new(), &all[..], 0_isize);
        while let Some((first, ..)) = rest.first() {
            let mut end = first.end;
            let touches = |(range, ..): &&(Range<usize>, _, _)| {
                range.start <= end && {
                    end = end.max(range.end);
                    true
                }
            };
            let touching;
            (touching, rest) = rest.split_at(rest.iter().take_while(touches).count());
            let (own, theirs): (Vec<_>, Vec<_>) = touching.iter().partition(|(.., is_own)| *is_own);
            let start = first.start.saturating_add_signed(shift);
            shift +=
                theirs.iter().map(|(range, old, _)| old.range.len() as isize - range.len() as isize).sum::<isize>();
            if !own.is_empty() {
                let text = apply(&edited, first.start..end, own.iter().map(|part| part.1));
                merged.push(Replacement::new(start..end.saturating_add_signed(shift), text));
                taken.extend(theirs.iter().map(|part| part.1));
            }
        }
        let kept = earlier.iter().map(|edit| {
            let replacements = edit.replacements.iter().filter(|part| !taken.contains(part)).cloned().collect();
            Self { replacements, ..edit.clone() }
        });
        kept.filter(|edit| !edit.replacements.is_empty())
            .chain([Self { replacements: merged, ..self.clone() }])
            .collect()
    }
}

pub(super) fn in_order(edits: &[Edit]) -> Vec<&Replacement> {
    let mut replacements: Vec<_> = edits.iter().flat_map(|edit| &edit.replacements).collect();
    replacements.sort_by_key(|replacement| (replacement.range.start, replacement.range.end));
    replacements
}

/// Each replacement, with where its text lies in the result.
fn placed(edits: &[Edit]) -> impl Iterator<Item = (Range<usize>, &Replacement)> {
    in_order(edits).into_iter().scan((0, 0), |(removed, added), replacement| {
        let start = replacement.range.start + *added - *removed;
        (*removed, *added) = (*removed + replacement.range.len(), *added + replacement.text.len());
        Some((start..start + replacement.text.len(), replacement))
    })
}

/// Where an offset in the result of these edits comes from.
pub(super) fn source_offset(edits: &[Edit], offset: usize) -> usize {
    let last = placed(edits).take_while(|(range, _)| range.start <= offset).last();
    last.map_or(offset, |(range, replacement)| replacement.range.end + offset.saturating_sub(range.end))
}

/// A part of a text, with replacements that lie in that part and are in order.
pub(super) fn apply<'a>(
    text: &str,
    part: Range<usize>,
    replacements: impl IntoIterator<Item = &'a Replacement>,
) -> String {
    let (mut result, mut copied) = (String::new(), part.start);
    for replacement in replacements {
        result += &text[copied..replacement.range.start];
        result += &replacement.text;
        copied = replacement.range.end;
    }
    result + &text[copied..part.end]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edit(range: Range<usize>, text: &str) -> Edit {
        Edit::replace(Slip::Operator, Odds::Usual, range, text)
    }

    #[test]
    fn a_second_edit_is_traced_back_to_the_original() {
        let (text, first) = ("a < b + c", [edit(2..3, "<=")]);
        let both = [first[0].clone(), edit(7..8, "-").before(&first).unwrap()];
        assert_eq!(apply(text, 0..text.len(), in_order(&both)), "a <= b - c");
        assert_eq!(edit(0..1, "d").before(&first), Some(edit(0..1, "d")));
        assert_eq!(edit(2..4, ">").before(&first), None);
    }

    #[test]
    fn an_edit_of_an_edit_takes_it_over() {
        let text = "return d[x]; f(y)";
        let first =
            [Edit::new(Slip::Table, Odds::Usual, [Replacement::insert(11, "[s]"), Replacement::insert(16, ", s")])];
        let both = edit(0..14, "best = d[x][s]").after(text, &first);
        assert_eq!(apply(text, 0..text.len(), in_order(&both)), "best = d[x][s]; f(y, s)");
        assert_eq!(both[0].replacements, [Replacement::insert(16, ", s")]);
        assert_eq!(source_offset(&first, 16), 13);
    }
}
