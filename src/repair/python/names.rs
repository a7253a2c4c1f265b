//! The variables of a Python program, and where each can be seen.

use tree_sitter::Node;

use crate::repair::candidates::{Declared, Vocabulary, name_odds};
use crate::repair::slip::Odds;
use crate::repair::syntax::{self, Syntax};

const SCOPES: &[&str] = &[
    "function_definition",
    "lambda",
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
    "module",
];
pub(super) const LOOPS: &[&str] = &["for_statement", "while_statement"];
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

pub(super) struct PythonVariable<'a> {
    declared: Declared<'a>,
    scope: Node<'a>,
    /// It is indexed, called or looped over somewhere, so it is no number.
    pub is_object: bool,
}

pub(super) struct PythonNames<'a> {
    pub text: &'a str,
    variables: Vec<PythonVariable<'a>>,
    /// Those that the program sets, or declares in a class.
    attributes: Vec<Declared<'a>>,
}

impl<'a> PythonNames<'a> {
    pub fn new(text: &'a str, root: Node<'a>) -> Self {
        let mut program = Self { text, variables: Vec::new(), attributes: Vec::new() };
        let names: Vec<_> = root.descendants().filter(|node| node.is(&["identifier"])).collect();
        for &node in names.iter().filter(|node| is_bound(**node)) {
            let (name, scope) = (node.text(text), node.enclosing(SCOPES).unwrap_or(root));
            let is_known = program.variables.iter().any(|known| known.declared.name == name && known.scope == scope);
            if !is_known {
                let declared = Declared { name, line: node.start_position().row, order: program.variables.len() };
                program.variables.push(PythonVariable { declared, scope, is_object: false });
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
    pub fn find(&self, name: &str, place: Node) -> Option<&PythonVariable<'a>> {
        let visible = self.variables.iter().filter(|variable| {
            variable.declared.name == name && syntax::contains(&variable.scope.byte_range(), &place.byte_range())
        });
        visible.min_by_key(|variable| variable.scope.byte_range().len())
    }
}

pub(super) fn is_bound(name: Node) -> bool {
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

impl<'a> Vocabulary for PythonNames<'a> {
    const NOT: &'static str = "not ";
    const AND: &'static str = "and";
    const OR: &'static str = "or";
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
        let offer = |other: &'_ PythonVariable<'a>| match name_odds(written.declared, other.declared) {
            odds if other.is_object == written.is_object => Some((other.declared.name, odds)),
            // The slip itself may be why a name looks like an object.
            Odds::Usual => Some((other.declared.name, Odds::Occasional)),
            _ => None,
        };
        visible.filter_map(offer).collect()
    }
}
