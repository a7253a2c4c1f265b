//! Statements that put a Python variable back as it was before the first maze.

use tree_sitter::Node;

use super::names::{LOOPS, PythonNames};
use crate::repair::candidates::statement_before;
use crate::repair::edit::Edit;
use crate::repair::slip::{Odds, Slip};
use crate::repair::syntax::{Syntax, contains};

/// At the top of each outermost loop and of each function, for what is assigned outside it.
pub(super) fn edits(program: &PythonNames, root: Node) -> Vec<Edit> {
    let text = program.text;
    let assignments: Vec<_> = root
        .descendants()
        .filter(|node| node.is(&["assignment", "default_parameter", "typed_default_parameter"]))
        .collect();
    let is_repeated =
        |node: &Node| node.is(&["function_definition"]) || (node.is(LOOPS) && node.enclosing(LOOPS).is_none());
    let mut edits = Vec::new();
    for repeated in root.descendants().filter(is_repeated) {
        let Some(body) = repeated.field("body") else { continue };
        let Some(first) = body.parts().into_iter().find(|statement| !is_preamble(text, *statement)) else { continue };
        let function = body.enclosing(&["function_definition"]);
        for assignment in
            assignments.iter().filter(|assignment| !contains(&body.byte_range(), &assignment.byte_range()))
        {
            let Some(target) = assignment.field("left").or(assignment.field("name")) else { continue };
            let Some(value) = assignment.field("right").or(assignment.field("value")) else { continue };
            let home = assignment.enclosing(&["function_definition"]);
            let (name, value) = (target.text(text), value.text(text));
            let is_used = body.descendants().any(|node| node.text(text) == name);
            if home.is_some_and(|home| !contains(&home.byte_range(), &body.byte_range()))
                || (home != function && !is_used)
            {
                continue;
            }
            let mut statements = vec![format!("{name} = {value}")];
            if home != function && program.find(name, body).is_some_and(|variable| variable.is_object) {
                statements.splice(..0, [format!("{name}.clear()"), format!("{name}[:] = {value}")]);
            }
            let odds = if repeated.is(LOOPS) == (home == function) { Odds::Usual } else { Odds::Occasional };
            let insertions =
                statements.iter().map(|statement| statement_before(text, first.start_byte(), statement, "; "));
            edits.extend(insertions.map(|insertion| Edit::new(Slip::Reset, odds, [insertion])));
        }
    }
    edits
}

/// What has to come first in a function.
fn is_preamble(text: &str, statement: Node) -> bool {
    statement.is(&["global_statement", "nonlocal_statement"]) || statement.text(text).starts_with(['"', '\''])
}
