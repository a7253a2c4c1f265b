//! A program that is ready to run, and what its runtime changes about limits and endings.

use std::sync::Arc;

use super::build::Entry;
use super::command_line::CommandLine;
use super::error::excerpt;
use super::layout::Layout;
use super::named_files::NamedFile;
use super::protocol::{Launch, Outcome, Request};
use super::snapshot::Watched;
use super::{Ending, Error, Limits, Redirects, SanitizerReport, jvm, sanitizer, stack};

#[derive(Clone)]
pub(crate) struct Executable {
    /// What the user should know about how it was built.
    pub notes: Vec<String>,
    pub named_files: Vec<NamedFile>,
    pub(super) launch: Launch,
    pub(super) runtime: Runtime,
    /// The user's sources, as the compiler spelled them.
    pub(super) own_files: Vec<String>,
    pub(super) build: Option<Arc<Entry>>,
    pub(super) watched: Vec<Watched>,
    /// Text in its standard error that comes from how we run it, and what to show instead.
    pub(super) renamings: Vec<(String, String)>,
}

#[derive(Clone, Debug)]
pub(super) enum Runtime {
    Plain,
    /// An executable that we did not build, whose libraries or interpreter may be missing.
    Foreign,
    Sanitized,
    Java,
    Shell(CommandLine),
}

impl Executable {
    pub(super) fn new(launch: Launch, runtime: Runtime) -> Self {
        Self {
            notes: Vec::new(),
            named_files: Vec::new(),
            launch,
            runtime,
            own_files: Vec::new(),
            build: None,
            watched: Vec::new(),
            renamings: Vec::new(),
        }
    }

    /// A line for `sh -c`.
    pub(crate) fn from_command_line(line: &str, redirects: &Redirects) -> Result<Self, Error> {
        redirects.check()?;
        let command = CommandLine::new(line)?;
        Ok(Self { named_files: command.named_files(), ..Self::new(command.launch(), Runtime::Shell(command)) })
    }

    pub(super) fn request(&self, input: &[u8], redirects: &Redirects, limits: Limits, error_bytes: u64) -> Request {
        let mut request = Request {
            launch: self.launch.clone(),
            input: input.to_vec(),
            layout: Layout::new(redirects, &self.named_files),
            limits,
            stack_bytes: stack::size_bytes(limits.memory_bytes),
            error_bytes,
        };
        match &self.runtime {
            Runtime::Java => jvm::adapt(&mut request),
            Runtime::Sanitized => sanitizer::adapt(&mut request),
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
        if outcome.ending != Ending::Exited(0) {
            sanitizer::check_that_it_ran(errors)?;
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

    pub(super) fn sanitizer_report(&self, outcome: &Outcome, errors: &str) -> Result<Option<SanitizerReport>, Error> {
        match self.runtime {
            Runtime::Sanitized => sanitizer::report(outcome, errors, &self.own_files),
            _ => Ok(None),
        }
    }
}
