//! What to try next, until a patch passes or the time is up.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use super::branch::{Branch, MayPass, Promising};
use super::builder::Builder;
use super::check::{Check, Checked, Evidence};
use super::edit::Edit;
use super::input::{MAX_MODEST_STATES, TestInput};
use super::job::{Notice, Repair};
use super::lead::{Lead, Tryout};
use super::outcome::Fix;
use super::reach::is_slowness;
use super::redesign::{self, MAX_EDITS, Redesign};
use super::revision::{Revision, Round};
use super::sieve::Benefit;
use super::slip::Slip;
use super::switch::Switch;
use super::trimming::Trimming;
use crate::harness::{Finding, Program, Stop};
use crate::process::Language;

const MAX_ALTERNATIVES: usize = 3;
/// If so many edits in a row fail the final check, the screening cannot see what they fail on.
const MAX_REFUTATIONS: usize = 4;
/// A redesign that has mended nothing waits so many rounds. One that has gets twice as many before its rivals.
const HEAD_START: usize = 2;

pub(super) struct EditSearch<'a> {
    repair: &'a Repair<'a>,
    builder: Builder<'a>,
    ladder: &'a [TestInput],
    check: Check<'a>,
    /// For the first round, as it was before the failure was known.
    first_build: Option<Switch<'a>>,
    /// The sources that have been tried as a whole, and failed.
    failed: HashSet<Vec<u8>>,
    /// The small inputs that its leads have had.
    telling: Vec<TestInput>,
    /// The first transformations that mended the program's own counterexample.
    pub places: Vec<Edit>,
    /// Whether some edits have failed only by their time or memory on large mazes.
    pub is_too_slow: bool,
}

/// What a round has come to.
enum Headway<'a> {
    Fixed(Fix),
    Leads(Vec<Lead<'a>>),
}

impl<'a> EditSearch<'a> {
    pub fn new(
        builder: Builder<'a>,
        ladder: &'a [TestInput],
        check: Check<'a>,
        first_build: Option<Switch<'a>>,
    ) -> Self {
        Self {
            repair: builder.repair,
            builder,
            ladder,
            check,
            first_build,
            failed: HashSet::new(),
            telling: Vec::new(),
            places: Vec::new(),
            is_too_slow: false,
        }
    }

    pub fn lead_from_finding(
        &mut self,
        mut revision: Revision,
        program: Arc<Program<'a>>,
        finding: &Finding,
        rounds_taken: usize,
    ) -> Lead<'a> {
        self.check.remember(TestInput::new(finding.original.mazes.clone(), finding.spacing, self.repair.oracle));
        let first = revision.rounds.front().map(std::mem::discriminant);
        redesign::suspect(finding).into_iter().for_each(|slip| revision.suspect(slip));
        if revision.rounds.front().map(std::mem::discriminant) != first {
            self.first_build = None;
        }
        self.lead(revision, Some(program), self.repair.input(finding), rounds_taken)
    }

    fn lead(
        &mut self,
        revision: Revision,
        program: Option<Arc<Program<'a>>>,
        counterexample: TestInput,
        rounds_taken: usize,
    ) -> Lead<'a> {
        let Repair { plan, oracle, source, .. } = self.repair;
        self.check.remember(counterexample.clone());
        self.failed.insert(source.edited(&revision.edits));
        let mut inputs = self.ladder.to_vec();
        inputs.splice(2..2, counterexample.relatives(&self.repair.streams(), plan.batch_size, oracle));
        for input in inputs[..inputs.len() - 1].iter().chain([&counterexample]) {
            if input.states() <= MAX_MODEST_STATES && !self.telling.contains(input) {
                self.telling.push(input.clone());
            }
        }
        Lead::new(
            Branch { revision, program, counterexample, inputs, needs_sanitizers: false, baseline: None },
            rounds_taken,
        )
    }

    fn revision(&self, edits: Vec<Edit>) -> Revision {
        Revision::new(&self.repair.source.text, edits, Language::of(self.repair.path).expect("it has been built"))
    }

    pub fn run(&mut self, leads: &mut Vec<Lead<'a>>) -> Result<Option<Fix>, Stop> {
        // Of equals, the newest: it has the fewest faults left.
        while let Some(lead) = leads
            .iter_mut()
            .rev()
            .filter(|lead| !lead.branch.revision.rounds.is_empty() && lead.branch.revision.edits.len() < MAX_EDITS)
            .min_by_key(|lead| lead.rounds_taken)
        {
            if (self.builder.cancelled)() {
                return Err(Stop::Cancelled);
            }
            match self.round(lead)? {
                Headway::Fixed(fix) => return Ok(Some(fix)),
                Headway::Leads(more) => leads.extend(more),
            }
        }
        Ok(None)
    }

    fn round(&mut self, lead: &mut Lead<'a>) -> Result<Headway<'a>, Stop> {
        let Lead { branch, helpful, .. } = lead;
        let (builder, built) = (self.builder, self.first_build.take());
        let fix = match branch.revision.rounds.pop_front().expect("it has rounds left") {
            Round::Switch(edits) => branch.try_switch(builder, &edits, built, |branch, promising, may_pass| {
                self.check_each(branch, promising, may_pass, helpful)
            })?,
            Round::Sizes => {
                let grown = branch
                    .try_sizes(builder)?
                    .into_iter()
                    .map(|edit| (edit, Benefit { mended: 1, ..Benefit::default() }));
                // Larger values of the same sizes are no news.
                self.check_each(branch, grown.collect(), &|_, _| Ok(true), helpful)?
                    .map(|fix| Fix { alternatives: Vec::new(), ..fix })
            }
            Round::Builds(edits) => {
                let promising = branch.try_builds(builder, &edits)?;
                self.check_each(branch, promising, &|_, _| Ok(true), helpful)?
            }
            Round::Redesigns(redesigns) => return self.redesign(lead, redesigns, built),
            Round::Extend => {
                let Some(edit) = lead.next_extension() else { return Ok(Headway::Leads(Vec::new())) };
                let edits = edit.after(&self.repair.source.text, &lead.branch.revision.edits);
                return self.go_on(edits, lead.rounds_taken.saturating_sub(1));
            }
        };
        lead.rounds_taken += 1;
        Ok(fix.map_or(Headway::Leads(Vec::new()), Headway::Fixed))
    }

    fn redesign(
        &mut self,
        lead: &mut Lead<'a>,
        mut redesigns: Vec<Redesign>,
        built: Option<Switch<'a>>,
    ) -> Result<Headway<'a>, Stop> {
        redesigns.retain(|redesign| !self.failed.contains(&self.repair.source.edited(&redesign.edits)));
        let (rounds_taken, mut leads) = (lead.rounds_taken, Vec::new());
        lead.rounds_taken += 1;
        for tryout in lead.try_redesigns(self.builder, redesigns, built)? {
            let follows = lead.follows(&tryout);
            let is_place = follows && tryout.mends_counterexample && lead.branch.revision.edits.is_empty();
            let Tryout { redesign: Redesign { edits, .. }, benefit, failure, .. } = tryout;
            let places: Vec<_> = edits.iter().filter(|edit| is_place && edit.slip != Slip::Reset).cloned().collect();
            let has_gain = benefit.wrong == 0 || benefit.mended > 0;
            let turn = if has_gain { rounds_taken } else { rounds_taken + HEAD_START };
            if benefit.wrong > 0 {
                self.failed.insert(self.repair.source.edited(&edits));
            }
            let progress = match failure {
                Some(failure) if follows => Headway::Leads(vec![self.lead(self.revision(edits), None, failure, turn)]),
                None if follows || benefit.wrong == 0 => self.go_on(edits, turn)?,
                _ => continue,
            };
            let Headway::Leads(more) = progress else { return Ok(progress) };
            if self.places.is_empty() {
                self.places = places;
            }
            if follows && has_gain && !more.is_empty() {
                lead.rounds_taken = rounds_taken + 2 * HEAD_START;
            }
            leads.splice(..0, more.into_iter().filter(|_| follows));
        }
        Ok(Headway::Leads(leads))
    }

    /// Gives these edits the final check, and makes a lead of what they fail.
    fn go_on(&mut self, edits: Vec<Edit>, rounds_taken: usize) -> Result<Headway<'a>, Stop> {
        Ok(match self.check(&edits)? {
            Checked::Passed(program, evidence) => {
                Headway::Fixed(self.trimmed(edits, &program, evidence, Vec::new())?)
            }
            // No small edit makes a search faster, and shrinking this would take minutes.
            Checked::Failed(_, finding) if is_slowness(&finding) => {
                self.is_too_slow = true;
                Headway::Leads(Vec::new())
            }
            Checked::Failed(program, finding) => {
                let finding = match self.repair.lighten(&program, *finding, self.builder.cancelled) {
                    // The trouble is this edit's alone.
                    Err(Stop::CannotRun(_)) => return Ok(Headway::Leads(Vec::new())),
                    finding => finding?,
                };
                Headway::Leads(vec![self.lead_from_finding(
                    self.revision(edits),
                    Arc::from(program),
                    &finding,
                    rounds_taken,
                )])
            }
            Checked::Rejected => Headway::Leads(Vec::new()),
        })
    }

    fn check(&mut self, edits: &[Edit]) -> Result<Checked<'a>, Stop> {
        if (self.builder.cancelled)() {
            return Err(Stop::Cancelled);
        }
        (self.repair.on_notice)(Notice::Checking(edits));
        let source = self.repair.source.edited(edits);
        let checked = self.check.run(&source)?;
        if let Checked::Failed(_, finding) = &checked {
            (self.repair.on_notice)(Notice::Refuted(finding));
        }
        self.failed.insert(source);
        Ok(checked)
    }

    /// Gives the final check to the edits that have failed nothing so far, and notes the others that help.
    fn check_each(
        &mut self,
        branch: &Branch,
        promising: Promising,
        may_pass: MayPass,
        helpful: &mut Promising,
    ) -> Result<Option<Fix>, Stop> {
        let (flawless, flawed): (Promising, Promising) =
            promising.into_iter().partition(|(_, benefit)| benefit.wrong == 0);
        note(helpful, flawed);
        let (mut waiting, mut refutations) = (VecDeque::from(flawless), 0);
        while let Some((edit, benefit)) = waiting.pop_front().filter(|_| refutations < MAX_REFUTATIONS) {
            let edits = edit.after(&self.repair.source.text, &branch.revision.edits);
            match self.check(&edits)? {
                Checked::Passed(program, evidence) => {
                    let others = waiting.iter().filter_map(|(other, _)| other.before(&branch.revision.edits));
                    return self.trimmed(edits, &program, evidence, others.take(MAX_ALTERNATIVES).collect()).map(Some);
                }
                Checked::Failed(_, finding) => {
                    let failure = self.repair.input(&finding);
                    // A maze that failed before the edit too shows another fault.
                    if failure != branch.counterexample && !branch.truly_passes(self.builder, &failure)? {
                        note(helpful, vec![(edit, Benefit { wrong: 1, ..benefit })]);
                    }
                    for (other, benefit) in std::mem::take(&mut waiting) {
                        waiting.extend(may_pass(&other, &failure)?.then_some((other, benefit)));
                    }
                    self.check.remember(failure);
                }
                Checked::Rejected => {}
            }
            refutations += 1;
        }
        Ok(None)
    }

    fn trimmed(
        &self,
        edits: Vec<Edit>,
        program: &Program,
        evidence: Evidence,
        alternatives: Vec<Edit>,
    ) -> Result<Fix, Stop> {
        let builder = Builder { cancelled: self.repair.interrupted, ..self.builder };
        let trimming = Trimming { builder, check: &self.check, inputs: &self.telling, failed: &self.failed };
        trimming.fix(Fix { edits, evidence, cost: None, alternatives }, program)
    }
}

/// Keeps them in order of how much they mend, less twice what they break.
fn note(helpful: &mut Promising, more: Promising) {
    helpful.extend(more.into_iter().filter(|(_, benefit)| benefit.mended > 0));
    helpful.sort_by_key(|(edit, benefit)| (std::cmp::Reverse(benefit.mended - 2 * benefit.broken), edit.rank()));
}
