//! A source file as text to edit, and as the bytes that an edit must otherwise leave alone.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::edit::{Edit, Replacement, in_order};
use crate::process::source_encoding;

pub(crate) struct SourceFile {
    pub bytes: Vec<u8>,
    /// A carriage return that ends a line by itself is a line feed here.
    pub text: String,
    encoding: &'static Encoding,
    /// The offset in `bytes` of each offset in `text`.
    offsets: Vec<usize>,
}

impl SourceFile {
    pub fn new(bytes: Vec<u8>) -> Self {
        let (encoding, mark_length) = source_encoding(&bytes);
        let mut decoder = encoding.new_decoder_without_bom_handling();
        // No byte becomes more than three, and the decoder wants room for one more character.
        let mut text = String::with_capacity(3 * bytes.len() + 16);
        let mut offsets = vec![mark_length];
        for end in mark_length + 1..=bytes.len() {
            let _ = decoder.decode_to_string(&bytes[end - 1..end], &mut text, end == bytes.len());
            // Counted back from the end, since a malformed character comes out with the byte after it.
            offsets.extend((offsets.len()..=text.len()).map(|offset| end.saturating_sub(text.len() - offset)));
        }
        let lines: Vec<_> = text.split("\r\n").map(|part| part.replace('\r', "\n")).collect();
        Self { text: lines.join("\r\n"), bytes, encoding, offsets }
    }

    /// The file with these edits. Their line feeds become the file's own line ends.
    pub fn edited(&self, edits: &[Edit]) -> Vec<u8> {
        let (mut bytes, mut copied) = (Vec::new(), 0);
        let replacements = in_order(edits);
        for replacement in &replacements {
            let range = self.emptied_lines(replacement, &replacements).unwrap_or(replacement.range.clone());
            bytes.extend(&self.bytes[copied..self.offsets[range.start]]);
            let text = replacement.text.replace("\r\n", "\n").replace('\n', self.line_end(replacement.range.start));
            bytes.extend(self.encode(&text));
            copied = self.offsets[range.end];
        }
        bytes.extend(&self.bytes[copied..]);
        bytes
    }

    /// The lines in which a replacement leaves only white space, and that no other touches.
    fn emptied_lines(&self, replacement: &Replacement, all: &[&Replacement]) -> Option<Range<usize>> {
        let (Replacement { range, text }, lines) = (replacement, lines_around(&self.text, replacement.range.clone()));
        let left = [&self.text[lines.start..range.start], text, &self.text[range.end..lines.end]];
        let touching = all.iter().filter(|other| other.range.start <= lines.end && lines.start <= other.range.end);
        let is_emptied = left.iter().all(|part| part.trim().is_empty()) && touching.count() == 1;
        (is_emptied && lines.end < self.text.len()).then_some(lines.start..lines.end + 1)
    }

    /// That of the line at an offset, or else of the line before.
    fn line_end(&self, offset: usize) -> &'static str {
        let Some(feed) = self.text[offset..].find('\n').map(|length| offset + length).or(self.text.rfind('\n')) else {
            return "\n";
        };
        if self.text[..feed].ends_with('\r') {
            "\r\n"
        } else if self.bytes[self.offsets[feed]..self.offsets[feed + 1]].contains(&b'\r') {
            "\r"
        } else {
            "\n"
        }
    }

    /// `encoding_rs` decodes UTF-16, but does not write it.
    fn encode(&self, text: &str) -> Vec<u8> {
        match self.encoding {
            encoding if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            encoding if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding => encoding.encode(text).0.into_owned(),
        }
    }
}

/// Counted from 1.
pub(super) fn line_number(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// The whole lines that a range touches, without the last line feed.
pub(super) fn lines_around(text: &str, range: Range<usize>) -> Range<usize> {
    let start = text[..range.start].rfind('\n').map_or(0, |feed| feed + 1);
    start..text[range.end..].find('\n').map_or(text.len(), |length| range.end + length)
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::repair::slip::{Odds, Slip};

    /// Replaces the only `<`.
    fn edited(bytes: &[u8], text: &str) -> Vec<u8> {
        let source = SourceFile::new(bytes.to_vec());
        let at = source.text.find('<').unwrap();
        source.edited(&[Edit::replace(Slip::Comparison, Odds::Usual, at..at + 1, text)])
    }

    #[test]
    fn only_the_edited_bytes_change_in_any_encoding() {
        assert_eq!(edited("\u{feff}/*蛇*/<é".as_bytes(), "<="), "\u{feff}/*蛇*/<=é".as_bytes());
        assert_eq!(edited(b"/*\xd5\x5c*/<\xc9\xdf", "<="), b"/*\xd5\x5c*/<=\xc9\xdf");
        assert_eq!(edited(b"caf\xe9<\xff", "<="), b"caf\xe9<=\xff");
        assert_eq!(edited(b"\xff\xfe\xc7\x86<\0b\0", "<="), b"\xff\xfe\xc7\x86<\0=\0b\0");
        assert_eq!(edited(b"\xfe\xff\0<\0b", "<="), b"\xfe\xff\0<\0=\0b");
    }

    #[test]
    fn a_line_goes_with_its_only_statement() {
        assert_eq!(edited(b"a\r\n  <\r\nb", ""), b"a\r\nb");
        assert_eq!(edited(b"a <\nb", ""), b"a \nb");
    }

    #[test]
    fn a_new_line_ends_as_its_neighbour_does() {
        assert_eq!(edited(b"a\n<\r\n", "b\nc"), b"a\nb\r\nc\r\n");
        assert_eq!(edited(b"a\r<", "b\nc"), b"a\rb\rc");
        assert_eq!(edited(b"a\r\n<\n", "b\nc"), b"a\r\nb\nc\n");
    }
}
