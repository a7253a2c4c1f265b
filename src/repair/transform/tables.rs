//! The tables that a search tests and writes.

use super::fields::StateField;
use super::search_loop::SearchLoop;
use crate::repair::sketch::{Part, Shape, Slot, constant, definitions};

const KEYED_READS: [&str; 6] = ["count", "find", "contains", "get", "at", "test"];
const KEYED_WRITES: [&str; 10] =
    ["append", "insert", "emplace", "add", "setdefault", "erase", "remove", "discard", "set", "reset"];
/// These make less of the snakes than which ones they are.
const COUNTING: [&str; 6] = ["len", "sum", "size", "count", "popcount", "bin"];
/// An index may be worked out in so many steps.
const MAX_INDEX_STEPS: usize = 3;

/// An array, a set or a map.
pub(in crate::repair) struct StateTable<'a> {
    pub name: Part<'a>,
    /// How many indices and keys lead to one entry.
    pub depth: usize,
    /// Of single entries.
    pub entries: Vec<TableUse<'a>>,
    /// Of the whole table or a part of it, as where it is made or cleared.
    pub others: Vec<TableUse<'a>>,
}

#[derive(Clone)]
pub(in crate::repair) struct TableUse<'a> {
    pub name: Part<'a>,
    /// As `seen[x][y]`, `seen[x].count(key)` or `key in seen`.
    pub whole: Part<'a>,
    pub indices: Vec<Part<'a>>,
    /// With the indices that lie behind its name, if that stands for a row.
    pub depth: usize,
}

/// The elements of a tuple that is written out.
pub(in crate::repair) fn tuple_elements(key: Part<'_>) -> Option<Vec<Part<'_>>> {
    (key.is(Shape::Group) || ["make_tuple", "tuple", "emplace"].contains(&key.callee()))
        .then(|| key.arguments())
        .filter(|elements| elements.len() > 1)
}

impl<'a> TableUse<'a> {
    fn new(name: Part<'a>, behind: usize) -> Self {
        let (mut whole, mut indices) = (name, Vec::new());
        while let Some(outer) = whole.as_child(0, Shape::Index) {
            indices.extend(outer.child(1));
            whole = outer;
        }
        let is_keyed = |call: &Part| KEYED_READS.contains(&call.callee()) || KEYED_WRITES.contains(&call.callee());
        let by_method = whole.method_call().filter(is_keyed).and_then(|call| {
            let is_spread = call.callee() == "emplace" && call.child(3).is_some();
            Some((call, if is_spread { call } else { call.child(1)? }))
        });
        let test = whole.as_child(1, Shape::Operation).filter(|test| ["in", "not in"].contains(&test.word()));
        if let Some((outer, key)) = by_method.or(test.and_then(|test| Some((test, test.child(0)?)))) {
            indices.push(key);
            whole = outer;
        }
        Self { name, whole, depth: behind + indices.len(), indices }
    }

    pub fn key(&self) -> Option<Part<'a>> {
        self.indices.last().copied()
    }

    /// Whether its last index is given to a method or to `in`.
    pub fn is_keyed(&self) -> bool {
        self.key().is_some() && !self.whole.is(Shape::Index)
    }

    pub(super) fn is_write(&self) -> bool {
        let entry = self.whole.as_child(0, Shape::Member).unwrap_or(self.whole);
        entry.is_target() || KEYED_WRITES.contains(&self.whole.callee())
    }

    /// Whether it is tested and written through a reference, or as it is stepped or inserted.
    fn is_both(&self) -> bool {
        let Some(outer) = self.whole.parent() else { return false };
        let is_reference = |name: Part| name.sketch.text[..name.start()].trim_end().ends_with('&');
        let function = outer.enclosing(Shape::Function).filter(|_| outer.is(Shape::Return));
        (outer.is(Shape::Declaration) && outer.child(0).is_some_and(is_reference))
            || outer.word() == "&" && outer.child(1).is_none()
            || function.is_some_and(|function| function.text().lines().next().is_some_and(|head| head.contains('&')))
            || (outer.is(Shape::Statement) && outer.enclosing(Shape::Function).is_some_and(Part::is_macro))
            || (self.is_write() && self.whole.ancestors().any(|outer| outer.as_child(0, Shape::If).is_some()))
    }
}

impl<'a> StateTable<'a> {
    pub(super) fn all(search: &SearchLoop<'a>) -> Vec<Self> {
        let mut slots = Vec::new();
        let is_indexed = |part: &Part| !part.is(Shape::Index) && TableUse::new(*part, 0).depth > 0;
        for slot in search.parts().filter(is_indexed).filter_map(Part::slot).map(|slot| origin(search, slot)) {
            if !slots.contains(&slot) && !search.queues.contains(&slot) {
                slots.push(slot);
            }
        }
        let tables: Vec<_> =
            slots.into_iter().filter_map(|slot| Self::new(search, slot)).filter(|table| table.is_of(search)).collect();
        // A grid of records may only hold the table, as in `cell[x][y].best[k]`.
        let holders: Vec<_> =
            tables.iter().flat_map(|table| &table.entries).filter_map(|entry| entry.name.child(0)).collect();
        tables
            .into_iter()
            .filter(|table| {
                !table
                    .entries
                    .iter()
                    .any(|entry| holders.contains(&entry.whole) || is_bound_to(search, entry.whole, &holders))
            })
            .collect()
    }

    fn new(search: &SearchLoop<'a>, slot: Slot<'a>) -> Option<Self> {
        let sketch = search.whole.sketch;
        let (mut names, mut uses, mut next) = (vec![(slot, 0)], Vec::new(), 0);
        while let Some(&(slot, behind)) = names.get(next) {
            next += 1;
            let is_measured = |name: &Part| {
                name.ancestors().any(|outer| outer.is(Shape::Other) && outer.text().starts_with("sizeof"))
            };
            for found in sketch.mentions(slot).filter(|name| !is_measured(name)).map(|name| TableUse::new(name, behind))
            {
                // A row, or the whole table, may go by another name.
                let receivers = search.bindings.iter().filter(|(_, value)| *value == found.whole && !found.is_keyed());
                for other in receivers.filter_map(|(target, _)| target.slot()) {
                    let is_indexed = sketch.mentions(other).any(|name| TableUse::new(name, 0).depth > 0);
                    if is_indexed && names.iter().all(|(known, _)| *known != other) {
                        names.push((other, found.depth));
                    }
                }
                uses.push(found);
            }
        }
        let depth = uses.iter().map(|found| found.depth).max()?;
        let name = uses.iter().map(|found| found.name).find(|name| name.is_target()).unwrap_or(uses[0].name);
        // Appending makes a row, unless the table is a list of keys.
        let is_listed = uses.iter().any(|found| found.whole.is(Shape::Operation));
        let (entries, others) = uses.into_iter().partition(|found| {
            found.depth == depth && (found.whole.callee() != "append" || search.runs(found.whole) || is_listed)
        });
        Some(Self { name, depth, entries, others })
    }

    /// Whether the search tests it and writes it, and it is neither the maze nor a part of a state.
    fn is_of(&self, search: &SearchLoop<'a>) -> bool {
        let inside = || self.entries.iter().filter(|entry| search.runs(entry.whole));
        let states = [search.states(), search.popped_slots()].concat();
        let is_in_state = |entry: &TableUse| {
            let root = std::iter::successors(Some(entry.name), |part| part.child(0)).last();
            root.is_some_and(|root| root.names_any(&states))
        };
        inside().any(|entry| entry.is_write() || entry.is_both())
            && inside().any(|entry| !entry.is_write() || entry.is_both())
            && !search.runs(self.name)
            && !inside().any(|entry| {
                is_in_state(entry) || entry.whole.parent().is_some_and(|outer| outer.children().any(Part::is_text))
            })
    }

    /// Whether a field already has a part in its indices.
    pub(super) fn is_indexed_by(&self, search: &SearchLoop<'a>, field: &StateField<'a>) -> bool {
        let inside = self.entries.iter().filter(|entry| search.runs(entry.whole));
        let mut indices = inside.flat_map(|entry| entry.indices.iter().copied());
        indices.any(|index| depends_on(search, index, &field.carriers, MAX_INDEX_STEPS))
    }

    /// Whether its keys are whole states, which may yet compare by less than they hold.
    pub(super) fn has_whole_states(&self, search: &SearchLoop<'a>) -> bool {
        let pushed =
            search.pushes().filter_map(|push| search.payload(push).filter(|values| values.len() == 1)).flatten();
        let taken = search.popped.iter().filter(|(_, value)| value.holds(search.take)).map(|(name, _)| *name);
        let wholes: Vec<_> = pushed.chain(taken).filter_map(Part::slot).collect();
        let is_whole = |index: &Part| index.slot().is_some_and(|slot| wholes.contains(&slot));
        self.depth == 1 && self.entries.iter().any(|entry| entry.indices.iter().any(is_whole))
    }

    /// Whether an entry is added to, copied or returned, as a state's time is.
    pub(super) fn is_added_to(&self) -> bool {
        let mut outers = self.entries.iter().filter_map(|entry| Some((entry.whole.parent()?, entry.whole)));
        outers.any(|(outer, entry)| outer.word() == "+" || outer.value() == Some(entry) || outer.is(Shape::Return))
    }

    /// The entry that means "not reached", going by how entries are tested. `None` if that is a large one.
    pub(super) fn unreached(&self) -> Option<&'a str> {
        self.entries.iter().find_map(|entry| {
            let outer = entry.whole.parent()?;
            let other = outer.children().find(|part| *part != entry.whole);
            let value = other.and_then(constant);
            match outer.word() {
                "==" | "!=" | "is" | "is not" if value.is_some_and(|value| value <= 0) || other?.text() == "None" => {
                    Some(other?.text())
                }
                "<" | ">=" if value == Some(0) => Some("-1"),
                "~" => Some("-1"),
                "!" | "not" | "&&" | "||" | "and" | "or" if entry.whole.is(Shape::Index) => Some("0"),
                _ => (entry.whole.is(Shape::Index) && entry.whole.as_child(0, Shape::If).is_some()).then_some("0"),
            }
        })
    }
}

/// Whether a value is given to a variable that is named in one of these.
fn is_bound_to<'a>(search: &SearchLoop<'a>, value: Part<'a>, names: &[Part<'a>]) -> bool {
    let mut targets = search.bindings.iter().filter(|(_, given)| *given == value).map(|(target, _)| target.slot());
    targets.any(|slot| names.iter().any(|name| name.slot() == slot))
}

/// The variable that a parameter or the name of a row stands for.
fn origin<'a>(search: &SearchLoop<'a>, slot: Slot<'a>) -> Slot<'a> {
    let source = |slot: &Slot<'a>| {
        let mut given = search.bindings.iter().filter(|(target, _)| target.slot() == Some(*slot));
        given.find_map(|(_, value)| value.unindexed().slot().filter(|source| source != slot))
    };
    std::iter::successors(Some(slot), source).take(MAX_INDEX_STEPS).last().unwrap_or(slot)
}

fn depends_on<'a>(search: &SearchLoop<'a>, index: Part<'a>, slots: &[Slot<'a>], steps: usize) -> bool {
    if index.slot().is_some_and(|slot| slots.contains(&slot)) {
        return true;
    } else if index.is(Shape::Call)
        && COUNTING.iter().any(|name| index.callee().trim_start_matches("__builtin_") == *name)
    {
        return false;
    }
    let values =
        index.slot().filter(|_| index.is(Shape::Name)).into_iter().flat_map(|slot| definitions(index.sketch, slot));
    let called = search.helpers.iter().filter(|helper| index.is(Shape::Call) && helper.word() == index.callee());
    let mut sources = values.filter_map(Part::value).chain(called.copied());
    // A state holds the snakes, and its other members do not.
    index.children().any(|part| {
        (index.slot().is_none() || index.as_child(0, Shape::Call).is_some()) && depends_on(search, part, slots, steps)
    }) || (steps > 0 && sources.any(|source| depends_on(search, source, slots, steps - 1)))
}
