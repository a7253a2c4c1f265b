//! Searches with a known mistake, to compare a solver with.
//!
//! Two programs with one mistake fail different mazes if they break ties differently. So a model
//! is run under many habits, and *allows* every answer that one of them gives.

use super::advice;
use super::probe::Probe;
use crate::generate::SMALL_MAX_SIZE;
use crate::maze::{Answer, Maze};
use crate::solvers::faults::{self, catalogue};
use crate::solvers::variable::{Habits, Prune, Search};

/// One model keeps a set of keys, so its states double with each kind. At five it has as many sets as of snakes.
pub(super) const MAX_CHEAP_KEY_KINDS: u8 = 5;
/// On an expensive maze, only marking on push and marking on pop are tried.
const EXPENSIVE_HABITS: usize = 2;
/// Each style of marking and ties under four orders of directions: enough to see a tie go either way.
const SAMPLED_HABITS: usize = 4 * Habits::STYLES;

#[derive(Clone, Copy, Debug)]
pub(super) struct Model {
    /// A catalogued fault or, for a mistake outside the catalogue, the topic of its advice.
    pub name: &'static str,
    pub answer: fn(&Maze, Habits) -> Answer,
}

/// Mistakes that would otherwise be taken for a catalogued one that they resemble.
const LOOK_ALIKES: [Model; 3] = [
    // A search leg by leg, whose visited set is right but which goes on from one arrival at each key.
    Model {
        name: advice::LOST_ARRIVAL.topic,
        answer: |maze, habits| Search { prune: Prune::LaterPickups, ..Search::RIGHT }.run(maze, habits),
    },
    // Nearly the same as `seen-ignores-snakes` in a plain queue that relaxes times, so it gets no name.
    Model {
        name: advice::LOST_ARRIVAL.topic,
        answer: |maze, habits| Search { prune: Prune::LateByKills, ..Search::RIGHT }.run(maze, habits),
    },
    Model {
        name: advice::KEYS_IN_STATE.topic,
        answer: |maze, habits| Search { remembered: |_, dead, _| (0, dead), ..Search::RIGHT }.run(maze, habits),
    },
];

/// Too expensive to run under many habits.
pub(super) fn is_expensive(maze: &Maze) -> bool {
    maze.size() > SMALL_MAX_SIZE || maze.key_kinds() > MAX_CHEAP_KEY_KINDS
}

impl Model {
    pub fn all() -> impl Iterator<Item = Self> {
        let catalogued = catalogue().filter_map(|fault| match fault.model {
            faults::Model::Answers(answer) => Some(Self { name: fault.name, answer }),
            _ => None,
        });
        catalogued.chain(LOOK_ALIKES)
    }

    /// The habits that this maze is worth running under.
    pub fn habits(maze: &Maze) -> impl Iterator<Item = Habits<'static>> + use<> {
        (0..if is_expensive(maze) { EXPENSIVE_HABITS } else { Habits::COUNT }).map(Habits::numbered)
    }

    fn answers(self, maze: &Maze) -> impl Iterator<Item = Answer> {
        Self::habits(maze).map(move |habits| (self.answer)(maze, habits))
    }

    pub fn may_fail(self, maze: &Maze, right: Answer) -> bool {
        self.answers(maze).take(SAMPLED_HABITS).any(|answer| answer != right)
    }

    pub fn must_fail(self, probe: &Probe) -> bool {
        self.answers(probe.maze()).take(SAMPLED_HABITS).all(|answer| answer != probe.hardness.answer)
    }

    /// Whether some habits fail at most this many of the probes.
    pub fn may_fail_as_few(self, probes: &[&Probe], most: usize) -> bool {
        Self::habits(probes[0].maze()).take(Habits::STYLES).any(|habits| {
            let mut failed = probes.iter().filter(|probe| (self.answer)(probe.maze(), habits) != probe.hardness.answer);
            failed.nth(most).is_none()
        })
    }

    pub fn allows(self, probe: &Probe) -> bool {
        self.answers(probe.maze()).any(|answer| answer == probe.given())
    }

    /// Whether one fixed set of habits gives the solver's answer to every probe.
    pub fn imitates(self, probes: &[&Probe]) -> bool {
        // The probe that refuted one set of habits is the likeliest to refute the next.
        let mut probes = probes.to_vec();
        Self::habits(probes[0].maze()).any(|habits| {
            let differs = probes.iter().position(|probe| (self.answer)(probe.maze(), habits) != probe.given());
            differs.inspect(|&index| probes[..=index].rotate_right(1)).is_none()
        })
    }
}
