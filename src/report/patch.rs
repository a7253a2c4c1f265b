//! What a repair adds to a finding.

use super::text::{Paint, one_line};

/// The name of a patch in its finding's folder.
pub(crate) const PATCH_FILE: &str = "fix.diff";

/// How `test --repair` fared with a finding's program.
#[derive(Clone)]
pub(crate) struct Repaired {
    pub diff: Option<Vec<u8>>,
    /// Whole lines, which are printable.
    pub explanation: String,
    /// Otherwise an error came first.
    pub was_searched: bool,
}

impl Repaired {
    pub fn status(&self) -> &'static str {
        match self.diff {
            Some(_) => "fixed",
            None if self.was_searched => "no-fix",
            None => "error",
        }
    }

    pub fn text(&self, paint: Paint) -> String {
        let diff = self.diff.as_ref().map_or_else(String::new, |diff| format!("\n{}", readable_diff(paint, diff)));
        format!("{}\n{diff}", self.explanation.trim_end())
    }
}

/// A diff for a terminal or a page, where its bytes could do harm and could not be piped into `patch` anyway.
pub(crate) fn readable_diff(paint: Paint, diff: &[u8]) -> String {
    let line = |line: &str| {
        let shown = one_line(&line.replace('\t', "    ").replace('\0', ""));
        match line.chars().next() {
            Some('-') => paint.with(Paint::BAD, shown) + "\n",
            Some('+') => paint.with(Paint::GOOD, shown) + "\n",
            _ => shown + "\n",
        }
    };
    #[cfg(feature = "cli")]
    let text = crate::process::decode(diff);
    #[cfg(not(feature = "cli"))]
    let text = String::from_utf8_lossy(diff);
    text.lines().map(line).collect()
}
