//! Results to standard output; notes and errors to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::Context;

use crate::report::{Paint, one_line};

pub(super) const CANNOT_PRINT: &str = "cannot write to standard output";

/// Colour on a terminal, unless `NO_COLOR` is set.
pub(super) fn paint() -> Paint {
    Paint(AutoStream::choice(&io::stdout()) != ColorChoice::Never)
}

/// The same for standard error.
pub(super) fn note_paint() -> Paint {
    Paint(AutoStream::choice(&io::stderr()) != ColorChoice::Never)
}

/// A closed pipe is not an error here, so that the exit code still tells the result.
pub(super) fn print(text: &(impl AsRef<[u8]> + ?Sized)) -> anyhow::Result<()> {
    let mut output = io::stdout().lock();
    match output.write_all(text.as_ref()).and_then(|()| output.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context(CANNOT_PRINT),
    }
}

pub(super) fn note(text: impl Display) {
    explain(&text.to_string().lines().map(|line| one_line(line) + "\n").collect::<String>());
}

/// For a report, which has made its text harmless already.
pub(super) fn explain(lines: &str) {
    // With standard error gone there is nowhere left to complain.
    let _ = io::stderr().write_all(lines.as_bytes());
}

pub(super) fn error(error: &anyhow::Error) {
    note(format_args!("error: {error:#}"));
}

pub(super) fn skipped(path: &std::path::Path) {
    note(format_args!("note: skipped {}, which is not a maze file", path.display()));
}
