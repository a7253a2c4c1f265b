//! One of the program's names in the place of another.

use tree_sitter::Node;

use super::collector::{Collector, Vocabulary};
use crate::repair::edit::{Edit, Replacement};
use crate::repair::slip::{Odds, Slip};
use crate::repair::syntax::Syntax;

/// Names that differ only by one of these are counterparts.
const PAIRS: [(&str, &str); 17] = [
    ("x", "y"),
    ("n", "m"),
    ("i", "j"),
    ("j", "k"),
    ("r", "c"),
    ("u", "v"),
    ("a", "b"),
    ("w", "h"),
    ("s", "t"),
    ("1", "2"),
    ("row", "col"),
    ("row", "column"),
    ("head", "tail"),
    ("front", "rear"),
    ("start", "goal"),
    ("cur", "next"),
    ("now", "next"),
];
/// Names that are declared within so many lines are at hand together.
const NEAR_LINES: usize = 3;

/// A name, and where it was introduced.
#[derive(Clone, Copy)]
pub(in crate::repair) struct Declared<'a> {
    pub name: &'a str,
    pub line: usize,
    /// How many names were introduced before it.
    pub order: usize,
}

/// How likely it is that `meant` was meant.
pub(in crate::repair) fn name_odds(written: Declared, meant: Declared) -> Odds {
    let (first, second) = (written.name.to_lowercase(), meant.name.to_lowercase());
    let turns_into = |from: &str, to: &str| {
        first.match_indices(from).any(|(at, _)| [&first[..at], to, &first[at + from.len()..]].concat() == second)
    };
    let are_counterparts = PAIRS.iter().any(|(one, other)| turns_into(one, other) || turns_into(other, one));
    // As `x` and `nx`, or `keys` and `next_keys`.
    let extends = |long: &str, short: &str| {
        (long.ends_with(short) || long.starts_with(short)) && (long.len() == short.len() + 1 || short.len() > 2)
    };
    let are_neighbours = written.line == meant.line && written.order.abs_diff(meant.order) == 1;
    if are_counterparts || are_neighbours || extends(&first, &second) || extends(&second, &first) {
        Odds::Usual
    } else if written.line.abs_diff(meant.line) <= NEAR_LINES {
        Odds::Occasional
    } else {
        Odds::Rare
    }
}

fn index(subscript: Node) -> Option<Node> {
    subscript.field("indices").unwrap_or(subscript).parts().pop()
}

impl<D: Vocabulary> Collector<'_, D> {
    pub(super) fn names(&mut self, node: Node) {
        let vocabulary = self.vocabulary;
        if node.is(&["identifier", "field_identifier"]) {
            for (name, odds) in vocabulary.other_names(node) {
                self.replace(Slip::Name, odds, node, name);
            }
        } else if node.is(&["argument_list", "initializer_list", "tuple", "expression_list", "pattern_list"]) {
            node.parts().windows(2).for_each(|pair| self.exchange(pair[0], pair[1]));
        } else if node.is(&["subscript_expression", "subscript"]) {
            let inner = node.parts().into_iter().next().filter(|inner| inner.kind() == node.kind());
            if let (Some(first), Some(second)) = (inner.and_then(index), index(node)) {
                self.exchange(first, second);
            }
        }
    }

    fn exchange(&mut self, first: Node, second: Node) {
        if [first, second].iter().all(|node| self.vocabulary.may_be_number(*node)) {
            let both = [(first, second), (second, first)];
            let replacements = both.map(|(place, other)| Replacement::new(place.byte_range(), other.text(self.text)));
            self.edits.push(Edit::new(Slip::Name, Odds::Occasional, replacements));
        }
    }
}
