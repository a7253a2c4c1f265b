//! Which write a confined program is refused. Landlock tells only root's audit log, so its system calls are traced.

use std::collections::HashMap;
use std::ffi::{CStr, c_void};
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};
use std::ptr::null_mut;

use crate::process::protocol::REFUSAL_MARK;

/// These three, and the layout of `Call`, are from `ptrace(2)`.
const GET_SYSCALL_INFO: u32 = 0x420e;
const ENTRY: u8 = 1;
const EXIT: u8 = 2;
const SYSTEM_CALL_STOP: i32 = libc::SIGTRAP | 0x80;
const OPTIONS: i32 = libc::PTRACE_O_TRACESYSGOOD
    | libc::PTRACE_O_EXITKILL
    | libc::PTRACE_O_TRACECLONE
    | libc::PTRACE_O_TRACEFORK
    | libc::PTRACE_O_TRACEVFORK;
/// `renameat` and `linkat` have their second path last of so many.
const PATH_ARGUMENTS: usize = 4;

#[derive(Default)]
#[repr(C)]
struct Call {
    stage: u8,
    _registers: [u64; 2],
    /// On entry its number and its arguments. On exit its result.
    values: [i64; 8],
}

/// Runs the command that follows the first argument, up to its first refused write.
pub(crate) fn trace() -> ExitCode {
    let mut words = std::env::args_os().skip(2);
    let mut command = Command::new(words.next().unwrap_or_default());
    let be_traced = || {
        request(libc::PTRACE_TRACEME as _, 0, 0, null_mut());
        Ok(())
    };
    // SAFETY: the closure makes one system call.
    let is_started = unsafe { command.args(words).pre_exec(be_traced) }.spawn().is_ok();
    match is_started.then(first_refusal).flatten() {
        Some(path) => eprintln!("\n{REFUSAL_MARK}{}", path.escape_debug()),
        None => return ExitCode::FAILURE,
    }
    ExitCode::SUCCESS
}

fn request(request: u32, thread: libc::pid_t, address: usize, data: *mut c_void) {
    // SAFETY: only `GET_SYSCALL_INFO` is given a pointer, along with the size of what it points to.
    unsafe { libc::ptrace(request as _, thread, address, data) };
}

fn first_refusal() -> Option<String> {
    let mut entered = HashMap::new();
    loop {
        let mut status = 0;
        // SAFETY: the pointer is valid during the call.
        let thread = Some(unsafe { libc::waitpid(-1, &mut status, libc::__WALL) }).filter(|&thread| thread > 0)?;
        let signal = match libc::WSTOPSIG(status) {
            _ if !libc::WIFSTOPPED(status) => continue,
            SYSTEM_CALL_STOP => {
                let mut call = Call::default();
                request(GET_SYSCALL_INFO, thread, size_of::<Call>(), (&raw mut call).cast());
                let is_refused = call.stage == EXIT && [libc::EACCES, libc::EXDEV].contains(&(-call.values[0] as i32));
                if call.stage == ENTRY {
                    entered.insert(thread, call.values);
                } else if let Some(values) = entered.get(&thread).filter(|_| is_refused)
                    && let Some(path) = path_among(thread, &values[1..=PATH_ARGUMENTS])
                {
                    return Some(path);
                }
                0
            }
            // A program, a thread or a fork has begun.
            libc::SIGTRAP | libc::SIGSTOP => {
                request(libc::PTRACE_SETOPTIONS as _, thread, 0, OPTIONS as usize as *mut c_void);
                0
            }
            signal => signal,
        };
        request(libc::PTRACE_SYSCALL as _, thread, 0, signal as usize as *mut c_void);
    }
}

/// Of the arguments that point to text, the first that leads out of the scratch folder, or else the first.
fn path_among(thread: libc::pid_t, arguments: &[i64]) -> Option<String> {
    let memory = File::open(format!("/proc/{thread}/mem")).ok()?;
    let text_at = |&address: &i64| {
        let mut bytes = [0; libc::PATH_MAX as usize];
        let length = memory.read_at(&mut bytes, address.try_into().ok()?).ok()?;
        Some(CStr::from_bytes_until_nul(&bytes[..length]).ok()?.to_string_lossy().into_owned())
    };
    let scratch = std::env::temp_dir().parent()?.to_string_lossy().into_owned();
    let is_inside = |path: &String| !path.contains("..") && (!path.starts_with('/') || path.starts_with(&scratch));
    arguments.iter().filter_map(text_at).filter(|path| !path.is_empty()).min_by_key(is_inside)
}
