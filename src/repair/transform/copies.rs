//! Gives each step a copy of what it changes in the popped state, which the other directions go on to use.

use super::fields::{Kept, StateField};
use super::writing::Workshop;
use crate::repair::edit::{Edit, Replacement};
use crate::repair::sketch::{Part, Shape, definitions};
use crate::repair::slip::{Odds, Slip};

const CHANGING: [&str; 9] =
    ["append", "add", "push_back", "emplace_back", "insert", "update", "extend", "remove", "set"];

pub(super) fn edits(workshop: &Workshop) -> Vec<Edit> {
    let edits = |field| [own_copy(workshop, field), unshared(workshop, field)];
    workshop.fields.iter().flat_map(edits).flatten().collect()
}

/// Whether what it holds is changed here, for everything that shares it.
fn is_changed_within(mention: Part) -> bool {
    mention.method_call().is_some_and(|call| CHANGING.contains(&call.callee()))
        || mention.as_child(0, Shape::Index).is_some_and(Part::is_target)
        || mention.as_child(0, Shape::Assignment).is_some_and(|change| change.value().is_none())
}

/// The popped state itself is changed in the loop over directions.
fn own_copy(workshop: &Workshop, field: &StateField) -> Option<Edit> {
    let search = workshop.search;
    let is_popped = |mention: &&Part| field.spellings.iter().any(|(spelling, _)| spelling == mention.text());
    let in_steps = |mention: &&Part| search.whole.holds(**mention) && !search.is_outermost(**mention);
    let change = *field
        .mentions
        .iter()
        .filter(is_popped)
        .filter(in_steps)
        .find(|it| it.is_target() || is_changed_within(**it))?;
    let steps = change.ancestors().find(|outer| outer.is_loop() && search.is_outermost(*outer))?.last_child()?;
    search.pushes().find(|push| steps.holds(*push))?;
    let mut uses: Vec<_> =
        steps.descendants().filter(|part| part.slot().is_some() && part.text() == change.text()).collect();

    // A record that is used whole, or holds an array, is copied whole.
    let root = change.descendants().find(|part| part.is(Shape::Name))?;
    let roots: Vec<_> = workshop.sketch.mentions(root.slot()?).filter(|name| steps.holds(*name)).collect();
    let is_array = declared(change).and_then(|found| found.child(1)?.child(0)).is_some();
    if is_array || (declared(root).is_some() && roots.iter().any(|name| name.as_child(0, Shape::Member).is_none())) {
        uses = roots;
    }
    let name = workshop
        .sketch
        .fresh_name(&[&format!("next_{}", uses[0].word().trim_matches(|it: char| !it.is_alphanumeric()))]);
    let copy = workshop.notation.copy(&name, uses[0].text(), field.kept, declared(uses[0]));
    // It waits until the steps that lead nowhere have been skipped.
    let first = steps.statements().into_iter().find(|statement| statement.holds(uses[0]))?;
    let renamings = uses.iter().map(|used| Replacement::new(used.range(), &name));
    let sentence = format!("Line {} changed `{}` for the other directions too.", workshop.line(change), change.text());
    Edit::explained(
        Slip::Sharing,
        Odds::Usual,
        workshop.before(first, &[copy]).into_iter().chain(renamings).collect(),
        sentence,
    )
}

/// Another name for the popped state's collection is changed, in a language where that is no copy.
fn unshared(workshop: &Workshop, field: &StateField) -> Option<Edit> {
    let is_change = |mention: &&Part| {
        workshop.search.runs(**mention) && is_changed_within(**mention) && field.declaration().is_none()
    };
    let is_shared = |change: &&Part| {
        let given = workshop.search.bindings.iter().filter(|(target, _)| target.slot() == change.slot());
        let mut earlier = given.filter(|(target, _)| target.start() < change.start());
        earlier.next_back().is_none_or(|(_, value)| value.slot().is_some() || value.is(Shape::Group))
    };
    let changes: Vec<_> =
        field.mentions.iter().filter(is_change).filter(is_shared).filter(|_| field.kept > Kept::Bits).collect();
    let copy = |change: &&Part| {
        let statement = workshop.notation.copy(change.text(), change.text(), field.kept, None);
        Some(workshop.before(change.statement()?, &[statement]))
    };
    let replacements = changes.iter().map(copy).collect::<Option<Vec<_>>>()?.concat();
    let first = **changes.first()?;
    let sentence = format!("Line {} changed `{}` for every state that shares it.", workshop.line(first), first.text());
    Edit::explained(Slip::Sharing, Odds::Usual, replacements, sentence)
}

/// Where it is declared with a type.
fn declared(name: Part<'_>) -> Option<Part<'_>> {
    definitions(name.sketch, name.slot()?).find(|found| found.is(Shape::Declaration) && !found.word().is_empty())
}
