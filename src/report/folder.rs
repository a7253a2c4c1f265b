//! A finding on disk.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Paint, Reported, html, json, terminal};
use crate::harness::Finding;
use crate::maze::to_judge_output;

pub(crate) const MAZE_FILE: &str = "maze.in";

/// Named by content, so that runs and shards can share a folder.
pub(crate) fn path(out: &Path, finding: &Finding) -> PathBuf {
    let content =
        [finding.solver.clone(), finding.verdict.reply(), finding.spacing.input(&finding.smallest.mazes)].join("\0");
    out.join(format!("{}-{}", finding.verdict.kind(), &blake3::hash(content.as_bytes()).to_hex()[..12]))
}

pub(crate) fn save(folder: &Path, reported: &Reported) -> io::Result<()> {
    let finding = &reported.finding;
    let files = [
        (MAZE_FILE, finding.spacing.input(&finding.smallest.mazes)),
        ("maze.ans", to_judge_output(finding.smallest.answers.iter().copied())),
        ("original.in", finding.spacing.input(&finding.original.mazes)),
        ("original.ans", to_judge_output(finding.original.answers.iter().copied())),
        ("report.txt", terminal::finding(Paint(false), reported)),
        ("report.html", html::finding_page(reported)),
        ("finding.json", json::document("finding", json::finding(reported))),
    ];
    // An earlier run, or one beside this, may have saved the same finding.
    write_new(folder, files).or_else(|error| if folder.join(MAZE_FILE).is_file() { Ok(()) } else { Err(error) })
}

/// Makes a folder appear whole or not at all. It fails if the folder already holds anything.
pub(crate) fn write_new(
    folder: &Path,
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    let parent = folder.parent().unwrap_or(&folder);
    fs::create_dir_all(parent)?;
    let staging = tempfile::Builder::new().prefix(".mazediff-").tempdir_in(parent)?;
    // One level down, so that it gets the user's usual permissions and not a temporary folder's.
    let draft = staging.path().join("draft");
    write_into(&draft, files)?;
    fs::rename(draft, folder)
}

/// It fails at any file that is already there.
pub(crate) fn write_into(
    folder: &Path,
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> io::Result<()> {
    files.into_iter().try_for_each(|(name, content)| {
        let file = folder.join(name);
        fs::create_dir_all(file.parent().unwrap_or(folder))?;
        fs::File::create_new(file)?.write_all(content.as_ref())
    })
}
