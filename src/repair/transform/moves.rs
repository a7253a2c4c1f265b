//! Moves a pop, a mark or a test past its neighbours.

use super::writing::{Workshop, gap};
use crate::repair::edit::{Edit, Replacement};
use crate::repair::sketch::{Part, Shape};
use crate::repair::slip::{Odds, Slip};

/// How many statements one is moved past.
const MAX_DISTANCE: usize = 5;

pub(super) fn edits(workshop: &Workshop) -> Vec<Edit> {
    let search = workshop.search;
    let is_about_table = |statement: Part| {
        workshop.tables.iter().flat_map(|table| &table.entries).any(|entry| statement.holds(entry.whole))
    };
    let is_pop = |statement: Part| {
        let call = statement.child(0).filter(|call| statement.is(Shape::Statement) && call.callee().starts_with("pop"));
        call.is_some_and(|call| call.names_any(&search.queues))
    };
    let ends_search = |statement: Part| {
        statement
            .descendants()
            .any(|part| part.is(Shape::Return) || part.is(Shape::Break) || part.text().get(1..2) == Some("T"))
    };
    let is_movable = |statement: Part| {
        let is_simple = !statement.descendants().any(|part| part.is_loop());
        is_simple
            && (is_pop(statement) || is_about_table(statement) || (statement.is(Shape::If) && ends_search(statement)))
    };
    let mut edits = Vec::new();
    for block in search.parts().filter(|part| part.is(Shape::Block)) {
        let statements = block.statements();
        for from in (0..statements.len()).filter(|&from| is_movable(statements[from])) {
            // A test and its mark go together.
            let is_pair = statements
                .get(from..from + 2)
                .is_some_and(|pair| pair.iter().all(|it| is_movable(*it) && is_about_table(*it)));
            let reach = if is_pop(statements[from]) { statements.len() } else { MAX_DISTANCE };
            for end in from + 1..=from + 1 + usize::from(is_pair) {
                let places = (from.saturating_sub(reach)..from).chain(end + 1..=statements.len().min(end + reach));
                edits.extend(places.filter_map(|to| moved(workshop, &statements, from..end, to)));
            }
        }
    }
    edits
}

/// `to` is the position before which they go.
fn moved(workshop: &Workshop, statements: &[Part], which: std::ops::Range<usize>, to: usize) -> Option<Edit> {
    let (movers, is_up) = (&statements[which.clone()], to < which.start);
    let passed = if is_up { &statements[to..which.start] } else { &statements[which.end..to] };
    let (earlier, later) = if is_up { (passed, movers) } else { (movers, passed) };
    let declarations = earlier.iter().flat_map(|it| it.descendants()).filter(|part| part.is(Shape::Declaration));
    let declared: Vec<_> =
        declarations.filter_map(|it| it.child(0)).flat_map(Part::descendants).filter_map(Part::slot).collect();
    if later.iter().any(|statement| statement.names_any(&declared)) {
        return None;
    }
    let (first, last) = (movers[0], movers[movers.len() - 1]);
    let (text, separator) = (&workshop.sketch.text[first.start()..last.end()], workshop.notation.separator());
    let (neighbour, removed, inserted) = if is_up {
        let before = statements[which.start - 1];
        (
            passed[0],
            before.end()..last.end(),
            Replacement::insert(passed[0].start(), text.to_owned() + &gap(passed[0], separator)),
        )
    } else {
        let neighbour = passed[passed.len() - 1];
        (
            neighbour,
            first.start()..passed[0].start(),
            Replacement::insert(neighbour.end(), gap(neighbour, separator) + text),
        )
    };
    let side = if is_up { "before" } else { "after" };
    let sentence = format!("What line {} does belongs {side} line {}.", workshop.line(first), workshop.line(neighbour));
    let odds = if passed.len() == 1 { Odds::Occasional } else { Odds::Rare };
    Edit::explained(Slip::Order, odds, vec![Replacement::new(removed, ""), inserted], sentence)
}
