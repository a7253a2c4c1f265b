//! Naming a fault by running the catalogue's model of it on the same probes.
//!
//! Two programs with one mistake fail different mazes if they break ties differently. So a model
//! is run under many habits, and fits if the program's answers stay within what those allow: its
//! wrong answers are ones that some habit gives, and it fails where every habit does.

use super::Resemblance;
use super::probes::Probe;
use crate::generate::SMALL_MAX_SIZE;
use crate::maze::{Answer, Maze};
use crate::solvers::faults::{Fault, Model, catalogue};
use crate::solvers::variable::Habits;
use crate::verdict::Verdict;

/// Habits that are tried on every probe. The rest are tried only before counting one against a model.
const SAMPLED_HABITS: usize = Habits::STYLES;
const MIN_FAILURES: usize = 5;
/// One probe in this many may contradict a model: no set of habits covers every program.
const TOLERANCE: usize = 16;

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
        let habits = if is_dear(maze) { habits.min(2) } else { habits };
        (0..habits).map(move |number| (self.answer)(maze, Habits::numbered(number)))
    }

    pub fn may_fail(self, maze: &Maze, right: Answer) -> bool {
        self.answers(maze, Habits::COUNT / 6).any(|answer| answer != right)
    }

    fn allows(self, probe: &Probe) -> bool {
        self.answers(probe.maze(), Habits::COUNT).any(|answer| answer == given(probe))
    }

    /// The fewest probes on which one fixed set of habits differs from the solver, if that is few.
    fn closest_imitation(self, probes: &[&Probe]) -> Option<usize> {
        let (failing, passing): (Vec<&Probe>, Vec<&Probe>) = probes.iter().partition(|probe| probe.failed());
        let mut allowed = failing.len() / 4 + 1;
        let mut closest = None;
        for habits in (0..Habits::COUNT).map(Habits::numbered) {
            let small = failing.iter().chain(&passing).filter(|probe| !is_dear(probe.maze()));
            let differences =
                small.filter(|probe| (self.answer)(probe.maze(), habits) != given(probe)).take(allowed).count();
            if differences < allowed {
                (allowed, closest) = (differences, Some(differences));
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

        let (mut certain, mut surprise) = (0, 0.0);
        for probe in &probes {
            let answers: Vec<_> = self.answers(probe.maze(), SAMPLED_HABITS).collect();
            let is_wrong = |answer: &Answer| *answer != probe.hardness.answer;

            certain += usize::from(probe.failed() && answers.iter().all(is_wrong));
            let agreeing = answers.iter().filter(|&&answer| answer == given(probe)).count();
            surprise -= ((agreeing as f64 + 0.1) / (answers.len() as f64 + 0.1)).ln();
        }
        // A model that allows many answers would fit any rare fault, so it has to predict something.
        let has_predicted = certain >= MIN_FAILURES.max(failures / 8) || self.closest_imitation(&probes).is_some();
        if !has_predicted {
            return None;
        }
        let mut evidence = format!(
            "This fault gives the same wrong answer on {} of the {failures} probes that it failed",
            failures - unexplained
        );
        if certain > 0 {
            evidence += &format!(", and it failed {certain} of the {} that this fault always fails", certain + escaped);
        }
        let Fault { name, mistake, fix, .. } = *self.fault;
        Some(Fit {
            resemblance: Resemblance { name, mistake, fix, evidence: evidence + "." },
            probes,
            surprise: (surprise * 100.0) as usize,
        })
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
    /// The negative log-likelihood of the solver's answers, in hundredths.
    surprise: usize,
}

/// The first probe is the finding, which the model has to explain.
pub(super) fn best_fit(probes: &[Probe]) -> Option<Fit<'_>> {
    if probes[0].mazes.len() > 1 || probes[0].verdict.as_ref()?.direction().is_none() {
        return None;
    }
    let probes: Vec<_> = probes.iter().filter(|probe| !is_dear(probe.maze()) || is_dear(probes[0].maze())).collect();
    let models = || catalogue().filter_map(Modelled::new);
    let candidates: Vec<_> = models().filter(|model| model.allows(probes[0])).collect();
    let mut fits: Vec<_> = candidates.iter().filter_map(|&model| Some((model, model.fit(probes.clone())?))).collect();
    if fits.len() > 1 {
        // A program has one set of habits, so a model that can imitate it beats one that only allows it.
        fits.sort_by_cached_key(|(model, fit)| match model.closest_imitation(&fit.probes) {
            Some(differences) => (false, differences),
            None => (true, fit.surprise),
        });
    }
    fits.into_iter().next().map(|(_, fit)| fit).or_else(|| {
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
                .filter_map(|other| Some((other.fit(rest.clone())?.surprise, other)))
                .min_by_key(|&(surprise, _)| surprise)?
                .1;
            model.fit(out_of_reach(other))
        });
        beside_another.max_by_key(|fit| fit.probes.iter().filter(|probe| probe.failed()).count())
    })
}
