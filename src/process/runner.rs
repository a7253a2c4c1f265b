//! The way in: turns a file into an executable, and an executable and its input into a run.

use std::path::Path;

use super::pool::Pool;
use super::protocol::{Outcome, Request};
use super::{BuildOptions, Ending, Error, Executable, KIB, Limits, Redirects, Run, build};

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

    /// Builds a source file or a Cargo project, or finds it in the cache. Any other file must be executable.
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
        let outcome = self.execute(executable, &request, cancelled);
        executable.watched.iter().try_for_each(|file| file.check())?;
        let outcome = outcome?;
        let errors = executable.errors(&outcome);
        let tail_start = errors.len().saturating_sub(ERROR_TAIL_BYTES);
        Ok(Run {
            ending: executable.ending(&outcome, &errors, limits)?,
            sanitizer: executable.sanitizer_report(&outcome, &errors)?,
            error_tail: String::from_utf8_lossy(&errors.as_bytes()[tail_start..]).into_owned(),
            output: match outcome.written.into_iter().next() {
                Some(file) if outcome.output.trim_ascii().is_empty() => file.start,
                _ => outcome.output,
            },
            cpu: outcome.cpu,
            idle: outcome.idle,
            peak_memory_bytes: outcome.peak_memory_bytes,
            read_standard_input: outcome.read_input != Some(false),
        })
    }

    /// Tries again if the build was deleted from the cache in the meantime.
    fn execute(
        &self,
        executable: &Executable,
        request: &Request,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Outcome, Error> {
        let Some(build) = &executable.build else { return self.pool.execute(request, cancelled) };
        loop {
            let restorations = build.files.restorations();
            let outcome = self.pool.execute(request, cancelled);
            if matches!(outcome, Ok(Outcome { ending: Ending::Exited(0), .. }) | Err(Error::Cancelled)) {
                return outcome;
            }
            build.files.restore()?;
            if build.files.restorations() == restorations {
                return outcome;
            }
        }
    }
}
