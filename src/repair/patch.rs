//! Edits as `patch` and `git apply` read them, and as a person does.

use super::edit::{Edit, apply};
use super::slip::Slip;
use super::source::{line_number, lines_around};

/// One edit, by its line before and after.
pub(crate) struct Change {
    pub slip: Slip,
    pub line: usize,
    pub before: String,
    pub after: String,
    /// Every line that it touches.
    pub lines: Vec<usize>,
}

impl Change {
    /// An edit of several lines is shown by its first.
    pub fn new(text: &str, edit: &Edit) -> Self {
        let lines = lines_around(text, edit.core()[0].range.clone());
        let within = edit.core().iter().filter(|replacement| replacement.range.end <= lines.end);
        let joined = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join(" ");
        let mut touched: Vec<_> = edit.core().iter().map(|part| line_number(text, part.range.start)).collect();
        touched.dedup();
        Self {
            lines: touched,
            slip: edit.slip,
            line: line_number(text, lines.start),
            before: joined(&text[lines.clone()]),
            after: joined(&apply(text, lines.clone(), within)),
        }
    }
}

/// Works on bytes, and ends lines at line feeds alone, as both tools do.
pub(crate) fn unified_diff(name: &[u8], before: &[u8], after: &[u8]) -> Vec<u8> {
    let diff = diffy::create_patch_bytes(before, after);
    let whole = diffy::PatchFormatter::new().suppress_blank_empty(false);
    let mut written = Vec::new();
    whole.write_patch_into(&diff, &mut written).expect("a vector takes any bytes");
    let hunks = written.splitn(3, |&byte| byte == b'\n').nth(2).unwrap_or_default();
    [&header("--- ", "a/", name), &header("+++ ", "b/", name), hunks].concat()
}

/// A name with spaces ends in a tab, and one with stranger bytes is quoted as in C.
fn header(sign: &str, side: &str, name: &[u8]) -> Vec<u8> {
    let is_strange = |byte: &u8| byte.is_ascii_control() || b"\"\\".contains(byte);
    if name.iter().any(is_strange) {
        let spell = |byte: &u8| {
            if is_strange(byte) || !byte.is_ascii() { format!("\\{byte:03o}") } else { char::from(*byte).into() }
        };
        return format!("{sign}\"{side}{}\"\n", name.iter().map(spell).collect::<String>()).into_bytes();
    }
    [sign.as_bytes(), side.as_bytes(), name, if name.contains(&b' ') { b"\t\n" } else { b"\n" }].concat()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn line_ends_are_kept_and_a_missing_one_is_marked() {
        let diff = unified_diff(b"my a.c", b"a\r\n\nb\rc", b"a\r\n\nb\rd");
        let hunk =
            "@@ -1,3 +1,3 @@\n a\r\n \n-b\rc\n\\ No newline at end of file\n+b\rd\n\\ No newline at end of file\n";
        assert_eq!(String::from_utf8(diff).unwrap(), format!("--- a/my a.c\t\n+++ b/my a.c\t\n{hunk}"));
    }

    #[test]
    fn a_name_cannot_break_its_line() {
        assert_eq!(header("--- ", "a/", b"x\n\"y"), b"--- \"a/x\\012\\042y\"\n");
    }
}
