//! Faults whose exact answers depend on a program's memory layout or constants, judged by what
//! their failures need.
//!
//! A need says where to look, and so gives advice. It gives a name as well only if an experiment
//! bears that out.

use super::advice::{self, Advice};
use super::models::MAX_CHEAP_KEY_KINDS;
use super::probe::Probe;
use super::{Conclusion, Evidence, Need, Resemblance, contrasts};
use crate::generate::SMALL_MAX_SIZE;
use crate::maze::{Maze, Spacing};
use crate::solvers::faults::Fault;
use crate::solvers::solve;
use crate::verdict::{Direction, Verdict};

const KEY_COMBINATIONS: (&str, &str, &str) = (
    "tries-every-key-combination",
    "Every choice of one copy of each key is tried, which never ends when kinds repeat.",
    "Search over (cell, keys, dead snakes), so that copies cost nothing extra.",
);
const RAW_CHARACTERS: (&str, &str, &str) = (
    "reads-raw-characters",
    "Cells are read one character at a time, expecting exactly one line break after each row.",
    "Read each row as a word, with `scanf(\"%s\")`, `cin >> row` or `split()`.",
);

/// Faults that only an outside program can have, as name, mistake and fix.
pub(crate) const PROGRAM_FAULTS: [(&str, &str, &str); 2] = [KEY_COMBINATIONS, RAW_CHARACTERS];

fn program_fault((name, mistake, fix): (&'static str, &'static str, &'static str), evidence: String) -> Resemblance {
    Resemblance { name, mistake, fix, evidence }
}

pub(super) fn messy_input(spacing: Spacing) -> Resemblance {
    program_fault(RAW_CHARACTERS, format!("It passed the batch as clean input, and failed it with {}.", spacing.text()))
}

/// What the probes show of one failure.
pub(super) struct Signs<'a> {
    pub verdict: &'a Verdict,
    pub needs: &'a [Evidence],
    /// The first is the finding.
    pub probes: &'a [&'a Probe],
}

impl Signs<'_> {
    pub fn conclusion(&self) -> Conclusion {
        let conclusion = match self.verdict {
            Verdict::TimeLimit { .. } => self.key_combinations(),
            Verdict::MissingOutput => {
                let resembles = self.need(Need::NoKeys).and_then(|need| named("stops-at-no-keys", need));
                Some(Conclusion { resembles, ..Conclusion::default() })
            }
            Verdict::WrongAnswer { .. } | Verdict::Crash { .. } => self.of_a_capacity().or_else(|| self.of_the_logic()),
            _ => None,
        };
        conclusion.unwrap_or_default()
    }

    /// Something is too small. A crash on a maze with nothing but that feature shows an array.
    pub fn of_a_capacity(&self) -> Option<Conclusion> {
        let crashes = |input: &[Maze]| matches!(self.verdict, Verdict::Crash { .. }) && self.fails(input);
        let (nine_keys, finding) = (contrasts::only_nine_keys(), self.probes[0]);
        // The size comes last among the needs, and counts first: a large maze has room for the rest.
        self.needs.iter().rev().find_map(|evidence| {
            let (advice, name, is_borne_out) = match evidence.need {
                Need::LongRoute(_) => {
                    let is_constant = self.failing().all(|probe| probe.given() == finding.given());
                    (&advice::LONG_ROUTE, "small-infinity", is_constant)
                }
                // Only a large maze has room for very many copies of a key.
                Need::Size(size) if size > SMALL_MAX_SIZE && self.need(Need::RepeatedKey).is_none() => {
                    (&advice::LARGE_MAZE, "grid-too-small", crashes(&contrasts::only_size(finding.maze())))
                }
                Need::NineKeys if self.fails(&nine_keys) => {
                    (&advice::MANY_KEYS, "ninth-key-overflows", crashes(&nine_keys))
                }
                Need::Keys(least) if least > MAX_CHEAP_KEY_KINDS && self.fails(&nine_keys) => {
                    return Some(advised(&advice::MANY_KEYS, evidence, None));
                }
                // A subtle mistake about revisits may need five snakes without any table being too small.
                Need::FiveSnakes if self.need(Need::Revisit).is_none() => {
                    (&advice::FIVE_SNAKES, "fifth-snake-overflows", crashes(&contrasts::only_five_snakes()))
                }
                _ => return None,
            };
            Some(advised(advice, evidence, is_borne_out.then_some(name)))
        })
    }

    fn of_the_logic(&self) -> Option<Conclusion> {
        // No order of search and no pruning can give too low an answer.
        let is_too_low = self.directions().any(|direction| direction == Direction::TooLow);
        let pays_for_its_steps =
            |probe: &&Probe| solve(&probe.maze().without_snakes()).is_some_and(|free| probe.given() >= Some(free));
        let readings = [
            (Need::MissingKey, &advice::MISSING_KEY, true),
            (Need::RepeatedKey, &advice::KEY_COPIES, true),
            (Need::OpenEdge, &advice::EDGES, true),
            (Need::Snake, &advice::UNPAID_FIGHT, is_too_low && self.failing().all(pays_for_its_steps)),
            (Need::Revisit, &advice::REVISIT, self.misses_routes()),
        ];
        readings
            .into_iter()
            .find_map(|(need, advice, holds)| Some(advised(advice, self.need(need).filter(|_| holds)?, None)))
    }

    /// The choices of copies outnumber the states of an ordinary search, and without them it is quick.
    /// Each slow probe costs a wait, so there may be too few to show a need.
    fn key_combinations(&self) -> Option<Conclusion> {
        let maze = self.probes[0].maze();
        let copies = |kind| memchr::memchr_iter(b'0' + kind, maze.cells()).count().max(1);
        let choices = (1..=maze.key_kinds()).map(copies).fold(1, usize::saturating_mul);
        let is_shown = choices > maze.state_count() >> maze.snake_count()
            && self.passes(&[contrasts::single_keys(maze)])
            && self.failing().all(|probe| probe.maze().repeats_a_key_kind());
        let evidence =
            "It is quick on the same maze with one copy of each key, and was slow on no maze without copies.";
        let resembles = is_shown.then(|| program_fault(KEY_COMBINATIONS, evidence.to_owned()));
        Some(Conclusion { resembles, ..Conclusion::default() })
    }

    pub fn failing(&self) -> impl Iterator<Item = &&Probe> {
        self.probes.iter().filter(|probe| probe.failed())
    }

    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        self.failing().filter_map(|probe| probe.verdict.as_ref()?.direction())
    }

    pub fn fails(&self, input: &[Maze]) -> bool {
        self.failing().any(|probe| probe.mazes == input)
    }

    pub fn passes(&self, input: &[Maze]) -> bool {
        self.probes.iter().any(|probe| !probe.failed() && probe.mazes == input)
    }

    /// Whether every wrong answer is too high, or `impossible`.
    pub fn misses_routes(&self) -> bool {
        self.verdict.direction().is_some() && self.directions().all(|direction| direction <= Direction::SaysImpossible)
    }

    pub fn need(&self, need: Need) -> Option<&Evidence> {
        self.needs.iter().find(|evidence| evidence.need == need)
    }
}

fn only_with(evidence: &Evidence) -> String {
    format!("It fails only with {evidence}.")
}

fn named(name: &str, evidence: &Evidence) -> Option<Resemblance> {
    Some(Resemblance::of(Fault::named(name)?, only_with(evidence)))
}

pub(super) fn advised(advice: &'static Advice, evidence: &Evidence, name: Option<&str>) -> Conclusion {
    Conclusion { resembles: name.and_then(|name| named(name, evidence)), ..advice.because(only_with(evidence)) }
}
