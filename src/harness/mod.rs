//! From solvers to findings. Nothing here prints. Each stage uses only those below it:
//!
//! - `search` owns a run: the plan, the floor, the schedule and the budget.
//! - `examine` turns a confirmed failure into a finding.
//! - `judge` says whether a solver passes an input, and which mazes are to blame.
//! - `solver` is a function or a program behind one trait.

pub(crate) mod examine;
pub(crate) mod judge;
mod search;
#[cfg(all(test, feature = "cli"))]
mod simulation;
mod solver;
#[cfg(all(test, feature = "cli"))]
mod tests;

pub(crate) use self::{examine::*, judge::*, search::*, solver::*};
