//! From a check and a function to a counterexample.

use std::panic::Location;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::fresh_process::{self, Outcome, REQUESTED, Restart};
use super::function::{Body, Function};
use super::{Check, Counterexample};
use crate::corpus::{CorpusFile, read_corpus};
use crate::harness::{self, Budget, Depth, Finding, Gate, News, Oracle, Plan, Stage};
use crate::maze::{Maze, Spacing};

const SEED_VARIABLE: &str = "MAZEDIFF_SEED";
/// Unoptimised code with a `HashSet` takes about a quarter of this.
const TIME_PER_STATE: Duration = Duration::from_micros(40);
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// A hang is waited out only in the fresh process, if there is to be one.
const FIRST_LOOK_LIMIT: Duration = Duration::from_millis(500);

const NOT_REPEATED: &str = "a fresh process passes, so either state leaks into the solver from other code in this \
                            process, or it does not fail every time";

#[derive(Clone, Copy, PartialEq)]
enum Look {
    /// Up to the first failure.
    First,
    Full,
}

impl Check {
    /// `first` are mazes to try before any others.
    #[track_caller]
    pub(crate) fn test(&self, body: &Body, first: &[Maze], caller: &Location) -> Outcome {
        let seed = self.chosen_seed();
        let report = |finding: Option<Finding>| {
            finding.map_or(Ok(()), |finding| Err(Counterexample::save(finding, &self.out, replay_line(seed))))
        };
        let plan = self.plan(seed, first);
        let search = |look| self.search(body, &plan, look);
        if let Some(request) = &*REQUESTED {
            return request.serve(caller, || report(search(Look::Full)));
        }
        fresh_process::remember(match Restart::find().filter(|_| self.forks) {
            None => report(search(Look::Full)),
            Some(restart) => search(Look::First).map_or(Ok(()), |seen| match restart.run(caller, first) {
                None => report(search(Look::Full).or(Some(seen).filter(|seen| !seen.verdict.is_time_limit()))),
                // The first look had a lower limit, and may have met a lock or a pool that the fork broke.
                Some(Ok(())) if !seen.verdict.is_time_limit() => {
                    report(Some(Finding { unfinished: Some(NOT_REPEATED.to_owned()), ..seen }))
                }
                Some(outcome) => outcome,
            }),
        })
    }

    #[track_caller]
    fn chosen_seed(&self) -> u64 {
        match std::env::var(SEED_VARIABLE).ok().filter(|text| !text.is_empty()) {
            Some(text) => text.parse().expect("MAZEDIFF_SEED must be a number"),
            None => self.seed,
        }
    }

    #[track_caller]
    fn plan(&self, seed: u64, first: &[Maze]) -> Plan {
        let mut plan = Plan::new(seed, Budget::Cases(self.cases));
        (plan.streams.max_size, plan.streams.spare_keys) = (self.max_size, self.spare_keys);
        let name = "(the fuzzer's input)".to_owned();
        plan.user_files.push(CorpusFile { name, mazes: first.to_vec(), spacing: Spacing::Clean });
        for path in &self.replays {
            match read_corpus(path, &mut |_| {}) {
                Ok(files) => plan.user_files.extend(files),
                Err(error) => panic!("cannot replay {error}"),
            }
        }
        plan
    }

    fn search(&self, body: &Body, plan: &Plan, look: Look) -> Option<Finding> {
        let limit = self.time_limit.unwrap_or(TIME_LIMIT);
        let function = Function {
            body,
            forks: self.forks,
            time_limit: if look == Look::First { limit.min(FIRST_LOOK_LIMIT) } else { limit },
            time_per_state: if self.time_limit.is_some() { Duration::ZERO } else { TIME_PER_STATE },
        };
        let (is_over, oracle) = (AtomicBool::new(false), Oracle::default());
        let interrupted = || is_over.load(Relaxed);
        let gate = Gate {
            depth: if look == Look::Full { Depth::Explain } else { Depth::Repeat },
            ..Gate::new(plan, &oracle, &interrupted)
        };
        let mut on_event = |news: &News| {
            is_over.store(
                look == Look::First && matches!(news, News::Finding(Stage::Confirmed, _)) || interrupted(),
                Relaxed,
            )
        };
        harness::test_one(&gate, &function, &mut on_event).unwrap_or_else(|stop| panic!("{stop}")).1
    }
}

fn replay_line(seed: u64) -> String {
    match fresh_process::test_name() {
        _ if cfg!(fuzzing) => "cargo fuzz run TARGET FILE, with the maze.in of that folder as FILE".to_owned(),
        Some(test) => format!("{SEED_VARIABLE}={seed} cargo test {test}"),
        None => format!("{SEED_VARIABLE}={seed} cargo test"),
    }
}
