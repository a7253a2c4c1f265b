//! One operator, keyword or library name in the place of another.

use tree_sitter::Node;

use super::collector::{BINARY, COMPARING, Collector, LOGICAL, UNARY, Vocabulary};
use crate::repair::edit::Edit;
use crate::repair::slip::{Odds, Slip};
use crate::repair::syntax::Syntax;

/// What was written, and what may have been meant: usually, occasionally and rarely.
type Confusion = (&'static str, [&'static str; 3]);

const COMPARISONS: &[Confusion] = &[
    ("<", ["<= >", "!= >=", "== <<"]),
    ("<=", ["< >= ==", ">", "!="]),
    (">", [">= <", "!= <=", "== >>"]),
    (">=", ["> <= ==", "<", "!="]),
    ("==", ["!= >= <=", "< >", ""]),
    ("!=", ["== < >", "<= >=", ""]),
];
/// These suit operands of any type.
const OPPOSITES: &[Confusion] = &[
    ("==", ["!=", "", ""]),
    ("!=", ["==", "", ""]),
    ("<", ["<= >", "", ""]),
    ("<=", ["< >=", "", ""]),
    (">", [">= <", "", ""]),
    (">=", ["> <=", "", ""]),
    ("&&", ["||", "", ""]),
    ("||", ["&&", "", ""]),
    ("and", ["or", "", ""]),
    ("or", ["and", "", ""]),
];
const ARITHMETIC: &[Confusion] = &[
    ("+", ["- *", "|", "<< &"]),
    ("-", ["+", "", "* ^"]),
    ("*", ["+", "<< /", "- %"]),
    ("/", ["%", "* //", ">>"]),
    ("//", ["%", "*", ">>"]),
    ("%", ["/ //", "&", "*"]),
    ("<<", [">>", "*", "<"]),
    (">>", ["<<", "&", ">"]),
    ("&", ["|", "^ >> %", "&& and"]),
    ("|", ["& ^", "+", "|| or"]),
    ("^", ["| &", "<<", "+"]),
    ("&&", ["", "&", ""]),
    ("||", ["", "|", ""]),
    ("and", ["", "&", ""]),
    ("or", ["", "|", ""]),
    ("=", ["|= +=", "^= -=", "&= *="]),
    ("+=", ["-= = |=", "", "*="]),
    ("-=", ["+= =", "", ""]),
    ("*=", ["+=", "=", "<<="]),
    ("|=", ["= &= ^=", "+=", ""]),
    ("&=", ["|= ^=", "=", ""]),
    ("^=", ["|= &=", "=", ""]),
    ("<<=", [">>=", "=", ""]),
    (">>=", ["<<=", "=", ""]),
    ("++", ["--", "", ""]),
    ("--", ["++", "", ""]),
];
const WORDS: &[Confusion] = &[
    ("min", ["max", "", ""]),
    ("max", ["min", "", ""]),
    ("any", ["all", "", ""]),
    ("all", ["any", "", ""]),
    ("front", ["", "back", ""]),
    ("back", ["front", "", ""]),
    ("first", ["second", "", ""]),
    ("second", ["first", "", ""]),
    ("push_back", ["", "", "push_front"]),
    ("push_front", ["push_back", "", ""]),
    ("pop_back", ["pop_front", "", ""]),
    ("pop_front", ["", "pop_back", ""]),
    ("resize", ["assign", "", ""]),
    ("less", ["greater", "", ""]),
    ("greater", ["", "less", ""]),
    ("append", ["", "appendleft", ""]),
    ("appendleft", ["append", "", ""]),
    ("popleft", ["", "pop", ""]),
];
const ASSIGNMENTS: &[&str] = &["assignment_expression", "update_expression", "assignment", "augmented_assignment"];
pub(super) const CONDITIONALS: &[&str] = &["if_statement", "elif_clause", "while_statement", "conditional_expression"];

impl<D: Vocabulary> Collector<'_, D> {
    pub(super) fn tokens(&mut self, node: Node) {
        if node.is(BINARY) || node.is(ASSIGNMENTS) {
            let has_numbers = D::IS_DYNAMIC || self.has_number_operands(node);
            for token in node.tokens() {
                let is_comparison = token.is(COMPARING);
                let slip = if is_comparison { Slip::Comparison } else { Slip::Operator };
                self.confuse(slip, token, OPPOSITES);
                if has_numbers {
                    self.confuse(slip, token, if is_comparison { COMPARISONS } else { ARITHMETIC });
                }
            }
        }
        if node.is(&["identifier", "field_identifier", "type_identifier"]) {
            self.confuse(Slip::Name, node, WORDS);
        }
        self.negation(node);
        self.equals_sign(node);
        self.step_order(node);
    }

    fn confuse(&mut self, slip: Slip, token: Node, confusions: &[Confusion]) {
        let Some((written, meant)) = confusions.iter().find(|(written, _)| *written == token.text(self.text)) else {
            return;
        };
        for (words, odds) in meant.iter().zip([Odds::Usual, Odds::Occasional, Odds::Rare]) {
            // C++ has `and` too, for those who write `or`.
            let is_own = |word: &&str| !D::FOREIGN.contains(word) || D::FOREIGN.contains(written);
            for word in words.split_whitespace().filter(is_own) {
                self.replace(slip, odds, token, word);
            }
        }
    }

    fn negation(&mut self, node: Node) {
        if let (true, Some(operand)) = (node.is(UNARY), node.parts().pop()) {
            let prefix = node.start_byte()..operand.start_byte();
            self.edits.push(Edit::replace(Slip::Operator, Odds::Usual, prefix.clone(), ""));
            if self.vocabulary.may_be_number(operand) {
                let other = if self.operator(node) == "~" { D::NOT } else { "~" };
                self.edits.push(Edit::replace(Slip::Operator, Odds::Occasional, prefix, other));
            }
        } else if self.is_condition(node) && !node.is(BINARY) && !node.is(ASSIGNMENTS) {
            self.surround(Slip::Operator, Odds::Usual, node, D::NOT, "");
        } else if self.is_condition(node) && !LOGICAL.contains(&self.operator(node)) {
            // A comparison has its opposite.
            if !node.tokens().iter().any(|token| token.is(COMPARING)) {
                self.surround(Slip::Operator, Odds::Occasional, node, &format!("{}(", D::NOT), ")");
            }
        } else if self.outer_operator(node) == "&" && !node.is(BINARY) && self.vocabulary.may_be_number(node) {
            self.surround(Slip::Operator, Odds::Occasional, node, "~", "");
        }
    }

    fn is_condition(&self, node: Node) -> bool {
        LOGICAL.contains(&self.outer_operator(node))
            || (node.is_in(&["condition_clause"]) && !node.is(&["comma_expression", "declaration", "init_statement"]))
            || (node.is_field("condition", CONDITIONALS) && !node.is(&["condition_clause"]))
    }

    /// `=` in a condition, and `==` as a statement.
    fn equals_sign(&mut self, node: Node) {
        let Some(&token) = node.tokens().first() else { return };
        if node.is(&["assignment_expression"]) && token.is(&["="]) && self.is_condition(node) {
            self.replace(Slip::Comparison, Odds::Usual, token, "==");
        } else if node.is(BINARY) && token.is(&["=="]) && node.is_in(&["expression_statement"]) {
            self.replace(Slip::Operator, Odds::Usual, token, "=");
        }
    }

    /// `++i` for `i++`, where the value is used.
    fn step_order(&mut self, node: Node) {
        if !node.is(&["update_expression"]) || node.is_in(&["expression_statement", "for_statement"]) {
            return;
        }
        let (Some(operator), Some(operand)) = (node.field("operator"), node.field("argument")) else { return };
        let order = if operator.start_byte() == node.start_byte() { [operand, operator] } else { [operator, operand] };
        self.replace(Slip::Operator, Odds::Usual, node, order.map(|part| part.text(self.text)).concat());
    }
}
