//! The folder in which a program runs, with its input and output files.

use std::fs::{self, File, FileTimes, Permissions};
use std::io::{self, Read, Seek};
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rustix::process::{Resource, getrlimit};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::process::MIB;
use crate::process::layout::Layout;
use crate::process::protocol::{FILE_LIMIT_BYTES, OUTPUT_LIMIT_BYTES, Written};

/// Side by side, so that tidying one cannot reach another, or the user's files behind the links of the first.
const FILES_FOLDER: &str = "files";
const TEMPORARY_FOLDER: &str = "tmp";
const PROGRAM_FOLDER: &str = "program";
/// A solver has no use for more.
const MAX_WRITTEN_FILES: usize = 8;
/// With less free, a write may have failed, even if another run has given up its files since.
const LEAST_FREE_BYTES: u64 = MIB;
const LEAST_FREE_FILES: u64 = 32;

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
        let working_folder = folder.path().join(FILES_FOLDER).join(&layout.working_folder);
        let scratch = Self { folder, working_folder, layout: layout.clone(), standard_input };
        fs::create_dir(scratch.temporary_folder())?;
        scratch.copy_the_program()?;
        scratch.lay_out(input)?;
        Ok(scratch)
    }

    fn copy_the_program(&self) -> io::Result<()> {
        for (number, copied) in self.layout.copies.iter().enumerate() {
            let copy = self.path().join(PROGRAM_FOLDER).join(&copied.name);
            fs::create_dir_all(if copied.original.is_dir() { &copy } else { copy.parent().expect("it was joined") })?;
            // A neighbour that has gone, or cannot be read, would not be read beside the original either.
            if let (Err(error), 0) = (fs::copy(&copied.original, copy), number) {
                return Err(error);
            }
        }
        Ok(())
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
        link_entries(linked_folder, &self.path().join(FILES_FOLDER))?;
        // Through a link, the program would write to the user's file of that name.
        named.iter().filter(|path| path.is_symlink()).try_for_each(fs::remove_file)
    }

    fn paths<'a>(&'a self, names: impl IntoIterator<Item = &'a String>) -> impl Iterator<Item = PathBuf> {
        names.into_iter().map(|name| self.working_folder.join(name))
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn working_folder(&self) -> &Path {
        &self.working_folder
    }

    pub fn temporary_folder(&self) -> PathBuf {
        self.path().join(TEMPORARY_FOLDER)
    }

    /// The file that has a private copy, and that copy.
    pub fn private_copy(&self) -> Option<(&Path, PathBuf)> {
        let program = self.layout.copies.first()?;
        Some((&program.original, self.path().join(PROGRAM_FOLDER).join(&program.name)))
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

    pub fn output_file_bytes(&self) -> Option<u64> {
        Some(self.paths(&self.layout.output).next()?.symlink_metadata().ok()?.len())
    }

    /// With their lengths, the shortest first. Reading a named pipe could block, and a link is the user's file.
    pub fn changed_files(&self) -> Vec<(u64, PathBuf)> {
        let entries = WalkDir::new(self.path().join(FILES_FOLDER)).follow_root_links(false).min_depth(1);
        let files = entries.into_iter().flatten().filter(|entry| entry.file_type().is_file());
        let changed = files.filter_map(|file| {
            let metadata = file.metadata().ok().filter(|metadata| metadata.modified().ok() != Some(served_at()))?;
            Some((metadata.len(), file.into_path()))
        });
        let mut changed: Vec<_> = changed.collect();
        changed.sort();
        changed
    }

    /// Those of its files that could hold answers, by their names from the working folder.
    pub fn read(&self, files: &[(u64, PathBuf)]) -> io::Result<Vec<Written>> {
        let name = |path: &Path| {
            let mut folders = self.working_folder.ancestors().enumerate();
            let (climbed, rest) = folders.find_map(|(climbed, top)| Some((climbed, path.strip_prefix(top).ok()?)))?;
            Some("../".repeat(climbed) + rest.to_str()?)
        };
        let output = self.paths(&self.layout.output).next();
        let short = files.iter().take(MAX_WRITTEN_FILES).filter(|(bytes, _)| *bytes <= OUTPUT_LIMIT_BYTES);
        let wanted =
            short.chain(files.iter().skip(MAX_WRITTEN_FILES).filter(|(_, path)| output.as_ref() == Some(path)));
        let named = wanted.filter_map(|(_, path)| Some((name(path)?, path)));
        named.map(|(name, path)| Ok(Written { name, start: read_start(path)? })).collect()
    }

    /// What may have kept a program from writing, given the length of its longest file.
    pub fn shortage(&self, longest_bytes: Option<u64>, has_ended_well: bool) -> Option<String> {
        if has_ended_well && longest_bytes.is_none() && self.layout.names().next().is_none() {
            return None;
        }
        let users_limit = getrlimit(Resource::Fsize).maximum.filter(|&bytes| bytes < FILE_LIMIT_BYTES);
        if let Some(bytes) = users_limit.filter(|&limit| longest_bytes >= Some(limit)) {
            return Some(format!("`ulimit -f` stopped a file at {bytes} bytes"));
        }
        let disk = rustix::fs::statvfs(self.path()).ok()?;
        // A file system without a fixed number of blocks or files reports none at all.
        let lacks_bytes = disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < LEAST_FREE_BYTES;
        let lacks_files = disk.f_files > 0 && disk.f_favail < LEAST_FREE_FILES;
        (lacks_bytes || lacks_files).then(|| format!("the disk of {} is full", std::env::temp_dir().display()))
    }
}

/// The time of change of the files that a run is given. Reading sets the time of access only if that is earlier.
fn served_at() -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

fn fill(file: &File, input: &[u8]) -> io::Result<()> {
    file.write_all_at(input, 0)?;
    file.set_times(FileTimes::new().set_accessed(UNIX_EPOCH).set_modified(served_at()))
}

fn was_accessed(file: &fs::Metadata) -> bool {
    file.accessed().is_ok_and(|time| time != UNIX_EPOCH)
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
        let folders = [self.path().join(FILES_FOLDER), self.temporary_folder(), self.path().to_owned()];
        if folders.iter().try_for_each(fs::remove_dir).is_ok() {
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
