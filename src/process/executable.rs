//! A program that is ready to run, and what its runtime changes about limits and endings.

use std::sync::Arc;

use tempfile::TempDir;

use super::error::excerpt;
use super::protocol::{Launch, Outcome, Request};
use super::{Ending, Error, Limits, MIB, Redirects, SanitizerReport, command_line, sanitizer, stack};

/// The virtual machine's own code, compiler and tables, on top of the heap.
const JAVA_ALLOWANCE_BYTES: u64 = 256 * MIB;
/// The status that `-XX:+ExitOnOutOfMemoryError` gives.
const JAVA_OUT_OF_MEMORY: Ending = Ending::Exited(3);

#[derive(Clone, Debug)]
pub(crate) struct Executable {
    /// What the user should know about how it was built.
    pub notes: Vec<String>,
    pub(super) launch: Launch,
    pub(super) runtime: Runtime,
    /// Holds a build that could not go into the cache.
    pub(super) _temporary_folder: Option<Arc<TempDir>>,
}

#[derive(Clone, Debug)]
pub(super) enum Runtime {
    Plain,
    /// An executable that we did not build, whose libraries or interpreter may be missing.
    Foreign,
    Sanitized {
        own_files: Vec<String>,
    },
    Java,
    Shell {
        line: String,
    },
}

impl Executable {
    pub(super) fn new(launch: Launch, runtime: Runtime) -> Self {
        Self { notes: Vec::new(), launch, runtime, _temporary_folder: None }
    }

    /// A line for `sh -c`. Its relative paths keep their meaning in the scratch folder.
    pub(crate) fn from_command_line(line: &str, redirects: &Redirects) -> Result<Self, Error> {
        redirects.check()?;
        if shlex::split(line).is_none_or(|words| words.is_empty()) {
            return Err(cannot_start_line(line, "it is empty or has an unclosed quote"));
        }
        let script = command_line::with_absolute_paths(line, &std::env::current_dir()?, redirects);
        let launch = Launch::new("/bin/sh").arguments(["-c", &script]);
        Ok(Self::new(launch, Runtime::Shell { line: line.to_owned() }))
    }

    pub(super) fn request(
        &self,
        input: &[u8],
        redirects: &Redirects,
        limits: Limits,
        error_tail_bytes: u64,
    ) -> Request {
        let mut request = Request {
            launch: self.launch.clone(),
            input: input.to_vec(),
            redirects: redirects.clone(),
            limits,
            stack_bytes: stack::size_bytes(limits.memory_bytes),
            error_tail_bytes,
        };
        match self.runtime {
            Runtime::Java => {
                let sizes = java_sizes(limits.memory_bytes).map(Into::into);
                request.launch.arguments.splice(..0, sizes);
                request.limits.memory_bytes = limits.memory_bytes.saturating_add(JAVA_ALLOWANCE_BYTES);
            }
            Runtime::Sanitized { .. } => sanitizer::adapt(&mut request),
            _ => {}
        }
        request
    }

    /// How the program itself ended, seen through the shell or virtual machine around it.
    pub(super) fn ending(&self, outcome: &Outcome, errors: &str) -> Result<Ending, Error> {
        match (&self.runtime, outcome.ending) {
            (Runtime::Shell { line }, Ending::Exited(126 | 127)) => Err(cannot_start_line(line, errors)),
            (Runtime::Shell { .. }, Ending::Exited(status @ 129..=159)) => Ok(Ending::from_signal(status - 128)),
            (Runtime::Foreign, Ending::Exited(126 | 127)) if !outcome.read_standard_input && !errors.is_empty() => {
                let program = self.launch.program.display().to_string();
                Err(Error::CannotStart { program, reason: excerpt(errors) })
            }
            (Runtime::Java, JAVA_OUT_OF_MEMORY) if errors.contains("java.lang.OutOfMemoryError") => {
                Ok(Ending::MemoryLimit)
            }
            (_, ending) => Ok(ending),
        }
    }

    pub(super) fn sanitizer_report(&self, errors: &str) -> Option<SanitizerReport> {
        match &self.runtime {
            Runtime::Sanitized { own_files } => SanitizerReport::parse(errors, own_files),
            _ => None,
        }
    }
}

fn cannot_start_line(line: &str, reason: &str) -> Error {
    let reason = match excerpt(reason) {
        reason if reason.is_empty() => "the shell's status says that it could not be run".to_owned(),
        reason => reason,
    };
    Error::CannotStart { program: format!("`{line}`"), reason }
}

/// Heap and stack sizes, within the range in which the virtual machine starts.
fn java_sizes(memory_bytes: u64) -> [String; 2] {
    let memory_mib = (memory_bytes / MIB).clamp(8, 1 << 20);
    [format!("-Xmx{memory_mib}m"), format!("-Xss{}m", memory_mib.min(1024))]
}
