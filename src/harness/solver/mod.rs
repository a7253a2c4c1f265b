//! A function or a program, behind one small trait.

#[cfg(feature = "cli")]
mod answers;
#[cfg(feature = "cli")]
mod hints;
mod in_process;
mod input;
mod interface;
mod output;
mod panics;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod sanitized;
mod tokens;

#[cfg(feature = "cli")]
pub(crate) use self::{answers::*, program::*};
pub(crate) use self::{in_process::*, input::*, interface::*, output::*, panics::*, tokens::*};
