//! The `mazediff` command, end to end, with real compilers and programs.
#![cfg(feature = "cli")]

mod batches;
mod building;
mod builtin;
mod cleanup;
mod commands;
mod confinement;
mod data;
mod dialects;
mod evidence;
mod files;
mod folders;
mod gate;
mod languages;
mod limits;
mod own_files;
mod pages;
mod patch_gate;
mod reference;
mod repair;
mod replay;
mod reports;
mod risks;
mod sanitizers;
mod support;
mod surroundings;
mod symptoms;
mod verdicts;
mod waits;
