//! Whether a solver passes an input, and which mazes are to blame.

mod check;
mod failure;
#[cfg(feature = "cli")]
mod files;
mod hang;
mod isolate;
mod limit;
mod measurements;
mod oracle;
mod tester;

#[cfg(feature = "cli")]
pub(crate) use self::files::*;
pub(crate) use self::{check::*, failure::*, measurements::*, oracle::*, tester::*};
