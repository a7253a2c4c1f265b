//! Differential testing and fuzzing for solvers of the keys-and-snakes maze puzzle (HDU 5025).

mod maze;
mod solvers;

pub use maze::{Answer, InvalidMaze, Maze, MazeReader, ReadError, to_judge_input};
