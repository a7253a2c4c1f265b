//! The folder in which a program runs, with its input and output files.

use std::fs::{self, File, Permissions};
use std::io::{self, Read, Seek};
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::budget::{FILE_LIMIT_BYTES, OUTPUT_LIMIT_BYTES};
use crate::process::Redirects;

/// Removed on drop.
pub(super) struct Scratch {
    folder: TempDir,
    /// A file, not a pipe: it needs no feeding, and its offset shows whether it was read.
    standard_input: File,
    output_file: Option<PathBuf>,
}

impl Scratch {
    pub fn new(input: &[u8], redirects: &Redirects) -> io::Result<Self> {
        let private = Permissions::from_mode(0o700);
        let folder = tempfile::Builder::new().prefix("mazediff-run-").permissions(private).tempdir()?;
        let standard_input = tempfile::tempfile_in(&folder)?;
        standard_input.write_all_at(input, 0)?;
        if let Some(name) = &redirects.input_file {
            fs::write(folder.path().join(name), input)?;
        }
        let output_file = redirects.output_file.as_ref().map(|name| folder.path().join(name));
        Ok(Self { folder, standard_input, output_file })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn standard_input(&self) -> io::Result<File> {
        self.standard_input.try_clone()
    }

    pub fn standard_input_was_read(&self) -> io::Result<bool> {
        Ok((&self.standard_input).stream_position()? > 0)
    }

    /// `None` unless the program made it as a regular file: reading a named pipe could block.
    pub fn output_file_bytes(&self) -> Option<u64> {
        let metadata = self.output_file.as_ref()?.symlink_metadata().ok()?;
        metadata.is_file().then_some(metadata.len())
    }

    pub fn read_output_file(&self) -> io::Result<Option<Vec<u8>>> {
        let (Some(path), Some(_)) = (&self.output_file, self.output_file_bytes()) else {
            return Ok(None);
        };
        // `open` with `O_CREAT` and a forgotten mode makes a file that nobody may read.
        fs::set_permissions(path, Permissions::from_mode(0o600))?;
        let mut output = Vec::new();
        File::open(path)?.take(OUTPUT_LIMIT_BYTES).read_to_end(&mut output)?;
        Ok(Some(output))
    }

    pub fn has_full_file(&self) -> bool {
        entries(self.path()).any(|entry| entry.metadata().is_ok_and(|file| file.len() >= FILE_LIMIT_BYTES))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Most programs leave it empty. Otherwise `TempDir` removes it next.
        if fs::remove_dir(self.path()).is_ok() {
            self.folder.disable_cleanup(true);
        } else if self.path().symlink_metadata().is_ok_and(|folder| folder.is_dir()) {
            make_removable(self.path());
        }
    }
}

fn make_removable(folder: &Path) {
    let _ = fs::set_permissions(folder, Permissions::from_mode(0o700));
    for entry in entries(folder) {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            make_removable(&entry.path());
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}
