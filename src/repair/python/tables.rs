//! Makes room for one more index in a table of Python, where it is made.

use crate::repair::edit::Replacement;
use crate::repair::sketch::{Part, Shape};
use crate::repair::transform::{Addressing, StateTable, Widening, scaled};

const ASSOCIATIVE: [&str; 5] = ["set", "dict", "defaultdict", "Counter", "OrderedDict"];

/// For `[entry] * length`, those two.
fn repeated(list: Part<'_>) -> Option<(Part<'_>, Part<'_>)> {
    let (first, second) = (list.child(0).filter(|_| list.word() == "*")?, list.child(1)?);
    let entry = |part: Part<'_>| part.is(Shape::Group).then_some(());
    entry(first)
        .and(first.child(0))
        .map(|entry| (entry, second))
        .or(entry(second).and(second.child(0)).map(|entry| (entry, first)))
}

/// What a collection is filled with.
fn entry_of(collection: Part<'_>) -> Option<Part<'_>> {
    match collection.shape() {
        Shape::Comprehension => collection.child(2),
        Shape::Call if collection.callee() == "defaultdict" => {
            collection.child(1).filter(|it| it.is(Shape::Function))?.last_child()
        }
        _ => repeated(collection).map(|(entry, _)| entry),
    }
}

/// The expressions that make its innermost level.
fn innermost<'a>(table: &StateTable<'a>) -> Vec<Part<'a>> {
    let made = table.others.iter().filter_map(|other| {
        let appended = other.key().filter(|_| other.whole.callee() == "append");
        let assigned = other.whole.parent().filter(|_| other.whole.is_target()).and_then(Part::value);
        Some((appended.or(assigned)?, table.depth.checked_sub(other.depth + 1)?))
    });
    made.flat_map(|(value, levels)| levels_down(value, levels)).collect()
}

/// The entries that are appended one by one, to the table or to a row that is built for it.
fn appended_entries<'a>(table: &StateTable<'a>) -> Vec<Part<'a>> {
    let direct = table.others.iter().filter(|other| other.depth == table.depth).filter_map(|other| other.key());
    let to_row = innermost(table)
        .into_iter()
        .filter(|made| made.text() == "[]")
        .filter_map(|made| made.parent()?.child(0)?.slot());
    let to_row = to_row.flat_map(|row| table.name.sketch.mentions(row)).filter_map(|name| name.method_call());
    direct.chain(to_row.filter(|call| call.callee() == "append").filter_map(|call| call.child(1))).collect()
}

/// A row may be built in a variable of its own, and appended to.
fn levels_down(value: Part<'_>, levels: usize) -> Vec<Part<'_>> {
    let Some(slot) = value.slot().filter(|_| value.is(Shape::Name)) else {
        return if levels == 0 {
            vec![value]
        } else {
            entry_of(value).map_or_else(Vec::new, |entry| levels_down(entry, levels - 1))
        };
    };
    let made = value.sketch.mentions(slot).filter_map(|name| {
        let appended = name.method_call().filter(|call| call.callee() == "append").and_then(|call| call.child(1));
        let assigned = name.as_child(0, Shape::Assignment).and_then(Part::value).filter(|it| !it.is(Shape::Name));
        appended.zip(levels.checked_sub(1)).or(assigned.map(|it| (it, levels)))
    });
    made.flat_map(|(value, levels)| levels_down(value, levels)).collect()
}

pub(super) fn is_associative(table: &StateTable) -> bool {
    let is_mapping = |made: &Part| ASSOCIATIVE.contains(&made.callee()) || made.text().starts_with('{');
    table.entries.iter().any(|entry| entry.is_keyed()) || innermost(table).iter().any(is_mapping)
}

/// What an entry is until it is written.
pub(super) fn default_entry<'a>(table: &StateTable<'a>) -> Option<&'a str> {
    innermost(table).into_iter().find_map(entry_of).map(Part::text)
}

pub(super) fn widening<'a>(table: &StateTable<'a>, width: Option<usize>) -> Option<Widening<'a>> {
    let (sketch, made) = (table.name.sketch, innermost(table));
    let widening = |addressing, replacements| Some(Widening { addressing, replacements, first_keys: Vec::new() });
    if is_associative(table) {
        let first_keys = made.into_iter().flat_map(first_keys).collect();
        return Some(Widening { addressing: Addressing::Element, replacements: Vec::new(), first_keys });
    }
    let (open, close) = match width {
        Some(width) => ("[".to_owned(), sketch.styled(&format!("] * {width}"))),
        None => ("defaultdict(lambda: ".to_owned(), ")".to_owned()),
    };
    let wrapped =
        |entry: Part| vec![Replacement::insert(entry.start(), &open), Replacement::insert(entry.end(), &close)];
    // Each entry needs a list of its own, so a repetition becomes a comprehension.
    let deepened = |list: &Part| {
        let Some((entry, length)) = repeated(*list) else { return entry_of(*list).map(wrapped) };
        let (head, middle) =
            (Replacement::new(list.start()..entry.start(), format!("[{open}")), format!("{close} for _ in range("));
        Some(if entry.end() < length.start() {
            vec![
                head,
                Replacement::new(entry.end()..length.start(), middle),
                Replacement::new(length.end()..list.end(), ")]"),
            ]
        } else {
            vec![head, Replacement::new(entry.end()..list.end(), format!("{middle}{})]", length.text()))]
        })
    };
    let deeper: Vec<_> =
        made.iter().filter_map(deepened).chain(appended_entries(table).into_iter().map(wrapped)).flatten().collect();
    if !deeper.is_empty() {
        let has_import = width.is_some()
            || sketch
                .all()
                .any(|part| part.text().starts_with("from collections") && part.text().contains("defaultdict"));
        return widening(
            Addressing::Dimension,
            deeper
                .into_iter()
                .chain((!has_import).then(|| import(table.name, "from collections import defaultdict")))
                .collect(),
        );
    }
    // A `bytearray` or an `array` stays flat.
    let length = |flat: &Part<'a>| flat.child(1).filter(|_| flat.callee() == "bytearray" || flat.word() == "*");
    let longer: Vec<_> = made.iter().filter_map(length).flat_map(|length| scaled(length, width.unwrap_or(1))).collect();
    widening(Addressing::Factor, longer).filter(|it| width.is_some() && !it.replacements.is_empty())
}

/// Those of `{key}`, `{key: 0}` or `set([key])`.
fn first_keys(collection: Part<'_>) -> Vec<Part<'_>> {
    let listed = if ["set", "list"].contains(&collection.callee()) { collection.child(1) } else { Some(collection) };
    let elements = listed.filter(|listed| listed.is(Shape::Group)).into_iter().flat_map(Part::children);
    elements.map(|element| element.child(0).filter(|_| element.is(Shape::Other)).unwrap_or(element)).collect()
}

/// Before the first statement that may follow an import.
pub(super) fn import(anywhere: Part, statement: &str) -> Replacement {
    let module = anywhere.ancestors().last().unwrap_or(anywhere);
    let first =
        module.children().find(|it| !it.text().starts_with(['"', '\'']) && !it.text().starts_with("from __future__"));
    Replacement::insert(first.map_or(0, Part::start), format!("{statement}\n"))
}
