//! Faults whose exact answers depend on a program's memory layout or constants, judged by what
//! their failures need.
//!
//! A need says where to look, and so gives advice. It gives a name as well only if an experiment
//! bears that out.

use super::advice::{self, Advice};
use super::fit::MIN_FAILURES;
use super::probes::Probe;
use super::{Conclusion, Evidence, Need, Resemblance, contrasts};
use crate::generate::SMALL_MAX_SIZE;
use crate::maze::{Maze, Spacing};
use crate::solvers::faults::{Fault, Model, catalogue};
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
            _ if self.probes[0].mazes.len() > 1 => self.of_a_sequence(),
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
                Need::Size(size) if size > SMALL_MAX_SIZE => {
                    (&advice::LARGE_MAZE, "grid-too-small", crashes(&contrasts::only_size(finding.maze())))
                }
                Need::NineKeys if self.fails(&nine_keys) => {
                    (&advice::NINE_KEYS, "ninth-key-overflows", crashes(&nine_keys))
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
        let skips_fights = || {
            self.directions().any(|direction| direction == Direction::TooLow)
                && self
                    .failing()
                    .all(|probe| solve(&probe.maze().without_snakes()).is_some_and(|free| probe.given() >= Some(free)))
        };
        let misses_routes = || self.directions().all(|direction| direction <= Direction::SaysImpossible);
        self.verdict.direction()?;
        let (advice, evidence) = None
            .or_else(|| Some((&advice::KEY_COPIES, self.need(Need::RepeatedKey)?)))
            .or_else(|| Some((&advice::UNPAID_FIGHT, self.need(Need::Snake).filter(|_| skips_fights())?)))
            .or_else(|| Some((&advice::REVISIT, self.need(Need::Revisit).filter(|_| misses_routes())?)))?;
        Some(advised(advice, evidence, None))
    }

    /// It is slow only where the choices of copies outnumber the states of an ordinary search.
    fn key_combinations(&self) -> Option<Conclusion> {
        let has_many_choices = |maze: &Maze| {
            let copies = |kind| memchr::memchr_iter(b'0' + kind, maze.cells()).count().max(1);
            (1..=maze.key_kinds()).map(copies).fold(1, usize::saturating_mul) > maze.state_count() >> maze.snake_count()
        };
        let evidence =
            self.need(Need::RepeatedKey).filter(|_| self.failing().all(|probe| has_many_choices(probe.maze())))?;
        Some(Conclusion {
            resembles: Some(program_fault(KEY_COMBINATIONS, only_with(evidence))),
            ..Conclusion::default()
        })
    }

    fn of_a_sequence(&self) -> Option<Conclusion> {
        if !matches!(self.verdict, Verdict::WrongAnswer { .. } | Verdict::Crash { .. }) {
            return None;
        }
        if let Some(resembles) = self.imitated_leak() {
            return Some(Conclusion { resembles: Some(resembles), ..Conclusion::default() });
        }
        let counts_snakes = contrasts::only_snake_count(&self.probes[0].mazes).is_some_and(|input| self.fails(&input));
        let invents_routes =
            self.verdict.direction().is_some() && self.directions().all(|direction| direction >= Direction::TooLow);
        let signs = [
            (Need::EarlierImpossible, &advice::LEFTOVERS_AFTER_IMPOSSIBLE, None),
            (Need::EarlierLarger, &advice::LEFTOVERS, invents_routes.then_some("board-not-cleared")),
            (Need::EarlierSnake, &advice::LEFTOVER_SNAKES, counts_snakes.then_some("snake-counter-not-reset")),
            (Need::EarlierMaze, &advice::LEFTOVERS, None),
        ];
        // After shrinking every earlier maze matters, so a need that some of them lack is not the cause.
        let Probe { mazes, hardness, .. } = self.probes[0];
        let (last, earlier) = mazes.split_last()?;
        let holds_for_each =
            |need: Need| earlier.iter().all(|maze| need.is_met(&[maze.clone(), last.clone()], *hardness));
        let mut signs = signs.into_iter().filter(|&(need, ..)| holds_for_each(need));
        signs.find_map(|(need, advice, name)| Some(advised(advice, self.need(need)?, name)))
    }

    /// The one catalogued leak that goes wrong on the same sequences, with the same answers.
    fn imitated_leak(&self) -> Option<Resemblance> {
        let imitates = |fault: &&Fault| {
            self.probes.iter().all(|probe| {
                let mut solver = fault.solver();
                let mut answers = probe.mazes.iter().map(|maze| (solve(maze), solver.solve(maze)));
                let wrong = answers.find(|(right, given)| right != given);
                probe.verdict
                    == wrong.map(|(expected, given)| Verdict::WrongAnswer { expected, given: given.map(i64::from) })
            })
        };
        let (probes, failures) = (self.probes.len(), self.failing().count());
        let leaks = catalogue().filter(|fault| failures >= MIN_FAILURES && matches!(fault.model, Model::Leaks(_)));
        let [fault] = leaks.filter(imitates).collect::<Vec<_>>()[..] else { return None };
        let evidence = format!(
            "A solver with this fault gives the same answers to all {probes} probes, {failures} of them wrong."
        );
        Some(Resemblance::of(fault, evidence))
    }

    fn failing(&self) -> impl Iterator<Item = &&Probe> {
        self.probes.iter().filter(|probe| probe.failed())
    }

    fn directions(&self) -> impl Iterator<Item = Direction> {
        self.failing().filter_map(|probe| probe.verdict.as_ref()?.direction())
    }

    fn fails(&self, input: &[Maze]) -> bool {
        self.failing().any(|probe| probe.mazes == input)
    }

    fn need(&self, need: Need) -> Option<&Evidence> {
        self.needs.iter().find(|evidence| evidence.need == need)
    }
}

fn only_with(evidence: &Evidence) -> String {
    format!("It fails only with {evidence}.")
}

fn named(name: &str, evidence: &Evidence) -> Option<Resemblance> {
    Some(Resemblance::of(Fault::named(name)?, only_with(evidence)))
}

fn advised(advice: &'static Advice, evidence: &Evidence, name: Option<&str>) -> Conclusion {
    Conclusion { resembles: name.and_then(|name| named(name, evidence)), ..advice.because(only_with(evidence)) }
}
