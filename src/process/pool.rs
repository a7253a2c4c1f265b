//! The harness's side of the supervisors: one for each concurrent caller, kept between runs.

use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::protocol::{self, Outcome, Reply, Request};
use super::{Error, SUPERVISOR_ARGUMENT};

const CANCEL_CHECK_INTERVAL: Duration = Duration::from_millis(10);

/// macOS marks a new pipe as not to be inherited in a second step. A supervisor started between the
/// two would hold another's pipe open, and that one would never be told to leave.
pub(super) fn hold_off_starts() -> MutexGuard<'static, ()> {
    static STARTING: Mutex<()> = Mutex::new(());
    STARTING.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
pub(super) struct Pool {
    idle: Mutex<Vec<Supervisor>>,
}

impl Pool {
    pub fn execute(&self, request: &Request, cancelled: &dyn Fn() -> bool) -> Result<Outcome, Error> {
        match self.ask(request, cancelled) {
            Ok(Reply::Ran(outcome)) => Ok(outcome),
            Ok(Reply::CannotStart(reason)) => {
                let program = request.launch.program.display().to_string();
                Err(Error::CannotStart { program, reason })
            }
            Ok(Reply::Failed(reason)) => Err(Error::Supervisor(reason)),
            // The signal that cancels the harness may also have reached the supervisor first.
            Err(error) if error.kind() == io::ErrorKind::Interrupted || cancelled() => Err(Error::Cancelled),
            Err(error) => Err(Error::Supervisor(format!("no reply from the supervisor ({error})"))),
        }
    }

    /// Fails with `Interrupted` when cancelled. Any failure drops the supervisor, which cleans up.
    fn ask(&self, request: &Request, cancelled: &dyn Fn() -> bool) -> io::Result<Reply> {
        let idle = self.idle().pop();
        let mut supervisor = idle.map_or_else(Supervisor::start, Ok)?;
        let reply = supervisor.ask(request, cancelled)?;
        self.idle().push(supervisor);
        Ok(reply)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Supervisor>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Supervisor(Child);

impl Supervisor {
    fn start() -> io::Result<Self> {
        let _alone = hold_off_starts();
        Command::new(std::env::current_exe()?)
            .arg(SUPERVISOR_ARGUMENT)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            // It must survive a signal to the harness's group, to clean up afterwards.
            .process_group(0)
            .spawn()
            .map(Self)
    }

    fn ask(&mut self, request: &Request, cancelled: &dyn Fn() -> bool) -> io::Result<Reply> {
        let requests = self.0.stdin.as_mut().expect("piped at the start");
        let replies = self.0.stdout.as_mut().expect("piped at the start");
        protocol::send(requests, request)?;
        while !cancelled() {
            if protocol::wait_for_readable(&[replies.as_fd()], Some(CANCEL_CHECK_INTERVAL))?[0] {
                return protocol::receive(replies);
            }
        }
        Err(io::ErrorKind::Interrupted.into())
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // Otherwise it could wait for ever to write a long reply.
        self.0.stdout = None;
        // This closes its standard input first, which tells it to clean up and leave.
        let _ = self.0.wait();
    }
}
