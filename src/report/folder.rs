//! A finding on disk.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::checksum::{checksum, first_free};
use super::patch::PATCH_FILE;
use super::staged::{Staged, parent};
use super::{Paint, Reported, html, json, terminal};
use crate::corpus::findings::{JSON_FILE, MAZE_FILE, ORIGINAL_FILE};
use crate::harness::Finding;
use crate::maze::to_judge_output;

pub(crate) const DEFAULT_OUT: &str = "mazediff-out";
/// Of the folder's other files, as they were written.
const CHECKSUM_FILE: &str = ".checksum";

type Files = BTreeMap<OsString, Vec<u8>>;

/// Named by content, so that runs and shards can share a folder. One that somebody has changed is passed over.
pub(crate) fn path(out: &Path, finding: &Finding) -> PathBuf {
    let content =
        [finding.solver.clone(), finding.verdict.reply(), finding.spacing.input(&finding.smallest.mazes)].join("\0");
    first_free(&out.join(format!("{}-{}", finding.verdict.kind(), checksum(content.as_bytes()))), is_unchanged)
}

fn checksum_of(files: &Files) -> Vec<u8> {
    let lines = files.iter().map(|(name, content)| format!("{} {}\n", checksum(content), name.display()));
    lines.collect::<String>().into()
}

fn is_unchanged(folder: &Path) -> bool {
    let read = |entry: io::Result<fs::DirEntry>| {
        let entry = entry.ok().filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()))?;
        Some((entry.file_name(), fs::read(entry.path()).ok()?))
    };
    let files = fs::read_dir(folder).ok().and_then(|entries| entries.map(read).collect::<Option<Files>>());
    files.is_some_and(|mut files| files.remove(&OsString::from(CHECKSUM_FILE)) == Some(checksum_of(&files)))
}

/// Saves a finding, in place of what an earlier run wrote there.
pub(crate) fn save(folder: &Path, reported: &Reported) -> io::Result<()> {
    let finding = &reported.finding;
    let files = [
        (MAZE_FILE, finding.spacing.input(&finding.smallest.mazes)),
        ("maze.ans", to_judge_output(finding.smallest.answers.iter().copied())),
        (ORIGINAL_FILE, finding.spacing.input(&finding.original.mazes)),
        ("original.ans", to_judge_output(finding.original.answers.iter().copied())),
        ("report.txt", terminal::finding(Paint(false), reported)),
        ("report.html", html::finding_page(reported)),
        (JSON_FILE, json::document("finding", json::finding(reported))),
    ];
    let errors = Some(("stderr.txt", finding.standard_error.clone())).filter(|(_, errors)| !errors.is_empty());
    let mut files: Files = files.into_iter().chain(errors).map(|(name, text)| (name.into(), text.into())).collect();
    files.extend(reported.patch.as_ref().and_then(|patch| Some((PATCH_FILE.into(), patch.diff.clone()?))));
    files.insert(CHECKSUM_FILE.into(), checksum_of(&files));
    let staged = Staged::new(parent(folder), files)?;
    // Another run may be saving the same finding just now, and its folder will do as well.
    let unless_raced = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::DirectoryNotEmpty | io::ErrorKind::AlreadyExists => Ok(()),
        _ => Err(error),
    };
    if is_unchanged(folder) {
        staged.swallow(folder).or_else(unless_raced)?;
    }
    fs::rename(staged.content(), folder).or_else(unless_raced)
}

/// Removes a finding's folder, whole or not at all, unless somebody has changed it.
#[cfg(feature = "cli")]
pub(crate) fn discard(folder: &Path) -> io::Result<()> {
    if is_unchanged(folder) { Staged::new(parent(folder), Files::new())?.swallow(folder) } else { Ok(()) }
}
