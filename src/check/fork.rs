//! Runs a function in a copy of this process, under limits.
//!
//! The copy has only the thread that made it, and that thread's stack. A lock that another thread
//! held stays held there, which `fresh_process` makes up for.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::harness::{GiveUp, Output, Stop, Wait};
use crate::meter::{Ending, Limits, Meter, Sample, Usage, lower_priority, reap};
use crate::verdict::{MEBIBYTE, Verdict};

const READ_TIMEOUT: Duration = Duration::from_millis(5);
/// On top of what the process held already. It only stops a runaway from taking the machine.
const MEMORY_LIMIT_BYTES: u64 = 4096 * MEBIBYTE;
const OUTPUT_LIMIT_BYTES: usize = 1 << 20;
const KEPT_ERROR_BYTES: i64 = 4096;
/// As Rust's own.
const PANIC_STATUS: i32 = 101;

type Print<'a> = &'a dyn Fn(&mut dyn Write) -> Result<(), String>;

/// What the function printed, and how its process fared.
pub(super) fn run(print: Print, wait: Wait, give_up: GiveUp) -> Result<(Vec<u8>, Output), Stop> {
    let cannot_run = |error| Stop::CannotRun(format!("cannot run the solver in a child process: {error}"));
    let mut child = Child::start(print, wait.timeout).map_err(cannot_run)?;
    child.watch(wait, give_up).map_err(cannot_run)?.ok_or(Stop::Cancelled)
}

/// Killed and reaped on drop, if not before.
struct Child {
    id: libc::pid_t,
    is_reaped: bool,
    output: UnixStream,
    errors: File,
}

impl Child {
    fn start(print: Print, timeout: Duration) -> io::Result<Self> {
        // Or a sibling would inherit the writing end, and keep it open.
        static FORKING: Mutex<()> = Mutex::new(());
        let (errors, nowhere) = (tempfile::tempfile()?, File::create("/dev/null")?);
        let forking = FORKING.lock().unwrap_or_else(PoisonError::into_inner);
        let (output, mut child_output) = UnixStream::pair()?;
        output.set_read_timeout(Some(READ_TIMEOUT))?;
        // SAFETY: the child allocates, which libc makes safe across a fork. Any other lock that it finds
        // held can only block it. It never returns, so nothing of the parent's is dropped twice.
        match unsafe { libc::fork() } {
            -1 => Err(io::Error::last_os_error()),
            0 => {
                drop(forking);
                set_up_child(&nowhere, &errors, timeout);
                let result = print(&mut child_output).inspect_err(|panic| drop((&errors).write_all(panic.as_bytes())));
                // SAFETY: it takes no pointer.
                unsafe { libc::_exit(if result.is_ok() { 0 } else { PANIC_STATUS }) }
            }
            id => Ok(Self { id, is_reaped: false, output, errors }),
        }
    }

    /// `None` if it was given up.
    fn watch(&mut self, mut wait: Wait, give_up: GiveUp) -> io::Result<Option<(Vec<u8>, Output)>> {
        let own_bytes = sample(std::process::id() as i32).map_or(0, |own| own.usage.memory_bytes);
        let limits = Limits { cpu: wait.timeout, memory_bytes: MEMORY_LIMIT_BYTES };
        let mut meter = Meter::new(Limits { memory_bytes: own_bytes + MEMORY_LIMIT_BYTES, ..limits });
        let (began, mut printed) = (Instant::now(), Vec::new());
        let stopped_for = loop {
            if !self.read_some(&mut printed)? {
                break None;
            } else if printed.len() > OUTPUT_LIMIT_BYTES {
                break Some(Ending::OutputLimit);
            } else if !meter.until_next_sample().is_zero() {
                continue;
            } else if self.has_ended() {
                break None;
            }
            meter.record_sample(sample(self.id));
            if let ending @ Some(_) = meter.exceeded().or(meter.is_blocked().then_some(Ending::Blocked)) {
                break ending;
            } else if give_up(began.elapsed()) {
                return Ok(None);
            } else if wait.gives_way_after.take_if(|cpu| meter.usage.cpu > *cpu).is_some() {
                lower_priority(self.id, false);
            }
        };
        let (status, Usage { cpu, .. }) = self.reap(stopped_for.is_some());
        if stopped_for.is_none() {
            self.output.set_nonblocking(true)?;
            let _would_block = self.output.read_to_end(&mut printed);
        }
        let (idle, standard_error) = (meter.idle, self.errors()?);
        let ending = stopped_for
            .or((cpu > wait.timeout).then_some(Ending::CpuLimit))
            .or(status.signal().map(Ending::from_signal));
        let trouble = ending.and_then(|ending| ending.overrun(limits)).or_else(|| crash(status, &standard_error));
        let stack_overflow = standard_error.contains("has overflowed its stack");
        Ok(Some((printed, Output { trouble, cpu, idle, standard_error, stack_overflow, ..Output::default() })))
    }

    /// A process that it started may still hold its output open.
    fn has_ended(&self) -> bool {
        // SAFETY: `siginfo_t` is plain data, and the pointer is valid during the call.
        unsafe {
            let mut ended: libc::siginfo_t = std::mem::zeroed();
            libc::waitid(libc::P_PID, self.id as libc::id_t, &mut ended, libc::WEXITED | libc::WNOHANG | libc::WNOWAIT);
            ended.si_pid() != 0
        }
    }

    /// False at the end of the output.
    fn read_some(&mut self, printed: &mut Vec<u8>) -> io::Result<bool> {
        let mut chunk = [0; 4096];
        match self.output.read(&mut chunk) {
            Ok(length) => {
                printed.extend(&chunk[..length]);
                Ok(length > 0)
            }
            Err(error) if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted) => Ok(true),
            Err(error) => Err(error),
        }
    }

    fn reap(&mut self, kills: bool) -> (ExitStatus, Usage) {
        self.is_reaped = true;
        if kills {
            // SAFETY: it takes no pointer.
            unsafe { libc::kill(self.id, libc::SIGKILL) };
        }
        let mut usage = Usage::default();
        (reap(self.id, &mut usage), usage)
    }

    fn errors(&mut self) -> io::Result<String> {
        let length = self.errors.metadata()?.len() as i64;
        self.errors.seek(io::SeekFrom::End(-length.min(KEPT_ERROR_BYTES)))?;
        let mut tail = Vec::new();
        self.errors.read_to_end(&mut tail)?;
        Ok(String::from_utf8_lossy(&tail).trim().to_owned())
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if !self.is_reaped {
            self.reap(true);
        }
    }
}

fn set_up_child(nowhere: &File, errors: &File, timeout: Duration) {
    // For where the child cannot be sampled, or outlives its parent.
    let seconds = (timeout.as_secs() + 1) as libc::rlim_t;
    // SAFETY: system calls on open descriptors, and on values that outlive them.
    unsafe {
        libc::dup2(nowhere.as_raw_fd(), libc::STDOUT_FILENO);
        libc::dup2(errors.as_raw_fd(), libc::STDERR_FILENO);
        libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
        libc::setrlimit(libc::RLIMIT_CPU, &libc::rlimit { rlim_cur: seconds, rlim_max: seconds + 1 });
        #[cfg(target_os = "linux")]
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
        // libFuzzer's handlers would save each crash as its own. Rust's tells of a stack overflow.
        if cfg!(fuzzing) {
            for signal in [libc::SIGABRT, libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE] {
                libc::signal(signal, libc::SIG_DFL);
            }
        }
    }
}

fn crash(status: ExitStatus, errors: &str) -> Option<Verdict> {
    let how = match status.code() {
        Some(0) => return None,
        Some(PANIC_STATUS) => return Some(Verdict::panic(errors.to_owned())),
        Some(code) => format!("exit code {code}"),
        None => status.to_string(),
    };
    Some(Verdict::Crash { how, error_tail: errors.to_owned() })
}

#[cfg(target_os = "linux")]
fn sample(id: libc::pid_t) -> Option<Sample> {
    Some(Sample::of(&[crate::meter::read_stat(id)?]))
}

#[cfg(not(target_os = "linux"))]
fn sample(_: libc::pid_t) -> Option<Sample> {
    None
}
