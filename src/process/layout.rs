//! Where a run's files lie in its scratch folder.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Error;
use super::named_files::{NamedFile, Role, climb};

/// Files in the scratch folder, for programs that `freopen` their standard streams.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Redirects {
    /// Holds the input, as standard input still does.
    pub input_file: Option<String>,
    /// Replaces standard output, if the program makes it.
    pub output_file: Option<String>,
}

impl Redirects {
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        let names = self.input_file.iter().chain(&self.output_file);
        names.map(|name| name.trim_start_matches("./"))
    }

    /// Refuses names that could lead out of the scratch folder.
    pub(super) fn check(&self) -> Result<(), Error> {
        let is_bad = |name: &&str| matches!(*name, "" | "." | "..") || name.contains(['/', '\0']);
        match self.names().find(is_bad) {
            Some(name) => Err(Error::BadFileName(name.to_owned())),
            None => Ok(()),
        }
    }
}

/// A file or a folder to copy, and its name beside the private copy of the program.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Copied {
    pub original: PathBuf,
    pub name: PathBuf,
}

/// Names are relative to the working folder, and never lead out of the scratch folder.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Layout {
    /// Below the top of its files, and deep enough for names such as `../in.txt`.
    pub working_folder: PathBuf,
    /// Each holds the input, as standard input still does.
    pub inputs: Vec<String>,
    /// The user has said that this replaces its standard output.
    pub output: Option<String>,
    /// Other files that it may make, which need their folders.
    pub written: Vec<String>,
    /// A folder of the user's, whose other files are to appear among its own as links.
    pub linked_folder: Option<PathBuf>,
    /// The program, and then what it needs beside it, if it runs from a private copy.
    pub copies: Vec<Copied>,
}

impl Layout {
    /// A flag takes the place of the input files that were recognised.
    pub fn new(redirects: &Redirects, recognised: &[NamedFile]) -> Self {
        let names = |role| {
            let files = recognised.iter().filter(move |file| file.role == role && file.can_be_served());
            files.map(|file| file.name.clone()).filter(|name| !redirects.names().any(|given| given == name)).collect()
        };
        let mut layout = Self {
            inputs: redirects.input_file.clone().map_or_else(|| names(Role::Input), |name| vec![name]),
            output: redirects.output_file.clone(),
            written: names(Role::Written),
            ..Self::default()
        };
        layout.working_folder = std::iter::repeat_n("work", layout.depth()).collect();
        layout
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.inputs.iter().chain(&self.output).chain(&self.written)
    }

    /// Makes the working folder look like `folder`, with at least `parents` folders above it.
    pub fn link_to(&mut self, folder: &Path, parents: usize) {
        let depth = self.depth().max(parents);
        let top = folder.ancestors().take(depth + 1).last().unwrap_or(folder);
        let below_top = folder.strip_prefix(top).expect("an ancestor");
        // Above the root of the file system, `..` stays put. In a scratch folder it would not.
        if below_top.components().count() >= self.depth() {
            (self.working_folder, self.linked_folder) = (below_top.to_owned(), Some(top.to_owned()));
        } else {
            self.linked_folder = None;
        }
    }

    fn depth(&self) -> usize {
        self.names().filter_map(|name| climb(name)).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_file_names_are_accepted() {
        let accepts = |name: &str| {
            let output_file = Some(name.to_owned());
            Redirects { input_file: None, output_file }.check().is_ok()
        };
        for name in ["out.txt", "./out.txt", "输出 1.txt"] {
            assert!(accepts(name), "{name}");
        }
        for name in ["", ".", "..", "./", "../out", "/out", ".//out", "a/b"] {
            assert!(!accepts(name), "{name}");
        }
    }
}
