//! One build that holds many edits, and runs any of them in a fork of itself.
//!
//! `MAZEDIFF_ORDERS` holds a fork's CPU limit in microseconds, its limit in seconds on the clock, how many
//! bytes of its output to keep, and then the numbers of the wanted edits. 0 is the program unedited. Forks
//! write to the file that `MAZEDIFF_OUTPUT` names. For each, the reply is a line
//! `NUMBER WAIT_STATUS CPU_MICROSECONDS LENGTH` and that many bytes of output. The number is written first,
//! so that a fork that gets the whole run killed is known.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use rayon::prelude::*;

use super::input::TestInput;
use super::job::Repair;
use crate::harness::{Cancelled, RUNAWAY_LIMITS, Stop, right_answers};
use crate::process::{Executable, Limits};

const OUTPUT_BYTES_PER_MAZE: usize = 16;
/// Keeps one run's replies within the limit on output, and its orders within that on a variable.
const MAX_REPLY_BYTES: usize = 512 * 1024;
const REPLY_LINE_BYTES: usize = 64;
/// A fork that waits so many times its CPU limit is not just starved of a core.
const WAIT_FACTOR: u32 = 10;

#[derive(Clone)]
pub(super) struct Switch<'a> {
    pub repair: &'a Repair<'a>,
    pub executable: Executable,
    /// For each number from 1, the position of its edit among those given.
    pub positions: Vec<usize>,
}

/// What one fork did.
#[derive(Clone)]
pub(super) struct ForkReply {
    /// For each maze.
    pub right: Vec<bool>,
    pub cpu: Duration,
    pub ended_well: bool,
}

impl ForkReply {
    pub fn passed(&self) -> bool {
        self.right.iter().all(|&right| right)
    }
}

impl Switch<'_> {
    /// The positions of the edits that it holds, in order.
    pub fn edits(&self) -> Vec<usize> {
        Vec::from_iter(BTreeSet::from_iter(self.positions.iter().copied()))
    }

    pub fn run_unedited(&self, cancelled: Cancelled, input: &TestInput, limit: Duration) -> Result<ForkReply, Stop> {
        Ok(self.serve(cancelled, vec![0], input, limit)?.remove(&0).unwrap_or_else(|| lost(input)))
    }

    /// The reply of each of these edits, or `None` if the input never reaches it.
    pub fn run(
        &self,
        cancelled: Cancelled,
        edits: &[usize],
        input: &TestInput,
        limit: Duration,
    ) -> Result<Vec<Option<ForkReply>>, Stop> {
        let number_of: HashMap<_, _> = self.positions.iter().copied().zip(1..).collect();
        let numbers: Vec<usize> = edits.iter().map(|position| number_of[position]).collect();
        let fitting = MAX_REPLY_BYTES / (output_bytes(input) + REPLY_LINE_BYTES);
        let runs = self.repair.jobs.max(numbers.len().div_ceil(fitting.max(1))).min(numbers.len());
        // Dealt in turn, since the edits that hang lie side by side.
        let replies = (0..runs).into_par_iter().map(|first| {
            self.serve(cancelled, numbers.iter().skip(first).step_by(runs).copied().collect(), input, limit)
        });
        let mut replies: HashMap<_, _> = replies.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
        Ok(numbers.iter().map(|number| replies.remove(number)).collect())
    }

    fn serve(
        &self,
        cancelled: Cancelled,
        mut wanted: Vec<usize>,
        input: &TestInput,
        limit: Duration,
    ) -> Result<HashMap<usize, ForkReply>, Stop> {
        let Repair { runner, options, answer_file, .. } = self.repair;
        let mut replies = HashMap::new();
        loop {
            let wait = (limit * WAIT_FACTOR).as_secs() + 1;
            let numbers: String = wanted.iter().map(|number| format!(" {number}")).collect();
            let orders = format!("{} {wait} {}{numbers}", limit.as_micros(), output_bytes(input));
            let output_name = answer_file.get().cloned().flatten().unwrap_or_else(|| "mazediff-output".to_owned());
            let executable =
                self.executable.with_variables([("MAZEDIFF_ORDERS", orders), ("MAZEDIFF_OUTPUT", output_name)]);
            // Each fork has a limit of its own, and the user's limit on memory is for the final check.
            let limits = Limits { cpu: RUNAWAY_LIMITS.cpu + 2 * limit * wanted.len() as u32, ..RUNAWAY_LIMITS };
            let run = runner.run(&executable, input.text().as_bytes(), &options.redirects, limits, cancelled)?;
            let Some(killer) = read_replies(&run.output, input, &mut replies).filter(|number| wanted.contains(number))
            else {
                return Ok(replies);
            };
            replies.insert(killer, lost(input));
            wanted.retain(|number| !replies.contains_key(number));
            if wanted.is_empty() {
                return Ok(replies);
            }
        }
    }
}

fn output_bytes(input: &TestInput) -> usize {
    (input.mazes.len() + 1) * OUTPUT_BYTES_PER_MAZE
}

fn lost(input: &TestInput) -> ForkReply {
    ForkReply { right: vec![false; input.mazes.len()], cpu: Duration::ZERO, ended_well: false }
}

/// Returns the number of a fork that began and has no reply.
fn read_replies(mut bytes: &[u8], input: &TestInput, replies: &mut HashMap<usize, ForkReply>) -> Option<usize> {
    loop {
        let (line, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len()));
        let fields: Vec<usize> = str::from_utf8(line).ok()?.split(' ').map_while(|field| field.parse().ok()).collect();
        let [number, status, cpu_us, length] = fields[..] else { return fields.first().copied() };
        let ended_well = status == 0;
        let right = right_answers(rest.get(1..=length).unwrap_or_default(), ended_well, &input.answers);
        replies.insert(number, ForkReply { right, cpu: Duration::from_micros(cpu_us as u64), ended_well });
        bytes = rest.get(1 + length..)?;
    }
}
