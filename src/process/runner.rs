//! The way in: turns a file into an executable, and an executable and its input into a run.

use std::path::Path;

use super::confinement::Rules;
use super::executable::{Runtime, overflowed_its_stack};
use super::pool::Pool;
use super::protocol::{Confinement, Outcome, REFUSAL_MARK, Request};
use super::{BuildOptions, Ending, Error, Executable, Execution, Limits, Redirects, build};

/// Supervisors start when first needed, and are waited for on drop.
///
/// `cancelled` is asked about every 10 ms. Once it is true, a call cleans up and returns
/// [`Error::Cancelled`].
#[derive(Default)]
pub(crate) struct Runner {
    pool: Pool,
    /// Of every program that it runs. An edited one is confined fully if this is off.
    confinement: Confinement,
}

impl Runner {
    pub(crate) fn new() -> Self {
        Self::default()
    }

    /// Fails if the system cannot do as asked.
    pub(crate) fn confining(confinement: Confinement) -> Result<Self, Error> {
        if confinement == Confinement::Full {
            Rules::writing_only_in(Path::new("/")).map_err(Error::CannotConfine)?;
        }
        Ok(Self { confinement, ..Self::default() })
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

    /// Lets a command line such as `cargo run` do its building, by running it until it reads `input`.
    pub(crate) fn warm_up(
        &self,
        executable: &Executable,
        input: &[u8],
        redirects: &Redirects,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<(), Error> {
        let Runtime::Shell(command) = &executable.runtime else { return Ok(()) };
        if !command.may_build() {
            return Ok(());
        }
        let request = executable.request(input, redirects, build::PROJECT_LIMITS, self.confinement);
        let outcome = self.pool.execute(&Request { stops_once_read: true, ..request }, cancelled)?;
        match outcome.ending {
            Ending::Exited(1..) if outcome.read_input == Some(false) && !outcome.errors.is_empty() => {
                Err(command.cannot_start(&executable.errors(&outcome)))
            }
            _ => Ok(()),
        }
    }

    /// Runs a program once, in a scratch folder. No process or file of it remains afterwards.
    pub(crate) fn run(
        &self,
        executable: &Executable,
        input: &[u8],
        redirects: &Redirects,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Execution, Error> {
        redirects.check()?;
        let request = executable.request(input, redirects, limits, self.confinement);
        let outcome = self.execute(executable, &request, cancelled);
        executable.watched.iter().try_for_each(|file| file.check())?;
        let outcome = outcome?;
        let errors = executable.errors(&outcome);
        let ending = executable.ending(&outcome, &errors, limits)?;
        Ok(Execution {
            stack_overflow: overflowed_its_stack(&outcome, ending, &errors),
            reports: executable.sanitizer_reports(&outcome, &errors)?,
            ending,
            errors,
            output: outcome.output,
            written: outcome.written,
            cpu: outcome.cpu,
            idle: outcome.idle,
            peak_memory_bytes: outcome.peak_memory_bytes,
            ignored_input: outcome.read_input == Some(false),
            input_file: outcome.input_file,
        })
    }

    /// The first path outside its scratch folder that a confined program tries to change on this input.
    pub(crate) fn refused_write(
        &self,
        executable: &Executable,
        input: &[u8],
        redirects: &Redirects,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<String>, Error> {
        let request = Request { is_traced: true, ..executable.request(input, redirects, limits, self.confinement) };
        if request.confinement != Confinement::Full {
            return Ok(None);
        }
        let errors = executable.errors(&self.execute(executable, &request, cancelled)?);
        Ok(errors.lines().rev().find_map(|line| line.strip_prefix(REFUSAL_MARK)).map(str::to_owned))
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
