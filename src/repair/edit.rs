//! Changes to a text, and the order in which a person would think of them.

use std::ops::Range;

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

/// The mistake that an edit undoes. Of two fixes with equal odds, the earlier kind reads better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slip {
    Reset,
    Mask,
    Brackets,
    OffByOne,
    Comparison,
    Size,
    Constant,
    Operator,
    Name,
    Statement,
}

impl Slip {
    pub fn name(self) -> &'static str {
        match self {
            Self::Reset => "reset",
            Self::Mask => "mask",
            Self::Brackets => "brackets",
            Self::Comparison => "comparison",
            Self::Size => "size",
            Self::Constant => "constant",
            Self::Operator => "operator",
            Self::Name => "name",
            Self::Statement => "statement",
            Self::OffByOne => "off-by-one",
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Reset => "a variable that is not reset",
            Self::Mask => "a missing mask",
            Self::Brackets => "missing or misplaced brackets",
            Self::Comparison => "a wrong comparison",
            Self::Size => "a size or an infinity that is too small",
            Self::Constant => "a wrong constant",
            Self::Operator => "a wrong operator",
            Self::Name => "a wrong name",
            Self::Statement => "a wrong statement",
            Self::OffByOne => "off by one",
        }
    }
}

/// How often people make a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Odds {
    Usual,
    Occasional,
    Rare,
}

/// One change as a person counts them, such as a pair of brackets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    /// In order and apart. There is at least one.
    pub replacements: Vec<Replacement>,
    pub slip: Slip,
    pub odds: Odds,
}

impl Edit {
    pub fn new(slip: Slip, odds: Odds, replacements: impl Into<Vec<Replacement>>) -> Self {
        Self { replacements: replacements.into(), slip, odds }
    }

    pub fn replace(slip: Slip, odds: Odds, range: Range<usize>, text: impl Into<String>) -> Self {
        Self::new(slip, odds, [Replacement::new(range, text)])
    }

    pub fn rank(&self) -> (Odds, Slip) {
        (self.odds, self.slip)
    }

    /// Its replacements without the `#include` that a reset may bring along.
    pub fn core(&self) -> &[Replacement] {
        &self.replacements[if self.slip == Slip::Reset { self.replacements.len() - 1 } else { 0 }..]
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
        Some(Self { replacements: moved.collect::<Option<_>>()?, ..*self })
    }
}

pub(super) fn in_order(edits: &[Edit]) -> Vec<&Replacement> {
    let mut replacements: Vec<_> = edits.iter().flat_map(|edit| &edit.replacements).collect();
    replacements.sort_by_key(|replacement| (replacement.range.start, replacement.range.end));
    replacements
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
}
