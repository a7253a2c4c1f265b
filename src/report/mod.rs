//! Findings and summaries for people and for machines. Each form is drawn from one `Finding`.

pub(crate) mod checksum;
pub(crate) mod diagnosis;
mod drawing;
mod errors;
pub(crate) mod folder;
#[cfg(feature = "cli")]
pub(crate) mod github;
pub(crate) mod html;
pub(crate) mod json;
#[cfg(feature = "cli")]
pub(crate) mod junit;
mod parting;
pub(crate) mod patch;
mod picture;
pub(crate) mod proof;
pub(crate) mod prose;
#[cfg(feature = "cli")]
pub(crate) mod repair;
mod route;
pub(crate) mod staged;
#[cfg(feature = "cli")]
pub(crate) mod summary;
#[cfg(feature = "cli")]
pub(crate) mod table;
pub(crate) mod terminal;
mod text;
mod twin;

pub(crate) use patch::Repaired;
pub(crate) use text::{Paint, counted, one_line};

use crate::harness::Finding;

/// A finding, with what only its caller knows.
pub(crate) struct Reported {
    pub finding: Finding,
    /// A command that shows the failure again.
    pub replay: String,
    /// A command that searches for a fix, if that could help.
    pub repair: Option<String>,
    /// What such a search came to, under `--repair`.
    pub patch: Option<Repaired>,
    /// Where it was saved, if it was.
    pub folder: Option<std::path::PathBuf>,
}
