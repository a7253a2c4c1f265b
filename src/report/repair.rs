//! What `repair` found, as text.

use super::{Paint, counted, diagnosis, one_line, terminal};
use crate::harness::Finding;
use crate::maze::MAX_SIZE;
use crate::repair::{Change, Edit, Evidence, Fix, Sanitizers, Score, Searched};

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
    let numbers: Vec<_> = edits.iter().map(|edit| Change::new(source, edit).line.to_string()).collect();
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
    let Change { slip, line, before, after } = Change::new(source, edit);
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
    if !fix.alternatives.is_empty() {
        let place = if fix.edits.len() == 1 { "its place" } else { "the place of the last" };
        text += &format!("\nThese may also do in {place}. They passed a few hundred mazes, and had no final check:\n");
        let changes = fix.alternatives.iter().map(|edit| Change::new(source, edit));
        text.extend(changes.map(|change| format!("  Line {}: {}\n", change.line, code(&change.after))));
    }
    text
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
    if let Some((failures, runs)) = searched.finding.failure_rate {
        let why = format!(
            "The failure does not repeat every time: it came in {failures} of {runs} runs. Any edit could seem to mend \
             it by luck, so none was tried. Look for a value that is read before it is set, an access past an array, \
             or a use of the clock, of random numbers or of files.",
        );
        let (label, why) = (paint.with(Paint::BAD, "NO PATCH."), textwrap::fill(&why, 90));
        return format!("{label} {why}\n\n{}", diagnosis::text(paint, &searched.finding));
    }
    let reason = match searched.was_cut_short {
        true if was_interrupted => " before the interruption",
        true => " before the time ran out; --time gives it more",
        false => "",
    };
    let mut text = format!(
        "{} among {} tried{reason}.\n\n",
        paint.with(Paint::BAD, "NO FIX"),
        counted(searched.edits_tried, "edit")
    );
    if !searched.hints.is_empty() {
        text += "Hints, not fixes. The program still fails with each of these:\n";
        text.extend(
            searched.hints.iter().map(|(edit, score)| change(paint, source, edit, &format!(" ({})", help(*score)))),
        );
        text += "\n";
    }
    text + &diagnosis::text(paint, &searched.finding)
}

fn help(score: Score) -> String {
    let broken = if score.broken > 0 { format!(", and breaks {}", score.broken) } else { String::new() };
    format!("mends {} of {}{broken}", score.mended, counted(score.wrong_before() as u64, "failing maze"))
}

/// A diff for a terminal, where its bytes could do harm and could not be piped into `patch` anyway.
pub(crate) fn readable_diff(paint: Paint, diff: &[u8]) -> String {
    let line = |line: &str| {
        let shown = one_line(&line.replace('\t', "    ").replace('\0', ""));
        match line.chars().next() {
            Some('-') => paint.with(Paint::BAD, shown) + "\n",
            Some('+') => paint.with(Paint::GOOD, shown) + "\n",
            _ => shown + "\n",
        }
    };
    crate::process::decode(diff).lines().map(line).collect()
}
