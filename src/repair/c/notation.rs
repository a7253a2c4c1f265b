//! How C and C++ spell what the transformations add.

use super::headers::include;
use super::tables;
use crate::repair::edit::Replacement;
use crate::repair::sketch::{Part, Shape, Sketch, constant, definitions};
use crate::repair::transform::{
    Addressing, Encoding, Kept, Notation, Reading, StateField, StateTable, Widening, lines_after,
};

pub(super) struct CNotation<'a> {
    pub sketch: &'a Sketch<'a>,
    pub is_c: bool,
}

impl CNotation<'_> {
    /// Sets a bit for each snake that a loop finds.
    fn bits(&self, header: &str, bit: &str) -> Encoding {
        let preparation = ["int @ = 0;".to_owned(), format!("{header} @ |= 1 << {bit};")];
        Encoding { preparation: preparation.map(|line| self.sketch.styled(&line)).into(), ..Encoding::number("@") }
    }

    fn flags(&self, field: &StateField, count: &str) -> Encoding {
        let snake = self.sketch.fresh_name(&["snake", "i", "each"]);
        let stored =
            field.mentions.iter().find_map(|it| it.as_child(0, Shape::Index)?.as_child(0, Shape::Assignment)?.value());
        let test = stored
            .map(Part::text)
            .filter(|text| text.starts_with('\''))
            .map_or_else(String::new, |text| format!(" == {text}"));
        self.bits(&format!("for (int {snake} = 0; {snake} < {count}; {snake}++) if ($[{snake}]{test})"), &snake)
    }

    /// Gives each snake a number as it is first met, whatever stands for it.
    fn numbered(&self, header: &str, snake: &str, kind: &str) -> Encoding {
        let numbers = self.sketch.fresh_name(&["numbers", "snake_numbers"]);
        let prefix = self.prefix();
        Encoding {
            setup: vec![self.sketch.styled(&format!("{prefix}map<{kind}, int> {numbers};"))],
            imports: Vec::from_iter(include(self.sketch.text, "map")),
            ..self.bits(header, &format!("{numbers}.emplace({snake}, {numbers}.size()).first->second"))
        }
    }

    fn prefix(&self) -> &'static str {
        if self.sketch.text.contains("using namespace std") { "" } else { "std::" }
    }
}

impl Notation for CNotation<'_> {
    fn separator(&self) -> &'static str {
        " "
    }

    fn statement(&self, expression: &str) -> String {
        format!("{expression};")
    }

    fn declaration(&self, name: &str, value: &str) -> String {
        self.sketch.styled(&format!("int {name} = $;")).replace('$', value)
    }

    fn copy(&self, name: &str, value: &str, _: Kept, declaration: Option<Part>) -> String {
        self.sketch.styled(&format!("{} {name} = {value};", declaration.map_or("auto", Part::word)))
    }

    fn parameter(&self, name: &str) -> String {
        format!("int {name}")
    }

    fn own_member(&self, name: &str) -> String {
        name.to_owned()
    }

    fn conditional(&self, condition: &str, statements: &[String]) -> Vec<String> {
        let head = self.sketch.styled(&format!("if ({condition}) "));
        match statements {
            [only] => vec![head + only],
            _ => [head + "{"]
                .into_iter()
                .chain(statements.iter().map(|it| format!("\t{it}")))
                .chain(["}".to_owned()])
                .collect(),
        }
    }

    fn lowering(&self, name: &str, value: &str, unset: Option<&str>) -> String {
        let first = unset.map_or_else(String::new, |unset| format!("{name} == {unset} || "));
        self.sketch.styled(&format!("if ({first}$ < {name}) {name} = $;")).replace('$', value)
    }

    fn repetition(&self, statement: Part, counter: &str, count: usize) -> Replacement {
        let header = format!("for (int {counter} = 0; {counter} < {count}; {counter}++) ");
        Replacement::insert(statement.start(), self.sketch.styled(&header))
    }

    fn encodings(&self, field: &StateField, _: &StateTable, bits: usize) -> Vec<Encoding> {
        let declaration = field.declaration();
        let kind = tables::resolved(self.sketch.text, declaration.map_or("", Part::word)).trim_start_matches("std::");
        let (container, arguments) = tables::template(kind)
            .map_or((kind, Vec::new()), |(name, found)| (name, found.into_iter().map(|it| kind[it].trim()).collect()));
        let length = declaration.and_then(|found| constant(found.child(1)?.child(0)?));
        let each = self.sketch.fresh_name(&["snake", "each"]);
        let over_all = format!("for (auto {each} : $)");
        match (container, field.kept, length) {
            ("bitset", ..) => vec![Encoding::number("$.to_ulong()")],
            (_, _, Some(length)) => match tables::count_of(field) {
                // An array with a count lists the snakes.
                Some(count) => {
                    let header = format!("for (int {each} = 0; {each} < `{count}; {each}++)");
                    let snake = format!("$[{each}]");
                    let mut encodings = vec![self.bits(&header, &snake)];
                    encodings.extend((!self.is_c).then(|| self.numbered(&header, &snake, kind)));
                    // A product is a snake's place, and not its number.
                    if field
                        .mentions
                        .iter()
                        .any(|it| it.enclosing(Shape::Assignment).is_some_and(|it| it.text().contains('*')))
                    {
                        encodings.reverse();
                    }
                    encodings
                }
                None => vec![self.flags(field, &length.min(bits as i64).to_string())],
            },
            ("map" | "unordered_map", ..) => {
                vec![self.numbered(
                    &format!("{over_all} if ({each}.second)"),
                    &format!("{each}.first"),
                    arguments.first().unwrap_or(&"int"),
                )]
            }
            (_, Kept::Flags, _) => vec![self.flags(field, "(int)$.size()")],
            (_, Kept::Members, _) | ("string", ..) => {
                vec![self.numbered(&over_all, &each, arguments.first().unwrap_or(&"int"))]
            }
            _ => vec![Encoding::number("$")],
        }
    }

    fn widening<'a>(&self, table: &StateTable<'a>, width: Option<usize>) -> Option<Widening<'a>> {
        tables::widening(table, width?, self.is_c)
    }

    fn key_extension(&self, _: bool, _: &str) -> Option<(String, String)> {
        None
    }

    fn least(&self, reading: &Reading) -> Option<Encoding> {
        let Reading { entry, addressing, at, width, unreached, .. } = *reading;
        let width = width?;
        if !self.is_c && addressing == Addressing::Dimension && unreached.is_none() && entry.whole.is(Shape::Index) {
            let index = self.sketch.styled(&format!("*{}min_element($, $ + {width})", self.prefix()));
            return Some(Encoding {
                imports: Vec::from_iter(include(self.sketch.text, "algorithm")),
                ..Encoding::number(&index)
            });
        }
        // A map makes a 0 of whatever it lacks.
        let unreached = unreached.or(matches!(addressing, Addressing::Element | Addressing::Front).then_some("0"));
        let counter = self.sketch.fresh_name(&["s", "mask", "dead"]);
        let test = unreached.map_or("# < @".to_owned(), |none| format!("# != {none} && (@ == {none} || # < @)"));
        let lines =
            [format!("for (int {counter} = 1; {counter} < {width}; {counter}++)"), format!("\tif ({test}) @ = #;")];
        let lines = lines.map(|line| self.sketch.styled(&line).replace('#', &at(&counter)));
        Some(Encoding {
            preparation: [self.declaration("@", &at("0"))].into_iter().chain(lines).collect(),
            ..Encoding::number("@")
        })
    }

    fn priority_queue(&self, take: Part, time: &StateField) -> Option<Vec<Replacement>> {
        let queue = take.receiver()?.slot()?;
        let declaration = definitions(self.sketch, queue).find(|found| found.is(Shape::Declaration))?;
        let kind = declaration.word().find("queue").filter(|_| !declaration.word().contains("priority"))?;
        let member = time.declaration().filter(|found| found.enclosing(Shape::Function).is_none())?;
        let record = member.enclosing(Shape::Record)?;
        let calls = self.sketch.mentions(queue).filter_map(|name| name.as_child(0, Shape::Member));
        let mut replacements: Vec<_> =
            calls.filter(|it| it.word() == "front").map(|it| Replacement::new(it.word_range(), "top")).collect();
        replacements.push(Replacement::insert(declaration.word_range().start + kind, "priority_"));
        if !self.sketch.all().any(|part| part.is(Shape::Function) && part.word().replace(' ', "") == "operator<") {
            let (name, time) = (record.word(), member.child(0)?.text());
            let order = format!("bool operator<(const {name} &other) const {{ return {time} > other.{time}; }}");
            replacements.push(lines_after(record.last_child()?, &[self.sketch.styled(&order)], " "));
        }
        Some(replacements)
    }
}
