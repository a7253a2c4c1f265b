//! A program and all its descendants, which end together.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::Child;

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid};

use super::platform;
use crate::meter::{Ending, Usage, reap};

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

    pub fn kill_and_reap(&mut self) -> Reaped {
        self.reaped = true;
        let _ = kill_process_group(self.leader, Signal::KILL);
        // It may have moved to another group.
        let _ = kill_process(self.leader, Signal::KILL);
        let mut usage = Usage::default();
        let status = reap(self.leader.as_raw_pid(), &mut usage);
        // Each death hands us the next generation. Usually there is none, and one call tells.
        while has_ended(WaitId::All).is_ok() {
            let mut orphans = platform::children();
            orphans.retain(|&orphan| kill_process(orphan, Signal::KILL).is_ok());
            if orphans.is_empty() {
                break;
            }
            for orphan in orphans {
                reap(orphan.as_raw_pid(), &mut usage);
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
