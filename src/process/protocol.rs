//! The messages between the harness and a supervisor: one reply for each request.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::fd::BorrowedFd;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::{Ending, Limits, MIB};

/// Begins the tracer's line on standard error.
pub(super) const REFUSAL_MARK: &str = "mazediff saw a refused write: ";
pub(super) const OUTPUT_LIMIT_BYTES: u64 = MIB;
/// Far more, since a right program may be left printing its debugging lines.
pub(super) const ERROR_LIMIT_BYTES: u64 = 512 * MIB;
pub(super) const FILE_LIMIT_BYTES: u64 = 512 * MIB;

/// How to start a program.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Launch {
    /// An absolute path.
    pub program: OsString,
    pub arguments: Vec<OsString>,
    /// Added to the harness's own environment.
    pub environment: Vec<(String, String)>,
    /// The scratch folder, if none is given.
    pub working_folder: Option<OsString>,
    /// Turns off address space randomisation.
    pub fixed_addresses: bool,
}

impl Launch {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self { program: program.into(), ..Self::default() }
    }

    pub fn arguments(mut self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn variable(mut self, name: &str, value: &str) -> Self {
        self.environment.push((name.to_owned(), value.to_owned()));
        self
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Confinement {
    /// It runs where it is, with the user's rights.
    #[default]
    Off,
    /// It runs from a copy in its scratch folder, so paths that it makes from its own lie there.
    PrivateCopy,
    /// The same, and the system lets it write nowhere else.
    Full,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    pub launch: Launch,
    #[serde(with = "serde_bytes")]
    pub input: Vec<u8>,
    pub layout: Layout,
    pub limits: Limits,
    pub confinement: Confinement,
    pub stack_bytes: u64,
    /// The limit on standard output.
    pub output_bytes: u64,
    /// How much is kept of each end of standard error.
    pub error_bytes: u64,
    /// The CPU time at which its priority is lowered.
    pub gives_way_after: Option<Duration>,
    /// Whether to end it, as if all were well, as soon as it has read any input.
    pub stops_once_read: bool,
    /// Whether to start it through the tracer, which tells of a refused write.
    pub is_traced: bool,
}

impl Request {
    /// With no input, files or confinement.
    pub fn new(launch: Launch, limits: Limits, stack_bytes: u64) -> Self {
        Self {
            launch,
            input: Vec::new(),
            layout: Layout::default(),
            limits,
            confinement: Confinement::Off,
            stack_bytes,
            output_bytes: OUTPUT_LIMIT_BYTES,
            error_bytes: MIB,
            gives_way_after: None,
            stops_once_read: false,
            is_traced: false,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) enum Reply {
    Ran(Outcome),
    CannotStart(String),
    Failed(String),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Outcome {
    pub ending: Ending,
    #[serde(with = "serde_bytes")]
    pub output: Vec<u8>,
    #[serde(with = "serde_bytes")]
    pub errors: Vec<u8>,
    pub written: Vec<Written>,
    pub cpu: Duration,
    pub idle: Duration,
    pub peak_memory_bytes: u64,
    /// From standard input or from a file. `None` if the file system does not tell.
    pub read_input: Option<bool>,
    /// The named file that it read.
    pub input_file: Option<String>,
    /// What may have kept it from writing its files.
    pub shortage: Option<String>,
    pub filled_its_stack: bool,
}

/// A file that a program made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Written {
    pub name: String,
    /// No more than the limit on standard output.
    #[serde(with = "serde_bytes")]
    pub start: Vec<u8>,
}

pub(super) fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let body = postcard::to_stdvec(message).map_err(io::Error::other)?;
    let length = u32::try_from(body.len()).map_err(io::Error::other)?;
    // One write, so that the other side is woken once.
    pipe.write_all(&[&length.to_le_bytes(), body.as_slice()].concat())
}

pub(super) fn receive<Message: DeserializeOwned>(pipe: &mut impl Read) -> io::Result<Message> {
    let mut length = [0; 4];
    pipe.read_exact(&mut length)?;
    let mut body = vec![0; u32::from_le_bytes(length) as usize];
    pipe.read_exact(&mut body)?;
    postcard::from_bytes(&body).map_err(io::Error::other)
}

/// Waits until any of `sources` can be read or is closed, and tells which. A signal ends the wait.
pub(super) fn wait_for_readable(sources: &[BorrowedFd], timeout: Option<Duration>) -> io::Result<Vec<bool>> {
    let timeout = timeout.map(Timespec::try_from).transpose().map_err(io::Error::other)?;
    let mut polled: Vec<_> = sources.iter().map(|source| PollFd::new(source, PollFlags::IN)).collect();
    match poll(&mut polled, timeout.as_ref()) {
        Ok(_) | Err(rustix::io::Errno::INTR) => {}
        Err(error) => return Err(error.into()),
    }
    Ok(polled.iter().map(|source| !source.revents().is_empty()).collect())
}
