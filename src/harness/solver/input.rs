//! What a solver is given.

use std::ops::Range;
use std::sync::LazyLock;

use crate::maze::{Answer, Maze, MazeReader, Spacing};

/// They differ in size, keys, snakes, walls and solvability, so a mistake in a search spares one of them.
pub(crate) static UNLIKE_MAZES: LazyLock<Vec<Maze>> = LazyLock::new(|| {
    let text = "2 0\nKT\n..\n3 1\nK.1\n...\nT..\n3 2\nK#T\n1#S\n2#.\n4 3\n.S1K\n2#..\n.S3.\n#T..\n";
    MazeReader::new(text.as_bytes()).collect::<Result<_, _>>().expect("they are valid")
});

/// Mazes for one run: a batch, or a part of one.
#[derive(Clone, Copy)]
pub(crate) struct Input<'a> {
    pub mazes: &'a [Maze],
    /// Empty if the answers are not to be compared.
    pub answers: &'a [Answer],
    pub spacing: Spacing,
    /// The file that holds them, if a program is to get it byte for byte.
    pub bytes: Option<&'a [u8]>,
    /// Where its first maze stands in the batch.
    pub offset: usize,
}

impl<'a> Input<'a> {
    pub fn new(mazes: &'a [Maze], answers: &'a [Answer], spacing: Spacing) -> Self {
        Self { mazes, answers, spacing, bytes: None, offset: 0 }
    }

    pub fn text(self) -> Vec<u8> {
        self.bytes.map_or_else(|| self.spacing.input(self.mazes).into(), Vec::from)
    }

    pub fn len(self) -> usize {
        self.mazes.len()
    }

    fn part(self, range: Range<usize>) -> Self {
        let (offset, answers) = (self.offset + range.start, self.answers.get(range.clone()).unwrap_or_default());
        Self { offset, ..Self::new(&self.mazes[range], answers, self.spacing) }
    }

    pub fn first(self, count: usize) -> Self {
        self.part(0..count)
    }

    pub fn last(self, count: usize) -> Self {
        self.part(self.len() - count..self.len())
    }

    pub fn chunks(self, length: usize) -> impl Iterator<Item = Self> {
        (0..self.len()).step_by(length).map(move |start| self.part(start..self.len().min(start + length)))
    }
}
