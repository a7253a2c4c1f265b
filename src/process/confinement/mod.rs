//! Keeps a program that nobody wrote from changing the user's files. It may still read them, and use the network.

#[cfg(target_os = "linux")]
mod refusals;
#[cfg(target_os = "linux")]
mod rules;

#[cfg(target_os = "linux")]
pub(crate) use refusals::trace;
#[cfg(target_os = "linux")]
pub(super) use rules::Rules;
#[cfg(not(target_os = "linux"))]
pub(crate) use unsupported::{Rules, trace};

/// The first argument with which the binary runs the rest as a command, and tells which write that is refused.
pub(crate) const TRACER_ARGUMENT: &str = "__trace";
/// Tells an interpreter where the private copy of its source is.
pub(super) const COPY_VARIABLE: &str = "MAZEDIFF_COPY";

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
