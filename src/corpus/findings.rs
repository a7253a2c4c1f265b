//! Saved findings, as inputs again.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::Path;

use super::{CorpusFile, DataError, DataFile};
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

/// The smallest input of each finding under `out`: the newest first, and no input twice.
pub(crate) fn saved_in(out: &Path) -> impl Iterator<Item = Result<CorpusFile, DataError>> {
    let mut folders: Vec<_> = fs::read_dir(out).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    folders.retain(|folder| folder.join(JSON_FILE).is_file());
    folders.sort_by_cached_key(|folder| (Reverse(folder.metadata().and_then(|it| it.modified()).ok()), folder.clone()));
    let mut seen = HashSet::new();
    let files = folders.into_iter().map(|folder| DataFile::named(folder.join(MAZE_FILE)).read());
    files.filter(move |file| file.as_ref().map_or(true, |file| seen.insert((file.mazes.clone(), file.spacing))))
}
