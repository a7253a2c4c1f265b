//! Builds a Cargo project, in its own target folder, as `cargo build --release` does.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use super::cache::{self, Product};
use super::tool::Tool;
use super::{BUILD_LIMITS, Build, dependencies, warnings};
use crate::process::executable::Runtime;
use crate::process::protocol::Launch;
use crate::process::{Error, Executable, Limits};

pub(super) const MANIFEST_FILE: &str = "Cargo.toml";
const CARGO: Tool = Tool { variable: Some("CARGO"), names: &["cargo"], install: "Cargo (see https://rustup.rs)" };
/// The first build fetches and compiles every dependency.
pub(in crate::process) const PROJECT_LIMITS: Limits =
    Limits { cpu: Duration::from_secs(1200), memory_bytes: 4 * BUILD_LIMITS.memory_bytes };
const PROGRAM_FILE: &str = "program";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    manifest_path: PathBuf,
    default_run: Option<String>,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
    src_path: PathBuf,
}

#[derive(Deserialize)]
struct Message {
    executable: Option<PathBuf>,
    message: Option<Diagnostic>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
}

/// The source is the project's manifest, or the main file of one of its binaries.
pub(super) fn prepare(build: &Build) -> Result<Executable, Error> {
    // Cargo's settings and toolchain depend on the folder in which it starts.
    let cargo = Launch { working_folder: Some(build.source.folder().into()), ..CARGO.find()? };
    let metadata = build.run(cargo.clone().arguments(["metadata", "--no-deps", "--format-version=1"]))?;
    let metadata: Metadata =
        serde_json::from_str(&metadata.output).map_err(|error| build.failure(error.to_string()))?;
    let (package, binary) = choose_binary(build, &metadata)?;

    let flags = ["build", "--release", "--quiet", "--message-format=json", "-p", &package.name, "--bin", &binary.name];
    let (succeeded, printed) = build.attempt(cargo.arguments(flags), Vec::new(), PROJECT_LIMITS)?;
    let messages: Vec<Message> = printed.output.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
    let rendered = |level| -> String {
        let diagnostics = messages.iter().filter_map(|message| message.message.as_ref());
        diagnostics.filter(|found| found.level == level).filter_map(|found| found.rendered.as_deref()).collect()
    };
    let Some(program) = messages.iter().rev().find_map(|message| message.executable.as_ref()).filter(|_| succeeded)
    else {
        return Err(build.failure(rendered("error") + &printed.errors));
    };

    // Our own copy, since the user's next build replaces this one.
    let content_hash = blake3::hash(&std::fs::read(program)?).to_string();
    let entry = cache::find_or_build(&build.source, &content_hash, |folder| {
        std::fs::copy(program, folder.join(PROGRAM_FILE))?;
        Ok(Product { entry_point: PROGRAM_FILE.to_owned(), ..Product::default() })
    })?;
    let launch = Launch::new(entry.entry_file());
    let own_files = dependencies::parse(&std::fs::read_to_string(program.with_extension("d")).unwrap_or_default());
    let root = package.manifest_path.parent().expect("a file is in a folder");
    let in_package = own_files.iter().filter_map(|file| Path::new(file).strip_prefix(root).ok()?.to_str());
    let warnings = warnings::parse(&rendered("warning"), &in_package.map(str::to_owned).collect::<Vec<_>>());
    Ok(Executable { own_files, warnings, ..entry.into_executable(launch, Runtime::Plain) })
}

/// The one that `cargo run` would choose, unless the source is a binary's own.
fn choose_binary<'a>(build: &Build, metadata: &'a Metadata) -> Result<(&'a Package, &'a Target), Error> {
    let source = build.source.absolute_path.canonicalize()?;
    let is_source = |path: &Path| path.canonicalize().is_ok_and(|path| path == source);
    let is_workspace =
        source.ends_with(MANIFEST_FILE) && !metadata.packages.iter().any(|it| is_source(&it.manifest_path));
    let targets = metadata.packages.iter().flat_map(|package| package.targets.iter().map(move |it| (package, it)));
    let binaries: Vec<_> = targets
        .filter(|(_, target)| target.kind == ["bin"])
        .filter(|(package, target)| is_workspace || is_source(&package.manifest_path) || is_source(&target.src_path))
        .collect();
    let default = binaries.iter().find(|(package, binary)| package.default_run.as_ref() == Some(&binary.name));
    match (default, &binaries[..]) {
        (Some(&binary), _) | (None, &[binary]) => Ok(binary),
        (None, []) => Err(build.unsupported("Cargo knows no binary here: add one, such as src/main.rs")),
        (None, [(_, first), ..]) => Err(build.unsupported(format!(
            "it has {} binaries: give the source of one, such as {}",
            binaries.len(),
            first.src_path.display()
        ))),
    }
}
