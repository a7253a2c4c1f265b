//! What can be wrong with test data.

use std::io;
use std::path::PathBuf;

use crate::certify::Unproved;
use crate::maze::ReadError;

#[derive(Debug, thiserror::Error)]
pub(crate) enum DataError {
    #[error("{}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{}:{}:{}: {}", path.display(), cause.line(), cause.column(), cause.problem())]
    Illegal { path: PathBuf, cause: ReadError },
    #[error("{}: answer {number} is {stored}, but the right answer is {right}", path.display())]
    WrongAnswer { path: PathBuf, number: usize, stored: String, right: String },
    #[error("{}: {stored} answers for {mazes} mazes", path.display())]
    AnswerCount { path: PathBuf, stored: usize, mazes: usize },
    #[error("{}: no maze files here (*.in, or files without an extension)", .0.display())]
    NoFiles(PathBuf),
    #[error("{} holds no mazes", .0.display())]
    Empty(PathBuf),
    #[error(transparent)]
    Unproved(#[from] Unproved),
}
