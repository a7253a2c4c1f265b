//! What to try next, until a patch passes or the time is up.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use super::branch::{Branch, MayPass, Promising};
use super::check::{Check, Checked, Evidence};
use super::draft::{Draft, Step};
use super::edit::Edit;
use super::input::Input;
use super::sanitizers::SanitizerCheck;
use super::screen::Score;
use super::source::line_number;
use super::switch::{Builder, Switch};
use super::testing::Tested;
use super::{Fix, Notice, Outcome, Repair, Searched};
use crate::generate::Stream;
use crate::harness::{Finding, Program, Stop};
use crate::process::Language;

const MAX_EDITS: usize = 3;
const MAX_HINTS: usize = 3;
const MAX_ALTERNATIVES: usize = 3;
/// If so many edits in a row fail the final check, the screening cannot see what they fail on.
const MAX_REFUTATIONS: usize = 4;
/// An edit that mends fewer mazes, and leaves others wrong, was probably lucky.
const LEAST_MENDED: usize = 3;

/// A branch, and how far its search has come.
struct Lead<'a> {
    branch: Branch<'a>,
    /// The lead that has had the fewest goes next.
    steps_taken: usize,
    /// Its edits that help without being a fix.
    helpful: Promising,
    extended: Vec<Edit>,
}

struct Search<'a> {
    repair: &'a Repair<'a>,
    language: Language,
    builder: Builder<'a>,
    ladder: &'a [Input],
    check: Check<'a>,
    edits_tried: u64,
}

impl Repair<'_> {
    pub fn run(&self) -> Result<Outcome, Stop> {
        let deadline = OnceLock::new();
        let is_late = || deadline.get().is_some_and(|deadline| Instant::now() > *deadline) || (self.interrupted)();
        let language = Language::of(self.path).expect("the caller has asked `can_repair`");
        let draft = Draft::new(&self.source.text, Vec::new(), language);
        let builder = Builder { repair: self, cflags: &self.options.cflags, sanitize: false, cancelled: &is_late };

        // The first switch is built while the failure is looked for.
        let is_needless = AtomicBool::new(false);
        let (tested, first_switch) = rayon::join(
            || {
                let tested = self.start();
                deadline.get_or_init(|| Instant::now() + self.budget);
                let is_needed =
                    matches!(&tested, Ok((program, Tested { finding: Some(_), .. })) if program.standard().is_none());
                is_needless.store(!is_needed, Relaxed);
                tested
            },
            || {
                let Some(Step::Switch(edits)) = draft.steps.front() else { return None };
                let cancelled = || is_needless.load(Relaxed) || is_late();
                Builder { cancelled: &cancelled, ..builder }.switch(&draft, edits).ok()?
            },
        );
        let (original, Tested { mazes, finding, is_too_slow, .. }) = tested?;
        let Some(finding) = finding else { return Ok(Outcome::NoFailure { mazes, is_too_slow }) };

        // Any edit could seem to mend a failure that comes only now and then.
        if finding.failure_rate.is_some() {
            let finding = self.diagnose(&original, finding)?;
            let searched = Searched { finding, edits_tried: 0, fix: None, hints: Vec::new(), was_cut_short: false };
            return Ok(Outcome::Searched(Box::new(searched)));
        }

        let cflags: Vec<_> =
            original.standard().map(str::to_owned).into_iter().chain(self.options.cflags.clone()).collect();
        let (original, ladder) =
            (Arc::new(original), Input::ladder(&self.streams(), self.plan.batch_size, self.oracle));
        let sanitizers = SanitizerCheck { repair: self, original: &original, ladder: &ladder };
        let mut search = Search {
            repair: self,
            language,
            builder: Builder { cflags: &cflags, ..builder },
            ladder: &ladder,
            check: Check::new(self, &cflags, sanitizers, mazes),
            edits_tried: 0,
        };
        let mut leads = vec![search.lead(draft, Arc::clone(&original), &finding, 0)];
        let (fix, was_cut_short) = match search.run(&mut leads, first_switch.filter(|_| original.standard().is_none()))
        {
            Err(Stop::Cancelled) => (None, true),
            fix => (fix?, false),
        };
        let (finding, hints) = match fix {
            Some(_) => (finding, Vec::new()),
            None => (self.diagnose(&original, finding)?, self.hints(&leads[0].helpful)),
        };
        Ok(Outcome::Searched(Box::new(Searched {
            finding,
            edits_tried: search.edits_tried,
            fix,
            hints,
            was_cut_short,
        })))
    }

    fn start(&self) -> Result<(Program<'_>, Tested), Stop> {
        let program = self.program(&self.options.cflags, None, self.interrupted)?;
        let tested = self.find_failure(&program)?;
        tested.finding.iter().for_each(|finding| (self.on_notice)(Notice::Failed(finding)));
        Ok((program, tested))
    }

    fn hints(&self, helpful: &Promising) -> Promising {
        let line = |edit: &Edit| line_number(&self.source.text, edit.span().start);
        let mut hints = Promising::new();
        for (edit, score) in helpful {
            if hints.len() < MAX_HINTS && hints.iter().all(|(other, _)| line(other) != line(edit)) {
                hints.push((edit.clone(), *score));
            }
        }
        hints
    }
}

impl<'a> Search<'a> {
    fn lead(&mut self, mut draft: Draft, program: Arc<Program<'a>>, finding: &Finding, steps_taken: usize) -> Lead<'a> {
        let Repair { plan, oracle, .. } = self.repair;
        let counterexample = self.repair.input(finding);
        self.check.remember(counterexample.clone());
        self.check.remember(Input::new(finding.original.mazes.clone(), finding.spacing, oracle));
        if Stream::of(&counterexample.mazes) == Stream::Large && draft.edits.is_empty() {
            draft.try_sizes_first();
        }
        let mut inputs = self.ladder.to_vec();
        inputs.splice(2..2, counterexample.relatives(&self.repair.streams(), plan.batch_size, oracle));
        let branch = Branch { draft, program, counterexample, inputs, needs_sanitizers: false, baseline: None };
        Lead { branch, steps_taken, helpful: Vec::new(), extended: Vec::new() }
    }

    fn run(&mut self, leads: &mut Vec<Lead<'a>>, mut first_switch: Option<Switch>) -> Result<Option<Fix>, Stop> {
        // Of equals, the newest: it has the fewest faults left.
        while let Some(lead) = leads
            .iter_mut()
            .rev()
            .filter(|lead| !lead.branch.draft.steps.is_empty())
            .min_by_key(|lead| lead.steps_taken)
        {
            if (self.builder.cancelled)() {
                return Err(Stop::Cancelled);
            }
            let Lead { branch, helpful, .. } = lead;
            let fix = match branch.draft.steps.pop_front().expect("it has steps left") {
                Step::Switch(edits) => {
                    self.count(edits.len());
                    branch.try_switch(self.builder, &edits, first_switch.take(), |branch, promising, may_pass| {
                        self.check_each(branch, promising, may_pass, helpful)
                    })?
                }
                Step::Sizes => {
                    self.count(branch.draft.sizes.len());
                    let grown = branch
                        .try_sizes(self.builder)?
                        .into_iter()
                        .map(|edit| (edit, Score { mended: 1, ..Score::default() }));
                    // Larger values of the same sizes are no news.
                    self.check_each(branch, grown.collect(), &|_, _| Ok(true), helpful)?
                        .map(|fix| Fix { alternatives: Vec::new(), ..fix })
                }
                Step::Builds(edits) => {
                    self.count(edits.len());
                    let promising = branch.try_builds(self.builder, &edits)?;
                    self.check_each(branch, promising, &|_, _| Ok(true), helpful)?
                }
                Step::Extend => {
                    let next = self.extend(lead)?;
                    leads.extend(next);
                    continue;
                }
            };
            if fix.is_some() {
                return Ok(fix);
            }
            lead.steps_taken += 1;
        }
        Ok(None)
    }

    fn count(&mut self, edits: usize) {
        self.edits_tried += edits as u64;
        (self.repair.on_notice)(Notice::Tried { edits: self.edits_tried });
    }

    fn check(&self, edits: &[Edit]) -> Result<Checked<'a>, Stop> {
        self.check.run(&self.repair.source.edited(edits))
    }

    /// Gives the final check to the edits that have failed nothing so far, and notes the others that help.
    fn check_each(
        &mut self,
        branch: &Branch,
        promising: Promising,
        may_pass: MayPass,
        helpful: &mut Promising,
    ) -> Result<Option<Fix>, Stop> {
        let (flawless, flawed): (Promising, Promising) = promising.into_iter().partition(|(_, score)| score.wrong == 0);
        note(helpful, flawed);
        let (mut waiting, mut refutations) = (VecDeque::from(flawless), 0);
        while let Some((edit, score)) = waiting.pop_front().filter(|_| refutations < MAX_REFUTATIONS) {
            if (self.builder.cancelled)() {
                return Err(Stop::Cancelled);
            }
            let edits = branch.draft.with(&edit);
            (self.repair.on_notice)(Notice::Checking(&edits));
            match self.check(&edits)? {
                Checked::Passed(evidence) => {
                    let others = waiting.iter().filter_map(|(other, _)| other.before(&branch.draft.edits));
                    return self.trimmed(edits, evidence, others.take(MAX_ALTERNATIVES).collect()).map(Some);
                }
                Checked::Failed(_, finding) => {
                    (self.repair.on_notice)(Notice::Refuted(&finding));
                    let failure = self.repair.input(&finding);
                    // A maze that failed before the edit too shows another fault.
                    if failure != branch.counterexample && !self.repair.passes(&branch.program, &failure)? {
                        note(helpful, vec![(edit, Score { wrong: 1, ..score })]);
                    }
                    for (other, score) in std::mem::take(&mut waiting) {
                        waiting.extend(may_pass(&other, &failure)?.then_some((other, score)));
                    }
                    self.check.remember(failure);
                }
                Checked::Rejected => {}
            }
            refutations += 1;
        }
        Ok(None)
    }

    /// A later edit may have made an earlier one needless.
    fn trimmed(&self, edits: Vec<Edit>, evidence: Evidence, alternatives: Vec<Edit>) -> Result<Fix, Stop> {
        for needless in 0..edits.len() - 1 {
            let fewer = [&edits[..needless], &edits[needless + 1..]].concat();
            if let Checked::Passed(evidence) = self.check(&fewer)? {
                return self.trimmed(fewer, evidence, Vec::new());
            }
        }
        Ok(Fix { edits, evidence, alternatives })
    }

    fn extend(&mut self, lead: &mut Lead<'a>) -> Result<Option<Lead<'a>>, Stop> {
        let draft = &lead.branch.draft;
        // An edit close to one that has been followed is another cure for the same fault.
        let is_new = |edit: &Edit| {
            lead.extended.iter().all(|other| {
                line_number(&draft.text, other.span().start) != line_number(&draft.text, edit.span().start)
            })
        };
        let best = lead
            .helpful
            .iter()
            .find(|(edit, score)| (score.mended >= LEAST_MENDED || score.wrong == 1) && is_new(edit));
        let Some((edit, _)) = best.filter(|_| draft.edits.len() + 1 < MAX_EDITS) else { return Ok(None) };
        lead.extended.push(edit.clone());
        let edits = draft.with(edit);
        let Checked::Failed(program, finding) = self.check(&edits)? else { return Ok(None) };
        let finding = self.repair.lighten(&program, *finding, self.builder.cancelled)?;
        let draft = Draft::new(&self.repair.source.text, edits, self.language);
        Ok(Some(self.lead(draft, Arc::from(program), &finding, lead.steps_taken.saturating_sub(1))))
    }
}

/// Keeps them in order of how much they mend, less twice what they break.
fn note(helpful: &mut Promising, more: Promising) {
    helpful.extend(more.into_iter().filter(|(_, score)| score.mended > 0));
    helpful.sort_by_key(|(edit, score)| (std::cmp::Reverse(score.mended - 2 * score.broken), edit.rank()));
}
