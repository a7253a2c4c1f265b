//! A program and all its descendants, which end together.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::time::Duration;

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, getpriority_process, kill_process, kill_process_group, setpriority_pgrp, waitid,
};

use super::meter::Usage;
use super::platform;
use crate::process::{Ending, KIB};

const PEAK_MEMORY_UNIT_BYTES: u64 = if cfg!(target_vendor = "apple") { 1 } else { KIB };

/// A third of the usual share of a core: enough to make way, and no starvation on a busy machine.
const NICENESS: i32 = 5;

/// Killed and reaped on drop, if not before.
pub(super) struct ProcessTree {
    leader: Pid,
    reaped: bool,
}

pub(super) struct Reaped {
    pub leader_ending: Ending,
    pub usage: Usage,
}

impl ProcessTree {
    pub fn led_by(child: &Child) -> Self {
        Self { leader: Pid::from_child(child), reaped: false }
    }

    pub fn leader(&self) -> Pid {
        self.leader
    }

    /// Leaves it unreaped, so that its number cannot pass to a stranger before we signal it.
    pub fn leader_has_ended(&self) -> io::Result<bool> {
        has_ended(WaitId::Pid(self.leader))
    }

    /// Where the system refuses, the only cost is time.
    pub fn lower_priority(&self) {
        let _ = getpriority_process(None).and_then(|own| setpriority_pgrp(Some(self.leader), own + NICENESS));
    }

    pub fn kill_and_reap(&mut self) -> Reaped {
        self.reaped = true;
        let _ = kill_process_group(self.leader, Signal::KILL);
        // It may have moved to another group.
        let _ = kill_process(self.leader, Signal::KILL);
        let mut usage = Usage::default();
        let status = reap(self.leader, &mut usage);
        // Each death hands us the next generation. Usually there is none, and one call tells.
        while has_ended(WaitId::All).is_ok() {
            let mut orphans = platform::children();
            orphans.retain(|&orphan| kill_process(orphan, Signal::KILL).is_ok());
            if orphans.is_empty() {
                break;
            }
            for orphan in orphans {
                reap(orphan, &mut usage);
            }
        }
        let leader_ending = match status.signal() {
            Some(signal) => Ending::from_signal(signal),
            None => Ending::Exited(status.code().unwrap_or_default()),
        };
        Reaped { leader_ending, usage }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        if !self.reaped {
            self.kill_and_reap();
        }
    }
}

/// Fails if there is no such child.
fn has_ended(child: WaitId) -> io::Result<bool> {
    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    Ok(waitid(child, peek)?.is_some())
}

/// Waits for a child, and adds what it and the children it waited for have used.
fn reap(child: Pid, usage: &mut Usage) -> ExitStatus {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, and both pointers are valid during the call. It is
    // never interrupted, since our signal handlers restart system calls.
    let used = unsafe {
        let mut used: libc::rusage = std::mem::zeroed();
        libc::wait4(child.as_raw_nonzero().get(), &mut status, 0, &mut used);
        used
    };
    for time in [used.ru_utime, used.ru_stime] {
        usage.cpu += Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64);
    }
    usage.memory_bytes = usage.memory_bytes.max(used.ru_maxrss as u64 * PEAK_MEMORY_UNIT_BYTES);
    ExitStatus::from_raw(status)
}
