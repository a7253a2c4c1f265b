//! Names by content, and a way to know that nobody has changed what we wrote.

use std::path::{Path, PathBuf};

/// FNV-1a, which is the same in every build.
pub(crate) fn checksum(bytes: &[u8]) -> String {
    let step = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, step))
}

/// The first of `name.xml`, `name-2.xml` and so on that is free.
pub(crate) fn first_free(path: &Path, is_free: impl Fn(&Path) -> bool) -> PathBuf {
    let numbered = (2..).map(|number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        name.extend(path.extension().into_iter().flat_map(|extension| [".".as_ref(), extension]));
        path.with_file_name(name)
    });
    let mut paths = std::iter::once(path.to_owned()).chain(numbered);
    paths.find(|path| path.symlink_metadata().is_err() || is_free(path)).expect("the numbers have no end")
}
