//! From a check and a function to a counterexample.

use std::panic::Location;
use std::sync::OnceLock;
use std::time::Duration;

use super::fresh_process::{self, Outcome, REQUESTED, Restart};
use super::function::{Body, Function};
use super::{Check, Counterexample};
use crate::corpus::{CorpusFile, read_corpus};
use crate::harness::{self, Budget, Depth, Finding, Gate, News, Oracle, Plan, Stop};
use crate::maze::{Maze, Spacing};
use crate::verdict::Verdict;

const SEED_VARIABLE: &str = "MAZEDIFF_SEED";
/// Unoptimised code with a `HashSet` takes about a quarter of this.
const TIME_PER_STATE: Duration = Duration::from_micros(40);
const TIME_LIMIT: Duration = Duration::from_secs(5);

const NOT_REPEATED: &str = "a fresh process passes, so either state leaks into the solver from other code in this \
                            process, or it does not fail every time";

impl Check {
    /// `first` are mazes to try before any others.
    #[track_caller]
    pub(crate) fn test(&self, body: &Body, first: &[Maze], caller: &Location) -> Outcome {
        let seed = self.chosen_seed();
        let report = |finding: Option<Finding>| {
            finding.map_or(Ok(()), |finding| Err(Counterexample::save(finding, &self.out, replay_line(seed))))
        };
        let plan = self.plan(seed, first);
        let explain = || self.search(body, &plan, Depth::Explain).0;
        if let Some(request) = &*REQUESTED {
            return request.serve(caller, || report(explain()));
        }
        let Some(restart) = Restart::find().filter(|_| self.forks) else {
            return fresh_process::remember(report(explain()));
        };
        let was_alone = fresh_process::is_only_test();
        fresh_process::remember(match self.search(body, &plan, Depth::Repeat) {
            (None, None) => Ok(()),
            (seen, suspect) => match restart.run(caller, &[first, &suspect.unwrap_or_default()].concat()) {
                None => report(explain().or(seen)),
                Some(Ok(())) => {
                    let seen =
                        seen.filter(|seen| !is_the_forks_doing(seen, was_alone && fresh_process::is_only_test()));
                    report(seen.map(|seen| Finding { unfinished: Some(NOT_REPEATED.to_owned()), ..seen }))
                }
                Some(found) => found,
            },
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

    /// Short of explaining, it also ends at a hang that repeats, which is then waited out only in the fresh process.
    fn search(&self, body: &Body, plan: &Plan, depth: Depth) -> (Option<Finding>, Option<Vec<Maze>>) {
        let function = Function {
            body,
            forks: self.forks,
            time_limit: self.time_limit.unwrap_or(TIME_LIMIT),
            time_per_state: if self.time_limit.is_some() { Duration::ZERO } else { TIME_PER_STATE },
        };
        let (suspect, oracle) = (OnceLock::new(), Oracle::default());
        let mut on_news = |news: &News| match news {
            News::Suspect(mazes) if depth != Depth::Explain => drop(suspect.set(mazes.clone())),
            _ => {}
        };
        let interrupted = || suspect.get().is_some();
        match harness::test_one(&Gate { depth, ..Gate::new(plan, &oracle, &interrupted) }, &function, &mut on_news) {
            Ok((_, found)) => (found, None),
            Err(Stop::Cancelled) => (None, suspect.into_inner()),
            Err(stop) => panic!("{stop}"),
        }
    }
}

/// For a failure that a fresh process does not show. A fork lacks the other threads of its parent, so it waits for
/// ever on a pool that they run, or on a lock that one of them held just then.
fn is_the_forks_doing(seen: &Finding, was_only_test: bool) -> bool {
    matches!(seen.verdict, Verdict::TimeLimit { blocked, .. } if seen.failure_rate.is_none() || (blocked && !was_only_test))
}

fn replay_line(seed: u64) -> String {
    match fresh_process::test_name() {
        _ if cfg!(fuzzing) => "cargo fuzz run TARGET FILE, with the maze.in of that folder as FILE".to_owned(),
        Some(test) => format!("{SEED_VARIABLE}={seed} cargo test {test}"),
        None => format!("{SEED_VARIABLE}={seed} cargo test"),
    }
}
