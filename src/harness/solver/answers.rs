//! From what a program printed, and how it ended, to its answers and any trouble.

use super::Output;
use super::tokens::read_output;
use crate::maze::Answer;
use crate::process::{self, Ending, Execution, Limits};
use crate::verdict::{Verdict, is_right};

/// How much of standard error a verdict keeps.
const ERROR_LINES: usize = 12;

/// Puts the file that holds its answers, if one does, in the place of its standard output. Returns its name.
///
/// `flagged` is that file whenever it is made. Any other is known by what it holds, and never by its name.
pub(super) fn take_from_any_file(run: &mut Execution, mazes: usize, flagged: Option<&str>) -> Option<String> {
    let is_complete = |output: &[u8]| read_output(output, mazes).1.is_none();
    let lines = |output: &[u8]| Vec::from_iter(String::from_utf8_lossy(output).trim().lines().map(str::to_owned));
    let position = |holds_answers: &dyn Fn(&[u8]) -> bool| run.written.iter().position(|it| holds_answers(&it.start));
    let position = match flagged {
        Some(flagged) => run.written.iter().position(|file| file.name == flagged.trim_start_matches("./")),
        None if run.written.is_empty() || is_complete(&run.output) => None,
        // Its answers may be too few, too many or misspelled.
        None if run.output.trim_ascii().is_empty() => position(&is_complete)
            .or_else(|| {
                position(&|file| {
                    !file.is_empty() && read_output(file, file.len() + 1).1 == Some(Verdict::MissingOutput)
                })
            })
            .or_else(|| position(&|file| lines(file).len() == mazes)),
        // What it printed is chatter, unless it is an attempt at the same answers, of which the file is a log.
        None => position(&|file| {
            is_complete(file)
                && lines(file).iter().zip(lines(&run.output)).filter(|(one, other)| *one == other).count() < 2
        }),
    };
    let file = run.written.remove(position?);
    run.output = file.start;
    Some(file.name)
}

/// `limits` are the user's, which a verdict quotes.
pub(super) fn output(run: &Execution, mazes: usize, limits: Limits) -> Output {
    let (answers, output_trouble) = read_output(whole_words(run), mazes);
    Output {
        answers,
        has_stray_output: matches!(output_trouble, Some(Verdict::ExtraOutput { .. } | Verdict::MalformedOutput { .. })),
        trouble: ending_trouble(run, limits).or(output_trouble),
        cpu: run.cpu,
        idle: run.idle,
        peak_memory_bytes: run.peak_memory_bytes,
        standard_error: run.errors.clone(),
        exit_code: if let Ending::Exited(code) = run.ending { Some(code) } else { None },
        stack_overflow: run.stack_overflow,
        ..Output::default()
    }
}

/// For each maze, whether an output answers it rightly. Trouble after the last answer counts against that one.
pub(crate) fn right_answers(output: &[u8], ended_well: bool, expected: &[Answer]) -> Vec<bool> {
    let (mut answers, trouble) = read_output(output, expected.len());
    if !ended_well || trouble.is_some() {
        answers.truncate(expected.len().saturating_sub(1));
    }
    expected
        .iter()
        .enumerate()
        .map(|(position, &answer)| answers.get(position).is_some_and(|&given| is_right(given, answer)))
        .collect()
}

/// A program that did not end by itself may have been stopped in the middle of an answer.
fn whole_words(run: &Execution) -> &[u8] {
    let whole = run.output.iter().rposition(u8::is_ascii_whitespace).unwrap_or(0);
    if matches!(run.ending, Ending::Exited(_)) { &run.output } else { &run.output[..whole] }
}

fn ending_trouble(run: &Execution, limits: Limits) -> Option<Verdict> {
    let crash = |how| {
        let lines: Vec<_> = run.errors.trim_end().lines().collect();
        Verdict::Crash { how, error_tail: lines[lines.len().saturating_sub(ERROR_LINES)..].join("\n") }
    };
    match run.ending {
        Ending::Exited(code) if code != 0 => Some(crash(format!("exit code {code}"))),
        Ending::Signalled(signal) => Some(crash(format!("{} (signal {signal})", process::signal_name(signal)))),
        ending => ending.overrun(limits),
    }
}
