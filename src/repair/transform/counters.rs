//! Resets a counter that is set only once, outside the loop over mazes.

use super::writing::Workshop;
use crate::repair::edit::Edit;
use crate::repair::sketch::{Part, Shape, functions_called};
use crate::repair::slip::{Odds, Slip};

pub(super) fn edits(workshop: &Workshop) -> Vec<Edit> {
    let (sketch, search) = (workshop.sketch, workshop.search);
    let reach = |outer: Part<'_>, part: Part| {
        outer.holds(part) || functions_called(outer).iter().any(|called| called.holds(part))
    };
    let is_outermost = |part: &Part| part.is_loop() && *part != search.whole && !part.ancestors().any(Part::is_loop);
    let around: Vec<_> = sketch.all().filter(is_outermost).filter(|outer| reach(*outer, search.whole)).collect();
    let Some(&mazes) = around.iter().find(|outer| around.iter().all(|other| reach(**outer, *other))) else {
        return Vec::new();
    };

    let reset = |step: Part<'_>| {
        let counter = step.child(0)?;
        let slot = counter.slot().filter(|_| counter.is(Shape::Name) || counter.text().starts_with("self."))?;
        let settings = || {
            sketch
                .mentions(slot)
                .filter(|name| name.is_target())
                .filter_map(Part::parent)
                .filter(|setting| !is_step(*setting))
        };
        // The outermost loop around the step, within one maze. A counter of mazes, or a stamp, has none.
        let counting = step.ancestors().take_while(|outer| *outer != mazes).filter(|outer| outer.is_loop()).last()?;
        if settings().any(|setting| reach(mazes, setting))
            || !step.ancestors().take_while(|outer| *outer != counting).any(is_choice)
        {
            return None;
        }
        // A member begins afresh with each new object.
        let record = counter.enclosing(Shape::Record).filter(|_| slot.is_member());
        if record.is_some_and(|record| mazes.descendants().any(|part| part.word() == record.word())) {
            return None;
        }
        let first = settings().find_map(Part::value).map_or("0", Part::text);
        let statement = workshop.notation.statement(&sketch.styled(&format!("{} = {first}", counter.text())));
        let is_direct = counting.enclosing(Shape::Function) == mazes.enclosing(Shape::Function);
        let top = mazes.last_child().and_then(|body| body.child(0)).filter(|_| is_direct);
        let line = workshop.line(settings().next().unwrap_or(step));
        let sentence = format!("`{}` on line {line} went on counting from the maze before.", counter.text());
        Edit::explained(Slip::Reset, Odds::Usual, workshop.before(top.unwrap_or(counting), &[statement]), sentence)
    };
    sketch.all().filter(|part| is_step(*part) && !search.runs(*part)).filter_map(reset).collect()
}

/// A position in the input moves on whatever a cell holds.
fn is_choice(part: Part) -> bool {
    part.is(Shape::If) || part.text().starts_with("case") || ["?", "if"].contains(&part.word())
}

fn is_step(part: Part) -> bool {
    let names_itself =
        || part.value().zip(part.child(0).and_then(Part::slot)).is_some_and(|(value, slot)| value.names_any(&[slot]));
    part.is(Shape::Assignment) && (["++", "+=", "<<=", "*="].contains(&part.word()) || names_itself())
}
