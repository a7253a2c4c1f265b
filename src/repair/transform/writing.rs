//! What every transformation works with, and small pieces of writing.

use super::fields::StateField;
use super::notation::Notation;
use super::search_loop::SearchLoop;
use super::tables::StateTable;
use crate::repair::edit::Replacement;
use crate::repair::sketch::{Part, Shape, Sketch};
use crate::repair::source::lines_around;

pub(in crate::repair) type LineOf<'a> = &'a dyn Fn(usize) -> usize;

pub(super) struct Workshop<'a> {
    pub sketch: &'a Sketch<'a>,
    pub search: &'a SearchLoop<'a>,
    pub fields: &'a [StateField<'a>],
    pub tables: &'a [StateTable<'a>],
    pub notation: &'a dyn Notation,
    pub line_of: LineOf<'a>,
}

impl Workshop<'_> {
    pub fn line(&self, part: Part) -> usize {
        (self.line_of)(part.start())
    }

    pub fn before(&self, statement: Part, lines: &[String]) -> Vec<Replacement> {
        lines_before(statement, lines, self.notation.separator())
    }

    pub fn after(&self, statement: Part, lines: &[String]) -> Replacement {
        lines_after(statement, lines, self.notation.separator())
    }
}

/// The white space before a part, if it begins its line.
fn indentation(part: Part<'_>) -> Option<&str> {
    let text = part.sketch.text;
    Some(&text[lines_around(text, part.start()..part.start()).start..part.start()])
        .filter(|lead| lead.trim().is_empty())
}

/// What sets a statement apart from a neighbour.
pub(super) fn gap(statement: Part, separator: &str) -> String {
    indentation(statement).map_or_else(|| separator.to_owned(), |indentation| format!("\n{indentation}"))
}

/// Lines as they would stand in the place of a statement.
fn joined(statement: Part, lines: &[String], separator: &str) -> String {
    let indentations = statement.sketch.all().filter_map(indentation).filter(|lead| !lead.is_empty());
    let step = indentations.min_by_key(|lead| lead.len()).unwrap_or("    ");
    let step = if indentation(statement).is_some() { step } else { "" };
    let lines =
        lines.iter().map(|line| line.strip_prefix('\t').map_or_else(|| line.clone(), |rest| format!("{step}{rest}")));
    Vec::from_iter(lines).join(&gap(statement, separator))
}

/// Puts lines before a statement, in braces if it was all of a loop's body.
pub(in crate::repair) fn lines_before(statement: Part, lines: &[String], separator: &str) -> Vec<Replacement> {
    if lines.is_empty() {
        return Vec::new();
    }
    let text = joined(statement, lines, separator) + &gap(statement, separator);
    if statement.parent().is_some_and(|outer| outer.is(Shape::Block) || outer.is(Shape::Record)) {
        return vec![Replacement::insert(statement.start(), text)];
    }
    vec![Replacement::insert(statement.start(), format!("{{ {text}")), Replacement::insert(statement.end(), " }")]
}

pub(in crate::repair) fn lines_after(statement: Part, lines: &[String], separator: &str) -> Replacement {
    Replacement::insert(statement.end(), gap(statement, separator) + &joined(statement, lines, separator))
}

/// Multiplies an expression.
pub(in crate::repair) fn scaled(expression: Part, factor: usize) -> Vec<Replacement> {
    let times = expression.sketch.styled(&format!(" * {factor}"));
    let is_loose = expression.is(Shape::Operation) && expression.word() != "*" || expression.is(Shape::Assignment);
    if is_loose {
        vec![Replacement::insert(expression.start(), "("), Replacement::insert(expression.end(), format!("){times}"))]
    } else {
        vec![Replacement::insert(expression.end(), times)]
    }
}
