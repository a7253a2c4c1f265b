//! Builds a Cargo project, in its own target folder, as `cargo build --release` does.

use std::path::Path;
use std::time::Duration;

use cargo_metadata::camino::Utf8Path;
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{CompilerMessage, Message, Metadata, MetadataCommand, Package, Target};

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

/// The source is the project's manifest, or the main file of one of its binaries.
pub(super) fn prepare(build: &Build) -> Result<Executable, Error> {
    // Cargo's settings and toolchain depend on the folder in which it starts.
    let cargo = Launch { working_folder: Some(build.source.folder().into()), ..CARGO.find()? };
    let metadata = build.run(cargo.clone().arguments(["metadata", "--no-deps", "--format-version=1"]))?;
    let metadata = MetadataCommand::parse(&metadata.output).map_err(|error| build.failure(error.to_string()))?;
    let (package, binary) = choose_binary(build, &metadata)?;

    let flags =
        ["build", "--release", "--quiet", "--message-format=json", "-p", &package.id.repr, "--bin", &binary.name];
    let (succeeded, printed) = build.attempt(cargo.arguments(flags), Vec::new(), PROJECT_LIMITS)?;
    let (mut program, mut errors, mut warnings) = (None, String::new(), String::new());
    for message in Message::parse_stream(printed.output.as_bytes()).flatten() {
        match message {
            Message::CompilerArtifact(artifact) => program = artifact.executable.or(program),
            Message::CompilerMessage(CompilerMessage { message, .. }) => {
                let kind = if message.level == DiagnosticLevel::Warning { &mut warnings } else { &mut errors };
                kind.extend(message.rendered);
            }
            _ => {}
        }
    }
    let Some(program) = program.as_ref().filter(|_| succeeded) else {
        return Err(build.failure(errors + &printed.errors));
    };

    // Our own copy, since the user's next build replaces this one.
    let content_hash = blake3::hash(&std::fs::read(program)?).to_string();
    let entry = cache::find_or_build(&build.source, &content_hash, |folder| {
        std::fs::copy(program, folder.join(PROGRAM_FILE))?;
        Ok(Product { entry_point: PROGRAM_FILE.to_owned(), ..Product::default() })
    })?;
    let launch = Launch::new(entry.entry_file());
    let own_files = dependencies::parse(&std::fs::read_to_string(program.with_extension("d")).unwrap_or_default());
    // Cargo names a member's files from the top of the workspace.
    let in_workspace = own_files.iter().filter_map(|file| Path::new(file).strip_prefix(&metadata.workspace_root).ok());
    let names: Vec<_> = in_workspace.map(|file| file.display().to_string()).chain(own_files.clone()).collect();
    let warnings = warnings::parse(&warnings, &names);
    Ok(Executable { own_files, warnings, ..Executable::of_build(entry, launch, Runtime::Plain) })
}

/// The one that `cargo run` would choose, unless the source is a binary's own.
fn choose_binary<'a>(build: &Build, metadata: &'a Metadata) -> Result<(&'a Package, &'a Target), Error> {
    let source = build.source.absolute_path.canonicalize()?;
    let is_source = |path: &Utf8Path| path.canonicalize().is_ok_and(|path| path == source);
    // They are those of the folder in which Cargo ran. Before 1.71 it does not tell them.
    let defaults = Some(&metadata.workspace_default_members).filter(|members| members.is_available());
    let is_default = |package: &Package| match defaults {
        _ if !source.ends_with(MANIFEST_FILE) => false,
        Some(members) => members.contains(&package.id),
        None => is_source(&package.manifest_path) || !metadata.packages.iter().any(|it| is_source(&it.manifest_path)),
    };
    let targets = metadata.packages.iter().flat_map(|package| package.targets.iter().map(move |it| (package, it)));
    let binaries: Vec<_> = targets
        .filter(|(package, target)| target.is_bin() && (is_default(package) || is_source(&target.src_path)))
        .collect();
    let to_run: Vec<_> =
        binaries.iter().filter(|(package, it)| package.default_run.as_ref() == Some(&it.name)).collect();
    match (&to_run[..], &binaries[..]) {
        (&[&binary], _) | (_, &[binary]) => Ok(binary),
        (_, []) => Err(build.unsupported("Cargo knows no binary here: add one, such as src/main.rs")),
        (_, [(_, first), ..]) => Err(build.unsupported(format!(
            "it has {} binaries: give the source of one, such as {}",
            binaries.len(),
            first.src_path
        ))),
    }
}
