//! Checks Python's syntax, and finds the real interpreter.

use std::ffi::OsString;
use std::path::Path;

use super::Build;
use super::cache::{self, Product};
use super::tool::Tool;
use crate::process::executable::Runtime;
use crate::process::protocol::Launch;
use crate::process::{Error, Executable};

const INTERPRETER: Tool = Tool {
    variable: Some("PYTHON"),
    names: &["python3"],
    install: "a Python 3 interpreter (on Debian or Ubuntu: apt install python3)",
};

/// Prints the interpreter behind any shim, which could cost more than the run itself.
const CHECK: &str = r#"
import sys
sys.tracebacklimit = 0
compile(sys.stdin.buffer.read().decode("utf-8"), sys.argv[1], "exec")
print(sys.executable)
"#;

/// Runs a UTF-8 copy as if it were the original. Compiling text ignores any coding line.
const RUN_COPY: &str = r#"
def load():
    import os, sys
    global __file__
    copy, __file__ = sys.argv[1:]
    sys.argv = [__file__]
    sys.path[0] = os.path.dirname(os.path.realpath(__file__))
    with open(copy, encoding="utf-8") as text:
        return compile(text.read(), __file__, "exec")
exec(globals().pop("load")())
"#;

const COPY_FILE: &str = "source.py";

pub(super) fn prepare(build: &Build) -> Result<Executable, Error> {
    let source = &build.source;
    let interpreter = check(build)?.variable("PYTHONDONTWRITEBYTECODE", "1");
    if !source.needs_copy {
        return Ok(Executable::new(interpreter.arguments([&source.absolute_path]), Runtime::Plain));
    }
    let entry = cache::find_or_build(source, COPY_FILE, |folder| {
        std::fs::write(folder.join(COPY_FILE), &source.text)?;
        Ok(Product { entry_point: COPY_FILE.to_owned(), ..Product::default() })
    })?;
    let launch = interpreter.arguments(["-c", RUN_COPY]).arguments([&entry.entry_file(), &source.absolute_path]);
    Ok(entry.into_executable(launch, Runtime::Plain))
}

/// Returns the cheapest way to start the interpreter.
fn check(build: &Build) -> Result<Launch, Error> {
    let interpreter = INTERPRETER.find()?;
    let launch = interpreter.clone().arguments(["-c", CHECK]).arguments([&build.source.path]);
    let output = build.run_with_input(launch, build.source.text.clone().into_bytes())?;
    let Some(real) = output.lines().last().filter(|real| Path::new(real).is_file()) else {
        return Ok(interpreter);
    };
    // The launcher in `uv run python` can be skipped, but the option in `python3 -O` cannot.
    let is_option = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
    let has_own_options = interpreter.arguments.first().is_some_and(is_option);
    Ok(if has_own_options { interpreter } else { Launch::new(real) })
}
