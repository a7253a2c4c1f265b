//! Makes room for one more index in a table of C or C++, where it is made and where it is cleared.

use std::ops::Range;

use regex_lite::Regex;

use super::headers;
use crate::repair::edit::Replacement;
use crate::repair::sketch::{Part, Shape, constant};
use crate::repair::transform::{
    Addressing, StateField, StateTable, TableUse, Widening, lines_after, scaled, tuple_elements,
};

/// The name of a template, and where its arguments are.
pub(super) fn template(kind: &str) -> Option<(&str, Vec<Range<usize>>)> {
    let open = kind.find('<')?;
    let (mut arguments, mut start, mut depth) = (Vec::new(), open + 1, 0);
    for (at, character) in kind.char_indices().skip_while(|(at, _)| *at <= open) {
        match (character, depth) {
            ('<' | '(', _) => depth += 1,
            (',' | '>', 0) => {
                arguments.push(std::mem::replace(&mut start, at + 1)..at);
                if character == '>' {
                    break;
                }
            }
            ('>' | ')', _) => depth -= 1,
            _ => {}
        }
    }
    Some((kind[..open].trim(), arguments))
}

/// What a type stands for, if `typedef` or `using` has given it its name.
pub(super) fn resolved<'a>(text: &'a str, kind: &'a str) -> &'a str {
    let name = regex_lite::escape(kind);
    let alias = Regex::new(&format!(r"typedef\s+([^;{{]+?)\s*\b{name}\s*;|using\s+{name}\s*=\s*([^;]+);")).ok();
    let found = alias.and_then(|alias| alias.captures(text)).filter(|_| !kind.is_empty());
    found.and_then(|found| found.get(1).or(found.get(2))).map_or(kind, |meaning| meaning.as_str())
}

/// Where the arguments of the innermost such template in a declaration's type are, in the source.
fn arguments_of(declaration: Part, name: &str) -> Option<Vec<Range<usize>>> {
    let offset = declaration.word().replace(" <", "< ").rfind(&format!("{name}<"))?;
    let start = declaration.word_range().start + offset;
    let (_, arguments) = template(&declaration.word()[offset..])?;
    Some(arguments.into_iter().map(|argument| start + argument.start..start + argument.end).collect())
}

/// The member that counts how much of a field's array is in use.
pub(super) fn count_of<'a>(field: &StateField<'a>) -> Option<&'a str> {
    field.mentions.iter().find_map(|mention| {
        let element = mention.as_child(0, Shape::Index).filter(|element| element.is_target())?;
        let index = element.child(1)?;
        let count = index.descendants().find(|part| part.is(Shape::Member))?;
        let is_counted = !index.descendants().any(|part| part.is(Shape::Index) || part.is(Shape::Operation));
        let is_flag = element.parent()?.value()?.is(Shape::Literal);
        (is_counted && !is_flag).then(|| count.word())
    })
}

pub(super) fn widening<'a>(table: &StateTable<'a>, width: usize, is_c: bool) -> Option<Widening<'a>> {
    let declarations: Vec<_> =
        table.others.iter().filter_map(|other| other.name.as_child(0, Shape::Declaration)).collect();
    let declaration = *declarations.first()?;
    let dimensions = |declaration: &Part| declaration.child(1).map_or(0, |sizes| sizes.children().count());
    let kind = resolved(declaration.sketch.text, declaration.word()).replace("bitset", "");
    let is_associative = kind.contains("set") || kind.contains("map");
    let (addressing, mut replacements) = if declarations.iter().any(|it| dimensions(it) == table.depth) {
        let arrays = declarations.iter().filter(|it| dimensions(it) > 0);
        let sizes = arrays.filter_map(|it| Some(Replacement::insert(it.child(1)?.end(), format!("[{width}]"))));
        (Addressing::Dimension, sizes.chain(off_the_stack(declaration, is_c).unwrap_or_default()).collect())
    } else if !is_associative {
        let sizes =
            table.others.iter().filter_map(|other| allocated(other, table.depth)).flat_map(|size| scaled(size, width));
        let fixed = declarations.iter().filter_map(|it| fixed_size(*it, width)).flatten();
        (Addressing::Factor, Some(Vec::from_iter(sizes.chain(fixed))).filter(|all| !all.is_empty())?)
    } else if let Some(longer) = declarations.iter().map(|it| longer_key(*it, table)).collect() {
        (Addressing::Element, longer)
    } else {
        (Addressing::Front, vec![Replacement::insert(declaration.child(0)?.end(), format!("[{width}]"))])
    };
    replacements.extend(
        table.others.iter().chain(&table.entries).filter_map(|used| cleared(table, used, addressing, width)).flatten(),
    );
    Some(Widening { addressing, replacements, first_keys: Vec::new() })
}

/// A local array of some megabytes would overflow the stack.
fn off_the_stack(declaration: Part, is_c: bool) -> Option<Vec<Replacement>> {
    let statement = declaration.parent().filter(|it| it.is(Shape::Statement) && !it.text().starts_with("static"))?;
    declaration.enclosing(Shape::Function)?;
    let (name, sizes) = (declaration.child(0)?.text(), declaration.child(1)?);
    let is_fixed = sizes.children().all(|size| constant(size).is_some());
    if !is_fixed || statement.children().any(|other| other != declaration && other.value().is_some()) {
        return None;
    }
    let mut replacements = vec![Replacement::insert(statement.start(), "static ")];
    if declaration.value().is_some() {
        let clearing = declaration.sketch.styled(&format!("memset({name}, 0, sizeof({name}));"));
        replacements.extend(headers::for_memset(declaration.sketch.text, is_c));
        replacements.push(lines_after(statement, &[clearing], " "));
    }
    Some(replacements)
}

/// The length that a use gives to the innermost level of a vector or of a block of memory.
fn allocated<'a>(used: &TableUse<'a>, depth: usize) -> Option<Part<'a>> {
    let declared = used.name.as_child(0, Shape::Declaration);
    let sizing = used.whole.method_call().filter(|call| ["assign", "resize"].contains(&call.callee()));
    let mut making = sizing.or_else(|| used.whole.parent().filter(|_| used.whole.is_target())?.value())?;
    for _ in used.depth + declared.and_then(|it| it.child(1)).map_or(0, |sizes| sizes.children().count()) + 1..depth {
        making = *making.arguments().get(1)?;
    }
    match making.shape() {
        Shape::Other if making.text().starts_with("new") => making.last_child()?.child(0),
        Shape::Group | Shape::Call => making.arguments().first().copied(),
        _ => None,
    }
}

/// The length in the type of a `bitset` or an `array`.
fn fixed_size(declaration: Part, width: usize) -> Option<Vec<Replacement>> {
    let length = arguments_of(declaration, "bitset").or_else(|| arguments_of(declaration, "array"))?.pop()?;
    let written = declaration.sketch.text[length.clone()].trim();
    let factor = if written.contains(['+', '-', '<']) { format!("({written})") } else { written.to_owned() };
    let end = length.start + declaration.sketch.text[length].trim_end().len();
    Some(vec![Replacement::new(end - written.len()..end, factor + &declaration.sketch.styled(&format!(" * {width}")))])
}

fn longer_key(declaration: Part, table: &StateTable) -> Option<Replacement> {
    let is_written_out =
        table.entries.iter().all(|entry| entry.key().and_then(tuple_elements).is_some_and(|all| all.len() > 2));
    let last = arguments_of(declaration, "tuple").filter(|_| is_written_out)?.pop()?;
    Some(Replacement::insert(last.end, declaration.sketch.styled(", int")))
}

/// `memset` and `fill` have that much more to go over.
fn cleared(table: &StateTable, used: &TableUse, addressing: Addressing, width: usize) -> Option<Vec<Replacement>> {
    let call =
        used.whole.enclosing(Shape::Call).filter(|call| ["memset", "fill", "fill_n"].contains(&call.callee()))?;
    let arguments = call.arguments();
    let argument = arguments.iter().take(2).find(|argument| argument.holds(used.whole))?;
    let count = match call.callee() {
        "memset" => arguments.get(2).copied(),
        "fill_n" => arguments.get(1).copied(),
        _ => argument.child(1).filter(|_| argument.word() == "+" && *argument != arguments[0]),
    };
    let is_measured =
        |count: &Part| count.names_any(&Vec::from_iter(table.name.slot())) || count.text().contains(table.name.word());
    let mut replacements =
        count.filter(|count| !is_measured(count)).map_or_else(Vec::new, |count| scaled(count, width));
    if addressing == Addressing::Dimension && call.callee() != "memset" && used.depth < table.depth {
        replacements.push(Replacement::insert(used.whole.end(), "[0]"));
    }
    Some(replacements)
}
