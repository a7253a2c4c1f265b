//! Edits of a search's design, which change several places at once.
//!
//! `search_loop`, `fields` and `tables` recognise the parts of a search in a sketch. Each transformation is
//! written once over those, and a language's `Notation` spells what it adds.

mod addressing;
mod best;
mod bounds;
mod copies;
mod counters;
mod fields;
mod indices;
mod moves;
mod notation;
mod rewrite;
mod search_loop;
mod tables;
mod widen;
mod writing;

pub(super) use fields::{Kept, StateField};
pub(super) use notation::{Addressing, Encoding, Notation, Reading, Widening};
use search_loop::SearchLoop;
pub(super) use tables::{StateTable, TableUse, tuple_elements};
use writing::Workshop;
pub(super) use writing::{LineOf, lines_after, lines_before, scaled};

use super::edit::Edit;
use super::sketch::Sketch;

/// The likeliest first. `line_of` gives the user's own line for an offset in the sketch.
pub(super) fn edits(sketch: &Sketch, notation: &dyn Notation, line_of: LineOf) -> Vec<Edit> {
    let mut edits = Vec::new();
    for search in SearchLoop::all(sketch) {
        let (fields, tables) = (StateField::all(&search), StateTable::all(&search));
        let workshop = Workshop { sketch, search: &search, fields: &fields, tables: &tables, notation, line_of };
        for transformation in [widen::edits, counters::edits, copies::edits, best::edits, bounds::edits, moves::edits] {
            for edit in transformation(&workshop) {
                if edits.iter().all(|known: &Edit| known.replacements != edit.replacements) {
                    edits.push(edit);
                }
            }
        }
    }
    edits.sort_by_key(|edit| edit.odds);
    edits
}
