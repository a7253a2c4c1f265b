//! One repair, from the first build to its outcome.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use super::builder::{BuildLog, Builder};
use super::check::Check;
use super::hints;
use super::input::TestInput;
use super::job::{Notice, Repair};
use super::outcome::{RepairOutcome, Searched};
use super::revision::{Revision, Round};
use super::sanitizers::SanitizerCheck;
use super::search::EditSearch;
use super::testing::Tested;
use crate::harness::{Program, Stop};
use crate::process::Language;

pub(crate) fn run(repair: &Repair) -> Result<RepairOutcome, Stop> {
    let deadline = OnceLock::new();
    let is_late = || deadline.get().is_some_and(|deadline| Instant::now() > *deadline) || (repair.interrupted)();
    let language = Language::of(repair.path).expect("the caller has asked `can_repair`");
    let (revision, log) = (Revision::new(&repair.source.text, Vec::new(), language), BuildLog::default());
    let builder = Builder { repair, cflags: &repair.options.cflags, sanitize: false, cancelled: &is_late, log: &log };

    // The first round is built while the failure is looked for.
    let is_needless = AtomicBool::new(false);
    let cancelled = || is_needless.load(Relaxed) || is_late();
    let (tested, first_build) = rayon::join(
        || {
            let tested = start(repair);
            deadline.get_or_init(|| Instant::now() + repair.budget);
            let is_needed =
                matches!(&tested, Ok((program, Tested { finding: Some(_), .. })) if program.standard().is_none());
            is_needless.store(!is_needed, Relaxed);
            tested
        },
        || {
            let builder = Builder { cancelled: &cancelled, ..builder };
            match revision.rounds.front()? {
                Round::Switch(edits) => builder.switch(&revision.text, revision.sites.as_ref(), edits).ok()?,
                Round::Redesigns(redesigns) => builder.alone(&redesigns[0].text(&repair.source.text)).ok()?,
                _ => None,
            }
        },
    );
    let (original, Tested { mazes, finding, is_too_slow, .. }) = tested?;
    let Some(finding) = finding else { return Ok(RepairOutcome::NoFailure { mazes, is_too_slow }) };

    // Any edit could seem to mend a failure that comes only now and then.
    if finding.failure_rate.is_some() {
        let (finding, hints, places) = (repair.diagnose(&original, finding)?, Vec::new(), Vec::new());
        let searched =
            Searched { finding, edits_tried: 0, fix: None, hints, places, is_too_slow: false, was_cut_short: false };
        return Ok(RepairOutcome::Searched(Box::new(searched)));
    }

    let cflags: Vec<_> =
        original.standard().map(str::to_owned).into_iter().chain(repair.options.cflags.clone()).collect();
    let builder = Builder { cflags: &cflags, ..builder };
    let (original, ladder) =
        (Arc::new(original), TestInput::ladder(&repair.streams(), repair.plan.batch_size, repair.oracle));
    let sanitizers = SanitizerCheck { repair, original: &original, ladder: &ladder };
    let first_build = first_build.filter(|_| original.standard().is_none());
    let mut search = EditSearch::new(builder, &ladder, Check::new(repair, &cflags, sanitizers, mazes), first_build);
    let mut leads = vec![search.lead_from_finding(revision, Arc::clone(&original), &finding, 0)];
    let (fix, was_cut_short) = match search.run(&mut leads) {
        Err(Stop::Cancelled) => (None, true),
        fix => (fix?, false),
    };
    let is_too_slow = search.is_too_slow;
    let edits_tried = log.edits_tried.load(Relaxed);
    if edits_tried == 0 && fix.is_none() && !was_cut_short {
        let reason = log.complaint.get().map_or("it does not work in a fork of itself", |it| {
            it.lines().find(|line| line.contains("error")).unwrap_or(it)
        });
        return Err(Stop::CannotRun(format!("no edit of {} could be tried: {reason}", repair.path.display())));
    }
    let (finding, hints, places) = match fix {
        Some(_) => (finding, Vec::new(), Vec::new()),
        None => {
            let hints = match hints::choose(Builder { cancelled: repair.interrupted, ..builder }, &leads[0]) {
                Err(Stop::Cancelled) => Vec::new(),
                hints => hints?,
            };
            (repair.diagnose(&original, finding)?, hints, search.places)
        }
    };
    Ok(RepairOutcome::Searched(Box::new(Searched {
        finding,
        edits_tried,
        fix,
        hints,
        places,
        is_too_slow,
        was_cut_short,
    })))
}

fn start<'a>(repair: &Repair<'a>) -> Result<(Program<'a>, Tested), Stop> {
    let program = repair.program(&repair.options.cflags, None, repair.interrupted)?;
    let tested = repair.find_failure(&program)?;
    tested.finding.iter().for_each(|finding| (repair.on_notice)(Notice::Failed(finding)));
    Ok((program, tested))
}
