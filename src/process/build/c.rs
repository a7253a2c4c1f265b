//! Builds C and C++.

use std::ffi::OsString;
use std::path::Path;

use super::cache::{self, Product};
use super::tool::{self, Tool};
use super::{Build, BuildOptions, Source, dependencies};
use crate::process::executable::Runtime;
use crate::process::protocol::Launch;
use crate::process::{Error, Executable, sanitizer};

const PROGRAM_FILE: &str = "program";
const SEARCH_PATH_VARIABLES: [&str; 4] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"];

pub(super) struct Dialect {
    compiler: Tool,
    /// Its name for `-x`, since compilers know fewer extensions than we do.
    name: &'static str,
    /// Tried in order when the compiler's default fails.
    other_standards: &'static [&'static str],
}

pub(super) const C: Dialect = Dialect {
    compiler: Tool {
        variable: Some("CC"),
        names: &["gcc", "cc", "clang"],
        install: "a C compiler (on Debian or Ubuntu: apt install gcc)",
    },
    name: "c",
    other_standards: &["-std=gnu11", "-std=gnu89", "-std=gnu2x"],
};

pub(super) const C_PLUS_PLUS: Dialect = Dialect {
    compiler: Tool {
        variable: Some("CXX"),
        names: &["g++", "c++", "clang++"],
        install: "a C++ compiler (on Debian or Ubuntu: apt install g++)",
    },
    name: "c++",
    other_standards: &["-std=gnu++20", "-std=gnu++14", "-std=gnu++98", "-std=gnu++17"],
};

pub(super) fn prepare(build: &Build, dialect: &Dialect, options: &BuildOptions) -> Result<Executable, Error> {
    let compilation = Compilation { build, dialect, options, compiler: dialect.compiler.find()? };
    let entry = cache::find_or_build(&build.source, &compilation.settings()?, |folder| {
        compilation.compile_with_any_standard(folder)
    })?;
    let runtime = if options.sanitize {
        let mut own_files = vec![build.source.path.display().to_string()];
        own_files.extend_from_slice(&entry.product.dependencies);
        Runtime::Sanitized { own_files }
    } else {
        Runtime::Plain
    };
    let launch = Launch::new(entry.entry_file());
    Ok(entry.into_executable(launch, runtime))
}

struct Compilation<'a> {
    build: &'a Build<'a>,
    dialect: &'a Dialect,
    options: &'a BuildOptions,
    compiler: Launch,
}

impl Compilation<'_> {
    fn settings(&self) -> Result<String, Error> {
        // The version sees through wrappers such as ccache.
        let version = self.build.run(self.compiler.clone().arguments(["--version"]))?;
        let search_paths = SEARCH_PATH_VARIABLES.map(std::env::var_os);
        // The user's words may hold relative paths.
        let folder = self.user_words().next().map(|_| std::env::current_dir()).transpose()?;
        let flags = (self.own_flags(), &self.options.cflags);
        Ok(format!("{:?}", (tool::stamp(&self.compiler)?, version, search_paths, folder, flags)))
    }

    fn own_flags(&self) -> Vec<&'static str> {
        let mut flags = vec!["-O2", "-DONLINE_JUDGE"];
        if self.options.sanitize {
            flags.extend(sanitizer::COMPILER_FLAGS);
        }
        flags
    }

    fn user_words(&self) -> impl Iterator<Item = &str> {
        let compiler_words = self.compiler.arguments.iter().filter_map(|word| word.to_str());
        compiler_words.chain(self.options.cflags.iter().map(String::as_str))
    }

    fn compile_with_any_standard(&self, folder: &Path) -> Result<Product, Error> {
        let names_standard = |word: &str| word == "-ansi" || word.starts_with("-std=") || word.starts_with("--std");
        let first_error = match self.compile(folder, None) {
            Err(error @ Error::BuildFailed { .. }) if !self.user_words().any(names_standard) => error,
            result => return result,
        };
        for standard in self.dialect.other_standards {
            match self.compile(folder, Some(standard)) {
                Err(Error::BuildFailed { .. }) => {}
                result => return result,
            }
        }
        Err(first_error)
    }

    fn compile(&self, folder: &Path, standard: Option<&str>) -> Result<Product, Error> {
        let program = folder.join(PROGRAM_FILE);
        let launch = self
            .compiler
            .clone()
            .arguments(self.own_flags())
            .arguments(standard)
            // On standard output, since a file would list only the last of several sources.
            .arguments(["-MMD", "-MF", "-", "-MT", PROGRAM_FILE, "-x", self.dialect.name])
            .arguments(source_arguments(&self.build.source, folder)?)
            .arguments(["-x", "none"])
            .arguments(&self.options.cflags)
            .arguments(["-lm".as_ref(), "-o".as_ref(), program.as_os_str()]);
        let mut dependencies = dependencies::parse(&self.build.run(launch)?);
        if !program.is_file() {
            return Err(self.build.failure("the compiler made no program".to_owned()));
        }
        dependencies.retain(|file| !Path::new(file).starts_with(folder));
        // Objects, archives and wrapper scripts are in no compiler's list.
        let named_files = self.user_words().filter(|word| Path::new(word).is_file());
        dependencies.extend(named_files.map(str::to_owned));
        let note = standard.map(|standard| format!("built with {standard}, since the default standard failed"));
        Ok(Product { dependencies, notes: Vec::from_iter(note), entry_point: PROGRAM_FILE.to_owned() })
    }
}

/// Names the source, or a UTF-8 copy that has the original's name, lines and neighbours.
fn source_arguments(source: &Source, folder: &Path) -> Result<Vec<OsString>, Error> {
    if !source.needs_copy {
        return Ok(vec![source.path.clone().into()]);
    }
    let name = source.path.to_string_lossy().replace('\\', "\\\\").replace('"', "\\\"");
    let copy = folder.join("source-in-utf-8");
    std::fs::write(&copy, format!("#line 1 \"{name}\"\n{}", source.text))?;
    Ok(vec![copy.into(), "-iquote".into(), source.folder().into()])
}
