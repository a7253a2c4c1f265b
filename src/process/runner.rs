//! The way in: turns a file into an executable, and an executable and its input into a run.

use std::path::Path;

use super::pool::Pool;
use super::{BuildOptions, Error, Executable, KIB, Limits, Redirects, Run, build};

const ERROR_TAIL_BYTES: usize = 8 * KIB as usize;

/// Supervisors start when first needed, and are waited for on drop.
///
/// `cancelled` is asked about every 10 ms. Once it is true, a call cleans up and returns
/// [`Error::Cancelled`].
#[derive(Default)]
pub(crate) struct Runner {
    pool: Pool,
}

impl Runner {
    pub(crate) fn new() -> Self {
        Self::default()
    }

    /// Builds a source file, or finds it in the cache. Any other file must be executable.
    pub(crate) fn prepare(
        &self,
        path: &Path,
        options: &BuildOptions,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Executable, Error> {
        build::prepare(&self.pool, path, options, cancelled)
    }

    /// Runs a program once, in a scratch folder. No process or file of it remains afterwards.
    pub(crate) fn run(
        &self,
        executable: &Executable,
        input: &[u8],
        redirects: &Redirects,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        redirects.check()?;
        let request = executable.request(input, redirects, limits, ERROR_TAIL_BYTES as u64);
        let outcome = self.pool.execute(&request, cancelled)?;
        let errors = String::from_utf8_lossy(&outcome.error_tail);
        let tail_start = outcome.error_tail.len().saturating_sub(ERROR_TAIL_BYTES);
        Ok(Run {
            ending: executable.ending(&outcome, &errors)?,
            sanitizer: executable.sanitizer_report(&errors),
            error_tail: String::from_utf8_lossy(&outcome.error_tail[tail_start..]).into_owned(),
            output: outcome.output,
            cpu: outcome.cpu,
            idle: outcome.idle,
            output_share: outcome.output_share,
            peak_memory_bytes: outcome.peak_memory_bytes,
            read_standard_input: outcome.read_standard_input,
        })
    }
}
