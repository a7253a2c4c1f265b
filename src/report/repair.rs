//! What `repair` found, as text.

use std::collections::BTreeSet;

use super::{Paint, counted, diagnosis, one_line, terminal};
use crate::harness::{Finding, JUDGE_MEMORY_BYTES, JUDGE_TIME};
use crate::maze::MAX_SIZE;
use crate::repair::{Benefit, Change, Edit, Evidence, Fix, PatchCost, Sanitizers, Searched};
use crate::verdict::MEBIBYTE;

/// The rest of a longer line would only hide the edit.
const MAX_LINE_CHARACTERS: usize = 160;

pub(crate) fn failure(paint: Paint, finding: &Finding) -> String {
    let mazes = &finding.smallest.mazes;
    let shown = mazes.iter().skip(mazes.len().saturating_sub(2)).map(|maze| terminal::small_input(paint, maze));
    terminal::verdict(paint, &Finding { unfinished: None, ..finding.clone() }) + &shown.collect::<String>()
}

pub(crate) fn refusal(path: &str) -> String {
    format!(
        "It was refused a write to {path}, which --unconfined allows.\nA failure that hangs on what an earlier run left \
         there does not repeat every time, and cannot show here."
    )
}

pub(crate) fn no_failure(mazes: u64, is_too_slow: bool) -> String {
    format!("It passed {}, so there is nothing to repair.{}\n", counted(mazes, "maze"), slowness(is_too_slow))
}

fn slowness(is_too_slow: bool) -> String {
    if !is_too_slow {
        return String::new();
    }
    "\nThe heaviest mazes were left out. Going by the unpatched program, a right search of them would come near\n\
     the time limit or pass it, so `mazediff test` may need --max-size or --time-limit."
        .to_owned()
}

/// `line 9` or `lines 9, 24`.
pub(crate) fn lines(source: &str, edits: &[Edit]) -> String {
    let numbers = BTreeSet::from_iter(edits.iter().flat_map(|edit| Change::new(source, edit).lines));
    let numbers: Vec<_> = numbers.iter().map(usize::to_string).collect();
    format!("line{} {}", if numbers.len() == 1 { "" } else { "s" }, numbers.join(", "))
}

pub(crate) fn refutation(finding: &Finding) -> String {
    format!("  On a {0}×{0} maze it {1}.", finding.maze().size(), finding.verdict)
}

fn code(line: &str) -> String {
    let shown: String = line.replace('\t', " ").chars().take(MAX_LINE_CHARACTERS).collect();
    one_line(&shown) + if shown.len() < line.len() { "..." } else { "" }
}

fn change(paint: Paint, source: &str, edit: &Edit, remark: &str) -> String {
    if let Some(explanation) = &edit.explanation {
        return format!(
            "  {}\n    The change is on {}{remark}.\n",
            one_line(explanation),
            lines(source, std::slice::from_ref(edit))
        );
    }
    let Change { slip, line, before, after, .. } = Change::new(source, edit);
    let (before, after) = (
        paint.with(Paint::BAD, format!("- {}", code(&before))),
        paint.with(Paint::GOOD, format!("+ {}", code(&after))),
    );
    format!("  Line {line}, {}{remark}:\n    {before}\n    {after}\n", slip.text())
}

pub(crate) fn fixed(paint: Paint, source: &str, fix: &Fix, edits_tried: u64) -> String {
    let mut text = format!(
        "{} by {}, out of {} tried.\n",
        paint.with(Paint::GOOD, "FIXED"),
        counted(fix.edits.len() as u64, "edit"),
        counted(edits_tried, "edit")
    );
    text.extend(fix.edits.iter().map(|edit| change(paint, source, edit, "")));
    text += &format!("\n{}\n", evidence(&fix.evidence));
    text.extend(fix.cost.as_ref().and_then(warning).map(|warning| format!("\n{}\n", textwrap::fill(&warning, 90))));
    if !fix.alternatives.is_empty() {
        let place = if fix.edits.len() == 1 { "its place" } else { "the place of the last" };
        text += &format!("\nThese may also do in {place}. They passed a few hundred mazes, and had no final check:\n");
        let changes = fix.alternatives.iter().map(|edit| Change::new(source, edit));
        text.extend(changes.map(|change| format!("  Line {}: {}\n", change.line, code(&change.after))));
    }
    text
}

/// `None` if it is within the judge's limits.
pub(super) fn warning(&PatchCost { size, cpu, peak_memory_bytes, was_stopped }: &PatchCost) -> Option<String> {
    let over = if was_stopped { "over " } else { "" };
    let time = (was_stopped || cpu > JUDGE_TIME).then(|| format!("{over}{:.1} s", cpu.as_secs_f64()));
    let memory =
        (peak_memory_bytes > JUDGE_MEMORY_BYTES).then(|| format!("{over}{} MiB", peak_memory_bytes / MEBIBYTE));
    let excess = Vec::from_iter(time.into_iter().chain(memory)).join(" and ");
    (!excess.is_empty()).then(|| {
        format!(
            "A right answer costs more work: on an open {size}×{size} maze with five snakes, the patched program takes \
             {excess}. OpenJudge allows C++ {} s and {} MiB for a whole file, so it may be rejected there.",
            JUDGE_TIME.as_secs(),
            JUDGE_MEMORY_BYTES / MEBIBYTE
        )
    })
}

fn evidence(evidence: &Evidence) -> String {
    let sizes = if evidence.max_size < MAX_SIZE { ", as --max-size asks" } else { "" };
    let sanitizers = match &evidence.sanitizers {
        Sanitizers::Clean => "\nThe sanitizers report nothing.".to_owned(),
        Sanitizers::AsBefore(report) => {
            let place = report.location.as_ref().map_or_else(String::new, |place| format!(" at {place}"));
            format!(
                "\nWith or without the patch, the sanitizers report{}: {}.",
                one_line(&place),
                one_line(&report.message)
            )
        }
        Sanitizers::Missing => "\nThe sanitizers could not be run to the end here.".to_owned(),
        Sanitizers::NotApplicable => String::new(),
    };
    format!(
        "The patched source, built normally, passed {1} of up to {0}×{0}{sizes}:\nthe counterexample, the corpus, the floor of any pass, and {2}.{3}{sanitizers}",
        evidence.max_size,
        counted(evidence.mazes, "maze"),
        counted(evidence.fresh_mazes, "fresh maze"),
        slowness(evidence.is_too_slow),
    )
}

pub(crate) fn unfixed(paint: Paint, source: &str, searched: &Searched, was_interrupted: bool) -> String {
    no_fix(paint, searched, was_interrupted)
        + &diagnosis::text(paint, &searched.finding)
        + &pointers(paint, source, searched)
}

pub(crate) fn no_fix(paint: Paint, searched: &Searched, was_interrupted: bool) -> String {
    if let Some((failures, runs)) = searched.finding.failure_rate {
        let why = format!(
            "The failure does not repeat every time: it came in {failures} of {runs} runs. Any edit could seem to mend \
             it by luck, so none was tried. Look for a value that is read before it is set, an access past an array, \
             or a use of the clock, of random numbers or of files.",
        );
        let (label, why) = (paint.with(Paint::BAD, "NO PATCH."), textwrap::fill(&why, 90));
        return format!("{label} {why}\n\n");
    }
    let reason = match searched.was_cut_short {
        true if was_interrupted => " before the interruption",
        true => " before the time ran out; --time gives it more",
        false => "",
    };
    format!("{} among {} tried{reason}.\n\n", paint.with(Paint::BAD, "NO FIX"), counted(searched.edits_tried, "edit"))
}

/// Where to look, if there is no fix.
pub(crate) fn pointers(paint: Paint, source: &str, searched: &Searched) -> String {
    let mut text = String::new();
    if !searched.places.is_empty() {
        text += "Where to look. Changing this mends the counterexample, though other mazes still fail:\n";
        text.extend(searched.places.iter().map(|edit| change(paint, source, edit, "")));
        text += "\n";
    }
    if searched.is_too_slow {
        text += "With the likeliest change it ran out of time or memory on the largest mazes. To get the patch all the\n\
                 same, raise --time-limit or --memory-limit, or lower --max-size.\n\n";
    }
    if !searched.hints.is_empty() {
        text += "Hints, not fixes. The program still fails with each of these:\n";
        text.extend(
            searched.hints.iter().map(|(edit, benefit)| change(paint, source, edit, &format!(" ({})", help(*benefit)))),
        );
        text += "\n";
    }
    if text.is_empty() && !searched.was_cut_short && searched.edits_tried > 0 {
        text += "No edit came close, so the search may need a new design.\n";
    }
    text
}

fn help(benefit: Benefit) -> String {
    let broken = if benefit.broken > 0 { format!(", and breaks {}", benefit.broken) } else { String::new() };
    format!("mends {} of {}{broken}", benefit.mended, counted(benefit.wrong_before() as u64, "failing maze"))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_patch_is_said_to_miss_only_the_limits_that_it_does() {
        let cost = |milliseconds, mebibytes, was_stopped| {
            let (cpu, peak_memory_bytes) = (Duration::from_millis(milliseconds), mebibytes * MEBIBYTE);
            warning(&PatchCost { size: 100, cpu, peak_memory_bytes, was_stopped })
        };
        assert_eq!(cost(900, 64, false), None);
        assert!(cost(900, 126, false).unwrap().contains("takes 126 MiB."));
        assert!(cost(1500, 70, true).unwrap().contains("takes over 1.5 s and over 70 MiB."));
    }
}
