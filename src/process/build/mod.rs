//! Turns a file into something that can be run: one file here for each language.

mod c;
mod cache;
mod dependencies;
mod java;
mod python;
mod rust;
mod source;
mod tool;

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use super::error::excerpt;
use super::executable::Runtime;
use super::pool::Pool;
use super::protocol::{Launch, Request};
use super::{Ending, Error, Executable, Limits, MIB, Redirects, signal_name};
use source::Source;

const BUILD_LIMITS: Limits = Limits { cpu: Duration::from_secs(120), memory_bytes: 4096 * MIB };

/// Both options apply to C and C++ only.
#[derive(Clone, Debug, Default)]
pub(crate) struct BuildOptions {
    pub cflags: Vec<String>,
    pub sanitize: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Language {
    C,
    CPlusPlus,
    Rust,
    Python,
    Java,
}

impl Language {
    fn of(path: &Path) -> Option<Self> {
        let extension = path.extension().and_then(OsStr::to_str)?;
        match extension.to_ascii_lowercase().as_str() {
            "c" if extension == "c" => Some(Self::C),
            "c" | "cpp" | "cc" | "cxx" | "c++" => Some(Self::CPlusPlus),
            "rs" => Some(Self::Rust),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }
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
    let Some(language) = Language::of(path) else {
        return existing_executable(path);
    };
    let build = Build { source: Source::read(path)?, pool, cancelled };
    match language {
        Language::C => c::prepare(&build, &c::C, options),
        Language::CPlusPlus => c::prepare(&build, &c::C_PLUS_PLUS, options),
        Language::Rust => rust::prepare(&build),
        Language::Python => python::prepare(&build),
        Language::Java => java::prepare(&build),
    }
}

fn existing_executable(path: &Path) -> Result<Executable, Error> {
    let metadata = path.metadata().map_err(|cause| Error::Unreadable { path: path.to_owned(), cause })?;
    if !metadata.is_file() || rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_err() {
        return Err(Error::UnknownKind { path: path.to_owned() });
    }
    Ok(Executable::new(Launch::new(std::path::absolute(path)?), Runtime::Foreign))
}

/// A source, and the means to run compilers on it.
struct Build<'a> {
    source: Source,
    pool: &'a Pool,
    cancelled: &'a dyn Fn() -> bool,
}

impl Build<'_> {
    /// Runs a compiler, and returns its standard output.
    fn run(&self, launch: Launch) -> Result<String, Error> {
        self.run_with_input(launch, Vec::new())
    }

    fn run_with_input(&self, mut launch: Launch, input: Vec<u8>) -> Result<String, Error> {
        // Where the user's relative paths and toolchain files mean what the user expects.
        if launch.working_folder.is_none() {
            launch.working_folder = Some(std::env::current_dir()?.into());
        }
        let request = Request {
            launch,
            input,
            redirects: Redirects::default(),
            limits: BUILD_LIMITS,
            stack_bytes: 64 * MIB,
            // Enough to reach back to the first error, which is the one that matters.
            error_tail_bytes: 4 * MIB,
        };
        let outcome = self.pool.execute(&request, self.cancelled)?;
        let errors = excerpt(&String::from_utf8_lossy(&outcome.error_tail));
        let fate = match outcome.ending {
            Ending::Exited(0) => return Ok(String::from_utf8_lossy(&outcome.output).into_owned()),
            Ending::Exited(_) if !errors.is_empty() => return Err(self.failure(errors)),
            Ending::Exited(status) => format!("exited with status {status}"),
            Ending::Signalled(signal) => format!("was killed by {}", signal_name(signal)),
            Ending::CpuLimit | Ending::Blocked => "took too long".to_owned(),
            Ending::MemoryLimit => "used too much memory".to_owned(),
            Ending::OutputLimit => "wrote too much".to_owned(),
        };
        let program = request.launch.program.display().to_string();
        Err(Error::CompilerBroke { path: self.source.path.clone(), program, fate })
    }

    fn failure(&self, message: String) -> Error {
        Error::BuildFailed { path: self.source.path.clone(), message }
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
