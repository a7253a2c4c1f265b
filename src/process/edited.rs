//! What a build of an edited source needs to know, and to be told.

use std::path::Path;

use super::{Executable, named_files};

impl Executable {
    /// It opens the files that this source names, whatever text it was built from.
    pub(crate) fn opening_files_as(self, path: &Path, source: &str) -> Self {
        Self { named_files: named_files::distinct(named_files::in_source(path, source)), ..self }
    }

    pub(crate) fn with_variables(&self, variables: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        let launch =
            variables.into_iter().fold(self.launch.clone(), |launch, (name, value)| launch.variable(name, &value));
        Self { launch, ..self.clone() }
    }
}
