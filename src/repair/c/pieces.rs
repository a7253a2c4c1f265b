//! C and C++ as the pieces of a sketch.

use std::ops::Range;

use tree_sitter::Node;

use super::parse::Parsed;
use crate::repair::sketch::{Piece, Shape};
use crate::repair::syntax::Syntax;

const DECLARATIONS: &[&str] = &["declaration", "field_declaration"];

pub(super) fn of(text: &str, parsed: &Parsed) -> Piece {
    CPieces { text, parsed }.piece(parsed.file.root_node())
}

struct CPieces<'a> {
    text: &'a str,
    parsed: &'a Parsed,
}

impl CPieces<'_> {
    fn all<'t>(&self, nodes: impl IntoIterator<Item = Node<'t>>) -> Vec<Piece> {
        nodes.into_iter().map(|node| self.piece(node)).collect()
    }

    fn piece(&self, node: Node) -> Piece {
        let range = node.byte_range();
        let place = |name| node.field(name).map(|field| field.byte_range());
        let fields = |shape, names: &[&str]| {
            Piece::new(shape, range.clone(), self.all(names.iter().filter_map(|name| node.field(name))))
        };
        let whole = |shape| Piece::new(shape, range.clone(), self.all(node.listed_parts()));
        match node.kind() {
            "identifier" | "field_identifier" | "this" => Piece::new(Shape::Name, range, []),
            "number_literal" | "char_literal" | "string_literal" | "true" | "false" => {
                Piece::new(Shape::Literal, range, [])
            }
            "qualified_identifier" | "template_function" => match node.field("name").map(|name| self.piece(name)) {
                Some(name) => Piece { range, ..name },
                None => whole(Shape::Other),
            },
            "parenthesized_expression"
            | "condition_clause"
            | "else_clause"
            | "subscript_argument_list"
            | "cast_expression"
            | "compound_literal_expression"
            | "labeled_statement" => node.parts().pop().map_or_else(|| whole(Shape::Other), |inner| self.piece(inner)),
            "field_expression" => fields(Shape::Member, &["argument"]).with_word(place("field")),
            "subscript_expression" => fields(Shape::Index, &["argument", "indices"]),
            "call_expression" => self.call(node),
            "new_expression" => node.field("arguments").map_or_else(|| whole(Shape::Other), |list| self.piece(list)),
            "initializer_list" | "argument_list" | "structured_binding_declarator" => whole(Shape::Group),
            "binary_expression" | "unary_expression" | "pointer_expression" | "conditional_expression" => {
                whole(Shape::Operation).with_word(node.tokens().first().map(Node::byte_range))
            }
            // The grammar reads `!seen[x]++` as a step of the negation.
            "update_expression" if node.field("argument").is_some_and(|it| it.is(&["unary_expression"])) => {
                let mut negation = whole(Shape::Other).children.remove(0);
                let start = negation.children.first().map_or(range.start, |operand| operand.range.start);
                let step =
                    Piece::new(Shape::Assignment, start..range.end, negation.children).with_word(place("operator"));
                (negation.range, negation.children) = (range, vec![step]);
                negation
            }
            "assignment_expression" | "update_expression" => whole(Shape::Assignment).with_word(place("operator")),
            "field_initializer" => {
                let name = node.parts().first().map(Node::byte_range);
                let member = Piece::new(Shape::Member, name.clone().unwrap_or(range.clone()), []).with_word(name);
                let value = node.parts().pop().and_then(|list| list.parts().pop());
                Piece::new(Shape::Assignment, range, [member].into_iter().chain(self.all(value)))
            }
            _ if node.is(DECLARATIONS) => {
                let record = node.field("type").filter(|specifier| specifier.field("body").is_some());
                let declared = node.fields("declarator").into_iter().map(|declarator| self.declared(node, declarator));
                Piece::new(Shape::Statement, range, self.all(record).into_iter().chain(declared))
            }
            "if_statement" if self.parsed.macro_loops.contains(&range.start) => {
                let mut header = node.field("condition").into_iter().flat_map(Syntax::descendants);
                let counter = header
                    .find(|part| part.is(&["identifier"]))
                    .map(|name| Piece::new(Shape::Assignment, name.byte_range(), [self.piece(name).declaring()]));
                Piece::new(Shape::Loop, range, counter.into_iter().chain(self.all(node.field("consequence")))).scope()
            }
            "if_statement" => fields(Shape::If, &["condition", "consequence", "alternative"]),
            "for_statement" | "while_statement" | "do_statement" => {
                fields(Shape::Loop, &["initializer", "condition", "update", "body"]).scope()
            }
            "for_range_loop" => {
                let target = node.field("declarator").map(|declarator| self.piece(innermost(declarator)).declaring());
                let rest = self.all(["right", "body"].iter().filter_map(|name| node.field(name)));
                Piece::new(Shape::Each, range, target.into_iter().chain(rest)).scope()
            }
            "compound_statement" | "translation_unit" => whole(Shape::Block).scope(),
            "expression_statement" => whole(Shape::Statement),
            "return_statement" => whole(Shape::Return),
            "break_statement" => whole(Shape::Break),
            "continue_statement" => whole(Shape::Continue),
            "function_definition" | "lambda_expression" => self.function(node, node.field("declarator")),
            "struct_specifier" | "class_specifier" if node.field("body").is_some() => {
                let members = node.field("body").map_or_else(Vec::new, Syntax::parts);
                Piece::new(Shape::Record, range, self.all(members)).with_word(place("name"))
            }
            "preproc_def" | "preproc_function_def" => self.macro_definition(node),
            _ => whole(Shape::Other),
        }
    }

    /// `get<3>(u)` is an element, and `tie(x, y)` a pattern.
    fn call(&self, node: Node) -> Piece {
        let (range, callee) = (node.byte_range(), node.field("function"));
        let arguments = self.all(node.field("arguments").map_or_else(Vec::new, Syntax::parts));
        let name = callee.map_or("", |callee| callee.text(self.text).trim_start_matches("std::"));
        let number = callee.and_then(|callee| callee.descendants().find(|part| part.is(&["number_literal"])));
        match name {
            "tie" => Piece::new(Shape::Group, range, arguments),
            _ if name.starts_with("get<") => {
                Piece::new(Shape::Index, range, arguments.into_iter().chain(self.all(number)))
            }
            _ => Piece::new(Shape::Call, range, self.all(callee).into_iter().chain(arguments)),
        }
    }

    fn declared(&self, declaration: Node, declarator: Node) -> Piece {
        let layers: Vec<_> = layers(declarator).collect();
        if layers.iter().any(|layer| layer.is(&["function_declarator"])) {
            return self.function(declarator, Some(declarator));
        }
        let name = innermost(declarator);
        let arrays = layers.iter().rev().filter(|layer| layer.is(&["array_declarator"]));
        let end = arrays.clone().next_back().unwrap_or(&name).end_byte();
        let size = |array: &Node| {
            array.field("size").map_or_else(|| Piece::new(Shape::Other, end..end, []), |size| self.piece(size))
        };
        let sizes = Piece::new(Shape::Group, name.end_byte()..end, arrays.map(size));
        let is_last = declaration.fields("declarator").last() == Some(&declarator);
        let value = declarator
            .field("value")
            .or(declaration.field("default_value").or(declaration.field("value")).filter(|_| is_last));
        let children = [self.piece(name).declaring(), sizes].into_iter().chain(self.all(value));
        Piece::new(Shape::Declaration, declarator.byte_range(), children)
            .with_word(declaration.field("type").map(|words| words.byte_range()))
    }

    fn function(&self, node: Node, declarator: Option<Node>) -> Piece {
        let head = declarator.into_iter().flat_map(layers).find(|layer| layer.field("parameters").is_some());
        let list = head.and_then(|head| head.field("parameters"));
        let parameters = list.map_or_else(Vec::new, Syntax::parts).into_iter().filter_map(|parameter| {
            parameter.field("declarator").map(|declarator| self.declared(parameter, declarator))
        });
        let nowhere = node.start_byte()..node.start_byte();
        let list = Piece::new(Shape::Group, list.map_or(nowhere, |list| list.byte_range()), parameters);
        let rest = node.parts().into_iter().filter(|part| part.is(&["field_initializer_list", "compound_statement"]));
        let name = head.and_then(|head| head.field("declarator")).map(|name| name.field("name").unwrap_or(name));
        Piece::new(Shape::Function, node.byte_range(), [list].into_iter().chain(self.all(rest)))
            .with_word(name.map(|name| name.byte_range()))
            .scope()
    }

    fn macro_definition(&self, node: Node) -> Piece {
        let range = node.byte_range();
        let definition = node.field("value").and_then(|value| self.parsed.macro_at(value.start_byte()));
        let Some((definition, tree)) = definition.and_then(|found| Some((found, found.tree.as_ref()?))) else {
            return Piece::new(Shape::Other, range, []);
        };
        let parameter = |name: &Range<usize>| {
            let children = [
                Piece::new(Shape::Name, name.clone(), []).declaring(),
                Piece::new(Shape::Group, name.end..name.end, []),
            ];
            Piece::new(Shape::Declaration, name.clone(), children)
        };
        let list = node.field("parameters").map_or(range.start..range.start, |list| list.byte_range());
        let list = Piece::new(Shape::Group, list, definition.parameters.iter().flatten().map(parameter));
        let body = tree.root_node().descendants().find(|part| part.is(&["compound_statement"]));
        let body = body.map(|body| within(self.piece(body), &definition.body));
        Piece::new(Shape::Function, range, [list].into_iter().chain(body))
            .with_word(Some(definition.name.clone()))
            .scope()
    }
}

/// A declarator, and those inside it down to the name.
fn layers(declarator: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(Some(declarator), |outer| {
        let is_wrapper = outer.is(&["reference_declarator", "parenthesized_declarator"]);
        outer.field("declarator").or_else(|| outer.parts().pop().filter(|_| is_wrapper))
    })
}

fn innermost(declarator: Node<'_>) -> Node<'_> {
    layers(declarator).last().unwrap_or(declarator)
}

/// A macro's body is parsed with some text around it, which the source lacks.
fn within(piece: Piece, body: &Range<usize>) -> Piece {
    let clamp = |range: Range<usize>| range.start.clamp(body.start, body.end)..range.end.clamp(body.start, body.end);
    let children = piece.children.into_iter().map(|child| within(child, body)).collect();
    Piece { range: clamp(piece.range), word: clamp(piece.word), children, ..piece }
}
