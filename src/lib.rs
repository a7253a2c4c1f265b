//! Differential testing and fuzzing for solvers of the keys-and-snakes maze puzzle (HDU 5025,
//! "Saving Tang Monk").
//!
//! A solver is any `fn(&Maze) -> Option<u32>`, where `None` means `impossible`.
//!
//! ```
//! # use mazediff::solve as my_solver;
//! // Replays the corpus, tries seeded mazes, and panics with the smallest counterexample.
//! mazediff::assert_solver(my_solver);
//! ```
//!
//! - [`Check`] sets the seed and the budget of such a test, replays files, and takes other shapes of solver.
//! - [`Maze`] is always valid, and implements both `quickcheck::Arbitrary` and `arbitrary::Arbitrary`.
//! - [`fuzz`] has the check and the mutator for a `cargo fuzz` target.
//! - [`solve`] gives right answers; [`MazeReader`] and [`to_judge_input`] read and write files.
//!
//! The default `cli` feature builds the `mazediff` command. A library user turns it off with
//! `default-features = false`.

mod certify;
mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod corpus;
mod diagnostic;
mod explain;
pub mod fuzz;
mod generate;
mod harness;
mod maze;
#[cfg(unix)]
mod meter;
#[cfg(feature = "cli")]
mod package;
#[cfg(feature = "cli")]
mod process;
mod proof;
mod properties;
#[cfg(feature = "cli")]
mod repair;
mod report;
mod route;
#[cfg(feature = "cli")]
mod score;
mod shrink;
mod solvers;
mod verdict;

pub use check::{Check, Counterexample, assert_solver};
pub use maze::{Answer, InvalidMaze, Maze, MazeReader, ReadError, to_judge_input};
pub use route::BadRoute;
pub use solvers::solve;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryManual;
