//! Turns a file into something that can be run: one file here for each language.

mod c;
mod cache;
mod cargo;
mod dependencies;
mod java;
mod judge_dialect;
mod other_languages;
mod pruning;
mod python;
mod rust;
mod source;
mod tool;
mod warnings;

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use super::error::excerpt;
use super::executable::Runtime;
use super::pool::Pool;
use super::protocol::{Launch, Request};
use super::snapshot::Watched;
use super::{Ending, Error, Executable, Limits, MIB, named_files, signal_name, stack};
pub(super) use cache::Entry;
pub(super) use cargo::PROJECT_LIMITS;
use source::Source;
pub(crate) use source::{decode, source_encoding};
pub(crate) use warnings::Warning;

const BUILD_LIMITS: Limits = Limits { cpu: Duration::from_secs(120), memory_bytes: 4096 * MIB };

/// What GCC asks for itself.
const COMPILER_STACK_BYTES: u64 = 64 * MIB;
/// Cargo describes each warning on standard output, in a few KiB.
const COMPILER_OUTPUT_BYTES: u64 = 256 * MIB;

#[derive(Clone, Debug, Default)]
pub(crate) struct BuildOptions {
    /// Like `sanitize`, for C and C++ only.
    pub cflags: Vec<String>,
    pub sanitize: bool,
    /// Stands in for the file's own bytes. Such a build is not kept, tries no other standard, and fails with
    /// the compiler's whole message, which is not for showing.
    pub edited: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    CPlusPlus,
    Rust,
    Python,
    Java,
    Cargo,
}

impl Language {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let extension = path.extension().and_then(OsStr::to_str)?;
        match extension.to_ascii_lowercase().as_str() {
            "c" if extension == "c" => Some(Self::C),
            "c" | "cpp" | "cc" | "cxx" | "c++" => Some(Self::CPlusPlus),
            "rs" => Some(Self::Rust),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "toml" if path.ends_with(cargo::MANIFEST_FILE) => Some(Self::Cargo),
            _ => None,
        }
    }
}

/// Whether it is a source file, or the folder of a Cargo project.
pub(crate) fn can_build(path: &Path) -> bool {
    path.join(cargo::MANIFEST_FILE).is_file() || (path.is_file() && Language::of(path).is_some())
}

/// Whether the file is C or C++ source.
pub(crate) fn can_sanitize(path: &Path) -> bool {
    matches!(Language::of(path), Some(Language::C | Language::CPlusPlus))
}

pub(super) fn prepare(
    pool: &Pool,
    path: &Path,
    options: &BuildOptions,
    cancelled: &dyn Fn() -> bool,
) -> Result<Executable, Error> {
    let manifest = path.join(cargo::MANIFEST_FILE);
    let path = if manifest.is_file() { &manifest } else { path };
    let Some(language) = Language::of(path) else {
        return existing_executable(path);
    };
    let build = Build { source: Source::read(path)?.edited(options.edited.as_deref()), pool, cancelled };
    let mut executable = match language {
        Language::C => c::prepare(&build, &c::C, options),
        Language::CPlusPlus => c::prepare(&build, &c::C_PLUS_PLUS, options),
        Language::Rust => rust::prepare(&build),
        Language::Python => python::prepare(&build),
        Language::Java => java::prepare(&build),
        Language::Cargo => cargo::prepare(&build),
    }?;
    let Source { path, text, .. } = &build.source;
    let others = executable.own_files.iter().map(Path::new).filter(|file| file != path);
    let files = named_files::in_source(path, text).into_iter().chain(others.flat_map(named_files::in_file));
    executable.named_files = named_files::distinct(files.collect());
    executable.is_edited = options.edited.is_some();
    executable.source = (language != Language::Cargo).then(|| text.as_str().into());
    Ok(executable)
}

fn existing_executable(path: &Path) -> Result<Executable, Error> {
    let metadata = path.metadata().map_err(|cause| Error::Unreadable { path: path.to_owned(), cause })?;
    let may_run = metadata.is_file() && rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok();
    // On a drive shared with Windows every file may be run, but only one with `#!` can be.
    let is_script = || std::fs::read(path).is_ok_and(|content| content.starts_with(b"#!"));
    if let Some(advice) = other_languages::advice(path).filter(|_| !(may_run && is_script())) {
        return Err(Error::Unsupported { path: path.to_owned(), advice });
    } else if !may_run {
        return Err(Error::UnknownKind { path: path.to_owned() });
    }
    Ok(Executable {
        named_files: named_files::in_file(path),
        watched: vec![Watched::new(path.to_owned())],
        ..Executable::new(Launch::new(std::path::absolute(path)?), Runtime::Foreign)
    })
}

/// A source, and the means to run compilers on it.
struct Build<'a> {
    source: Source,
    pool: &'a Pool,
    cancelled: &'a dyn Fn() -> bool,
}

/// What a compiler printed.
struct Printed {
    output: String,
    errors: String,
}

impl Build<'_> {
    /// Runs a compiler, which must succeed.
    fn run(&self, launch: Launch) -> Result<Printed, Error> {
        match self.attempt(launch, Vec::new(), BUILD_LIMITS)? {
            (true, printed) => Ok(printed),
            (false, printed) => Err(self.failure(printed.errors)),
        }
    }

    /// Runs a compiler, and tells whether it succeeded. To fail without saying why is an error.
    fn attempt(&self, mut launch: Launch, input: Vec<u8>, limits: Limits) -> Result<(bool, Printed), Error> {
        // Where the user's relative paths and toolchain files mean what the user expects.
        if launch.working_folder.is_none() {
            launch.working_folder = Some(std::env::current_dir()?.into());
        }
        // Its messages are read here. `LANGUAGE` outranks the locale, whose encoding stays the user's.
        let launch = launch.variable("LANGUAGE", "C").variable("LC_MESSAGES", "C");
        let request = Request::new(launch, limits, stack::size_bytes(COMPILER_STACK_BYTES));
        let request = Request { input, output_bytes: COMPILER_OUTPUT_BYTES, ..request };
        let outcome = self.pool.execute(&request, self.cancelled)?;
        let [output, errors] = [outcome.output, outcome.errors].map(|bytes| String::from_utf8_lossy(&bytes).into());
        let printed = Printed { output, errors };
        let fate = match outcome.ending {
            Ending::Exited(status) if status == 0 || !printed.errors.is_empty() => return Ok((status == 0, printed)),
            Ending::Exited(status) => format!("exited with status {status}\n{}", excerpt(&printed.output)),
            Ending::Signalled(signal) => format!("was killed by {}", signal_name(signal)),
            Ending::CpuLimit | Ending::Blocked => "took too long".to_owned(),
            Ending::MemoryLimit => "used too much memory".to_owned(),
            Ending::OutputLimit => "wrote too much".to_owned(),
        };
        let program = request.launch.program.display().to_string();
        Err(Error::CompilerBroke { path: self.source.path.clone(), program, fate: fate.trim_end().to_owned() })
    }

    fn failure(&self, message: String) -> Error {
        let message = if self.source.is_edited { message } else { excerpt(&message) };
        Error::BuildFailed { path: self.source.path.clone(), message }
    }

    fn unsupported(&self, advice: impl AsRef<str>) -> Error {
        Error::Unsupported { path: self.source.path.clone(), advice: excerpt(advice.as_ref()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letter_case_matters_only_for_c() {
        let language = |name| Language::of(Path::new(name));
        assert_eq!(language("a.c"), Some(Language::C));
        assert_eq!(language("a.C"), Some(Language::CPlusPlus));
        assert_eq!(language("A.CPP"), Some(Language::CPlusPlus));
        assert_eq!(language("a.b.Py"), Some(Language::Python));
        assert_eq!(language("a.out"), None);
    }
}
