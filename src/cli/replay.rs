//! A `mazediff` command for a user to paste into a shell.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::path::Path;

use crate::harness::Finding;
use crate::maze::{Spacing, to_judge_input};
use crate::report::one_line;

/// They choose how a source is built and run.
const TOOL_VARIABLES: [&str; 5] = ["CC", "CXX", "RUSTC", "PYTHON", "PYTHONPATH"];

pub(super) struct CommandLine(Vec<String>);

/// A word of any POSIX shell that is one printable line, whatever its bytes.
fn quoted(word: &OsStr) -> String {
    match word.to_str().filter(|text| one_line(text) == *text).map(shlex::try_quote) {
        Some(Ok(quoted)) => quoted.into_owned(),
        _ => format!("\"$({})\"", printing(word.as_encoded_bytes())),
    }
}

/// A command that prints these bytes.
fn printing(bytes: &[u8]) -> String {
    let spelled = bytes.iter().map(|&byte| match byte {
        b'\n' => "\\n".to_owned(),
        _ if byte.is_ascii_alphanumeric() || b" #./_=".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    });
    format!("printf '{}'", spelled.collect::<String>())
}

/// So that it cannot be taken for a flag.
fn quoted_path(path: &Path) -> String {
    let is_like_a_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    quoted(Path::new(if is_like_a_flag { "." } else { "" }).join(path).as_os_str())
}

impl CommandLine {
    pub fn for_solver(command: &str, name: &Path) -> Self {
        let variables = TOOL_VARIABLES.into_iter().filter(|_| name.exists());
        let settings = variables.filter_map(|name| Some(format!("{name}={}", quoted(&std::env::var_os(name)?))));
        Self(settings.chain([format!("mazediff {command} {}", quoted_path(name))]).collect())
    }

    pub fn for_command(line: &str) -> Self {
        Self(vec!["mazediff test".to_owned()]).values("--cmd", [line])
    }

    /// The flag once for each value.
    pub fn values(mut self, flag: &str, values: impl IntoIterator<Item = impl Display>) -> Self {
        self.0.extend(values.into_iter().map(|value| value.to_string()).map(|value| {
            format!("{flag}{}{}", if value.starts_with('-') { "=" } else { " " }, quoted(value.as_ref()))
        }));
        self
    }

    pub fn paths(mut self, flag: &str, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        self.0.extend(paths.into_iter().map(|path| format!("{flag} {}", quoted_path(path.as_ref()))));
        self
    }

    pub fn switch(mut self, flag: &str, is_on: bool) -> Self {
        self.0.extend(is_on.then(|| flag.to_owned()));
        self
    }

    /// Tries nothing but a finding's input: from the file in which it is saved, or else from the line itself.
    pub fn only(mut self, finding: &Finding, saved: Option<&Path>) -> Self {
        self = self.switch("--no-corpus", true).values("--cases", [0]);
        if let Some(file) = saved {
            return self.paths("--corpus", [file]);
        }
        let needs_flag = finding.spacing != Spacing::Clean && !self.0.iter().any(|word| word == "--messy-input");
        self.0.insert(0, format!("{} |", printing(to_judge_input(&finding.smallest.mazes).as_bytes())));
        self.switch("--messy-input", needs_flag).switch("--corpus -", true)
    }
}

impl Display for CommandLine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.join(" "))
    }
}
