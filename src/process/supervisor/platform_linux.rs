//! What Linux adds: every descendant can be found, measured while it runs, and killed.

use std::collections::{HashMap, HashSet};
use std::os::unix::fs::DirEntryExt;

use procfs::process::{Process, Stat};
use rustix::process::{Pid, getpid, set_child_subreaper};

use crate::meter::{Sample, read_stat};

/// Listing every process costs most of a sample, so a program that is busy has its tree kept for so many.
const SAMPLES_PER_LISTING: u32 = 6;

/// Makes orphaned descendants our children, even those that left the process group.
pub(super) fn adopt_orphans() {
    // Some emulators refuse; the process group still catches all but deliberate escapes.
    let _ = set_child_subreaper(Some(getpid()));
}

/// Turns off address space randomisation from the next `exec`. Safe to call after `fork`.
pub(super) fn fix_addresses() {
    // SAFETY: a system call without pointers. If a container refuses it, nothing changes.
    unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong) };
}

pub(super) fn children() -> Vec<Pid> {
    let processes = list_processes().filter_map(|(id, _)| read_stat(id));
    processes.filter(|process| process.ppid == own_id()).filter_map(|child| Pid::from_raw(child.pid)).collect()
}

/// Finds descendants by their parents, as many kernels lack `/proc/*/task/*/children`.
pub(super) struct Sampler {
    own_start_ticks: Option<u64>,
    /// Processes that started before us cannot be descendants, so each is read only once.
    older_processes: HashSet<Identity>,
    /// The descendants at the last listing, each with its start time, and how many more samples may use them.
    listed: Vec<(i32, u64)>,
    reuses_left: u32,
}

/// A process's number and its inode in `/proc`, which changes when the number is used again.
type Identity = (i32, u64);

impl Sampler {
    pub fn new() -> Self {
        let own_start_ticks = read_stat(own_id()).map(|own| own.starttime);
        Self { own_start_ticks, older_processes: HashSet::new(), listed: Vec::new(), reuses_left: 0 }
    }

    /// With how far the deepest main stack has grown, unless it has ended between the two readings.
    pub fn sample(&mut self, _group: Pid, memory_limit_bytes: u64) -> Option<(Sample, Option<u64>)> {
        let tree = self.unchanged_descendants().or_else(|| self.list_descendants())?;
        let mut sample = Sample::of(&tree);
        let stack_bytes = tree.iter().max_by_key(|process| process.rss).and_then(stack_bytes);
        // That counts pages shared after a fork twice. The fair count is slow, so it is kept for
        // when it decides the verdict.
        if sample.usage.memory_bytes > memory_limit_bytes && tree.len() > 1 {
            sample.usage.memory_bytes = tree.iter().filter_map(proportional_memory_bytes).sum();
        }
        Some((sample, stack_bytes))
    }

    /// `None` if one has gone, or if none is busy: they may be waiting for a new one.
    fn unchanged_descendants(&mut self) -> Option<Vec<Stat>> {
        self.reuses_left = self.reuses_left.checked_sub(1)?;
        let again = |&(id, start): &(i32, u64)| read_stat(id).filter(|process| process.starttime == start);
        self.listed.iter().map(again).collect::<Option<Vec<_>>>().filter(|tree| Sample::of(tree).runnable)
    }

    fn list_descendants(&mut self) -> Option<Vec<Stat>> {
        let own_start_ticks = self.own_start_ticks?;
        let known_older = std::mem::take(&mut self.older_processes);
        let mut by_parent: HashMap<i32, Vec<Stat>> = HashMap::new();
        for identity in list_processes() {
            if known_older.contains(&identity) {
                self.older_processes.insert(identity);
            } else if let Some(process) = read_stat(identity.0) {
                if process.starttime < own_start_ticks {
                    self.older_processes.insert(identity);
                }
                by_parent.entry(process.ppid).or_default().push(process);
            }
        }
        let mut tree = Vec::new();
        let mut parents = vec![own_id()];
        while let Some(parent) = parents.pop() {
            let children = by_parent.remove(&parent).unwrap_or_default();
            parents.extend(children.iter().map(|child| child.pid));
            tree.extend(children);
        }
        self.listed = tree.iter().map(|process| (process.pid, process.starttime)).collect();
        self.reuses_left = SAMPLES_PER_LISTING - 1;
        Some(tree)
    }
}

fn own_id() -> i32 {
    getpid().as_raw_nonzero().get()
}

fn list_processes() -> impl Iterator<Item = Identity> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.file_name().to_str()?.parse().ok()?, entry.ino())))
}

fn stack_bytes(process: &Stat) -> Option<u64> {
    Some(Process::new(process.pid).ok()?.status().ok()?.vmstk? * crate::process::KIB)
}

/// Resident memory, with each shared page divided among its users.
fn proportional_memory_bytes(process: &Stat) -> Option<u64> {
    let summary = Process::new(process.pid).ok()?.smaps_rollup().ok()?;
    summary.memory_map_rollup.iter().next()?.extension.map.get("Pss").copied()
}
