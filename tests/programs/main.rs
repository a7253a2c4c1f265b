//! The real binary against real programs, built by real compilers.
#![cfg(feature = "cli")]

mod batches;
mod building;
mod cleanup;
mod commands;
mod files;
mod languages;
mod limits;
mod reference;
mod sanitizers;
mod support;
mod verdicts;
