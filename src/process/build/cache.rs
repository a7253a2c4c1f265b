//! Keeps builds between runs, in `<cache>/<hash of recipe>/<hash of manifest>/`.
//!
//! The recipe is what is known before building; the manifest lists the files that the build turned
//! out to read. An entry appears by one rename and never changes, so processes need no lock.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::Source;
use crate::process::executable::Runtime;
use crate::process::protocol::Launch;
use crate::process::{Error, Executable};

const MANIFEST_FILE: &str = "manifest";

/// What a build tells about itself, beside the files that it leaves in its folder.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Product {
    /// The user's files that it read, as the compiler spelled them.
    pub dependencies: Vec<String>,
    pub notes: Vec<String>,
    /// The file or class to run.
    pub entry_point: String,
}

#[derive(Serialize, Deserialize)]
struct Manifest {
    product: Product,
    /// One for each dependency; all are known in a published manifest.
    hashes: Vec<Option<[u8; 32]>>,
}

pub(super) struct Entry {
    pub folder: PathBuf,
    pub product: Product,
    temporary_folder: Option<TempDir>,
}

impl Entry {
    pub fn entry_file(&self) -> PathBuf {
        self.folder.join(&self.product.entry_point)
    }

    pub fn into_executable(self, launch: Launch, runtime: Runtime) -> Executable {
        let _temporary_folder = self.temporary_folder.map(Arc::new);
        Executable { notes: self.product.notes, launch, runtime, _temporary_folder }
    }
}

/// `settings` is everything but the source that decides the result. `build` fills an empty folder.
pub(super) fn find_or_build(
    source: &Source,
    settings: &str,
    build: impl FnOnce(&Path) -> Result<Product, Error>,
) -> Result<Entry, Error> {
    let root = root();
    let shelf = root.as_ref().map(|root| root.join(recipe_name(source, settings)));
    if let Some(entry) = shelf.as_deref().and_then(find) {
        return Ok(entry);
    }
    // Without a writable cache the build stays where it was made, until it is dropped.
    let in_cache =
        root.and_then(|root| fs::create_dir_all(&root).and_then(|()| TempDir::with_prefix_in("building-", root)).ok());
    let shelf = shelf.filter(|_| in_cache.is_some());
    let folder = in_cache.map_or_else(|| TempDir::with_prefix("mazediff-build-"), Ok)?;

    let started = SystemTime::now();
    let product = build(folder.path())?;
    let hashes = product.dependencies.iter().map(|file| hash_unless_edited(file, started)).collect();
    let manifest = Manifest { product, hashes };
    let (folder, temporary_folder) = match shelf.map(|shelf| publish(folder.path(), &manifest, &shelf)) {
        Some(Ok(published)) => {
            let _already_moved = folder.keep();
            (published, None)
        }
        // This also serves the loser of a race to publish the same build.
        _ => (folder.path().to_owned(), Some(folder)),
    };
    Ok(Entry { folder, product: manifest.product, temporary_folder })
}

fn root() -> Option<PathBuf> {
    let chosen = std::env::var_os("MAZEDIFF_CACHE").filter(|folder| !folder.is_empty());
    let root = chosen.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("mazediff")))?;
    std::path::absolute(root).ok()
}

fn recipe_name(source: &Source, settings: &str) -> String {
    let recipe = (env!("CARGO_PKG_VERSION"), &source.path, &source.absolute_path, &source.text, settings);
    short_name(format!("{recipe:?}").as_bytes())
}

fn short_name(content: &[u8]) -> String {
    blake3::hash(content).to_hex()[..32].to_owned()
}

fn find(shelf: &Path) -> Option<Entry> {
    fs::read_dir(shelf).ok()?.flatten().find_map(|candidate| {
        let folder = candidate.path();
        let manifest = fs::read(folder.join(MANIFEST_FILE)).ok()?;
        let Manifest { product, hashes } = postcard::from_bytes(&manifest).ok()?;
        let mut files = product.dependencies.iter().zip(hashes);
        let is_fresh = files.all(|(file, recorded)| hash(file) == recorded);
        is_fresh.then_some(Entry { folder, product, temporary_folder: None })
    })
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
