//! The mazes that share one run of each solver. A worker makes them, from this description.

use std::ops::Range;

use super::plan::Plan;
use crate::corpus::CorpusFile;
use crate::generate::{Family, Stream};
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
    Fresh(Stream, Range<u64>),
    #[cfg(feature = "cli")]
    Exhaustive(&'a crate::generate::Exhaustive, Range<u64>),
    /// No mazes of its own, but the checks for risks.
    Risks,
}

/// Some mazes of a file, in one orientation.
#[derive(Clone, Copy)]
pub(super) struct Stored<'a> {
    /// `None` for a run of the covering set.
    pub name: Option<&'a str>,
    pub mazes: &'a [Maze],
    pub spacing: Spacing,
    pub orientation: usize,
}

impl<'a> Stored<'a> {
    /// A file as it stands, in parts of at most so many mazes.
    pub fn parts(file: &'a CorpusFile, length: usize) -> impl Iterator<Item = Self> + Clone {
        file.mazes.chunks(length).map(|mazes| Self {
            name: Some(&file.name),
            mazes,
            spacing: file.spacing,
            orientation: 0,
        })
    }

    pub fn of(name: Option<&'a str>, mazes: &'a [Maze]) -> Self {
        Self { name, mazes, spacing: Spacing::Clean, orientation: 0 }
    }

    fn origin(self) -> Origin<'a> {
        self.name.map_or(Origin::Covering, |name| Origin::File { name, is_turned: self.orientation > 0 })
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

/// Where a maze came from.
#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    File {
        name: &'a str,
        is_turned: bool,
    },
    Covering,
    Family(Family),
    #[cfg(feature = "cli")]
    Exhaustive(u64),
}

impl Origin<'_> {
    /// Its row in the coverage.
    pub fn source(self) -> &'static str {
        match self {
            Self::File { .. } => "corpus",
            Self::Covering => "covering",
            Self::Family(family) => family.name(),
            #[cfg(feature = "cli")]
            Self::Exhaustive(_) => "exhaustive",
        }
    }

    pub fn text(self, seed: u64) -> String {
        match self {
            Self::File { name, is_turned } => {
                format!("corpus file {name}{}", if is_turned { ", turned or mirrored" } else { "" })
            }
            Self::Covering => "the covering set".to_owned(),
            Self::Family(family) => format!("family {}, seed {seed}", family.name()),
            #[cfg(feature = "cli")]
            Self::Exhaustive(index) => format!("exhaustive maze {}", index + 1),
        }
    }
}

impl<'a> Batch<'a> {
    pub fn mazes(&self, plan: &Plan) -> Vec<(Origin<'a>, Maze)> {
        let mut mazes: Vec<_> = match &self.supply {
            Supply::Stored(parts) => {
                let mazes = parts.iter().flat_map(|part| part.mazes.iter().map(move |maze| (part, maze)));
                mazes.map(|(part, maze)| (part.origin(), maze.oriented(part.orientation))).collect()
            }
            Supply::Fresh(stream, range) => {
                let mazes = range.clone().map(|index| plan.streams.maze(*stream, index));
                mazes.map(|(family, maze)| (Origin::Family(family), maze)).collect()
            }
            #[cfg(feature = "cli")]
            Supply::Exhaustive(all, range) => range.clone().map(|it| (Origin::Exhaustive(it), all.maze(it))).collect(),
            Supply::Risks => Vec::new(),
        };
        // Few of a corridor's states can be reached.
        let is_cheap =
            |origin| self.lane.is_none() || matches!(origin, Origin::Covering | Origin::Family(Family::Corridor));
        mazes.retain(|(origin, maze)| {
            plan.max_states.is_none_or(|most| is_cheap(*origin) || maze.state_count() <= most)
        });
        mazes
    }

    /// It is the same for every solver of a run.
    pub fn is_first_large_file(&self) -> bool {
        matches!(self.supply, Supply::Fresh(Stream::Large, Range { start: 0, .. }))
    }

    pub fn spacing(&self) -> Spacing {
        if let Supply::Stored(parts) = &self.supply { parts[0].spacing } else { Spacing::Clean }
    }
}
