//! Turns a file into something that can be run: one file here for each language.

mod c;
mod cache;
mod cargo;
mod compiler;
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

use super::executable::Runtime;
use super::pool::Pool;
use super::protocol::Launch;
use super::snapshot::Watched;
use super::{Error, Executable, named_files};
pub(super) use cache::{Entry, Product};
pub(super) use cargo::PROJECT_LIMITS;
pub(crate) use compiler::BuildOptions;
use compiler::{BUILD_LIMITS, Build, Printed};
use source::Source;
pub(crate) use source::{decode, source_encoding};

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
