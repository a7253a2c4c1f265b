//! The parts of a C or C++ program that the compiler must evaluate, where no switch can stand.

use std::ops::Range;

use tree_sitter::Node;

use super::names::CNames;
use crate::repair::candidates::{integer, roomier};
use crate::repair::sizes::ArraySize;
use crate::repair::syntax::{Syntax, contains};

pub(super) fn ranges(program: &CNames, is_c: bool) -> Vec<Range<usize>> {
    let is_constant = |node: &Node| {
        let starts_with = |word| node.text(program.text).starts_with(word);
        is_size(*node)
            || node.is(&["enumerator", "static_assert_declaration", "bitfield_clause"])
            || node.is_field("value", &["case_statement"])
            || node.is_field("condition", &["preproc_if", "preproc_elif"])
            || (node.is(&["function_definition"]) && starts_with("constexpr"))
            || (node.is(&["field_declaration"]) && starts_with("static"))
            || (is_c
                && node.is(&["declaration"])
                && (starts_with("static") || node.enclosing(&["compound_statement"]).is_none()))
    };
    with_definitions(program, program.parsed.nodes().filter(is_constant))
}

/// The numbers that decide how large an array is.
pub(super) fn sizes(program: &CNames) -> Vec<ArraySize> {
    let text = program.text;
    // An array that lists its values has the size that they need.
    let lists_values = |node: &Node| {
        let values = node.enclosing(&["init_declarator"]).and_then(|declarator| declarator.field("value"));
        values.is_some_and(|values| values.is(&["initializer_list"]) && values.parts().len() > 1)
    };
    let ranges = with_definitions(program, program.parsed.nodes().filter(|node| is_size(*node) && !lists_values(node)));
    let is_size_part = |node: &Node| {
        let before = text[..node.start_byte()].trim_end();
        let is_shifted_one = node.text(text) == "1" && text[node.end_byte()..].trim_start().starts_with("<<");
        !before.ends_with(['-', '/'])
            && !is_shifted_one
            && ranges.iter().any(|range| contains(range, &node.byte_range()))
    };
    let literals = program.parsed.nodes().filter(|node| node.is(&["number_literal"])).filter(is_size_part);
    literals
        .filter_map(|literal| {
            let value = integer(literal.text(text)).filter(|&value| value >= 0)?;
            let is_exponent = text[..literal.start_byte()].trim_end().ends_with("<<");
            Some(ArraySize { range: literal.byte_range(), value, is_exponent, rooms: roomier(text, literal, value) })
        })
        .collect()
}

fn is_size(node: Node) -> bool {
    node.is_field("size", &["array_declarator"]) || node.is(&["template_argument_list"])
}

/// These nodes, the definitions of the constants that they name, and so on.
fn with_definitions<'a>(program: &CNames, nodes: impl Iterator<Item = Node<'a>>) -> Vec<Range<usize>> {
    let mut ranges: Vec<_> = nodes.map(|node| node.byte_range()).collect();
    let mut next = 0;
    while let Some(range) = ranges.get(next).cloned() {
        next += 1;
        for word in
            program.text[range.clone()].split(|character: char| !character.is_alphanumeric() && character != '_')
        {
            let constant = program.find(word, range.start).filter(|variable| variable.is_constant);
            let macros =
                program.parsed.macros.iter().filter(|definition| &program.text[definition.name.clone()] == word);
            let enumerators =
                program.parsed.file.root_node().parts().into_iter().filter(|node| node.is(&["enum_specifier"]));
            let enumerators = enumerators.flat_map(Syntax::descendants).filter(|node| {
                node.is(&["enumerator"]) && node.field("name").is_some_and(|name| name.text(program.text) == word)
            });
            let definitions = constant.and_then(|constant| constant.value.clone()).into_iter();
            for definition in definitions
                .chain(macros.map(|found| found.body.clone()))
                .chain(enumerators.map(|node| node.byte_range()))
            {
                if !ranges.contains(&definition) {
                    ranges.push(definition);
                }
            }
        }
    }
    ranges
}
