//! The supervisor process: runs one program at a time for the harness, and cleans up after it.

mod capture;
mod job;
#[cfg_attr(target_os = "linux", path = "platform_linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "platform_other.rs")]
mod platform;
#[cfg(any(test, not(target_os = "linux")))]
mod ps;
mod scratch;
mod spawn;
mod stack_watch;
mod tree;
mod wakeups;

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::process::ExitCode;

use super::protocol::{self, Reply};
use wakeups::Wakeups;

/// The first argument with which the binary becomes a supervisor.
pub(crate) const SUPERVISOR_ARGUMENT: &str = "__supervise";

/// Serves requests until standard input closes or a signal asks it to stop.
pub(crate) fn supervise() -> ExitCode {
    match serve() {
        Ok(()) => ExitCode::SUCCESS,
        // The harness reports the missing reply, if it is still there.
        Err(_) => ExitCode::FAILURE,
    }
}

fn serve() -> io::Result<()> {
    let mut replies = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let mut wakeups = Wakeups::new()?;
    let mut sampler = platform::Sampler::new();
    platform::adopt_orphans();
    while let Some(request) = wakeups.next_request()? {
        let reply = match job::run(request, &mut wakeups, &mut sampler) {
            Ok(Some(reply)) => reply,
            Ok(None) => break,
            Err(error) => Reply::Failed(error.to_string()),
        };
        protocol::send(&mut replies, &reply)?;
    }
    Ok(())
}
