//! A solver whose costs and misbehaviour are scripted, and which keeps a record of both.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use super::clock::Clock;
use crate::generate::{Dice, SMALL_MAX_SIZE};
use crate::harness::solver::{Facts, GiveUp, Input, Inspect, Inspected, Output, Solver, Stop, Variant, Wait};
use crate::maze::{Maze, Spacing};
use crate::solvers::solve;
use crate::verdict::{BLOCKED_FACTOR, MEBIBYTE, Verdict};

const MEMORY_LIMIT: u64 = 64 * MEBIBYTE;
/// A run is asked whether to give up after this long, and then at each doubling of its time.
const FIRST_STEP: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Misbehaviour {
    WrongAnswer,
    Crash,
    Silence,
    Garbage,
    Flood,
    FillsMemory,
    Hang,
    Block,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Trigger {
    /// One maze in so many.
    Maze(usize),
    /// The maze at this position of a run.
    Position(usize),
    AfterFiveSnakes,
    LargeAfterLarge,
    SmallAfterLarge,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Reliability {
    Always,
    Percent(usize),
    /// Only the first time.
    Once,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Script {
    pub limit: Duration,
    pub start_up: Duration,
    pub small_maze: Duration,
    pub large_maze: Duration,
    /// Each run takes from 100% up to this much of its time.
    pub load_percent: usize,
    /// A run that the load slows down much more.
    pub spike_at_run: Option<u64>,
    pub resting_memory: u64,
    /// Whether its answers are lost if it does not get to its end.
    pub buffers_output: bool,
    /// Whether it crashes on CRLF and trailing spaces, which is only a risk.
    pub needs_clean_input: bool,
    pub fault: Option<(Misbehaviour, Trigger, Reliability)>,
    /// From this run on it cannot be started.
    pub breaks_at_run: Option<u64>,
}

#[derive(Default)]
pub(super) struct Record {
    runs: u64,
    has_fired: bool,
    /// Whether it has done anything that the harness could tell from a slow right program.
    pub has_misbehaved: bool,
    pub answered: HashSet<Maze>,
    pub most_large_in_a_run: usize,
    /// The inputs on which it was stopped only after the whole limit.
    pub waited_out: Vec<Vec<Maze>>,
}

pub(super) struct Scripted<'a> {
    pub script: Script,
    pub record: Mutex<Record>,
    pub clock: &'a Clock,
    /// How many times as long as its own time a run takes on the clock.
    pub crowding: u32,
    pub facts: Facts,
    pub seed: u64,
}

fn is_large(maze: &Maze) -> bool {
    maze.size() > SMALL_MAX_SIZE
}

impl Trigger {
    pub fn is_met(self, mazes: &[Maze], position: usize) -> bool {
        let (maze, previous) = (&mazes[position], mazes[..position].last());
        match self {
            Self::Maze(period) => {
                maze.cells().iter().fold(1, |sum, &cell| (sum * 31 + usize::from(cell)) % 1009) % period == 0
            }
            Self::Position(wanted) => position == wanted,
            Self::AfterFiveSnakes => previous.is_some_and(|previous| previous.snake_count() == 5),
            Self::LargeAfterLarge => previous.is_some_and(is_large) && is_large(maze),
            Self::SmallAfterLarge => previous.is_some_and(is_large) && !is_large(maze),
        }
    }
}

impl Script {
    pub fn time_for(&self, mazes: &[Maze]) -> Duration {
        self.start_up + mazes.iter().map(|maze| if is_large(maze) { self.large_maze } else { self.small_maze }).sum()
    }
}

impl Scripted<'_> {
    /// What it will do, and at which maze.
    fn plan(&self, mazes: &[Maze], dice: &mut Dice, has_fired: bool) -> Option<(Misbehaviour, usize)> {
        let (misbehaviour, trigger, reliability) = self.script.fault?;
        let mut fires = || match reliability {
            Reliability::Always => true,
            Reliability::Percent(chance) => dice.percent(chance),
            Reliability::Once => !has_fired,
        };
        (0..mazes.len()).find(|&position| trigger.is_met(mazes, position) && fires()).map(|at| (misbehaviour, at))
    }

    /// The run as it would go, and whether the harness can see the misbehaviour in it.
    fn play(
        &self,
        mazes: &[Maze],
        timeout: Duration,
        load: f64,
        fault: Option<(Misbehaviour, usize)>,
    ) -> (Output, bool) {
        use Misbehaviour::*;
        let Script { limit, resting_memory, buffers_output, .. } = self.script;
        let time_for = |count: usize| self.script.time_for(&mazes[..count]).mul_f64(load);
        let end = fault.filter(|&(kind, _)| kind != WrongAnswer).map_or(mazes.len(), |(_, at)| at);
        let cut_off = time_for(end) > timeout;
        let reached = if cut_off { (1..=end).take_while(|&count| time_for(count) <= timeout).count() } else { end };
        let answer = |(position, maze)| match solve(maze).map(i64::from) {
            right if fault == Some((WrongAnswer, position)) => Some(right.unwrap_or(0) + 1),
            right => right,
        };
        let mut output = Output {
            answers: mazes[..reached].iter().enumerate().map(answer).collect(),
            cpu: time_for(end).min(timeout),
            peak_memory_bytes: resting_memory,
            ..Output::default()
        };
        output.trouble = match fault.map(|(kind, _)| kind) {
            _ if cut_off => Some(Verdict::TimeLimit { limit, blocked: false }),
            None | Some(WrongAnswer) => None,
            Some(Crash) => Some(Verdict::Crash { how: "SIGSEGV".to_owned(), error_tail: String::new() }),
            Some(Silence) => Some(Verdict::MissingOutput),
            Some(Garbage) => Some(Verdict::MalformedOutput { token: "garbage".to_owned() }),
            Some(Flood) => Some(Verdict::OutputLimit),
            Some(FillsMemory) => Some(Verdict::MemoryLimit { limit_bytes: MEMORY_LIMIT }),
            Some(Hang) => {
                output.cpu = timeout;
                Some(Verdict::TimeLimit { limit, blocked: false })
            }
            Some(Block) => {
                output.idle = timeout * BLOCKED_FACTOR;
                Some(Verdict::TimeLimit { limit, blocked: true })
            }
        };
        if buffers_output && output.trouble.as_ref().is_some_and(Verdict::may_lose_output) {
            output.answers.clear();
        }
        let is_visible = match fault {
            None => false,
            Some((WrongAnswer, at)) => at < output.answers.len() && (mazes.len() > 1 || !cut_off),
            // A wait that the mazes could have filled on a busy machine shows nothing.
            Some((Hang | Block, _)) => timeout >= limit && timeout > self.script.time_for(mazes) * 6,
            Some(_) => !cut_off,
        };
        (output, is_visible)
    }
}

impl Solver for Scripted<'_> {
    fn name(&self) -> &str {
        "scripted"
    }

    fn run(&self, input: Input, Wait { timeout, .. }: Wait, give_up: GiveUp) -> Result<Output, Stop> {
        let (mazes, mut record) = (input.mazes, self.record.lock().unwrap());
        record.runs += 1;
        if self.script.breaks_at_run.is_some_and(|run| record.runs >= run) {
            return Err(Stop::CannotRun("its file has gone".to_owned()));
        } else if input.spacing != Spacing::Clean {
            // What else it does with messy input is no evidence against it.
            let fault = self.script.needs_clean_input.then_some((Misbehaviour::Crash, 0));
            return Ok(self.play(mazes, Duration::MAX / 8, 1.0, fault).0);
        }
        let dice = &mut Dice::seeded(&[self.seed, record.runs]);
        let is_spike = self.script.spike_at_run == Some(record.runs);
        let load = if is_spike { 2.5 } else { dice.within(100..=self.script.load_percent) as f64 / 100.0 };
        let fault = self.plan(mazes, dice, record.has_fired);
        let (output, is_visible) = self.play(mazes, timeout, load, fault);
        record.has_fired |= fault.is_some();
        record.has_misbehaved |= is_visible;
        drop(record);
        // Making the mazes takes time too, or a solver that crashes at once would be given millions.
        let (length, mut elapsed) = (output.cost().max(self.script.small_maze * mazes.len() as u32), Duration::ZERO);
        while elapsed < length {
            let step = elapsed.max(FIRST_STEP).min(length - elapsed);
            self.clock.sleep(step * self.crowding);
            elapsed += step;
            if elapsed < length && give_up(elapsed) {
                return Err(Stop::Cancelled);
            }
        }
        let mut record = self.record.lock().unwrap();
        if output.trouble.is_none() {
            record.answered.extend(mazes.iter().cloned());
            record.most_large_in_a_run = record.most_large_in_a_run.max(mazes.iter().filter(|it| is_large(it)).count());
        }
        record.waited_out.extend((output.timed_out() && timeout >= self.script.limit).then(|| mazes.to_vec()));
        Ok(output)
    }

    fn time_limit(&self, _: &[Maze]) -> Option<Duration> {
        Some(self.script.limit)
    }

    fn program(&self) -> Option<&dyn Inspect> {
        Some(self)
    }
}

impl Inspect for Scripted<'_> {
    fn facts(&self) -> &Facts {
        &self.facts
    }

    fn inspect(
        &self,
        variant: Variant,
        input: Input,
        timeout: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Inspected, Stop> {
        if matches!(variant, Variant::Sanitized { .. }) {
            return Err(Stop::CannotRun("it has no such build".to_owned()));
        }
        Ok(Inspected { output: self.run(input, Wait::up_to(timeout), &|_| cancelled())?, ..Inspected::default() })
    }
}
