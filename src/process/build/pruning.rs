//! Keeps the cache small. Removing a build that is in use is safe, since its run holds a snapshot.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use crate::process::MIB;

/// Room for a few classes' submissions, and few enough builds to look through after each compile.
const MAX_BYTES: u64 = 256 * MIB;
const MAX_SHELVES: usize = 500;
/// Longer than any compiler is given.
const ABANDONED_AFTER: Duration = Duration::from_secs(2 * 60 * 60);

pub(super) const BUILDING_PREFIX: &str = "building-";
pub(super) const MANIFEST_FILE: &str = "manifest";
pub(super) const FILES_FOLDER: &str = "files";
/// A shelf is named by so many hexadecimal digits.
pub(super) const NAME_LENGTH: usize = 32;

pub(super) fn mark_as_used(shelf: &Path) {
    // A cache that cannot be written is never pruned either.
    let _ = File::open(shelf).and_then(|folder| folder.set_modified(SystemTime::now()));
}

/// Removes abandoned builds, and the shelves that were used longest ago. Anything else in the folder stays.
pub(super) fn prune(root: &Path) {
    prune_to(root, MAX_BYTES, MAX_SHELVES);
}

fn prune_to(root: &Path, max_bytes: u64, max_shelves: usize) {
    let mut shelves = Vec::new();
    for entry in fs::read_dir(root).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name().display().to_string(), entry.path());
        let Ok(used) = entry.metadata().and_then(|metadata| metadata.modified()) else { continue };
        let holds_only = |is_ours: fn(&str) -> bool| {
            fs::read_dir(&path).is_ok_and(|all| all.flatten().all(|it| it.file_name().to_str().is_some_and(is_ours)))
        };
        if is_hash(&name) && holds_only(is_hash) {
            shelves.push((used, path));
        } else if name.starts_with(BUILDING_PREFIX)
            && used.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)
            && holds_only(|part| [FILES_FOLDER, MANIFEST_FILE].contains(&part))
        {
            let _ = fs::remove_dir_all(path);
        }
    }
    shelves.sort_by_key(|&(used, _)| Reverse(used));
    let mut bytes = 0;
    for (rank, (_, shelf)) in shelves.into_iter().enumerate() {
        let files = WalkDir::new(&shelf).into_iter().flatten().filter(|entry| entry.file_type().is_file());
        bytes += files.filter_map(|file| Some(file.metadata().ok()?.len())).sum::<u64>();
        // The newest is about to be run.
        if rank > 0 && (bytes > max_bytes || rank >= max_shelves) {
            let _ = fs::remove_dir_all(shelf);
        }
    }
}

fn is_hash(name: &str) -> bool {
    name.len() == NAME_LENGTH && name.bytes().all(|byte| byte.is_ascii_hexdigit())
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn only_our_own_oldest_and_abandoned_folders_go() {
        let root = tempfile::tempdir().unwrap();
        let hash = |digit: &str| digit.repeat(NAME_LENGTH);
        let make = |name: &str, inside: &str, hours_ago: u64| {
            let folder = root.path().join(name);
            fs::create_dir_all(folder.join(inside)).unwrap();
            fs::write(folder.join(inside).join("program"), [0; 100]).unwrap();
            File::open(folder)
                .unwrap()
                .set_modified(SystemTime::now() - Duration::from_secs(hours_ago * 3600))
                .unwrap();
        };
        let left = || {
            let names = fs::read_dir(root.path()).unwrap().map(|entry| entry.unwrap().file_name());
            let mut names: Vec<_> = names.map(|name| name.display().to_string().replace(&hash("0")[1..], "")).collect();
            names.sort();
            names.join(" ")
        };
        let shelf = |digit: &str| format!("{digit}{}", &hash("0")[1..]);
        for (digit, hours_ago) in [("a", 9), ("b", 8), ("c", 7), ("d", 6)] {
            make(&shelf(digit), &hash("1"), hours_ago);
        }
        make(&shelf("e"), "photos", 99);
        make("building-now", "files", 0);
        make("building-old", "files", 3);
        make("building-plans", "kitchen", 99);
        mark_as_used(&root.path().join(shelf("a")));

        prune_to(root.path(), 1000, 3);
        assert_eq!(left(), "a building-now building-plans c d e");
        prune_to(root.path(), 250, 3);
        assert_eq!(left(), "a building-now building-plans d e");
        prune_to(root.path(), 0, 3);
        assert_eq!(left(), "a building-now building-plans e");
    }
}
