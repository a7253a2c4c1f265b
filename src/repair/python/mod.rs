//! Python: the edits that only it has.

mod names;
mod notation;
mod pieces;
mod resets;
mod tables;

use names::{LOOPS, PythonNames};
use notation::PythonNotation;
use serde_json::json;
use tree_sitter::Node;

use super::candidates;
use super::edit::Edit;
use super::sketch::Sketch;
use super::slip::{Odds, Slip};
use super::syntax::{self, Syntax};
use super::transform::{self, LineOf};

/// Nothing in these affects an answer.
const INERT: &[&str] = &["type", "import_statement", "import_from_statement", "global_statement", "nonlocal_statement"];

pub(super) fn candidates(text: &str) -> Vec<Edit> {
    let tree = syntax::parse(tree_sitter_python::LANGUAGE, text);
    let program = PythonNames::new(text, tree.root_node());
    let nodes = || tree.root_node().descendants().filter(|node| node.enclosing(INERT).is_none());
    let mut others = resets::edits(&program, tree.root_node());
    nodes().for_each(|node| statement_edits(text, node, &mut others));
    candidates::collect(&program, nodes(), others)
}

pub(super) fn transformations(text: &str, line_of: LineOf) -> Vec<Edit> {
    let sketch = Sketch::new(text, pieces::of(text, syntax::parse(tree_sitter_python::LANGUAGE, text).root_node()));
    transform::edits(&sketch, &PythonNotation { sketch: &sketch }, line_of)
}

/// A program that runs the source with any of these edits, which are numbered from 1.
pub(super) fn switched(text: &str, edits: &[Edit]) -> String {
    let replacements = |edit: &Edit| {
        Vec::from_iter(edit.replacements.iter().map(|part| json!([part.range.start, part.range.end, part.text])))
    };
    let edits: Vec<_> = std::iter::once(Vec::new()).chain(edits.iter().map(replacements)).collect();
    // JSON's strings and lists are also Python's.
    format!("{}\n\nserve({}, {})\n", include_str!("server.py"), json!(text), json!(edits))
}

fn statement_edits(text: &str, node: Node, edits: &mut Vec<Edit>) {
    let mut offer = |slip, odds, node: Node, text: &str| edits.push(Edit::replace(slip, odds, node.byte_range(), text));
    let is_in_loop = node
        .enclosing(&["for_statement", "while_statement", "function_definition"])
        .is_some_and(|outer| outer.is(LOOPS));
    match (node.kind(), node.tokens().first()) {
        ("break_statement", _) => offer(Slip::Statement, Odds::Usual, node, "continue"),
        ("continue_statement", _) => offer(Slip::Statement, Odds::Usual, node, "break"),
        ("pass_statement" | "return_statement", _) if is_in_loop => {
            offer(Slip::Statement, Odds::Occasional, node, "continue")
        }
        ("elif_clause", Some(&keyword)) => offer(Slip::Statement, Odds::Occasional, keyword, "if"),
        ("if_statement", Some(&keyword)) => {
            if node.prev_named_sibling().is_some_and(|previous| previous.is(&["if_statement"])) {
                offer(Slip::Statement, Odds::Occasional, keyword, "elif");
            }
            offer(Slip::Statement, Odds::Rare, keyword, "while");
        }
        ("comparison_operator", Some(&operator)) => match operator.kind() {
            "in" | "is" => {
                offer(Slip::Comparison, Odds::Usual, operator, if operator.is(&["in"]) { "not in" } else { "is not" })
            }
            "not in" | "is not" => {
                offer(Slip::Comparison, Odds::Usual, operator, if operator.is(&["not in"]) { "in" } else { "is" })
            }
            _ => {}
        },
        ("call", _) if node.text(text).ends_with(".pop()") => {
            let call = node.text(text).trim_end_matches("()");
            ["left()", "(0)"].iter().for_each(|end| offer(Slip::Name, Odds::Usual, node, &format!("{call}{end}")));
        }
        _ => {}
    }
    if node.is(&["expression_statement", "break_statement", "continue_statement"]) {
        offer(Slip::Statement, Odds::Rare, node, "pass");
    }
}
