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
    kept: VecDeque<u8>,
    keep: Keep,
    total_bytes: u64,
}

enum Keep {
    FirstBytes(usize),
    LastBytes(usize),
}

impl Capture {
    pub fn head(pipe: impl Into<OwnedFd>, bytes: u64) -> io::Result<Self> {
        Self::new(pipe.into(), Keep::FirstBytes(bytes as usize))
    }

    pub fn tail(pipe: impl Into<OwnedFd>, bytes: u64) -> io::Result<Self> {
        Self::new(pipe.into(), Keep::LastBytes(bytes as usize))
    }

    fn new(pipe: OwnedFd, keep: Keep) -> io::Result<Self> {
        rustix::io::ioctl_fionbio(&pipe, true)?;
        Ok(Self { pipe: Some(pipe.into()), kept: VecDeque::new(), keep, total_bytes: 0 })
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

    pub fn into_bytes(self) -> Vec<u8> {
        self.kept.into()
    }

    fn store(&mut self, chunk: &[u8]) {
        self.total_bytes += chunk.len() as u64;
        self.kept.extend(chunk);
        match self.keep {
            Keep::FirstBytes(bytes) => self.kept.truncate(bytes),
            Keep::LastBytes(bytes) => drop(self.kept.drain(..self.kept.len().saturating_sub(bytes))),
        }
    }
}
