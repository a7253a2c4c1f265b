//! Writes a new index into every use of a table.

use super::addressing::{insertion, named_tuples};
use super::fields::StateField;
use super::indices::SnakeFinder;
use super::notation::{Addressing, Encoding, Reading};
use super::tables::{StateTable, TableUse, tuple_elements};
use super::writing::Workshop;
use crate::repair::edit::{Replacement, apply};
use crate::repair::sketch::{Part, Shape, calls_of, functions_called};

/// What an index adds to one place.
type Insertion<'a> = &'a dyn Fn(&str) -> Option<Vec<Replacement>>;

pub(super) struct Rewrite<'a> {
    workshop: &'a Workshop<'a>,
    finder: SnakeFinder<'a>,
    encoding: &'a Encoding,
    width: Option<usize>,
    /// Whether a successor is indexed by its own snakes. The popped state's serve nearly everywhere, but read oddly.
    prefers_own: bool,
    replacements: Vec<Replacement>,
    /// Each new variable, with what it stands for and the statement before which it is made.
    variables: Vec<(String, String, Part<'a>)>,
    /// The functions that have been given the index as a parameter.
    extended: Vec<Part<'a>>,
}

/// One table, as it is being rewritten.
#[derive(Clone, Copy)]
struct Subject<'a> {
    table: &'a StateTable<'a>,
    addressing: Addressing,
}

impl<'a> Rewrite<'a> {
    pub fn new(
        workshop: &'a Workshop<'a>,
        field: &'a StateField<'a>,
        encoding: &'a Encoding,
        width: Option<usize>,
        prefers_own: bool,
    ) -> Self {
        let finder = SnakeFinder { search: workshop.search, field, states: workshop.search.states() };
        let replacements = [encoding.imports.clone(), workshop.before(workshop.search.whole, &encoding.setup)].concat();
        Self {
            workshop,
            finder,
            encoding,
            width,
            prefers_own,
            replacements,
            variables: Vec::new(),
            extended: Vec::new(),
        }
    }

    pub fn of(mut self, tables: &[&'a StateTable<'a>]) -> Option<Vec<Replacement>> {
        for &table in tables {
            let widening = self.workshop.notation.widening(table, self.width)?;
            let subject = Subject { table, addressing: widening.addressing };
            self.replacements.extend(widening.replacements);
            // `find` and `end` have to agree on their set.
            self.prefers_own &= subject.addressing != Addressing::Front;
            let first_keys = widening.first_keys.iter().map(|&key| TableUse {
                name: key,
                whole: key,
                indices: vec![key],
                depth: table.depth,
            });
            let others =
                table.others.iter().filter(|other| subject.addressing == Addressing::Front && !other.name.is_target());
            for entry in table.entries.iter().chain(others).cloned().chain(first_keys) {
                self.entry(subject, &entry)?;
            }
        }
        Some(self.replacements)
    }

    fn entry(&mut self, subject: Subject<'a>, entry: &TableUse<'a>) -> Option<()> {
        let (workshop, width) = (self.workshop, self.width);
        // A key with a variable of its own grows where it is made.
        let is_key = subject.addressing == Addressing::Element && !self.is_read_afterwards(entry);
        if let Some(tuples) = entry.key().filter(|_| is_key).and_then(|key| named_tuples(workshop, key)) {
            let mut made =
                tuples.into_iter().map(|tuple| TableUse { name: tuple, whole: tuple, indices: vec![tuple], ..*entry });
            return made.try_for_each(|tuple| self.entry(subject, &tuple));
        }
        self.place(subject, entry, &|index| insertion(workshop, subject.table, subject.addressing, entry, index, width))
    }

    /// Whether it reads what the search has left.
    fn is_read_afterwards(&self, entry: &TableUse) -> bool {
        let search = self.workshop.search;
        let is_address = entry.whole.parent().is_some_and(|outer| outer.word() == "&" && outer.child(1).is_none());
        let stands_alone = entry.whole.as_child(0, Shape::Statement).is_some() || entry.name == entry.whole;
        !(search.runs(entry.whole) || search.follows(entry.whole) || entry.is_write() || is_address || stands_alone)
    }

    fn place(&mut self, subject: Subject<'a>, entry: &TableUse<'a>, insertion: Insertion) -> Option<()> {
        let Workshop { search, sketch, notation, .. } = *self.workshop;
        let index = if search.runs(entry.whole) {
            self.index_in_search(subject, entry)?
        } else if self.is_read_afterwards(entry) {
            return self.least(subject, entry, insertion);
        } else if is_clearing(entry) {
            let counter = sketch.fresh_name(&["s", "mask", "dead"]);
            let statement = entry.whole.enclosing(Shape::Statement)?;
            self.replacements.push(notation.repetition(statement, &counter, self.width?));
            counter
        } else {
            let is_empty =
                |snakes: &String| ["()", "[]", "{}", "set()", "frozenset()", "tuple()"].contains(&snakes.as_str());
            let first = self
                .finder
                .first(entry.whole, &entry.indices)
                .filter(|snakes| !is_empty(snakes) && self.encoding.preparation.is_empty());
            first.map_or_else(|| self.encoding.empty.clone(), |snakes| self.encoding.index.replace('$', &snakes))
        };
        self.replacements.extend(insertion(&index)?);
        Some(())
    }

    fn index_in_search(&mut self, subject: Subject<'a>, entry: &TableUse<'a>) -> Option<String> {
        let Workshop { search, notation, .. } = *self.workshop;
        let place = entry.whole;
        let indices: Vec<_> =
            entry.indices.iter().flat_map(|&index| tuple_elements(index).unwrap_or(vec![index])).collect();
        // What an encoding sets up before the loop is out of a function's sight.
        let can_encode = self.encoding.setup.is_empty() || search.whole.holds(place);
        if let Some(snakes) = self.finder.own(place, &indices).filter(|_| self.prefers_own && can_encode) {
            return self.encoded(&snakes, place);
        }
        let Some(function) = place.enclosing(Shape::Function).filter(|_| !search.whole.holds(place)) else {
            return self.encoded(self.finder.field.popped_at(place.start())?, place);
        };
        let is_own = |member: &&str| {
            let record = function.enclosing(Shape::Record).filter(|record| !record.holds(search.whole));
            record.is_some_and(|record| record.descendants().any(|part| part.is_target() && part.word() == *member))
        };
        let own_member = self.finder.field.member.filter(is_own).map(|member| notation.own_member(member));
        let given = self.finder.given(function, place).or(own_member).filter(|_| self.prefers_own);
        match given.or_else(|| self.finder.shared(function, place)).filter(|_| can_encode) {
            Some(snakes) => self.encoded(&snakes, place),
            None => self.as_parameter(subject, function),
        }
    }

    /// Adds a parameter to a function and its prototypes, and an argument to each call.
    fn as_parameter(&mut self, subject: Subject<'a>, function: Part<'a>) -> Option<String> {
        let Workshop { search, sketch, notation, .. } = *self.workshop;
        let name = sketch.fresh_name(&["snakes", "dead", "killed"]);
        if self.extended.contains(&function) {
            return Some(name);
        }
        self.extended.push(function);
        let comma = |is_first: bool| if is_first { String::new() } else { sketch.styled(", ") };
        let parameter = if function.is_macro() { name.clone() } else { notation.parameter(&name) };
        let is_same =
            |other: &&Part| **other == function || (other.word() == function.word() && other.child(1).is_none());
        for list in search.helpers.iter().filter(is_same).filter_map(|same| same.child(0)) {
            let end = list.end() - usize::from(list.text().ends_with(')'));
            self.replacements.push(Replacement::insert(end, comma(list.child(0).is_none()) + &parameter));
        }
        for call in calls_of(function) {
            let insertion = |index: &str| {
                call.is(Shape::Call)
                    .then(|| vec![Replacement::insert(call.end() - 1, comma(call.child(1).is_none()) + index)])
            };
            let entry = TableUse { name: call.child(0)?, whole: call, indices: call.arguments(), depth: 0 };
            self.place(subject, &entry, &insertion)?;
        }
        Some(name)
    }

    /// The index for these snakes. A variable that it needs is made once, as far out as the snakes are the same.
    fn encoded(&mut self, snakes: &str, place: Part<'a>) -> Option<String> {
        let search = self.workshop.search;
        let is_popped = self.finder.field.spellings.iter().any(|(spelling, _)| spelling == snakes);
        let outermost = || search.body.statements().into_iter().find(|statement| statement.holds(place));
        let statement = outermost().filter(|_| is_popped).or(place.statement())?;
        let wishes = if is_popped { ["mask", "bits", "killed"] } else { ["next_mask", "next_bits", "now_killed"] };
        Some(self.filled(self.encoding, snakes, statement, &wishes))
    }

    fn filled(&mut self, encoding: &Encoding, subject: &str, statement: Part<'a>, wishes: &[&str]) -> String {
        if encoding.preparation.is_empty() {
            return encoding.index.replace('$', subject);
        }
        let is_in_sight = |made: &Part| {
            made.start() <= statement.start() && made.parent().is_some_and(|block| block.holds(statement))
        };
        let known = self.variables.iter().find(|(_, other, made)| other == subject && is_in_sight(made));
        let name = known.map(|(name, ..)| name.clone()).unwrap_or_else(|| {
            let is_free = |wish: &&str| self.variables.iter().all(|(name, _, made)| name != wish || !is_in_sight(made));
            let free: Vec<_> = wishes.iter().copied().filter(is_free).chain(["value"]).collect();
            let name = self.workshop.sketch.fresh_name(&free);
            let state = subject.trim_end_matches(|it: char| it.is_alphanumeric() || it == '_');
            let spelled = |line: &String| line.replace('@', &name).replace('`', state).replace('$', subject);
            let lines = Vec::from_iter(encoding.preparation.iter().map(spelled));
            self.replacements.extend(self.workshop.before(statement, &lines));
            self.variables.push((name.clone(), subject.to_owned(), statement));
            name
        });
        encoding.index.replace('@', &name)
    }

    fn least(
        &mut self,
        Subject { table, addressing }: Subject<'a>,
        entry: &TableUse<'a>,
        insertion: Insertion,
    ) -> Option<()> {
        let (text, read) = (self.workshop.sketch.text, entry.whole);
        let at = |index: &str| apply(text, read.range(), &insertion(index).unwrap_or_default());
        let reading = Reading { entry, table, addressing, at: &at, width: self.width, unreached: table.unreached() };
        let least = self.workshop.notation.least(&reading)?;
        // The search may be called in the very statement that reads its result.
        let statement = read.statement().filter(|statement| {
            least.preparation.is_empty()
                || !functions_called(*statement).iter().any(|called| called.holds(self.workshop.search.whole))
        })?;
        let value = self.filled(&least, read.text(), statement, &["best", "least", "quickest"]);
        self.replacements.extend(least.imports.into_iter().chain([Replacement::new(read.range(), value)]));
        Some(())
    }
}

/// Whether loops go over all of its indices, or a method empties it.
fn is_clearing(entry: &TableUse) -> bool {
    let loops: Vec<_> =
        entry.whole.ancestors().take_while(|outer| !outer.is(Shape::If)).filter(|outer| outer.is_loop()).collect();
    let is_counter = |index: &Part| {
        let is_stepped = |name: Part| name.is_target() && name.text() == index.text();
        let mut headers =
            loops.iter().flat_map(|outer| outer.children().filter(|part| Some(*part) != outer.last_child()));
        headers.any(|header| header.descendants().any(is_stepped))
    };
    let is_emptied = entry.whole.method_call().is_some_and(|call| call.callee() == "clear");
    is_emptied || (entry.is_write() && entry.indices.iter().all(is_counter))
}
