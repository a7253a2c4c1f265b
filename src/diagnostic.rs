//! What a compiler or a sanitizer says of a program. Its text is not escaped.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Warning {
    /// `file:line`.
    pub location: String,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SanitizerReport {
    pub message: String,
    /// `file:line` of the innermost frame that is in the user's own source.
    pub location: Option<String>,
}

#[cfg(feature = "cli")]
impl SanitizerReport {
    /// The sanitizers' own frames are far larger than the program's, so this may be their doing.
    pub fn is_stack_overflow(&self) -> bool {
        self.message.ends_with("stack-overflow")
    }
}
