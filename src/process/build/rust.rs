//! Builds Rust.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::cache::{self, Product};
use super::tool::{self, Tool};
use super::{Build, Source, dependencies};
use crate::process::executable::Runtime;
use crate::process::protocol::Launch;
use crate::process::{Error, Executable};

const COMPILER: Tool =
    Tool { variable: Some("RUSTC"), names: &["rustc"], install: "a Rust compiler (see https://rustup.rs)" };

/// Given, since most file names are not valid names of crates.
const CRATE_NAME: &str = "program";
const FLAGS: [&str; 5] = ["-O", "--edition=2021", "--cap-lints=allow", "--emit=link,dep-info", "--crate-name"];

pub(super) fn prepare(build: &Build) -> Result<Executable, Error> {
    let compiler = COMPILER.find()?;
    // The version sees through rustup.
    let version = build.run(compiler.clone().arguments(["--version"]))?;
    let settings = format!("{:?}", (tool::stamp(&compiler)?, version, FLAGS));
    let entry = cache::find_or_build(&build.source, &settings, |folder| compile(build, compiler, folder))?;
    let launch = Launch::new(entry.entry_file());
    Ok(entry.into_executable(launch, Runtime::Plain))
}

fn compile(build: &Build, compiler: Launch, folder: &Path) -> Result<Product, Error> {
    let source = &build.source;
    let launch = compiler.arguments(FLAGS).arguments([CRATE_NAME, "--out-dir"]).arguments([folder]);
    let mirror = folder.join("mirror");
    if source.needs_copy {
        let copy = copy_among_neighbours(source, &mirror)?;
        let renaming = [mirror.as_os_str(), source.folder().as_os_str()].join("=".as_ref());
        build.run(launch.arguments([OsString::from(copy), "--remap-path-prefix".into(), renaming]))?;
        fs::remove_dir_all(&mirror)?;
    } else {
        build.run(launch.arguments([&source.path]))?;
    }
    let rules = fs::read(folder.join(CRATE_NAME).with_extension("d"))?;
    let unmirrored = |file: String| match Path::new(&file).strip_prefix(&mirror) {
        Ok(name) => source.folder().join(name).display().to_string(),
        Err(_) => file,
    };
    Ok(Product {
        dependencies: dependencies::parse(&String::from_utf8_lossy(&rules)).into_iter().map(unmirrored).collect(),
        entry_point: CRATE_NAME.to_owned(),
        ..Product::default()
    })
}

/// Modules are looked for only beside the source, so its UTF-8 copy gets links to its neighbours.
fn copy_among_neighbours(source: &Source, mirror: &Path) -> std::io::Result<PathBuf> {
    fs::create_dir(mirror)?;
    let copy = mirror.join(source.path.file_name().expect("a source has a name"));
    fs::write(&copy, &source.text)?;
    for neighbour in fs::read_dir(source.folder())?.flatten() {
        let link = mirror.join(neighbour.file_name());
        if !link.exists() {
            std::os::unix::fs::symlink(neighbour.path(), link)?;
        }
    }
    Ok(copy)
}
