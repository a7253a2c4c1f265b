//! Builds Rust.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use super::cache::{self, Product};
use super::tool::{self, Tool};
use super::{BUILD_LIMITS, Build, Source, cargo, dependencies, warnings};
use crate::process::executable::Runtime;
use crate::process::protocol::Launch;
use crate::process::{Error, Executable};

const COMPILER: Tool =
    Tool { variable: Some("RUSTC"), names: &["rustc"], install: "a Rust compiler (see https://rustup.rs)" };

/// Given, since most file names are not valid names of crates.
const CRATE_NAME: &str = "program";
const FLAGS: [&str; 4] = ["-O", "--cap-lints=warn", "--emit=link,dep-info", "--crate-name"];
/// Tried in order, while the compiler blames the edition.
const EDITIONS: [&str; 2] = ["--edition=2021", "--edition=2024"];

pub(super) fn prepare(build: &Build) -> Result<Executable, Error> {
    let compiler = COMPILER.find()?;
    // The version sees through rustup.
    let version = build.run(compiler.clone().arguments(["--version"]))?.output;
    let settings = format!("{:?}", (tool::stamp(&compiler)?, version, FLAGS));
    let built = cache::find_or_build(&build.source, &settings, |folder| {
        match compile(build, compiler.clone().arguments([EDITIONS[0]]), folder) {
            Err(Error::BuildFailed { message, .. }) if message.contains("Rust 2024") => {
                compile(build, compiler.arguments([EDITIONS[1]]), folder)
            }
            result => result,
        }
    });
    let is_in_project = || build.source.folder().ancestors().any(|folder| folder.join(cargo::MANIFEST_FILE).is_file());
    let entry = match built {
        // Its project may have the crate. If the file is no part of that, the first advice stands.
        Err(no_crate @ Error::Unsupported { .. }) if is_in_project() => {
            return cargo::prepare(build).map_err(|error| match error {
                Error::Unsupported { .. } => no_crate,
                error => error,
            });
        }
        built => built?,
    };
    let launch = Launch::new(entry.entry_file());
    Ok(Executable::of_build(entry, launch, Runtime::Plain))
}

/// The crate that an error is about. A name with a capital is a type that was not imported.
fn missing_crate(errors: &str) -> Option<&str> {
    let error =
        Regex::new(r"(?:unlinked crate|undeclared crate or module|missing crate|can't find crate for) `([a-z]\w*)`");
    let names =
        error.expect("a valid pattern").captures_iter(errors).filter_map(|found| found.get(1)).collect::<Vec<_>>();
    // rustc says the same of `io::stdin()` without `use std::io`, and then suggests the import.
    let is_standard = |name: &str| errors.contains(&format!("use std::{name};"));
    names.iter().map(|name| name.as_str()).find(|name| !is_standard(name))
}

fn compile(build: &Build, compiler: Launch, folder: &Path) -> Result<Product, Error> {
    let source = &build.source;
    let launch = compiler.arguments(FLAGS).arguments([CRATE_NAME, "--out-dir"]).arguments([folder]);
    let mirror = folder.join("mirror");
    let arguments = if source.needs_copy {
        let renaming = [mirror.as_os_str(), source.folder().as_os_str()].join("=".as_ref());
        vec![copy_among_neighbours(source, &mirror)?.into(), "--remap-path-prefix".into(), renaming]
    } else {
        vec![OsString::from(&source.path)]
    };
    let (succeeded, printed) = build.attempt(launch.arguments(arguments), Vec::new(), BUILD_LIMITS)?;
    if source.needs_copy {
        fs::remove_dir_all(&mirror)?;
    }
    if !succeeded {
        let from_first_error = printed.errors.find("\nerror").filter(|_| !printed.errors.starts_with("error"));
        return Err(match missing_crate(&printed.errors) {
            Some(name) => build.unsupported(format!(
                "it uses the crate {name}: put it in a Cargo project that depends on that, and give the project's folder"
            )),
            None => build.failure(printed.errors[from_first_error.map_or(0, |at| at + 1)..].to_owned()),
        });
    }
    let rules = fs::read(folder.join(CRATE_NAME).with_extension("d"))?;
    let unmirrored = |file: String| match Path::new(&file).strip_prefix(&mirror) {
        Ok(name) => source.folder().join(name).display().to_string(),
        Err(_) => file,
    };
    let own_files: Vec<_> = dependencies::parse(&String::from_utf8_lossy(&rules)).into_iter().map(unmirrored).collect();
    Ok(Product {
        warnings: warnings::parse(&printed.errors, &own_files),
        dependencies: own_files.clone(),
        own_files,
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
