//! How large a stack a program gets.
//!
//! The C library reserves the stack limit for every thread that a program starts, and fails if the
//! system has no such room. So the limit follows the memory limit only as far as that is safe.

use rustix::process::{Resource, getrlimit};

use super::MIB;

/// What most systems give, and so the least that is never a surprise.
pub(crate) const USUAL_STACK_BYTES: u64 = 8 * MIB;
/// Room for a frame of 300 bytes for each of the 3.2 million states of the largest search.
const MAX_STACK_BYTES: u64 = 1024 * MIB;
/// Under `ulimit -v`, eight threads then leave half of the address space for everything else.
const STACKS_PER_ADDRESS_SPACE: u64 = 16;

pub(super) fn size_bytes(memory_limit_bytes: u64) -> u64 {
    // Linux refuses any one mapping that is larger than the machine's memory.
    let room = (physical_memory_bytes() / 2).min(address_space_bytes() / STACKS_PER_ADDRESS_SPACE);
    memory_limit_bytes.min(room.clamp(USUAL_STACK_BYTES, MAX_STACK_BYTES))
}

/// The user's `ulimit -v`, which programs inherit.
pub(super) fn address_space_bytes() -> u64 {
    getrlimit(Resource::As).current.unwrap_or(u64::MAX)
}

fn physical_memory_bytes() -> u64 {
    // SAFETY: the calls take no pointers.
    let [pages, page_bytes] = [libc::_SC_PHYS_PAGES, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) });
    (pages as u64).saturating_mul(page_bytes as u64)
}
