//! Why a program could not be built or run. What a running program does wrong is an `Ending`.

use std::io;
use std::path::PathBuf;

/// Text that came from an outside program holds no control characters but newlines and tabs.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("cancelled")]
    Cancelled,
    #[error("cannot find `{program}`: {advice}")]
    MissingCompiler { program: String, advice: String },
    #[error("cannot build {}:\n{message}", path.display())]
    BuildFailed { path: PathBuf, message: String },
    /// It is in a dialect or a language, or needs a crate, that we do not build.
    #[error("cannot build {}: {advice}", path.display())]
    Unsupported { path: PathBuf, advice: String },
    /// It failed without finding fault with the source.
    #[error("cannot build {}: {program} {fate}", path.display())]
    CompilerBroke { path: PathBuf, program: String, fate: String },
    #[error("cannot start {program}: {reason}")]
    CannotStart { program: String, reason: String },
    #[error("the sanitizers cannot run here, which is no fault of the program's:\n{0}")]
    SanitizerBroke(String),
    #[error("{} changed while it was being tested; run the command again", path.display())]
    Changed { path: PathBuf },
    #[error(
        "{} is neither a source file (.c, .cpp, .rs, .py, .java), a Cargo project nor an executable; \
         give the command that runs it with --cmd",
        path.display()
    )]
    UnknownKind { path: PathBuf },
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("`{0}` is not a plain file name, such as input.txt")]
    BadFileName(String),
    #[error("{0}, which is no fault of the program's")]
    Shortage(String),
    #[error("this system cannot keep edited programs from changing your files: {0}")]
    CannotConfine(io::Error),
    #[error("cannot supervise a program: {0}")]
    Supervisor(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The start of a compiler's or a shell's message, safe to show on a terminal.
pub(super) fn excerpt(message: &str) -> String {
    const MAX_LINES: usize = 50;
    const MAX_LINE_CHARACTERS: usize = 400;

    let mut lines = message.trim_end().lines();
    let mut shown: Vec<String> = Vec::new();
    for line in lines.by_ref().take(MAX_LINES) {
        let printable = line.chars().filter(|&character| character == '\t' || !character.is_control());
        shown.push(printable.take(MAX_LINE_CHARACTERS).collect());
    }
    match lines.count() {
        0 => {}
        hidden => shown.push(format!("(and {hidden} more lines)")),
    }
    shown.join("\n")
}

#[cfg(test)]
mod tests {
    use super::excerpt;

    #[test]
    fn an_excerpt_is_short_and_has_no_escape_codes() {
        assert_eq!(excerpt("a\x1b[2J\tb\r\nc\n"), "a[2J\tb\nc");
        assert!(excerpt(&"error\n".repeat(80)).ends_with("error\n(and 30 more lines)"));
        assert_eq!(excerpt(&"错".repeat(9000)), "错".repeat(400));
    }
}
