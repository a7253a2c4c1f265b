//! The built-in solvers agree on any maze text.
#![no_main]

use std::sync::LazyLock;

use mazediff::fuzz::{Panel, mazes};

static PANEL: LazyLock<Panel> = LazyLock::new(Panel::built_ins);

libfuzzer_sys::fuzz_target!(init: mazediff_fuzz::protect_corpus(), |input: &[u8]| PANEL.check(&mazes(input)));
mazediff::fuzz::mutators!();
