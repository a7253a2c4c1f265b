//! An outside program as a solver under test.

use std::path::Path;
use std::slice;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::hints::{hints, line_with};
use super::sanitized::SanitizedBuild;
use super::{
    Cancelled, Facts, GiveUp, Input, Inspect, Inspected, Output, Solver, Stop, UNLIKE_MAZES, Variant, Wait, answers,
};
use crate::maze::{Maze, Spacing, to_judge_input};
use crate::process::{self, BuildOptions, Executable, Limits, Redirects, Role, Runner};
use crate::verdict::{MEBIBYTE, Verdict};

/// Unless a judge's are given, limits only catch runaways.
pub(crate) const RUNAWAY_LIMITS: Limits = Limits { cpu: Duration::from_secs(10), memory_bytes: 2048 * MEBIBYTE };
/// More than the sanitizers cost, so that they get to the end of a heavy input.
const SANITIZER_SLOWDOWN: u32 = 20;
/// For a look at how it reads and writes, which a program that hangs uses up.
const BRIEF_WAIT: Duration = Duration::from_millis(500);
/// Of each end of standard error, when that is what the user came for.
const ALL_ERRORS_BYTES: u64 = 32 * MEBIBYTE;

#[derive(Clone)]
pub(crate) struct ProgramOptions {
    pub cflags: Vec<String>,
    pub sanitize: bool,
    pub redirects: Redirects,
    pub limits: Limits,
    /// Whether each limit is the user's own, whatever its value.
    pub has_time_limit: bool,
    pub has_memory_limit: bool,
    pub messy_input: bool,
    /// Whether the sanitizers are used unasked, for findings and risks.
    pub may_sanitize: bool,
    /// Whether the sanitized build is made beside the plain one, and not when it is first needed.
    pub builds_ahead: bool,
    /// Then that build is not worth optimising.
    pub has_few_sanitized_runs: bool,
    pub keeps_all_errors: bool,
    /// Stands in for the bytes of a source file.
    pub edited: Option<Vec<u8>>,
}

pub(crate) struct Program<'a> {
    name: String,
    runner: &'a Runner,
    options: ProgramOptions,
    executable: Executable,
    facts: Facts,
    /// Only C and C++ can be built under the sanitizers.
    sanitized: Option<SanitizedBuild>,
}

impl From<process::Error> for Stop {
    fn from(error: process::Error) -> Self {
        match error {
            process::Error::Cancelled => Self::Cancelled,
            error => Self::CannotRun(error.to_string()),
        }
    }
}

impl<'a> Program<'a> {
    /// From a source file or a project, which is built, or an executable.
    pub fn from_path(
        runner: &'a Runner,
        path: &Path,
        options: &ProgramOptions,
        cancelled: Cancelled,
    ) -> Result<Self, Stop> {
        let build_options =
            BuildOptions { cflags: options.cflags.clone(), edited: options.edited.clone(), ..BuildOptions::default() };
        let sanitized = (process::can_sanitize(path) && (options.may_sanitize || options.sanitize))
            .then(|| SanitizedBuild::new(path, &build_options, options.has_few_sanitized_runs));
        if let Some(sanitized) = sanitized.as_ref().filter(|_| options.builds_ahead || options.sanitize) {
            sanitized.start();
        }
        let executable = runner.prepare(path, &build_options, cancelled)?;
        let program = Self::new(runner, path.display().to_string(), executable, sanitized, options);
        if let Some(sanitized) = program.sanitized.as_ref().filter(|_| options.sanitize) {
            sanitized.wait(cancelled)?;
        }
        program.refuse_windows_formats(cancelled)?;
        Ok(program)
    }

    pub fn from_command_line(
        runner: &'a Runner,
        line: &str,
        options: &ProgramOptions,
        cancelled: Cancelled,
    ) -> Result<Self, Stop> {
        let executable = Executable::from_command_line(line, &options.redirects)?;
        runner.warm_up(&executable, to_judge_input(&*UNLIKE_MAZES).as_bytes(), &options.redirects, cancelled)?;
        Ok(Self::new(runner, line.to_owned(), executable, None, options))
    }

    fn new(
        runner: &'a Runner,
        name: String,
        mut executable: Executable,
        sanitized: Option<SanitizedBuild>,
        options: &ProgramOptions,
    ) -> Self {
        if options.keeps_all_errors {
            executable.error_bytes = ALL_ERRORS_BYTES;
        }
        let facts = Facts {
            warnings: executable.warnings.clone(),
            named_files: executable.named_files.iter().map(|file| (file.name.clone(), file.place.clone())).collect(),
            mixes_buffers: line_with(&executable, r"sync_with_stdio\s*\(\s*(?:false|0)"),
            pads_numbers: line_with(&executable, r"printf.*%I64"),
            is_java: executable.is_java(),
            can_sanitize: sanitized.is_some(),
            is_always_sanitized: options.sanitize && sanitized.is_some(),
            has_messy_input: options.messy_input,
            has_time_limit: options.has_time_limit,
            has_memory_limit: options.has_memory_limit,
        };
        Self { name, runner, options: options.clone(), executable, facts, sanitized }
    }

    pub fn renamed(self, name: String) -> Self {
        Self { name, ..self }
    }

    pub fn standard(&self) -> Option<&str> {
        self.executable.standard.as_deref()
    }

    /// What a user should know about how it was built.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        let is_unsanitized = self.options.sanitize && self.sanitized.is_none();
        let unsanitized = is_unsanitized.then_some("--sanitize has no effect: it needs a C or C++ source file");
        self.executable.notes.iter().map(String::as_str).chain(unsanitized)
    }

    /// Outside Windows `%I64d` fills half of its variable. That is harmless if the other half is 0.
    fn refuse_windows_formats(&self, cancelled: Cancelled) -> Result<(), Stop> {
        let Some(line) = line_with(&self.executable, r"scanf.*%I64") else { return Ok(()) };
        let output = self.run_briefly(&UNLIKE_MAZES[..2], cancelled)?.output;
        let advice = format!("line {line} reads with %I64d, which only Windows understands: write %lld");
        output.trouble.map_or(Ok(()), |_| Err(Stop::CannotRun(format!("cannot test {}: {advice}", self.name))))
    }

    fn run_briefly(&self, mazes: &[Maze], cancelled: Cancelled) -> Result<Inspected, Stop> {
        self.inspect(Variant::Plain, Input::new(mazes, &[], Spacing::Clean), BRIEF_WAIT, cancelled)
    }

    /// The file in which it puts its answers. If it gives none, a usual name among those that it writes.
    pub fn answer_file(&self, cancelled: Cancelled) -> Result<Option<String>, Stop> {
        for maze in UNLIKE_MAZES.iter() {
            let Inspected { output, answer_file, .. } = self.run_briefly(slice::from_ref(maze), cancelled)?;
            if !output.answers.is_empty() {
                return Ok(answer_file);
            } else if output.timed_out() {
                break;
            }
        }
        let usual = self.executable.named_files.iter().find(|it| it.role == Role::Written && it.is_conventional());
        Ok(self.options.redirects.output_file.clone().or(usual.map(|file| file.name.clone())))
    }

    /// A write that it is refused on an input, and whether it is ever seen to answer without that write.
    pub fn refused_write(
        &self,
        mazes: &[Maze],
        spacing: Spacing,
        cancelled: Cancelled,
    ) -> Result<Option<(String, bool)>, Stop> {
        let refused = |input: String| {
            let limits = Limits { cpu: BRIEF_WAIT, ..self.options.limits };
            self.runner.refused_write(&self.executable, input.as_bytes(), &self.options.redirects, limits, cancelled)
        };
        let Some(path) = refused(spacing.input(mazes))? else { return Ok(None) };
        for maze in UNLIKE_MAZES.iter() {
            if self.run_briefly(slice::from_ref(maze), cancelled)?.output.trouble.is_none()
                && refused(to_judge_input([maze]))?.is_some()
            {
                return Ok(Some((path, true)));
            }
        }
        Ok(Some((path, false)))
    }

    /// Every run of the program, or of a variant of it, is made here.
    fn execute(
        &self,
        variant: Variant,
        input: Input,
        wait: Wait,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Inspected, Stop> {
        let (mut executable, mut redirects) = (self.executable.clone(), self.options.redirects.clone());
        let mut limits = Limits { cpu: wait.timeout, ..self.options.limits };
        match variant {
            Variant::Plain => executable.gives_way_after = wait.gives_way_after,
            Variant::UsualStack => executable.max_stack_bytes = process::USUAL_STACK_BYTES,
            Variant::WithoutInputFiles => executable.withhold_input_files(&mut redirects),
            Variant::MemoryLimit { bytes } => limits.memory_bytes = bytes,
            Variant::Sanitized { halts } => {
                let sanitized = self.sanitized.as_ref().ok_or(Stop::CannotRun("it has no such build".to_owned()))?;
                executable = sanitized.wait(cancelled)?.halting(halts);
                limits.memory_bytes = RUNAWAY_LIMITS.memory_bytes;
            }
        }
        let mut run = self.runner.run(&executable, &input.text(), &redirects, limits, cancelled)?;
        let answer_file = answers::take_from_any_file(&mut run, input.len(), redirects.output_file.as_deref());
        let mut output = answers::output(&run, input.len(), self.options.limits);
        output.hints = hints(&executable, &run, &output);
        Ok(Inspected { output, printed: run.output, input_file: run.input_file, answer_file, reports: run.reports })
    }
}

impl Solver for Program<'_> {
    fn name(&self) -> &str {
        &self.name
    }

    fn run(&self, input: Input, wait: Wait, give_up: GiveUp) -> Result<Output, Stop> {
        let began = Instant::now();
        let mut output = self.execute(Variant::Plain, input, wait, &|| give_up(began.elapsed()))?.output;
        if self.facts.is_always_sanitized && output.trouble.is_none() {
            // The sanitizers cost time, memory and stack that are not the program's own, so only a report counts.
            let timeout = RUNAWAY_LIMITS.cpu + output.cpu * SANITIZER_SLOWDOWN;
            let sanitized =
                self.inspect(Variant::Sanitized { halts: true }, input, timeout, &|| give_up(Duration::ZERO))?;
            let crash = Verdict::Crash { how: "stopped by a sanitizer".to_owned(), error_tail: String::new() };
            output.trouble = sanitized.reports.iter().any(|report| !report.is_stack_overflow()).then_some(crash);
            output.checking = sanitized.output.cost();
        }
        Ok(output)
    }

    fn run_each(&self, runs: &[(Input, Duration)], cancelled: Cancelled) -> Result<Vec<Output>, Stop> {
        runs.par_iter().map(|&(input, timeout)| self.run(input, Wait::up_to(timeout), &|_| cancelled())).collect()
    }

    fn time_limit(&self, _: &[Maze]) -> Option<Duration> {
        Some(self.options.limits.cpu)
    }

    fn program(&self) -> Option<&dyn Inspect> {
        Some(self)
    }
}

impl Inspect for Program<'_> {
    fn facts(&self) -> &Facts {
        &self.facts
    }

    fn inspect(
        &self,
        variant: Variant,
        input: Input,
        timeout: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Inspected, Stop> {
        self.execute(variant, input, Wait::up_to(timeout), cancelled)
    }
}
