//! Checks Python's syntax, and runs a copy of it with the real interpreter.

use std::ffi::OsString;
use std::path::Path;

use regex_lite::Regex;
use walkdir::{DirEntry, WalkDir};

use super::cache::{self, Product};
use super::tool::Tool;
use super::{BUILD_LIMITS, Build, Source, warnings};
use crate::process::executable::Runtime;
use crate::process::layout::Copied;
use crate::process::protocol::Launch;
use crate::process::snapshot::Watched;
use crate::process::{Error, Executable, MIB};

const INTERPRETER: Tool = Tool {
    variable: Some("PYTHON"),
    names: &["python3"],
    install: "a Python 3 interpreter (on Debian or Ubuntu: apt install python3)",
};

/// Prints whether the source imports only the standard library, and then the interpreter behind any shim,
/// which could cost more than the run itself. Its own imports must not find the user's files.
/// Like the next script, it is also Python 2.
const CHECK: &str = r#"
import sys
home = getattr(sys, "base_prefix", sys.prefix)
sys.path = sorted(filter(None, sys.path), key=lambda folder: not folder.startswith(home))
import ast, warnings
sys.tracebacklimit = 0
source = getattr(sys.stdin, "buffer", sys.stdin).read()
compile(source, sys.argv[1], "exec")
warnings.simplefilter("ignore")
nodes = list(ast.walk(ast.parse(source)))
names = [name.name for node in nodes if isinstance(node, ast.Import) for name in node.names]
names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
names += [node.id for node in nodes if getattr(node, "id", "") in ("__import__", "exec", "eval")]
standard = set(getattr(sys, "stdlib_module_names", ())) - {"importlib", "pkgutil", "runpy", "distutils"}
print(bool(standard) and all(name.split(".")[0] in standard for name in names))
print(sys.executable)
"#;

/// Runs the copy as if it were the original, which the user may go on editing. With a private copy, that is
/// its `__file__`, and a module that it looks for from there is found from the original.
const RUN_COPY: &str = r#"
def load():
    import os, site, sys
    site.setquit()
    global __file__
    copy, original = sys.argv[1:]
    __file__ = os.environ.get("MAZEDIFF_COPY", original)
    sys.argv = [__file__]
    home = os.path.dirname(os.path.realpath(original))
    sys.path = [home] + [folder for folder in sys.path if folder]
    class FromOriginal:
        @staticmethod
        def find_spec(name, path=None, target=None):
            from importlib.machinery import PathFinder
            moved = [os.path.relpath(folder or ".", os.path.dirname(__file__)) for folder in path or sys.path]
            return PathFinder.find_spec(name, [os.path.join(home, folder) for folder in moved])
    if __file__ != original and sys.version_info >= (3, 4):
        sys.meta_path.append(FromOriginal)
    with open(copy, "rb") as source:
        return compile(source.read(), original, "exec")
exec(globals().pop("load")())"#;

const COPY_FILE: &str = "source.py";

pub(super) fn prepare(build: &Build) -> Result<Executable, Error> {
    let source = &build.source;
    let text = declared_as_utf_8(&source.text);
    let (interpreter, printed) = check(build, &text)?;
    let entry = cache::find_or_build(source, COPY_FILE, |folder| {
        std::fs::write(folder.join(COPY_FILE), &text)?;
        Ok(Product { entry_point: COPY_FILE.to_owned(), ..Product::default() })
    })?;
    let launch = interpreter
        .variable("PYTHONDONTWRITEBYTECODE", "1")
        .arguments(["-c", RUN_COPY])
        .arguments([&entry.entry_file(), &source.absolute_path]);
    let own_frame = format!("  File \"<string>\", line {}, in <module>\n", RUN_COPY.lines().count());
    // From 3.13 a traceback also quotes the line.
    let own_line = "    exec(globals().pop(\"load\")())\n    ~~~~^^^^^^^^^^^^^^^^^^^^^^^^^\n".to_owned();
    let (own_files, name) = (local_modules(source), source.path.file_name().expect("a source has a name"));
    Ok(Executable {
        warnings: warnings::parse(&printed, &[source.name()]),
        watched: own_files.iter().map(|file| Watched::new(file.into())).collect(),
        renamings: vec![
            (own_frame, String::new()),
            (own_line, String::new()),
            (format!("\"{}\"", source.absolute_path.display()), format!("\"{}\"", source.name())),
        ],
        own_files,
        copies: [Copied { original: entry.entry_file(), name: name.into() }]
            .into_iter()
            .chain(named_neighbours(source))
            .collect(),
        ..Executable::of_build(entry, launch, Runtime::Plain)
    })
}

/// The text is UTF-8 by now, whatever a coding line among its first two says.
fn declared_as_utf_8(text: &str) -> String {
    let coding = Regex::new(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").expect("a valid pattern");
    coding.replace(text, "${1}utf-8").into_owned()
}

/// Returns the cheapest way to start the interpreter, and its warnings.
fn check(build: &Build, text: &str) -> Result<(Launch, String), Error> {
    let interpreter = INTERPRETER.find()?;
    let launch = interpreter.clone().arguments(["-S", "-c", CHECK]).arguments([&build.source.path]);
    let (succeeded, printed) = build.attempt(launch, text.into(), BUILD_LIMITS)?;
    if printed.errors.contains("Missing parentheses in call to 'print'") {
        return Err(build.unsupported("its `print` is Python 2: set PYTHON=python2, or write print(...)"));
    } else if !succeeded {
        return Err(build.failure(printed.errors));
    }
    // The launcher in `uv run python` can be skipped, but the option in `python3 -O` cannot.
    let is_option = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
    let has_own_options = interpreter.arguments.first().is_some_and(is_option);
    let real = printed.output.lines().last().filter(|real| Path::new(real).is_file() && !has_own_options);
    // Setting up the installed packages can take five times as long as the rest of the start.
    let needs_no_packages = printed.output.lines().nth_back(1) == Some("True");
    Ok((
        real.map_or(interpreter, |real| Launch::new(real).arguments(needs_no_packages.then_some("-S"))),
        printed.errors,
    ))
}

/// The files and folders beside the source whose names it spells out, as for a table or a log.
fn named_neighbours(source: &Source) -> impl Iterator<Item = Copied> {
    /// Each is copied for every run.
    const MAX_NEIGHBOURS: usize = 32;
    let is_named = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_small = entry.metadata().is_ok_and(|it| it.is_dir() || (it.is_file() && it.len() <= MIB));
        let is_spelled = ['"', '\'', '/'].iter().any(|before| source.text.contains(&format!("{before}{name}")));
        is_spelled && is_small && entry.path() != source.absolute_path
    };
    let entries = WalkDir::new(source.folder()).min_depth(1).follow_links(true).into_iter().filter_entry(is_named);
    entries.flatten().take(MAX_NEIGHBOURS).map(|entry| Copied {
        name: entry.path().strip_prefix(source.folder()).expect("found under it").to_owned(),
        original: entry.into_path(),
    })
}

/// The files beside the source that it imports, directly or not.
fn local_modules(source: &Source) -> Vec<String> {
    let import = Regex::new(r"(?m)^\s*(?:from|import)\s+([\w., ]+)").expect("a valid pattern");
    let mut modules = Vec::new();
    let mut unread = vec![source.text.clone()];
    while let Some(text) = unread.pop() {
        let names = import.find_iter(&text).flat_map(|statement| statement.as_str().split([',', ' ', '\t', '\n']));
        for path in
            names.map(|name| source.path.with_file_name(format!("{}.py", name.replace('.', "/").trim_matches('/'))))
        {
            let name = path.display().to_string();
            if let Some(module) =
                (path != source.path && !modules.contains(&name)).then(|| Source::read(&path).ok()).flatten()
            {
                modules.push(name);
                unread.push(module.text);
            }
        }
    }
    modules
}
