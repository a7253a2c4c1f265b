//! The folder in which a program runs, with its input and output files.

use std::collections::BTreeSet;
use std::fs::{self, File, FileTimes, Permissions};
use std::io::{self, Read, Seek};
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use tempfile::TempDir;

use super::meter::{FILE_LIMIT_BYTES, OUTPUT_LIMIT_BYTES};
use crate::process::layout::Layout;
use crate::process::named_files::is_log_name;
use crate::process::protocol::Written;

/// A solver has no use for more.
const MAX_WRITTEN_FILES: usize = 4;

/// Removed on drop.
pub(super) struct Scratch {
    folder: TempDir,
    working_folder: PathBuf,
    layout: Layout,
    /// A file, not a pipe: it needs no feeding, and its offset shows whether it was read.
    standard_input: File,
}

impl Scratch {
    pub fn new(input: &[u8], layout: &Layout) -> io::Result<Self> {
        let private = Permissions::from_mode(0o700);
        let folder = tempfile::Builder::new().prefix("mazediff-run-").permissions(private).tempdir()?;
        let standard_input = tempfile::tempfile_in(&folder)?;
        fill(&standard_input, input)?;
        let working_folder = folder.path().join(&layout.working_folder);
        let scratch = Self { folder, working_folder, layout: layout.clone(), standard_input };
        scratch.lay_out(input)?;
        Ok(scratch)
    }

    fn lay_out(&self, input: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.working_folder)?;
        let named: Vec<_> = self.paths(self.layout.names()).collect();
        named.iter().filter_map(|path| path.parent()).try_for_each(fs::create_dir_all)?;
        // A name may also have been recognised as the folder of another.
        for path in self.paths(&self.layout.inputs).filter(|path| !path.is_dir()) {
            fill(&File::create(path)?, input)?;
        }
        let Some(linked_folder) = &self.layout.linked_folder else { return Ok(()) };
        link_entries(linked_folder, self.path())?;
        // Through a link, the program would write to the user's file of that name.
        named.iter().filter(|path| path.is_symlink()).try_for_each(fs::remove_file)
    }

    fn paths<'a>(&'a self, names: impl IntoIterator<Item = &'a String>) -> impl Iterator<Item = PathBuf> {
        names.into_iter().map(|name| self.working_folder.join(name))
    }

    pub fn working_folder(&self) -> &Path {
        &self.working_folder
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn standard_input(&self) -> io::Result<File> {
        self.standard_input.try_clone()
    }

    /// Opening `/dev/stdin`, or mapping it, moves no offset, but it does set the time of access.
    pub fn input_was_read(&self) -> io::Result<Option<bool>> {
        if (&self.standard_input).stream_position()? > 0
            || was_accessed(&self.standard_input.metadata()?)
            || self.input_file_read().is_some()
        {
            return Ok(Some(true));
        }
        // A file system may keep no such times. Reading it ourselves tells.
        let probe = tempfile::tempfile()?;
        fill(&probe, b"?")?;
        probe.read_at(&mut [0], 0)?;
        Ok(was_accessed(&probe.metadata()?).then_some(false))
    }

    pub fn input_file_read(&self) -> Option<&String> {
        let is_read = |name: &&String| self.working_folder.join(name).metadata().is_ok_and(|file| was_accessed(&file));
        self.layout.inputs.iter().find(is_read)
    }

    /// Its name and length.
    pub fn output_file(&self) -> Option<(&String, u64)> {
        self.layout.outputs.iter().find_map(|name| Some((name, regular_file_bytes(&self.working_folder.join(name))?)))
    }

    pub fn output_file_bytes(&self) -> Option<u64> {
        self.output_file().map(|(_, bytes)| bytes)
    }

    pub fn read_output_file(&self) -> io::Result<Option<Vec<u8>>> {
        self.output_file().map(|(name, _)| read_start(&self.working_folder.join(name))).transpose()
    }

    /// The files that it made, other than logs, which may be long and hold no answers.
    pub fn written(&self) -> io::Result<Vec<Written>> {
        let mut names: BTreeSet<_> =
            entries(&self.working_folder).filter_map(|it| it.file_name().into_string().ok()).collect();
        names.extend(self.layout.written.iter().cloned());
        let served: Vec<_> = self.paths(self.layout.inputs.iter().chain(&self.layout.outputs)).collect();
        let files =
            names.into_iter().filter(|name| !is_log_name(name)).map(|name| (self.working_folder.join(&name), name));
        files
            .filter(|(path, _)| regular_file_bytes(path).is_some_and(|bytes| bytes > 0) && !served.contains(path))
            .take(MAX_WRITTEN_FILES)
            .map(|(path, name)| Ok(Written { name, start: read_start(&path)? }))
            .collect()
    }

    pub fn has_full_file(&self) -> bool {
        entries(&self.working_folder).any(|entry| entry.metadata().is_ok_and(|file| file.len() >= FILE_LIMIT_BYTES))
    }
}

fn fill(file: &File, input: &[u8]) -> io::Result<()> {
    file.write_all_at(input, 0)?;
    file.set_times(FileTimes::new().set_accessed(UNIX_EPOCH))
}

fn was_accessed(file: &fs::Metadata) -> bool {
    file.accessed().is_ok_and(|time| time != UNIX_EPOCH)
}

/// `None` for anything else: reading a named pipe could block, and a link is the user's file.
fn regular_file_bytes(path: &Path) -> Option<u64> {
    path.symlink_metadata().ok().filter(fs::Metadata::is_file).map(|file| file.len())
}

fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    // `open` with `O_CREAT` and a forgotten mode makes a file that nobody may read.
    fs::set_permissions(path, Permissions::from_mode(0o600))?;
    let mut start = Vec::new();
    File::open(path)?.take(OUTPUT_LIMIT_BYTES).read_to_end(&mut start)?;
    Ok(start)
}

/// Gives `copy` a link to each entry of `original` that it lacks.
fn link_entries(original: &Path, copy: &Path) -> io::Result<()> {
    for entry in entries(original) {
        let path = copy.join(entry.file_name());
        if path.is_dir() {
            link_entries(&entry.path(), &path)?;
        } else if !path.exists() {
            std::os::unix::fs::symlink(entry.path(), path)?;
        }
    }
    Ok(())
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
