//! What one run of a program is allowed, and how it went.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::protocol::Written;
use super::{Error, SanitizerReport};

/// Limits on a program together with all its descendants.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub cpu: Duration,
    /// Resident memory, with the stack.
    pub memory_bytes: u64,
}

/// Files in the scratch folder, for programs that `freopen` their standard streams.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Redirects {
    /// Holds the input, as standard input still does.
    pub input_file: Option<String>,
    /// Replaces standard output, if the program makes it.
    pub output_file: Option<String>,
}

impl Redirects {
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        let names = self.input_file.iter().chain(&self.output_file);
        names.map(|name| name.trim_start_matches("./"))
    }

    /// Refuses names that could lead out of the scratch folder.
    pub(super) fn check(&self) -> Result<(), Error> {
        let is_bad = |name: &&str| matches!(*name, "" | "." | "..") || name.contains(['/', '\0']);
        match self.names().find(is_bad) {
            Some(name) => Err(Error::BadFileName(name.to_owned())),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Execution {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The files that it made or changed, the shortest first.
    pub written: Vec<Written>,
    /// The start and the end of standard error. It may hold escape codes.
    pub errors: String,
    pub cpu: Duration,
    /// Time spent asleep or waiting, other than for a core.
    pub idle: Duration,
    pub peak_memory_bytes: u64,
    /// True only if it is certain that neither standard input nor a named file was read.
    pub ignored_input: bool,
    /// The named file from which it read the input.
    pub input_file: Option<String>,
    pub stack_overflow: bool,
    pub sanitizer: Option<SanitizerReport>,
    /// Those after the first, from a program that goes on.
    pub later_reports: Vec<SanitizerReport>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Exited(i32),
    Signalled(i32),
    CpuLimit,
    /// Asleep or waiting for far longer than the CPU limit.
    Blocked,
    MemoryLimit,
    OutputLimit,
}

impl Ending {
    /// The kernel enforces two of the limits with signals.
    pub(super) fn from_signal(signal: i32) -> Self {
        match signal {
            libc::SIGXCPU => Self::CpuLimit,
            libc::SIGXFSZ => Self::OutputLimit,
            _ => Self::Signalled(signal),
        }
    }
}

/// A name such as `SIGSEGV`.
pub(crate) fn signal_name(signal: i32) -> String {
    signal_hook::low_level::signal_name(signal).map_or_else(|| format!("signal {signal}"), str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_file_names_are_accepted() {
        let accepts = |name: &str| {
            let output_file = Some(name.to_owned());
            Redirects { input_file: None, output_file }.check().is_ok()
        };
        for name in ["out.txt", "./out.txt", "输出 1.txt"] {
            assert!(accepts(name), "{name}");
        }
        for name in ["", ".", "..", "./", "../out", "/out", ".//out", "a/b"] {
            assert!(!accepts(name), "{name}");
        }
    }

    #[test]
    fn every_signal_has_a_name() {
        assert_eq!(signal_name(libc::SIGSEGV), "SIGSEGV");
        assert_eq!(signal_name(50), "signal 50");
    }
}
