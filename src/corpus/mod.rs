//! Stored mazes: the built-in corpus, and files of the user's own.

mod error;
mod files;
pub(crate) mod findings;
#[cfg(feature = "cli")]
mod saved;

use std::sync::{LazyLock, OnceLock};

pub(crate) use files::read_corpus;
use include_dir::{Dir, include_dir};
#[cfg(feature = "cli")]
pub(crate) use {
    error::DataError,
    files::{DataFile, find_data_files, read_mazes},
    saved::saved_in,
};

use crate::generate::{self, Stream};
use crate::maze::{MAX_SIZE, Maze, MazeReader, Spacing};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus");

/// The mazes of one file, in order.
#[derive(Clone)]
pub(crate) struct CorpusFile {
    pub name: String,
    pub mazes: Vec<Maze>,
    /// Clean, unless it is a finding that messy input caused.
    pub spacing: Spacing,
}

impl CorpusFile {
    pub fn has_spare_key(&self) -> bool {
        self.mazes.iter().any(Maze::has_spare_key)
    }
}

/// Smallest first.
pub(crate) fn built_in() -> &'static [CorpusFile] {
    static FILES: LazyLock<Vec<CorpusFile>> = LazyLock::new(|| {
        let files = FOLDER.files().chain(FOLDER.dirs().flat_map(Dir::files));
        let inputs = files.filter(|file| file.path().extension().is_some_and(|extension| extension == "in"));
        let mut files: Vec<_> = inputs
            .map(|file| CorpusFile {
                name: file.path().display().to_string(),
                mazes: MazeReader::new(file.contents()).collect::<Result<_, _>>().expect("the corpus is valid"),
                spacing: Spacing::Clean,
            })
            .collect();
        files.sort_by_cached_key(|file| (file.mazes.iter().map(Maze::size).max(), file.name.clone()));
        files
    });
    &FILES
}

/// The covering set up to a size, in runs that are to stay together.
pub(crate) fn covering_set(max_size: usize) -> &'static [Vec<Maze>] {
    static SETS: [OnceLock<Vec<Vec<Maze>>>; MAX_SIZE + 1] = [const { OnceLock::new() }; MAX_SIZE + 1];
    SETS[max_size].get_or_init(|| generate::covering_set(max_size))
}

/// The small built-in mazes without spare keys: starting points for mutation and shrinking.
pub(crate) fn small_mazes() -> Vec<Maze> {
    let files = built_in().iter().filter(|file| !file.has_spare_key() && Stream::of(&file.mazes) == Stream::Small);
    files.flat_map(|file| file.mazes.iter().cloned()).collect()
}
