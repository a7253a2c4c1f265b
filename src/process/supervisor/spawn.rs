//! Starts a program in its own process group, under the limits that the kernel enforces.

use std::collections::BTreeMap;
use std::ffi::{CString, OsString, c_char};
use std::io;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::platform;
use super::scratch::Scratch;
use crate::process::confinement::{COPY_VARIABLE, Rules, TRACER_ARGUMENT};
use crate::process::protocol::{Confinement, FILE_LIMIT_BYTES, Launch, Request};

pub(super) fn spawn(request: &Request, scratch: &Scratch) -> io::Result<Child> {
    let launch = &request.launch;
    let copy = scratch.private_copy().filter(|(original, _)| *original == launch.program);
    let program = copy.map_or_else(|| launch.program.clone(), |(_, copy)| copy.into());
    let tracer = if request.is_traced { vec![std::env::current_exe()?.into(), TRACER_ARGUMENT.into()] } else { vec![] };
    let arguments = StringArray::new(tracer.into_iter().chain([program]).chain(launch.arguments.clone()))?;
    let is_confined = request.confinement == Confinement::Full;
    let mut rules = is_confined.then(|| Rules::writing_only_in(scratch.path())).transpose()?;
    let environment = StringArray::new(environment(launch, scratch))?;
    let limits = resource_limits(request);
    let fixed_addresses = launch.fixed_addresses;
    let become_program = move || {
        for (resource, limit) in limits {
            // Some systems refuse values below their own hard limit; the inherited one will do.
            let _ = setrlimit(resource, limit);
        }
        if fixed_addresses {
            platform::fix_addresses();
        }
        rules.take().map(Rules::enforce).transpose()?;
        Err(execute(&arguments, &environment))
    };

    let mut command = Command::new(&launch.program);
    command
        .current_dir(launch.working_folder.as_ref().map_or(scratch.working_folder(), Path::new))
        .stdin(scratch.standard_input()?)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .process_group(0);
    // SAFETY: the supervisor has a single thread, so the closure can find no lock held.
    unsafe { command.pre_exec(become_program) }.spawn()
}

/// There is no `RLIMIT_AS`, which would stop Java and AddressSanitizer from starting.
fn resource_limits(request: &Request) -> [(Resource, Rlimit); 4] {
    // A second limit, for when the program cannot be sampled or the supervisor is killed.
    let cpu_seconds = request.limits.cpu.as_secs().min(u32::MAX.into()) + 2;
    [
        (Resource::Core, 0, 0),
        (Resource::Cpu, cpu_seconds, cpu_seconds + 1),
        (Resource::Fsize, FILE_LIMIT_BYTES, FILE_LIMIT_BYTES),
        (Resource::Stack, request.stack_bytes, u64::MAX),
    ]
    .map(|(resource, soft, hard)| {
        let ceiling = getrlimit(resource).maximum.unwrap_or(u64::MAX);
        (resource, Rlimit { current: Some(soft.min(ceiling)), maximum: Some(hard.min(ceiling)) })
    })
}

fn environment(launch: &Launch, scratch: &Scratch) -> impl Iterator<Item = OsString> {
    let mut variables: BTreeMap<_, _> = std::env::vars_os().collect();
    variables.insert("TMPDIR".into(), scratch.temporary_folder().into());
    variables.remove(std::ffi::OsStr::new(COPY_VARIABLE));
    variables.extend(scratch.private_copy().map(|(_, copy)| (COPY_VARIABLE.into(), copy.into())));
    variables.extend(launch.environment.iter().map(|(name, value)| (name.into(), value.into())));
    variables.into_iter().map(|(name, value)| [name, value].join("=".as_ref()))
}

/// Returns only on failure. `Command` would use `execvp`, which runs as a shell script any file
/// that the kernel rejects, so that a binary for another system would seem to crash.
fn execute(arguments: &StringArray, environment: &StringArray) -> io::Error {
    // SAFETY: both arrays end in a null pointer, and own the strings that they point to.
    unsafe {
        // Ignored signals, as under `nohup`, would stay ignored.
        for signal in 1..32 {
            libc::signal(signal, libc::SIG_DFL);
        }
        libc::execve(arguments.pointers[0], arguments.pointers.as_ptr(), environment.pointers.as_ptr());
    }
    io::Error::last_os_error()
}

/// Strings in the form that `execve` takes.
struct StringArray {
    pointers: Vec<*const c_char>,
    _strings: Vec<CString>,
}

// SAFETY: the pointers lead only to the strings that the array owns and never changes.
unsafe impl Send for StringArray {}
// SAFETY: as for `Send`.
unsafe impl Sync for StringArray {}

impl StringArray {
    fn new(strings: impl Iterator<Item = OsString>) -> io::Result<Self> {
        let strings = strings.map(|string| CString::new(string.into_vec())).collect::<Result<Vec<_>, _>>()?;
        let pointers = strings.iter().map(|string| string.as_ptr()).chain([std::ptr::null()]).collect();
        Ok(Self { pointers, _strings: strings })
    }
}
