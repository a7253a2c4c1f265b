//! Parts for `cargo fuzz` targets over maze text.
//!
//! Inputs are files in the judge's format, so `corpus/` seeds a run, and a crash file goes straight
//! into `mazediff explain`. With `MAZEDIFF_SPARE_KEYS=1`, mazes may hold digits above M.
//!
//! ```
//! let mut input = vec![0; 4096];
//! let length = mazediff::fuzz::mutate(&mut input, 0, 4096, 7);
//! mazediff::fuzz::check(&input[..length], mazediff::solve);
//! ```

mod checks;
mod mutator;

use std::sync::LazyLock;

pub use checks::check;
#[doc(hidden)]
pub use checks::{check_built_ins, check_named, check_parser};
pub use mutator::{crossover, mutate};

use crate::maze::{Maze, MazeReader};

static SPARE_KEYS: LazyLock<bool> =
    LazyLock::new(|| std::env::var_os("MAZEDIFF_SPARE_KEYS").is_some_and(|value| value == "1"));

/// The mazes of an input, up to its first error, that a solver has to get right.
#[doc(hidden)]
pub fn mazes(input: &[u8]) -> Vec<Maze> {
    MazeReader::new(input).map_while(Result::ok).filter(|maze| *SPARE_KEYS || !maze.has_spare_key()).collect()
}
