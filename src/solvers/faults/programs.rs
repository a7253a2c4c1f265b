//! Mistakes that only an outside program can make. Diagnosis names them, but no solver here has them.

use super::{Behaviour, Fault};

pub(crate) const KEY_COMBINATIONS: Fault = Fault {
    name: "tries-every-key-combination",
    mistake: "Every choice of one copy of each key is tried, which never ends when kinds repeat.",
    fix: "Search over (cell, keys, dead snakes), so that copies cost nothing extra.",
    behaviour: Behaviour::ProgramOnly,
};

pub(crate) const RAW_CHARACTERS: Fault = Fault {
    name: "reads-raw-characters",
    mistake: "Cells are read one character at a time, expecting exactly one line break after each row.",
    fix: "Read each row as a word, with `scanf(\"%s\")`, `cin >> row` or `split()`.",
    behaviour: Behaviour::ProgramOnly,
};

#[cfg(feature = "cli")]
pub(crate) const PROGRAM_FAULTS: &[Fault] = &[KEY_COMBINATIONS, RAW_CHARACTERS];
