//! Builds a text of the program together with the server that runs it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use regex_lite::Regex;

use super::edit::Edit;
use super::job::{Notice, Repair};
use super::source::line_number;
use super::switch::Switch;
use super::{c, python};
use crate::harness::{Cancelled, Stop};
use crate::process::{self, BuildOptions, Executable, Language};

/// Complaints can hide others, so a build may take several rounds.
const MAX_ROUNDS: usize = 6;
/// Warnings would only bury the errors.
const C_FLAGS: [&str; 5] = ["-g0", "-w", "-Wno-narrowing", "-pipe", "-ldl"];

/// What the builds of one repair have come to.
#[derive(Default)]
pub(super) struct BuildLog {
    /// Only edits that have run are counted.
    pub edits_tried: AtomicU64,
    /// The first build that failed.
    pub complaint: OnceLock<String>,
    /// Some programs link only once the optimiser has removed a call or an address.
    needs_optimising: AtomicBool,
}

/// How builds differ from the user's own.
#[derive(Clone, Copy)]
pub(super) struct Builder<'a> {
    pub repair: &'a Repair<'a>,
    /// The user's flags, and the standard that the source turned out to need.
    pub cflags: &'a [String],
    pub sanitize: bool,
    pub cancelled: Cancelled<'a>,
    pub log: &'a BuildLog,
}

impl<'a> Builder<'a> {
    pub fn count(self, edits: usize) {
        let edits = self.log.edits_tried.fetch_add(edits as u64, Relaxed) + edits as u64;
        (self.repair.on_notice)(Notice::Tried { edits });
    }

    /// Leaves out the edits that the compiler refuses. `None` if it refuses the program whichever are left out.
    pub fn switch(self, text: &str, sites: Option<&c::Sites>, edits: &[Edit]) -> Result<Option<Switch<'a>>, Stop> {
        let (repair, mut kept) = (self.repair, Vec::from_iter(0..edits.len()));
        let Some(sites) = sites else {
            let built = self.build(&python::switched(text, edits), 0)?;
            return Ok(built.ok().map(|executable| Switch { repair, executable, positions: kept }));
        };
        for _ in 0..MAX_ROUNDS {
            let switched = sites.switched(&Vec::from_iter(kept.iter().map(|&position| edits[position].clone())));
            let positions: Vec<_> = switched.edits.iter().map(|&position| kept[position]).collect();
            let refused = match self.build(&switched.text, positions.len())? {
                Ok(executable) => return Ok(Some(Switch { repair, executable, positions })),
                Err(lines) => refused(&switched, &lines),
            };
            if refused.is_empty() {
                break;
            }
            kept.retain(|position| refused.iter().all(|&number| positions[number] != *position));
        }
        Ok(None)
    }

    /// A build with nothing to switch.
    pub fn alone(self, text: &str) -> Result<Option<Switch<'a>>, Stop> {
        if self.repair.is_python() {
            return self.switch(text, None, &[]);
        }
        Ok(self.build(text, 0)?.ok().map(|executable| Switch {
            repair: self.repair,
            executable,
            positions: Vec::new(),
        }))
    }

    /// The inner error holds the lines that the compiler complains of.
    fn build(self, text: &str, edits: usize) -> Result<Result<Executable, BTreeSet<usize>>, Stop> {
        let Repair { path, runner, .. } = self.repair;
        let extension = if Language::of(path) == Some(Language::C) { ".c" } else { ".cpp" };
        let server = tempfile::Builder::new().prefix("mazediff-server-").suffix(extension).tempfile();
        let server =
            server.and_then(|file| std::fs::write(&file, c::SERVER).map(|()| file)).map_err(process::Error::from)?;
        // Compiling takes longer than running.
        let is_optimised = self.log.needs_optimising.load(Relaxed);
        let settings = [
            if is_optimised { "-O2" } else { "-O0" }.to_owned(),
            format!("-DMAZEDIFF_EDITS={edits}"),
            format!("-DMAZEDIFF_HAS_THREADS={}", u8::from(text.contains("thread"))),
        ];
        let options = BuildOptions {
            cflags: self.cflags.iter().cloned().chain(C_FLAGS.map(String::from)).chain(settings).collect(),
            sanitize: self.sanitize,
            edited: Some(text.into()),
            linked_first: Some(server.path().to_owned()),
        };
        let complaint = match runner.prepare(path, &options, self.cancelled) {
            Ok(executable) => return Ok(Ok(executable.opening_files_as(path, &self.repair.source.text))),
            Err(process::Error::Cancelled) => return Err(Stop::Cancelled),
            // The edits are only strings there, so it is the server that the interpreter cannot read.
            Err(process::Error::BuildFailed { .. }) if self.repair.is_python() => {
                return Err(Stop::CannotRun("`repair` needs Python 3.7 or later: set PYTHON to one".to_owned()));
            }
            Err(error) => error.to_string(),
        };
        let place = format!(r"{}:(\d+)", regex_lite::escape(&path.to_string_lossy()));
        let place = Regex::new(&place).expect("an escaped name");
        let lines: BTreeSet<usize> =
            place.captures_iter(&complaint).filter_map(|found| found[1].parse().ok()).collect();
        if lines.is_empty() && !is_optimised {
            self.log.needs_optimising.store(true, Relaxed);
            return self.build(text, edits);
        }
        self.log.complaint.get_or_init(|| complaint);
        Ok(Err(lines))
    }
}

/// The numbers, less one, of the edits on these lines.
fn refused(switched: &c::Switched, named: &BTreeSet<usize>) -> BTreeSet<usize> {
    let feeds: Vec<_> = switched.text.match_indices('\n').map(|(offset, _)| offset).collect();
    let lines = |part: &Range<usize>| {
        feeds.partition_point(|&feed| feed < part.start) + 1..=feeds.partition_point(|&feed| feed < part.end) + 1
    };
    let is_named = |part| named.range(lines(part)).next().is_some();
    let copies: BTreeSet<_> = (0..switched.copies.len()).filter(|&number| is_named(&switched.copies[number])).collect();
    if !copies.is_empty() {
        return copies;
    }
    // The switch itself is unwelcome: at the innermost site on such a line, or else at the last before it.
    let blamed = named.iter().filter_map(|line| {
        let before = || switched.sites.iter().rfind(|(part, _)| line_number(&switched.text, part.end) < *line);
        switched.sites.iter().find(|(part, _)| lines(part).contains(line)).or_else(before)
    });
    blamed.flat_map(|(_, numbers)| numbers.clone()).collect()
}
