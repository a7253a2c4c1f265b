//! Whether a patch gives the sanitizers something new to report.

use std::sync::OnceLock;

use super::Repair;
use super::input::{Input, MAX_MODEST_STATES};
use crate::harness::{Cancelled, Program, RUNAWAY_LIMITS, Stop};
use crate::process::{self, BuildOptions, Executable, SanitizerReport};

/// Optimising takes longer than these few runs.
const C_FLAG: &str = "-O0";

/// What the sanitizers made of a patched source.
pub(crate) enum Sanitizers {
    Clean,
    /// The source has this report without the patch too.
    AsBefore(SanitizerReport),
    /// The compiler or the machine cannot use them.
    Missing,
    NotApplicable,
}

pub(super) struct SanitizerCheck<'a> {
    pub repair: &'a Repair<'a>,
    pub cflags: &'a [String],
    pub original: &'a Program<'a>,
    pub ladder: &'a [Input],
    /// Built once there is a report to compare.
    pub sanitized_original: OnceLock<Option<Executable>>,
}

impl SanitizerCheck<'_> {
    /// `None` if there is a new report.
    pub fn run(&self, edited: &[u8], failures: &[Input], cancelled: Cancelled) -> Result<Option<Sanitizers>, Stop> {
        if !process::can_sanitize(self.repair.path) {
            return Ok(Some(Sanitizers::NotApplicable));
        }
        match self.compare(edited, failures, cancelled) {
            Err(Stop::CannotRun(_)) => Ok(Some(Sanitizers::Missing)),
            compared => compared,
        }
    }

    fn compare(&self, edited: &[u8], failures: &[Input], cancelled: Cancelled) -> Result<Option<Sanitizers>, Stop> {
        let Some(patched) = self.build(edited, cancelled)? else {
            return Ok(self.sanitized_original(cancelled)?.is_none().then_some(Sanitizers::Missing));
        };
        let large =
            self.repair.large_files().map(|file| Input::new(file.mazes.clone(), file.spacing, self.repair.oracle));
        let large: Vec<_> = large.filter(|input| input.states() <= MAX_MODEST_STATES).collect();
        let added_lines = line_count(edited).saturating_sub(line_count(&self.repair.source.bytes));
        let mut harmless: Vec<SanitizerReport> = Vec::new();
        for (number, input) in self.ladder.iter().chain(failures).chain(&large).enumerate() {
            let mut reports = self.reports(&patched, input, cancelled)?;
            reports.retain(|report| !harmless.iter().any(|known| is_same(known, report, 0)));
            if reports.is_empty() {
                continue;
            }
            let Some(original) = self.sanitized_original(cancelled)? else { return Ok(None) };
            let old = self.reports(original, input, cancelled)?;
            let are_old = reports.iter().all(|report| old.iter().any(|old| is_same(old, report, added_lines)));
            // A report that comes only with a failure is its cause, which the patch merely hides.
            if !are_old || (number >= self.ladder.len() && !self.repair.passes(self.original, input)?) {
                return Ok(None);
            }
            harmless.extend(reports);
        }
        Ok(Some(harmless.into_iter().next().map_or(Sanitizers::Clean, Sanitizers::AsBefore)))
    }

    fn build(&self, source: &[u8], cancelled: Cancelled) -> Result<Option<Executable>, Stop> {
        let cflags = self.cflags.iter().cloned().chain([C_FLAG.to_owned()]).collect();
        let options = BuildOptions { cflags, sanitize: true, edited: Some(source.to_vec()) };
        match self.repair.runner.prepare(self.repair.path, &options, cancelled) {
            Err(process::Error::Cancelled) => Err(Stop::Cancelled),
            built => Ok(built.ok()),
        }
    }

    fn sanitized_original(&self, cancelled: Cancelled) -> Result<Option<&Executable>, Stop> {
        if self.sanitized_original.get().is_none() {
            let built = self.build(&self.repair.source.bytes, cancelled)?;
            self.sanitized_original.get_or_init(|| built);
        }
        Ok(self.sanitized_original.get().and_then(Option::as_ref))
    }

    fn reports(
        &self,
        executable: &Executable,
        input: &Input,
        cancelled: Cancelled,
    ) -> Result<Vec<SanitizerReport>, Stop> {
        let Repair { runner, options, .. } = self.repair;
        let run = runner.run(
            &executable.halting(false),
            input.text().as_bytes(),
            &options.redirects,
            RUNAWAY_LIMITS,
            cancelled,
        )?;
        Ok(run.reports)
    }
}

fn line_count(source: &[u8]) -> usize {
    source.split(|&byte| byte == b'\n').count()
}

fn is_same(old: &SanitizerReport, new: &SanitizerReport, added_lines: usize) -> bool {
    let line = |report: &SanitizerReport| report.location.as_ref()?.rsplit(':').next()?.parse::<usize>().ok();
    match (line(old), line(new)) {
        (Some(old), Some(new)) => (old..=old + added_lines).contains(&new),
        _ => old.message == new.message,
    }
}
