//! A finding on disk.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Paint, Reported, html, json, terminal};
use crate::corpus::findings::{JSON_FILE, MAZE_FILE, ORIGINAL_FILE};
use crate::harness::Finding;
use crate::maze::to_judge_output;

pub(crate) const DEFAULT_OUT: &str = "mazediff-out";

/// Named by content, so that runs and shards can share a folder.
pub(crate) fn path(out: &Path, finding: &Finding) -> PathBuf {
    let content =
        [finding.solver.clone(), finding.verdict.reply(), finding.spacing.input(&finding.smallest.mazes)].join("\0");
    // FNV-1a, which is the same in every build.
    let hash = content
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    out.join(format!("{}-{hash:016x}", finding.verdict.kind()))
}

/// A finding's folder that this run has made, and may yet replace by a better one.
pub(crate) struct Draft(PathBuf);

impl Draft {
    pub fn discard(self) -> io::Result<()> {
        // Moved first, so that it also goes whole or not at all.
        let staging = staging_beside(&self.0)?;
        fs::rename(&self.0, staging.path().join("discarded"))
    }
}

/// Saves a finding in place of its draft. `None` if another run has saved it, whose folder is left alone.
pub(crate) fn save(folder: &Path, reported: &Reported, draft: &mut Option<Draft>) -> io::Result<Option<Draft>> {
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
    let staged = Staged::beside(folder, files.into_iter().chain(errors))?;
    draft.take_if(|draft| draft.0 == folder).map(Draft::discard).transpose()?;
    let saved = match staged.publish() {
        Err(_) if folder.join(MAZE_FILE).is_file() => None,
        published => Some(published.map(|()| Draft(folder.to_owned()))?),
    };
    draft.take().map(Draft::discard).transpose()?;
    Ok(saved)
}

/// Files that are written, and can appear as a folder whole or not at all.
pub(crate) struct Staged<'a> {
    folder: &'a Path,
    staging: TempDir,
}

impl<'a> Staged<'a> {
    pub fn beside(
        folder: &'a Path,
        files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
    ) -> io::Result<Self> {
        let staged = Self { folder, staging: staging_beside(folder)? };
        write_into(&staged.content(), files).map(|()| staged)
    }

    /// One level down, so that it gets the user's usual permissions and not a temporary folder's.
    fn content(&self) -> PathBuf {
        self.staging.path().join("content")
    }

    /// It fails if the folder already holds anything.
    pub fn publish(self) -> io::Result<()> {
        fs::rename(self.content(), self.folder)
    }
}

fn staging_beside(folder: &Path) -> io::Result<TempDir> {
    let folder = std::path::absolute(folder)?;
    let parent = folder.parent().unwrap_or(&folder);
    fs::create_dir_all(parent)?;
    tempfile::Builder::new().prefix(".mazediff-").tempdir_in(parent)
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
