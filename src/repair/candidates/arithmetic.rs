//! A few tokens too many or too few: `+ 1`, `& 1`, `1 <<`, or a clause of a condition.

use tree_sitter::Node;

use super::collector::{BINARY, Collector, LOGICAL, UNARY, Vocabulary};
use crate::repair::edit::Edit;
use crate::repair::slip::{Odds, Slip};
use crate::repair::syntax::Syntax;

const OPERANDS: &[&str] = &[
    "identifier",
    "field_expression",
    "attribute",
    "subscript_expression",
    "subscript",
    "call_expression",
    "call",
    "parenthesized_expression",
];
const SUMS: &[&str] = &["+", "-"];
const PRODUCTS: &[&str] = &["*", "/", "//", "%"];
/// The masks of fields that hold keys, dead snakes and coordinates.
const FIELD_MASKS: [&str; 4] = ["15", "31", "127", "255"];

impl<D: Vocabulary> Collector<'_, D> {
    pub(super) fn arithmetic(&mut self, node: Node) {
        if node.is(BINARY) {
            self.drop_an_operand(node);
        }
        if self.vocabulary.may_be_number(node)
            && !self.vocabulary.is_written(node)
            && !node.is_in(&["expression_statement"])
        {
            self.add_one(node);
            self.add_mask(node);
        }
    }

    fn drop_an_operand(&mut self, node: Node) {
        let [left, right] = node.parts()[..] else { return };
        let operator = self.operator(node);
        let (without_left, without_right) = (left.start_byte()..right.start_byte(), left.end_byte()..right.end_byte());
        if LOGICAL.contains(&operator) {
            self.edits.extend(
                [without_left, without_right].map(|range| Edit::replace(Slip::Statement, Odds::Rare, range, "")),
            );
        } else if SUMS.contains(&operator) && self.has_number_operands(node) {
            let odds = |operand: Node| if operand.text(self.text) == "1" { Odds::Usual } else { Odds::Rare };
            self.edits.push(Edit::replace(Slip::OffByOne, odds(right), without_right, ""));
            self.edits.push(Edit::replace(Slip::OffByOne, odds(left), without_left, ""));
        }
    }

    fn add_one(&mut self, node: Node) {
        let (operator, outer, space) = (self.operator(node), self.outer_operator(node), self.space);
        let is_term =
            node.is(OPERANDS) || (node.is(BINARY) && (SUMS.contains(&operator) || PRODUCTS.contains(&operator)));
        // A sum gets it once, at its end, and a number at that end is changed instead.
        let ends_in_number = SUMS.contains(&operator)
            && node.field("right").is_some_and(|right| right.is(&["number_literal", "integer"]));
        if !is_term || ends_in_number || SUMS.contains(&outer) || LOGICAL.contains(&outer) || node.is_in(UNARY) {
            return;
        }
        for sign in SUMS {
            if !PRODUCTS.contains(&outer) {
                self.surround(Slip::OffByOne, Odds::Occasional, node, "", &format!("{space}{sign}{space}1"));
            } else if node.is(&["identifier"]) {
                self.surround(Slip::OffByOne, Odds::Occasional, node, "(", &format!("{space}{sign}{space}1)"));
            }
        }
    }

    fn add_mask(&mut self, node: Node) {
        let (outer, space) = (self.outer_operator(node), self.space);
        // `&` binds loosely, so under most operators it needs brackets.
        let is_free = outer.is_empty() || outer == "not" || LOGICAL.contains(&outer);
        let (open, close) = if is_free { ("", "") } else { ("(", ")") };
        let mut mask =
            |odds, mask: &str| self.surround(Slip::Mask, odds, node, open, &format!("{space}&{space}{mask}{close}"));
        if node.is(BINARY) && node.tokens().iter().any(|token| token.is(&[">>"])) && outer != "&" {
            mask(Odds::Usual, "1");
            FIELD_MASKS.iter().for_each(|field| mask(Odds::Occasional, field));
        } else if node.is(OPERANDS) && is_free {
            mask(Odds::Rare, "1");
        }
        let is_merged = ["&", "|", "^"].contains(&outer)
            || node.parent().is_some_and(|parent| parent.tokens().iter().any(|token| token.is(&["|=", "^="])));
        if node.is(OPERANDS) && is_merged {
            self.surround(Slip::Mask, Odds::Occasional, node, &format!("1{space}<<{space}"), "");
        }
    }
}
