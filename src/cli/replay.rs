//! A `mazediff test` command for a user to paste into a shell.

use std::fmt::{self, Display};
use std::path::Path;

use super::solvers::Choice;

pub(super) struct CommandLine(Vec<String>);

fn quoted(word: &str) -> String {
    // Only a NUL cannot be quoted, and no argument holds one.
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

/// So that it cannot be taken for a flag.
fn quoted_path(path: &Path) -> String {
    let text = path.to_string_lossy();
    quoted(&if text.starts_with('-') { format!("./{text}") } else { text.into_owned() })
}

impl CommandLine {
    pub fn test(choice: &Choice) -> Self {
        let is_file = matches!(choice, Choice::Named(name) if Path::new(name).is_file());
        let tools = ["CC", "CXX", "PYTHON"].into_iter().filter(|_| is_file);
        let mut words: Vec<_> =
            tools.filter_map(|name| Some(format!("{name}={}", quoted(&std::env::var(name).ok()?)))).collect();
        words.push(match choice {
            Choice::Named(name) => format!("mazediff test {}", quoted_path(name.as_ref())),
            Choice::Command(line) => format!("mazediff test --cmd {}", quoted(line)),
        });
        Self(words)
    }

    /// The flag once for each value.
    pub fn values(mut self, flag: &str, values: impl IntoIterator<Item = impl Display>) -> Self {
        self.0.extend(values.into_iter().map(|value| format!("{flag} {}", quoted(&value.to_string()))));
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

    /// Tries nothing but this file.
    pub fn only(self, file: &Path) -> Self {
        self.switch("--no-corpus", true).values("--cases", [0]).paths("--corpus", [file])
    }
}

impl Display for CommandLine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.join(" "))
    }
}
