//! A line for the shell, as a program. It runs as it was typed, in the user's folder.

use std::path::{Path, PathBuf};

use super::Error;
use super::error::excerpt;
use super::named_files::{self, NamedFile, Role};
use super::protocol::{Launch, Request};

/// Their first run may compile for minutes, which is not the program's time.
const BUILD_TOOLS: [&str; 10] = ["cargo", "go", "dotnet", "mvn", "gradle", "gradlew", "make", "stack", "swift", "zig"];

#[derive(Clone, Debug)]
pub(super) struct CommandLine {
    line: String,
    words: Vec<String>,
    folder: PathBuf,
}

impl CommandLine {
    pub fn new(line: &str) -> Result<Self, Error> {
        let words = shlex::split(line).unwrap_or_default();
        let command = Self { line: line.to_owned(), words, folder: std::env::current_dir()? };
        if command.words.is_empty() {
            return Err(command.cannot_start("it is empty or has an unclosed quote"));
        }
        Ok(command)
    }

    pub fn launch(&self) -> Launch {
        Launch::new("/bin/sh").arguments(["-c", &self.line])
    }

    pub fn may_build(&self) -> bool {
        self.words.iter().any(|word| BUILD_TOOLS.iter().any(|tool| Path::new(word).ends_with(tool)))
    }

    /// Those that the scripts and binaries among its words name. Any other file that it reads may be
    /// one that it needs as it is.
    pub fn named_files(&self) -> Vec<NamedFile> {
        let as_module = |word: &String| [word.clone(), format!("{word}.py"), format!("{word}.java")];
        let paths = self.words.iter().flat_map(as_module);
        let files = paths.flat_map(|path| named_files::in_file(Path::new(&path)));
        named_files::distinct(files.filter(|file| file.role == Role::Written || file.is_conventional()).collect())
    }

    /// Named files must not touch the user's own, so then it runs among links to the rest.
    pub fn choose_folder(&self, request: &mut Request) {
        let layout = &mut request.layout;
        if layout.names().next().is_none() {
            request.launch.working_folder = Some(self.folder.clone().into());
        } else {
            let parents = self.words.iter().map(|word| word.matches("..").count()).max();
            layout.link_to(&self.folder, parents.unwrap_or(0));
        }
    }

    pub fn cannot_start(&self, reason: &str) -> Error {
        let reason = match excerpt(reason) {
            reason if reason.is_empty() => "the shell's status says that it could not be run".to_owned(),
            reason => reason,
        };
        Error::CannotStart { program: format!("`{}`", self.line), reason }
    }
}
