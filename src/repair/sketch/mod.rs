//! A program as a tree that is the same in every language, with its names resolved.

mod meaning;
mod piece;
mod tree;

pub(super) use meaning::{bindings, calls_of, constant, definitions, functions_called};
pub(super) use piece::{Piece, Shape};
pub(super) use tree::{Part, Sketch, Slot};
