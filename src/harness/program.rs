//! An outside program as a solver under test.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use super::solver::{Cancelled, GiveUp, MemoryError, Output, Solver, Stop};
use crate::maze::{Maze, Spacing};
use crate::process::{self, BuildOptions, Ending, Executable, Limits, Redirects, Run, Runner};
use crate::verdict::{Given, MEBIBYTE, Verdict};

/// Unless a judge's are given, limits only catch runaways.
pub(crate) const RUNAWAY_LIMITS: Limits = Limits { cpu: Duration::from_secs(10), memory_bytes: 2048 * MEBIBYTE };
/// More than the sanitizers cost, so that they get to the end of a heavy input.
const SANITIZER_SLOWDOWN: u32 = 20;
/// How much of a stray token, and of standard error, a verdict keeps.
const TOKEN_CHARACTERS: usize = 60;
const ERROR_LINES: usize = 12;

#[derive(Clone)]
pub(crate) struct ProgramOptions {
    pub cflags: Vec<String>,
    pub sanitize: bool,
    pub redirects: Redirects,
    pub limits: Limits,
    pub messy_input: bool,
}

pub(crate) struct Program<'a> {
    name: String,
    runner: &'a Runner,
    options: ProgramOptions,
    executable: Executable,
    /// Only C and C++ can be built under the sanitizers.
    sanitizable_source: Option<PathBuf>,
    sanitized: OnceLock<Executable>,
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
    /// From a source file, which is built, or an executable.
    pub fn from_path(
        runner: &'a Runner,
        path: &Path,
        options: &ProgramOptions,
        cancelled: Cancelled,
    ) -> Result<Self, Stop> {
        let executable =
            runner.prepare(path, &BuildOptions { cflags: options.cflags.clone(), sanitize: false }, cancelled)?;
        let sanitizable_source = process::can_sanitize(path).then(|| path.to_owned());
        let program = Self { sanitizable_source, ..Self::new(runner, path.display().to_string(), executable, options) };
        if options.sanitize {
            program.sanitized(cancelled)?;
        }
        Ok(program)
    }

    pub fn from_command_line(runner: &'a Runner, line: &str, options: &ProgramOptions) -> Result<Self, Stop> {
        Ok(Self::new(runner, line.to_owned(), Executable::from_command_line(line, &options.redirects)?, options))
    }

    fn new(runner: &'a Runner, name: String, executable: Executable, options: &ProgramOptions) -> Self {
        Self {
            name,
            runner,
            options: options.clone(),
            executable,
            sanitizable_source: None,
            sanitized: OnceLock::new(),
        }
    }

    pub fn renamed(self, name: String) -> Self {
        Self { name, ..self }
    }

    /// What a user should know about how it was built.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        let is_unsanitized = self.options.sanitize && self.sanitizable_source.is_none();
        let unsanitized = is_unsanitized.then_some("--sanitize has no effect: it needs a C or C++ source file");
        self.executable.notes.iter().map(String::as_str).chain(unsanitized)
    }

    fn sanitized(&self, cancelled: &dyn Fn() -> bool) -> Result<Option<&Executable>, Stop> {
        if let Some(source) = self.sanitizable_source.as_ref().filter(|_| self.sanitized.get().is_none()) {
            let built = self.runner.prepare(
                source,
                &BuildOptions { cflags: self.options.cflags.clone(), sanitize: true },
                cancelled,
            )?;
            self.sanitized.get_or_init(|| built);
        }
        Ok(self.sanitized.get())
    }

    /// The run under the sanitizers, if they reported something. They cost time and memory that are
    /// not the program's own, so the judge's limits are not applied here.
    fn sanitizer_run(
        &self,
        input: &str,
        plain_cpu: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Stop> {
        let Some(sanitized) = self.sanitized(cancelled)? else { return Ok(None) };
        let limits = Limits { cpu: RUNAWAY_LIMITS.cpu + plain_cpu * SANITIZER_SLOWDOWN, ..RUNAWAY_LIMITS };
        let run = self.runner.run(sanitized, input.as_bytes(), &self.options.redirects, limits, cancelled)?;
        Ok(run.sanitizer.is_some().then_some(run))
    }
}

impl Solver for Program<'_> {
    fn name(&self) -> &str {
        &self.name
    }

    fn run(&self, mazes: &[Maze], spacing: Spacing, timeout: Duration, give_up: GiveUp) -> Result<Output, Stop> {
        let ProgramOptions { limits, ref redirects, sanitize, .. } = self.options;
        let began = Instant::now();
        let input = spacing.input(mazes);
        let run = self.runner.run(
            &self.executable,
            input.as_bytes(),
            redirects,
            Limits { cpu: timeout, ..limits },
            &|| give_up(began.elapsed()),
        )?;
        let (answers, output_trouble) = read_output(whole_words(&run), mazes.len());
        let mut trouble = ending_trouble(&run, limits).or(output_trouble);
        let checks_began = Instant::now();
        if sanitize && trouble.is_none() {
            let reported = self.sanitizer_run(&input, run.cpu, &|| give_up(Duration::ZERO))?;
            trouble = reported
                .map(|_| Verdict::Crash { how: "stopped by a sanitizer".to_owned(), error_tail: String::new() });
        }
        let ignored_input = !run.read_standard_input && redirects.input_file.is_none();
        Ok(Output {
            answers,
            trouble,
            cpu: run.cpu,
            idle: run.idle,
            checking: checks_began.elapsed(),
            peak_memory_bytes: run.peak_memory_bytes,
            ignored_input,
        })
    }

    fn time_limit(&self) -> Option<Duration> {
        Some(self.options.limits.cpu)
    }

    fn messy_spacings(&self) -> &[Spacing] {
        if self.options.messy_input { &Spacing::MESSY } else { &[] }
    }

    fn inspect(&self, mazes: &[Maze], spacing: Spacing, cancelled: Cancelled) -> Result<Option<MemoryError>, Stop> {
        match self.sanitizer_run(&spacing.input(mazes), Duration::ZERO, cancelled) {
            // The finding stands without the sanitizers, which not every compiler has.
            Err(Stop::CannotRun(_)) => Ok(None),
            run => Ok(run?
                .and_then(|run| run.sanitizer)
                .map(|report| MemoryError { message: report.message, location: report.location })),
        }
    }
}

/// A program that did not end by itself may have been stopped in the middle of an answer.
fn whole_words(run: &Run) -> &[u8] {
    let whole = run.output.iter().rposition(u8::is_ascii_whitespace).unwrap_or(0);
    if matches!(run.ending, Ending::Exited(_)) { &run.output } else { &run.output[..whole] }
}

fn ending_trouble(run: &Run, limits: Limits) -> Option<Verdict> {
    let crash = |how| {
        let lines: Vec<_> = run.error_tail.trim_end().lines().collect();
        Verdict::Crash { how, error_tail: lines[lines.len().saturating_sub(ERROR_LINES)..].join("\n") }
    };
    Some(match run.ending {
        Ending::Exited(0) => return None,
        Ending::Exited(code) => crash(format!("exit code {code}")),
        Ending::Signalled(signal) => crash(format!("{} (signal {signal})", process::signal_name(signal))),
        Ending::CpuLimit | Ending::Blocked => {
            Verdict::TimeLimit { limit: limits.cpu, blocked: run.ending == Ending::Blocked }
        }
        Ending::MemoryLimit => Verdict::MemoryLimit { limit_bytes: limits.memory_bytes },
        Ending::OutputLimit => Verdict::OutputLimit,
    })
}

/// The answers as far as they can be read, and what is wrong with the rest.
fn read_output(output: &[u8], mazes: usize) -> (Vec<Given>, Option<Verdict>) {
    let shown = |token: &[u8]| {
        let text = token
            .utf8_chunks()
            .flat_map(|chunk| [chunk.valid().to_owned(), chunk.invalid().escape_ascii().to_string()]);
        text.collect::<String>().chars().take(TOKEN_CHARACTERS).collect()
    };
    let mut answers = Vec::with_capacity(mazes);
    for token in output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty()) {
        let text = str::from_utf8(token);
        // Judges compare text, so `05` and `+5` are not 5.
        let number = text.ok().and_then(|text| text.parse::<i64>().ok().filter(|number| number.to_string() == text));
        if answers.len() == mazes && text.is_ok() {
            return (answers, Some(Verdict::ExtraOutput { token: shown(token) }));
        }
        if number.is_none() && token != b"impossible" {
            return (answers, Some(Verdict::MalformedOutput { token: shown(token) }));
        }
        answers.push(number);
    }
    let trouble = (answers.len() < mazes).then_some(Verdict::MissingOutput);
    (answers, trouble)
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn output_is_compared_by_tokens() {
        assert_eq!(read_output(b"\r\n5 \r\n\n\timpossible\n-1", 3), (vec![Some(5), None, Some(-1)], None));
    }

    #[test]
    fn anything_else_is_named() {
        let malformed = |token: &str| Some(Verdict::MalformedOutput { token: token.to_owned() });
        assert_eq!(read_output(b"5", 2), (vec![Some(5)], Some(Verdict::MissingOutput)));
        assert_eq!(read_output(b"5 done", 1), (vec![Some(5)], Some(Verdict::ExtraOutput { token: "done".to_owned() })));
        assert_eq!(read_output(b"Impossible", 1).1, malformed("Impossible"));
        assert_eq!(read_output(b"05", 1).1, malformed("05"));
        assert_eq!(read_output(b"5\n\xff", 1).1, malformed("\\xff"));
    }
}
