//! Reads a program's pipe without blocking, keeping a bounded part of it.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

/// As much as a pipe usually holds.
const CHUNK_BYTES: usize = 64 * 1024;
/// As much as a pipe can be made to hold.
const MAX_PIPE_BYTES: u64 = crate::process::MIB;

pub(super) struct Capture {
    /// `None` after the end, since a closed pipe would wake `poll` for ever.
    pipe: Option<File>,
    head: Vec<u8>,
    tail: VecDeque<u8>,
    head_bytes: usize,
    tail_bytes: usize,
    total_bytes: u64,
}

impl Capture {
    /// Keeps so many bytes of the start, and of the end.
    pub fn new(pipe: impl Into<OwnedFd>, head_bytes: u64, tail_bytes: u64) -> io::Result<Self> {
        let pipe = pipe.into();
        rustix::io::ioctl_fionbio(&pipe, true)?;
        let (head_bytes, tail_bytes) = (head_bytes as usize, tail_bytes as usize);
        Ok(Self {
            pipe: Some(pipe.into()),
            head: Vec::new(),
            tail: VecDeque::new(),
            head_bytes,
            tail_bytes,
            total_bytes: 0,
        })
    }

    pub fn open_pipe(&self) -> Option<BorrowedFd<'_>> {
        self.pipe.as_ref().map(File::as_fd)
    }

    pub fn total_bytes(&self) -> u64 {
        self.total_bytes
    }

    /// Reads one chunk at most, so that a flood cannot hold off the checks. True if there was one.
    pub fn read_some(&mut self) -> io::Result<bool> {
        let Some(pipe) = &mut self.pipe else {
            return Ok(false);
        };
        let mut chunk = [0; CHUNK_BYTES];
        match pipe.read(&mut chunk) {
            Ok(0) => self.pipe = None,
            Ok(length) => {
                self.store(&chunk[..length]);
                return Ok(true);
            }
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            Err(error) => return Err(error),
        }
        Ok(false)
    }

    /// Reads what is in the pipe now, without waiting for whoever else may hold it.
    pub fn read_rest(&mut self) -> io::Result<()> {
        let end_bytes = self.total_bytes + MAX_PIPE_BYTES;
        while self.total_bytes < end_bytes && self.read_some()? {}
        Ok(())
    }

    /// A line marks any gap between the start and the end.
    pub fn into_bytes(mut self) -> Vec<u8> {
        let left_out = self.total_bytes - (self.head.len() + self.tail.len()) as u64;
        if left_out > 0 && self.tail_bytes > 0 {
            self.head.extend(format!("\n[{left_out} bytes left out]\n").bytes());
        }
        self.head.extend(self.tail);
        self.head
    }

    fn store(&mut self, chunk: &[u8]) {
        self.total_bytes += chunk.len() as u64;
        let (for_head, rest) = chunk.split_at(chunk.len().min(self.head_bytes - self.head.len()));
        self.head.extend(for_head);
        self.tail.extend(&rest[rest.len().saturating_sub(self.tail_bytes)..]);
        self.tail.drain(..self.tail.len().saturating_sub(self.tail_bytes));
    }
}
