//! Bytes to numbered lines, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// No row comes near this, however it is spaced.
pub(super) const MAX_LINE_BYTES: usize = 1 << 16;

pub(super) struct Lines<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    after_carriage_return: bool,
    /// The current line without its ending, cut off a little past [`MAX_LINE_BYTES`].
    pub text: Vec<u8>,
    /// Counted from 1.
    pub number: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self {
            source: BufReader::with_capacity(MAX_LINE_BYTES, decoded),
            after_carriage_return: false,
            text: Vec::new(),
            number: 0,
        }
    }

    /// Moves to the next line, which ends in LF, CRLF or CR. False at the end of the input.
    pub fn advance(&mut self) -> io::Result<bool> {
        self.text.clear();
        while self.text.len() <= MAX_LINE_BYTES {
            let buffer = self.source.fill_buf()?;
            if buffer.is_empty() {
                if self.text.is_empty() {
                    return Ok(false);
                }
                break;
            }
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            self.text.extend_from_slice(&buffer[..length]);
            self.after_carriage_return = buffer.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                break;
            }
        }
        self.number += 1;
        Ok(true)
    }
}
