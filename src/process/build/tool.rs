//! Finds a compiler or an interpreter.

use std::path::{Path, PathBuf};

use crate::process::Error;
use crate::process::protocol::Launch;

pub(super) struct Tool {
    /// The environment variable that chooses another. It may hold several words.
    pub variable: Option<&'static str>,
    /// In order of preference.
    pub names: &'static [&'static str],
    pub install: &'static str,
}

impl Tool {
    pub fn find(&self) -> Result<Launch, Error> {
        let chosen = self.variable.and_then(|variable| std::env::var(variable).ok());
        let Some(chosen) = chosen.filter(|chosen| !chosen.trim().is_empty()) else {
            let found = self.names.iter().find_map(|name| locate(name));
            return found.map(Launch::new).ok_or_else(|| self.missing(self.names[0]));
        };
        // A path with spaces need not be quoted.
        if let Some(program) = locate(&chosen) {
            return Ok(Launch::new(program));
        }
        let words = shlex::split(&chosen).unwrap_or_default();
        let (name, arguments) = words.split_first().ok_or_else(|| self.missing(&chosen))?;
        let program = locate(name).ok_or_else(|| self.missing(name))?;
        Ok(Launch::new(program).arguments(arguments))
    }

    fn missing(&self, program: &str) -> Error {
        let advice = match self.variable {
            Some(variable) => format!("install {}, or set {variable} to one", self.install),
            None => format!("install {}", self.install),
        };
        Error::MissingCompiler { program: program.to_owned(), advice }
    }
}

fn locate(name: &str) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}

/// Changes when the file is replaced, or a link to it is pointed elsewhere.
pub(super) fn stamp(program: &Launch) -> Result<String, Error> {
    let file = Path::new(&program.program).canonicalize()?;
    let metadata = file.metadata()?;
    Ok(format!("{file:?} {} {:?} {:?}", metadata.len(), metadata.modified()?, program.arguments))
}
