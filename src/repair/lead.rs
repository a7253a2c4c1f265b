//! A branch of the search, how far it has come, and which redesigns are worth going on from.

use rayon::prelude::*;

use super::branch::{Branch, Promising};
use super::builder::Builder;
use super::edit::Edit;
use super::input::TestInput;
use super::redesign::Redesign;
use super::sieve::{Benefit, Sieve};
use super::slip::{Odds, Slip};
use super::source::line_number;
use super::switch::{ForkReply, Switch};
use crate::harness::Stop;
use crate::maze::Maze;

/// An edit that mends fewer mazes, and leaves others wrong, was probably lucky.
pub(super) const LEAST_MENDED: usize = 3;
/// If so many mazes fail after others and pass alone, something is left over from one maze to the next.
const MAX_TRIED_ALONE: usize = 6;

pub(super) struct Lead<'a> {
    pub branch: Branch<'a>,
    /// The lead that has had the fewest goes next.
    pub rounds_taken: usize,
    /// Its edits that help without being a fix.
    pub helpful: Promising,
    /// The edits that have been gone on from.
    extended: Vec<Edit>,
    /// The same for redesigns, with how many mazes each left wrong.
    followed: Vec<(Vec<Slip>, usize)>,
    /// Its own replies, to hold those of redesigns against.
    replies: Option<Vec<ForkReply>>,
}

/// What a redesign did on the small mazes.
pub(super) struct Tryout {
    pub redesign: Redesign,
    pub benefit: Benefit,
    pub mends_counterexample: bool,
    /// A maze that it fails alone. With wrong mazes and none such, it lacks a reset.
    pub failure: Option<TestInput>,
}

impl Tryout {
    /// A redesign that the text suggests needs no gain, since another fault may hide that.
    pub fn is_promising(&self) -> bool {
        let Benefit { mended, broken, .. } = self.benefit;
        let lacks_reset = self.failure.is_none() && self.mends_counterexample;
        lacks_reset
            || (mended > 0 && self.benefit.is_promising())
            || (self.redesign.odds == Odds::Usual && broken <= mended + 1)
    }
}

impl<'a> Lead<'a> {
    pub fn new(branch: Branch<'a>, rounds_taken: usize) -> Self {
        Self { branch, rounds_taken, helpful: Vec::new(), extended: Vec::new(), followed: Vec::new(), replies: None }
    }

    /// The edit that has helped most, of those that are not close to one that has been gone on from.
    pub fn next_extension(&mut self) -> Option<Edit> {
        let line = |edit: &Edit| line_number(&self.branch.revision.text, edit.span().start);
        let is_new = |edit: &Edit| self.extended.iter().all(|other| line(other) != line(edit));
        let helps = |benefit: &Benefit| benefit.mended >= LEAST_MENDED || benefit.wrong == 1;
        let edit = self.helpful.iter().find(|(edit, benefit)| helps(benefit) && is_new(edit))?.0.clone();
        self.extended.push(edit.clone());
        Some(edit)
    }

    /// Whether to go on from it: only if it does better than the last of its kind.
    pub fn follows(&mut self, tryout: &Tryout) -> bool {
        let (slips, wrong) = (&tryout.redesign.slips, tryout.benefit.wrong);
        let is_better = self.followed.iter().all(|(others, other)| others != slips || wrong < *other);
        let follows = is_better && (wrong == 0 || tryout.is_promising());
        self.followed.extend(follows.then(|| (slips.clone(), wrong)));
        follows
    }

    /// The best first. `built` is a build of the first.
    pub fn try_redesigns<'b>(
        &mut self,
        builder: Builder<'b>,
        redesigns: Vec<Redesign>,
        built: Option<Switch<'b>>,
    ) -> Result<Vec<Tryout>, Stop> {
        let Branch { counterexample, inputs, revision, .. } = &self.branch;
        // The longest rung would take much of the time of the final check, which has its like.
        let (light, rungs) = (&inputs[0], &inputs[..inputs.len() - 1]);
        let inputs: Vec<_> = std::iter::once(counterexample).chain(rungs).collect();
        let replies = |sieve: &Sieve| inputs.iter().map(|input| sieve.unedited(input)).collect::<Result<Vec<_>, _>>();
        let run = |(position, redesign): (usize, Redesign)| -> Result<_, Stop> {
            let sieve = match built.clone().filter(|_| position == 0) {
                Some(switch) => Some(Sieve::new(builder, switch, light)?),
                None => Sieve::alone(builder, &redesign.text(&builder.repair.source.text), light)?,
            };
            let Some(sieve) = sieve else { return Ok(None) };
            let after = replies(&sieve)?;
            builder.count(redesign.slips.len());
            Ok(Some((redesign, failure_alone(&sieve, &inputs, &after)?, after)))
        };
        let runs: Vec<_> =
            redesigns.into_par_iter().enumerate().filter_map(|each| run(each).transpose()).collect::<Result<_, _>>()?;
        if self.replies.is_none() && runs.iter().any(|(.., after)| !after.iter().all(ForkReply::passed)) {
            self.replies = Sieve::alone(builder, &revision.text, light)?.as_ref().map(replies).transpose()?;
        }
        let tryout = |(redesign, failure, after): (Redesign, _, Vec<ForkReply>)| {
            let mut benefit = Benefit::default();
            self.replies
                .as_ref()
                .unwrap_or(&after)
                .iter()
                .zip(&after)
                .for_each(|(before, after)| benefit.add(before, after));
            Tryout { redesign, benefit, mends_counterexample: after[0].passed(), failure }
        };
        let mut tryouts: Vec<_> = runs.into_iter().map(tryout).collect();
        tryouts.sort_by_key(|tryout| (tryout.benefit.wrong, tryout.redesign.edits.len()));
        Ok(tryouts)
    }
}

/// The lightest of the wrong mazes that is also wrong alone.
fn failure_alone(sieve: &Sieve, inputs: &[&TestInput], replies: &[ForkReply]) -> Result<Option<TestInput>, Stop> {
    let mut wrong: Vec<(&Maze, &TestInput)> = Vec::new();
    for (input, reply) in inputs.iter().zip(replies) {
        // After a crash or a stop, only the first is to blame.
        let is_cut_off = !reply.ended_well || reply.right.ends_with(&[false; 3]);
        let mazes = input.mazes.iter().zip(&reply.right).filter(|(_, right)| !**right).map(|(maze, _)| (maze, *input));
        wrong.extend(mazes.take(if is_cut_off { 1 } else { MAX_TRIED_ALONE }));
    }
    wrong.sort_by_key(|(maze, _)| maze.state_count());
    for (maze, input) in wrong.into_iter().take(MAX_TRIED_ALONE) {
        let alone = TestInput::new(vec![maze.clone()], input.spacing, sieve.builder.repair.oracle);
        if !sieve.unedited(&alone)?.passed() {
            return Ok(Some(alone));
        }
    }
    Ok(None)
}
