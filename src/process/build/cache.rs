//! Keeps builds between runs, in `<cache>/<hash of recipe>/<hash of manifest>/`.
//!
//! The recipe is what is known before building; the manifest lists the files that the build turned
//! out to read, and a digest of those that it made. An entry appears by one rename and never changes,
//! so processes need no lock. One that is damaged is removed, and built again.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::Source;
use super::pruning::{self, BUILDING_PREFIX, FILES_FOLDER, MANIFEST_FILE, NAME_LENGTH};
use crate::diagnostic::Warning;
use crate::process::Error;
use crate::process::snapshot::Snapshot;

/// Changes with the form of an entry.
const FORMAT: u32 = 2;

/// What a build tells about itself, beside the files that it leaves in its folder.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::process) struct Product {
    /// The files that it read, as the compiler spelled them.
    pub dependencies: Vec<String>,
    /// Those of them that are the user's sources.
    pub own_files: Vec<String>,
    pub warnings: Vec<Warning>,
    pub notes: Vec<String>,
    /// The file or class to run.
    pub entry_point: String,
    pub standard: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Manifest {
    product: Product,
    /// One for each dependency; all are known in a published manifest.
    hashes: Vec<Option<[u8; 32]>>,
    digest: [u8; 32],
}

pub(in crate::process) struct Entry {
    pub files: Snapshot,
    pub product: Product,
    /// Holds a build that could not go into the cache.
    _temporary_folder: Option<TempDir>,
}

impl Entry {
    pub(super) fn entry_file(&self) -> PathBuf {
        self.files.folder.join(&self.product.entry_point)
    }
}

/// `settings` is everything but the source that decides the result. `build` fills an empty folder.
pub(super) fn find_or_build(
    source: &Source,
    settings: &str,
    build: impl FnOnce(&Path) -> Result<Product, Error>,
) -> Result<Entry, Error> {
    let root = root().filter(|_| !source.is_edited);
    let shelf = root.as_ref().map(|root| root.join(recipe_name(source, settings)));
    if let Some(shelf) = &shelf
        && let Some(entry) = find(shelf)
    {
        pruning::mark_as_used(shelf);
        return Ok(entry);
    }
    // Without a writable cache the build stays where it was made, until it is dropped.
    let in_cache = root
        .as_ref()
        .and_then(|root| fs::create_dir_all(root).and_then(|()| TempDir::with_prefix_in(BUILDING_PREFIX, root)).ok());
    let shelf = shelf.filter(|_| in_cache.is_some());
    let folder = in_cache.map_or_else(|| TempDir::with_prefix("mazediff-build-"), Ok)?;

    let started = SystemTime::now();
    let files = folder.path().join(FILES_FOLDER);
    fs::create_dir(&files)?;
    let product = build(&files)?;
    let mut files = Snapshot::of(&files)?;
    let hashes = product.dependencies.iter().map(|file| hash_unless_edited(file, started)).collect();
    let manifest = Manifest { product, hashes, digest: files.digest() };
    let _temporary_folder = match shelf.map(|shelf| publish(folder.path(), &manifest, &shelf)) {
        Some(Ok(published)) => {
            let _already_moved = folder.keep();
            files.folder = published.join(FILES_FOLDER);
            None
        }
        // This also serves the loser of a race to publish the same build.
        _ => Some(folder),
    };
    root.as_deref().inspect(|root| pruning::prune(root));
    Ok(Entry { files, product: manifest.product, _temporary_folder })
}

fn root() -> Option<PathBuf> {
    let chosen = std::env::var_os("MAZEDIFF_CACHE").filter(|folder| !folder.is_empty());
    let root = chosen.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("mazediff")))?;
    std::path::absolute(root).ok()
}

fn recipe_name(source: &Source, settings: &str) -> String {
    let recipe = (env!("CARGO_PKG_VERSION"), FORMAT, &source.path, &source.absolute_path, &source.text, settings);
    short_name(format!("{recipe:?}").as_bytes())
}

fn short_name(content: &[u8]) -> String {
    blake3::hash(content).to_hex()[..NAME_LENGTH].to_owned()
}

fn find(shelf: &Path) -> Option<Entry> {
    fs::read_dir(shelf).ok()?.flatten().find_map(|candidate| {
        let folder = candidate.path();
        let damaged = || {
            let _ = fs::remove_dir_all(&folder);
        };
        let Some(Manifest { product, hashes, digest }) = read_manifest(&folder) else {
            damaged();
            return None;
        };
        if !product.dependencies.iter().zip(hashes).all(|(file, recorded)| hash(file) == recorded) {
            return None;
        }
        let files = Snapshot::of(&folder.join(FILES_FOLDER)).ok().filter(|files| files.digest() == digest);
        if files.is_none() {
            damaged();
        }
        Some(Entry { files: files?, product, _temporary_folder: None })
    })
}

fn read_manifest(folder: &Path) -> Option<Manifest> {
    let manifest = fs::read(folder.join(MANIFEST_FILE)).ok()?;
    postcard::from_bytes(&manifest).ok().filter(|_| folder.ends_with(short_name(&manifest)))
}

fn publish(folder: &Path, manifest: &Manifest, shelf: &Path) -> io::Result<PathBuf> {
    if manifest.hashes.contains(&None) {
        return Err(io::Error::other("no later run could use this build"));
    }
    let manifest = postcard::to_stdvec(manifest).map_err(io::Error::other)?;
    fs::write(folder.join(MANIFEST_FILE), &manifest)?;
    fs::create_dir_all(shelf)?;
    let published = shelf.join(short_name(&manifest));
    fs::rename(folder, &published)?;
    Ok(published)
}

fn hash(file: &str) -> Option<[u8; 32]> {
    Some(blake3::hash(&fs::read(file).ok()?).into())
}

/// A file saved during the build may not be the one that the compiler read.
fn hash_unless_edited(file: &str, started: SystemTime) -> Option<[u8; 32]> {
    let hash = hash(file)?;
    let modified = fs::metadata(file).and_then(|metadata| metadata.modified()).ok()?;
    (!(started..=SystemTime::now()).contains(&modified)).then_some(hash)
}
