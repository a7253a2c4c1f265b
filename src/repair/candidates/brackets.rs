//! Brackets that would group a run of operators in another way.

use std::ops::Range;

use tree_sitter::Node;

use super::collector::{BINARY, COMPARING, Collector, LOGICAL, UNARY, Vocabulary};
use crate::repair::edit::{Edit, Replacement};
use crate::repair::slip::{Odds, Slip};
use crate::repair::syntax::{Syntax, contains};

/// The number of groupings grows with the square of this.
const MAX_OPERATORS: usize = 40;
const ASSOCIATIVE: &[&str] = &["+", "*", "&", "|", "^", "&&", "||", "and", "or"];
const CHOICE: &[&str] = &["?", ":", "if", "else"];

fn is_operation(node: Node) -> bool {
    node.is(BINARY) || node.is(UNARY) || node.is(&["conditional_expression"])
}

impl<D: Vocabulary> Collector<'_, D> {
    pub(super) fn brackets(&mut self, node: Node) {
        let is_operand = node.parent().is_some_and(is_operation);
        if is_operation(node) && !is_operand {
            self.regroup(node);
        } else if node.is(&["parenthesized_expression"]) && is_operand && node.parts().into_iter().any(is_operation) {
            let ends = [node.start_byte(), node.end_byte() - 1].map(|at| Replacement::new(at..at + 1, ""));
            self.edits.push(Edit::new(Slip::Brackets, Odds::Rare, ends));
        }
    }

    /// Whether brackets may go inside it, as they may not in `cin >> n >> m`.
    fn is_open(&self, node: Node) -> bool {
        is_operation(node) && self.vocabulary.may_be_number(node)
    }

    fn regroup(&mut self, whole: Node) {
        let (mut groups, mut operators, mut waiting) = (Vec::new(), Vec::new(), vec![whole]);
        while let Some(node) = waiting.pop() {
            groups.push(node);
            if self.is_open(node) {
                waiting.extend(node.parts());
                operators.extend(node.tokens());
            }
        }
        if operators.len() > MAX_OPERATORS {
            return;
        }
        operators.sort_by_key(Node::start_byte);
        let operands: Vec<_> = groups.iter().filter(|group| !self.is_open(**group)).collect();
        for first in groups.iter().filter(|group| operands.contains(group) || group.is(UNARY)) {
            for last in operands.iter().filter(|last| last.start_byte() >= first.end_byte()) {
                let run = first.start_byte()..last.end_byte();
                let is_new = groups.iter().all(|group| group.byte_range() != run);
                if is_new && self.is_sensible(&run, &operators, &operands) {
                    let ends = [Replacement::insert(run.start, "("), Replacement::insert(run.end, ")")];
                    // Arithmetic on a comparison is seldom meant, and often just switches a test off.
                    let compares = |token: &Node| token.is(COMPARING) && contains(&run, &token.byte_range());
                    let odds = if operators.iter().any(compares) && !operators.iter().any(|token| token.is(LOGICAL)) {
                        Odds::Occasional
                    } else {
                        Odds::Usual
                    };
                    self.edits.push(Edit::new(Slip::Brackets, odds, ends));
                }
            }
        }
    }

    fn is_sensible(&self, run: &Range<usize>, operators: &[Node], operands: &[&Node]) -> bool {
        let text = |token: &Node| token.text(self.text);
        let inside: Vec<_> = operators.iter().filter(|token| contains(run, &token.byte_range())).map(text).collect();
        let before = operators.iter().rfind(|token| token.end_byte() <= run.start).map(text);
        let after = operators.iter().find(|token| token.start_byte() >= run.end).map(text);
        if before.is_some_and(|before| ASSOCIATIVE.contains(&before) && inside.iter().all(|&other| other == before)) {
            return false;
        }
        match inside.iter().filter(|operator| CHOICE.contains(operator)).count() {
            // Clauses are grouped whole.
            0 if inside.iter().any(|operator| LOGICAL.contains(operator)) => {
                let is_edge = |operator: &str| LOGICAL.contains(&operator) || operator == D::NOT.trim_end();
                before.is_none_or(is_edge) && after.is_none_or(is_edge)
            }
            0 => {
                let mut within = operands.iter().filter(|operand| contains(run, &operand.byte_range()));
                D::IS_DYNAMIC || within.all(|operand| self.vocabulary.may_be_number(**operand))
            }
            count => count % 2 == 0,
        }
    }
}
