//! Keeps the program under test the same from the first run to the last.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::SystemTime;

use super::{Error, pool};

/// A build's files, held in memory, since the cache may be deleted at any time.
pub(super) struct Snapshot {
    pub folder: PathBuf,
    files: Vec<(PathBuf, Permissions, Vec<u8>)>,
    restorations: AtomicUsize,
}

impl Snapshot {
    pub fn of(folder: &Path) -> io::Result<Self> {
        let mut files = Vec::new();
        for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(folder).expect("found under it").to_owned();
                files.push((name, fs::metadata(entry.path())?.permissions(), fs::read(entry.path())?));
            }
        }
        Ok(Self { folder: folder.to_owned(), files, restorations: AtomicUsize::new(0) })
    }

    /// Of the files' names, contents and right to be run.
    pub fn digest(&self) -> [u8; 32] {
        let mut hasher = blake3::Hasher::new();
        for (name, permissions, content) in &self.files {
            hasher.update(format!("{name:?} {} {}", permissions.mode() & 0o100, content.len()).as_bytes());
            hasher.update(content);
        }
        hasher.finalize().into()
    }

    pub fn restorations(&self) -> usize {
        self.restorations.load(Ordering::SeqCst)
    }

    /// Puts back what has been deleted or cut short.
    pub fn restore(&self) -> io::Result<()> {
        for (name, permissions, content) in &self.files {
            let path = self.folder.join(name);
            if path.metadata().is_ok_and(|file| file.len() == content.len() as u64) {
                continue;
            }
            // A process started meanwhile would hold the file open, and it could not be run.
            let _no_starts = pool::hold_off_starts();
            self.restorations.fetch_add(1, Ordering::SeqCst);
            let folder = path.parent().expect("a file is in a folder");
            fs::create_dir_all(folder)?;
            let mut file = tempfile::Builder::new().permissions(permissions.clone()).tempfile_in(folder)?;
            file.write_all(content)?;
            file.into_temp_path().persist(&path)?;
        }
        Ok(())
    }
}

/// A file of the user's that every run reads afresh.
#[derive(Clone, Debug)]
pub(super) struct Watched {
    path: PathBuf,
    stamp: Option<(u64, SystemTime)>,
}

impl Watched {
    pub fn new(path: PathBuf) -> Self {
        Self { stamp: stamp(&path), path }
    }

    /// Runs of two versions would add up to a verdict on neither.
    pub fn check(&self) -> Result<(), Error> {
        if stamp(&self.path) == self.stamp { Ok(()) } else { Err(Error::Changed { path: self.path.clone() }) }
    }
}

fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let file = path.metadata().ok()?;
    Some((file.len(), file.modified().ok()?))
}
