//! Python as the pieces of a sketch.

use tree_sitter::Node;

use super::names::is_bound;
use crate::repair::sketch::{Piece, Shape};
use crate::repair::syntax::Syntax;

pub(super) fn of(text: &str, node: Node) -> Piece {
    let range = node.byte_range();
    let place = |name| node.field(name).map(|field| field.byte_range());
    let fields = |shape, names: &[&str]| {
        Piece::new(shape, range.clone(), all(text, names.iter().filter_map(|name| node.field(name))))
    };
    let whole = |shape| Piece::new(shape, range.clone(), all(text, node.listed_parts()));
    let operator = || node.tokens().first().map(Node::byte_range);
    match node.kind() {
        "identifier" => Piece { declares: is_bound(node) && !is_shared(text, node), ..whole(Shape::Name) },
        "string" if node.parts().iter().any(|part| part.is(&["interpolation"])) => whole(Shape::Other),
        "integer" | "float" | "string" | "true" | "false" | "none" => Piece::new(Shape::Literal, range, []),
        "parenthesized_expression" | "keyword_argument" | "else_clause" | "decorated_definition" => {
            node.parts().pop().map_or_else(|| whole(Shape::Other), |inner| of(text, inner))
        }
        "attribute" => fields(Shape::Member, &["object"]).with_word(place("attribute")),
        "subscript" => {
            let mut indices = all(text, node.fields("subscript"));
            if let [first, .., last] = &indices[..] {
                indices = vec![Piece::new(Shape::Group, first.range.start..last.range.end, indices)];
            }
            Piece::new(Shape::Index, range, all(text, node.field("value")).into_iter().chain(indices))
        }
        "call" => {
            let arguments = node.field("arguments").into_iter();
            let arguments =
                arguments.flat_map(|list| if list.is(&["argument_list"]) { list.parts() } else { vec![list] });
            Piece::new(Shape::Call, range, all(text, node.field("function").into_iter().chain(arguments)))
        }
        "tuple" | "list" | "set" | "dictionary" | "expression_list" | "pattern_list" | "tuple_pattern"
        | "list_pattern" => whole(Shape::Group),
        "list_comprehension" | "set_comprehension" | "dictionary_comprehension" | "generator_expression" => {
            let clause = node.parts().into_iter().find(|part| part.is(&["for_in_clause"]));
            let header = clause.into_iter().flat_map(|clause| [clause.field("left"), clause.field("right")]);
            Piece::new(Shape::Comprehension, range, all(text, header.chain([node.field("body")]).flatten())).scope()
        }
        "binary_operator"
        | "boolean_operator"
        | "comparison_operator"
        | "unary_operator"
        | "not_operator"
        | "list_splat" => whole(Shape::Operation).with_word(operator()),
        "conditional_expression" => {
            let mut choice = whole(Shape::Operation).with_word(operator());
            choice.children.get_mut(..2).into_iter().for_each(<[_]>::reverse);
            choice
        }
        "assignment" | "augmented_assignment" | "named_expression" => {
            let operator = node.tokens().last().map(Node::byte_range);
            fields(Shape::Assignment, &["left", "name", "right", "value"]).with_word(operator)
        }
        "if_statement" => {
            let clauses = [node].into_iter().chain(node.fields("alternative")).rev();
            let chain = clauses.fold(None, |rest: Option<Piece>, clause| {
                let Some(condition) = clause.field("condition") else { return Some(of(text, clause)) };
                let children = all(text, [condition].into_iter().chain(clause.field("consequence")));
                Some(Piece::new(Shape::If, clause.start_byte()..range.end, children.into_iter().chain(rest)))
            });
            chain.unwrap_or_else(|| whole(Shape::Other))
        }
        "while_statement" | "for_statement" => {
            let shape = if node.is(&["for_statement"]) { Shape::Each } else { Shape::Loop };
            let end = place("body").map_or(range.end, |body| body.end);
            Piece { range: range.start..end, ..fields(shape, &["condition", "left", "right", "body"]) }
        }
        "block" | "module" => {
            // The `else` of a loop runs after it.
            let with_else = |statement: Node| {
                let after =
                    statement.field("alternative").filter(|_| statement.is(&["while_statement", "for_statement"]));
                let after = after.map(|clause| Piece::new(Shape::Other, clause.byte_range(), [of(text, clause)]));
                [of(text, statement)].into_iter().chain(after)
            };
            Piece::new(Shape::Block, range, node.parts().into_iter().flat_map(with_else))
        }
        "expression_statement" => whole(Shape::Statement),
        "return_statement" => whole(Shape::Return),
        "break_statement" => whole(Shape::Break),
        "continue_statement" => whole(Shape::Continue),
        "function_definition" | "lambda" => {
            let parameters = node.field("parameters").map_or_else(Vec::new, Syntax::parts);
            let list = place("parameters").unwrap_or(range.start..range.start);
            let list = Piece::new(Shape::Group, list, parameters.into_iter().map(|each| parameter(text, each)));
            let children = [list].into_iter().chain(all(text, node.field("body")));
            Piece::new(Shape::Function, range.clone(), children).with_word(place("name")).scope()
        }
        "class_definition" => {
            let members = node.field("body").map_or_else(Vec::new, Syntax::parts);
            Piece::new(Shape::Record, range.clone(), all(text, members)).with_word(place("name"))
        }
        "import_statement" | "import_from_statement" | "type" => Piece::new(Shape::Other, range, []),
        _ => whole(Shape::Other),
    }
}

fn all<'t>(text: &str, nodes: impl IntoIterator<Item = Node<'t>>) -> Vec<Piece> {
    nodes.into_iter().map(|node| of(text, node)).collect()
}

fn parameter(text: &str, node: Node) -> Piece {
    let name = node.descendants().find(|part| part.is(&["identifier"])).unwrap_or(node);
    let sizes = Piece::new(Shape::Group, name.end_byte()..name.end_byte(), []);
    let children = [of(text, name).declaring(), sizes].into_iter().chain(all(text, node.field("value")));
    Piece::new(Shape::Declaration, node.byte_range(), children)
}

/// Whether its function calls it `global` or `nonlocal`.
fn is_shared(text: &str, name: Node) -> bool {
    let body = name.enclosing(&["function_definition"]).and_then(|function| function.field("body"));
    let sharing =
        body.into_iter().flat_map(Syntax::parts).filter(|part| part.is(&["global_statement", "nonlocal_statement"]));
    sharing.flat_map(Syntax::parts).any(|shared| shared.text(text) == name.text(text))
}
