//! How one run of a program went.

use std::time::Duration;

use super::protocol::Written;
use super::{Ending, SanitizerReport};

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
    /// Those of the sanitizers, in order.
    pub reports: Vec<SanitizerReport>,
}

/// A name such as `SIGSEGV`.
pub(crate) fn signal_name(signal: i32) -> String {
    signal_hook::low_level::signal_name(signal).map_or_else(|| format!("signal {signal}"), str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_signal_has_a_name() {
        assert_eq!(signal_name(libc::SIGSEGV), "SIGSEGV");
        assert_eq!(signal_name(50), "signal 50");
    }
}
