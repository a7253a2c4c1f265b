//! The edits worth trying. What C, C++ and Python have in common is here, and a [`Dialect`] says the rest.

mod arithmetic;
mod brackets;
mod literals;
mod names;
mod tokens;

use std::collections::HashSet;

pub(super) use literals::{integer, roomier};
pub(super) use names::{Declared, name_odds};
use tree_sitter::Node;

use super::edit::{Edit, Odds, Replacement, Slip};
use super::source::lines_around;
use super::syntax::Syntax;

const BINARY: &[&str] = &["binary_expression", "binary_operator", "boolean_operator", "comparison_operator"];
const UNARY: &[&str] = &["unary_expression", "unary_operator", "not_operator"];
const COMPARING: &[&str] = &["<", "<=", ">", ">=", "==", "!="];
const LOGICAL: &[&str] = &["&&", "||", "and", "or"];

/// What a language knows of the names in one program.
pub(super) trait Dialect {
    /// The prefix that negates a condition.
    const NOT: &str;
    /// More than any answer, and safe to add to itself.
    const INFINITY: &str;
    /// Operators and names that only the other languages have, or that mean something else here.
    const FOREIGN: &[&str];
    /// Whether any operator may be tried on anything, at no cost to the other edits.
    const IS_DYNAMIC: bool;

    fn text(&self) -> &str;

    /// False if arithmetic on it is sure to be refused.
    fn may_be_number(&self, expression: Node) -> bool;

    /// Whether only a variable can stand in its place.
    fn is_written(&self, expression: Node) -> bool;

    /// The names that could stand in the place of this one.
    fn other_names(&self, name: Node) -> Vec<(&str, Odds)>;
}

/// Edits of each of these nodes, and `others`: the likeliest first, and none twice.
pub(super) fn collect<'tree>(
    dialect: &impl Dialect,
    nodes: impl Iterator<Item = Node<'tree>>,
    others: Vec<Edit>,
) -> Vec<Edit> {
    let nodes: Vec<_> = nodes.filter(|node| !node.has_error()).collect();
    let text = dialect.text();
    let mut collector = Collector { dialect, text, space: operator_space(text, &nodes), edits: others };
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

struct Collector<'a, D> {
    dialect: &'a D,
    text: &'a str,
    space: &'static str,
    edits: Vec<Edit>,
}

impl<'a, D: Dialect> Collector<'a, D> {
    fn replace(&mut self, slip: Slip, odds: Odds, node: Node, text: impl Into<String>) {
        self.edits.push(Edit::replace(slip, odds, node.byte_range(), text));
    }

    fn surround(&mut self, slip: Slip, odds: Odds, node: Node, before: &str, after: &str) {
        let ends = [Replacement::insert(node.start_byte(), before), Replacement::insert(node.end_byte(), after)];
        self.edits.push(Edit::new(slip, odds, Vec::from_iter(ends.into_iter().filter(|end| !end.text.is_empty()))));
    }

    /// Empty unless it is a unary or binary expression.
    fn operator(&self, node: Node) -> &'a str {
        let token = node.tokens().into_iter().next().filter(|_| node.is(BINARY) || node.is(UNARY));
        token.map_or("", |token| token.text(self.text))
    }

    fn outer_operator(&self, node: Node) -> &'a str {
        node.parent().map_or("", |parent| self.operator(parent))
    }

    fn has_number_operands(&self, node: Node) -> bool {
        node.parts().into_iter().all(|operand| self.dialect.may_be_number(operand))
    }
}
