//! One text of the program with its counterexample, and the three ways to try edits on it.

use std::sync::Arc;
use std::time::Duration;

use rayon::prelude::*;

use super::builder::Builder;
use super::edit::Edit;
use super::input::{MAX_MODEST_STATES, TestInput};
use super::revision::{BUILDS_PER_ROUND, Revision, Round};
use super::sieve::{Benefit, Sieve, Survivor};
use super::sizes;
use super::slip::Odds;
use super::switch::{ForkReply, Switch};
use crate::harness::{Program, Stop};

/// On a slow counterexample, edits are tried in slices that take about this long, the likeliest first.
const SLICE_TIME: Duration = Duration::from_secs(2);
/// So many edits of a slice are tried on the longest input, the best first.
const MAX_FINALISTS: usize = 10;

/// False if an edit is seen to fail an input, without the cost of a true build.
pub(super) type MayPass<'a> = &'a dyn Fn(&Edit, &TestInput) -> Result<bool, Stop>;

/// Edits that mend something and do no harm, the best first.
pub(super) type Promising = Vec<(Edit, Benefit)>;

pub(super) struct Branch<'a> {
    pub revision: Revision,
    /// Its true build, if it has had one.
    pub program: Option<Arc<Program<'a>>>,
    pub counterexample: TestInput,
    /// The ladder, with the counterexample's relatives after the second rung.
    pub inputs: Vec<TestInput>,
    /// Whether its switch needs the sanitizers to fail as its true build does.
    pub needs_sanitizers: bool,
    /// For edits with a build of their own: whether they get the sanitizers, and its own replies.
    pub baseline: Option<(bool, Vec<ForkReply>)>,
}

fn order(benefit: Benefit) -> (bool, std::cmp::Reverse<usize>) {
    (benefit.wrong > 0, std::cmp::Reverse(if benefit.wrong > 0 { benefit.mended - benefit.broken } else { 0 }))
}

impl Branch<'_> {
    /// `take` gets promising edits as they are found, and ends the round by returning something.
    pub fn try_switch<'b, T>(
        &mut self,
        builder: Builder<'b>,
        edits: &[Edit],
        built: Option<Switch<'b>>,
        mut take: impl FnMut(&Self, Promising, MayPass) -> Result<Option<T>, Stop>,
    ) -> Result<Option<T>, Stop> {
        let Some((sieve, failing)) = self.sieve(builder, edits, built)? else {
            let likeliest = edits.chunks(BUILDS_PER_ROUND).take(2);
            self.revision.rounds.extend(likeliest.map(|edits| Round::Builds(edits.to_vec())));
            return Ok(None);
        };
        let may_pass = |edit: &Edit, input: &TestInput| {
            let position = edits.iter().position(|other| other == edit).expect("it came from these");
            Ok(input.states() > MAX_MODEST_STATES || sieve.passes(position, input)?)
        };
        let (last, inputs) = self.inputs.split_last().expect("the ladder has rungs");
        let mut conclude = |mut survivors: Vec<Survivor>| {
            survivors.sort_by_key(|survivor| order(survivor.benefit));
            let flawless = survivors.iter().filter(|survivor| survivor.benefit.wrong == 0).count();
            for finalists in survivors.chunks(MAX_FINALISTS).take(flawless.div_ceil(MAX_FINALISTS).max(1)) {
                let mut finalists = sieve.climb(finalists.to_vec(), std::slice::from_ref(last))?;
                finalists.sort_by_key(|survivor| order(survivor.benefit));
                let promising = finalists.iter().map(|survivor| (edits[survivor.position].clone(), survivor.benefit));
                if let found @ Some(_) = take(self, promising.collect(), &may_pass)? {
                    return Ok(found);
                }
            }
            Ok::<_, Stop>(None)
        };

        // The counterexample comes first, unless it is slow or any broken program would pass it.
        let is_quick = sieve.is_quick(&failing);
        let is_impossible = self.counterexample.answers.iter().all(Option::is_none);
        let (early, late) = inputs.split_at(if is_quick { usize::from(is_impossible) } else { 2 });
        let all = sieve.switch.edits().into_iter().map(|position| Survivor { position, benefit: Benefit::default() });
        let survivors = sieve.climb(all.collect(), early)?;
        // Where our server makes the program fail what it passes by itself, no edit has a fair run.
        let is_fair = sieve.passes_light_maze || !self.truly_passes(builder, &self.inputs[0])?;
        let count = |edits| builder.count(if is_fair { edits } else { 0 });
        count(sieve.switch.edits().len() - survivors.len());
        let slice = if is_quick { usize::MAX } else { SLICE_TIME.div_duration_f64(failing.cpu) as usize };
        let mut others = Vec::new();
        for slice in survivors.chunks(slice.max(builder.repair.jobs)) {
            let (passing, failing) = sieve.sift(slice, &self.counterexample, &failing)?;
            count(slice.len());
            others.extend(failing);
            if let found @ Some(_) = conclude(sieve.climb(passing, late)?)? {
                return Ok(found);
            }
        }
        // It may take two edits to pass the counterexample, and one of them to pass other mazes.
        others.retain(|survivor| edits[survivor.position].odds == Odds::Usual);
        let mut others = sieve.climb(others, late)?;
        others.retain(|survivor| survivor.benefit.mended > 0);
        conclude(others)
    }

    /// A switch that fails the counterexample if any can, with its reply there.
    fn sieve<'b>(
        &mut self,
        builder: Builder<'b>,
        edits: &[Edit],
        built: Option<Switch<'b>>,
    ) -> Result<Option<(Sieve<'b>, ForkReply)>, Stop> {
        let attempt = |sanitize, built: Option<Switch<'b>>| -> Result<_, Stop> {
            let builder = Builder { sanitize, ..builder };
            let switch = if built.is_some() {
                built
            } else {
                builder.switch(&self.revision.text, self.revision.sites.as_ref(), edits)?
            };
            let Some(switch) = switch else { return Ok(None) };
            let sieve = Sieve::new(builder, switch, &self.inputs[0])?;
            let reply = sieve.unedited(&self.counterexample)?;
            Ok(Some((sieve, reply)))
        };
        let first = attempt(self.needs_sanitizers, built)?;
        let is_blind = first.as_ref().is_some_and(|(_, reply)| reply.passed());
        if !is_blind || self.needs_sanitizers || self.revision.sites.is_none() {
            return Ok(first);
        }
        // A stray access lands elsewhere in this build.
        let sanitized = attempt(true, None)?.filter(|(_, reply)| !reply.passed());
        self.needs_sanitizers = sanitized.is_some();
        Ok(sanitized.or(first))
    }

    pub fn try_builds(&mut self, builder: Builder, edits: &[Edit]) -> Result<Promising, Stop> {
        let Some((sanitize, before)) = self.baseline(builder)? else { return Ok(Vec::new()) };
        let benefit = |edit| -> Result<_, Stop> {
            let Some(sieve) = self.alone(Builder { sanitize, ..builder }, Some(edit))? else { return Ok(None) };
            let mut benefit = Benefit::default();
            for (number, (input, before)) in self.own_build_inputs().zip(&before).enumerate() {
                let after = sieve.unedited(input)?;
                benefit.add(before, &after);
                if !benefit.is_promising() || (number == 0 && !after.passed()) {
                    return Ok(None);
                }
            }
            Ok(Some((edit.clone(), benefit)))
        };
        let mut promising: Promising =
            edits.par_iter().filter_map(|edit| benefit(edit).transpose()).collect::<Result<_, _>>()?;
        promising.sort_by_key(|(_, benefit)| order(*benefit));
        Ok(promising)
    }

    /// Edits of the sizes that have to grow, from the least growth on.
    pub fn try_sizes(&mut self, builder: Builder) -> Result<Vec<Edit>, Stop> {
        let all_grown = sizes::all_grown(&self.revision.sizes);
        let passes = |this: &Self, sanitize, edit: &Edit| {
            let Some(sieve) = this.alone(Builder { sanitize, ..builder }, Some(edit))? else { return Ok(false) };
            Ok::<_, Stop>(sieve.unedited(&this.counterexample)?.passed())
        };
        // Most programs need go no further than this one build.
        if !passes(self, self.needs_sanitizers, &all_grown)? {
            return Ok(Vec::new());
        }
        let Some((sanitize, _)) = self.baseline(builder)? else { return Ok(Vec::new()) };
        let sanitize = sanitize && passes(self, true, &all_grown)?;
        sizes::narrow(&self.revision.sizes, &|edit| passes(self, sanitize, edit))
    }

    fn alone<'b>(&self, builder: Builder<'b>, edit: Option<&Edit>) -> Result<Option<Sieve<'b>>, Stop> {
        let text = edit.map_or_else(|| self.revision.text.clone(), |edit| self.revision.text_with(edit));
        let sieve = Sieve::alone(builder, &text, &self.inputs[0])?;
        builder.count(usize::from(edit.is_some() && sieve.is_some()));
        Ok(sieve)
    }

    /// False if it has had no true build.
    pub fn truly_passes(&self, builder: Builder, input: &TestInput) -> Result<bool, Stop> {
        self.program.as_ref().map_or(Ok(false), |program| builder.repair.passes(program, input))
    }

    fn own_build_inputs(&self) -> impl Iterator<Item = &TestInput> {
        std::iter::once(&self.counterexample).chain(&self.inputs)
    }

    /// Any change of size moves the arrays, and with them where a stray access lands. The sanitizers
    /// see it wherever that is. They are of no use if they object to every run. `None` if no such build fails.
    fn baseline(&mut self, builder: Builder) -> Result<Option<(bool, Vec<ForkReply>)>, Stop> {
        if self.baseline.is_none() {
            let sanitized =
                self.alone(Builder { sanitize: true, ..builder }, None)?.filter(|sieve| sieve.passes_light_maze);
            let sieve = if sanitized.is_some() { sanitized } else { self.alone(builder, None)? };
            let Some(sieve) = sieve else { return Ok(None) };
            let replies = self.own_build_inputs().map(|input| sieve.unedited(input)).collect::<Result<_, _>>()?;
            self.baseline = Some((sieve.builder.sanitize, replies));
        }
        Ok(self.baseline.clone().filter(|(_, replies)| !replies[0].passed()))
    }
}
