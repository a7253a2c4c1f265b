//! A file that an output flag names. An earlier report is replaced, but nothing named by mistake is.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};

/// The marks of a report lie within its first so many bytes, even after a solver's long name.
const HEAD_BYTES: u64 = 1 << 20;

/// How a report begins, and what it holds soon after.
pub(super) struct Kind {
    name: &'static str,
    start: &'static str,
    mark: &'static str,
}

pub(super) const JUNIT: Kind = Kind { name: "a JUnit report", start: "<", mark: "<testsuite" };
pub(super) const PAGE: Kind =
    Kind { name: "a page by mazediff", start: "<!DOCTYPE html>", mark: " · mazediff</title>" };

pub(super) const TABLE: Kind = Kind { name: "a table by mazediff", start: "solver,result,cause,", mark: "finding" };

pub(super) struct ReportFile<'a>(&'a Path);

impl<'a> ReportFile<'a> {
    /// Before the work begins, so that a mistake costs no time.
    pub fn claim(path: &'a Path, kind: &Kind) -> anyhow::Result<Self> {
        ensure!(!path.is_dir(), "{} is a folder: name the report's file", path.display());
        if path.is_file() {
            let mut head = Vec::new();
            let read = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
            read.with_context(|| format!("cannot read {}", path.display()))?;
            let head = String::from_utf8_lossy(&head);
            ensure!(
                head.is_empty() || (head.starts_with(kind.start) && head.contains(kind.mark)),
                "{} exists and is not {}, so it is left alone. Is the report's name missing?",
                path.display(),
                kind.name
            );
        }
        Ok(Self(path))
    }

    pub fn write(&self, report: &str) -> anyhow::Result<()> {
        let written = self.0.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(self.0, report));
        written.with_context(|| format!("cannot write {}", self.0.display()))
    }
}
