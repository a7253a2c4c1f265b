//! Failures that are not about searching a maze, and that a route would not explain.

use std::slice;
use std::sync::LazyLock;
use std::time::Duration;

use super::failure::Failure;
use super::screen::Screen;
use super::solver::Stop;
use super::tester::Tester;
use crate::maze::{Maze, MazeReader};
use crate::verdict::{Given, Verdict};

/// They differ in size, keys, snakes, walls and solvability, so a mistake in a search spares one of them.
pub(super) static UNLIKE_MAZES: LazyLock<Vec<Maze>> = LazyLock::new(|| {
    let text = "2 0\nKT\n..\n3 1\nK.1\n...\nT..\n3 2\nK#T\n1#S\n2#.\n4 3\n.S1K\n2#..\n.S3.\n#T..\n";
    MazeReader::new(text.as_bytes()).collect::<Result<_, _>>().expect("they are valid")
});

/// What runtimes print when an error goes uncaught.
const UNCAUGHT_ERRORS: [&str; 4] = ["Traceback", "Exception", "panicked", "Error:"];

/// What is wrong with a program whose answers are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symptom {
    ExitCode(i32),
    CrashesAfterwards,
    OutOfOrder,
    ReadsPastTheEnd,
}

impl Tester<'_> {
    /// Wrong answers are left to the diagnosis, however many there are.
    pub(super) fn fails_every_input(&self, failure: &Failure, screen: &Screen) -> Result<bool, Stop> {
        let is_small = failure.maze().size() <= UNLIKE_MAZES.iter().map(Maze::size).max().unwrap_or(0);
        let is_program = self.solver.time_limit().is_some();
        // A short wait is no evidence, unless a maze as small has had the full one.
        let can_tell = failure.verdict.direction().is_none() && (is_small || !failure.verdict.is_time_limit());
        if !is_program || !can_tell || failure.mazes.len() > 1 {
            return Ok(false);
        }
        for maze in UNLIKE_MAZES.iter().rev() {
            let other = screen.alone(slice::from_ref(maze))?;
            if other.is_none_or(|other| other.verdict.kind() != failure.verdict.kind()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(super) fn symptom(&self, failure: &Failure, fails_every_input: bool) -> Result<Option<Symptom>, Stop> {
        let output = &failure.output;
        let right: Vec<Given> = self.oracle.answers(&failure.mazes).into_iter().map(|it| it.map(i64::from)).collect();
        let sorted = |answers: &[Given]| {
            let mut answers = answers.to_vec();
            answers.sort();
            answers
        };
        let has_answered = output.answers == right;
        let has_uncaught_error = UNCAUGHT_ERRORS.iter().any(|words| output.standard_error.contains(words));
        // A program that is stopped loses what it has not flushed.
        let may_read_on = match failure.verdict {
            Verdict::TimeLimit { blocked: false, .. } => has_answered || output.answers.is_empty(),
            Verdict::ExtraOutput { .. } | Verdict::OutputLimit => has_answered,
            Verdict::Crash { .. } => has_answered && (has_uncaught_error || output.has_stray_output),
            _ => false,
        };
        if fails_every_input && may_read_on && self.solver.reads_past_the_end(self.cancelled)? {
            return Ok(Some(Symptom::ReadsPastTheEnd));
        }
        Ok(match (&failure.verdict, output.exit_code) {
            (Verdict::WrongAnswer { .. }, _) if sorted(&output.answers) == sorted(&right) => {
                self.is_out_of_order(failure)?.then_some(Symptom::OutOfOrder)
            }
            _ if !has_answered || output.has_stray_output => None,
            (Verdict::Crash { .. }, Some(code @ 1..)) if !has_uncaught_error => Some(Symptom::ExitCode(code)),
            (Verdict::Crash { .. }, Some(1..) | None) => Some(Symptom::CrashesAfterwards),
            _ => None,
        })
    }

    /// Two wrong answers may be each other's by chance, but then they are wrong alone too.
    fn is_out_of_order(&self, failure: &Failure) -> Result<bool, Stop> {
        let screen = Screen::new(self, failure.spacing, Duration::ZERO);
        Ok(screen.alone(slice::from_ref(failure.maze()))?.is_none())
    }
}
