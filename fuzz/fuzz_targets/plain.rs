//! The baseline for the other targets: `Arbitrary` mazes, and libFuzzer's own mutations.
#![no_main]

use std::sync::LazyLock;

use mazediff::{Maze, fuzz::Panel};
use mazediff_fuzz::{chosen_fault, protect_corpus};

static PANEL: LazyLock<Panel> = LazyLock::new(|| chosen_fault().unwrap_or_else(Panel::textbook));

libfuzzer_sys::fuzz_target!(
    init: {
        protect_corpus();
        LazyLock::force(&PANEL);
    },
    |maze: Maze| PANEL.check(&[maze])
);
