//! How a language spells what the transformations add.
//!
//! Statements are given as lines, in which a leading tab is one step of indentation.

use super::fields::{Kept, StateField};
use super::tables::{StateTable, TableUse};
use crate::repair::edit::Replacement;
use crate::repair::sketch::Part;

/// A way to make an index of the snakes. In its texts `$` stands for the snakes, `@` for a new variable, and a
/// backquote for what comes before another member of their state.
#[derive(Clone, Default)]
pub(in crate::repair) struct Encoding {
    pub index: String,
    /// What has to run first, to fill the new variable.
    pub preparation: Vec<String>,
    /// What that needs, once for each search.
    pub setup: Vec<String>,
    /// The index of no snakes.
    pub empty: String,
    /// Otherwise it can only be a key.
    pub is_number: bool,
    pub imports: Vec<Replacement>,
}

impl Encoding {
    pub fn number(index: &str) -> Self {
        Self { index: index.to_owned(), empty: "0".to_owned(), is_number: true, ..Self::default() }
    }
}

/// Where the new index goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::repair) enum Addressing {
    /// `seen[x][k][s]`
    Dimension,
    /// `seen[x][k * 32 + s]`
    Factor,
    /// `(x, k, s) in seen`
    Element,
    /// `seen[s].count(key)`
    Front,
}

/// A table with room for one more index.
pub(in crate::repair) struct Widening<'a> {
    pub addressing: Addressing,
    /// Where it is made and cleared.
    pub replacements: Vec<Replacement>,
    /// The keys that it is made with.
    pub first_keys: Vec<Part<'a>>,
}

/// A read of a widened table after the search.
pub(in crate::repair) struct Reading<'a> {
    pub entry: &'a TableUse<'a>,
    pub table: &'a StateTable<'a>,
    pub addressing: Addressing,
    /// The read, given its new index.
    pub at: &'a dyn Fn(&str) -> String,
    /// `None` if the new index is no number.
    pub width: Option<usize>,
    pub unreached: Option<&'a str>,
}

pub(in crate::repair) trait Notation {
    /// What stands between two statements on one line.
    fn separator(&self) -> &'static str;

    /// An expression as a statement.
    fn statement(&self, expression: &str) -> String;

    /// A new variable for a number.
    fn declaration(&self, name: &str, value: &str) -> String;

    /// A new variable with a copy of something that is kept so, and declared there.
    fn copy(&self, name: &str, value: &str, kept: Kept, declaration: Option<Part>) -> String;

    fn parameter(&self, name: &str) -> String;

    /// A member, inside a method.
    fn own_member(&self, name: &str) -> String;

    fn conditional(&self, condition: &str, statements: &[String]) -> Vec<String>;

    /// Lowers a variable to a value. It may begin as `unset`, or else as something large.
    fn lowering(&self, name: &str, value: &str, unset: Option<&str>) -> String;

    /// Runs a statement for each value of a new counter.
    fn repetition(&self, statement: Part, counter: &str, count: usize) -> Replacement;

    /// The likeliest first, for snakes whose numbers are below `bits`.
    fn encodings(&self, field: &StateField, table: &StateTable, bits: usize) -> Vec<Encoding>;

    /// `width` is `None` if the new index is no number.
    fn widening<'a>(&self, table: &StateTable<'a>, width: Option<usize>) -> Option<Widening<'a>>;

    /// What goes before and after a key that is not written out as a tuple, to add an element to it.
    fn key_extension(&self, is_tuple: bool, element: &str) -> Option<(String, String)>;

    /// The least entry over the new index, as an encoding without `$`.
    fn least(&self, reading: &Reading) -> Option<Encoding>;

    /// Makes a plain queue yield its states in the order of a field. `take` reads it.
    fn priority_queue(&self, take: Part, time: &StateField) -> Option<Vec<Replacement>>;
}
