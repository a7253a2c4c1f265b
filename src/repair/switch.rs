//! One build that holds many edits, and runs any of them in a fork of itself.
//!
//! `MAZEDIFF_ORDERS` holds a fork's CPU limit in microseconds, its limit in seconds on the clock, how many
//! bytes of its output to keep, and then the numbers of the wanted edits. 0 is the program unedited. Forks
//! write to the file that `MAZEDIFF_OUTPUT` names. For each, the reply is a line
//! `NUMBER WAIT_STATUS CPU_MICROSECONDS LENGTH` and that many bytes of output. The number is written first,
//! so that a fork that gets the whole run killed is known.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::time::Duration;

use rayon::prelude::*;
use regex_lite::Regex;

use super::draft::Draft;
use super::edit::{Edit, apply};
use super::input::Input;
use super::source::line_number;
use super::{Repair, c, python};
use crate::harness::{Cancelled, RUNAWAY_LIMITS, Stop, right_answers};
use crate::process::{self, BuildOptions, Executable, Language, Limits};

/// Complaints can hide others, so a build may take several rounds.
const MAX_ROUNDS: usize = 6;
/// Compiling takes longer than running. Warnings would only bury the errors.
const C_FLAGS: [&str; 5] = ["-O0", "-g0", "-w", "-Wno-narrowing", "-pipe"];
const OUTPUT_BYTES_PER_MAZE: usize = 16;
/// Keeps one run's replies within the limit on output, and its orders within that on a variable.
const MAX_REPLY_BYTES: usize = 512 * 1024;
const REPLY_LINE_BYTES: usize = 64;
/// A fork that waits so many times its CPU limit is not just starved of a core.
const WAIT_FACTOR: u32 = 10;

/// How builds differ from the user's own.
#[derive(Clone, Copy)]
pub(super) struct Builder<'a> {
    pub repair: &'a Repair<'a>,
    /// The user's flags, and the standard that the source turned out to need.
    pub cflags: &'a [String],
    pub sanitize: bool,
    pub cancelled: Cancelled<'a>,
}

pub(super) struct Switch {
    executable: Executable,
    /// For each number from 1, the position of its edit among those given.
    positions: Vec<usize>,
}

/// What one fork did.
#[derive(Clone)]
pub(super) struct Reply {
    /// For each maze.
    pub right: Vec<bool>,
    pub cpu: Duration,
    pub ended_well: bool,
}

impl Reply {
    pub fn passed(&self) -> bool {
        self.right.iter().all(|&right| right)
    }
}

impl Builder<'_> {
    /// Leaves out the edits that the compiler refuses. `None` if it refuses the program whichever are left out.
    pub fn switch(self, draft: &Draft, edits: &[Edit]) -> Result<Option<Switch>, Stop> {
        let mut kept: Vec<_> = (0..edits.len()).collect();
        let Some(sites) = &draft.sites else {
            let built = self.build(&python::switched(&draft.text, edits), 0)?;
            return Ok(built.ok().map(|executable| Switch { executable, positions: kept }));
        };
        for _ in 0..MAX_ROUNDS {
            let switched = sites.switched(&Vec::from_iter(kept.iter().map(|&position| edits[position].clone())));
            let positions: Vec<_> = switched.edits.iter().map(|&position| kept[position]).collect();
            let refused = match self.build(&switched.text, positions.len())? {
                Ok(executable) => return Ok(Some(Switch { executable, positions })),
                Err(complaints) => refused(&switched, &complaints, &self.repair.path.to_string_lossy()),
            };
            if refused.is_empty() {
                break;
            }
            kept.retain(|position| refused.iter().all(|&number| positions[number] != *position));
        }
        Ok(None)
    }

    /// A build with nothing to switch, whose unedited program has this edit.
    pub fn alone(self, draft: &Draft, edit: Option<&Edit>) -> Result<Option<Switch>, Stop> {
        let text = apply(&draft.text, 0..draft.text.len(), edit.iter().flat_map(|edit| &edit.replacements));
        let text = if draft.sites.is_some() { text } else { python::switched(&text, &[]) };
        Ok(self.build(&text, 0)?.ok().map(|executable| Switch { executable, positions: Vec::new() }))
    }

    /// The inner error is the compiler's complaint.
    fn build(self, text: &str, edits: usize) -> Result<Result<Executable, String>, Stop> {
        let Repair { path, runner, .. } = self.repair;
        let extension = if Language::of(path) == Some(Language::C) { ".c" } else { ".cpp" };
        let server = tempfile::Builder::new().prefix("mazediff-server-").suffix(extension).tempfile();
        let server =
            server.and_then(|file| std::fs::write(&file, c::SERVER).map(|()| file)).map_err(process::Error::from)?;
        let settings = [
            format!("-DMAZEDIFF_EDITS={edits}"),
            format!("-DMAZEDIFF_HAS_THREADS={}", u8::from(text.contains("thread"))),
            server.path().display().to_string(),
        ];
        let cflags = self.cflags.iter().cloned().chain(C_FLAGS.map(String::from)).chain(settings).collect();
        let options = BuildOptions { cflags, sanitize: self.sanitize, edited: Some(text.into()) };
        match runner.prepare(path, &options, self.cancelled) {
            Ok(executable) => Ok(Ok(executable.opening_files_as(path, &self.repair.source.text))),
            Err(process::Error::Cancelled) => Err(Stop::Cancelled),
            Err(error) => Ok(Err(error.to_string())),
        }
    }
}

/// The numbers, less one, of the edits that a compiler complains of.
fn refused(switched: &c::Switched, complaints: &str, path: &str) -> BTreeSet<usize> {
    let feeds: Vec<_> = switched.text.match_indices('\n').map(|(offset, _)| offset).collect();
    let lines = |part: &Range<usize>| {
        feeds.partition_point(|&feed| feed < part.start) + 1..=feeds.partition_point(|&feed| feed < part.end) + 1
    };
    let place = Regex::new(&format!(r"(?m){}:(\d+)", regex_lite::escape(path))).expect("an escaped name");
    let named: BTreeSet<usize> = place.captures_iter(complaints).filter_map(|found| found[1].parse().ok()).collect();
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

impl Switch {
    /// The positions of the edits that it holds, in order.
    pub fn edits(&self) -> Vec<usize> {
        Vec::from_iter(BTreeSet::from_iter(self.positions.iter().copied()))
    }

    pub fn run_unedited(&self, builder: Builder, input: &Input, limit: Duration) -> Result<Reply, Stop> {
        Ok(self.serve(builder, vec![0], input, limit)?.remove(&0).unwrap_or_else(|| lost(input)))
    }

    /// The reply of each of these edits, or `None` if the input never reaches it.
    pub fn run(
        &self,
        builder: Builder,
        edits: &[usize],
        input: &Input,
        limit: Duration,
    ) -> Result<Vec<Option<Reply>>, Stop> {
        let number_of: HashMap<_, _> = self.positions.iter().copied().zip(1..).collect();
        let numbers: Vec<usize> = edits.iter().map(|position| number_of[position]).collect();
        let fitting = MAX_REPLY_BYTES / (output_bytes(input) + REPLY_LINE_BYTES);
        let runs = builder.repair.jobs.max(numbers.len().div_ceil(fitting.max(1))).min(numbers.len());
        // Dealt in turn, since the edits that hang lie side by side.
        let replies = (0..runs).into_par_iter().map(|first| {
            self.serve(builder, numbers.iter().skip(first).step_by(runs).copied().collect(), input, limit)
        });
        let mut replies: HashMap<_, _> = replies.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
        Ok(numbers.iter().map(|number| replies.remove(number)).collect())
    }

    fn serve(
        &self,
        builder: Builder,
        mut wanted: Vec<usize>,
        input: &Input,
        limit: Duration,
    ) -> Result<HashMap<usize, Reply>, Stop> {
        let Repair { runner, options, answer_file, .. } = builder.repair;
        let mut replies = HashMap::new();
        loop {
            let wait = (limit * WAIT_FACTOR).as_secs() + 1;
            let numbers: String = wanted.iter().map(|number| format!(" {number}")).collect();
            let orders = format!("{} {wait} {}{numbers}", limit.as_micros(), output_bytes(input));
            let output_name = answer_file.get().cloned().flatten().unwrap_or_else(|| "mazediff-output".to_owned());
            let executable =
                self.executable.with_variables([("MAZEDIFF_ORDERS", orders), ("MAZEDIFF_OUTPUT", output_name)]);
            // Each fork has a limit of its own, and the user's limit on memory is for the final check.
            let limits = Limits { cpu: RUNAWAY_LIMITS.cpu + 2 * limit * wanted.len() as u32, ..RUNAWAY_LIMITS };
            let run =
                runner.run(&executable, input.text().as_bytes(), &options.redirects, limits, builder.cancelled)?;
            let Some(killer) = read_replies(&run.output, input, &mut replies).filter(|number| wanted.contains(number))
            else {
                return Ok(replies);
            };
            replies.insert(killer, lost(input));
            wanted.retain(|number| !replies.contains_key(number));
            if wanted.is_empty() {
                return Ok(replies);
            }
        }
    }
}

fn output_bytes(input: &Input) -> usize {
    (input.mazes.len() + 1) * OUTPUT_BYTES_PER_MAZE
}

fn lost(input: &Input) -> Reply {
    Reply { right: vec![false; input.mazes.len()], cpu: Duration::ZERO, ended_well: false }
}

/// Returns the number of a fork that began and has no reply.
fn read_replies(mut bytes: &[u8], input: &Input, replies: &mut HashMap<usize, Reply>) -> Option<usize> {
    loop {
        let (line, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len()));
        let fields: Vec<usize> = str::from_utf8(line).ok()?.split(' ').map_while(|field| field.parse().ok()).collect();
        let [number, status, cpu_us, length] = fields[..] else { return fields.first().copied() };
        let ended_well = status == 0;
        let right = right_answers(rest.get(1..=length).unwrap_or_default(), ended_well, &input.answers);
        replies.insert(number, Reply { right, cpu: Duration::from_micros(cpu_us as u64), ended_well });
        bytes = rest.get(1 + length..)?;
    }
}
