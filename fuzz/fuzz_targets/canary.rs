//! Like `differential`, on a solver that is wrong on purpose: it has to fail.
#![no_main]

use std::sync::LazyLock;

use mazediff::fuzz::{Panel, mazes};
use mazediff_fuzz::{chosen_fault, protect_corpus};

static PANEL: LazyLock<Panel> =
    LazyLock::new(|| chosen_fault().or_else(|| Panel::suspecting("seen-ignores-snakes")).expect("a known fault"));

libfuzzer_sys::fuzz_target!(
    init: {
        protect_corpus();
        LazyLock::force(&PANEL);
    },
    |input: &[u8]| PANEL.check(&mazes(input))
);
mazediff::fuzz::mutators!();
