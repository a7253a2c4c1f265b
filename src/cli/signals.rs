//! Ctrl-C, SIGTERM and SIGHUP, for commands that have something to keep or to clean up.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on a signal only asks the command to stop.
pub(super) fn catch() -> std::io::Result<()> {
    for signal in [SIGINT, SIGTERM].into_iter().chain((!is_under_nohup()).then_some(SIGHUP)) {
        signal_hook::flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize)?;
    }
    // So that a limit on file sizes is an error that can be reported, as a full disk is.
    signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
}

fn is_under_nohup() -> bool {
    // SAFETY: `sigaction` is plain data, and without a new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

pub(super) fn interrupted() -> bool {
    RECEIVED.load(Ordering::Relaxed) != 0
}

/// A shell leaves its loop only if the command died of the signal: an exit code of 130 is not enough.
pub(super) fn end_by_any_received() {
    if let signal @ 1.. = RECEIVED.load(Ordering::Relaxed) {
        let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
    }
}
