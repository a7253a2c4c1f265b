//! The edits worth trying. What C, C++ and Python have in common is here, and a [`Vocabulary`] says the rest.

mod arithmetic;
mod brackets;
mod collector;
mod literals;
mod names;
mod tokens;

use std::collections::HashSet;

pub(super) use collector::Vocabulary;
use collector::{BINARY, Collector};
pub(super) use literals::{integer, roomier};
pub(super) use names::{Declared, name_odds};
use tree_sitter::Node;

use super::edit::{Edit, Replacement};
use super::source::lines_around;
use super::syntax::Syntax;

/// Edits of each of these nodes, and `others`: the likeliest first, and none twice.
pub(super) fn collect<'tree>(
    vocabulary: &impl Vocabulary,
    nodes: impl Iterator<Item = Node<'tree>>,
    others: Vec<Edit>,
) -> Vec<Edit> {
    let nodes: Vec<_> = nodes.filter(|node| !node.has_error()).collect();
    let text = vocabulary.text();
    let mut collector = Collector { vocabulary, text, space: operator_space(text, &nodes), edits: others };
    for &node in &nodes {
        collector.tokens(node);
        collector.literal(node);
        collector.arithmetic(node);
        collector.brackets(node);
        collector.names(node);
    }
    collector.repeated_literals(&nodes);
    let mut edits = collector.edits;
    edits.sort_by_key(Edit::rank);
    let mut seen = HashSet::new();
    edits.retain(|edit| {
        let changes = edit.replacements.iter().any(|part| text[part.range.clone()] != part.text);
        changes && seen.insert(edit.replacements.clone())
    });
    edits
}

/// Puts a statement before the one that starts at an offset, on a line of its own if that one has one.
pub(super) fn statement_before(text: &str, offset: usize, statement: &str, separator: &str) -> Replacement {
    let indent = &text[lines_around(text, offset..offset).start..offset];
    let gap = if indent.trim().is_empty() { format!("\n{indent}") } else { separator.to_owned() };
    Replacement::insert(offset, format!("{statement}{gap}"))
}

/// What the author mostly puts around an operator.
fn operator_space(text: &str, nodes: &[Node]) -> &'static str {
    let operators = nodes.iter().filter(|node| node.is(BINARY)).flat_map(|node| node.tokens());
    let (spaced, tight): (Vec<_>, Vec<_>) = operators.partition(|token| text[..token.start_byte()].ends_with(' '));
    if spaced.len() >= tight.len() { " " } else { "" }
}
