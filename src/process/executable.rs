//! A program that is ready to run, and what its runtime changes about limits and endings.

use std::sync::Arc;
use std::time::Duration;

use super::build::{Entry, Product};
use super::command_line::CommandLine;
use super::error::excerpt;
use super::layout::{Copied, Layout};
use super::named_files::{NamedFile, Role};
use super::protocol::{Confinement, Launch, Outcome, Request};
use super::snapshot::Watched;
use super::{Ending, Error, KIB, Limits, Redirects, SanitizerReport, jvm, sanitizer, stack};
use crate::diagnostic::Warning;

/// Enough for the 1,024 lines of Java's longest trace.
const ERROR_BYTES: u64 = 128 * KIB;
/// What Python, Java, Rust, Node.js and Go say of a stack that is full.
const STACK_OVERFLOWS: [&str; 5] = [
    "maximum recursion depth exceeded",
    "java.lang.StackOverflowError",
    "has overflowed its stack",
    "Maximum call stack size exceeded",
    "goroutine stack exceeds",
];
const NO_ROOM: [&str; 2] = ["No space left on device", "Disk quota exceeded"];

#[derive(Clone)]
pub(crate) struct Executable {
    /// What the user should know about how it was built.
    pub notes: Vec<String>,
    pub warnings: Vec<Warning>,
    /// The `-std` flag that it needed, if the compiler's default failed.
    pub standard: Option<String>,
    pub named_files: Vec<NamedFile>,
    /// The text from which it was built, if we built it from one file.
    pub source: Option<Arc<str>>,
    /// How much is kept of each end of its standard error.
    pub error_bytes: u64,
    pub max_stack_bytes: u64,
    /// The CPU time at which its priority is lowered.
    pub gives_way_after: Option<Duration>,
    pub(super) launch: Launch,
    pub(super) runtime: Runtime,
    /// The user's sources, as the compiler spelled them.
    pub(super) own_files: Vec<String>,
    pub(super) build: Option<Arc<Entry>>,
    /// What a private copy of it holds.
    pub(super) copies: Vec<Copied>,
    /// Whether it was built from a text that the user never wrote.
    pub(super) is_edited: bool,
    pub(super) watched: Vec<Watched>,
    /// Text in its standard error that comes from how we run it, and what to show instead.
    pub(super) renamings: Vec<(String, String)>,
}

#[derive(Clone, Debug)]
pub(super) enum Runtime {
    Plain,
    /// An executable that we did not build, whose libraries or interpreter may be missing.
    Foreign,
    Sanitized {
        halts: bool,
    },
    Java,
    Shell(CommandLine),
}

impl Executable {
    pub(super) fn new(launch: Launch, runtime: Runtime) -> Self {
        Self {
            notes: Vec::new(),
            warnings: Vec::new(),
            standard: None,
            named_files: Vec::new(),
            source: None,
            error_bytes: ERROR_BYTES,
            max_stack_bytes: u64::MAX,
            gives_way_after: None,
            launch,
            runtime,
            own_files: Vec::new(),
            build: None,
            copies: Vec::new(),
            is_edited: false,
            watched: Vec::new(),
            renamings: Vec::new(),
        }
    }

    pub(super) fn of_build(mut entry: Entry, launch: Launch, runtime: Runtime) -> Self {
        let Product { notes, warnings, own_files, standard, .. } = std::mem::take(&mut entry.product);
        Self { notes, warnings, own_files, standard, build: Some(Arc::new(entry)), ..Self::new(launch, runtime) }
    }

    /// A line for `sh -c`.
    pub(crate) fn from_command_line(line: &str, redirects: &Redirects) -> Result<Self, Error> {
        redirects.check()?;
        let command = CommandLine::new(line)?;
        Ok(Self { named_files: command.named_files(), ..Self::new(command.launch(), Runtime::Shell(command)) })
    }

    pub(crate) fn is_java(&self) -> bool {
        matches!(self.runtime, Runtime::Java)
    }

    /// From now on it finds its input on standard input alone.
    pub(crate) fn withhold_input_files(&mut self, redirects: &mut Redirects) {
        let flagged = redirects.input_file.take().map(|name| NamedFile { name, place: None, role: Role::Input });
        self.named_files.extend(flagged);
        // Still named, so that a file of the user's does not take its place.
        self.named_files.iter_mut().for_each(|file| file.role = Role::Written);
    }

    /// The same sanitized program, which halts at its first report or goes on.
    pub(crate) fn halting(&self, halts: bool) -> Self {
        Self { runtime: Runtime::Sanitized { halts }, ..self.clone() }
    }

    pub(super) fn request(&self, input: &[u8], redirects: &Redirects, limits: Limits, asked: Confinement) -> Request {
        let confinement = if self.is_edited && asked == Confinement::Off { Confinement::Full } else { asked };
        let copies = if confinement == Confinement::Off { Vec::new() } else { self.copies.clone() };
        let stack_bytes = stack::size_bytes(limits.memory_bytes).min(self.max_stack_bytes);
        let mut request = Request {
            input: input.to_vec(),
            layout: Layout { copies, ..Layout::new(redirects, &self.named_files) },
            confinement,
            error_bytes: self.error_bytes,
            gives_way_after: self.gives_way_after,
            ..Request::new(self.launch.clone(), limits, stack_bytes)
        };
        match &self.runtime {
            Runtime::Java => jvm::adapt(&mut request),
            Runtime::Sanitized { halts } => sanitizer::adapt(&mut request, *halts),
            Runtime::Shell(command) => command.choose_folder(&mut request),
            Runtime::Plain | Runtime::Foreign => {}
        }
        request
    }

    /// Its standard error, as it would read if the user had started it.
    pub(super) fn errors(&self, outcome: &Outcome) -> String {
        let errors = String::from_utf8_lossy(&outcome.errors).into_owned();
        self.renamings.iter().fold(errors, |errors, (ours, theirs)| errors.replace(ours, theirs))
    }

    /// How the program itself ended, seen through the shell or virtual machine around it. An error if
    /// the fault is not its own.
    pub(super) fn ending(&self, outcome: &Outcome, errors: &str, limits: Limits) -> Result<Ending, Error> {
        if let Some(shortage) = &outcome.shortage {
            return Err(Error::Shortage(shortage.clone()));
        }
        if outcome.ending != Ending::Exited(0) {
            sanitizer::check_that_it_ran(errors)?;
            // It may have removed what it wrote, and so left the disk with room.
            if let Some(words) = NO_ROOM.iter().find(|&words| errors.contains(words)) {
                return Err(Error::Shortage(format!("a disk is full (\"{words}\")")));
            }
        }
        let has_read = outcome.read_input == Some(true);
        let cannot_start =
            || Error::CannotStart { program: self.launch.program.display().to_string(), reason: excerpt(errors) };
        match (&self.runtime, outcome.ending) {
            (Runtime::Java, _) => jvm::ending(outcome, errors, limits),
            (Runtime::Shell(command), Ending::Exited(126 | 127)) => Err(command.cannot_start(errors)),
            (Runtime::Shell(_), Ending::Exited(status @ 129..=159)) => Ok(Ending::from_signal(status - 128)),
            (Runtime::Foreign, Ending::Exited(126 | 127)) if !has_read && !errors.is_empty() => Err(cannot_start()),
            (_, Ending::Exited(127)) if errors.contains("error while loading shared libraries") => Err(cannot_start()),
            (_, ending) => Ok(ending),
        }
    }

    pub(super) fn sanitizer_reports(&self, outcome: &Outcome, errors: &str) -> Result<Vec<SanitizerReport>, Error> {
        match self.runtime {
            Runtime::Sanitized { .. } => sanitizer::reports(outcome, errors, &self.own_files),
            _ => Ok(Vec::new()),
        }
    }
}

pub(super) fn overflowed_its_stack(outcome: &Outcome, ending: Ending, errors: &str) -> bool {
    let was_stopped = matches!(ending, Ending::Signalled(libc::SIGSEGV | libc::SIGBUS) | Ending::MemoryLimit);
    (was_stopped && outcome.filled_its_stack) || STACK_OVERFLOWS.iter().any(|words| errors.contains(words))
}
