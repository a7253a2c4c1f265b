//! The files of a finding's folder.

use std::fs;
use std::io;
use std::path::Path;

use super::error::DataError;
use crate::maze::Spacing;

/// In a finding's folder.
pub(crate) const MAZE_FILE: &str = "maze.in";
pub(crate) const ORIGINAL_FILE: &str = "original.in";
pub(crate) const JSON_FILE: &str = "finding.json";

/// The spacing that caused a finding, if this is one of its inputs. Any other file is cleaned.
/// The file's own line ends cannot tell, since git and editors change them.
pub(crate) fn spacing_of(file: &Path) -> Result<Spacing, DataError> {
    let path = file.with_file_name(JSON_FILE);
    if !(file.ends_with(MAZE_FILE) || file.ends_with(ORIGINAL_FILE)) || !path.is_file() {
        return Ok(Spacing::Clean);
    }
    let read = || io::Result::Ok(serde_json::from_slice::<serde_json::Value>(&fs::read(&path)?)?);
    let finding = read().map_err(|cause| DataError::Unreadable { path: path.clone(), cause })?;
    Ok(Spacing::MESSY.into_iter().find(|spacing| finding["messy_input"] == spacing.text()).unwrap_or(Spacing::Clean))
}
