//! The mazes that share one run of each solver. A worker makes them, from this description.

use std::ops::Range;

use crate::corpus::CorpusFile;
use crate::generate::{Stream, Streams};
use crate::harness::judge::Limit;
use crate::maze::{Maze, Spacing};

#[derive(Clone)]
pub(super) struct Batch<'a> {
    pub supply: Supply<'a>,
    /// `None` for a batch that runs before the lanes.
    pub lane: Option<Stream>,
    pub limit: Limit,
}

#[derive(Clone)]
pub(super) enum Supply<'a> {
    Stored(Vec<Stored<'a>>),
    Fresh(&'a Streams, Stream, Range<u64>),
    #[cfg(feature = "cli")]
    Exhaustive(&'a crate::generate::Exhaustive, Range<u64>),
    /// No mazes of its own, but the checks for risks.
    Risks,
}

/// Some mazes of a file, in one orientation.
#[derive(Clone, Copy)]
pub(super) struct Stored<'a> {
    pub name: &'a str,
    pub mazes: &'a [Maze],
    pub spacing: Spacing,
    pub orientation: usize,
}

impl<'a> Stored<'a> {
    /// A file as it stands, in parts of at most so many mazes.
    pub fn parts(file: &'a CorpusFile, length: usize) -> impl Iterator<Item = Self> + Clone {
        file.mazes.chunks(length).map(|mazes| Self { name: &file.name, mazes, spacing: file.spacing, orientation: 0 })
    }

    /// Turned copies are clean, so that they can share a run with others.
    pub fn turned(self, orientation: usize) -> Self {
        Self { orientation, spacing: Spacing::Clean, ..self }
    }
}

impl Supply<'_> {
    pub fn len(&self) -> usize {
        match self {
            Self::Stored(parts) => parts.iter().map(|part| part.mazes.len()).sum(),
            Self::Fresh(.., range) => range.clone().count(),
            #[cfg(feature = "cli")]
            Self::Exhaustive(_, range) => range.clone().count(),
            Self::Risks => 0,
        }
    }
}

impl Batch<'_> {
    /// Each maze, with the name of its source.
    pub fn mazes(&self) -> Vec<(&'static str, Maze)> {
        match &self.supply {
            Supply::Stored(parts) => parts
                .iter()
                .flat_map(|part| part.mazes.iter().map(|maze| ("corpus", maze.oriented(part.orientation))))
                .collect(),
            Supply::Fresh(streams, stream, range) => {
                let mazes = range.clone().map(|index| streams.maze(*stream, index));
                mazes.map(|(family, maze)| (family.name(), maze)).collect()
            }
            Supply::Risks => Vec::new(),
            #[cfg(feature = "cli")]
            Supply::Exhaustive(all, range) => range.clone().map(|index| ("exhaustive", all.maze(index))).collect(),
        }
    }

    /// It is the same for every solver of a run.
    pub fn is_first_large_file(&self) -> bool {
        matches!(self.supply, Supply::Fresh(_, Stream::Large, Range { start: 0, .. }))
    }

    pub fn spacing(&self) -> Spacing {
        if let Supply::Stored(parts) = &self.supply { parts[0].spacing } else { Spacing::Clean }
    }

    /// Where one of its mazes came from, for a person to read.
    pub fn origin(&self, index: usize) -> String {
        match &self.supply {
            Supply::Stored(parts) => {
                let mut owners = parts.iter().flat_map(|part| part.mazes.iter().map(move |_| part));
                let part = owners.nth(index).expect("the maze is in the batch");
                format!("corpus file {}{}", part.name, if part.orientation == 0 { "" } else { ", turned or mirrored" })
            }
            Supply::Fresh(streams, stream, range) => {
                let family = streams.family_at(*stream, range.start + index as u64);
                format!("family {}, seed {}", family.name(), streams.seed)
            }
            Supply::Risks => "a check for risks".to_owned(),
            #[cfg(feature = "cli")]
            Supply::Exhaustive(_, range) => format!("exhaustive maze {}", range.start + index as u64 + 1),
        }
    }
}
