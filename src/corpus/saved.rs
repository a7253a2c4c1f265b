//! The findings of earlier runs, as inputs again.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::path::Path;

use super::findings::{JSON_FILE, MAZE_FILE};
use super::{CorpusFile, DataError, DataFile};

/// The smallest input of each finding under `out`: the newest first, and no input twice.
pub(crate) fn saved_in(out: &Path) -> impl Iterator<Item = Result<CorpusFile, DataError>> {
    let mut folders: Vec<_> = fs::read_dir(out).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    folders.retain(|folder| folder.join(JSON_FILE).is_file());
    folders.sort_by_cached_key(|folder| (Reverse(folder.metadata().and_then(|it| it.modified()).ok()), folder.clone()));
    let mut seen = HashSet::new();
    let files = folders.into_iter().map(|folder| DataFile::named(folder.join(MAZE_FILE)).read());
    files.filter(move |file| file.as_ref().map_or(true, |file| seen.insert((file.mazes.clone(), file.spacing))))
}
