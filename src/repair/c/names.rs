//! The variables of a C or C++ program: where each can be seen, and its type.

use std::ops::Range;

use tree_sitter::Node;

use super::parse::{Macro, Parsed, is_declared};
use super::types::{Aliases, Type};
use crate::repair::candidates::{Declared, Vocabulary, name_odds};
use crate::repair::slip::Odds;
use crate::repair::source::line_number;
use crate::repair::syntax::Syntax;

const SCOPES: &[&str] = &[
    "compound_statement",
    "for_statement",
    "for_range_loop",
    "if_statement",
    "while_statement",
    "function_definition",
    "lambda_expression",
    "field_declaration_list",
];
const STREAMS: [&str; 6] = ["cin", "cout", "cerr", "endl", "stdin", "stdout"];
const NUMBER_FUNCTIONS: [&str; 9] = ["min", "max", "abs", "size", "length", "count", "strlen", "scanf", "empty"];

pub(super) struct CVariable<'a> {
    pub declared: Declared<'a>,
    pub scope: Range<usize>,
    pub kind: Type,
    pub is_constant: bool,
    pub is_field: bool,
    /// Its initialiser, or the body of a macro.
    pub value: Option<Range<usize>>,
    /// Absent for what a macro introduces.
    pub declaration: Option<Node<'a>>,
}

pub(super) struct CNames<'a> {
    pub text: &'a str,
    pub parsed: &'a Parsed,
    pub variables: Vec<CVariable<'a>>,
    aliases: Aliases<'a>,
}

impl<'a> CNames<'a> {
    pub fn new(text: &'a str, parsed: &'a Parsed) -> Self {
        let mut program = Self { text, parsed, variables: Vec::new(), aliases: Aliases::new() };
        for definition in &parsed.macros {
            let (name, body) = (definition.name.clone(), &text[definition.body.clone()]);
            for parameter in definition.parameters.iter().flatten() {
                program.introduce(parameter.clone(), definition.body.clone());
            }
            if ["long", "unsigned", "int"].iter().any(|word| body.starts_with(word)) {
                program.aliases.insert(&text[name], Type::Number);
            } else if definition.parameters.is_none()
                && !is_table(body)
                && body.contains(|character: char| character.is_ascii_digit())
            {
                let constant = program.introduce(name, definition.body.end..text.len());
                (constant.is_constant, constant.value) = (true, Some(definition.body.clone()));
            }
        }
        parsed.nodes().for_each(|node| program.visit(node));
        program
    }

    fn introduce(&mut self, name: Range<usize>, scope: Range<usize>) -> &mut CVariable<'a> {
        let (line, order) = (line_number(self.text, name.start), self.variables.len());
        let declared = Declared { name: &self.text[name], line, order };
        self.variables.push(CVariable {
            declared,
            scope,
            kind: Type::Number,
            is_constant: false,
            is_field: false,
            value: None,
            declaration: None,
        });
        &mut self.variables[order]
    }

    fn visit(&mut self, node: Node<'a>) {
        if node.is(&["type_definition", "alias_declaration"]) {
            if let (Some(name), Some(meaning)) = (node.field("declarator").or(node.field("name")), node.field("type")) {
                self.aliases.insert(name.text(self.text), Type::of_specifier(self.text, meaning, &self.aliases));
            }
        } else if self.is_macro_counter(node) {
            let end = node.enclosing(&["if_statement"]).map_or(0, |statement| statement.end_byte());
            self.introduce(node.byte_range(), node.end_byte()..end);
        } else if is_declared(node) {
            self.declare(node);
        }
    }

    /// Whether it names a macro that stands for several values, around which nothing can be written.
    pub fn is_table_macro(&self, node: Node) -> bool {
        let is_named = |definition: &&Macro| self.text[definition.name.clone()] == *node.text(self.text);
        self.parsed.macros.iter().filter(is_named).any(|definition| is_table(&self.text[definition.body.clone()]))
    }

    /// The `i` of `rep(i, n)`.
    pub fn is_macro_counter(&self, node: Node) -> bool {
        let clause = node.enclosing(&["condition_clause"]).filter(|_| node.is(&["identifier"]));
        clause.is_some_and(|clause| {
            clause.parent().is_some_and(|statement| self.parsed.macro_loops.contains(&statement.start_byte()))
                && self.text[clause.start_byte() + 1..node.start_byte()].trim().is_empty()
        })
    }

    fn declare(&mut self, name: Node<'a>) {
        let Some(declaration) = name.ancestors().find(|outer| outer.field("type").is_some()) else { return };
        let declarators: Vec<_> = name.ancestors().take_while(|outer| *outer != declaration).collect();
        let value = declarators.last().and_then(|outer| outer.field("value"));
        let mut kind = declaration
            .field("type")
            .map_or(Type::Unknown, |words| Type::of_specifier(self.text, words, &self.aliases));
        if kind == Type::Unknown && !name.is_in(&["structured_binding_declarator"]) {
            let element = declaration.field("right").map(|range| self.type_of(range).element());
            kind = element.or(value.map(|value| self.type_of(value))).unwrap_or(Type::Unknown);
        }
        for _ in declarators.iter().filter(|outer| outer.is(&["array_declarator", "pointer_declarator"])) {
            kind = Type::Array(Box::new(kind));
        }
        let is_field = name.is(&["field_identifier"]);
        let is_parameter = declaration.is_in(&["parameter_list"]);
        let scope = match name
            .ancestors()
            .find(|outer| outer.is(SCOPES) || (is_parameter && outer.is(&["declaration", "field_declaration"])))
        {
            Some(outer) if is_field => outer.byte_range(),
            Some(outer) => value.unwrap_or(name).end_byte()..outer.end_byte(),
            None => value.unwrap_or(name).end_byte()..self.text.len(),
        };
        let is_constant = declaration
            .parts()
            .iter()
            .any(|part| part.is(&["type_qualifier"]) && part.text(self.text).starts_with("const"));
        let variable = self.introduce(name.byte_range(), scope);
        (variable.kind, variable.is_constant, variable.is_field) = (kind, is_constant, is_field);
        (variable.value, variable.declaration) = (value.map(|value| value.byte_range()), Some(declaration));
    }

    /// What a name would mean at an offset.
    pub fn find(&self, name: &str, offset: usize) -> Option<&CVariable<'a>> {
        let named = self.variables.iter().filter(|variable| variable.declared.name == name);
        named.filter(|variable| variable.scope.contains(&offset)).min_by_key(|variable| variable.scope.len())
    }

    pub fn visible_at(&self, offset: usize) -> impl Iterator<Item = &CVariable<'a>> {
        self.variables.iter().filter(move |variable| {
            self.find(variable.declared.name, offset).is_some_and(|found| std::ptr::eq(found, *variable))
        })
    }

    fn variable(&self, name: Node) -> Option<&CVariable<'a>> {
        let text = name.text(self.text);
        if name.is(&["field_identifier"]) {
            return self.variables.iter().find(|field| field.is_field && field.declared.name == text);
        }
        self.find(text, name.start_byte())
    }

    pub fn type_of(&self, expression: Node) -> Type {
        let of_field = |name| expression.field(name).map_or(Type::Unknown, |inner| self.type_of(inner));
        let other = || Type::Other(expression.kind().to_owned());
        match expression.kind() {
            "identifier" | "field_identifier" => match self.variable(expression) {
                Some(variable) => variable.kind.clone(),
                None if STREAMS.contains(&expression.text(self.text)) => other(),
                None => Type::Unknown,
            },
            "qualified_identifier" => of_field("name"),
            "field_expression" => of_field("field"),
            "subscript_expression" => of_field("argument").element(),
            "update_expression" => of_field("argument"),
            "assignment_expression" => of_field("left"),
            "conditional_expression" => of_field("alternative"),
            "parenthesized_expression" => expression.parts().pop().map_or(Type::Unknown, |inner| self.type_of(inner)),
            "binary_expression" if expression.tokens().iter().any(|token| token.is(&["+", "-", "<<", ">>"])) => {
                Some(of_field("left")).filter(|left| !left.may_be_number()).unwrap_or_else(|| of_field("right"))
            }
            "pointer_expression" if expression.text(self.text).starts_with('*') => of_field("argument").element(),
            "call_expression" => self.result_of(expression).unwrap_or_else(other),
            "binary_expression" | "unary_expression" | "char_literal" | "true" | "false" | "sizeof_expression"
            | "cast_expression" => Type::Number,
            "number_literal" if expression.text(self.text).starts_with("1e") => Type::Unknown,
            "number_literal" => Type::Number,
            _ => other(),
        }
    }

    fn result_of(&self, call: Node) -> Option<Type> {
        let function = call.field("function")?;
        let name = function.field("field").or(function.field("name")).unwrap_or(function).text(self.text);
        if ["front", "back", "top", "at"].contains(&name) {
            return Some(self.type_of(function.field("argument")?).element());
        }
        let is_macro = self.parsed.macros.iter().any(|definition| &self.text[definition.name.clone()] == name);
        if NUMBER_FUNCTIONS.contains(&name) || is_macro || self.variable(function).is_some() {
            return Some(Type::Unknown);
        }
        let definition = self.parsed.file.root_node().parts().into_iter().find(|definition| {
            let declared = definition.field("declarator").and_then(|declarator| declarator.field("declarator"));
            definition.is(&["function_definition"]) && declared.is_some_and(|declared| declared.text(self.text) == name)
        })?;
        Some(Type::of_specifier(self.text, definition.field("type")?, &self.aliases))
    }
}

fn is_table(body: &str) -> bool {
    body.starts_with('{') || (body.contains(',') && !body.contains('('))
}

impl Vocabulary for CNames<'_> {
    const NOT: &'static str = "!";
    const AND: &'static str = "&&";
    const OR: &'static str = "||";
    const INFINITY: &'static str = "1000000000";
    const FOREIGN: &'static [&'static str] = &["and", "or", "//", "appendleft"];
    const IS_DYNAMIC: bool = false;

    fn text(&self) -> &str {
        self.text
    }

    fn may_be_number(&self, expression: Node) -> bool {
        let is_part_of_name = expression.is_field("function", &["call_expression"])
            || expression.is_field("argument", &["subscript_expression", "field_expression"])
            || expression.is_field("declarator", &["function_declarator"])
            || expression.is_in(&["qualified_identifier", "template_function", "sizeof_expression"]);
        !is_part_of_name && !self.is_table_macro(expression) && self.type_of(expression).may_be_number()
    }

    fn is_written(&self, expression: Node) -> bool {
        let reads_stream =
            |outer: Node| outer.tokens().iter().any(|token| token.is(&[">>"])) && !self.type_of(outer).may_be_number();
        let is_swapped = |list: Node| {
            list.prev_sibling()
                .is_some_and(|function| ["swap", "tie"].iter().any(|name| function.text(self.text).ends_with(name)))
        };
        is_declared(expression)
            || self.is_macro_counter(expression)
            || expression.is_field("left", &["assignment_expression"])
            || expression.is_in(&["update_expression", "pointer_expression", "lambda_capture_specifier"])
            || expression.parent().is_some_and(|outer| {
                let binds =
                    outer.field("declarator").is_some_and(|declarator| declarator.is(&["reference_declarator"]));
                let is_whole = expression.is_field("argument", &["subscript_expression"])
                    || outer.is(&["field_expression", "parenthesized_expression"]);
                binds || reads_stream(outer) || is_swapped(outer) || (is_whole && self.is_written(outer))
            })
    }

    fn other_names(&self, name: Node) -> Vec<(&str, Odds)> {
        let is_use = !is_declared(name) && !self.is_macro_counter(name) && !name.is_in(&["field_initializer"]);
        let Some(written) = self.variable(name).filter(|_| is_use) else { return Vec::new() };
        let others: Vec<_> = if name.is(&["field_identifier"]) {
            self.variables.iter().filter(|other| other.is_field && other.scope == written.scope).collect()
        } else {
            self.visible_at(name.start_byte()).collect()
        };
        let is_written = self.is_written(name);
        let fits = |other: &&CVariable| {
            let is_alike = other.kind == written.kind || (other.kind.may_be_number() && written.kind.may_be_number());
            is_alike && !(other.is_constant && is_written)
        };
        others
            .into_iter()
            .filter(fits)
            .map(|other| (other.declared.name, name_odds(written.declared, other.declared)))
            .collect()
    }
}
