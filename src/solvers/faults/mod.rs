//! The catalogue of deliberately wrong solvers, and of harmless look-alikes.

mod controls;
mod fault;
mod keys;
mod leftovers;
mod limits;
mod programs;
mod routes;
mod snakes;

pub(crate) use controls::CONTROLS;
pub(crate) use fault::{Behaviour, Fault, SPARE_KEY_FAULT};
use fault::{Leftovers, misread};
#[cfg(feature = "cli")]
pub(crate) use programs::PROGRAM_FAULTS;
pub(crate) use programs::{KEY_COMBINATIONS, RAW_CHARACTERS};

use super::solve as right_answer;
use super::variable::SearchOrder;

/// The faults that can be run as solvers: all but [`PROGRAM_FAULTS`].
pub(crate) fn catalogue() -> impl Iterator<Item = &'static Fault> {
    [snakes::FAULTS, keys::FAULTS, routes::FAULTS, limits::FAULTS, leftovers::FAULTS].into_iter().flatten()
}

impl Fault {
    pub fn named(name: &str) -> Option<&'static Self> {
        catalogue().find(|fault| fault.name == name)
    }
}
