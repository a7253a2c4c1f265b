//! What the harness says of the program, or of a patched one that is built in the same way.

use std::slice;
use std::time::Duration;

use super::input::{MAX_MODEST_STATES, TestInput};
use super::job::{Notice, Repair};
use crate::corpus::{self, CorpusFile};
use crate::generate::{SMALL_MAX_SIZE, Stream, Streams};
use crate::harness::{
    self, Budget, Cancelled, Context, Depth, Finding, Gate, Plan, Program, ProgramOptions, Solver, Stop, Tester,
    UNLIKE_MAZES, examine, judge,
};
use crate::maze::{Maze, Spacing};
use crate::process::Language;

/// A patch passes at least so many fresh mazes.
pub(super) const LEAST_FRESH_MAZES: u64 = 2_000;
/// The place of an open field in the floor's file of large mazes.
const OPEN_FIELD: u64 = 2;
/// Open fields of these sizes, with snakes and without, tell how long the largest would take. The second takes as
/// long for each state whether or not the program tells dead snakes apart, as its patch may.
const PILOT_SIZES: [usize; 2] = [16, 50];
const PILOT_WAIT: Duration = Duration::from_secs(1);
/// A state takes longer among millions than among thousands, and longer again once a patch has added the snakes
/// to it. A maze near the limit passes only by luck.
const GROWTH_MARGIN: f64 = 3.0;

/// How the search for a failure ended.
pub(super) struct Tested {
    pub mazes: u64,
    /// The first failure. It has a rate if it does not repeat every time.
    pub finding: Option<Finding>,
    /// With no failure: whether the heaviest mazes were left out.
    pub is_too_slow: bool,
}

pub(super) fn file(name: &str, mazes: Vec<Maze>, spacing: Spacing) -> CorpusFile {
    CorpusFile { name: name.to_owned(), mazes, spacing }
}

impl<'a> Repair<'a> {
    /// `edited` stands in for the bytes of its source file. It is about to need the sanitizers.
    pub(super) fn program(
        &self,
        cflags: &[String],
        edited: Option<Vec<u8>>,
        cancelled: Cancelled,
    ) -> Result<Program<'a>, Stop> {
        let options = ProgramOptions {
            cflags: cflags.to_vec(),
            may_sanitize: true,
            builds_ahead: edited.is_some(),
            has_few_sanitized_runs: !self.options.sanitize,
            edited,
            ..self.options.clone()
        };
        Program::from_path(self.runner, self.path, &options, cancelled)
    }

    /// The gate of `test`, up to the first failure. The plans run in turn.
    pub(super) fn test(
        &self,
        plans: &[Plan],
        program: &Program,
        cancelled: Cancelled,
    ) -> Result<(u64, Option<Finding>), Stop> {
        let mut mazes = 0;
        for plan in plans {
            let gate = Gate { jobs: self.jobs, depth: Depth::Confirm, ..Gate::new(plan, self.oracle, cancelled) };
            match harness::test_one(&gate, program, &mut |_| {})? {
                (more, None) => mazes += more,
                (more, finding) => return Ok((mazes + more, finding)),
            }
        }
        Ok((mazes, None))
    }

    pub(super) fn is_python(&self) -> bool {
        Language::of(self.path) == Some(Language::Python)
    }

    /// A time limit that the user has set is never waived.
    fn may_be_too_slow(&self) -> bool {
        self.is_python() && !self.options.has_time_limit && self.plan.streams.max_size > PILOT_SIZES[0]
    }

    /// Most right programs in Python cannot search the largest open fields within the limit, and no small edit
    /// changes that. Only the unedited program is asked, so a patch cannot earn the waiver by being slow.
    pub(super) fn is_too_slow(&self, original: &Program) -> Result<bool, Stop> {
        if !self.may_be_too_slow() {
            return Ok(false);
        }
        let tester = Tester::new(original, self.oracle, self.interrupted);
        // A wrong answer may be quick only because it gave up.
        let time = |maze: &Maze| {
            let output = tester.run(harness::Input::new(slice::from_ref(maze), &[], Spacing::Clean), PILOT_WAIT)?;
            let is_telling = output.timed_out() || output.verdict(1, &[self.oracle.answer(maze)]).is_none();
            Ok::<_, Stop>(is_telling.then_some(output.cpu))
        };
        let field = |size| self.open_field(size);
        let (start_up, heaviest) = (time(&UNLIKE_MAZES[0])?.unwrap_or_default(), field(self.plan.streams.max_size));
        let mut longest = None;
        for pilot in [field(PILOT_SIZES[0]), field(PILOT_SIZES[1]).without_snakes()] {
            let growth = heaviest.state_count() as f64 / pilot.state_count() as f64 * GROWTH_MARGIN;
            longest = longest.max(time(&pilot)?.map(|time| time.saturating_sub(start_up).mul_f64(growth)));
        }
        Ok(longest.is_none_or(|time| time > self.options.limits.cpu))
    }

    pub(super) fn open_field(&self, max_size: usize) -> Maze {
        Streams { max_size, ..self.streams() }.maze(Stream::Large, OPEN_FIELD).1
    }

    /// Shrinks the failure, unless it is quick to run as it is.
    pub(super) fn find_failure(&self, program: &Program) -> Result<Tested, Stop> {
        let test = |plan: Plan| self.test(&[plan], program, self.interrupted);
        let max_states = self.may_be_too_slow().then_some(MAX_MODEST_STATES);
        let (mut mazes, mut finding) = test(Plan { max_states, ..self.plan.clone() })?;
        // A slow program or a busy machine may have had time for very few.
        if finding.is_none() && self.plan.time().is_some() && mazes < LEAST_FRESH_MAZES {
            let mut more = Plan { budget: Budget::Cases(LEAST_FRESH_MAZES), ..self.plan.clone() };
            more.streams.max_size = more.streams.max_size.min(SMALL_MAX_SIZE);
            (mazes, finding) = test(more)?;
        }
        let is_too_slow = finding.is_none() && self.is_too_slow(program)?;
        if finding.is_none() && max_states.is_some() && !is_too_slow {
            finding = test(Plan { budget: Budget::AtLeast(Duration::ZERO), ..self.plan.clone() })?.1;
        }
        let input = finding.as_ref().map_or((&UNLIKE_MAZES[..], Spacing::Clean), |it| (&it.smallest.mazes, it.spacing));
        match (program.refused_write(input.0, input.1, self.interrupted)?, &finding) {
            (Some((path, false)), Some(finding)) => {
                return Err(Stop::CannotRun(format!(
                    "cannot repair {}: it was refused a write to {path}, and {}. Edited programs may write only in \
                     their scratch folder: use a plain file name there, or give --unconfined",
                    program.name(),
                    finding.verdict
                )));
            }
            (refusal, _) => refusal.iter().for_each(|(path, _)| (self.on_notice)(Notice::Refused(path))),
        }
        let Some(finding) = finding else { return Ok(Tested { mazes, finding: None, is_too_slow }) };
        let answer_file = program.answer_file(self.interrupted)?;
        self.answer_file.get_or_init(|| answer_file);
        let mut finding = self.lighten(program, finding, self.interrupted)?;
        if !finding.is_whole_file {
            let mut tester = Tester::new(program, self.oracle, self.interrupted);
            tester.jobs = self.jobs;
            finding.failure_rate = examine::failure_rate(&tester, &finding.failure())?;
        }
        Ok(Tested { mazes, finding: Some(finding), is_too_slow })
    }

    pub(super) fn passes(&self, program: &Program, input: &TestInput) -> Result<bool, Stop> {
        let tester = Tester::new(program, self.oracle, self.interrupted);
        Ok(judge::first_failure(&tester, &input.mazes, input.spacing, input.mazes.len())?.is_none())
    }

    pub(super) fn input(&self, finding: &Finding) -> TestInput {
        TestInput::new(finding.smallest.mazes.clone(), finding.spacing, self.oracle)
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
        Ok(Finding {
            original: finding.original,
            failure_rate: finding.failure_rate.or(diagnosed.failure_rate),
            ..diagnosed
        })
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
