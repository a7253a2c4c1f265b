//! What the workers of a run share about one solver's hangs.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::maze::Maze;

pub(super) struct HangWatch<'a> {
    /// Small mazes for the shrinker. `None` if failures are to stay as they are found.
    pub known_mazes: Option<&'a [Maze]>,
    is_searching: AtomicBool,
    /// The first input that short waits pointed to.
    suspect: OnceLock<Vec<Maze>>,
}

impl<'a> HangWatch<'a> {
    pub fn new(known_mazes: Option<&'a [Maze]>) -> Self {
        Self { known_mazes, is_searching: AtomicBool::new(false), suspect: OnceLock::new() }
    }

    /// Each search keeps a core busy, so one is made at a time. `None` if another is going on.
    pub fn in_turn<T>(&self, search: impl FnOnce() -> T) -> Option<T> {
        (!self.is_searching.swap(true, Relaxed)).then(|| {
            let found = search();
            self.is_searching.store(false, Relaxed);
            found
        })
    }

    /// True for the first one.
    pub fn note_suspect(&self, mazes: &[Maze]) -> bool {
        self.suspect.set(mazes.to_vec()).is_ok()
    }

    pub fn suspect(&self) -> Option<&[Maze]> {
        self.suspect.get().map(Vec::as_slice)
    }

    /// Whether a suspect may be getting its full time, which further batches would draw out.
    pub fn is_waiting(&self) -> bool {
        self.suspect().is_some() && self.is_searching.load(Relaxed)
    }
}
