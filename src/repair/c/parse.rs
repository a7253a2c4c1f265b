//! Parses C and C++, with their macros.
//!
//! A grammar that knows no names misreads some everyday lines. It is given a copy of the text in which
//! those are spelled otherwise at the same length, so its offsets hold for the real text.

use std::collections::HashSet;
use std::ops::Range;

use regex_lite::Regex;
use tree_sitter::{Node, Tree};

use crate::repair::syntax::{self, Syntax};

/// Makes statements of a macro's body. It is no longer than `#define X `.
const MACRO_OPENING: &str = "void f(){";
/// Makes an array's values of a body in braces.
const TABLE_OPENING: &str = "int f[]=";
/// Names in C, and keywords to the grammar.
const C_PLUS_PLUS_WORDS: &str = r"\b(new|delete|this|class|template|try|catch|throw|public|private|protected|friend|operator|using|namespace|virtual|explicit|export|typename|mutable|concept|requires)\b";
pub(super) const LOOPS: &[&str] = &["for_statement", "for_range_loop", "while_statement", "do_statement"];

pub(super) struct Parsed {
    pub file: Tree,
    pub macros: Vec<Macro>,
    /// Where a macro such as `rep(i, n)` is used. The tree has an `if` there.
    pub macro_loops: HashSet<usize>,
}

pub(super) struct Macro {
    pub name: Range<usize>,
    pub parameters: Option<Vec<Range<usize>>>,
    pub body: Range<usize>,
    /// Absent if the body is neither an expression, statements nor a table.
    pub tree: Option<Tree>,
}

fn parse(text: &[u8]) -> Tree {
    syntax::parse(tree_sitter_cpp::LANGUAGE, text)
}

impl Parsed {
    pub fn new(text: &str, is_c: bool) -> Self {
        let mut copy = text.as_bytes().to_vec();
        for word in Regex::new(C_PLUS_PLUS_WORDS).expect("a valid pattern").find_iter(text).filter(|_| is_c) {
            copy[word.start()] = b'_';
        }
        let first = parse(&copy);
        let definitions: Vec<_> =
            first.root_node().descendants().filter(|node| node.is(&["preproc_def", "preproc_function_def"])).collect();
        let macro_loops = respell_macro_loops(text, &definitions, &mut copy);
        respell_comparisons(text, first.root_node(), &mut copy);
        let mut file = parse(&copy);
        if respell_constructor_calls(file.root_node(), &mut copy) {
            file = parse(&copy);
        }
        Self {
            macros: definitions.iter().filter_map(|definition| Macro::new(*definition, &copy)).collect(),
            file,
            macro_loops,
        }
    }

    /// The nodes of the file, and then those of each macro's body.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.file.root_node().descendants().chain(self.macros.iter().flat_map(Macro::nodes))
    }

    pub fn macro_at(&self, offset: usize) -> Option<&Macro> {
        self.macros.iter().find(|found| (found.body.start..=found.body.end).contains(&offset))
    }
}

impl Macro {
    fn new(definition: Node, copy: &[u8]) -> Option<Self> {
        let body = definition.field("value")?.byte_range();
        let between = |(opening, closing): (&str, &str)| {
            let opening = format!("{opening:width$}", width = body.start);
            let tree = parse(&[opening.as_bytes(), &copy[body.clone()], closing.as_bytes()].concat());
            (!tree.root_node().has_error()).then_some(tree)
        };
        let tree = [(MACRO_OPENING, "\n;}"), (TABLE_OPENING, "\n;")].into_iter().find_map(between);
        Some(Self {
            name: definition.field("name")?.byte_range(),
            parameters: definition.field("parameters").map(|list| list.parts().iter().map(Node::byte_range).collect()),
            body,
            tree,
        })
    }

    fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        let nodes = self.tree.iter().flat_map(|tree| tree.root_node().descendants());
        nodes.filter(|node| syntax::contains(&self.body, &node.byte_range()))
    }
}

/// `rep(i, n)` becomes `if (i, n)`, or nothing if the name has no room for that.
fn respell_macro_loops(text: &str, definitions: &[Node], copy: &mut [u8]) -> HashSet<usize> {
    let mut starts = HashSet::new();
    for definition in definitions.iter().filter(|definition| definition.is(&["preproc_function_def"])) {
        let (Some(name), Some(body)) = (definition.field("name"), definition.field("value")) else { continue };
        let (name, body) = (name.text(text), body.text(text));
        if !body.starts_with("for") || !body.split("//").next().is_some_and(|code| code.trim_end().ends_with(')')) {
            continue;
        }
        let Ok(uses) = Regex::new(&format!(r"\b{name}\s*\((?:[^()]|\([^()]*\))*\)")) else { continue };
        for found in uses.find_iter(text).filter(|found| found.start() >= definition.end_byte()) {
            if name.len() == 1 {
                copy[found.range()].fill(b' ');
            } else {
                copy[found.start()..][..name.len()].copy_from_slice(format!("{:1$}", "if", name.len()).as_bytes());
                starts.insert(found.start());
            }
        }
    }
    starts
}

/// In `x < 0 || x > n`, the `<` after a variable opens no template. It becomes `>`, which binds alike.
fn respell_comparisons(text: &str, root: Node, copy: &mut [u8]) {
    let mut variables: HashSet<_> = ["first", "second"].into();
    variables.extend(root.descendants().filter(|node| is_declared(*node)).map(|node| node.text(text)));
    let templates = root.descendants().filter(|node| node.is_field("type", &["declaration", "field_declaration"]));
    for template in
        templates.flat_map(|node| node.descendants()).filter(|node| node.is_field("name", &["template_type"]))
    {
        variables.remove(template.text(text));
    }
    let comparison = Regex::new(r"(\w+)\s*<[^<=]").expect("a valid pattern");
    let mut from = 0;
    while let Some(found) = comparison.captures_at(text, from) {
        let start = found.get(0).expect("the whole match").start();
        from = start + found[0].find('<').expect("it is in the pattern");
        if variables.contains(&found[1]) {
            copy[from] = b'>';
        }
    }
}

/// Whether it is the name in the declaration of a variable, a parameter or a field.
pub(super) fn is_declared(name: Node) -> bool {
    const DECLARATIONS: &[&str] = &[
        "declaration",
        "field_declaration",
        "parameter_declaration",
        "optional_parameter_declaration",
        "for_range_loop",
        "init_declarator",
        "array_declarator",
        "pointer_declarator",
    ];
    name.is(&["identifier", "field_identifier"])
        && (name.is_field("declarator", DECLARATIONS)
            || name.is_in(&["reference_declarator", "structured_binding_declarator"]))
}

/// In a function, `vector<int> seen(n * n)` declares no function. Its brackets become braces.
fn respell_constructor_calls(root: Node, copy: &mut [u8]) -> bool {
    let mut has_changed = false;
    for declarator in
        root.descendants().filter(|node| node.is(&["function_declarator"]) && node.is_in(&["declaration"]))
    {
        let Some(list) = declarator.field("parameters") else { continue };
        let is_local = declarator.enclosing(&["compound_statement"]).is_some();
        if is_local && !list.has_error() && !list.descendants().any(|node| node.is(&["primitive_type"])) {
            (copy[list.start_byte()], copy[list.end_byte() - 1]) = (b'{', b'}');
            has_changed = true;
        }
    }
    has_changed
}
