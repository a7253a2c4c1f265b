//! What each kind of small edit works with.

use tree_sitter::Node;

use crate::repair::edit::{Edit, Replacement};
use crate::repair::slip::{Odds, Slip};
use crate::repair::syntax::Syntax;

pub(super) const BINARY: &[&str] = &["binary_expression", "binary_operator", "boolean_operator", "comparison_operator"];
pub(super) const UNARY: &[&str] = &["unary_expression", "unary_operator", "not_operator"];
pub(super) const COMPARING: &[&str] = &["<", "<=", ">", ">=", "==", "!="];
pub(super) const LOGICAL: &[&str] = &["&&", "||", "and", "or"];

/// What a language knows of the names in one program.
pub(in crate::repair) trait Vocabulary {
    /// The prefix that negates a condition.
    const NOT: &str;
    const AND: &str;
    const OR: &str;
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

pub(super) struct Collector<'a, D> {
    pub vocabulary: &'a D,
    pub text: &'a str,
    pub space: &'static str,
    pub edits: Vec<Edit>,
}

impl<'a, D: Vocabulary> Collector<'a, D> {
    pub fn replace(&mut self, slip: Slip, odds: Odds, node: Node, text: impl Into<String>) {
        self.edits.push(Edit::replace(slip, odds, node.byte_range(), text));
    }

    pub fn surround(&mut self, slip: Slip, odds: Odds, node: Node, before: &str, after: &str) {
        let ends = [Replacement::insert(node.start_byte(), before), Replacement::insert(node.end_byte(), after)];
        self.edits.push(Edit::new(slip, odds, Vec::from_iter(ends.into_iter().filter(|end| !end.text.is_empty()))));
    }

    /// Empty unless it is a unary or binary expression.
    pub fn operator(&self, node: Node) -> &'a str {
        let token = node.tokens().into_iter().next().filter(|_| node.is(BINARY) || node.is(UNARY));
        token.map_or("", |token| token.text(self.text))
    }

    pub fn outer_operator(&self, node: Node) -> &'a str {
        node.parent().map_or("", |parent| self.operator(parent))
    }

    pub fn has_number_operands(&self, node: Node) -> bool {
        node.parts().into_iter().all(|operand| self.vocabulary.may_be_number(operand))
    }
}
