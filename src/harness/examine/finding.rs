//! Everything known about one failure. Every report is drawn from this.

use crate::certify::Unproved;
use crate::diagnostic::{SanitizerReport, Warning};
use crate::explain::Diagnosis;
use crate::harness::judge::{Failure, Oracle, TimeTaken};
use crate::harness::solver::Output;
use crate::maze::{Answer, Maze, Spacing};
use crate::proof::Proved;
use crate::verdict::Verdict;

/// An input file, and the right output for it.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub mazes: Vec<Maze>,
    pub answers: Vec<Answer>,
}

/// Something that a judge could reject, though it changed no answer here.
#[derive(Clone, Debug)]
pub(crate) struct Risk {
    pub kind: &'static str,
    /// Whole sentences, with the evidence. It is not escaped.
    pub message: String,
    /// `file:line`.
    pub location: Option<String>,
}

#[cfg(feature = "cli")]
impl Risk {
    pub fn of_report(SanitizerReport { message, location }: &SanitizerReport) -> Self {
        let message =
            format!("On mazes that it passes, the sanitizers report: {} (--sanitize).", message.trim_end_matches('.'));
        Self { kind: "sanitizer", message, location: location.clone() }
    }
}

/// What is wrong with a program whose answers are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symptom {
    ExitCode(i32),
    CrashesAfterwards,
    OutOfOrder,
    ReadsPastTheEnd,
}

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub solver: String,
    pub verdict: Verdict,
    /// The smallest failing input known: several mazes if the failure needs a sequence.
    pub smallest: Case,
    /// Which of those mazes the solver failed.
    pub position: usize,
    /// The proof for that maze.
    pub proved: Proved,
    /// The input as it was found.
    pub original: Case,
    pub origin: String,
    pub spacing: Spacing,
    /// Whether the time limit was held against the whole input.
    pub is_whole_file: bool,
    pub time_taken: Option<TimeTaken>,
    /// Whether the maze passes alone, and fails reliably after the others.
    pub leaks_state: bool,
    /// Failures and runs, if it does not fail every time.
    pub failure_rate: Option<(usize, usize)>,
    /// What the other solvers of the run do with the same maze.
    pub others: Vec<(String, String)>,
    pub diagnosis: Diagnosis,
    pub memory_error: Option<SanitizerReport>,
    /// The sanitizers' reports that cannot be taken for the cause.
    pub risks: Vec<Risk>,
    /// What it wrote there on the smallest input, or a function's panic. It is not escaped.
    pub standard_error: String,
    pub warnings: Vec<Warning>,
    pub hints: Vec<String>,
    pub stack_overflow: bool,
    pub fails_every_input: bool,
    pub symptom: Option<Symptom>,
    /// Why shrinking and diagnosis did not get to their end, if they did not.
    pub unfinished: Option<String>,
}

impl Finding {
    /// A failure with its proof, and nothing more as yet.
    pub fn new(solver: &str, failure: &Failure, origin: String, oracle: &Oracle) -> Result<Self, Unproved> {
        let proved = oracle.prove(failure.maze())?;
        let case = |mazes: &Vec<Maze>| Case { mazes: mazes.clone(), answers: oracle.answers(mazes) };
        let Output { cpu, .. } = failure.output;
        let has_one_limit = failure.mazes.len() == 1 || failure.is_whole_file;
        let is_over = matches!(failure.verdict, Verdict::TimeLimit { limit, blocked: false } if cpu >= limit);
        Ok(Self {
            solver: solver.to_owned(),
            verdict: failure.verdict.clone(),
            smallest: case(&failure.mazes),
            position: failure.position,
            proved,
            original: case(failure.shrunk_from.as_ref().unwrap_or(&failure.mazes)),
            origin,
            spacing: failure.spacing,
            is_whole_file: failure.is_whole_file,
            time_taken: (is_over && has_one_limit).then(|| TimeTaken { cpu, was_stopped: failure.output.timed_out() }),
            leaks_state: false,
            failure_rate: None,
            others: Vec::new(),
            diagnosis: Diagnosis::default(),
            memory_error: None,
            risks: Vec::new(),
            standard_error: match &failure.verdict {
                Verdict::Crash { error_tail, .. } if failure.output.standard_error.is_empty() => error_tail.clone(),
                _ => failure.output.standard_error.clone(),
            },
            warnings: Vec::new(),
            hints: failure.output.hints.clone(),
            stack_overflow: failure.output.stack_overflow,
            fails_every_input: false,
            symptom: None,
            unfinished: Some("it was saved as soon as it was confirmed".to_owned()),
        })
    }

    /// Whether the right route could help. It cannot if the maze or the answer is beside the point.
    pub fn is_about_the_route(&self) -> bool {
        !self.fails_every_input && self.symptom.is_none()
    }

    /// The failure of its smallest input, to be looked into further.
    #[cfg(feature = "cli")]
    pub fn failure(&self) -> Failure {
        let Self { smallest, verdict, standard_error, hints, stack_overflow, .. } = self.clone();
        let output = Output { standard_error, hints, stack_overflow, ..Output::default() };
        let input = crate::harness::solver::Input::new(&smallest.mazes, &[], self.spacing);
        Failure { is_whole_file: self.is_whole_file, ..Failure::new(input, (self.position, verdict), &output) }
    }

    pub fn maze(&self) -> &Maze {
        &self.smallest.mazes[self.position]
    }
}
