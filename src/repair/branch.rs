//! One text of the program with its counterexample, and the three ways to try edits on it.

use std::sync::Arc;
use std::time::Duration;

use rayon::prelude::*;

use super::draft::{BUILDS_PER_STEP, Draft, Step};
use super::edit::{Edit, Odds};
use super::input::{Input, MAX_MODEST_STATES};
use super::screen::{Score, Screen, Survivor};
use super::sizes;
use super::switch::{Builder, Reply, Switch};
use crate::harness::{Program, Stop};

/// On a slow counterexample, edits are tried in slices that take about this long, the likeliest first.
const SLICE_TIME: Duration = Duration::from_secs(2);
/// So many edits of a slice are tried on the longest input, the best first.
const MAX_FINALISTS: usize = 10;

/// False if an edit is seen to fail an input, without the cost of a true build.
pub(super) type MayPass<'a> = &'a dyn Fn(&Edit, &Input) -> Result<bool, Stop>;

/// Edits that mend something and do no harm, the best first.
pub(super) type Promising = Vec<(Edit, Score)>;

pub(super) struct Branch<'a> {
    pub draft: Draft,
    /// Its true build.
    pub program: Arc<Program<'a>>,
    pub counterexample: Input,
    /// The ladder, with the counterexample's relatives after the second rung.
    pub inputs: Vec<Input>,
    /// Whether its switch needs the sanitizers to fail as its true build does.
    pub needs_sanitizers: bool,
    /// For edits with a build of their own: whether they get the sanitizers, and its own replies.
    pub baseline: Option<(bool, Vec<Reply>)>,
}

fn order(score: Score) -> (bool, std::cmp::Reverse<usize>) {
    (score.wrong > 0, std::cmp::Reverse(if score.wrong > 0 { score.mended - score.broken } else { 0 }))
}

impl Branch<'_> {
    /// `take` gets promising edits as they are found, and ends the step by returning something.
    pub fn try_switch<T>(
        &mut self,
        builder: Builder,
        edits: &[Edit],
        built: Option<Switch>,
        mut take: impl FnMut(&Self, Promising, MayPass) -> Result<Option<T>, Stop>,
    ) -> Result<Option<T>, Stop> {
        let Some((screen, failing)) = self.screen(builder, edits, built)? else {
            let likeliest = edits.chunks(BUILDS_PER_STEP).take(2);
            self.draft.steps.extend(likeliest.map(|edits| Step::Builds(edits.to_vec())));
            return Ok(None);
        };
        let may_pass = |edit: &Edit, input: &Input| {
            let position = edits.iter().position(|other| other == edit).expect("it came from these");
            Ok(input.states() > MAX_MODEST_STATES || screen.passes(position, input)?)
        };
        let (last, inputs) = self.inputs.split_last().expect("the ladder has rungs");
        let mut conclude = |mut survivors: Vec<Survivor>| {
            survivors.sort_by_key(|survivor| order(survivor.score));
            let flawless = survivors.iter().filter(|survivor| survivor.score.wrong == 0).count();
            for finalists in survivors.chunks(MAX_FINALISTS).take(flawless.div_ceil(MAX_FINALISTS).max(1)) {
                let mut finalists = screen.climb(finalists.to_vec(), std::slice::from_ref(last))?;
                finalists.sort_by_key(|survivor| order(survivor.score));
                let promising = finalists.iter().map(|survivor| (edits[survivor.position].clone(), survivor.score));
                if let found @ Some(_) = take(self, promising.collect(), &may_pass)? {
                    return Ok(found);
                }
            }
            Ok::<_, Stop>(None)
        };

        // The counterexample comes first, unless it is slow or any broken program would pass it.
        let is_quick = screen.is_quick(&failing);
        let is_impossible = self.counterexample.answers.iter().all(Option::is_none);
        let (early, late) = inputs.split_at(if is_quick { usize::from(is_impossible) } else { 2 });
        let all = screen.switch.edits().into_iter().map(|position| Survivor { position, score: Score::default() });
        let survivors = screen.climb(all.collect(), early)?;
        let slice = if is_quick { usize::MAX } else { SLICE_TIME.div_duration_f64(failing.cpu) as usize };
        let mut others = Vec::new();
        for slice in survivors.chunks(slice.max(builder.repair.jobs)) {
            let (passing, failing) = screen.sift(slice, &self.counterexample, &failing)?;
            others.extend(failing);
            if let found @ Some(_) = conclude(screen.climb(passing, late)?)? {
                return Ok(found);
            }
        }
        // It may take two edits to pass the counterexample, and one of them to pass other mazes.
        others.retain(|survivor| edits[survivor.position].odds == Odds::Usual);
        let mut others = screen.climb(others, late)?;
        others.retain(|survivor| survivor.score.mended > 0);
        conclude(others)
    }

    /// A switch that fails the counterexample if any can, with its reply there.
    fn screen<'b>(
        &mut self,
        builder: Builder<'b>,
        edits: &[Edit],
        built: Option<Switch>,
    ) -> Result<Option<(Screen<'b>, Reply)>, Stop> {
        let attempt = |sanitize, built: Option<Switch>| -> Result<_, Stop> {
            let builder = Builder { sanitize, ..builder };
            let switch = if built.is_some() { built } else { builder.switch(&self.draft, edits)? };
            let Some(switch) = switch else { return Ok(None) };
            let screen = Screen::new(builder, switch, &self.inputs[0])?;
            let reply = screen.unedited(&self.counterexample)?;
            Ok(Some((screen, reply)))
        };
        let first = attempt(self.needs_sanitizers, built)?;
        let is_blind = first.as_ref().is_some_and(|(_, reply)| reply.passed());
        if !is_blind || self.needs_sanitizers || self.draft.sites.is_none() {
            return Ok(first);
        }
        // A stray access lands elsewhere in this build.
        let sanitized = attempt(true, None)?.filter(|(_, reply)| !reply.passed());
        self.needs_sanitizers = sanitized.is_some();
        Ok(sanitized.or(first))
    }

    pub fn try_builds(&mut self, builder: Builder, edits: &[Edit]) -> Result<Promising, Stop> {
        let Some((sanitize, before)) = self.baseline(builder)? else { return Ok(Vec::new()) };
        let score = |edit| -> Result<_, Stop> {
            let Some(screen) = self.alone(Builder { sanitize, ..builder }, Some(edit))? else { return Ok(None) };
            let mut score = Score::default();
            for (number, (input, before)) in self.own_build_inputs().zip(&before).enumerate() {
                let after = screen.unedited(input)?;
                score.add(before, &after);
                if !score.is_promising() || (number == 0 && !after.passed()) {
                    return Ok(None);
                }
            }
            Ok(Some((edit.clone(), score)))
        };
        let mut promising: Promising =
            edits.par_iter().filter_map(|edit| score(edit).transpose()).collect::<Result<_, _>>()?;
        promising.sort_by_key(|(_, score)| order(*score));
        Ok(promising)
    }

    /// Edits of the sizes that have to grow, from the least growth on.
    pub fn try_sizes(&mut self, builder: Builder) -> Result<Vec<Edit>, Stop> {
        let all_grown = sizes::all_grown(&self.draft.sizes);
        let passes = |this: &Self, sanitize, edit: &Edit| {
            let Some(screen) = this.alone(Builder { sanitize, ..builder }, Some(edit))? else { return Ok(false) };
            Ok::<_, Stop>(screen.unedited(&this.counterexample)?.passed())
        };
        // Most programs need go no further than this one build.
        if !passes(self, self.needs_sanitizers, &all_grown)? {
            return Ok(Vec::new());
        }
        let Some((sanitize, _)) = self.baseline(builder)? else { return Ok(Vec::new()) };
        let sanitize = sanitize && passes(self, true, &all_grown)?;
        sizes::narrow(&self.draft.sizes, &|edit| passes(self, sanitize, edit))
    }

    fn alone<'b>(&self, builder: Builder<'b>, edit: Option<&Edit>) -> Result<Option<Screen<'b>>, Stop> {
        builder.alone(&self.draft, edit)?.map(|switch| Screen::new(builder, switch, &self.inputs[0])).transpose()
    }

    fn own_build_inputs(&self) -> impl Iterator<Item = &Input> {
        std::iter::once(&self.counterexample).chain(&self.inputs)
    }

    /// Any change of size moves the arrays, and with them where a stray access lands. The sanitizers
    /// see it wherever that is. They are of no use if they object to every run. `None` if no such build fails.
    fn baseline(&mut self, builder: Builder) -> Result<Option<(bool, Vec<Reply>)>, Stop> {
        if self.baseline.is_none() {
            let sanitized =
                self.alone(Builder { sanitize: true, ..builder }, None)?.filter(|screen| screen.passes_light_maze);
            let screen = if sanitized.is_some() { sanitized } else { self.alone(builder, None)? };
            let Some(screen) = screen else { return Ok(None) };
            let replies = self.own_build_inputs().map(|input| screen.unedited(input)).collect::<Result<_, _>>()?;
            self.baseline = Some((screen.builder.sanitize, replies));
        }
        Ok(self.baseline.clone().filter(|(_, replies)| !replies[0].passed()))
    }
}
