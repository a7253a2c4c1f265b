//! Where values go: calls, assignments and constants.

use super::piece::Shape;
use super::tree::{Part, Sketch, Slot};
use crate::repair::candidates::integer;

/// Constants may be defined by one another, even in a circle.
const MAX_DEFINITION_DEPTH: usize = 8;

/// A lambda has the name of its variable.
fn function_name(function: Part<'_>) -> &str {
    let holder = function.parent().filter(|outer| outer.value() == Some(function));
    holder.and_then(|holder| holder.child(0)).unwrap_or(function).word()
}

fn is_call_of(call: Part, function: Part) -> bool {
    let name = function_name(function);
    // A macro without parameters is called by its bare name.
    let is_bare = function.is_macro() && function.child(0).is_some_and(|list| list.text().is_empty());
    let is_method = || function.enclosing(Shape::Record).is_some();
    if is_bare {
        call.is(Shape::Name) && call.word() == name
    } else {
        !name.is_empty() && call.callee() == name && (call.receiver().is_none() || is_method())
    }
}

pub(in crate::repair) fn calls_of(function: Part<'_>) -> Vec<Part<'_>> {
    function.sketch.all().filter(|&call| is_call_of(call, function)).collect()
}

/// The program's own functions that a part calls, directly or not. Prototypes are among them.
pub(in crate::repair) fn functions_called(part: Part<'_>) -> Vec<Part<'_>> {
    let mut others: Vec<_> =
        part.sketch.all().filter(|function| function.is(Shape::Function) && !function.holds(part)).collect();
    let (mut reached, mut next) = (vec![part], 0);
    while let Some(&caller) = reached.get(next) {
        next += 1;
        let is_called = |function: &mut Part| caller.descendants().any(|call| is_call_of(call, *function));
        reached.extend(others.extract_if(.., is_called));
    }
    reached.split_off(1)
}

/// Each target with a value that it is given: by `=`, by a declaration, or as a parameter.
pub(in crate::repair) fn bindings<'a>(sketch: &'a Sketch<'a>) -> Vec<(Part<'a>, Part<'a>)> {
    fn pair<'a>(target: Part<'a>, value: Part<'a>, pairs: &mut Vec<(Part<'a>, Part<'a>)>) {
        let are_groups = target.is(Shape::Group) && value.is(Shape::Group);
        if are_groups && target.children().count() == value.children().count() {
            target.children().zip(value.children()).for_each(|(target, value)| pair(target, value, pairs));
        } else {
            pairs.push((target, value));
        }
    }
    let mut pairs = Vec::new();
    for part in sketch.all() {
        if let (Some(target), Some(value)) = (part.child(0), part.value()) {
            pair(target, value, &mut pairs);
        } else if let Some(list) = part.child(0).filter(|_| part.is(Shape::Function)) {
            let names = list.children().filter_map(|parameter| parameter.child(0)).filter(|name| name.word() != "self");
            pairs.extend(calls_of(part).into_iter().flat_map(|call| names.clone().zip(call.arguments())));
        }
    }
    pairs
}

/// The declarations and assignments whose target is this slot.
pub(in crate::repair) fn definitions<'a>(sketch: &'a Sketch<'a>, slot: Slot<'a>) -> impl Iterator<Item = Part<'a>> {
    sketch
        .mentions(slot)
        .filter_map(|name| name.as_child(0, Shape::Declaration).or(name.as_child(0, Shape::Assignment)))
}

/// The value of an expression of numbers and named constants.
pub(in crate::repair) fn constant(part: Part) -> Option<i64> {
    evaluate(part, MAX_DEFINITION_DEPTH)
}

fn evaluate(part: Part, depth: usize) -> Option<i64> {
    let operand = |position| evaluate(part.child(position)?, depth);
    match (part.shape(), part.word()) {
        (Shape::Literal, "false" | "False") => Some(0),
        (Shape::Literal, digits) => integer(digits),
        (Shape::Statement | Shape::Block, _) => operand(0),
        (Shape::Operation, "-") if part.child(1).is_none() => operand(0)?.checked_neg(),
        (Shape::Operation, "+") => operand(0)?.checked_add(operand(1)?),
        (Shape::Operation, "-") => operand(0)?.checked_sub(operand(1)?),
        (Shape::Operation, "*") => operand(0)?.checked_mul(operand(1)?),
        (Shape::Operation, "<<") => operand(0)?.checked_shl(operand(1)?.try_into().ok()?),
        (Shape::Operation, "**") => operand(0)?.checked_pow(operand(1)?.try_into().ok()?),
        (Shape::Name, name) => {
            let body =
                part.sketch.all().find(|found| found.is_macro() && found.word() == name).and_then(Part::last_child);
            let only_value = || match definitions(part.sketch, part.slot()?).collect::<Vec<_>>()[..] {
                [definition] => definition.value(),
                _ => None,
            };
            evaluate(body.or_else(only_value)?, depth.checked_sub(1)?)
        }
        _ => None,
    }
}
