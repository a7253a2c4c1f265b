//! Files that appear together, whole or not at all.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

pub(crate) const STAGING_PREFIX: &str = ".mazediff-";

/// Files that are written, and yet to be published. They are removed on drop.
pub(crate) struct Staged(TempDir);

impl Staged {
    /// `near` is a folder on the disk where they will appear.
    pub fn new(near: &Path, files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>) -> io::Result<Self> {
        fs::create_dir_all(near)?;
        let staged = Self(tempfile::Builder::new().prefix(STAGING_PREFIX).tempdir_in(near)?);
        for (name, content) in files {
            let file = staged.content().join(name);
            fs::create_dir_all(file.parent().expect("it was joined"))?;
            fs::write(file, content)?;
        }
        Ok(staged)
    }

    /// One level down, so that it gets the user's usual permissions and not a temporary folder's.
    pub fn content(&self) -> PathBuf {
        self.0.path().join("content")
    }

    /// Moves a folder out of sight at once, to be removed with the rest.
    pub fn swallow(&self, folder: &Path) -> io::Result<()> {
        fs::rename(folder, self.0.path().join(folder.file_name().unwrap_or_default()))
    }
}

/// The folder that holds a path, which may be a bare name.
pub(crate) fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
