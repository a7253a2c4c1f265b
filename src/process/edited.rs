//! What a build of an edited source needs to know, and to be told.

use std::path::Path;

use super::layout::Layout;
use super::{Executable, Redirects, named_files};

impl Executable {
    /// It opens the files that this source names, whatever text it was built from.
    pub(crate) fn opening_files_as(self, path: &Path, source: &str) -> Self {
        Self { named_files: named_files::distinct(named_files::in_source(path, source)), ..self }
    }

    /// The file that holds its answers, if it makes one.
    pub(crate) fn output_name(&self, redirects: &Redirects) -> Option<String> {
        let Layout { outputs, written, .. } = Layout::new(redirects, &self.named_files);
        let is_conventional =
            |name: &String| self.named_files.iter().any(|file| file.name == *name && file.is_conventional());
        outputs.into_iter().chain(written.into_iter().filter(is_conventional)).next()
    }

    pub(crate) fn with_variables(&self, variables: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        let launch =
            variables.into_iter().fold(self.launch.clone(), |launch, (name, value)| launch.variable(name, &value));
        Self { launch, ..self.clone() }
    }
}
