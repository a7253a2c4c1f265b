//! How good a set of test data is: which catalogued faults it catches, and which solvers.

use std::path::PathBuf;

use rayon::prelude::*;

use crate::corpus::{DataError, DataFile};
use crate::harness::{Cancelled, Finding, InProcess, Limit, Oracle, Solver, Stop, Tester, judge};
use crate::maze::{Answer, Maze};
use crate::solvers::faults::{Behaviour, Fault, SPARE_KEY_FAULT, catalogue};
use crate::solvers::solve;
use crate::solvers::variable::SearchOrder;
use crate::verdict::Verdict;

pub(crate) struct ScoredFile {
    pub path: PathBuf,
    /// None, if the file is illegal.
    pub mazes: Vec<Maze>,
    pub has_answers: bool,
    pub problem: Option<DataError>,
}

impl ScoredFile {
    pub fn read(file: &DataFile) -> Self {
        let (mazes, checked) = match file.mazes() {
            Ok(mazes) => {
                let checked = file.check_answers(&mazes);
                (mazes, checked)
            }
            Err(error) => (Vec::new(), Err(error)),
        };
        Self { path: file.path.clone(), mazes, has_answers: matches!(checked, Ok(true)), problem: checked.err() }
    }

    pub fn status(&self) -> &'static str {
        match self.problem {
            None if self.has_answers => "ok",
            None => "no-answers",
            Some(DataError::WrongAnswer { .. } | DataError::AnswerCount { .. }) => "wrong-answers",
            Some(_) => "illegal",
        }
    }
}

pub(crate) struct ScoredFault {
    pub fault: &'static Fault,
    /// The cheapest file that shows it.
    pub caught_by: Option<usize>,
}

pub(crate) struct ScoredSolver {
    pub name: String,
    /// The files that it fails.
    pub failures: Vec<(usize, Verdict)>,
    /// What shows it wrong, although it passes every file.
    pub missed_finding: Option<Finding>,
    pub error: Option<Stop>,
}

impl ScoredSolver {
    /// Runs each legal file exactly as it is.
    pub fn of(solver: &dyn Solver, files: &[ScoredFile], limit: Limit, cancelled: Cancelled) -> Self {
        let oracle = Oracle::default();
        let verdict = |(number, file): (usize, &ScoredFile)| {
            let bytes = std::fs::read(&file.path)
                .map_err(|error| Stop::CannotRun(format!("{}: {error}", file.path.display())))?;
            let verdict = judge::verdict_on_file(&Tester::new(solver, &oracle, cancelled), &bytes, &file.mazes, limit)?;
            Ok(verdict.map(|verdict| (number, verdict)))
        };
        let legal = files.par_iter().with_max_len(1).enumerate().filter(|(_, file)| !file.mazes.is_empty());
        let (failures, error) = match legal.map(verdict).collect::<Result<Vec<_>, Stop>>() {
            Ok(verdicts) => (verdicts.into_iter().flatten().collect(), None),
            Err(stop) => (Vec::new(), Some(stop)),
        };
        Self { name: solver.name().to_owned(), failures, missed_finding: None, error }
    }

    pub fn status(&self) -> &'static str {
        match self {
            Self { error: Some(Stop::NotBuilt(_)), .. } => "not-built",
            Self { error: Some(_), .. } => "error",
            Self { missed_finding: Some(_), .. } => "let-through",
            _ if self.failures.is_empty() => "passed",
            _ => "rejected",
        }
    }
}

pub(crate) struct Score {
    pub files: Vec<ScoredFile>,
    pub faults: Vec<ScoredFault>,
    pub solvers: Vec<ScoredSolver>,
}

impl Score {
    /// Each fault reads each file from a fresh start, as on a judge.
    pub fn of(files: Vec<ScoredFile>, spare_keys: bool) -> Self {
        let answers: Vec<Vec<Answer>> = files.par_iter().map(|file| file.mazes.iter().map(solve).collect()).collect();
        let mut cheapest_first: Vec<_> = (0..files.len()).collect();
        cheapest_first.sort_by_key(|&file| files[file].mazes.iter().map(Maze::size).max());

        let faults: Vec<_> = catalogue().filter(|fault| spare_keys || fault.name != SPARE_KEY_FAULT).collect();
        let score = |fault| {
            let shows_it = |&file: &usize| fails(fault, &files[file].mazes, &answers[file]);
            ScoredFault { fault, caught_by: cheapest_first.iter().copied().find(shows_it) }
        };
        let faults = faults.into_par_iter().with_max_len(1).map(score).collect();
        Self { files, faults, solvers: Vec::new() }
    }

    pub fn missed(&self) -> impl Iterator<Item = &'static Fault> {
        self.faults.iter().filter(|scored| scored.caught_by.is_none()).map(|scored| scored.fault)
    }

    pub fn is_perfect(&self) -> bool {
        self.missed().next().is_none()
            && self.files.iter().all(|file| file.problem.is_none())
            && self.solvers.iter().all(|solver| matches!(solver.status(), "passed" | "rejected"))
    }
}

fn fails(fault: &'static Fault, mazes: &[Maze], answers: &[Answer]) -> bool {
    let mut cases = mazes.iter().zip(answers.iter().copied());
    if let Behaviour::Answers(answer) = fault.behaviour {
        return cases.any(|(maze, right)| {
            answer(maze, SearchOrder { right_answer: Some(right), ..SearchOrder::USUAL }) != right
        });
    }
    let mut running = InProcess::fault(fault).start();
    cases.any(|(maze, right)| running.answer(maze) != Ok(right))
}
