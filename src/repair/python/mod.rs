//! Python: its names, and the edits that only it has.

mod resets;

use serde_json::json;
use tree_sitter::Node;

use super::candidates::{self, Declared, Dialect, name_odds};
use super::edit::{Edit, Odds, Slip};
use super::syntax::{self, Syntax};

const SCOPES: &[&str] = &[
    "function_definition",
    "lambda",
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
    "module",
];
const LOOPS: &[&str] = &["for_statement", "while_statement"];
const PATTERNS: &[&str] = &["pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern"];
const NOT_NUMBERS: &[&str] = &[
    "list",
    "tuple",
    "set",
    "dictionary",
    "list_comprehension",
    "expression_list",
    "none",
    "lambda",
    "keyword_argument",
];
/// Nothing in these affects an answer.
const INERT: &[&str] = &["type", "import_statement", "import_from_statement", "global_statement", "nonlocal_statement"];

pub(super) fn candidates(text: &str) -> Vec<Edit> {
    let tree = syntax::parse(tree_sitter_python::LANGUAGE, text);
    let program = Program::new(text, tree.root_node());
    let nodes = || tree.root_node().descendants().filter(|node| node.enclosing(INERT).is_none());
    let mut others = resets::edits(&program, tree.root_node());
    nodes().for_each(|node| statement_edits(text, node, &mut others));
    candidates::collect(&program, nodes(), others)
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

struct Variable<'a> {
    declared: Declared<'a>,
    scope: Node<'a>,
    /// It is indexed, called or looped over somewhere, so it is no number.
    is_object: bool,
}

struct Program<'a> {
    text: &'a str,
    variables: Vec<Variable<'a>>,
    /// Those that the program sets, or declares in a class.
    attributes: Vec<Declared<'a>>,
}

impl<'a> Program<'a> {
    fn new(text: &'a str, root: Node<'a>) -> Self {
        let mut program = Self { text, variables: Vec::new(), attributes: Vec::new() };
        let names: Vec<_> = root.descendants().filter(|node| node.is(&["identifier"])).collect();
        for &node in names.iter().filter(|node| is_bound(**node)) {
            let (name, scope) = (node.text(text), node.enclosing(SCOPES).unwrap_or(root));
            let is_known = program.variables.iter().any(|known| known.declared.name == name && known.scope == scope);
            if !is_known {
                let declared = Declared { name, line: node.start_position().row, order: program.variables.len() };
                program.variables.push(Variable { declared, scope, is_object: false });
            }
        }
        for node in names.iter().filter(|node| is_new_attribute(**node)) {
            let (name, order) = (node.text(text), program.attributes.len());
            if program.attributes.iter().all(|known| known.name != name) {
                program.attributes.push(Declared { name, line: node.start_position().row, order });
            }
        }
        for &node in names.iter().filter(|node| is_used_as_object(**node)) {
            if let Some(order) = program.find(node.text(text), node).map(|variable| variable.declared.order) {
                program.variables[order].is_object = true;
            }
        }
        program
    }

    /// What a name would mean at a place.
    fn find(&self, name: &str, place: Node) -> Option<&Variable<'a>> {
        let visible = self.variables.iter().filter(|variable| {
            variable.declared.name == name && syntax::contains(&variable.scope.byte_range(), &place.byte_range())
        });
        visible.min_by_key(|variable| variable.scope.byte_range().len())
    }
}

fn is_bound(name: Node) -> bool {
    name.is_field("left", &["assignment", "augmented_assignment", "for_statement", "for_in_clause"])
        || name.is_field("name", &["default_parameter", "typed_default_parameter", "named_expression"])
        || name.is_in(PATTERNS)
        || name.is_in(&["parameters", "lambda_parameters", "typed_parameter"])
}

fn is_new_attribute(name: Node) -> bool {
    let is_in_class = name
        .enclosing(&["class_definition", "function_definition"])
        .is_some_and(|outer| outer.is(&["class_definition"]));
    (is_in_class && is_bound(name))
        || (name.is_field("attribute", &["attribute"]) && name.parent().is_some_and(is_bound))
}

fn is_used_as_object(node: Node) -> bool {
    node.is_field("value", &["subscript"])
        || node.is_field("object", &["attribute"])
        || node.is_field("function", &["call"])
        || node.is_field("right", &["for_statement", "for_in_clause"])
}

impl<'a> Dialect for Program<'a> {
    const NOT: &'static str = "not ";
    const INFINITY: &'static str = "1000000000";
    const FOREIGN: &'static [&'static str] = &["&&", "||"];
    const IS_DYNAMIC: bool = true;

    fn text(&self) -> &str {
        self.text
    }

    fn may_be_number(&self, expression: Node) -> bool {
        let is_object = self.find(expression.text(self.text), expression).is_some_and(|variable| variable.is_object);
        !is_object && !expression.is(NOT_NUMBERS) && !is_used_as_object(expression)
    }

    fn is_written(&self, expression: Node) -> bool {
        is_bound(expression)
            || expression.is_field("attribute", &["attribute"])
            || expression.is_field("name", &["function_definition", "class_definition", "keyword_argument"])
    }

    fn other_names(&self, name: Node) -> Vec<(&str, Odds)> {
        let text = name.text(self.text);
        if name.is_field("attribute", &["attribute"]) {
            let written = self.attributes.iter().filter(|attribute| attribute.name == text);
            return written
                .flat_map(|&written| self.attributes.iter().map(move |&other| (other.name, name_odds(written, other))))
                .collect();
        }
        let Some(written) = self.find(text, name).filter(|_| !name.is_in(&["parameters"])) else { return Vec::new() };
        let visible = self
            .variables
            .iter()
            .filter(|other| self.find(other.declared.name, name).is_some_and(|found| found.scope == other.scope));
        let offer = |other: &'_ Variable<'a>| match name_odds(written.declared, other.declared) {
            odds if other.is_object == written.is_object => Some((other.declared.name, odds)),
            // The slip itself may be why a name looks like an object.
            Odds::Usual => Some((other.declared.name, Odds::Occasional)),
            _ => None,
        };
        visible.filter_map(offer).collect()
    }
}
