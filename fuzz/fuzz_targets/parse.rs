//! No bytes upset the reader.
#![no_main]

libfuzzer_sys::fuzz_target!(init: mazediff_fuzz::protect_corpus(), |input: &[u8]| mazediff::fuzz::check_parser(input));
