//! Builds C and C++.

use std::ffi::OsString;
use std::path::Path;

use super::cache::{self, Product};
use super::judge_dialect::{self, Needs};
use super::tool::{self, Tool};
use super::{BUILD_LIMITS, Build, BuildOptions, Source, dependencies, warnings};
use crate::process::executable::Runtime;
use crate::process::layout::Copied;
use crate::process::protocol::Launch;
use crate::process::{Error, Executable, sanitizer};

const PROGRAM_FILE: &str = "program";
const SEARCH_PATH_VARIABLES: [&str; 4] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"];

pub(super) struct Dialect {
    compiler: Tool,
    /// Those that every compiler knows, which are fewer than we do.
    extensions: &'static [&'static str],
    /// Tried in order when the compiler's default fails.
    other_standards: &'static [&'static str],
}

pub(super) const C: Dialect = Dialect {
    compiler: Tool {
        variable: Some("CC"),
        names: &["gcc", "cc", "clang"],
        install: "a C compiler (on Debian or Ubuntu: apt install gcc)",
    },
    extensions: &["c"],
    other_standards: &["-std=gnu11", "-std=gnu89", "-std=gnu2x"],
};

pub(super) const C_PLUS_PLUS: Dialect = Dialect {
    compiler: Tool {
        variable: Some("CXX"),
        names: &["g++", "c++", "clang++"],
        install: "a C++ compiler (on Debian or Ubuntu: apt install g++)",
    },
    extensions: &["cpp", "cc", "cxx"],
    other_standards: &["-std=gnu++20", "-std=gnu++14", "-std=gnu++98", "-std=gnu++17"],
};

pub(super) fn prepare(build: &Build, dialect: &Dialect, options: &BuildOptions) -> Result<Executable, Error> {
    let compilation = Compilation { build, dialect, options, compiler: dialect.compiler.find()? };
    let entry = cache::find_or_build(&build.source, &compilation.settings()?, |folder| {
        compilation.compile_with_any_standard(folder)
    })?;
    let runtime = if options.sanitize { Runtime::Sanitized { halts: true } } else { Runtime::Plain };
    let launch = Launch::new(entry.entry_file());
    let copies = vec![Copied { original: entry.entry_file(), name: PROGRAM_FILE.into() }];
    Ok(Executable { copies, ..Executable::of_build(entry, launch, runtime) })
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
        let version = self.build.run(self.compiler.clone().arguments(["--version"]))?.output;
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
        } else if !self.user_words().any(|word| word == "-Werror") {
            flags.extend(["-Wall", "-Wempty-body"]);
        }
        flags
    }

    fn user_words(&self) -> impl Iterator<Item = &str> {
        let compiler_words = self.compiler.arguments.iter().filter_map(|word| word.to_str());
        compiler_words.chain(self.options.cflags.iter().map(String::as_str))
    }

    fn compile_with_any_standard(&self, folder: &Path) -> Result<Product, Error> {
        let text = &self.build.source.text;
        let mut needs = Needs::of(text);
        let message = loop {
            let message = match self.compile(folder, needs, None)? {
                Ok(product) => return Ok(product),
                Err(message) => message,
            };
            // The message quotes the lines of any header that needs more than the source does.
            let more = needs.and(Needs::of(&format!("{text}\n{message}")));
            if std::mem::replace(&mut needs, more) == more {
                break message;
            }
        };
        let names_standard = |word: &str| word == "-ansi" || word.starts_with("-std=") || word.starts_with("--std");
        let is_settled = self.build.source.is_edited || self.user_words().any(names_standard);
        for standard in self.dialect.other_standards.iter().filter(|_| !is_settled) {
            if let Ok(product) = self.compile(folder, needs, Some(standard))? {
                return Ok(product);
            }
        }
        Err(match judge_dialect::advice(&message) {
            Some(advice) => self.build.unsupported(advice),
            None => self.build.failure(without_warnings(&message)),
        })
    }

    /// The inner error is the message of a compiler that finds fault with the source.
    fn compile(&self, folder: &Path, needs: Needs, standard: Option<&str>) -> Result<Result<Product, String>, Error> {
        let program = folder.join(PROGRAM_FILE);
        let inputs = tempfile::tempdir_in(folder)?;
        let links_more = self.user_words().any(|word| word.starts_with("-l") || word.starts_with("-Wl,"));
        // Headers that are found in these ways count as the system's, which `-MMD` leaves out.
        let has_own_system_headers = self.user_words().any(|word| word.starts_with("-isystem"))
            || ["C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"].iter().any(|name| std::env::var_os(name).is_some());
        let launch = self
            .compiler
            .clone()
            .arguments(self.own_flags())
            .arguments(standard)
            .arguments(needs.provide(inputs.path())?)
            // On standard output, since a file would list only the last of several sources.
            .arguments([if has_own_system_headers { "-MD" } else { "-MMD" }, "-MF", "-", "-MT", PROGRAM_FILE])
            .arguments(&self.options.linked_first)
            .arguments(self.source_arguments(inputs.path())?)
            .arguments(&self.options.cflags)
            // Only the linker knows which file `-lname` stands for.
            .arguments(links_more.then_some("-Wl,-t"))
            .arguments(["-lm".as_ref(), "-o".as_ref(), program.as_os_str()]);
        let printed = match self.build.attempt(launch, Vec::new(), BUILD_LIMITS)? {
            (true, printed) if program.is_file() => printed,
            (true, _) => return Ok(Err("the compiler made no program".to_owned())),
            (false, printed) => return Ok(Err(printed.errors)),
        };

        let source = &self.build.source;
        let mut dependencies = dependencies::parse(&printed.output);
        dependencies.retain(|file| !Path::new(file).starts_with(folder));
        let is_own = |file: &&String| {
            !has_own_system_headers || Path::new(file).is_relative() || Path::new(file).starts_with(source.folder())
        };
        let own_files: Vec<_> = [source.name()].iter().chain(dependencies.iter().filter(is_own)).cloned().collect();
        // Wrapper scripts and files of more flags are in no tool's list.
        let named = self.user_words().map(|word| word.trim_start_matches('@')).filter(|word| Path::new(word).is_file());
        dependencies.extend(named.chain(dependencies::linked(&printed.output)).map(str::to_owned));
        dependencies.sort();
        dependencies.dedup();
        Ok(Ok(Product {
            warnings: warnings::parse(&printed.errors, &own_files),
            notes: Vec::from_iter(standard.map(|it| format!("built with {it}, since the default standard failed"))),
            entry_point: PROGRAM_FILE.to_owned(),
            standard: standard.map(str::to_owned),
            dependencies,
            own_files,
        }))
    }

    /// Names the source, or a UTF-8 copy that has the original's name, lines and neighbours.
    fn source_arguments(&self, folder: &Path) -> Result<Vec<OsString>, Error> {
        let Source { path, text, needs_copy, .. } = &self.build.source;
        let extensions = self.dialect.extensions;
        if !needs_copy && extensions.iter().any(|known| path.extension() == Some(known.as_ref())) {
            return Ok(vec![path.into()]);
        }
        let name =
            path.to_string_lossy().replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r");
        let copy = folder.join("source").with_extension(extensions[0]);
        std::fs::write(&copy, format!("#line 1 \"{name}\"\n{text}"))?;
        Ok(vec![copy.into(), "-iquote".into(), self.build.source.folder().into()])
    }
}

/// The warnings that we asked for could push the first error out of sight.
fn without_warnings(message: &str) -> String {
    let mut is_warning = false;
    let is_kept = |line: &&str| {
        // Quoted source is indented, and a note belongs to what comes before it.
        if line.contains(": warning: ") || !(line.starts_with([' ', '\t']) || line.contains(": note: ")) {
            is_warning = line.contains(": warning: ");
        }
        !is_warning
    };
    message.lines().filter(is_kept).collect::<Vec<_>>().join("\n")
}
