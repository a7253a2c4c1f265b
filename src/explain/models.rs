//! Naming a fault by running the catalogue's model of it on the same probes.
//!
//! Two programs with one mistake fail different mazes if they break ties differently. So a model
//! is run under many habits, and fits if the program's answers stay within what those allow: its
//! wrong answers are ones that some habit gives, it fails where every habit does, and some one
//! habit fails much the same probes.

use super::Resemblance;
use super::probes::Probe;
use crate::generate::SMALL_MAX_SIZE;
use crate::maze::{Answer, Maze};
use crate::solvers::faults::{Fault, Model, catalogue};
use crate::solvers::variable::Habits;
use crate::verdict::Verdict;

const DEAR_HABITS: usize = 2;
/// An answer that no habit gives counts for this many that only the closest habit does not.
const CONTRADICTION_WEIGHT: usize = 3;
const MIN_FAILURES: usize = 5;
/// One probe in this many may contradict a model: no set of habits covers every program.
const TOLERANCE: usize = 10;

#[derive(Clone, Copy)]
pub(super) struct Modelled {
    pub fault: &'static Fault,
    answer: fn(&Maze, Habits) -> Answer,
}

impl Modelled {
    pub fn new(fault: &'static Fault) -> Option<Self> {
        let Model::Answers(answer) = fault.model else { return None };
        Some(Self { fault, answer })
    }

    fn answers(self, maze: &Maze, habits: usize) -> impl Iterator<Item = Answer> {
        let habits = if is_dear(maze) { habits.min(DEAR_HABITS) } else { habits };
        (0..habits).map(move |number| (self.answer)(maze, Habits::numbered(number)))
    }

    pub fn may_fail(self, maze: &Maze, right: Answer) -> bool {
        self.answers(maze, Habits::COUNT / 6).any(|answer| answer != right)
    }

    fn allows(self, probe: &Probe) -> bool {
        self.answers(probe.maze(), Habits::COUNT).any(|answer| answer == given(probe))
    }

    /// The fewest probes on which one fixed set of habits differs from the solver, if below `limit`.
    fn closest_imitation(self, probes: &[&Probe], mut limit: usize) -> Option<usize> {
        let habits = if probes.iter().any(|probe| is_dear(probe.maze())) { DEAR_HABITS } else { Habits::COUNT };
        let mut closest = None;
        for habits in (0..habits).map(Habits::numbered) {
            let differs = |probe: &&&Probe| (self.answer)(probe.maze(), habits) != given(probe);
            let differences = probes.iter().filter(differs).take(limit).count();
            if differences < limit {
                (limit, closest) = (differences, Some(differences));
            }
        }
        closest
    }

    /// Cheap refutations come first: most models fall within a few probes.
    fn fit<'a>(self, probes: Vec<&'a Probe>) -> Option<Fit<'a>> {
        let (failing, passing): (Vec<&Probe>, Vec<&Probe>) = probes.iter().partition(|probe| probe.failed());
        let failures = failing.len();
        let contradictions = |probes: &[&Probe]| {
            let count = probes.iter().filter(|probe| !self.allows(probe)).take(failures / TOLERANCE + 1).count();
            (count <= failures / TOLERANCE).then_some(count)
        };
        let unexplained = contradictions(&failing).filter(|_| failures >= MIN_FAILURES)?;
        let escaped = contradictions(&passing)?;

        // A model that allows many answers would fit any rare fault, so one set of habits has to come close.
        let at_risk =
            |probe: &&Probe| self.answers(probe.maze(), Habits::STYLES).any(|answer| answer != probe.hardness.answer);
        let telling: Vec<_> = passing.into_iter().filter(at_risk).chain(failing).collect();
        let differences = self.closest_imitation(&telling, failures * 2 / 5 + 1)?;

        let evidence = format!(
            "This fault can give the same wrong answer on {} of the {failures} probes that it failed. With the closest order of \
             directions and ties, the two agree on {} of {} probes.",
            failures - unexplained,
            probes.len() - differences,
            probes.len(),
        );
        let Fault { name, mistake, fix, .. } = *self.fault;
        let doubt = CONTRADICTION_WEIGHT * (unexplained + escaped) + differences;
        Some(Fit { resemblance: Resemblance { name, mistake, fix, evidence }, probes, failures, doubt })
    }
}

/// Too dear to run under many habits. Keys count because one model keeps a set of them.
fn is_dear(maze: &Maze) -> bool {
    maze.size() > SMALL_MAX_SIZE || maze.key_kinds() > 5
}

/// What the solver answered. A negative number is a narrow integer that has wrapped round.
fn given(probe: &Probe) -> Answer {
    match probe.verdict {
        Some(Verdict::WrongAnswer { given, .. }) => given.map(|number| number as u32),
        _ => probe.hardness.answer,
    }
}

pub(super) struct Fit<'a> {
    pub resemblance: Resemblance,
    /// The probes that it rests on.
    pub probes: Vec<&'a Probe>,
    failures: usize,
    doubt: usize,
}

impl Fit<'_> {
    /// Picking two models and their probes gives much freedom, so each has to fit better than one alone.
    fn is_close(&self) -> bool {
        self.doubt * 4 <= self.failures && self.failures >= 2 * MIN_FAILURES
    }
}

/// The first probe is the finding, which the model has to explain.
pub(super) fn best_fit(probes: &[Probe]) -> Option<Fit<'_>> {
    if probes[0].mazes.len() > 1 || probes[0].verdict.as_ref()?.direction().is_none() {
        return None;
    }
    let probes: Vec<_> = probes.iter().filter(|probe| !is_dear(probe.maze()) || is_dear(probes[0].maze())).collect();
    let models = || catalogue().filter_map(Modelled::new);
    let candidates: Vec<_> = models().filter(|model| model.allows(probes[0])).collect();
    candidates.iter().filter_map(|model| model.fit(probes.clone())).min_by_key(|fit| fit.doubt).or_else(|| {
        // A program may have two faults. Then each fits wherever the other cannot show.
        let out_of_reach = |model: Modelled| {
            probes
                .iter()
                .copied()
                .filter(|probe| !model.may_fail(probe.maze(), probe.hardness.answer))
                .collect::<Vec<_>>()
        };
        let escapes =
            |model: &Modelled| probes.iter().filter(|probe| !probe.failed() && !model.allows(probe)).nth(2).is_some();
        let beside_another = candidates.iter().filter(|model| !escapes(model)).filter_map(|&model| {
            let rest = out_of_reach(model);
            // One that explains the finding too would be a rival, not a companion.
            let other = models()
                .filter(|other| !other.allows(probes[0]))
                .filter_map(|other| Some((other.fit(rest.clone()).filter(Fit::is_close)?.doubt, other)))
                .min_by_key(|&(doubt, _)| doubt)?
                .1;
            model.fit(out_of_reach(other)).filter(Fit::is_close)
        });
        beside_another.max_by_key(|fit| fit.failures)
    })
}
