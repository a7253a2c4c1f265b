//! Which bytes count as an input.

use std::sync::LazyLock;

use crate::maze::{Maze, MazeReader};

pub(super) static SPARE_KEYS: LazyLock<bool> =
    LazyLock::new(|| std::env::var_os("MAZEDIFF_SPARE_KEYS").is_some_and(|value| value == "1"));

/// The mazes of an input, or none if any of it is illegal or has an unwanted spare key.
///
/// All or nothing, so that the commands read the same mazes from a crash file as the target did.
pub fn mazes(input: &[u8]) -> Vec<Maze> {
    MazeReader::new(input)
        .map(|maze| maze.ok().filter(|maze| *SPARE_KEYS || !maze.has_spare_key()))
        .collect::<Option<_>>()
        .unwrap_or_default()
}
