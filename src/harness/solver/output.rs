//! What a solver did.

use std::time::Duration;

use crate::maze::Answer;
use crate::verdict::{BLOCKED_FACTOR, Given, Verdict, is_right};

/// What one run produced.
#[derive(Clone, Debug, Default)]
pub(crate) struct Output {
    /// As far as they could be read; no more than there were mazes.
    pub answers: Vec<Given>,
    /// Anything wrong other than the answers' values.
    pub trouble: Option<Verdict>,
    pub cpu: Duration,
    /// Time spent asleep or waiting, other than for a core.
    pub idle: Duration,
    /// Time taken by further checks, such as a second run under the sanitizers.
    pub checking: Duration,
    pub peak_memory_bytes: u64,
    /// Its start and its end. It is not escaped.
    pub standard_error: String,
    /// If it ended by itself.
    pub exit_code: Option<i32>,
    /// Whether it printed anything but an answer for each maze, whatever else went wrong.
    pub has_stray_output: bool,
    pub stack_overflow: bool,
    /// Advice that this run gives grounds for, should it have failed.
    pub hints: Vec<String>,
}

impl Output {
    /// The least timeout that would have let it get this far.
    pub fn time(&self) -> Duration {
        self.cpu.max((self.cpu + self.idle) / BLOCKED_FACTOR)
    }

    /// All that it kept anyone waiting, on a machine with nothing else to do.
    pub fn cost(&self) -> Duration {
        self.cpu + self.idle + self.checking
    }

    pub fn timed_out(&self) -> bool {
        self.trouble.as_ref().is_some_and(Verdict::is_time_limit)
    }

    /// A verdict for each answer, if it is wrong.
    pub fn compare<'a>(&'a self, expected: &'a [Answer]) -> impl Iterator<Item = Option<Verdict>> + 'a {
        let pairs = self.answers.iter().zip(expected);
        pairs
            .map(|(&given, &expected)| (!is_right(given, expected)).then_some(Verdict::WrongAnswer { expected, given }))
    }

    /// The verdict on a run of so many mazes, with the position of the one most likely to blame.
    pub fn verdict(&self, mazes: usize, expected: &[Answer]) -> Option<(usize, Verdict)> {
        let first_wrong = self.compare(expected).enumerate().find_map(|(position, wrong)| Some((position, wrong?)));
        match (first_wrong, self.trouble.clone()) {
            (first_wrong, None) => first_wrong,
            // A batch may run out of time innocently, but the answers that it gave count.
            (Some(wrong), _) if self.timed_out() && mazes > 1 => Some(wrong),
            (Some((position, _)), Some(trouble)) => Some((position, trouble)),
            (None, Some(trouble)) => Some((self.answers.len().min(mazes - 1), trouble)),
        }
    }
}
