//! Tests the bounds before a table is read. A stray read that did no harm goes much further in a widened table.

use super::writing::Workshop;
use crate::repair::edit::{Edit, Replacement};
use crate::repair::sketch::{Part, Shape, constant};
use crate::repair::slip::{Odds, Slip};

const LOGICAL: [&str; 4] = ["&&", "||", "and", "or"];

pub(super) fn edits(workshop: &Workshop) -> Vec<Edit> {
    let entries = workshop.tables.iter().flat_map(|table| &table.entries).filter(|entry| entry.whole.is(Shape::Index));
    let moved: Vec<_> = entries.filter_map(|entry| Some((entry, bounds_first(entry.whole, &entry.indices)?))).collect();
    let Some((first, _)) = moved.first() else { return Vec::new() };
    let sentence =
        format!("Line {} read `{}` before it tested the bounds.", workshop.line(first.whole), first.name.word());
    Vec::from_iter(Edit::explained(
        Slip::Order,
        Odds::Usual,
        moved.into_iter().flat_map(|(_, it)| it).collect(),
        sentence,
    ))
}

/// The operands of `a && b && c`.
fn operands(chain: Part<'_>) -> Vec<Part<'_>> {
    let is_link = |part: Part| part.is(Shape::Operation) && part.word() == chain.word();
    chain.children().flat_map(|part| if is_link(part) { operands(part) } else { vec![part] }).collect()
}

/// Moves what follows an entry in its condition, up to the last test of a lower bound, in front of it.
fn bounds_first(entry: Part, indices: &[Part]) -> Option<Vec<Replacement>> {
    let joint = entry.ancestors().find(|outer| LOGICAL.contains(&outer.word()))?;
    let chain =
        std::iter::once(joint).chain(joint.ancestors()).take_while(|outer| outer.word() == joint.word()).last()?;
    let (operands, text) = (operands(chain), entry.sketch.text);
    let position = operands.iter().position(|operand| operand.holds(entry))?;
    let is_index = |part: Part| indices.iter().any(|index| index.text() == part.text());
    let is_bound = |test: &Part| ["<", "<=", ">", ">="].contains(&test.word()) && test.descendants().any(is_index);
    let is_lower = |test: &Part| is_bound(test) && test.descendants().any(|part| constant(part) == Some(0));
    let (read, later) = (operands[position], &operands[position + 1..]);
    let (first, last) =
        (later.first().filter(|_| later.iter().any(is_lower))?, later.iter().rfind(|test| is_bound(test))?);
    // Brackets around an operand lie outside its range, and would be torn apart.
    let between = &text[read.end()..first.start()];
    let tests = &text[first.start()..last.end()];
    (between.trim() == joint.word()
        && tests.matches('(').count() == tests.matches(')').count()
        && !text[..read.start()].ends_with("(("))
    .then(|| {
        vec![
            Replacement::insert(read.start(), format!("{tests}{between}")),
            Replacement::new(read.end()..last.end(), ""),
        ]
    })
}
