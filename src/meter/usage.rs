//! What the system tells of a process, while it runs and when it has ended.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

#[cfg(target_os = "linux")]
use procfs::{
    FromRead,
    process::{Process, Stat},
};

const PEAK_MEMORY_UNIT_BYTES: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
/// A third of the usual share of a core: enough to make way, and no starvation on a busy machine.
const NICENESS: i32 = 5;

#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub cpu: Duration,
    pub memory_bytes: u64,
}

/// A process and its descendants at one moment.
#[derive(Default)]
pub(crate) struct Sample {
    pub usage: Usage,
    /// Some thread is running, or waiting only for a core or the disk.
    pub runnable: bool,
}

#[cfg(target_os = "linux")]
impl Sample {
    pub fn of(processes: &[Stat]) -> Self {
        // With the children that each has waited for.
        let ticks = processes.iter().map(|it| (it.utime + it.stime).saturating_add_signed(it.cutime + it.cstime));
        let is_busy = |thread: &Stat| matches!(thread.state, 'R' | 'D');
        let has_busy_thread = |process: &Stat| {
            let threads = Process::new(process.pid).and_then(|process| process.tasks());
            threads.into_iter().flatten().flatten().any(|thread| thread.stat().is_ok_and(|thread| is_busy(&thread)))
        };
        Self {
            usage: Usage {
                cpu: Duration::from_millis(ticks.sum::<u64>() * 1000 / procfs::ticks_per_second()),
                memory_bytes: processes.iter().map(|process| process.rss * procfs::page_size()).sum(),
            },
            runnable: processes.iter().any(|it| is_busy(it) || (it.num_threads > 1 && has_busy_thread(it))),
        }
    }
}

/// `None` if the process has just gone.
#[cfg(target_os = "linux")]
pub(crate) fn read_stat(id: i32) -> Option<Stat> {
    Stat::from_file(format!("/proc/{id}/stat")).ok()
}

/// Of a process, or of the group that it leads. Where the system refuses, the only cost is time.
pub(crate) fn lower_priority(id: i32, is_group: bool) {
    let which = if is_group { libc::PRIO_PGRP } else { libc::PRIO_PROCESS };
    // SAFETY: the calls take no pointers.
    unsafe { libc::setpriority(which, id as libc::id_t, libc::getpriority(libc::PRIO_PROCESS, 0) + NICENESS) };
}

/// Waits for a child, and adds what it and the children it waited for have used.
pub(crate) fn reap(child: i32, usage: &mut Usage) -> ExitStatus {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, and both pointers are valid during the call.
    let used = unsafe {
        let mut used: libc::rusage = std::mem::zeroed();
        while libc::wait4(child, &mut status, 0, &mut used) == -1
            && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
        {}
        used
    };
    for time in [used.ru_utime, used.ru_stime] {
        usage.cpu += Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64);
    }
    usage.memory_bytes = usage.memory_bytes.max(used.ru_maxrss as u64 * PEAK_MEMORY_UNIT_BYTES);
    ExitStatus::from_raw(status)
}
