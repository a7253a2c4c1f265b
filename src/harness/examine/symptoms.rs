//! Failures that are not about searching a maze, and that a route would not explain.

use std::slice;
use std::time::Duration;

use super::finding::Symptom;
use super::screen::Screen;
use crate::harness::judge::{Failure, Tester};
use crate::harness::solver::{Input, Stop, UNLIKE_MAZES};
use crate::maze::{Maze, Spacing, to_judge_input};
use crate::verdict::{Given, Verdict};

/// What runtimes print when an error goes uncaught.
const UNCAUGHT_ERRORS: [&str; 4] = ["Traceback", "Exception", "panicked", "Error:"];

/// Wrong answers are left to the diagnosis, however many there are.
pub(super) fn fails_every_input(tester: &Tester, failure: &Failure, screen: &Screen) -> Result<bool, Stop> {
    let is_small = failure.maze().size() <= UNLIKE_MAZES.iter().map(Maze::size).max().unwrap_or(0);
    // A short wait is no evidence, unless a maze as small has had the full one.
    let can_tell = failure.verdict.direction().is_none() && (is_small || !failure.verdict.is_time_limit());
    if tester.solver.time_limit(&[]).is_none() || !can_tell || failure.mazes.len() > 1 {
        return Ok(false);
    }
    for maze in UNLIKE_MAZES.iter().rev() {
        if screen.alone(slice::from_ref(maze))?.is_none_or(|other| other.verdict.kind() != failure.verdict.kind()) {
            return Ok(false);
        }
    }
    Ok(true)
}

pub(super) fn symptom(
    tester: &Tester,
    failure: &Failure,
    fails_every_input: bool,
    needs_others: bool,
) -> Result<Option<Symptom>, Stop> {
    let output = &failure.output;
    let right: Vec<Given> = tester.oracle.answers(&failure.mazes).into_iter().map(|it| it.map(i64::from)).collect();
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
    if fails_every_input && may_read_on && tester.is_program() && reads_past_the_end(tester)? {
        return Ok(Some(Symptom::ReadsPastTheEnd));
    }
    Ok(match (&failure.verdict, output.exit_code) {
        // Two wrong answers may be each other's by chance, but then they are wrong alone too.
        (Verdict::WrongAnswer { .. }, _) if sorted(&output.answers) == sorted(&right) => {
            needs_others.then_some(Symptom::OutOfOrder)
        }
        _ if !has_answered || output.has_stray_output => None,
        (Verdict::Crash { .. }, Some(code @ 1..)) if !has_uncaught_error => Some(Symptom::ExitCode(code)),
        (Verdict::Crash { .. }, Some(1..) | None) => Some(Symptom::CrashesAfterwards),
        _ => None,
    })
}

fn reads_past_the_end(tester: &Tester) -> Result<bool, Stop> {
    /// Their answers overflow a buffer of 8 KiB, so some are seen even if the program never ends.
    const MAZES_AFTER_THE_END: usize = 1000;
    /// A program that hangs for another reason uses all of it.
    const WAIT: Duration = Duration::from_secs(1);
    let after = vec!["2 0\nK#\n#T\n".parse::<Maze>().expect("it is valid"); MAZES_AFTER_THE_END];
    let text = to_judge_input(&UNLIKE_MAZES[..1]) + &to_judge_input(&after);
    let input = Input { bytes: Some(text.as_bytes()), ..Input::new(&after, &[], Spacing::Clean) };
    let answers = tester.run(input, WAIT.min(tester.limit(&after)))?.answers;
    // One that answers the `0 0` itself, and then stops, has not stopped at it either.
    Ok(answers.len() > 2 || (answers.len() == 2 && answers[1].is_none()))
}
