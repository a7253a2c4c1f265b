//! What a judge could still reject in a program that passes. Each check changes one thing about a run.

use std::slice;
use std::time::{Duration, Instant};

use super::gate::Gate;
use super::member::Record;
use super::plan::{Budget, DEFAULT_TIME};
use super::samples::Samples;
use crate::diagnostic::SanitizerReport;
use crate::harness::examine::Risk;
use crate::harness::judge::{self, Failure, NotPassed, Tester};
use crate::harness::solver::{Facts, Input, Inspect, Inspected, Stop, Variant};
use crate::maze::{Answer, Maze, Spacing, to_judge_output};
use crate::process::USUAL_STACK_BYTES;
use crate::verdict::{MEBIBYTE, Verdict};

/// OpenJudge's, for a whole file.
pub(crate) const JUDGE_TIME: Duration = Duration::from_secs(1);
pub(crate) const JUDGE_MEMORY_BYTES: u64 = 64 * MEBIBYTE;
/// How many small mazes show how a program reads and writes. The second is for one too slow for the first.
const SAMPLE_LENGTHS: [usize; 2] = [30, 3];
/// For each run here, so that all of them end within the default budget.
const RUN_BUDGET: Duration = Duration::from_secs(2);
/// A variant has hung if it takes this many times as long as the plain run, and half a second more.
const HANG_FACTOR: u32 = 4;
const MIN_HANG: Duration = Duration::from_millis(500);
/// Later reports are often only the effects of earlier ones.
const MAX_REPORTS: usize = 3;
/// Under a small `--batch-size`, the sanitizers get only so many runs.
const MAX_SANITIZER_RUNS: usize = 8;

type Cases<'a> = &'a [(Maze, Answer)];

/// Adds what the search measured on far more mazes.
pub(super) fn weigh(facts: &Facts, Record { risks, measurements, .. }: &mut Record) {
    let lacks = |risks: &[Risk], kind| risks.iter().all(|risk| risk.kind != kind);
    if let Some((time, Some(size))) = measurements.slowest_maze().filter(|(time, _)| *time > JUDGE_TIME) {
        risks.extend(too_slow(facts, &format!("{:.1} s", time.as_secs_f64()), size).filter(|_| lacks(risks, "time")));
    }
    // Java fills whatever heap it is given, so only a small one shows what it needs.
    if measurements.peak_memory_bytes > JUDGE_MEMORY_BYTES && !facts.is_java {
        risks.extend(too_large(
            facts,
            &format!("used {} MiB of memory", measurements.peak_memory_bytes.div_ceil(MEBIBYTE)),
        ));
    }
}

fn risk(kind: &'static str, message: String) -> Risk {
    Risk { kind, message, location: None }
}

/// A limit of the user's own makes findings instead.
fn too_slow(facts: &Facts, time: &str, size: usize) -> Option<Risk> {
    let judge = format!("OpenJudge allows C++ {0} s for a whole file (--time-limit {0})", JUDGE_TIME.as_secs());
    (!facts.has_time_limit).then(|| risk("time", format!("It took {time} on one {size}×{size} maze. {judge}.")))
}

fn too_large(facts: &Facts, evidence: &str) -> Option<Risk> {
    let judge = format!("OpenJudge allows C++ {0} MiB (--memory-limit {0})", JUDGE_MEMORY_BYTES / MEBIBYTE);
    (!facts.has_memory_limit).then(|| risk("memory", format!("It {evidence}. {judge}.")))
}

/// With any failure: the search may have passed those mazes, but in another order, or by chance.
pub(super) fn assess(gate: &Gate, tester: &Tester) -> Result<(Option<Failure>, Record), Stop> {
    let program = tester.solver.program().ok_or(Stop::Cancelled)?;
    let began = Instant::now();
    let is_late = || matches!(gate.plan.budget, Budget::Deadline(time) if began.elapsed() > time.max(DEFAULT_TIME));
    let cancelled = || (tester.cancelled)() || is_late();
    let mut timed = Tester::new(tester.solver, gate.oracle, &cancelled);
    timed.known = tester.known;
    let (tester, samples) = (&timed, &Samples::of(gate.plan, gate.oracle));
    let (mut checks, mut unchecked) =
        (Checks { tester, program, facts: program.facts(), samples, risks: Vec::new() }, Vec::new());
    for (subject, check) in [
        ("its input and output", Checks::input_and_output as fn(&mut _) -> _),
        ("the judge's limits", Checks::limits),
        ("the sanitizers", Checks::sanitizers),
    ] {
        match check(&mut checks) {
            Ok(()) => {}
            Err(NotPassed::Failed(failure)) => return Ok((Some(*failure), Record::default())),
            Err(NotPassed::Stopped(Stop::Cancelled)) => unchecked.push(format!("{subject}: the run ended first")),
            Err(NotPassed::Stopped(stop)) => unchecked.push(format!("{subject}: {stop}")),
        }
    }
    Ok((None, Record { risks: checks.risks, unchecked, ..Record::default() }))
}

struct Checks<'a> {
    tester: &'a Tester<'a>,
    program: &'a dyn Inspect,
    facts: &'a Facts,
    samples: &'a Samples,
    risks: Vec<Risk>,
}

impl Checks<'_> {
    fn run(
        &self,
        variant: Variant,
        cases: Cases,
        spacing: Spacing,
        timeout: Duration,
    ) -> Result<(Inspected, Option<Verdict>), Stop> {
        let (mazes, answers): (Vec<_>, Vec<_>) = cases.iter().cloned().unzip();
        let run =
            self.program.inspect(variant, Input::new(&mazes, &answers, spacing), timeout, self.tester.cancelled)?;
        let verdict = run.output.verdict(mazes.len(), &answers).map(|(_, verdict)| verdict);
        Ok((run, verdict))
    }

    /// For a run that was not clean, and that no change of ours explains. A wait as long as the limit is evidence.
    fn judge(&self, cases: Cases, run: Inspected) -> Result<(), NotPassed> {
        let (mazes, answers): (Vec<_>, Vec<_>) = cases.iter().cloned().unzip();
        let input = Input::new(&mazes, &answers, Spacing::Clean);
        let judged = self.tester.unless_failed(input, run.output).and_then(|output| {
            let is_evidence = output.timed_out() && output.time() >= self.tester.limit(&mazes);
            if is_evidence { judge::wait_out(self.tester, input, output) } else { Ok(()) }
        });
        judged.map_err(|not_passed| judge::blame(self.tester, input, not_passed))
    }

    fn input_and_output(&mut self) -> Result<(), NotPassed> {
        let Samples { small, heavy, batch_size } = self.samples;
        let all = if small.is_empty() { heavy } else { small };
        for length in SAMPLE_LENGTHS.map(|length| length.min(*batch_size)).into_iter().filter(|_| !all.is_empty()) {
            let cases: Vec<_> = all.iter().step_by(all.len().div_ceil(length)).cloned().collect();
            let (run, verdict) = self.run(Variant::Plain, &cases, Spacing::Clean, RUN_BUDGET)?;
            if verdict.is_none() {
                let timeout = MIN_HANG + run.output.cost() * HANG_FACTOR;
                self.named_files(&cases, &run, timeout)?;
                self.messy_input(&cases, timeout)?;
                self.layout(&cases, &run.printed);
                return Ok(());
            }
            self.judge(&cases, run)?;
        }
        Err(Stop::CannotRun("it is too slow".to_owned()).into())
    }

    fn named_files(&mut self, cases: Cases, plain: &Inspected, timeout: Duration) -> Result<(), Stop> {
        if self.facts.named_files.is_empty() && plain.input_file.is_none() && plain.answer_file.is_none() {
            return Ok(());
        }
        // One that opens its files only where they exist is safe.
        let names = match self.run(Variant::WithoutInputFiles, cases, Spacing::Clean, timeout)? {
            (_, Some(_)) => [plain.input_file.clone().or(Some("an input file".to_owned())), plain.answer_file.clone()],
            (bare, None) => [None, bare.answer_file],
        };
        let names = Vec::from_iter(names.into_iter().flatten());
        if let Some(first) = names.first() {
            let location = self.facts.named_files.iter().find(|(name, _)| name == first).and_then(|it| it.1.clone());
            let message = format!("It still opens {}. A judge uses standard input and output.", names.join(" and "));
            self.risks.push(Risk { kind: "named-file", message, location });
        }
        Ok(())
    }

    fn messy_input(&mut self, cases: Cases, timeout: Duration) -> Result<(), Stop> {
        let mut failures = Vec::new();
        for spacing in Spacing::MESSY.into_iter().rev().filter(|_| !self.facts.has_messy_input) {
            failures
                .extend(self.run(Variant::Plain, cases, spacing, timeout)?.1.map(|verdict| (spacing.text(), verdict)));
        }
        if let Some((_, verdict)) = failures.first() {
            let what = if verdict.is_time_limit() { "did not finish".to_owned() } else { verdict.to_string() };
            let spacings = failures.iter().map(|(spacing, _)| *spacing).collect::<Vec<_>>().join(" and on ");
            let message = format!("It breaks on {spacings}, which judges' files can have: it {what} (--messy-input).");
            self.risks.push(risk("messy-input", message));
        }
        Ok(())
    }

    fn layout(&mut self, cases: Cases, printed: &[u8]) {
        const SHOWN_CHARACTERS: usize = 30;
        let (printed, right) = (String::from_utf8_lossy(printed), to_judge_output(cases.iter().map(|case| case.1)));
        let mut lines = printed.split_inclusive('\n').zip(right.split_inclusive('\n').chain([""])).enumerate();
        if let Some((index, (line, right))) = lines.find(|(_, (line, right))| line != right) {
            let mut shown: String = line.chars().take(SHOWN_CHARACTERS).collect();
            if shown.len() < line.len() {
                shown += "…";
            }
            let cause = self.facts.pads_numbers.map(|line| format!(" Outside Windows, the %I64d on line {line} pads."));
            let evidence = format!("line {} is {shown:?}, not {right:?}.{}", index + 1, cause.unwrap_or_default());
            self.risks.push(risk("layout", format!("Its output is not one answer a line, as HDU demands: {evidence}")));
        }
    }

    fn limits(&mut self) -> Result<(), NotPassed> {
        for case in &self.samples.heavy {
            match self.run(Variant::UsualStack, slice::from_ref(case), Spacing::Clean, JUDGE_TIME)? {
                (_, None) => continue,
                (run, Some(Verdict::TimeLimit { .. })) => {
                    self.judge(slice::from_ref(case), run)?;
                    self.risks.extend(too_slow(self.facts, &format!("over {JUDGE_TIME:?}"), case.0.size()));
                }
                (run, Some(_)) => self.stack(slice::from_ref(case), run)?,
            }
            break;
        }
        if self.facts.is_java && !self.facts.has_memory_limit {
            let small_heap = Variant::MemoryLimit { bytes: JUDGE_MEMORY_BYTES };
            for case in &self.samples.heavy {
                let (_, verdict) = self.run(small_heap, slice::from_ref(case), Spacing::Clean, RUN_BUDGET)?;
                if let Some(Verdict::MemoryLimit { .. }) = verdict {
                    self.risks.extend(too_large(
                        self.facts,
                        &format!("needs a larger heap on one {0}×{0} maze", case.0.size()),
                    ));
                    break;
                }
            }
        }
        Ok(())
    }

    /// For a maze that it has failed with the usual stack. That is to blame if it makes all the difference.
    fn stack(&mut self, cases: Cases, first: Inspected) -> Result<(), NotPassed> {
        let [with_large, with_usual] = [Variant::Plain, Variant::UsualStack]
            .map(|variant| self.run(variant, cases, Spacing::Clean, self.tester.limit(&[])));
        match (with_large?, with_usual?.1) {
            ((failed, Some(_)), _) => self.judge(cases, failed)?,
            (_, None) => self.judge(cases, first)?,
            (_, Some(verdict)) => {
                let (size, usual) = (cases[0].0.size(), USUAL_STACK_BYTES / MEBIBYTE);
                let evidence = format!("with the usual {usual} MiB, on one {size}×{size} maze, it {verdict}");
                self.risks.push(risk("stack", format!("It needs an unusually large stack: {evidence}.")));
            }
        }
        Ok(())
    }

    fn sanitizers(&mut self) -> Result<(), NotPassed> {
        let Samples { small, heavy, batch_size } = self.samples;
        let batches = [small, heavy].into_iter().flat_map(|all| all.chunks(*batch_size).take(MAX_SANITIZER_RUNS));
        let mut reports: Vec<SanitizerReport> = Vec::new();
        for cases in batches.filter(|_| self.facts.can_sanitize && !self.facts.is_always_sanitized) {
            for report in self.run(Variant::Sanitized { halts: false }, cases, Spacing::Clean, RUN_BUDGET)?.0.reports {
                if !report.is_stack_overflow() && reports.iter().all(|known| known.location != report.location) {
                    reports.push(report);
                }
            }
        }
        self.risks.splice(..0, reports.iter().take(MAX_REPORTS).map(Risk::of_report));
        Ok(())
    }
}
