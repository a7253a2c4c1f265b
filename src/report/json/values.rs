//! Small values that several objects hold.

use serde::{Serialize, Serializer};

use crate::harness;
use crate::maze::answer_text;
use crate::proof::Position;

/// A number, or `"impossible"`. A solver's own answer may be negative.
pub(super) struct Answer(pub Option<i64>);

impl From<crate::Answer> for Answer {
    fn from(answer: crate::Answer) -> Self {
        Self(answer.map(i64::from))
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Some(minutes) => serializer.serialize_i64(minutes),
            None => serializer.serialize_str(&answer_text(None)),
        }
    }
}

/// Counted from 1.
#[derive(Serialize)]
pub(super) struct Cell {
    row: usize,
    column: usize,
}

impl From<Position> for Cell {
    fn from((row, column): Position) -> Self {
        Self { row: row + 1, column: column + 1 }
    }
}

/// An object whose keys are data, and keep their order.
pub(super) struct OrderedMap<Key, Value>(pub Vec<(Key, Value)>);

impl<Key: Serialize, Value: Serialize> Serialize for OrderedMap<Key, Value> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

#[derive(Serialize)]
pub(super) struct Risk<'a> {
    kind: &'a str,
    message: &'a str,
    location: Option<&'a str>,
}

pub(super) fn risk(risk: &harness::Risk) -> Risk<'_> {
    Risk { kind: risk.kind, message: &risk.message, location: risk.location.as_deref() }
}
