//! Test data on disk: maze files, and the answers stored beside them.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use walkdir::WalkDir;

use super::error::DataError;
use super::{CorpusFile, findings};
use crate::certify::certify;
use crate::maze::{Maze, MazeReader, answer_text};
use crate::solvers::solve;

/// How the names of libFuzzer's artifacts begin.
const ARTIFACTS: [&str; 6] = ["crash-", "timeout-", "oom-", "leak-", "slow-unit-", "minimized-from-"];

fn unreadable(path: &Path) -> impl Fn(io::Error) -> DataError {
    move |cause| DataError::Unreadable { path: path.to_owned(), cause }
}

/// The mazes of a reader, with errors that name its file.
pub(crate) fn read_mazes(
    path: PathBuf,
    reader: MazeReader<impl Read>,
) -> impl Iterator<Item = Result<Maze, DataError>> {
    reader.map(move |maze| maze.map_err(|cause| DataError::Illegal { path: path.clone(), cause }))
}

pub(crate) struct DataFile {
    pub path: PathBuf,
    /// Found in a folder without an extension, so it may be a licence or a note instead.
    may_be_other: bool,
}

/// The file itself, or the maze files anywhere under a folder, in order of name.
pub(crate) fn find_data_files(root: &Path) -> Result<Vec<DataFile>, DataError> {
    let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.file_name())) {
        let entry = entry.map_err(|error| {
            unreadable(root)(error.into_io_error().unwrap_or_else(|| io::Error::other("a loop of links")))
        })?;
        let extension = entry.path().extension();
        let is_named = entry.depth() == 0 && !entry.file_type().is_dir();
        if is_named
            || (entry.file_type().is_file() && extension.is_none_or(|extension| extension.eq_ignore_ascii_case("in")))
        {
            let is_artifact =
                ARTIFACTS.iter().any(|start| entry.file_name().as_encoded_bytes().starts_with(start.as_bytes()));
            files.push(DataFile {
                may_be_other: !is_named && !is_artifact && extension.is_none(),
                path: entry.into_path(),
            });
        }
    }
    if files.is_empty() { Err(DataError::NoFiles(root.to_owned())) } else { Ok(files) }
}

/// Every file to replay at a path, each with some maze. Files that were never meant as mazes are `skipped`.
pub(crate) fn read_corpus(path: &Path, skipped: &mut dyn FnMut(&Path)) -> Result<Vec<CorpusFile>, DataError> {
    let mut files = Vec::new();
    for file in find_data_files(path)? {
        match file.read() {
            Err(error) if file.is_something_else(&error) => skipped(&file.path),
            Ok(read) if read.mazes.is_empty() => return Err(DataError::Empty(file.path)),
            read => files.push(read?),
        }
    }
    if files.is_empty() { Err(DataError::Empty(path.to_owned())) } else { Ok(files) }
}

impl DataFile {
    #[cfg(feature = "cli")]
    pub fn named(path: PathBuf) -> Self {
        Self { path, may_be_other: false }
    }

    /// Its mazes, ready to replay. Any answers beside it have to be right.
    pub fn read(&self) -> Result<CorpusFile, DataError> {
        let mazes = self.mazes()?;
        self.check_answers(&mazes)?;
        Ok(CorpusFile { name: self.path.display().to_string(), mazes, spacing: findings::spacing_of(&self.path)? })
    }

    /// Whether an error only shows that this never was a maze file.
    pub fn is_something_else(&self, error: &DataError) -> bool {
        self.may_be_other && matches!(error, DataError::Illegal { .. })
    }

    pub fn mazes(&self) -> Result<Vec<Maze>, DataError> {
        read_mazes(self.path.clone(), MazeReader::new(File::open(&self.path).map_err(unreadable(&self.path))?))
            .collect()
    }

    /// Whether a program that reads word by word sees just these mazes, and the final `0 0`.
    #[cfg(feature = "cli")]
    pub fn is_tidy(&self, mazes: &[Maze]) -> bool {
        let clean = crate::maze::to_judge_input(mazes);
        std::fs::read_to_string(&self.path)
            .is_ok_and(|text| text.split_ascii_whitespace().eq(clean.split_ascii_whitespace()))
    }

    /// Checks each `.ans` or `.out` file beside it. False if there is none.
    pub fn check_answers(&self, mazes: &[Maze]) -> Result<bool, DataError> {
        let beside = ["ans", "out", "ANS", "OUT"].map(|extension| self.path.with_extension(extension));
        let stored: Vec<_> = beside.iter().filter(|&path| *path != self.path && path.is_file()).collect();
        stored.iter().try_for_each(|path| check_answer_file(path, mazes))?;
        Ok(!stored.is_empty())
    }
}

fn check_answer_file(path: &Path, mazes: &[Maze]) -> Result<(), DataError> {
    let text = File::open(path).map(DecodeReaderBytes::new).and_then(io::read_to_string).map_err(unreadable(path))?;
    let stored: Vec<_> = text.trim_start_matches('\u{feff}').split_whitespace().collect();
    for (index, (maze, stored)) in mazes.iter().zip(&stored).enumerate() {
        if !stored.eq_ignore_ascii_case(&answer_text(solve(maze))) {
            let right = answer_text(certify(maze)?.answer());
            if !stored.eq_ignore_ascii_case(&right) {
                return Err(DataError::WrongAnswer {
                    path: path.to_owned(),
                    number: index + 1,
                    stored: stored.chars().take(40).collect(),
                    right,
                });
            }
        }
    }
    if stored.len() != mazes.len() {
        return Err(DataError::AnswerCount { path: path.to_owned(), stored: stored.len(), mazes: mazes.len() });
    }
    Ok(())
}
