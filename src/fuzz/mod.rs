//! Parts for `cargo fuzz` targets over maze text.
//!
//! Inputs are files in the judge's format, so `corpus/` seeds a run, and a crash file goes straight
//! into `mazediff explain`. With `MAZEDIFF_SPARE_KEYS=1`, mazes may hold digits above M.
//!
//! A whole target:
//!
//! ```ignore
//! #![no_main]
//! libfuzzer_sys::fuzz_target!(|input: &[u8]| mazediff::fuzz::check(input, my_crate::solve));
//! mazediff::fuzz::mutators!();
//! ```
//!
//! One step of what libFuzzer then does:
//!
//! ```
//! let mut input = vec![0; 4096];
//! let length = mazediff::fuzz::mutate(&mut input, 0, 4096, 7);
//! mazediff::fuzz::check(&input[..length], mazediff::solve);
//! ```

mod effort;
mod input;
mod mutator;
mod panel;
mod parser;
mod target;

pub use mutator::{crossover, mutate};
pub use target::{check, check_with};
#[doc(hidden)]
pub use {input::mazes, panel::Panel, parser::check_parser};

#[doc(inline)]
pub use crate::__fuzz_mutators as mutators;

/// Makes [`mutate`] and [`crossover`] libFuzzer's mutators. The calling crate needs `libfuzzer-sys`.
#[doc(hidden)]
#[macro_export]
macro_rules! __fuzz_mutators {
    () => {
        ::libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
            $crate::fuzz::mutate(data, size, max_size, seed)
        });
        ::libfuzzer_sys::fuzz_crossover!(|first: &[u8], second: &[u8], out: &mut [u8], seed: u32| {
            $crate::fuzz::crossover(first, second, out, seed)
        });
    };
}
