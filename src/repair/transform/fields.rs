//! The parts of a popped state, and which of them holds the dead snakes.

use super::search_loop::SearchLoop;
use crate::repair::sketch::{Part, Shape, Slot, definitions};
use crate::repair::slip::Odds;

const COPYING: [&str; 9] = ["set", "frozenset", "list", "tuple", "sorted", "dict", "copy", "deepcopy", "union"];
const ADDING: [&str; 7] = ["append", "push_back", "emplace_back", "add", "insert", "emplace", "union"];
const ASKING: [&str; 7] = ["count", "find", "contains", "begin", "index", "remove", "erase"];
/// These only break ties.
const SNAKE_WORDS: [&str; 7] = ["sn", "kill", "dead", "mask", "slain", "monster", "beat"];

/// How a field would keep snakes, going by what is done to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::repair) enum Kept {
    /// Nothing suggests that it does.
    Number,
    Bits,
    /// Something for each snake, by its number or its place.
    Flags,
    /// The snakes themselves, in a list or a set.
    Members,
}

pub(in crate::repair) struct StateField<'a> {
    /// How the popped state's is written, each with the offset from which that holds. The later is the handier.
    pub(super) spellings: Vec<(String, usize)>,
    /// Its name, if states are records.
    pub(super) member: Option<&'a str>,
    /// It, and the variables that its value goes on to.
    pub(super) carriers: Vec<Slot<'a>>,
    /// Where those are named.
    pub mentions: Vec<Part<'a>>,
    pub kept: Kept,
    pub(super) odds: Odds,
}

/// Whether a value is one of these slots, a copy of it, or that with a snake more.
pub(super) fn carries(value: Part, slots: &[Slot]) -> bool {
    let inner = |part| carries(part, slots);
    // A product or a shift of something else packs the snakes into a larger number.
    let packs = |part: Part| {
        part.word() == "*" || (part.word() == "<<" && part.child(0).is_some_and(|one| !one.text().starts_with('1')))
    };
    value.slot().is_some_and(|slot| slots.contains(&slot))
        || match (value.shape(), value.word()) {
            (Shape::Operation, "|" | "+" | "^" | "-") => value.children().any(inner) && !value.children().any(packs),
            (Shape::Operation, "&") => value.children().any(inner) && value.children().any(|part| part.word() == "~"),
            (Shape::Operation, "?" | "if") => value.children().skip(1).any(inner),
            (Shape::Group, _) => value.children().any(|part| is_splat(part) && part.children().any(inner)),
            (Shape::Index, _) => {
                value.child(1).is_some_and(|slice| slice.text().contains(':')) && value.child(0).is_some_and(inner)
            }
            (Shape::Call, _) => {
                COPYING.contains(&value.callee()) && value.receiver().into_iter().chain(value.child(1)).any(inner)
            }
            _ => false,
        }
}

fn is_splat(part: Part) -> bool {
    part.word() == "*" && part.child(1).is_none()
}

/// What stands between a state and its members: `.`, or `->` if it is a pointer.
pub(super) fn separator(state: Part) -> &'static str {
    let is_followed = |outer: Part| match outer.shape() {
        Shape::Member => {
            outer.text()[outer.child(0).map_or(0, |it| it.end() - outer.start())..].trim_start().starts_with("->")
        }
        _ => is_splat(outer) && outer.parent().and_then(Part::value) == Some(outer),
    };
    let mut alike = state.sketch.all().filter(|part| part.text() == state.text() && part.slot() == state.slot());
    if alike.any(|part| part.parent().is_some_and(is_followed)) { "->" } else { "." }
}

/// What one use says of a field, and whether it adds a snake.
fn sign(mention: Part) -> Option<(Kept, bool)> {
    let outer = mention.parent()?;
    let other = outer.children().find(|part| *part != mention);
    let is_collection = |part: Part| part.is(Shape::Group) || COPYING.contains(&part.callee());
    let is_bit = |part: Part| {
        let mut values = part.slot().into_iter().flat_map(|slot| definitions(part.sketch, slot)).chain([part]);
        values.any(|value| value.descendants().any(|inner| ["<<", "**"].contains(&inner.word())))
    };
    let method = mention.method_call().map_or("", Part::callee);
    Some(match (outer.shape(), outer.word().trim_end_matches('=')) {
        _ if ADDING.contains(&method) => (Kept::Members, true),
        _ if ASKING.contains(&method) => (Kept::Members, false),
        _ if ["set", "test"].contains(&method) => (Kept::Flags, method == "set"),
        (Shape::Index, _) if outer.child(0) == Some(mention) && !other?.text().contains(':') => {
            (Kept::Flags, outer.is_target())
        }
        // As in `dead[:i] + (1,) + dead[i + 1:]`.
        (Shape::Index, _)
            if outer.child(0) == Some(mention) && outer.parent()?.word() == "+" && other?.text() != ":" =>
        {
            (Kept::Flags, true)
        }
        (Shape::Operation, "in" | "not in") if outer.child(1) == Some(mention) => (Kept::Members, false),
        (Shape::Each, _) if outer.child(1) == Some(mention) => (Kept::Members, false),
        (Shape::Operation, _) if is_splat(outer) && outer.parent()?.is(Shape::Group) => (Kept::Members, true),
        (Shape::Operation | Shape::Assignment, "|" | "+" | "-") if is_collection(other?) => (Kept::Members, true),
        (Shape::Operation | Shape::Assignment, "|" | "^") => (Kept::Bits, true),
        (Shape::Operation | Shape::Assignment, "+" | "-") if is_bit(other?) && !other?.text().contains('&') => {
            (Kept::Bits, true)
        }
        (Shape::Operation | Shape::Assignment, "&") => (Kept::Bits, other?.word() == "~"),
        (Shape::Operation, ">>") if outer.child(0) == Some(mention) => (Kept::Bits, false),
        _ => return None,
    })
}

impl<'a> StateField<'a> {
    /// The likeliest to hold the snakes first.
    pub(super) fn all(search: &SearchLoop<'a>) -> Vec<Self> {
        let (sketch, states) = (search.whole.sketch, search.states());
        // The popped state's snakes may be named only through a copy of it.
        let members_of = |state: Part| {
            Vec::from_iter(
                members(search, &states)
                    .into_iter()
                    .map(|slot| (format!("{}{}{}", state.text(), separator(state), slot.name), slot)),
            )
        };
        let mut fields: Vec<Self> = Vec::new();
        let mut add = |(spelling, slot): (String, Slot<'a>), from, source: Option<Slot>| match fields
            .iter_mut()
            .find(|field| [Some(slot), source].contains(&Some(field.carriers[0])))
        {
            Some(field) if field.carriers[0] != slot => field.spellings.push((spelling, from)),
            Some(_) => {}
            None => fields.push(Self::new(search, spelling, from, slot)),
        };
        // The head of an array stays there while it is worked on.
        let is_lasting =
            search.take.is(Shape::Index) && !search.take.descendants().any(|part| part.is(Shape::Assignment));
        if search.popped.is_empty() || (is_lasting && !search.popped_slots().iter().any(|slot| states.contains(slot))) {
            members_of(search.take).into_iter().for_each(|member| add(member, search.body.start(), None));
        }
        for &(name, value) in &search.popped {
            let Some(slot) = name.slot() else { continue };
            let statement = name.statement().filter(|statement| search.body.holds(*statement));
            let from = statement.map_or(search.body.start(), Part::end);
            // What is unpacked from a state is one of its fields, whatever is done to it.
            if !value.is(Shape::Group) {
                let paths = sketch.mentions(slot).filter(|mention| search.whole.holds(*mention)).filter_map(path);
                paths
                    .filter_map(|path| Some((path.text().to_owned(), path.slot()?)))
                    .for_each(|path| add(path, from, None));
            }
            if states.contains(&slot) {
                members_of(name).into_iter().for_each(|member| add(member, from, None));
            } else {
                add((name.text().to_owned(), slot), from, value.slot());
            }
        }
        let is_named =
            |field: &Self| SNAKE_WORDS.iter().any(|word| field.carriers[0].name.to_lowercase().contains(word));
        fields.sort_by_key(|field| (field.odds, !is_named(field)));
        fields
    }

    fn new(search: &SearchLoop<'a>, spelling: String, from: usize, slot: Slot<'a>) -> Self {
        let mut carriers = vec![slot];
        search.spread(&mut carriers, carries);
        let named = |part: &Part<'a>| part.slot().is_some_and(|slot| carriers.contains(&slot));
        let mentions: Vec<_> = search.whole.sketch.all().filter(named).collect();
        let signs: Vec<_> = mentions.iter().filter_map(|mention| sign(*mention)).collect();
        // A list may be indexed and flags looped over, so what adds a snake decides.
        let kept = signs.iter().max_by_key(|&&(kept, adds)| (adds, kept)).map_or(Kept::Number, |sign| sign.0);
        let odds = match signs.iter().map(|sign| sign.1).max() {
            Some(true) => Odds::Usual,
            Some(false) => Odds::Occasional,
            None => Odds::Rare,
        };
        Self {
            spellings: vec![(spelling, from)],
            member: slot.is_member().then_some(slot.name),
            carriers,
            mentions,
            kept,
            odds,
        }
    }

    /// The popped state's, as it can be written at an offset in the loop.
    pub(super) fn popped_at(&self, offset: usize) -> Option<&str> {
        self.spellings.iter().rfind(|(_, from)| *from <= offset).map(|(spelling, _)| spelling.as_str())
    }

    pub(super) fn name(&self) -> &str {
        &self.spellings[self.spellings.len() - 1].0
    }

    /// Where it is declared with a type.
    pub fn declaration(&self) -> Option<Part<'a>> {
        let declarations = self.mentions.iter().filter_map(|name| name.as_child(0, Shape::Declaration));
        declarations.filter(|declaration| !declaration.word().is_empty()).min_by_key(|declaration| {
            (declaration.word() == "auto", declaration.child(0).and_then(Part::slot) != Some(self.carriers[0]))
        })
    }
}

/// The member or the element that is taken from a name here, as in `u.second.dead` or `u[3]`.
fn path(name: Part<'_>) -> Option<Part<'_>> {
    let is_step = |outer: &Part| {
        outer.slot().is_some()
            && outer.child(0).is_some_and(|it| it.holds(name))
            && outer.as_child(0, Shape::Call).is_none()
    };
    name.ancestors().take_while(is_step).last()
}

/// The members that are read from states, and the others of their record.
fn members<'a>(search: &SearchLoop<'a>, states: &[Slot<'a>]) -> Vec<Slot<'a>> {
    let sketch = search.whole.sketch;
    let is_of_state = |part: &Part| {
        let object = part.child(0).and_then(Part::slot);
        part.is(Shape::Member)
            && part.as_child(0, Shape::Call).is_none()
            && (object.is_some_and(|slot| states.contains(&slot))
                || part.child(0).is_some_and(|it| it.text() == search.take.text()))
    };
    let mut members: Vec<_> =
        sketch.all().filter(is_of_state).filter_map(Part::slot).filter(|slot| slot.is_member()).collect();
    let own = |record: Part<'a>| {
        let targets =
            record.descendants().filter(move |part| part.is_target() && part.enclosing(Shape::Record) == Some(record));
        Vec::from_iter(targets.filter_map(Part::slot).filter(|slot| slot.is_member()))
    };
    let records = sketch.all().filter(|part| part.is(Shape::Record) && !part.holds(search.whole)).map(own);
    members.extend(
        records
            .max_by_key(|own| members.iter().filter(|member| own.contains(member)).count())
            .filter(|_| !members.is_empty())
            .into_iter()
            .flatten(),
    );
    members
}
