//! A report in a file. It replaces only what mazediff wrote and nobody has changed, and appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::console;
use crate::report::checksum::{checksum, first_free};
use crate::report::staged::{Staged, parent};

/// The marks of a report lie within its first so many bytes, even after a solver's long name.
const HEAD_BYTES: u64 = 1 << 20;
/// A table has no room for a comment, so this file beside it lists the checksums of those that we wrote.
const TABLE_CHECKSUMS: &str = ".table-checksums";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ReportKind {
    Junit,
    Page,
    Table,
}

impl ReportKind {
    /// For a path that a flag names, before the work begins. Any other file there was named by mistake.
    pub fn check(self, path: &Path) -> anyhow::Result<()> {
        let (name, start, mark) = match self {
            Self::Junit => ("a JUnit report", "<", "<testsuite"),
            Self::Page => ("a page by mazediff", "<!DOCTYPE html>", " · mazediff</title>"),
            Self::Table => ("a table", "", ""),
        };
        ensure!(!path.is_dir(), "{} is a folder: name the report's file", path.display());
        if path.is_file() && !is_stream(path) {
            let mut head = Vec::new();
            let read = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
            read.with_context(|| format!("cannot read {}", path.display()))?;
            let head = String::from_utf8_lossy(&head);
            ensure!(
                head.is_empty() || (head.starts_with(start) && head.contains(mark)),
                "{} exists and is not {name}, so it is left alone. Is the report's name missing?",
                path.display()
            );
        }
        Ok(())
    }

    /// Returns where it went: beside `path`, if that holds somebody's work.
    pub fn write(self, path: &Path, report: &str) -> anyhow::Result<PathBuf> {
        let free = first_free(path, |path| is_stream(path) || self.is_unchanged(path));
        self.replace(&free, report).with_context(|| format!("cannot write {}", free.display()))?;
        if free != path {
            let (path, free) = (path.display(), free.display());
            console::note(format_args!(
                "note: {path} is not as mazediff left it, and is kept. The new report is {free}"
            ));
        }
        Ok(free)
    }

    fn is_unchanged(self, path: &Path) -> bool {
        let Ok(text) = fs::read_to_string(path) else { return false };
        match self {
            _ if text.is_empty() => true,
            Self::Table => fs::read_to_string(path.with_file_name(TABLE_CHECKSUMS))
                .is_ok_and(|known| known.lines().any(|line| line == checksum(text.as_bytes()))),
            Self::Junit | Self::Page => text.rfind("<!--").is_some_and(|end| with_checksum(&text[..end]) == text),
        }
    }

    fn replace(self, path: &Path, report: &str) -> io::Result<()> {
        if is_stream(path) {
            return File::options().append(true).open(path)?.write_all(report.as_bytes());
        }
        // A link stays one.
        let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let text = if self == Self::Table { report.to_owned() } else { with_checksum(report) };
        let staged = Staged::new(parent(path), [("report", text)])?;
        let file = staged.content().join("report");
        if let Ok(old) = path.metadata() {
            fs::set_permissions(&file, old.permissions())?;
        }
        if self == Self::Table {
            let mut known = File::options().create(true).append(true).open(path.with_file_name(TABLE_CHECKSUMS))?;
            known.write_all((checksum(report.as_bytes()) + "\n").as_bytes())?;
        }
        fs::rename(file, path)
    }
}

/// XML and HTML both allow a comment after the document.
fn with_checksum(report: &str) -> String {
    format!("{report}<!-- mazediff checksum {} -->\n", checksum(report.as_bytes()))
}

/// A device or a pipe, or one of our own descriptors, which may be open on a file.
fn is_stream(path: &Path) -> bool {
    let is_descriptor =
        ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|it| path.starts_with(it));
    is_descriptor || path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir())
}
