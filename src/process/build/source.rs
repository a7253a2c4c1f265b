//! A source file, decoded from whichever encoding its author's editor used.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use crate::process::Error;

#[derive(Clone)]
pub(in crate::process) struct Source {
    /// As the user gave it, so that messages are short, unless it would pass for an option.
    pub path: PathBuf,
    pub absolute_path: PathBuf,
    pub text: String,
    /// The file is not plain UTF-8, so compilers must be given a copy of `text`.
    pub needs_copy: bool,
    pub is_edited: bool,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Error> {
        let read = |file: std::fs::Metadata| match file.is_file() {
            true => std::fs::read(path),
            // Opening a named pipe would wait for ever.
            false => Err(std::io::Error::other("it is not a regular file")),
        };
        let bytes =
            path.metadata().and_then(read).map_err(|cause| Error::Unreadable { path: path.to_owned(), cause })?;
        let text = decode(&bytes);
        let looks_like_option = path.to_string_lossy().starts_with(['-', '@']);
        Ok(Self {
            path: Path::new(if looks_like_option { "." } else { "" }).join(path),
            absolute_path: std::path::absolute(path)?,
            needs_copy: text.as_bytes() != bytes,
            is_edited: false,
            text,
        })
    }

    pub fn edited(self, bytes: Option<&[u8]>) -> Self {
        let Some(bytes) = bytes else { return self };
        Self { text: decode(bytes), needs_copy: true, is_edited: true, ..self }
    }

    pub fn name(&self) -> String {
        self.path.display().to_string()
    }

    pub fn folder(&self) -> &Path {
        self.absolute_path.parent().expect("a file is in a folder")
    }
}

/// Follows a byte-order mark, whose length comes second. Without one, what is not UTF-8 is taken for GBK.
pub(crate) fn source_encoding(bytes: &[u8]) -> (&'static Encoding, usize) {
    let guess = if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::GBK };
    Encoding::for_bom(bytes).unwrap_or((guess, 0))
}

pub(crate) fn decode(bytes: &[u8]) -> String {
    source_encoding(bytes).0.decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn a_gbk_character_does_not_leave_a_backslash() {
        assert_eq!(decode(b"// \xd5\x5c\nint x;"), "// 誠\nint x;");
    }

    #[test]
    fn byte_order_marks_are_followed_and_dropped() {
        assert_eq!(decode(b"\xef\xbb\xbfx"), "x");
        assert_eq!(decode(b"\xff\xfex\0\n\0"), "x\n");
        assert_eq!(decode(b"\xfe\xff\0x\0\n"), "x\n");
    }

    #[test]
    fn other_encodings_keep_their_lines() {
        assert_eq!(decode("// 迷宫\n".as_bytes()), "// 迷宫\n");
        assert_eq!(decode(b"// caf\xe9\nint x;"), "// caf\u{fffd}\nint x;");
    }
}
