//! Which snakes to index by, at each use of a table.

use super::fields::{StateField, carries, separator};
use super::search_loop::SearchLoop;
use crate::repair::sketch::{Part, Shape, Slot, calls_of};

/// Finds how the snakes are written at a place.
pub(super) struct SnakeFinder<'a> {
    pub search: &'a SearchLoop<'a>,
    pub field: &'a StateField<'a>,
    pub states: Vec<Slot<'a>>,
}

impl<'a> SnakeFinder<'a> {
    /// Those of the state that these indices describe, if that is not the popped one and they are known by then.
    pub fn own(&self, place: Part<'a>, indices: &[Part<'a>]) -> Option<String> {
        let popped = self.search.popped_slots();
        let names = || indices.iter().flat_map(|index| index.descendants()).filter(|part| part.is(Shape::Name));
        let is_new = |name: &Part| !name.names_any(&popped) && self.is_assigned_in_search(*name);
        let is_step = |part: Part| part.word() == "+" || part.word() == "-";
        if let Some(state) = names().find(|name| name.names_any(&self.states) && !name.names_any(&popped)) {
            return self.member_of(state, place);
        } else if !names().any(|name| is_new(&name)) && !indices.iter().any(|index| is_step(*index)) {
            return None;
        }
        let pushes = place.ancestors().take_while(|outer| self.search.runs(*outer)).find_map(|outer| {
            let pushes = outer.descendants().filter_map(|part| self.search.payload(part));
            Some(Vec::from_iter(pushes.filter_map(|payload| self.pushed_snakes(&payload, place))))
                .filter(|all| !all.is_empty())
        })?;
        pushes.iter().all(|snakes| *snakes == pushes[0]).then(|| pushes[0].clone())?
    }

    fn is_assigned_in_search(&self, name: Part<'a>) -> bool {
        name.slot()
            .is_some_and(|slot| name.sketch.mentions(slot).any(|other| other.is_target() && self.search.runs(other)))
    }

    /// The inner `None` is for snakes that are not yet known at the place.
    fn pushed_snakes(&self, payload: &[Part<'a>], place: Part<'a>) -> Option<Option<String>> {
        payload.iter().find_map(|&value| {
            if carries(value, &self.field.carriers) {
                let mut names =
                    value.descendants().filter(|part| part.is(Shape::Name) && part.as_child(0, Shape::Call).is_none());
                Some(names.all(|name| is_known_at(name, place)).then(|| value.text().to_owned()))
            } else if value.is(Shape::Name) && value.names_any(&self.states) {
                Some(self.member_of(value, place))
            } else if value.is(Shape::Group) || value.is(Shape::Call) {
                self.pushed_snakes(&value.arguments(), place)
            } else {
                None
            }
        })
    }

    /// A state's snakes, if they have been set by then.
    fn member_of(&self, state: Part<'a>, place: Part<'a>) -> Option<String> {
        let mut given =
            self.search.bindings.iter().filter(|(name, _)| is_parameter(*name) && name.slot() == state.slot());
        let are_given =
            given.all(|&(_, value)| !value.is(Shape::Name) || !self.search.runs(value) || self.is_set(value, value));
        (are_given && is_known_at(state, place) && self.is_set(state, place)).then_some(format!(
            "{}{}{}",
            state.text(),
            separator(state),
            self.field.member?
        ))
    }

    fn is_set(&self, state: Part<'a>, place: Part<'a>) -> bool {
        let sets = |name: Part| {
            let own = name.as_child(0, Shape::Member).filter(|access| Some(access.word()) == self.field.member);
            is_parameter(name)
                || name.as_child(0, Shape::Declaration).map_or(name.is_target(), |found| found.value().is_some())
                || own.is_some_and(|access| access.is_target() || access.as_child(0, Shape::Index).is_some())
        };
        let is_near = |name: &Part| name.end() <= place.start() && self.search.runs(*name) == self.search.runs(place);
        state.slot().is_some_and(|slot| state.sketch.mentions(slot).filter(is_near).any(sets))
    }

    /// The snakes that a function is given: in a parameter, or in a state that is one.
    pub fn given(&self, function: Part<'a>, place: Part<'a>) -> Option<String> {
        let parameters = || function.child(0).into_iter().flat_map(Part::children).filter_map(|found| found.child(0));
        let snakes = parameters().find(|name| name.names_any(&self.field.carriers)).map(|name| name.text().to_owned());
        snakes.or_else(|| {
            parameters().filter(|name| name.names_any(&self.states)).find_map(|name| self.member_of(name, place))
        })
    }

    /// The popped state's snakes, if a function can see them.
    pub fn shared(&self, function: Part<'a>, place: Part<'a>) -> Option<String> {
        let snakes = self.field.name();
        let mut popped = self.search.popped.iter().map(|(name, _)| *name);
        let root = popped.find(|name| snakes.split(['.', '[', '-']).next() == Some(name.text()))?;
        let is_in_sight = Some(place.look_up(root.word())) == root.slot() && is_declared_before(root, place);
        // A function that also marks the start would find the last maze's state there.
        (is_in_sight && calls_of(function).into_iter().all(|call| self.search.runs(call))).then(|| snakes.to_owned())
    }

    /// The snakes of the first state, if the program spells them out.
    pub fn first(&self, place: Part<'a>, indices: &[Part<'a>]) -> Option<String> {
        let mut members = indices.iter().flat_map(|index| index.descendants()).filter(|part| part.is(Shape::Member));
        if let Some(snakes) = members.find_map(|member| self.member_of(member.child(0)?, place)) {
            return Some(snakes);
        }
        let mut later = self.search.pushes().filter_map(|push| self.search.payload(push)).map(unwrapped);
        let (count, position) = later.find_map(|values| {
            Some((values.len(), values.iter().position(|value| carries(*value, &self.field.carriers))?))
        })?;
        let made = |part: Part<'a>| {
            Some(vec![part.value().filter(|_| part.child(0).is_some_and(|to| to.names_any(&self.search.queues)))?])
        };
        let outside = place.sketch.all().filter(|part| !self.search.runs(*part));
        let mut earlier = outside.filter_map(|part| self.search.payload(part).or_else(|| made(part))).map(unwrapped);
        let snakes = earlier.find(|values| values.len() == count)?[position];
        let mut names = snakes.descendants().filter(|part| part.is(Shape::Name));
        names.all(|name| is_known_at(name, place)).then(|| snakes.text().to_owned())
    }
}

/// The values inside any lists, tuples and constructors that hold nothing else.
fn unwrapped(values: Vec<Part<'_>>) -> Vec<Part<'_>> {
    match values[..] {
        [only] if only.is(Shape::Group) || only.is(Shape::Call) => unwrapped(only.arguments()),
        _ => values,
    }
}

fn is_parameter(name: Part) -> bool {
    name.as_child(0, Shape::Declaration).and_then(Part::parent).is_some_and(|list| list.is(Shape::Group))
}

fn is_declared_before(name: Part, place: Part) -> bool {
    let mut declarations = name.slot().into_iter().flat_map(|slot| name.sketch.mentions(slot));
    declarations
        .find(|other| other.as_child(0, Shape::Declaration).is_some())
        .is_none_or(|first| first.end() <= place.start())
}

/// Whether a name means the same at another place, and has a value by then.
fn is_known_at<'a>(name: Part<'a>, place: Part<'a>) -> bool {
    let Some(slot) = name.slot().filter(|slot| *slot == place.look_up(name.word())) else { return false };
    let function = place.enclosing(Shape::Function);
    let mut targets = name
        .sketch
        .mentions(slot)
        .filter(|other| other.is_target() && other.enclosing(Shape::Function) == function)
        .peekable();
    targets.peek().is_none() || targets.any(|target| target.end() <= place.start())
}
