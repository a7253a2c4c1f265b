//! The FILE of a command.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use crate::corpus::findings::{MAZE_FILE, spacing_of};
use crate::corpus::{CorpusFile, DataError, read_mazes};
use crate::maze::{Maze, MazeReader};

pub(super) struct Input {
    /// For messages.
    pub name: PathBuf,
    source: Box<dyn Read>,
    is_keyboard: bool,
}

impl Input {
    /// `-` is standard input, and a finding's folder stands for its maze.
    pub fn open(path: &Path) -> Result<Self, DataError> {
        if path == Path::new("-") {
            return Ok(Self {
                name: "<stdin>".into(),
                source: Box::new(io::stdin()),
                is_keyboard: io::stdin().is_terminal(),
            });
        }
        let name = Some(path.join(MAZE_FILE)).filter(|maze| maze.is_file()).unwrap_or_else(|| path.to_owned());
        let opened = File::open(&name)
            .and_then(|file| if name.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { Ok(file) });
        let file = opened.map_err(|cause| DataError::Unreadable { path: name.clone(), cause })?;
        Ok(Self { name, source: Box::new(file), is_keyboard: false })
    }

    pub fn read(self) -> Result<CorpusFile, DataError> {
        let (name, spacing) = (self.name.display().to_string(), spacing_of(&self.name)?);
        Ok(CorpusFile { name, mazes: self.mazes_through(|source| source).collect::<Result<_, _>>()?, spacing })
    }

    pub fn mazes_through<R: Read>(
        self,
        adapt: impl FnOnce(Box<dyn Read>) -> R,
    ) -> impl Iterator<Item = Result<Maze, DataError>> {
        let mut reader = MazeReader::new(adapt(self.source));
        if self.is_keyboard {
            reader.stop_at_terminator();
        }
        read_mazes(self.name, reader)
    }
}
