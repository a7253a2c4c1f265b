//! Keeps a program that nobody wrote from changing the user's files. It may still read them, and use the network.

#[cfg(target_os = "linux")]
mod refusals;
#[cfg(target_os = "linux")]
mod rules;

use std::path::PathBuf;

#[cfg(target_os = "linux")]
pub(crate) use refusals::trace;
#[cfg(target_os = "linux")]
pub(super) use rules::Rules;
use serde::{Deserialize, Serialize};
#[cfg(not(target_os = "linux"))]
pub(crate) use unsupported::{Rules, trace};

/// The first argument with which the binary runs the rest as a command, and tells which write that is refused.
pub(crate) const TRACER_ARGUMENT: &str = "__trace";
/// Begins the tracer's line on standard error.
pub(super) const REFUSAL_MARK: &str = "mazediff saw a refused write: ";
/// Tells an interpreter where the private copy of its source is.
pub(super) const COPY_VARIABLE: &str = "MAZEDIFF_COPY";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Confinement {
    /// It runs where it is, with the user's rights.
    #[default]
    Off,
    /// It runs from a copy in its scratch folder, so paths that it makes from its own lie there.
    PrivateCopy,
    /// The same, and the system lets it write nowhere else.
    Full,
}

/// A file or a folder to copy, and its name beside the private copy of the program.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Copied {
    pub original: PathBuf,
    pub name: PathBuf,
}

#[cfg(not(target_os = "linux"))]
mod unsupported {
    use std::io;

    pub(crate) struct Rules;

    impl Rules {
        pub fn writing_only_in(_folder: &std::path::Path) -> io::Result<Self> {
            Err(io::Error::other("only Linux has Landlock"))
        }

        pub fn enforce(self) -> io::Result<()> {
            Err(io::ErrorKind::Unsupported.into())
        }
    }

    pub(crate) fn trace() -> std::process::ExitCode {
        std::process::ExitCode::FAILURE
    }
}
