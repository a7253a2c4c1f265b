//! What the reader promises for any bytes at all.

use pretty_assertions::assert_eq;

use crate::maze::{Maze, MazeReader, to_judge_input};

/// No bytes panic the reader; what it accepts is valid, and survives writing and reading again.
pub fn check_parser(input: &[u8]) {
    let mut read = Vec::new();
    for item in MazeReader::new(input) {
        match item {
            Ok(maze) => read.push(maze),
            Err(error) => assert!(
                error.line() >= 1 && error.column() >= 1 && !error.to_string().contains(char::is_control),
                "{error:?}"
            ),
        }
    }
    for maze in &read {
        assert_eq!(Maze::new(maze.size(), maze.key_kinds(), maze.cells().to_vec()).as_ref(), Ok(maze));
    }
    let read_again: Vec<_> =
        MazeReader::new(to_judge_input(&read).as_bytes()).map(|maze| maze.expect("written mazes read back")).collect();
    assert_eq!(read_again, read);
}
