//! From a confirmed failure to a finding: shrink, repeat and diagnose.

mod causes;
mod finding;
mod investigate;
#[cfg(feature = "cli")]
mod memory_errors;
mod screen;
mod shrinking;
mod symptoms;

pub(crate) use self::{causes::*, finding::*, investigate::*, screen::*, shrinking::*};
