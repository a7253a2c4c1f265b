//! Running a compiler on a source.

use std::time::Duration;

use super::Source;
use crate::process::error::excerpt;
use crate::process::pool::Pool;
use crate::process::protocol::{Launch, Request};
use crate::process::{Ending, Error, Limits, MIB, signal_name, stack};

pub(super) const BUILD_LIMITS: Limits = Limits { cpu: Duration::from_secs(120), memory_bytes: 4096 * MIB };

/// What GCC asks for itself.
pub(super) const COMPILER_STACK_BYTES: u64 = 64 * MIB;

/// Cargo describes each warning on standard output, in a few KiB.
pub(super) const COMPILER_OUTPUT_BYTES: u64 = 256 * MIB;

#[derive(Clone, Debug, Default)]
pub(crate) struct BuildOptions {
    /// Like `sanitize`, for C and C++ only.
    pub cflags: Vec<String>,
    pub sanitize: bool,
    /// Stands in for the file's own bytes. Such a build is not kept, tries no other standard, and fails with
    /// the compiler's whole message, which is not for showing.
    pub edited: Option<Vec<u8>>,
    /// One more source for an edited build, whose constructors run first: macOS goes by the order of linking.
    pub linked_first: Option<std::path::PathBuf>,
}

/// A source, and the means to run compilers on it.
pub(super) struct Build<'a> {
    pub(super) source: Source,
    pub(super) pool: &'a Pool,
    pub(super) cancelled: &'a dyn Fn() -> bool,
}

/// What a compiler printed.
pub(super) struct Printed {
    pub(super) output: String,
    pub(super) errors: String,
}

impl Build<'_> {
    /// Runs a compiler, which must succeed.
    pub(super) fn run(&self, launch: Launch) -> Result<Printed, Error> {
        match self.attempt(launch, Vec::new(), BUILD_LIMITS)? {
            (true, printed) => Ok(printed),
            (false, printed) => Err(self.failure(printed.errors)),
        }
    }

    /// Runs a compiler, and tells whether it succeeded. To fail without saying why is an error.
    pub(super) fn attempt(&self, mut launch: Launch, input: Vec<u8>, limits: Limits) -> Result<(bool, Printed), Error> {
        // Where the user's relative paths and toolchain files mean what the user expects.
        if launch.working_folder.is_none() {
            launch.working_folder = Some(std::env::current_dir()?.into());
        }
        // Its messages are read here. `LANGUAGE` outranks the locale, whose encoding stays the user's.
        let launch = launch.variable("LANGUAGE", "C").variable("LC_MESSAGES", "C");
        let request = Request::new(launch, limits, stack::size_bytes(COMPILER_STACK_BYTES));
        let request = Request { input, output_bytes: COMPILER_OUTPUT_BYTES, ..request };
        let outcome = self.pool.execute(&request, self.cancelled)?;
        let [output, errors] = [outcome.output, outcome.errors].map(|bytes| String::from_utf8_lossy(&bytes).into());
        let printed = Printed { output, errors };
        let fate = match outcome.ending {
            Ending::Exited(status) if status == 0 || !printed.errors.is_empty() => return Ok((status == 0, printed)),
            Ending::Exited(status) => format!("exited with status {status}\n{}", excerpt(&printed.output)),
            Ending::Signalled(signal) => format!("was killed by {}", signal_name(signal)),
            Ending::CpuLimit | Ending::Blocked => "took too long".to_owned(),
            Ending::MemoryLimit => "used too much memory".to_owned(),
            Ending::OutputLimit => "wrote too much".to_owned(),
        };
        let program = request.launch.program.display().to_string();
        Err(Error::CompilerBroke { path: self.source.path.clone(), program, fate: fate.trim_end().to_owned() })
    }

    pub(super) fn failure(&self, message: String) -> Error {
        let message = if self.source.is_edited { message } else { excerpt(&message) };
        Error::BuildFailed { path: self.source.path.clone(), message }
    }

    pub(super) fn unsupported(&self, advice: impl AsRef<str>) -> Error {
        Error::Unsupported { path: self.source.path.clone(), advice: excerpt(advice.as_ref()) }
    }
}
