//! Measures a process group with `ps`, whose columns macOS and the BSDs share.

use std::process::{Command, Stdio};
use std::time::Duration;

use rustix::process::Pid;

use crate::meter::Sample;
use crate::process::KIB;

pub(super) fn sample(group: Pid) -> Option<Sample> {
    let columns = ["pgid=", "rss=", "time=", "state="].into_iter().flat_map(|column| ["-o", column]);
    let listing = Command::new("/bin/ps").arg("-A").args(columns).env("LC_ALL", "C").stdin(Stdio::null()).output();
    parse(&String::from_utf8_lossy(&listing.ok()?.stdout), &group.as_raw_nonzero().to_string())
}

/// `None` if the group is not listed.
fn parse(listing: &str, group: &str) -> Option<Sample> {
    let mut sample = None;
    for line in listing.lines() {
        let [its_group, kibibytes, time, state] = line.split_whitespace().collect::<Vec<_>>()[..] else { continue };
        if its_group == group {
            let sample: &mut Sample = sample.get_or_insert_default();
            sample.usage.memory_bytes += kibibytes.parse::<u64>().ok()? * KIB;
            sample.usage.cpu += duration(time)?;
            // Waiting for the disk is U on macOS, and D elsewhere.
            sample.runnable |= state.starts_with(['R', 'U', 'D']);
        }
    }
    sample
}

/// Reads `1:02.50` and `00:01:02`.
fn duration(time: &str) -> Option<Duration> {
    let seconds = time.split(':').try_fold(0.0, |total, part| Some(total * 60.0 + part.parse::<f64>().ok()?))?;
    Duration::try_from_secs_f64(seconds).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listing_in_the_form_of_macos_is_summed_over_the_group() {
        let listing = "  70  900 9:00.00 Rs\n 700 1024 1:02.50 S+\n 700 2048 0:00.25 R\n 701 8 0:00.00 S\n";
        let sample = parse(listing, "700").unwrap();
        assert_eq!((sample.usage.memory_bytes, sample.usage.cpu.as_millis()), (3 << 20, 62_750));
        assert!(sample.runnable && !parse(listing, "701").unwrap().runnable && parse(listing, "7").is_none());
    }

    #[test]
    fn this_system_lists_our_own_group() {
        assert!(sample(rustix::process::getpgrp()).unwrap().usage.memory_bytes > 0);
    }
}
