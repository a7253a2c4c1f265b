//! How Python spells what the transformations add.

use super::tables;
use crate::repair::edit::Replacement;
use crate::repair::sketch::{Part, Shape, Sketch};
use crate::repair::transform::{
    Addressing, Encoding, Kept, Notation, Reading, StateField, StateTable, Widening, lines_before,
};

/// More text around a name than this is a block, and says nothing of the name.
const LONGEST_EXPRESSION: usize = 120;

pub(super) struct PythonNotation<'a> {
    pub sketch: &'a Sketch<'a>,
}

impl Notation for PythonNotation<'_> {
    fn separator(&self) -> &'static str {
        "; "
    }

    fn statement(&self, expression: &str) -> String {
        expression.to_owned()
    }

    fn declaration(&self, name: &str, value: &str) -> String {
        self.sketch.styled(&format!("{name} = ")) + value
    }

    fn copy(&self, name: &str, value: &str, kept: Kept, _: Option<Part>) -> String {
        let is_frozen = self.sketch.text.contains("frozenset") || self.sketch.text.contains(",)");
        self.declaration(name, value) + if kept > Kept::Bits && !is_frozen { ".copy()" } else { "" }
    }

    fn parameter(&self, name: &str) -> String {
        name.to_owned()
    }

    fn own_member(&self, name: &str) -> String {
        format!("self.{name}")
    }

    fn conditional(&self, condition: &str, statements: &[String]) -> Vec<String> {
        [format!("if {condition}:")].into_iter().chain(statements.iter().map(|it| format!("\t{it}"))).collect()
    }

    fn lowering(&self, name: &str, value: &str, unset: Option<&str>) -> String {
        let least = self.sketch.styled(&format!("min({name}, $)")).replace('$', value);
        let is_unset = |unset| if unset == "None" { " is None".to_owned() } else { self.sketch.styled(" == ") + unset };
        self.declaration(
            name,
            &unset.map_or(least.clone(), |unset| format!("{value} if {name}{} else {least}", is_unset(unset))),
        )
    }

    fn repetition(&self, statement: Part, counter: &str, count: usize) -> Replacement {
        let lines = [format!("for {counter} in range({count}):"), "\t$".to_owned()];
        let written = lines_before(statement, &lines, " ").remove(0).text;
        Replacement::insert(statement.start(), written.split('$').next().unwrap_or_default())
    }

    fn encodings(&self, field: &StateField, table: &StateTable, _: usize) -> Vec<Encoding> {
        let key = |index: &str, empty: &str| Encoding {
            index: index.to_owned(),
            empty: empty.to_owned(),
            ..Encoding::default()
        };
        let packed = |terms: &str| Encoding {
            preparation: vec![self.declaration("@", &format!("sum({terms})"))],
            ..Encoding::number("@")
        };
        let (frozen, items) = (key("frozenset($)", "frozenset()"), key("frozenset($.items())", "frozenset()"));
        let is_written = |signs: &[&str]| {
            let mut statements = field.mentions.iter().filter_map(|mention| mention.parent()?.parent());
            statements.any(|around| {
                around.text().len() < LONGEST_EXPRESSION
                    && signs.iter().any(|sign| around.text().replace(' ', "").contains(sign))
            })
        };
        let (flags, lists) = (
            key("tuple($)", "()"),
            Encoding {
                preparation: vec![self.declaration("@", "frozenset(map(tuple, $))")],
                ..key("@", "frozenset()")
            },
        );
        let bits = packed("1 << i for i, flag in enumerate($) if flag");
        match field.kept {
            Kept::Number | Kept::Bits if is_written(&["frozenset"]) => vec![key("$", "frozenset()")],
            Kept::Number | Kept::Bits => vec![Encoding::number("$"), frozen],
            Kept::Flags if field.mentions.iter().any(|mention| is_dictionary(*mention)) => vec![items, flags],
            Kept::Flags if is_written(&["]+'", "]+\"", "]+(", "=tuple("]) => vec![key("$", "()"), flags],
            Kept::Flags if tables::is_associative(table) => vec![flags, items],
            Kept::Flags => vec![bits, flags, items],
            Kept::Members if is_written(&["+[[", "append(["]) => vec![lists, frozen],
            Kept::Members if is_written(&["|"]) && self.sketch.text.contains("frozenset") => {
                vec![key("$", "frozenset()"), frozen]
            }
            Kept::Members => vec![frozen, lists, packed("1 << snake for snake in $")],
        }
    }

    fn widening<'a>(&self, table: &StateTable<'a>, width: Option<usize>) -> Option<Widening<'a>> {
        tables::widening(table, width)
    }

    fn key_extension(&self, is_tuple: bool, element: &str) -> Option<(String, String)> {
        Some((if is_tuple { "(*" } else { "(" }.to_owned(), format!("{}{element})", self.sketch.styled(", "))))
    }

    fn least(&self, reading: &Reading) -> Option<Encoding> {
        let Reading { entry, table, addressing, at, width, unreached } = *reading;
        let [each, key] = [["time", "entry"], ["key", "state"]].map(|wishes| self.sketch.fresh_name(&wishes));
        let (entries, default) = match (addressing, width) {
            (Addressing::Element, _) => {
                let (sought, whole) = (entry.key()?, entry.whole);
                let container =
                    std::iter::once(entry.name).chain(entry.name.ancestors()).nth(entry.indices.len() - 1)?.text();
                let is_tuple = table.entries.iter().any(|other| other.key().is_some_and(|it| it.is(Shape::Group)));
                let is_bare = sought.is(Shape::Group) && !sought.text().starts_with('(');
                let sought = if is_bare { format!("({})", sought.text()) } else { sought.text().to_owned() };
                let matches = format!("{key}[{}] == {sought}", if is_tuple { ":-1" } else { "0" });
                if whole.is(Shape::Operation) {
                    let not = if whole.word() == "in" { "" } else { "not " };
                    return Some(Encoding::number(&format!("{not}any({matches} for {key} in {container})")));
                }
                let default = whole.child(2).map(Part::text).or(tables::default_entry(table)).unwrap_or("None");
                return Some(Encoding::number(&format!(
                    "min(({each} for {key}, {each} in {container}.items() if {matches}), default={default})"
                )));
            }
            (Addressing::Dimension, Some(_)) if entry.whole.is(Shape::Index) => ("$".to_owned(), unreached),
            (Addressing::Dimension, None) => ("$.values()".to_owned(), unreached.or(tables::default_entry(table))),
            _ => (format!("[{} for {key} in range({})]", at(&key), width?), unreached),
        };
        Some(Encoding::number(&match default {
            Some(none) => format!("min(({each} for {each} in {entries} if {each} != {none}), default={none})"),
            None => format!("min({entries})"),
        }))
    }

    /// The time moves to the front of each tuple.
    fn priority_queue(&self, take: Part, time: &StateField) -> Option<Vec<Replacement>> {
        let (queue, pattern) = (take.receiver()?, take.as_child(1, Shape::Assignment)?.child(0)?);
        let position = pattern.children().position(|name| time.mentions.contains(&name))?;
        let reordered = |tuple: Part| {
            let mut elements = Vec::from_iter(tuple.children().map(Part::text));
            (tuple.is(Shape::Group) && elements.len() == pattern.children().count()).then_some(())?;
            elements[..=position].rotate_right(1);
            Some(elements.join(&self.sketch.styled(", ")))
        };
        let name = queue.text();
        let changed = |mention: Part| {
            let Some(call) = mention.method_call() else {
                let Some(made) = mention.as_child(0, Shape::Assignment).and_then(Part::value) else {
                    return Some(None);
                };
                let listed = if made.is(Shape::Call) { made.child(1) } else { Some(made) };
                let first = listed
                    .and_then(|list| list.child(0))
                    .map_or(Some(String::new()), |it| Some(format!("({})", reordered(it)?)))?;
                return Some(Some(Replacement::new(made.range(), format!("[{first}]"))));
            };
            Some(Some(match call.callee() {
                _ if call == take => Replacement::new(
                    pattern.start()..take.end(),
                    self.declaration(&reordered(pattern)?, &format!("heapq.heappop({name})")),
                ),
                "append" | "appendleft" => Replacement::new(
                    call.range(),
                    format!("heapq.heappush({name}{}({}))", self.sketch.styled(", "), reordered(call.child(1)?)?),
                ),
                _ => return None,
            }))
        };
        let changes: Vec<_> = self.sketch.mentions(queue.slot()?).map(changed).collect::<Option<_>>()?;
        let import = (!self.sketch.text.contains("import heapq")).then(|| tables::import(take, "import heapq"));
        Some(changes.into_iter().flatten().chain(import).collect())
    }
}

/// Whether it is indexed by a place, or asked what only a dictionary can tell.
fn is_dictionary(flags: Part) -> bool {
    let Some(outer) = flags.parent() else { return false };
    outer.is(Shape::Index) && outer.child(1).is_some_and(|index| index.is(Shape::Group))
        || ["in", "not in", "get", "items", "keys"].contains(&outer.word())
        || outer.callee() == "dict"
}
