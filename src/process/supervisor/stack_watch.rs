//! Whether a program's stack was seen to fill.

use crate::meter::Ending;

/// The most that was seen of the stack, and of all other memory.
#[derive(Default)]
pub(super) struct StackWatch {
    stack_bytes: u64,
    other_bytes: u64,
}

impl StackWatch {
    /// `stack_bytes` is `None` if any part of the memory may be stack.
    pub fn record(&mut self, memory_bytes: u64, stack_bytes: Option<u64>) {
        if let Some(stack_bytes) = stack_bytes {
            self.stack_bytes = self.stack_bytes.max(stack_bytes);
            self.other_bytes = self.other_bytes.max(memory_bytes.saturating_sub(stack_bytes));
        }
    }

    /// The last sample comes before the end, and a small stack fills before the first. Then all the
    /// memory that no sample has accounted for is taken as stack, if the end was a bad access.
    pub fn has_filled(&self, limit_bytes: u64, peak_memory_bytes: u64, ending: Ending) -> bool {
        let unaccounted_bytes = peak_memory_bytes.saturating_sub(self.other_bytes);
        self.stack_bytes > limit_bytes / 2
            || (ending == Ending::Signalled(libc::SIGSEGV) && unaccounted_bytes > limit_bytes / 8 * 7)
    }
}
