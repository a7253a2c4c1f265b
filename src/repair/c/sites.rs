//! Writes many edits into one C or C++ program, each behind a switch.
//!
//! A *site* is an expression or a statement that can be written out again beside itself, so that the
//! copy sees the same names. An edit goes to the smallest site that holds it.

use std::collections::BTreeMap;
use std::ops::Range;

use tree_sitter::Node;

use super::names::CNames;
use crate::repair::edit::{Edit, apply};
use crate::repair::slip::Slip;
use crate::repair::syntax::{Syntax, contains};

const DECLARATIONS: &str = "extern int mazediff_edit; int mazediff_reach(int, int);\n";
const STATEMENTS: &[&str] = &[
    "expression_statement",
    "return_statement",
    "break_statement",
    "continue_statement",
    "if_statement",
    "while_statement",
    "do_statement",
    "for_statement",
    "for_range_loop",
    "compound_statement",
];
const LISTS: &[&str] = &["initializer_list", "argument_list", "comma_expression"];
/// Expressions that are never written to.
const PLAIN_VALUES: &[&str] =
    &["number_literal", "char_literal", "true", "false", "binary_expression", "unary_expression"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Statement,
    /// Only its truth counts.
    Condition,
    /// Only its side effects count.
    Effect,
    Value,
}

#[derive(Clone)]
struct Site {
    range: Range<usize>,
    form: Form,
    is_in_macro: bool,
}

pub(in crate::repair) struct Sites {
    /// The source, with `const` for `constexpr` so that such a value can be switched.
    text: String,
    sites: Vec<Site>,
    constants: Vec<Range<usize>>,
}

/// A program with a switch.
#[derive(Default)]
pub(in crate::repair) struct Switched {
    pub text: String,
    /// For each number from 1, the position of its edit among those given.
    pub edits: Vec<usize>,
    /// For each number from 1, the part of `text` that holds its copy.
    pub copies: Vec<Range<usize>>,
    /// The part of `text` that each site became, with the numbers of its edits less one.
    pub sites: Vec<(Range<usize>, Range<usize>)>,
}

impl Sites {
    pub(super) fn new(program: &CNames, constants: &[Range<usize>]) -> Self {
        let mut text = program.text.to_owned();
        let mut sites = Vec::new();
        for node in program.parsed.nodes() {
            if node.is(&["type_qualifier"]) && node.is_in(&["declaration"]) && node.text(program.text) == "constexpr" {
                text.replace_range(node.byte_range(), "const    ");
            }
            let range = node.byte_range();
            let is_usable = !node.has_error() && !constants.iter().any(|constant| contains(constant, &range));
            if let Some(form) = form(program, node).filter(|_| is_usable) {
                sites.push(Site { is_in_macro: program.parsed.macro_at(range.start).is_some(), range, form });
            }
        }
        Self { text, sites, constants: constants.to_vec() }
    }

    pub fn can_switch(&self, edit: &Edit) -> bool {
        self.site_of(edit).is_some()
    }

    fn site_of(&self, edit: &Edit) -> Option<Site> {
        let span = edit.span();
        if edit.slip == Slip::Reset && span.is_empty() {
            return Some(Site { range: span, form: Form::Statement, is_in_macro: false });
        }
        if self.constants.iter().any(|constant| edit.core().iter().any(|part| contains(constant, &part.range))) {
            return None;
        }
        self.sites.iter().filter(|site| contains(&site.range, &span)).min_by_key(|site| site.range.len()).cloned()
    }

    pub fn switched(&self, edits: &[Edit]) -> Switched {
        let mut used: BTreeMap<_, (Site, Vec<usize>)> = BTreeMap::new();
        for (position, edit) in edits.iter().enumerate() {
            if let Some(site) = self.site_of(edit) {
                // An insertion comes before the statement at its place, and an outer site before an inner one.
                let order = (site.range.start, !site.range.is_empty(), std::cmp::Reverse(site.range.end));
                used.entry(order).or_insert((site, Vec::new())).1.push(position);
            }
        }
        let used = used.into_values().collect::<Vec<_>>().into_iter().peekable();
        let switched = Switched { text: DECLARATIONS.to_owned(), ..Switched::default() };
        let mut writer = Writer { source: &self.text, edits, used, switched };
        writer.write(0..self.text.len());
        writer.switched
    }
}

fn form(program: &CNames, node: Node) -> Option<Form> {
    let parent = node.parent()?;
    let is_logical = |node: Node| {
        node.is(&["binary_expression"]) && node.tokens().iter().any(|token| token.is(&["&&", "||", "and", "or"]))
    };
    let is_macro_loop =
        |clause: Node| clause.parent().is_some_and(|outer| program.parsed.macro_loops.contains(&outer.start_byte()));
    // What holds it, apart from the lists that it is in.
    let holder = node.ancestors().find(|outer| !outer.is(LISTS))?;
    if program.is_table_macro(node) {
        None
    } else if node.is(STATEMENTS) {
        (!parent.is(&["switch_statement"])).then_some(Form::Statement)
    } else if holder.is(&["condition_clause"]) && is_macro_loop(holder) {
        (!node.is(LISTS) && !program.is_macro_counter(node)).then_some(Form::Value)
    } else if node.is_field("condition", &["for_statement"])
        || (parent.is(&["condition_clause"])
            && !parent.is_in(&["switch_statement"])
            && !node.is(&["declaration", "init_statement"]))
        || (is_logical(parent) && !is_logical(node))
    {
        Some(Form::Condition)
    } else if node.is_field("update", &["for_statement"])
        || (node.is_field("initializer", &["for_statement"]) && !node.is(&["declaration"]))
    {
        Some(Form::Effect)
    } else if holder.is(&["init_declarator", "field_initializer"]) && holder.parts().first() != Some(&node) {
        let is_bound = holder.field("declarator").is_some_and(|declarator| declarator.is(&["reference_declarator"]));
        let is_copyable = !node.is(LISTS) && !node.is(&["lambda_expression", "string_literal", "initializer_pair"]);
        (is_copyable && !is_bound).then_some(Form::Value)
    } else if parent.is(&["subscript_argument_list"]) && program.type_of(node).may_be_number() {
        Some(Form::Value)
    } else {
        // The whole of a macro, unless brackets would change its meaning.
        let is_body = parent.is(&["expression_statement"]) && program.parsed.macro_at(node.start_byte()).is_some();
        let is_bracketed =
            node.is(&["parenthesized_expression"]) && node.parts().iter().all(|inner| inner.is(PLAIN_VALUES));
        (is_body && (is_bracketed || (node.is(PLAIN_VALUES) && node.parts().len() < 2))).then_some(Form::Value)
    }
}

struct Writer<'a> {
    source: &'a str,
    edits: &'a [Edit],
    /// The sites still to write, in the order of the text, with the positions of their edits.
    used: std::iter::Peekable<std::vec::IntoIter<(Site, Vec<usize>)>>,
    switched: Switched,
}

impl Writer<'_> {
    fn write(&mut self, part: Range<usize>) {
        let mut copied = part.start;
        // An insertion at the end of a part belongs to what follows it.
        while let Some((site, positions)) = self.used.next_if(|(site, _)| site.range.start < part.end) {
            self.switched.text += &self.source[copied..site.range.start];
            self.write_site(&site, &positions);
            copied = site.range.end;
        }
        self.switched.text += &self.source[copied..part.end];
    }

    /// Each copy has lines of its own, so that the compiler's complaints name it.
    fn write_site(&mut self, site: &Site, positions: &[usize]) {
        let line_end = if site.is_in_macro { "\\\n" } else { "\n" };
        let (start, numbers) =
            (self.switched.text.len(), self.switched.edits.len()..self.switched.edits.len() + positions.len());
        self.switched.edits.extend(positions);
        self.switched.copies.resize(numbers.end, 0..0);
        let is_off = format!("!mazediff_reach({}, {})", numbers.start + 1, numbers.end);
        let (open, close) = match site.form {
            Form::Statement => ("{", "}"),
            Form::Condition => ("!!(", ")"),
            Form::Effect => ("(void)(", ")"),
            Form::Value => ("(", ")"),
        };
        let is_statement = site.form == Form::Statement;
        self.switched.text +=
            &if is_statement { format!("{{if ({is_off}) {open}") } else { format!("({is_off} ? {open}") };
        self.write(site.range.clone());
        self.switched.text += close;
        for (number, &position) in numbers.clone().zip(positions) {
            let copy = apply(self.source, site.range.clone(), self.edits[position].core());
            // A reset may come with a header, which this program lacks.
            let copy = if site.range.is_empty() { copy.replace("memset", "__builtin_memset") } else { copy };
            let is_on = format!("mazediff_edit == {}", number + 1);
            let choice = match (is_statement, number + 1 == numbers.end) {
                (true, true) => "else".to_owned(),
                (true, false) => format!("else if ({is_on})"),
                (false, true) => ":".to_owned(),
                (false, false) => format!(": {is_on} ?"),
            };
            self.switched.text += line_end;
            let copy_start = self.switched.text.len();
            self.switched.text += &format!("{choice} {open}{copy}{close}");
            self.switched.copies[number] = copy_start..self.switched.text.len();
        }
        self.switched.text += line_end;
        self.switched.text += if is_statement { "}" } else { ")" };
        self.switched.sites.push((start..self.switched.text.len(), numbers));
    }
}
