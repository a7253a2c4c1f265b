//! The FILE of a command.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use crate::corpus::findings::{MAZE_FILE, spacing_of};
use crate::corpus::{CorpusFile, DataError, read_mazes};
use crate::maze::{Maze, MazeReader, Spacing};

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

    /// Like [`Self::read`], for a command that asks what a solver does with these very bytes.
    pub fn read_with_line_ends(self) -> Result<CorpusFile, DataError> {
        let (name, line_ends) = (self.name.display().to_string(), LineEnds::of(&self)?);
        let mazes = self.mazes_through(|source| line_ends.watching(source)).collect::<Result<_, _>>()?;
        Ok(CorpusFile { name, mazes, spacing: line_ends.spacing() })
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

/// How a file's lines end: as its finding says, or else as they are seen to while it is read.
pub(super) struct LineEnds {
    spacing: Cell<Spacing>,
    last_byte: Cell<u8>,
}

impl LineEnds {
    pub fn of(input: &Input) -> Result<Self, DataError> {
        Ok(Self { spacing: spacing_of(&input.name)?.into(), last_byte: Cell::default() })
    }

    pub fn spacing(&self) -> Spacing {
        self.spacing.get()
    }

    pub fn watching<R: Read>(&self, source: R) -> Watching<'_, R> {
        Watching { source, line_ends: self }
    }

    fn note(&self, bytes: &[u8]) {
        // Every other byte of UTF-16 is 0.
        for &byte in bytes.iter().filter(|&&byte| byte != 0) {
            match (self.last_byte.replace(byte), byte, self.spacing()) {
                (b'\r', b'\n', Spacing::Clean) => self.spacing.set(Spacing::Crlf),
                (b' ' | b'\t', b'\n', Spacing::Clean) => self.spacing.set(Spacing::TrailingSpaces),
                _ => {}
            }
        }
    }
}

pub(super) struct Watching<'a, R> {
    source: R,
    line_ends: &'a LineEnds,
}

impl<R: Read> Read for Watching<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|&length| self.line_ends.note(&buffer[..length]))
    }
}
