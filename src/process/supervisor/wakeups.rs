//! Everything that wakes a supervisor, as descriptors, so that one `poll` waits for all of it.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGTERM};

use crate::process::protocol::{self, Request};

pub(super) struct Wakeups {
    requests: File,
    stop_signals: UnixStream,
    child_signals: UnixStream,
}

pub(super) enum Wakeup {
    /// The harness has gone or cancelled, or a signal came.
    Stop,
    ChildChanged,
    OutputOrTimeout,
}

impl Wakeups {
    pub fn new() -> io::Result<Self> {
        unblock_signals();
        Ok(Self {
            // Not `Stdin`, whose buffer would hide bytes from `poll`.
            requests: io::stdin().as_fd().try_clone_to_owned()?.into(),
            stop_signals: readable_on(&[SIGTERM, SIGINT, SIGHUP])?,
            child_signals: readable_on(&[SIGCHLD])?,
        })
    }

    /// `None` means that it is time to leave.
    pub fn next_request(&mut self) -> io::Result<Option<Request>> {
        loop {
            let sources = [self.stop_signals.as_fd(), self.requests.as_fd()];
            match protocol::wait_for_readable(&sources, None)?[..] {
                [true, _] => return Ok(None),
                [_, true] => return Ok(protocol::receive(&mut self.requests).ok()),
                _ => {}
            }
        }
    }

    /// Waits while a program runs. No request comes then, so a readable pipe is a closed one.
    pub fn wait<'pipe>(
        &mut self,
        pipes: impl Iterator<Item = BorrowedFd<'pipe>>,
        timeout: Duration,
    ) -> io::Result<Wakeup> {
        let mut sources = vec![self.stop_signals.as_fd(), self.requests.as_fd(), self.child_signals.as_fd()];
        for pipe in pipes {
            sources.push(pipe);
        }
        Ok(match protocol::wait_for_readable(&sources, Some(timeout))?[..] {
            [true, ..] | [_, true, ..] => Wakeup::Stop,
            [_, _, true, ..] => {
                let _signals = self.child_signals.read(&mut [0; 64])?;
                Wakeup::ChildChanged
            }
            _ => Wakeup::OutputOrTimeout,
        })
    }
}

fn readable_on(signals: &[i32]) -> io::Result<UnixStream> {
    let (reader, writer) = UnixStream::pair()?;
    for &signal in signals {
        signal_hook::low_level::pipe::register(signal, writer.try_clone()?)?;
    }
    Ok(reader)
}

/// The mask is inherited from whoever started the harness, and passes on to programs.
fn unblock_signals() {
    let mut none = std::mem::MaybeUninit::uninit();
    // SAFETY: the first call initialises the set that the second reads.
    unsafe {
        libc::sigemptyset(none.as_mut_ptr());
        libc::sigprocmask(libc::SIG_SETMASK, none.as_ptr(), std::ptr::null_mut());
    }
}
