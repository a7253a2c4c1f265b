//! What the harness says of the program, or of a patched one that is built in the same way.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::Repair;
use super::input::{Input, MAX_MODEST_STATES};
use crate::corpus::{self, CorpusFile};
use crate::generate::{Family, SMALL_MAX_SIZE, Stream, Streams};
use crate::harness::{
    self, Budget, Cancelled, Context, Depth, Finding, Gate, Plan, Program, ProgramOptions, RunEvent, Solver, Status,
    Stop, Tester, examine, judge,
};
use crate::maze::{Maze, Spacing};
use crate::process::Language;

/// A patch passes at least so many fresh mazes.
pub(super) const LEAST_FRESH_MAZES: u64 = 2_000;
/// Open fields of this size tell how long the largest would take, in a twentieth of the time.
pub(crate) const PILOT_SIZE: usize = 22;
/// The floor has two open fields, and they take nearly all of its time.
const OPEN_FIELDS: f64 = 2.0;
/// A state takes longer among millions than among thousands, and a maze near the limit passes only by luck.
const GROWTH_MARGIN: f64 = 1.5;

/// How some runs ended.
#[derive(Default)]
pub(super) struct Tested {
    pub mazes: u64,
    cpu: Duration,
    /// The first failure, as it was found.
    pub finding: Option<Finding>,
    /// Whether the heaviest mazes were left out.
    pub is_too_slow: bool,
}

impl Tested {
    pub fn and(self, other: Self) -> Self {
        Self {
            mazes: self.mazes + other.mazes,
            cpu: self.cpu + other.cpu,
            finding: self.finding.or(other.finding),
            is_too_slow: self.is_too_slow || other.is_too_slow,
        }
    }
}

/// Runs of one program, side by side or in turn. Once one has a failure, the others end at once.
pub(super) struct Runs<'a> {
    repair: &'a Repair<'a>,
    program: &'a Program<'a>,
    cancelled: Cancelled<'a>,
    has_failed: AtomicBool,
}

impl<'a> Runs<'a> {
    pub fn new(repair: &'a Repair<'a>, program: &'a Program<'a>, cancelled: Cancelled<'a>) -> Self {
        Self { repair, program, cancelled, has_failed: AtomicBool::new(false) }
    }

    pub fn test(&self, plan: &Plan) -> Result<Tested, Stop> {
        let interrupted = || self.has_failed.load(Relaxed) || (self.cancelled)();
        let gate =
            Gate { jobs: self.repair.jobs, depth: Depth::Confirm, ..Gate::new(plan, self.repair.oracle, &interrupted) };
        let mut first = None;
        let mut summary = harness::test(&gate, &[self.program], &mut |event| {
            if let RunEvent::News(_, harness::News::Finding(_, finding)) = event {
                first.get_or_insert(*finding);
                self.has_failed.store(true, Relaxed);
            }
        });
        let solver = summary.solvers.remove(0);
        if !self.has_failed.load(Relaxed) && !matches!(solver.status, Status::Passed | Status::NotTested) {
            return Err(solver.record.error.unwrap_or(Stop::Cancelled));
        }
        let cpu = solver.record.measurements.cpu;
        Ok(Tested { mazes: solver.record.mazes, cpu, finding: first, is_too_slow: false })
    }

    /// What any pass needs, and the large files of the corpus.
    ///
    /// Most right programs in Python cannot search the largest open fields within the limit, and no small
    /// edit changes that. Such a program gets smaller ones, and only the lighter of the large mazes.
    /// Among them are the floor's corridors, few of whose states can be reached.
    pub fn floor(&self) -> Result<Tested, Stop> {
        let repair = self.repair;
        let mut floor = Plan {
            earlier_findings: repair.large_files().cloned().collect(),
            // The caller's other runs have the small ones.
            uses_built_in_corpus: false,
            ..repair.plan_with(Budget::AtLeast(Duration::ZERO))
        };
        if !repair.may_be_too_slow() {
            return self.test(&floor);
        }
        let mut pilot = repair.plan_with(Budget::AtLeast(Duration::ZERO));
        pilot.streams.max_size = PILOT_SIZE;
        let mut tested = self.test(&pilot)?;
        let growth = (floor.streams.max_size as f64 / PILOT_SIZE as f64).powi(2) * GROWTH_MARGIN;
        tested.is_too_slow = tested.cpu.mul_f64(growth / OPEN_FIELDS) > repair.options.limits.cpu;
        if tested.is_too_slow {
            let first_file =
                (0..floor.streams.rest_of_large_file(0) as u64).map(|index| floor.streams.maze(Stream::Large, index));
            let lighter = first_file
                .filter(|(family, maze)| *family == Family::Corridor || maze.state_count() <= MAX_MODEST_STATES)
                .map(|(_, maze)| maze);
            floor.earlier_findings.retain(|file| file.mazes.iter().all(|maze| maze.state_count() <= MAX_MODEST_STATES));
            floor.earlier_findings.push(file("of the floor", lighter.collect(), Spacing::Clean));
            floor.budget = Budget::Cases(0);
        }
        Ok(tested.and(self.test(&floor)?))
    }
}

pub(super) fn file(name: &str, mazes: Vec<Maze>, spacing: Spacing) -> CorpusFile {
    CorpusFile { name: name.to_owned(), mazes, spacing }
}

impl<'a> Repair<'a> {
    /// `edited` stands in for the bytes of its source file.
    pub(super) fn program(
        &self,
        cflags: &[String],
        edited: Option<Vec<u8>>,
        cancelled: Cancelled,
    ) -> Result<Program<'a>, Stop> {
        let options = ProgramOptions { cflags: cflags.to_vec(), edited, ..self.options.clone() };
        Program::from_path(self.runner, self.path, &options, cancelled)
    }

    pub(super) fn is_python(&self) -> bool {
        Language::of(self.path) == Some(Language::Python)
    }

    /// A time limit that the user has set is never waived.
    fn may_be_too_slow(&self) -> bool {
        self.is_python() && !self.options.has_time_limit && self.plan.streams.max_size > PILOT_SIZE
    }

    /// Shrinks the failure, unless it is quick to run as it is.
    pub(super) fn find_failure(&self, program: &Program) -> Result<Tested, Stop> {
        let runs = Runs::new(self, program, self.interrupted);
        let mut tested = if self.may_be_too_slow() {
            let mut smaller = self.plan.clone();
            smaller.streams.max_size = PILOT_SIZE;
            let (smaller, floor) = rayon::join(|| runs.test(&smaller), || runs.floor());
            smaller?.and(floor?)
        } else {
            runs.test(self.plan)?
        };
        // A slow program or a busy machine may have had time for very few.
        if tested.finding.is_none() && !matches!(self.plan.budget, Budget::Cases(_)) && tested.mazes < LEAST_FRESH_MAZES
        {
            let mut more = Plan { budget: Budget::Cases(LEAST_FRESH_MAZES), ..self.plan.clone() };
            more.streams.max_size = more.streams.max_size.min(SMALL_MAX_SIZE);
            tested = Tested { is_too_slow: tested.is_too_slow, ..runs.test(&more)? };
        }
        let Some(finding) = tested.finding.take() else { return Ok(tested) };
        let refusal = match program.refused_write(&finding.smallest.mazes, finding.spacing, self.interrupted)? {
            Some((path, false)) => {
                return Err(Stop::CannotRun(format!(
                    "cannot repair {}: it was refused a write to {path}, and {}. Edited programs may write only in \
                     their scratch folder: use a plain file name there, or give --unconfined",
                    program.name(),
                    finding.verdict
                )));
            }
            refusal => refusal.map(|(path, _)| format!("It was refused a write to {path}, which --unconfined allows.")),
        };
        let answer_file = program.answer_file(self.interrupted)?;
        self.answer_file.get_or_init(|| answer_file);
        tested.finding.insert(self.lighten(program, finding, self.interrupted)?).hints.extend(refusal);
        Ok(tested)
    }

    pub(super) fn passes(&self, program: &Program, input: &Input) -> Result<bool, Stop> {
        let tester = Tester::new(program, self.oracle, self.interrupted);
        Ok(judge::first_failure(&tester, &input.mazes, input.spacing, input.mazes.len())?.is_none())
    }

    pub(super) fn input(&self, finding: &Finding) -> Input {
        Input::new(finding.smallest.mazes.clone(), finding.spacing, self.oracle)
    }

    pub(super) fn lighten(&self, program: &Program, finding: Finding, cancelled: Cancelled) -> Result<Finding, Stop> {
        let mut failure = finding.failure();
        // Each step of shrinking a runaway takes seconds, where the screening cuts it short.
        let is_small_runaway = failure.verdict.is_overrun() && Stream::of(&failure.mazes) == Stream::Small;
        if !self.input(&finding).is_light() && !is_small_runaway && !finding.is_whole_file {
            failure = examine::shrink(&Tester::new(program, self.oracle, cancelled), &failure, self.context()).0;
        }
        let lighter = Finding::new(program.name(), &failure, finding.origin, self.oracle)?;
        Ok(Finding { original: finding.original, unfinished: Some("`repair` had no need to".to_owned()), ..lighter })
    }

    pub(super) fn diagnose(&self, program: &Program, finding: Finding) -> Result<Finding, Stop> {
        let tester = Tester::new(program, self.oracle, self.interrupted);
        let diagnosed = examine::investigate(&tester, &finding.failure(), finding.origin, self.context())?;
        Ok(Finding { original: finding.original, ..diagnosed })
    }

    fn context(&self) -> Context<'a> {
        Context { known_mazes: &self.plan.streams.parents, ..Context::default() }
    }

    /// Every family, whichever the failure was looked for in.
    pub(super) fn streams(&self) -> Streams {
        Streams { family: None, parents: corpus::small_mazes(), ..self.plan.streams.clone() }
    }

    /// The built-in corpus and those streams, without the user's files.
    pub(super) fn plan_with(&self, budget: Budget) -> Plan {
        let Plan { batch_size, timed_file_size, .. } = *self.plan;
        Plan { streams: self.streams(), batch_size, timed_file_size, ..Plan::new(0, budget) }
    }

    pub(super) fn large_files(&self) -> impl Iterator<Item = &CorpusFile> {
        corpus::built_in().iter().filter(|file| self.plan.allows(file) && Stream::of(&file.mazes) == Stream::Large)
    }
}
