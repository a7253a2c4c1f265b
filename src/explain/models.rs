//! Searches with a known mistake, to compare a solver with.
//!
//! Two programs with one mistake fail different mazes if they break ties differently. So a model
//! is run under many search orders, and *allows* every answer that one of them gives.

use super::advice;
use super::probe::Probe;
use crate::generate::SMALL_MAX_SIZE;
use crate::maze::{Answer, Maze};
use crate::solvers::faults::{self, catalogue};
use crate::solvers::variable::{Prune, Search, SearchOrder};

/// `keys-in-any-order` keeps a set of keys, so its states double with each kind. Five cost as much as five snakes.
pub(super) const MAX_CHEAP_KEY_KINDS: u8 = 5;
/// On an expensive maze, only marking on push and marking on pop are tried.
const EXPENSIVE_ORDERS: usize = 2;
/// Each style of marking and ties under four orders of directions: enough to see a tie go either way.
const SAMPLED_ORDERS: usize = 4 * SearchOrder::STYLES;

#[derive(Clone, Copy, Debug)]
pub(super) struct Model {
    /// A catalogued fault or, for a mistake outside the catalogue, the topic of its advice.
    pub name: &'static str,
    pub answer: fn(&Maze, SearchOrder) -> Answer,
}

/// Mistakes that would otherwise be taken for a catalogued one that they resemble.
const LOOK_ALIKES: [Model; 3] = [
    // A search leg by leg, whose visited set is right but which goes on from one arrival at each key.
    Model {
        name: advice::LOST_ARRIVAL.topic,
        answer: |maze, order| Search { prune: Prune::LaterPickups, ..Search::RIGHT }.run(maze, order),
    },
    // Nearly the same as `seen-ignores-snakes` in a plain queue that relaxes times, so it gets no name.
    Model {
        name: advice::LOST_ARRIVAL.topic,
        answer: |maze, order| Search { prune: Prune::LateByKills, ..Search::RIGHT }.run(maze, order),
    },
    Model {
        name: advice::KEYS_IN_STATE.topic,
        answer: |maze, order| Search { remembered: |_, dead, _| (0, dead), ..Search::RIGHT }.run(maze, order),
    },
];

/// Too expensive to run under many search orders.
pub(super) fn is_expensive(maze: &Maze) -> bool {
    maze.size() > SMALL_MAX_SIZE || maze.key_kinds() > MAX_CHEAP_KEY_KINDS
}

impl Model {
    pub fn all() -> impl Iterator<Item = Self> {
        let catalogued = catalogue().filter_map(|fault| match fault.behaviour {
            faults::Behaviour::Answers(answer) => Some(Self { name: fault.name, answer }),
            _ => None,
        });
        catalogued.chain(LOOK_ALIKES)
    }

    /// The search orders that this maze is worth running under.
    pub fn orders(maze: &Maze) -> impl Iterator<Item = SearchOrder<'static>> + use<> {
        (0..if is_expensive(maze) { EXPENSIVE_ORDERS } else { SearchOrder::COUNT }).map(SearchOrder::numbered)
    }

    fn answers(self, maze: &Maze) -> impl Iterator<Item = Answer> {
        Self::orders(maze).map(move |order| (self.answer)(maze, order))
    }

    pub fn may_fail(self, maze: &Maze, right: Answer) -> bool {
        self.answers(maze).take(SAMPLED_ORDERS).any(|answer| answer != right)
    }

    pub fn must_fail(self, probe: &Probe) -> bool {
        self.answers(probe.maze()).take(SAMPLED_ORDERS).all(|answer| answer != probe.hardness.answer)
    }

    /// Whether some search order fails at most this many of the probes.
    pub fn may_fail_as_few(self, probes: &[&Probe], most: usize) -> bool {
        Self::orders(probes[0].maze()).take(SearchOrder::STYLES).any(|order| {
            let mut failed = probes.iter().filter(|probe| (self.answer)(probe.maze(), order) != probe.hardness.answer);
            failed.nth(most).is_none()
        })
    }

    pub fn allows(self, probe: &Probe) -> bool {
        self.answers(probe.maze()).any(|answer| answer == probe.given())
    }

    /// Whether one fixed search order gives the solver's answer to every probe.
    pub fn imitates(self, probes: &[&Probe]) -> bool {
        // The probe that refuted one order is the likeliest to refute the next.
        let mut probes = probes.to_vec();
        Self::orders(probes[0].maze()).any(|order| {
            let differs = probes.iter().position(|probe| (self.answer)(probe.maze(), order) != probe.given());
            differs.inspect(|&index| probes[..=index].rotate_right(1)).is_none()
        })
    }
}
