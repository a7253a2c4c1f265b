//! One check for each kind of risk. Each changes one thing about a run that the program passes.

use std::slice;
use std::time::Duration;

use super::{Assessment, Samples};
use crate::harness::finding::Risk;
use crate::harness::hints::line_with;
use crate::harness::measurements::Measurements;
use crate::harness::program::{Program, RUNAWAY_LIMITS};
use crate::harness::solver::{Cancelled, MemoryError, Output, Stop};
use crate::maze::{Answer, Maze, Spacing, to_judge_input, to_judge_output};
use crate::process::{Executable, Execution, Limits, Redirects, USUAL_STACK_BYTES};
use crate::verdict::{MEBIBYTE, Verdict};

/// OpenJudge's, for a whole file.
const JUDGE_LIMITS: Limits = Limits { cpu: Duration::from_secs(1), memory_bytes: 64 * MEBIBYTE };
/// How many small mazes show how a program reads and writes. The second is for one too slow for the first.
const SAMPLE_LENGTHS: [usize; 2] = [30, 3];
/// For each run here, so that all of them end within the default budget.
const RUN_BUDGET: Duration = Duration::from_secs(2);
/// A variant has hung if it takes this many times as long as the plain run, and half a second more.
const HANG_FACTOR: u32 = 4;
const MIN_HANG: Duration = Duration::from_millis(500);
/// Later reports are often only the effects of earlier ones.
const MAX_MEMORY_ERRORS: usize = 3;
/// Under a small `--batch-size`, the sanitizers get only so many runs.
const MAX_SANITIZER_RUNS: usize = 8;

type Cases<'a> = &'a [(Maze, Answer)];

struct Tried {
    run: Execution,
    output: Output,
    verdict: Option<Verdict>,
}

pub(in crate::harness) fn assess(program: &Program, samples: &Samples, cancelled: Cancelled) -> Assessment {
    // Limits that the user gave are the judge's, and make findings.
    let assessment = Assessment {
        weighs_time: !program.options.has_time_limit,
        weighs_memory: !program.options.has_memory_limit,
        ..Assessment::default()
    };
    let mut checks = Checks { program, samples, cancelled, assessment };
    for (subject, check) in [
        ("its input and output", Checks::input_and_output as fn(&mut _) -> _),
        ("the judge's limits", Checks::limits),
        ("the sanitizers", Checks::sanitizers),
    ] {
        match check(&mut checks) {
            Ok(()) => {}
            Err(Stop::Cancelled) => checks.assessment.unchecked.push(format!("{subject}: the run ended first")),
            Err(stop) => checks.assessment.unchecked.push(format!("{subject}: {stop}")),
        }
    }
    checks.assessment
}

/// Adds what the search measured on far more mazes.
pub(super) fn weigh(assessment: &mut Assessment, measured: &Measurements) {
    if let Some((time, Some(size))) = measured.slowest_maze().filter(|(time, _)| *time > JUDGE_LIMITS.cpu) {
        assessment.too_slow(&format!("{:.1} s", time.as_secs_f64()), size);
    }
    if measured.peak_memory_bytes > JUDGE_LIMITS.memory_bytes {
        assessment.too_large(&format!("used {} MiB of memory", measured.peak_memory_bytes.div_ceil(MEBIBYTE)));
    }
}

impl Assessment {
    fn add(&mut self, kind: &'static str, message: String) {
        self.risks.push(Risk { kind, message, location: None });
    }

    fn too_slow(&mut self, time: &str, size: usize) {
        if std::mem::take(&mut self.weighs_time) {
            let limit = JUDGE_LIMITS.cpu.as_secs();
            let judge = format!("OpenJudge allows C++ {limit} s for a whole file (--time-limit {limit})");
            self.add("time", format!("It took {time} on one {size}×{size} maze. {judge}."));
        }
    }

    fn too_large(&mut self, evidence: &str) {
        if std::mem::take(&mut self.weighs_memory) {
            let limit = JUDGE_LIMITS.memory_bytes / MEBIBYTE;
            self.add("memory", format!("It {evidence}. OpenJudge allows C++ {limit} MiB (--memory-limit {limit})."));
        }
    }
}

struct Checks<'a> {
    program: &'a Program<'a>,
    samples: &'a Samples,
    cancelled: Cancelled<'a>,
    assessment: Assessment,
}

impl<'a> Checks<'a> {
    fn plain(&self) -> (&'a Executable, &'a Redirects) {
        (&self.program.executable, &self.program.options.redirects)
    }

    fn within(&self, cpu: Duration) -> Limits {
        Limits { cpu, ..self.program.options.limits }
    }

    fn run(
        &self,
        variant: (&Executable, &Redirects),
        cases: Cases,
        spacing: Spacing,
        limits: Limits,
    ) -> Result<Tried, Stop> {
        let (mazes, answers): (Vec<_>, Vec<_>) = cases.iter().cloned().unzip();
        let input = spacing.input(&mazes);
        let (run, output) =
            self.program.run_variant(variant, (input.as_bytes(), mazes.len()), limits, self.cancelled)?;
        let verdict = output.judge(mazes.len(), &answers).map(|(_, verdict)| verdict);
        Ok(Tried { run, output, verdict })
    }

    fn failed_as_it_is(&mut self, cases: Cases, Tried { output, .. }: Tried) {
        self.assessment.failed_run.get_or_insert((cases.iter().map(|(maze, _)| maze.clone()).collect(), output));
    }

    fn input_and_output(&mut self) -> Result<(), Stop> {
        let Samples { small, heavy, batch_size } = self.samples;
        let all = if small.is_empty() { heavy } else { small };
        for length in SAMPLE_LENGTHS.map(|length| length.min(*batch_size)).into_iter().filter(|_| !all.is_empty()) {
            let cases: Vec<_> = all.iter().step_by(all.len().div_ceil(length)).cloned().collect();
            match self.run(self.plain(), &cases, Spacing::Clean, self.within(RUN_BUDGET))? {
                Tried { verdict: Some(Verdict::TimeLimit { .. }), .. } => continue,
                failed @ Tried { verdict: Some(_), .. } => self.failed_as_it_is(&cases, failed),
                Tried { run, output, .. } => {
                    let limits = self.within(MIN_HANG + (run.cpu + run.idle) * HANG_FACTOR);
                    self.named_files(&cases, &run, output.answer_file, limits)?;
                    self.messy_input(&cases, limits)?;
                    self.layout(&cases, &run);
                }
            }
            return Ok(());
        }
        Err(Stop::CannotRun("it is too slow".to_owned()))
    }

    fn named_files(
        &mut self,
        cases: Cases,
        plain: &Execution,
        answer_file: Option<String>,
        limits: Limits,
    ) -> Result<(), Stop> {
        let (executable, redirects) = self.plain();
        if executable.named_files.is_empty() && plain.input_file.is_none() && answer_file.is_none() {
            return Ok(());
        }
        let (bare, redirects) = executable.without_input_files(redirects);
        let Tried { output, verdict, .. } = self.run((&bare, &redirects), cases, Spacing::Clean, limits)?;
        // One that opens its files only where they exist is safe.
        let (input, output) = match verdict {
            Some(_) => (plain.input_file.as_deref().or(Some("an input file")), answer_file.as_deref()),
            None => (None, output.answer_file.as_deref()),
        };
        let names = Vec::from_iter(input.into_iter().chain(output));
        if let Some(first) = names.first() {
            let location =
                executable.named_files.iter().find(|file| file.name == *first).and_then(|it| it.place.clone());
            let message = format!("It still opens {}. A judge uses standard input and output.", names.join(" and "));
            self.assessment.risks.push(Risk { kind: "named-file", message, location });
        }
        Ok(())
    }

    fn messy_input(&mut self, cases: Cases, limits: Limits) -> Result<(), Stop> {
        let mut failures = Vec::new();
        for spacing in Spacing::MESSY.into_iter().rev().filter(|_| !self.program.options.messy_input) {
            failures.extend(
                self.run(self.plain(), cases, spacing, limits)?.verdict.map(|verdict| (spacing.text(), verdict)),
            );
        }
        if let Some((_, verdict)) = failures.first() {
            let what = if verdict.is_time_limit() { "did not finish".to_owned() } else { verdict.to_string() };
            let spacings = failures.iter().map(|(spacing, _)| *spacing).collect::<Vec<_>>().join(" and on ");
            let message = format!("It breaks on {spacings}, which judges' files can have: it {what} (--messy-input).");
            self.assessment.add("messy-input", message);
        }
        Ok(())
    }

    fn layout(&mut self, cases: Cases, plain: &Execution) {
        const SHOWN_CHARACTERS: usize = 30;
        let right = to_judge_output(cases.iter().map(|(_, answer)| *answer));
        let printed = String::from_utf8_lossy(&plain.output);
        let mut lines = printed.split_inclusive('\n').zip(right.split_inclusive('\n').chain([""])).enumerate();
        if let Some((index, (line, right))) = lines.find(|(_, (line, right))| line != right) {
            let mut shown: String = line.chars().take(SHOWN_CHARACTERS).collect();
            if shown.len() < line.len() {
                shown += "…";
            }
            let padding = line_with(&self.program.executable, r"printf.*%I64");
            let cause =
                padding.map_or(String::new(), |line| format!(" Outside Windows, the %I64d on line {line} pads."));
            let evidence = format!("line {} is {shown:?}, not {right:?}", index + 1);
            self.assessment
                .add("layout", format!("Its output is not one answer a line, as HDU demands: {evidence}.{cause}"));
        }
    }

    fn limits(&mut self) -> Result<(), Stop> {
        let (executable, redirects) = self.plain();
        let usual_stack = executable.with_usual_stack();
        for case in &self.samples.heavy {
            let (cases, size) = (slice::from_ref(case), case.0.size());
            let tried = self.run((&usual_stack, redirects), cases, Spacing::Clean, self.within(JUDGE_LIMITS.cpu))?;
            match tried.verdict {
                None => continue,
                Some(Verdict::TimeLimit { .. }) => {
                    self.assessment.too_slow(&format!("over {:?}", JUDGE_LIMITS.cpu), size)
                }
                Some(_) => self.stack(cases, &usual_stack, tried)?,
            }
            break;
        }
        // Java fills whatever heap it is given, so only a small one shows what it needs.
        if executable.is_java() && self.assessment.weighs_memory {
            let limits = Limits { cpu: RUN_BUDGET, ..JUDGE_LIMITS };
            for case in &self.samples.heavy {
                if let Some(Verdict::MemoryLimit { .. }) =
                    self.run(self.plain(), slice::from_ref(case), Spacing::Clean, limits)?.verdict
                {
                    self.assessment.too_large(&format!("needs a larger heap on one {0}×{0} maze", case.0.size()));
                    break;
                }
            }
            self.assessment.weighs_memory = false;
        }
        Ok(())
    }

    /// For a maze that it has failed with the usual stack. That is to blame if it makes all the difference.
    fn stack(&mut self, cases: Cases, usual_stack: &Executable, first: Tried) -> Result<(), Stop> {
        let ((executable, redirects), limits) = (self.plain(), self.program.options.limits);
        let [with_large, with_usual] =
            [executable, usual_stack].map(|it| self.run((it, redirects), cases, Spacing::Clean, limits));
        match (with_large?, with_usual?.verdict) {
            (failed @ Tried { verdict: Some(_), .. }, _) => self.failed_as_it_is(cases, failed),
            (_, None) => self.failed_as_it_is(cases, first),
            (_, Some(verdict)) => {
                let (size, usual) = (cases[0].0.size(), USUAL_STACK_BYTES / MEBIBYTE);
                let evidence = format!("with the usual {usual} MiB, on one {size}×{size} maze, it {verdict}");
                self.assessment.add("stack", format!("It needs an unusually large stack: {evidence}."));
            }
        }
        Ok(())
    }

    fn sanitizers(&mut self) -> Result<(), Stop> {
        let Samples { small, heavy, batch_size } = self.samples;
        let batches = [small, heavy].into_iter().flat_map(|all| all.chunks(*batch_size).take(MAX_SANITIZER_RUNS));
        let mut errors: Vec<MemoryError> = Vec::new();
        for cases in batches.filter(|_| !self.program.options.sanitize) {
            let input = to_judge_input(cases.iter().map(|(maze, _)| maze));
            for error in
                self.program.memory_errors(&input, Limits { cpu: RUN_BUDGET, ..RUNAWAY_LIMITS }, self.cancelled)?
            {
                // Their own frames are far larger than the program's.
                if !MemoryError::is_stack_overflow(&error.message)
                    && errors.iter().all(|it| it.location != error.location)
                {
                    errors.push(error);
                }
            }
        }
        self.assessment.risks.splice(..0, errors.iter().take(MAX_MEMORY_ERRORS).map(Risk::of_memory_error));
        Ok(())
    }
}
