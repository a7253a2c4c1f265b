//! Statements that put a C or C++ variable back as it was before the first maze.

use tree_sitter::Node;

use super::headers;
use super::names::{CNames, CVariable};
use super::parse::{LOOPS, is_declared};
use super::types::Type;
use crate::repair::candidates::{Vocabulary, integer, statement_before};
use crate::repair::edit::Edit;
use crate::repair::slip::{Odds, Slip};
use crate::repair::syntax::Syntax;

/// The bytes that tables are filled with: nothing, "none", "infinity" and walls.
const FILLS: [&str; 4] = ["0", "-1", "0x3f", "'#'"];
/// A number from here on may stand for infinity.
const LEAST_INFINITY: i64 = 100_000;

/// At the top of each outermost loop of `main`, and of each other function for the variables that it names.
pub(super) fn edits(program: &CNames, is_c: bool) -> Vec<Edit> {
    let text = program.text;
    let mut edits = Vec::new();
    for block in program.parsed.file.root_node().descendants().filter(|node| node.is(&["compound_statement"])) {
        let Some(function) = block.enclosing(&["function_definition"]) else { continue };
        let name = function.field("declarator").and_then(|declarator| declarator.field("declarator"));
        let is_main = name.is_some_and(|name| name.text(text) == "main");
        let is_maze_loop =
            is_main && block.is_in(LOOPS) && block.ancestors().filter(|outer| outer.is(LOOPS)).count() == 1;
        let is_other_body = !is_main && block.parent() == Some(function);
        let first = block.parts().into_iter().find(|statement| !statement.text(text).starts_with("static "));
        let Some(first) = first.filter(|_| is_maze_loop || is_other_body) else { continue };
        let is_named = |name: &str| block.descendants().any(|node| node.text(text) == name);
        let lasting = program.visible_at(first.start_byte()).filter(|variable| {
            let lasts = variable.declaration.is_some_and(|declaration| !declaration.is_in(&["parameter_list"]));
            lasts && !variable.is_constant && (is_maze_loop || is_named(variable.declared.name))
        });
        let lasting: Vec<_> = lasting.collect();
        let mut statements: Vec<_> = lasting.iter().flat_map(|variable| statements(program, variable)).collect();
        for pair in lasting.windows(2).filter(|pair| pair[0].declaration == pair[1].declaration) {
            if pair.iter().all(|variable| variable.kind == Type::Number) {
                statements.push(format!("{} = {} = 0;", pair[0].declared.name, pair[1].declared.name));
            }
        }
        for statement in statements {
            let include = headers::for_memset(text, is_c).filter(|_| statement.starts_with("memset"));
            let replacements = include.into_iter().chain([statement_before(text, first.start_byte(), &statement, " ")]);
            let odds = if is_maze_loop { Odds::Usual } else { Odds::Occasional };
            edits.push(Edit::new(Slip::Reset, odds, Vec::from_iter(replacements)));
        }
    }
    edits
}

fn statements(program: &CNames, variable: &CVariable) -> Vec<String> {
    let name = variable.declared.name;
    let initial = variable.value.clone().map(|value| &program.text[value]);
    match &variable.kind {
        Type::Number => {
            // A stamp that nothing changes may have lost its step.
            let is_changed =
                |node: Node| node.text(program.text) == name && !is_declared(node) && program.is_written(node);
            let step = (!program.parsed.nodes().any(is_changed)).then(|| format!("{name}++;"));
            let values = initial.into_iter().chain(["0", "-1"]).chain(infinities(program));
            values.map(|value| format!("{name} = {value};")).chain(step).collect()
        }
        Type::Array(element) => match &**element {
            Type::Container(container, _) => Vec::from_iter(
                emptying(container, "each").map(|emptying| format!("for (auto &each : {name}) {emptying}")),
            ),
            // A table with values of its own is not a record of one maze.
            _ if initial.is_some_and(|values| values.contains(',')) => Vec::new(),
            _ => FILLS.map(|fill| format!("memset({name}, {fill}, sizeof({name}));")).into(),
        },
        Type::Container(container, _) => Vec::from_iter(emptying(container, name)),
        Type::Other(_) | Type::Unknown => Vec::new(),
    }
}

fn emptying(container: &str, name: &str) -> Option<String> {
    match container {
        "queue" | "priority_queue" | "stack" => Some(format!("while (!{name}.empty()) {name}.pop();")),
        "bitset" => Some(format!("{name}.reset();")),
        "array" => Some(format!("{name} = {{}};")),
        "pair" | "tuple" | "function" => None,
        _ => Some(format!("{name}.clear();")),
    }
}

/// The program's own ways to write infinity.
fn infinities<'a>(program: &'a CNames) -> impl Iterator<Item = &'a str> {
    let is_infinity = |node: &Node| match (node.kind(), node.text(program.text)) {
        ("number_literal", digits) => integer(digits).is_some_and(|value| value >= LEAST_INFINITY),
        ("identifier", name) => ["inf", "oo", "int_max"].contains(&name.to_ascii_lowercase().as_str()),
        _ => false,
    };
    let mut found: Vec<_> = program.parsed.file.root_node().descendants().filter(is_infinity).collect();
    // A name reads better than the number that it stands for.
    found.sort_by_key(|node| node.is(&["number_literal"]));
    found.into_iter().map(|node| node.text(program.text))
}
