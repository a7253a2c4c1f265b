//! An outside program as a solver under test.

use std::path::Path;
use std::slice;
use std::time::{Duration, Instant};

use super::answers;
use super::hints::{hints, line_with};
use super::risks::{self, Assessment, Samples};
use super::sanitized::SanitizedBuild;
use super::solver::{Cancelled, GiveUp, MemoryError, Output, Solver, Stop, Wait, Warning};
use super::symptoms::UNLIKE_MAZES;
use crate::maze::{Maze, Spacing, to_judge_input};
use crate::process::{self, BuildOptions, Executable, Execution, Limits, Redirects, Role, Runner};
use crate::verdict::{MEBIBYTE, Verdict};

/// Unless a judge's are given, limits only catch runaways.
pub(crate) const RUNAWAY_LIMITS: Limits = Limits { cpu: Duration::from_secs(10), memory_bytes: 2048 * MEBIBYTE };
/// More than the sanitizers cost, so that they get to the end of a heavy input.
const SANITIZER_SLOWDOWN: u32 = 20;
/// For a run that only adds to a finding, and that may hang where the plain one did not.
const INSPECTION_LIMITS: Limits = Limits { cpu: Duration::from_secs(3), ..RUNAWAY_LIMITS };
/// For a look at how it reads and writes, which a program that hangs uses up.
const BRIEF_WAIT: Duration = Duration::from_millis(300);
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
    pub keeps_all_errors: bool,
    /// Stands in for the bytes of a source file.
    pub edited: Option<Vec<u8>>,
}

pub(crate) struct Program<'a> {
    name: String,
    runner: &'a Runner,
    pub(super) options: ProgramOptions,
    pub(super) executable: Executable,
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
            BuildOptions { cflags: options.cflags.clone(), sanitize: false, edited: options.edited.clone() };
        let sanitized = (process::can_sanitize(path) && (options.may_sanitize || options.sanitize))
            .then(|| SanitizedBuild::new(path, &build_options));
        if let Some(sanitized) = sanitized.as_ref().filter(|_| options.builds_ahead || options.sanitize) {
            sanitized.start();
        }
        let executable = runner.prepare(path, &build_options, cancelled)?;
        let program = Self { sanitized, ..Self::new(runner, path.display().to_string(), executable, options) };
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
        Ok(Self::new(runner, line.to_owned(), executable, options))
    }

    fn new(runner: &'a Runner, name: String, mut executable: Executable, options: &ProgramOptions) -> Self {
        if options.keeps_all_errors {
            executable.error_bytes = ALL_ERRORS_BYTES;
        }
        Self { name, runner, options: options.clone(), executable, sanitized: None }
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
        let output =
            self.run(&UNLIKE_MAZES[..2], Spacing::Clean, Wait::up_to(INSPECTION_LIMITS.cpu), &|_| cancelled())?;
        let advice = format!("line {line} reads with %I64d, which only Windows understands: write %lld");
        output.trouble.map_or(Ok(()), |_| Err(Stop::CannotRun(format!("cannot test {}: {advice}", self.name))))
    }

    fn run_briefly(&self, maze: &Maze, cancelled: Cancelled) -> Result<Output, Stop> {
        self.run(slice::from_ref(maze), Spacing::Clean, Wait::up_to(BRIEF_WAIT), &|_| cancelled())
    }

    /// The file in which it puts its answers. If it gives none, a usual name among those that it writes.
    pub fn answer_file(&self, cancelled: Cancelled) -> Result<Option<String>, Stop> {
        for maze in UNLIKE_MAZES.iter() {
            let output = self.run_briefly(maze, cancelled)?;
            if !output.answers.is_empty() {
                return Ok(output.answer_file);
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
            if self.run_briefly(maze, cancelled)?.trouble.is_none() && refused(to_judge_input([maze]))?.is_some() {
                return Ok(Some((path, true)));
            }
        }
        Ok(Some((path, false)))
    }

    /// One run of this program, or of a variant of it, on an input that holds so many mazes.
    pub(super) fn run_variant(
        &self,
        (executable, redirects): (&Executable, &Redirects),
        (input, mazes): (&[u8], usize),
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<(Execution, Output), Stop> {
        let mut run = self.runner.run(executable, input, redirects, limits, cancelled)?;
        let answer_file = answers::take_from_any_file(&mut run, mazes, redirects.output_file.as_deref());
        let output = Output { answer_file, ..answers::output(&run, mazes, self.options.limits) };
        Ok((run, output))
    }

    /// Every report of the sanitizers. An error if they cannot be used here.
    pub(super) fn memory_errors(
        &self,
        input: &str,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Vec<MemoryError>, Stop> {
        let Some(sanitized) = &self.sanitized else { return Ok(Vec::new()) };
        let going_on = sanitized.wait(cancelled)?.going_on();
        let run = self.runner.run(&going_on, input.as_bytes(), &self.options.redirects, limits, cancelled)?;
        let reports = run.sanitizer.into_iter().chain(run.later_reports);
        Ok(reports.map(|report| MemoryError { message: report.message, location: report.location }).collect())
    }

    /// The sanitizers cost time, memory and stack that are not the program's own, so only a report counts.
    fn is_stopped_by_a_sanitizer(&self, input: &[u8], plain_cpu: Duration, give_up: GiveUp) -> Result<bool, Stop> {
        let Some(sanitized) = self.sanitized.as_ref().filter(|_| self.options.sanitize) else { return Ok(false) };
        let cancelled = || give_up(Duration::ZERO);
        let limits = Limits { cpu: RUNAWAY_LIMITS.cpu + plain_cpu * SANITIZER_SLOWDOWN, ..RUNAWAY_LIMITS };
        let run = self.runner.run(sanitized.wait(&cancelled)?, input, &self.options.redirects, limits, &cancelled)?;
        Ok(run.sanitizer.is_some_and(|report| !MemoryError::is_stack_overflow(&report.message)))
    }
}

impl Solver for Program<'_> {
    fn name(&self) -> &str {
        &self.name
    }

    fn run(&self, mazes: &[Maze], spacing: Spacing, wait: Wait, give_up: GiveUp) -> Result<Output, Stop> {
        self.run_file(spacing.input(mazes).as_bytes(), mazes, wait, give_up)
    }

    fn run_file(&self, input: &[u8], mazes: &[Maze], wait: Wait, give_up: GiveUp) -> Result<Output, Stop> {
        let (began, limits) = (Instant::now(), Limits { cpu: wait.timeout, ..self.options.limits });
        let plain = (&self.executable.giving_way_after(wait.gives_way_after), &self.options.redirects);
        let (run, mut output) = self.run_variant(plain, (input, mazes.len()), limits, &|| give_up(began.elapsed()))?;
        output.hints = hints(&self.executable, &run, &output);
        let checks_began = Instant::now();
        if output.trouble.is_none() && self.is_stopped_by_a_sanitizer(input, run.cpu, give_up)? {
            output.trouble =
                Some(Verdict::Crash { how: "stopped by a sanitizer".to_owned(), error_tail: String::new() });
        }
        Ok(Output { checking: checks_began.elapsed(), ..output })
    }

    fn time_limit(&self) -> Option<Duration> {
        Some(self.options.limits.cpu)
    }

    fn runs_side_by_side(&self) -> bool {
        true
    }

    fn messy_spacings(&self) -> &[Spacing] {
        if self.options.messy_input { &Spacing::MESSY } else { &[] }
    }

    fn warnings(&self) -> Vec<Warning> {
        let warnings = self.executable.warnings.iter().cloned();
        warnings.map(|warning| Warning { location: warning.location, message: warning.message }).collect()
    }

    fn inspect(&self, mazes: &[Maze], spacing: Spacing, cancelled: Cancelled) -> Result<Vec<MemoryError>, Stop> {
        match self.memory_errors(&spacing.input(mazes), INSPECTION_LIMITS, cancelled) {
            // The finding stands without the sanitizers, which not every compiler or machine can run.
            Err(Stop::CannotRun(_)) => Ok(Vec::new()),
            errors => errors,
        }
    }

    fn reads_past_the_end(&self, cancelled: Cancelled) -> Result<bool, Stop> {
        /// Their answers overflow a buffer of 8 KiB, so some are seen even if the program never ends.
        const MAZES_AFTER_THE_END: usize = 1000;
        /// A program that hangs for another reason uses all of it.
        const WAIT: Duration = Duration::from_secs(1);
        const IMPOSSIBLE_MAZE: &str = "2 0\nK#\n#T\n";
        let input = to_judge_input(&UNLIKE_MAZES[..1]) + &IMPOSSIBLE_MAZE.repeat(MAZES_AFTER_THE_END) + "0 0\n";
        let limits = Limits { cpu: WAIT.min(self.options.limits.cpu), ..self.options.limits };
        let plain = (&self.executable, &self.options.redirects);
        let (_, output) = self.run_variant(plain, (input.as_bytes(), MAZES_AFTER_THE_END), limits, cancelled)?;
        // One that answers the `0 0` itself, and then stops, has not stopped at it either.
        Ok(output.answers.len() > 2 || (output.answers.len() == 2 && output.answers[1].is_none()))
    }

    fn mixes_buffers(&self) -> Option<usize> {
        line_with(&self.executable, r"sync_with_stdio\s*\(\s*(?:false|0)")
    }

    fn assess(&self, samples: &Samples, cancelled: Cancelled) -> Assessment {
        risks::assess(self, samples, cancelled)
    }
}
