//! The nearest inputs that the solver gets right.

use super::Prober;
use super::probe::Probe;
use crate::maze::{Answer, Maze, is_item, replaced};
use crate::solvers::solve;

/// Ranking a change costs one call of the tuned solver, which is far cheaper than trying it.
const RANKED_PER_TRIED: usize = 4;
/// A twin that passed among other mazes may fail alone, but seldom do two.
const MAX_CONFIRMATIONS: usize = 2;

/// An input one change away from the counterexample.
#[derive(Clone, Debug)]
pub(crate) struct Twin {
    pub mazes: Vec<Maze>,
    /// Which of the mazes was changed.
    pub member: usize,
    pub change: TwinChange,
    /// The right answer to the last maze.
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TwinChange {
    Cell { index: usize, was: u8, now: u8 },
    Mirror(Axis),
}

/// The line that a maze is mirrored in. Each value is an orientation of `Maze::oriented`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Vertical = 2,
    Horizontal = 1,
    /// From the top left corner.
    Diagonal = 4,
    /// From the top right corner.
    Antidiagonal = 7,
}

impl Twin {
    fn new(failing: &[Maze], member: usize, change: TwinChange) -> Option<Self> {
        let maze = match change {
            TwinChange::Mirror(axis) => failing[member].oriented(axis as usize),
            TwinChange::Cell { index, now, .. } => {
                let mut grid = failing[member].to_grid();
                grid.set(index, now);
                grid.finish().ok()?
            }
        };
        let mazes = replaced(failing, member, maze);
        (mazes != failing).then(|| Self { answer: solve(&mazes[mazes.len() - 1]), mazes, member, change })
    }

    pub fn maze(&self) -> &Maze {
        &self.mazes[self.member]
    }
}

/// Twins worth trying, the most informative first: the mirror images, and `cell_changes` others.
pub(super) fn candidates(failing: &[Maze], cell_changes: usize) -> Vec<Twin> {
    // In a sequence, the maze before the last is the likeliest to have left something behind.
    let members = failing.len().saturating_sub(2)..failing.len();
    let mut changes: Vec<_> =
        members.clone().flat_map(|member| changes(&failing[member]).map(move |change| (member, change))).collect();
    changes.sort_by_key(|&(_, (rank, _))| rank);
    changes.truncate(RANKED_PER_TRIED * cell_changes);
    let twins = changes.into_iter().filter_map(|(member, (_, change))| Twin::new(failing, member, change));
    // A twin with the same right answer says most, and one that is made impossible least. But some
    // faults fail every twin of the first kind, so each kind gets its turn.
    let right = solve(&failing[failing.len() - 1]);
    let kind = |twin: &Twin| if twin.answer == right { 0 } else { 1 + usize::from(twin.answer.is_none()) };
    let mut turns = [0; 3];
    let mut queue: Vec<_> = twins
        .map(|twin| {
            turns[kind(&twin)] += 1;
            (turns[kind(&twin)], twin)
        })
        .collect();
    queue.sort_by_key(|&(turn, _)| turn);
    let mut twins: Vec<_> = queue.into_iter().take(cell_changes).map(|(_, twin)| twin).collect();
    twins.sort_by_key(kind);

    let axes = [Axis::Vertical, Axis::Horizontal, Axis::Diagonal, Axis::Antidiagonal];
    twins.extend(axes.into_iter().filter_map(|axis| Twin::new(failing, members.start, TwinChange::Mirror(axis))));
    twins
}

/// Each change of one cell, with its rank: taking a thing away tells more than adding one.
fn changes(maze: &Maze) -> impl Iterator<Item = (usize, TwinChange)> {
    let grid = maze.to_grid();
    let missing_key = (b'1'..b'1' + maze.key_kinds()).find(|digit| !maze.cells().contains(digit));
    maze.cells().iter().enumerate().flat_map(move |(index, &was)| {
        let replacements = match was {
            b'K' | b'T' => [None; 4],
            _ if is_item(was) => [Some(b'.'), None, Some(b'#'), None],
            b'.' => [missing_key, None, Some(b'#'), Some(b'S')],
            _ if grid.open_neighbours(index).next().is_some() => [missing_key, Some(b'.'), None, Some(b'S')],
            _ => [None; 4],
        };
        replacements
            .into_iter()
            .enumerate()
            .filter_map(move |(rank, now)| Some((rank, TwinChange::Cell { index, was, now: now? })))
    })
}

/// At most one twin of each kind of change. Each passed as a probe, and then again alone.
pub(super) fn confirmed<E>(candidates: Vec<Twin>, probes: &[Probe], prober: Prober<E>) -> Result<Vec<Twin>, E> {
    let passed = |twin: &Twin| probes.iter().any(|probe| !probe.failed() && probe.mazes == twin.mazes);
    let (cells, mirrors): (Vec<_>, Vec<_>) =
        candidates.into_iter().filter(passed).partition(|twin| matches!(twin.change, TwinChange::Cell { .. }));
    let mut twins = Vec::new();
    for kind in [cells, mirrors] {
        for twin in kind.into_iter().take(MAX_CONFIRMATIONS) {
            if prober(std::slice::from_ref(&twin.mazes))? == [None] {
                twins.push(twin);
                break;
            }
        }
    }
    Ok(twins)
}
