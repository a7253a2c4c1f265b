//! Where a run's files lie in its scratch folder.

use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Redirects;
use super::named_files::{NamedFile, Role};

/// Names are relative to the working folder, and never lead out of the scratch folder.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Layout {
    /// Within the scratch folder, and deep enough for names such as `../in.txt`.
    pub working_folder: PathBuf,
    /// Each holds the input, as standard input still does.
    pub inputs: Vec<String>,
    /// The first that the program makes replaces its standard output.
    pub outputs: Vec<String>,
    /// Other files that it may make.
    pub written: Vec<String>,
    /// A folder of the user's, whose other files are to appear in the scratch folder as links.
    pub linked_folder: Option<PathBuf>,
}

impl Layout {
    /// A flag takes the place of what was recognised.
    pub fn new(redirects: &Redirects, recognised: &[NamedFile]) -> Self {
        let names = |role| {
            let files = recognised.iter().filter(move |file| file.role == role && file.can_be_served());
            files.map(|file| file.name.clone()).filter(|name| !redirects.names().any(|given| given == name)).collect()
        };
        let given_or = |given: &Option<String>, role| given.clone().map_or_else(|| names(role), |name| vec![name]);
        let mut layout = Self {
            inputs: given_or(&redirects.input_file, Role::Input),
            outputs: given_or(&redirects.output_file, Role::StandardOutput),
            written: names(Role::Written),
            ..Self::default()
        };
        layout.working_folder = std::iter::repeat_n("work", layout.depth()).collect();
        layout
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.inputs.iter().chain(&self.outputs).chain(&self.written)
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

/// How many folders a name climbs. `None` if it cannot be served, as an absolute path cannot.
pub(super) fn climb(name: &str) -> Option<usize> {
    const MAX_NAME_BYTES: usize = 200;
    let parts: Vec<_> = Path::new(name).components().filter(|part| *part != Component::CurDir).collect();
    let climbed = parts.iter().take_while(|part| **part == Component::ParentDir).count();
    let descends = climbed < parts.len() && parts[climbed..].iter().all(|part| matches!(part, Component::Normal(_)));
    let is_legal = name.len() <= MAX_NAME_BYTES && !name.contains('\0') && !name.ends_with(['/', '.']);
    (descends && is_legal).then_some(climbed)
}

#[cfg(test)]
mod tests {
    use super::climb;

    #[test]
    fn only_names_that_stay_in_a_scratch_folder_are_served() {
        assert_eq!(["./in", "D:/a/in", "../../a/in"].map(climb), [Some(0), Some(0), Some(2)]);
        assert_eq!(["/in", "a/../../in", "..", "", "data/"].map(climb), [None; 5]);
    }
}
