//! Faults whose exact answers depend on a program's memory layout or constants, judged by what
//! their failures need.
//!
//! A need says where to look, and so gives advice. It gives a name as well only if an experiment
//! confirms it.

use super::advice::{self, Advice};
use super::fit::MIN_FAILURES;
use super::models::MAX_CHEAP_KEY_KINDS;
use super::probe::Probe;
use super::{Conclusion, Need, NeedEvidence, Resemblance, contrasts};
use crate::generate::SMALL_MAX_SIZE;
use crate::maze::{Maze, Spacing};
use crate::solvers::faults::{Fault, KEY_COMBINATIONS, RAW_CHARACTERS};
use crate::solvers::solve;
use crate::verdict::{Direction, Verdict};

pub(super) fn messy_input(spacing: Spacing) -> Resemblance {
    let evidence = format!("It passed the batch as clean input, and failed it with {}.", spacing.text());
    Resemblance::of(&RAW_CHARACTERS, evidence)
}

/// What the probes show of one failure.
pub(super) struct Signs<'a> {
    pub verdict: &'a Verdict,
    pub needs: &'a [NeedEvidence],
    /// The first is the finding.
    pub probes: &'a [&'a Probe],
}

impl Signs<'_> {
    /// For a failure on one maze.
    pub fn conclusion(&self) -> Option<Conclusion> {
        match self.verdict {
            Verdict::TimeLimit { .. } => self.key_combinations(),
            Verdict::MissingOutput => self.stops_at_no_keys().or_else(|| self.misreads()),
            Verdict::ExtraOutput { .. } => self.misreads(),
            Verdict::WrongAnswer { .. } | Verdict::Crash { .. } => {
                self.too_small().or_else(|| self.long_for_its_size()).or_else(|| self.wrong_logic())
            }
            _ => None,
        }
    }

    /// An array or an integer is too small.
    pub fn too_small(&self) -> Option<Conclusion> {
        // The size is the last of the needs, and is tried first: a large maze has room for all the others.
        self.needs.iter().rev().find_map(|evidence| {
            let (advice, name) = self.capacity_behind(evidence.need)?;
            Some(advised(advice, evidence, name))
        })
    }

    /// The advice for a need that points to a capacity, and the fault if an experiment confirms it.
    /// A crash on a maze with nothing but that feature confirms an array.
    fn capacity_behind(&self, need: Need) -> Option<(&'static Advice, Option<&'static str>)> {
        let crashes = |input: &[Maze]| matches!(self.verdict, Verdict::Crash { .. }) && self.fails(input);
        let (nine_keys, finding) = (contrasts::only_nine_keys(), self.probes[0]);
        match need {
            Need::LongRoute(_) => {
                let always_says_the_same = self.failing().all(|probe| probe.given() == finding.given());
                Some((&advice::LONG_ROUTE, always_says_the_same.then_some("small-infinity")))
            }
            // Only a large maze has room for very many copies of a key.
            Need::Size(size) if size > SMALL_MAX_SIZE && self.need(Need::RepeatedKey).is_none() => {
                Some((&advice::LARGE_MAZE, crashes(&contrasts::only_size(finding.maze())).then_some("grid-too-small")))
            }
            Need::NineKeys if self.fails(&nine_keys) => {
                Some((&advice::MANY_KEYS, crashes(&nine_keys).then_some("ninth-key-overflows")))
            }
            Need::Keys(least) if least > MAX_CHEAP_KEY_KINDS && self.fails(&nine_keys) => {
                Some((&advice::MANY_KEYS, None))
            }
            // A subtle mistake about revisits may need five snakes without any table being too small.
            Need::FiveSnakes if self.need(Need::Revisit).is_none() => {
                Some((&advice::FIVE_SNAKES, crashes(&contrasts::only_five_snakes()).then_some("fifth-snake-overflows")))
            }
            _ => None,
        }
    }

    /// A bound that grows with N or M: a maze that is no larger in either passes only with a shorter route.
    fn long_for_its_size(&self) -> Option<Conclusion> {
        let outlasts = |passed: &Probe, failed: &Probe| {
            passed.maze().size() <= failed.maze().size()
                && passed.maze().key_kinds() <= failed.maze().key_kinds()
                && passed.hardness.answer >= failed.hardness.answer
        };
        let passing: Vec<_> = self.probes.iter().filter(|probe| !probe.failed()).collect();
        let failures = self.failing().count();
        // Such a bound lets shorter routes through, in a maze of the same kind.
        let has_shorter = |failed: &Probe| {
            let is_alike =
                |other: &Maze| (other.size(), other.key_kinds()) == (failed.maze().size(), failed.maze().key_kinds());
            passing.iter().any(|passed| is_alike(passed.maze()) && passed.hardness.answer.is_some())
        };
        let is_shown = self.failing().filter(|failed| has_shorter(failed)).count() >= MIN_FAILURES
            && self.failing().all(|failed| !passing.iter().any(|passed| outlasts(passed, failed)));
        let evidence =
            format!("Each of its {failures} failures has a longer route than any pass with no greater N or M.");
        is_shown.then(|| advice::LONG_FOR_ITS_SIZE.because(evidence))
    }

    /// The advice for the first need that points to one of the puzzle's rules.
    fn wrong_logic(&self) -> Option<Conclusion> {
        let if_needed = |need, advice| Some(advised(advice, self.need(need)?, None));
        if_needed(Need::MissingKey, &advice::MISSING_KEY)
            .or_else(|| if_needed(Need::RepeatedKey, &advice::KEY_COPIES))
            .or_else(|| if_needed(Need::OpenEdge, &advice::EDGES).filter(|_| self.fails_larger_mazes()))
            .or_else(|| if_needed(Need::Snake, &advice::UNPAID_FIGHT).filter(|_| self.skips_only_fights()))
            .or_else(|| if_needed(Need::Revisit, &advice::REVISIT).filter(|_| self.misses_routes()))
    }

    /// A maze that is walled in is larger too, so its pass may be owed to its size.
    fn fails_larger_mazes(&self) -> bool {
        let walled_in = contrasts::walled_in(self.probes[0].maze());
        walled_in.is_none_or(|larger| self.failing().any(|probe| probe.maze().size() >= larger.size()))
    }

    /// Whether some answer is too low, which no pruning can cause, but none is below the time without snakes.
    fn skips_only_fights(&self) -> bool {
        let pays_for_its_steps =
            |probe: &&Probe| solve(&probe.maze().without_snakes()).is_some_and(|free| probe.given() >= Some(free));
        self.directions().any(|direction| direction == Direction::TooLow) && self.failing().all(pays_for_its_steps)
    }

    fn stops_at_no_keys(&self) -> Option<Conclusion> {
        let always = self.need(Need::NoKeys).filter(|evidence| evidence.failures == evidence.with)?;
        named("stops-at-no-keys", always).map(Conclusion::from)
    }

    fn misreads(&self) -> Option<Conclusion> {
        let of_the_header = self.needs.iter().find(|evidence| matches!(evidence.need, Need::NoKeys | Need::Size(_)))?;
        Some(advised(&advice::READING, of_the_header, None))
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
        is_shown.then(|| Resemblance::of(&KEY_COMBINATIONS, evidence.to_owned()).into())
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

    pub fn need(&self, need: Need) -> Option<&NeedEvidence> {
        self.needs.iter().find(|evidence| evidence.need == need)
    }
}

fn only_with(evidence: &NeedEvidence) -> String {
    format!("It fails only with {evidence}.")
}

fn named(name: &str, evidence: &NeedEvidence) -> Option<Resemblance> {
    Some(Resemblance::of(Fault::named(name)?, only_with(evidence)))
}

pub(super) fn advised(advice: &'static Advice, evidence: &NeedEvidence, name: Option<&str>) -> Conclusion {
    Conclusion { resembles: name.and_then(|name| named(name, evidence)), ..advice.because(only_with(evidence)) }
}
