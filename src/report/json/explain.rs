//! The document of `mazediff explain`.

use serde::Serialize;

use super::finding::{Finding, finding};
use super::proof::{Proof, proof};
use crate::maze::Maze;
use crate::proof::Proved;
use crate::report::Reported;

#[derive(Serialize)]
pub(crate) struct Explain<'a> {
    /// Filled in by [`super::Streamed`].
    mazes: [ExplainedMaze<'a>; 0],
    solver: Option<&'a str>,
    finding: Option<Finding<'a>>,
}

#[derive(Serialize)]
pub(crate) struct ExplainedMaze<'a> {
    proof: Proof,
    reply: Option<&'a str>,
}

pub(crate) fn explain<'a>(solver: Option<&'a str>, reported: Option<&'a Reported>) -> Explain<'a> {
    Explain { mazes: [], solver, finding: reported.map(finding) }
}

pub(crate) fn explained_maze<'a>(maze: &Maze, proved: &Proved, reply: Option<&'a str>) -> ExplainedMaze<'a> {
    ExplainedMaze { proof: proof(maze, proved), reply }
}
