//! Gives the tables of a search one more index, so that arrivals with different snakes are told apart.

use super::fields::{Kept, StateField};
use super::rewrite::Rewrite;
use super::tables::StateTable;
use super::writing::Workshop;
use crate::repair::edit::{Edit, Replacement};
use crate::repair::sketch::{Part, Shape, constant, definitions};
use crate::repair::slip::{Odds, Slip};

/// The sets of five snakes, if they are counted from 0 and from 1.
const WIDTHS: [usize; 2] = [32, 64];
/// Every state of the largest maze, and some to spare.
const QUEUE_CAPACITY: i64 = 3_300_000;
const MAX_FIELDS: usize = 4;

pub(super) fn edits(workshop: &Workshop) -> Vec<Edit> {
    let Workshop { search, tables, .. } = workshop;
    let mut edits = Vec::new();
    let mut widths = WIDTHS;
    if counts_from_one(workshop) {
        widths.reverse();
    }
    let has_snakes = |table: &StateTable| {
        workshop.fields.iter().any(|field| field.odds == Odds::Usual && table.is_indexed_by(search, field))
    };
    let lacking = workshop.fields.iter().filter_map(|field| {
        let lacking: Vec<_> = tables.iter().filter(|table| !table.is_indexed_by(search, field)).collect();
        (!lacking.is_empty()).then_some((field, lacking))
    });
    for (field, lacking) in lacking.take(MAX_FIELDS) {
        if field.kept == Kept::Number && lacking.iter().all(|table| has_snakes(table)) {
            continue;
        }
        let is_doubtful = lacking.iter().all(|table| table.has_whole_states(search));
        let alone = lacking.iter().filter(|_| lacking.len() > 1).map(|table| vec![*table]);
        let mut ways = Vec::new();
        for (choice, tables) in std::iter::once(lacking.clone()).chain(alone).enumerate() {
            let found = rewrites(workshop, field, &tables, widths).into_iter();
            let penalty = 3 * usize::from(choice > 0);
            ways.extend(
                found.map(|(cost, replacements)| (cost + penalty, replacements, sentence(workshop, field, &tables))),
            );
        }
        ways.sort_by_key(|(cost, ..)| *cost);
        ways.truncate(if field.kept == Kept::Number { 1 } else { usize::MAX });
        for (number, (cost, replacements, sentence)) in ways.into_iter().enumerate() {
            let odds = match cost {
                _ if number == 0 && !is_doubtful => Odds::Usual,
                ..=3 => Odds::Occasional,
                _ => Odds::Rare,
            };
            let replacements = [replacements, longer_queue(workshop)].concat();
            edits.extend(Edit::explained(Slip::Table, odds.max(field.odds), replacements, sentence));
        }
    }
    edits
}

/// Each way to index these tables by a field, with a number that is lower for the likelier.
fn rewrites<'a>(
    workshop: &'a Workshop<'a>,
    field: &'a StateField<'a>,
    tables: &[&'a StateTable<'a>],
    widths: [usize; 2],
) -> Vec<(usize, Vec<Replacement>)> {
    let mut ways = Vec::new();
    for (rank, width) in widths.into_iter().enumerate() {
        for (number, encoding) in
            workshop.notation.encodings(field, tables[0], width.ilog2() as usize).iter().enumerate()
        {
            let width = Some(width).filter(|_| encoding.is_number);
            let mut pair =
                [true, false].map(|prefers_own| Rewrite::new(workshop, field, encoding, width, prefers_own).of(tables));
            // Packing the snakes once is shorter than at each use, and will do unless times are read back.
            let lines = |way: &Option<Vec<Replacement>>| {
                way.iter().flatten().map(|part| part.text.matches('\n').count()).sum::<usize>()
            };
            if pair[1].is_some() && lines(&pair[1]) < lines(&pair[0]) && !tables.iter().any(|table| table.is_added_to())
            {
                pair.reverse();
            }
            ways.extend(
                pair.into_iter().enumerate().filter_map(|(second, way)| Some((2 * (rank + number) + second, way?))),
            );
        }
    }
    ways
}

fn sentence(workshop: &Workshop, field: &StateField, tables: &[&StateTable]) -> String {
    let named = tables.iter().map(|table| format!("`{}` on line {}", table.name.word(), workshop.line(table.name)));
    format!("{} did not tell arrivals apart by `{}`.", Vec::from_iter(named).join(" and "), field.name())
}

/// Whether a counter is stepped before it numbers a snake, or begins at 1.
fn counts_from_one(workshop: &Workshop) -> bool {
    let is_snake = |part: Part| ["'S'", "\"S\""].contains(&part.text());
    let tests = workshop.sketch.all().filter(|part| part.is(Shape::If) && !workshop.search.runs(*part));
    let mut branches = tests
        .filter(|test| test.child(0).is_some_and(|it| it.descendants().any(is_snake)))
        .filter_map(|test| test.child(1));
    branches.any(|branch| {
        let mut steps =
            branch.descendants().filter(|part| part.is(Shape::Assignment) && ["++", "+="].contains(&part.word()));
        steps.any(|step| {
            let Some(slot) = step.child(0).and_then(Part::slot) else { return false };
            let is_used_after =
                branch.descendants().any(|part| part.start() >= step.end() && part.slot() == Some(slot));
            let is_stepped_first =
                is_used_after || (step.text().starts_with("++") && step.as_child(0, Shape::Statement).is_none());
            let first = definitions(workshop.sketch, slot).filter_map(Part::value).find_map(constant).unwrap_or(0);
            first + i64::from(is_stepped_first) > 0
        })
    })
}

/// A queue in an array needs room for as many more states, unless it wraps round.
fn longer_queue(workshop: &Workshop) -> Vec<Replacement> {
    let wraps = |size: Part| {
        let is_bound = |part: Part| {
            ["%", "%=", "&", "==", ">="].contains(&part.word())
                && part.child(1).is_some_and(|it| constant(it).is_some_and(|value| value > 100))
        };
        workshop.search.parts().any(is_bound) || constant(size).is_none()
    };
    let declarations = workshop.search.queues.iter().flat_map(|queue| definitions(workshop.sketch, *queue));
    let is_global = |declaration: &Part| {
        declaration.enclosing(Shape::Function).is_none()
            || declaration.parent().is_some_and(|it| it.text().starts_with("static"))
    };
    let sizes =
        declarations.filter(|found| found.is(Shape::Declaration)).filter(is_global).filter_map(|found| found.child(1));
    let sizes = sizes.filter(|sizes| sizes.children().count() == 1).filter_map(|sizes| sizes.child(0));
    let short = sizes.filter(|size| {
        !wraps(*size) && constant(*size).is_some_and(|value| (1000..QUEUE_CAPACITY - 100_000).contains(&value))
    });
    short.map(|size| Replacement::new(size.range(), QUEUE_CAPACITY.to_string())).collect()
}
