//! What a program may use, and the account of what it has used.

use std::time::{Duration, Instant};

use super::platform::SAMPLE_INTERVAL;
use crate::process::{Ending, Limits, MIB};

/// Far more than for standard output, since a right program may be left printing its debugging lines.
pub(super) const ERROR_LIMIT_BYTES: u64 = 512 * MIB;
pub(super) const FILE_LIMIT_BYTES: u64 = 512 * MIB;

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub cpu: Duration,
    pub memory_bytes: u64,
}

/// A program and its descendants at one moment.
#[derive(Default)]
pub(super) struct Sample {
    pub usage: Usage,
    /// Some thread is running, or waiting only for a core or the disk.
    pub runnable: bool,
    /// How far the deepest main stack has grown, where the system tells.
    pub stack_bytes: u64,
    /// Whether any part of its memory may be stack.
    pub is_stack_unknown: bool,
}

pub(super) struct Meter {
    limits: Limits,
    usage: Usage,
    started: Instant,
    last_sampled: Instant,
    not_runnable: Duration,
    /// The most that was seen of the stack, and of all other memory.
    stack_bytes: u64,
    other_bytes: u64,
}

impl Meter {
    pub fn new(limits: Limits) -> Self {
        let now = Instant::now();
        Self {
            limits,
            usage: Usage::default(),
            started: now,
            last_sampled: now,
            not_runnable: Duration::ZERO,
            stack_bytes: 0,
            other_bytes: 0,
        }
    }

    pub fn usage(&self) -> Usage {
        self.usage
    }

    pub fn idle(&self) -> Duration {
        self.not_runnable
    }

    pub fn memory_limit_bytes(&self) -> u64 {
        self.limits.memory_bytes
    }

    pub fn until_next_sample(&self) -> Duration {
        SAMPLE_INTERVAL.saturating_sub(self.last_sampled.elapsed())
    }

    pub fn record_usage(&mut self, usage: Usage) {
        self.usage.cpu = self.usage.cpu.max(usage.cpu);
        self.usage.memory_bytes = self.usage.memory_bytes.max(usage.memory_bytes);
    }

    pub fn record_sample(&mut self, sample: Option<Sample>) {
        // A late sample says nothing about the time in which the supervisor was not looking.
        let observed = self.last_sampled.elapsed().min(2 * SAMPLE_INTERVAL);
        self.last_sampled = Instant::now();
        match sample {
            Some(Sample { usage, runnable, stack_bytes, is_stack_unknown }) => {
                self.stack_bytes = self.stack_bytes.max(stack_bytes);
                if !is_stack_unknown {
                    self.other_bytes = self.other_bytes.max(usage.memory_bytes.saturating_sub(stack_bytes));
                }
                self.record_usage(usage);
                if !runnable {
                    self.not_runnable += observed;
                }
            }
            // Blocked cannot be told from starved, so allow ten times the CPU limit.
            None => self.not_runnable += observed / 5,
        }
    }

    pub fn exceeded(&self) -> Option<Ending> {
        if self.usage.memory_bytes > self.limits.memory_bytes {
            return Some(Ending::MemoryLimit);
        }
        (self.usage.cpu > self.limits.cpu).then_some(Ending::CpuLimit)
    }

    /// The last sample comes before the end, and a small stack fills before the first. Then all the
    /// memory that no sample has accounted for is taken as stack, if the end was a bad access.
    pub fn filled_its_stack(&self, limit_bytes: u64, ending: Ending) -> bool {
        let unaccounted_bytes = self.usage.memory_bytes.saturating_sub(self.other_bytes);
        self.stack_bytes > limit_bytes / 2
            || (ending == Ending::Signalled(libc::SIGSEGV) && unaccounted_bytes > limit_bytes / 8 * 7)
    }

    /// The wall clock alone would accuse a right program on a loaded machine.
    pub fn is_blocked(&self) -> bool {
        self.started.elapsed() > self.limits.cpu.saturating_mul(3)
            && self.not_runnable >= self.limits.cpu.saturating_mul(2)
    }
}
