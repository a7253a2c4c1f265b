//! Weeds out edits on the counterexample, and on ever more small mazes.

use std::time::Duration;

use super::builder::Builder;
use super::input::TestInput;
use super::switch::{ForkReply, Switch};
use crate::harness::{RUNAWAY_LIMITS, Stop};

/// A fork may take this many times what the unedited program takes. Edits that hang cost most of the search.
const TIME_FACTOR: u32 = 3;
/// The kernel's timers are no finer.
const LEAST_LIMIT: Duration = Duration::from_millis(4);
/// For the first run, which has nothing to go by.
const FIRST_LIMIT: Duration = Duration::from_millis(500);
/// Generous times for one state, since a wrong program may be quick only because it gives up.
const C_STATE_TIME: Duration = Duration::from_micros(4);
const PYTHON_STATE_TIME: Duration = Duration::from_micros(15);
/// Two faults can cancel out on a maze. So an edit may break one maze for so many that it mends.
const MENDED_PER_BROKEN: usize = 4;
/// An edit that mends none of so many mazes is beside the point.
const MAX_UNMENDED: usize = 6;

/// What an edit does to the mazes so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Benefit {
    pub mended: usize,
    pub broken: usize,
    /// With the broken ones.
    pub wrong: usize,
}

impl Benefit {
    /// How many mazes the program fails without the edit.
    pub fn wrong_before(self) -> usize {
        self.wrong + self.mended - self.broken
    }

    pub(super) fn add(&mut self, before: &ForkReply, after: &ForkReply) {
        for (&before, &after) in before.right.iter().zip(&after.right) {
            self.mended += usize::from(after && !before);
            self.broken += usize::from(before && !after);
            self.wrong += usize::from(!after);
        }
    }

    pub(super) fn is_promising(self) -> bool {
        self.broken * MENDED_PER_BROKEN <= self.mended && (self.mended > 0 || self.wrong <= MAX_UNMENDED)
    }
}

/// An edit that is still in the running, by its position among those of a switch.
#[derive(Clone, Copy)]
pub(super) struct Survivor {
    pub position: usize,
    pub benefit: Benefit,
}

/// Runs a switch under limits that suit its unedited program.
pub(super) struct Sieve<'a> {
    pub builder: Builder<'a>,
    pub switch: Switch<'a>,
    /// What the unedited program takes for one light maze.
    maze_time: Duration,
    pub passes_light_maze: bool,
}

impl<'a> Sieve<'a> {
    pub fn new(builder: Builder<'a>, switch: Switch<'a>, light: &TestInput) -> Result<Self, Stop> {
        let reply = switch.run_unedited(builder.cancelled, light, FIRST_LIMIT)?;
        let maze_time = if reply.ended_well { reply.cpu } else { reply.cpu.min(2 * LEAST_LIMIT) };
        Ok(Self { builder, switch, maze_time, passes_light_maze: reply.passed() })
    }

    /// For a text with nothing to switch. `None` if it does not build.
    pub fn alone(builder: Builder<'a>, text: &str, light: &TestInput) -> Result<Option<Self>, Stop> {
        builder.alone(text)?.map(|switch| Self::new(builder, switch, light)).transpose()
    }

    /// Enough for a right program.
    fn limit(&self, input: &TestInput) -> Duration {
        let state_time = if self.builder.repair.is_python() { PYTHON_STATE_TIME } else { C_STATE_TIME };
        let searching = state_time.mul_f64(input.states() as f64);
        let limit = LEAST_LIMIT + self.maze_time * (TIME_FACTOR + input.mazes.len() as u32 - 1) + searching;
        limit.min(TIME_FACTOR * RUNAWAY_LIMITS.cpu)
    }

    pub fn unedited(&self, input: &TestInput) -> Result<ForkReply, Stop> {
        self.switch.run_unedited(self.builder.cancelled, input, TIME_FACTOR * self.limit(input))
    }

    /// Whether a run took about as long as one light maze does.
    pub fn is_quick(&self, reply: &ForkReply) -> bool {
        reply.cpu <= LEAST_LIMIT + TIME_FACTOR * self.maze_time
    }

    pub fn passes(&self, position: usize, input: &TestInput) -> Result<bool, Stop> {
        let survivor = Survivor { position, benefit: Benefit::default() };
        Ok(!self.sift(&[survivor], input, &self.unedited(input)?)?.0.is_empty())
    }

    /// The edits that are still promising after each of these inputs.
    pub fn climb(&self, mut survivors: Vec<Survivor>, inputs: &[TestInput]) -> Result<Vec<Survivor>, Stop> {
        for input in inputs {
            if !survivors.is_empty() {
                let (passing, failing) = self.sift(&survivors, input, &self.unedited(input)?)?;
                survivors = [passing, failing].concat();
                survivors.sort_by_key(|survivor| survivor.position);
            }
        }
        Ok(survivors)
    }

    /// The edits that are still promising after an input: those that pass it, and those that do not.
    pub fn sift(
        &self,
        survivors: &[Survivor],
        input: &TestInput,
        unedited: &ForkReply,
    ) -> Result<(Vec<Survivor>, Vec<Survivor>), Stop> {
        let limit =
            self.limit(input).max(if unedited.ended_well { TIME_FACTOR * unedited.cpu } else { Duration::ZERO });
        let positions: Vec<_> = survivors.iter().map(|survivor| survivor.position).collect();
        let (mut passing, mut failing) = (Vec::new(), Vec::new());
        for (&(mut survivor), reply) in
            survivors.iter().zip(self.switch.run(self.builder.cancelled, &positions, input, limit)?)
        {
            let reply = reply.as_ref().unwrap_or(unedited);
            survivor.benefit.add(unedited, reply);
            if survivor.benefit.is_promising() {
                if reply.passed() { &mut passing } else { &mut failing }.push(survivor);
            }
        }
        Ok((passing, failing))
    }
}
