//! Whether a patch gives the sanitizers something new to report, or keeps them from working.

use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use super::input::{MAX_MODEST_STATES, TestInput};
use super::job::Repair;
use crate::corpus;
use crate::harness::{self, Cancelled, Inspect, Inspected, Program, Stop, Variant};
use crate::maze::Spacing;
use crate::process::{self, SanitizerReport};
use crate::verdict::Verdict;

const WAIT: Duration = Duration::from_secs(10);
/// Unoptimised and under the sanitizers, a program takes no more than this many times as long.
const MAX_SLOWDOWN: u32 = 200;
/// Of the covering set, those that have every size.
const COVERING_MAZES: usize = 100;
/// The last rung is most of the ladder's time, and has nothing that the others lack.
const LADDER_RUNGS: usize = 3;

/// What the sanitizers made of a patched source.
pub(crate) enum Sanitizers {
    Clean,
    /// The source has this report without the patch too.
    AsBefore(SanitizerReport),
    /// The compiler or the machine cannot use them, or the program is too slow under them.
    Missing,
    NotApplicable,
}

pub(super) struct SanitizerCheck<'a> {
    pub repair: &'a Repair<'a>,
    pub original: &'a Program<'a>,
    pub ladder: &'a [TestInput],
}

impl SanitizerCheck<'_> {
    /// For a program and the bytes of its source. `None` refuses the patch.
    pub fn run(
        &self,
        (patched, edited): (&Program, &[u8]),
        failures: &[TestInput],
        cancelled: Cancelled,
    ) -> Result<Option<Sanitizers>, Stop> {
        if !patched.facts().can_sanitize {
            return Ok(Some(Sanitizers::NotApplicable));
        }
        // `None` if it cannot be built or started.
        let run = |program: &Program, variant, input: &TestInput| match program.inspect(
            variant,
            harness::Input::new(&input.mazes, &[], input.spacing),
            WAIT,
            cancelled,
        ) {
            Err(Stop::CannotRun(_)) => Ok(None),
            inspected => inspected.map(Some),
        };
        let sanitized = |program, input| run(program, Variant::Sanitized { halts: false }, input);
        let is_cut_off = |run: &Inspected| run.output.trouble.as_ref().is_some_and(Verdict::is_overrun);
        let (light, large, mut harmless) = (&self.ladder[..LADDER_RUNGS], self.large_inputs(), Vec::new());
        for input in light.iter().chain(failures).chain(&large) {
            let Some(new) = sanitized(patched, input)? else {
                return Ok(sanitized(self.original, input)?.is_none().then_some(Sanitizers::Missing));
            };
            let is_known = |new: &&SanitizerReport| {
                harmless.iter().any(|it: &SanitizerReport| it.location == new.location && is_alike(it, new))
            };
            let reports: Vec<_> = new.reports.iter().filter(|report| !is_known(report)).cloned().collect();
            if !reports.is_empty() {
                let old = sanitized(self.original, input)?.map(|old| old.reports).unwrap_or_default();
                let are_old = reports.iter().all(|new| {
                    old.iter().any(|old| is_same(old, new, self.repair.path, [&self.repair.source.bytes, edited]))
                });
                // A report that comes only with a failure is its cause, which the patch merely hides.
                if !are_old || (!light.contains(input) && !self.repair.passes(self.original, input)?) {
                    return Ok(None);
                }
                harmless.extend(reports);
            }
            if is_cut_off(&new) {
                let is_slow =
                    run(patched, Variant::Plain, input)?.is_some_and(|it| it.output.cpu * MAX_SLOWDOWN > WAIT);
                let was_cut_off = is_slow || sanitized(self.original, input)?.as_ref().is_none_or(is_cut_off);
                return Ok(was_cut_off.then_some(Sanitizers::Missing));
            }
            // In this build its memory lies otherwise, so an edit that only moved some garbage shows.
            if harmless.is_empty()
                && failures.contains(input)
                && new.output.verdict(input.mazes.len(), &input.answers).is_some()
            {
                return Ok(None);
            }
        }
        Ok(Some(harmless.into_iter().next().map_or(Sanitizers::Clean, Sanitizers::AsBefore)))
    }

    fn large_inputs(&self) -> Vec<TestInput> {
        let Repair { plan, oracle, .. } = self.repair;
        let sizes = corpus::covering_set(plan.streams.max_size).iter().take(COVERING_MAZES).flatten();
        let sizes: Vec<_> = sizes.cloned().collect();
        let files = self.repair.large_files().map(|file| TestInput::new(file.mazes.clone(), file.spacing, oracle));
        let light = files.filter(|input| input.states() <= MAX_MODEST_STATES);
        light
            .chain(sizes.chunks(plan.batch_size).map(|it| TestInput::new(it.to_vec(), Spacing::Clean, oracle)))
            .collect()
    }
}

/// The same words about the same line, wherever the patch has moved that. On a line that it has left alone,
/// the values may differ.
fn is_same(old: &SanitizerReport, new: &SanitizerReport, source: &Path, [before, after]: [&[u8]; 2]) -> bool {
    let line = |report: &SanitizerReport| {
        let (file, line) = report.location.as_ref()?.rsplit_once(':')?;
        line.parse::<usize>().ok().filter(|_| Path::new(file).file_name() == source.file_name())
    };
    let (Some(old_line), Some(new_line)) = (line(old), line(new)) else {
        return old.location == new.location && is_alike(old, new);
    };
    match lines_before(&process::decode(before), &process::decode(after), new_line) {
        Ok(line) => line == old_line && is_alike(old, new),
        Err(replaced) => replaced.contains(&old_line) && without_type(old) == without_type(new),
    }
}

/// A widened array has another type, and the same stray index.
fn without_type(report: &SanitizerReport) -> &str {
    report.message.split(" out of bounds for type ").next().unwrap_or_default()
}

fn is_alike(first: &SanitizerReport, second: &SanitizerReport) -> bool {
    let words = |report: &SanitizerReport| report.message.replace(|it: char| it.is_ascii_digit(), "");
    words(first) == words(second)
}

/// Where a line of the new text stood in the old one, or else the lines that it has replaced. All count from 1.
fn lines_before(old: &str, new: &str, line: usize) -> Result<usize, Range<usize>> {
    let (patch, mut before) = (diffy::DiffOptions::new().set_context_len(0).create_patch(old, new), line);
    for hunk in patch.hunks() {
        let (removed, added) = (hunk.old_range(), hunk.new_range());
        if added.range().contains(&line) {
            return Err(removed.range());
        } else if added.start() + added.len().max(1) <= line {
            before = before + removed.len() - added.len();
        }
    }
    Ok(before)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_is_old_only_with_the_same_words_about_the_same_line() {
        let report =
            |line, message: &str| SanitizerReport { message: message.into(), location: Some(format!("a.c:{line}")) };
        let is_old = |old, new| is_same(&old, &new, Path::new("./a.c"), [b"a\nb\nc\n", b"new\na\nb\nC\n"]);
        assert!(
            is_old(report(1, "index 5"), report(2, "index 6")) && is_old(report(3, "index 5"), report(4, "index 5"))
        );
        assert!(
            !is_old(report(1, "index 5"), report(1, "index 5")) && !is_old(report(1, "index 5"), report(2, "shift 5"))
        );
        assert!(!is_old(report(3, "index 5"), report(4, "index 99")));
        let stray = |line, array| report(line, &format!("index -1 out of bounds for type 'int {array}'"));
        assert!(is_old(stray(3, "[9]"), stray(4, "[9][32]")));
    }

    #[test]
    fn a_line_is_followed_through_insertions_changes_and_removals() {
        let (old, new) = ("a\nb\nc\nd\ne\nf\n", "a\nnew\nb\nC\nd\nf\n");
        let lines = [1, 3, 4, 5, 6].map(|line| lines_before(old, new, line));
        assert_eq!(lines, [Ok(1), Ok(2), Err(3..4), Ok(4), Ok(6)]);
        assert!(lines_before(old, new, 2).unwrap_err().is_empty());
    }
}
