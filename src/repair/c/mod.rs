//! C and C++: the edits that only they have, and where a switch can stand.

mod constants;
mod headers;
mod names;
mod notation;
mod parse;
mod pieces;
mod resets;
mod sites;
mod tables;
mod types;

use names::CNames;
use notation::CNotation;
use parse::{LOOPS, Parsed};
pub(super) use sites::{Sites, Switched};
use tree_sitter::Node;

use super::candidates;
use super::edit::Edit;
use super::sizes::ArraySize;
use super::sketch::Sketch;
use super::slip::{Odds, Slip};
use super::syntax::Syntax;
use super::transform::{self, LineOf};

pub(super) const SERVER: &str = include_str!("server.c");

const TYPED: &[&str] = &["declaration", "field_declaration", "type_descriptor"];
const NARROW_TYPES: [&str; 7] = ["short", "char", "bool", "int8_t", "uint8_t", "int16_t", "uint16_t"];
/// Nothing in these affects an answer, or can be edited as an expression.
const INERT: &[&str] = &["preproc_include", "preproc_def", "preproc_function_def", "preproc_call", "using_declaration"];

pub(super) struct Analysis {
    pub edits: Vec<Edit>,
    pub sites: Sites,
    pub sizes: Vec<ArraySize>,
}

pub(super) fn analyse(text: &str, is_c: bool) -> Analysis {
    let parsed = Parsed::new(text, is_c);
    let program = CNames::new(text, &parsed);
    // Sizes that are written out have a search of their own.
    let is_inert = |node: &Node| {
        node.enclosing(INERT).is_some()
            || (node.is(&["number_literal"]) && node.is_field("size", &["array_declarator"]))
    };
    let nodes = || parsed.nodes().filter(|node| !is_inert(node));
    let mut others = resets::edits(&program, is_c);
    nodes().filter(|node| !node.has_error()).for_each(|node| own_edits(&program, node, &mut others));
    Analysis {
        edits: candidates::collect(&program, nodes(), others),
        sites: Sites::new(&program, &constants::ranges(&program, is_c)),
        sizes: constants::sizes(&program),
    }
}

pub(super) fn transformations(text: &str, is_c: bool, line_of: LineOf) -> Vec<Edit> {
    let sketch = Sketch::new(text, pieces::of(text, &Parsed::new(text, is_c)));
    transform::edits(&sketch, &CNotation { sketch: &sketch, is_c }, line_of)
}

fn own_edits(program: &CNames, node: Node, edits: &mut Vec<Edit>) {
    let (text, range) = (program.text, node.byte_range());
    let written = node.text(text);
    let mut offer = |slip, odds, range, text: &str| edits.push(Edit::replace(slip, odds, range, text));
    let is_loop = |outer: Node| outer.is(LOOPS) || program.parsed.macro_loops.contains(&outer.start_byte());
    let is_in_loop = || node.ancestors().take_while(|outer| !outer.is(&["lambda_expression"])).any(is_loop);
    let is_jump = |statement: Node| statement.is(&["break_statement", "continue_statement", "return_statement"]);
    let is_guard = node.is(&["if_statement"])
        && node.field("alternative").is_none()
        && node.field("consequence").is_some_and(is_jump);
    if node.is_in(&["compound_statement"])
        && (is_guard || (is_jump(node) && node.enclosing(&["if_statement"]).is_some()))
    {
        offer(Slip::Statement, Odds::Occasional, range.clone(), "");
    }
    match node.kind() {
        "break_statement" if is_in_loop() => offer(Slip::Statement, Odds::Usual, range, "continue;"),
        "continue_statement" => offer(Slip::Statement, Odds::Usual, range, "break;"),
        "return_statement" if is_in_loop() => offer(Slip::Statement, Odds::Occasional, range, "continue;"),
        "if_statement" if written.starts_with("if") && node.field("alternative").is_none() => {
            offer(Slip::Statement, Odds::Rare, range.start..range.start + "if".len(), "while");
        }
        "else_clause" => {
            if let Some(next) = node.parts().pop().filter(|next| next.is(&["if_statement"])) {
                offer(Slip::Statement, Odds::Occasional, range.start..next.start_byte(), "");
            }
        }
        // A stray semicolon, as in `if (seen);`.
        "expression_statement" if written == ";" && !node.is_in(&["compound_statement"]) => {
            offer(Slip::Statement, Odds::Occasional, range, "");
        }
        "expression_statement" if node.is_in(&["compound_statement"]) => offer(Slip::Statement, Odds::Rare, range, ""),
        "primitive_type" | "sized_type_specifier" if is_narrow_type(written) && node.is_field("type", TYPED) => {
            offer(Slip::Size, if ["char", "bool"].contains(&written) { Odds::Rare } else { Odds::Usual }, range, "int");
        }
        "identifier" if lacks_a_first_value(program, node) => {
            offer(Slip::Reset, Odds::Rare, range, &format!("{written} = 0"))
        }
        _ => {}
    }
    // A macro's text is pasted in, so its parameters and its whole body may need brackets.
    if let Some(definition) = program.parsed.macro_at(node.start_byte()) {
        let is_parameter = definition.parameters.iter().flatten().any(|name| &text[name.clone()] == written);
        let is_body =
            node.is(&["binary_expression", "conditional_expression"]) && node.is_in(&["expression_statement"]);
        if is_body || (is_parameter && node.is_in(&["binary_expression", "unary_expression"])) {
            offer(Slip::Brackets, Odds::Usual, node.byte_range(), &format!("({written})"));
        }
    }
}

fn is_narrow_type(words: &str) -> bool {
    words.split_whitespace().any(|word| NARROW_TYPES.contains(&word))
}

/// Whether it declares a local number without one.
fn lacks_a_first_value(program: &CNames, name: Node) -> bool {
    let is_number = program
        .find(name.text(program.text), name.end_byte())
        .is_some_and(|variable| variable.kind == types::Type::Number);
    is_number && name.is_field("declarator", &["declaration"]) && name.enclosing(&["compound_statement"]).is_some()
}
