//! What a process may use, and the account of what it has used.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::usage::{Sample, Usage};
use crate::verdict::{BLOCKED_FACTOR, Verdict};

/// Elsewhere than on Linux, each sample starts a process.
const SAMPLE_INTERVAL: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 15 } else { 100 });

/// Limits on a process together with all its descendants.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub cpu: Duration,
    /// Resident memory, with the stack.
    pub memory_bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Exited(i32),
    Signalled(i32),
    CpuLimit,
    /// Asleep or waiting for far longer than the CPU limit.
    Blocked,
    MemoryLimit,
    OutputLimit,
}

impl Ending {
    /// The kernel enforces two of the limits with signals.
    pub fn from_signal(signal: i32) -> Self {
        match signal {
            libc::SIGXCPU => Self::CpuLimit,
            libc::SIGXFSZ => Self::OutputLimit,
            _ => Self::Signalled(signal),
        }
    }

    /// If it passed a limit. `limits` are those that the verdict quotes.
    pub fn overrun(self, limits: Limits) -> Option<Verdict> {
        match self {
            Self::Exited(_) | Self::Signalled(_) => None,
            Self::CpuLimit | Self::Blocked => {
                Some(Verdict::TimeLimit { limit: limits.cpu, blocked: self == Self::Blocked })
            }
            Self::MemoryLimit => Some(Verdict::MemoryLimit { limit_bytes: limits.memory_bytes }),
            Self::OutputLimit => Some(Verdict::OutputLimit),
        }
    }
}

pub(crate) struct Meter {
    pub limits: Limits,
    pub usage: Usage,
    /// Time spent asleep or waiting, other than for a core.
    pub idle: Duration,
    started: Instant,
    last_sampled: Instant,
}

impl Meter {
    pub fn new(limits: Limits) -> Self {
        let now = Instant::now();
        Self { limits, usage: Usage::default(), idle: Duration::ZERO, started: now, last_sampled: now }
    }

    pub fn until_next_sample(&self) -> Duration {
        SAMPLE_INTERVAL.saturating_sub(self.last_sampled.elapsed())
    }

    pub fn record_usage(&mut self, usage: Usage) {
        self.usage.cpu = self.usage.cpu.max(usage.cpu);
        self.usage.memory_bytes = self.usage.memory_bytes.max(usage.memory_bytes);
    }

    pub fn record_sample(&mut self, sample: Option<Sample>) {
        // A late sample, as after Ctrl-Z, says nothing about the time in which nobody was looking.
        let observed = self.last_sampled.elapsed().min(2 * SAMPLE_INTERVAL);
        self.last_sampled = Instant::now();
        match sample {
            Some(Sample { usage, runnable }) => {
                self.record_usage(usage);
                self.idle += if runnable { Duration::ZERO } else { observed };
            }
            // Blocked cannot be told from starved, so allow ten times the CPU limit.
            None => self.idle += observed / 5,
        }
    }

    pub fn exceeded(&self) -> Option<Ending> {
        if self.usage.memory_bytes > self.limits.memory_bytes {
            return Some(Ending::MemoryLimit);
        }
        (self.usage.cpu > self.limits.cpu).then_some(Ending::CpuLimit)
    }

    /// The wall clock alone would accuse a right program on a loaded machine.
    pub fn is_blocked(&self) -> bool {
        self.started.elapsed() > self.limits.cpu.saturating_mul(BLOCKED_FACTOR)
            && self.idle >= self.limits.cpu.saturating_mul(2)
    }
}
