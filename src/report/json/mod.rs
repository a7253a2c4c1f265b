//! The JSON format, as one structure for each object. `docs/json.md` describes it, and changes with it.

mod diagnosis;
#[cfg(feature = "cli")]
mod explain;
mod finding;
mod proof;
#[cfg(feature = "cli")]
mod repair;
#[cfg(feature = "cli")]
mod score;
#[cfg(feature = "cli")]
mod streamed;
#[cfg(feature = "cli")]
mod test;
mod values;

use std::collections::BTreeSet;

pub(crate) use finding::finding;
use serde::Serialize;
#[cfg(feature = "cli")]
pub(crate) use {
    explain::{explain, explained_maze},
    repair::repair,
    score::score,
    streamed::Streamed,
    test::test,
};

/// Raised when a field is removed or changes its meaning, not when one is added.
const FORMAT_VERSION: u32 = 1;

#[derive(Serialize)]
struct Document<'a, Body> {
    format_version: u32,
    kind: &'a str,
    #[serde(flatten)]
    body: Body,
}

pub(crate) fn document(kind: &str, body: impl Serialize) -> String {
    harmless(&Document { format_version: FORMAT_VERSION, kind, body }) + "\n"
}

fn harmless(value: &impl Serialize) -> String {
    let text = serde_json::to_string_pretty(value).expect("every key is a string");
    // JSON leaves alone the later control characters, and what a CI runner takes for a command.
    let text = text.replace("##[", "##\\u005b");
    let controls: BTreeSet<_> = text.chars().filter(|character| ('\u{7f}'..='\u{9f}').contains(character)).collect();
    controls.into_iter().fold(text, |text, control| text.replace(control, &format!("\\u{:04x}", u32::from(control))))
}
