//! Where a new index goes in one use of a table.

use super::notation::Addressing;
use super::tables::{StateTable, TableUse, tuple_elements};
use super::writing::{Workshop, scaled};
use crate::repair::edit::Replacement;
use crate::repair::sketch::{Part, Shape, definitions};

pub(super) fn insertion<'a>(
    workshop: &Workshop<'a>,
    table: &StateTable<'a>,
    addressing: Addressing,
    entry: &TableUse<'a>,
    index: &str,
    width: Option<usize>,
) -> Option<Vec<Replacement>> {
    match addressing {
        Addressing::Dimension => Some(vec![Replacement::insert(entry.whole.end(), format!("[{index}]"))]),
        Addressing::Front => Some(vec![Replacement::insert(entry.name.end(), format!("[{index}]"))]),
        Addressing::Factor => as_term(entry.key()?, index, width?),
        Addressing::Element => as_element(workshop, table, entry.key()?, index),
    }
}

fn as_term(key: Part, index: &str, width: usize) -> Option<Vec<Replacement>> {
    if index == "0" {
        return Some(if key.text() == "0" { Vec::new() } else { scaled(key, width) });
    }
    let term = if index.contains(['|', '^', '?', '&']) || index.contains(" if ") {
        format!("({index})")
    } else {
        index.to_owned()
    };
    let mut replacements = scaled(key, width);
    replacements.last_mut()?.text += &(key.sketch.styled(" + ") + &term);
    Some(replacements)
}

fn as_element<'a>(
    workshop: &Workshop<'a>,
    table: &StateTable<'a>,
    key: Part<'a>,
    index: &str,
) -> Option<Vec<Replacement>> {
    if let Some([.., last_but_one, last]) = tuple_elements(key).as_deref() {
        let space = if workshop.sketch.text[last_but_one.end()..last.start()].contains(' ') { " " } else { "" };
        return Some(vec![Replacement::insert(closing_brackets_end(*last, key), format!(",{space}{index}"))]);
    }
    let is_tuple = |key| tuple_elements(key).is_some() || named_tuples(workshop, key).is_some();
    let (open, close) =
        workshop.notation.key_extension(table.entries.iter().filter_map(TableUse::key).any(is_tuple), index)?;
    Some(vec![Replacement::insert(key.start(), open), Replacement::insert(key.end(), close)])
}

/// Where a tuple's last element ends, with any brackets around it.
fn closing_brackets_end(last: Part, tuple: Part) -> usize {
    let text = last.sketch.text;
    let opened = text[tuple.start()..last.start()]
        .chars()
        .rev()
        .take_while(|it| ['(', ' '].contains(it))
        .filter(|it| *it == '(')
        .count();
    let closings = text[last.end()..tuple.end()].match_indices(')').map(|(offset, _)| last.end() + offset + 1);
    closings.take(opened).last().unwrap_or(last.end())
}

/// The tuples that a key's variable is given, if it serves for nothing else.
pub(super) fn named_tuples<'a>(workshop: &Workshop<'a>, key: Part<'a>) -> Option<Vec<Part<'a>>> {
    let slot = key.slot().filter(|_| key.is(Shape::Name))?;
    let is_key =
        |name: Part| workshop.tables.iter().flat_map(|table| &table.entries).any(|entry| entry.key() == Some(name));
    let is_defined =
        |name: Part| name.parent().is_some_and(|outer| outer.value().is_some() && outer.child(0) == Some(name));
    let values =
        definitions(workshop.sketch, slot).map(|found| found.value().filter(|value| tuple_elements(*value).is_some()));
    workshop.sketch.mentions(slot).all(|name| is_key(name) || is_defined(name)).then(|| values.collect())?
}
