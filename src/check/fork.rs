//! Runs a function in a copy of this process, under limits.
//!
//! The copy has only the thread that made it, and that thread's stack. A lock that another thread
//! held stays held there, which `fresh_process` makes up for.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::harness::{GiveUp, Output, Stop};
use crate::verdict::{BLOCKED_FACTOR, MEBIBYTE, Verdict};

const SAMPLE_INTERVAL: Duration = Duration::from_millis(10);
/// On top of what the process held already. It only stops a runaway from taking the machine.
const MEMORY_LIMIT_BYTES: u64 = 4096 * MEBIBYTE;
const OUTPUT_LIMIT_BYTES: usize = 1 << 20;
const KEPT_ERROR_BYTES: i64 = 4096;
/// As Rust's own.
const PANIC_STATUS: i32 = 101;

type Print<'a> = &'a dyn Fn(&mut dyn Write) -> Result<(), String>;

/// What the function printed, and how its process fared.
pub(super) fn run(print: Print, timeout: Duration, give_up: GiveUp) -> Result<(Vec<u8>, Output), Stop> {
    let cannot_run = |error| Stop::CannotRun(format!("cannot run the solver in a child process: {error}"));
    let mut child = Child::start(print, timeout).map_err(cannot_run)?;
    child.watch(timeout, give_up).map_err(cannot_run)?.ok_or(Stop::Cancelled)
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
        output.set_read_timeout(Some(SAMPLE_INTERVAL))?;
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
    fn watch(&mut self, timeout: Duration, give_up: GiveUp) -> io::Result<Option<(Vec<u8>, Output)>> {
        let (began, own_memory) = (Instant::now(), Sample::of(std::process::id() as i32).map_or(0, |own| own.memory));
        let (mut printed, mut idle, mut sampled) = (Vec::new(), Duration::ZERO, began);
        let stopped_for = loop {
            if !self.read_some(&mut printed)? {
                break None;
            }
            if printed.len() > OUTPUT_LIMIT_BYTES {
                break Some(Verdict::OutputLimit);
            }
            if sampled.elapsed() < SAMPLE_INTERVAL {
                continue;
            }
            // A late sample, as after Ctrl-Z, says nothing about the time in between.
            let observed = std::mem::replace(&mut sampled, Instant::now()).elapsed().min(SAMPLE_INTERVAL * 2);
            match Sample::of(self.id) {
                Some(Sample { has_ended: true, .. }) => break None,
                Some(Sample { cpu, .. }) if cpu > timeout => break Some(time_limit(timeout, false)),
                Some(Sample { memory, .. }) if memory > own_memory + MEMORY_LIMIT_BYTES => {
                    break Some(Verdict::MemoryLimit { limit_bytes: MEMORY_LIMIT_BYTES });
                }
                Some(Sample { is_runnable, .. }) => idle += if is_runnable { Duration::ZERO } else { observed },
                // Blocked cannot be told from starved, so it gets several times as long.
                None => idle += observed / 4,
            }
            if idle > timeout * BLOCKED_FACTOR {
                break Some(time_limit(timeout, true));
            }
            if give_up(began.elapsed()) {
                return Ok(None);
            }
        };
        let (status, cpu) = self.reap(stopped_for.is_some());
        if stopped_for.is_none() {
            self.output.set_nonblocking(true)?;
            let _would_block = self.output.read_to_end(&mut printed);
        }
        let standard_error = self.errors()?;
        let trouble = stopped_for.or_else(|| match status {
            _ if cpu > timeout || status.signal() == Some(libc::SIGXCPU) => Some(time_limit(timeout, false)),
            _ => crash(status, &standard_error),
        });
        let stack_overflow = standard_error.contains("has overflowed its stack");
        Ok(Some((printed, Output { trouble, cpu, idle, standard_error, stack_overflow, ..Output::default() })))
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

    /// How it ended, and its CPU time.
    fn reap(&mut self, kills: bool) -> (ExitStatus, Duration) {
        self.is_reaped = true;
        let mut status = 0;
        // SAFETY: `rusage` is plain integers, and both pointers are valid during the call.
        let usage = unsafe {
            if kills {
                libc::kill(self.id, libc::SIGKILL);
            }
            let mut usage: libc::rusage = std::mem::zeroed();
            while libc::wait4(self.id, &mut status, 0, &mut usage) == -1
                && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
            {}
            usage
        };
        let times = [usage.ru_utime, usage.ru_stime].into_iter();
        let cpu =
            times.map(|time| Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64));
        (ExitStatus::from_raw(status), cpu.sum())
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

fn time_limit(limit: Duration, blocked: bool) -> Verdict {
    Verdict::TimeLimit { limit, blocked }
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

struct Sample {
    cpu: Duration,
    memory: u64,
    /// Some thread is running, or waiting only for a core or the disk.
    is_runnable: bool,
    has_ended: bool,
}

impl Sample {
    /// `None` without Linux's `/proc`. The fields are those of `proc_pid_stat(5)`, from the third on.
    fn of(id: libc::pid_t) -> Option<Self> {
        let fields = |folder: std::path::PathBuf| {
            Some(fs::read_to_string(folder.join("stat")).ok()?.rsplit_once(") ")?.1.to_owned())
        };
        let process = fields(format!("/proc/{id}").into())?;
        let number = |field: usize| process.split(' ').nth(field - 3)?.parse::<u64>().ok();
        let mut threads =
            fs::read_dir(format!("/proc/{id}/task")).ok()?.flatten().filter_map(|task| fields(task.path()));
        // SAFETY: it takes no pointer.
        let [ticks, page_bytes] =
            [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) } as u64);
        Some(Self {
            cpu: Duration::from_millis((number(14)? + number(15)?) * 1000 / ticks),
            memory: number(24)? * page_bytes,
            is_runnable: threads.any(|thread| thread.starts_with(['R', 'D'])),
            has_ended: process.starts_with('Z'),
        })
    }
}
