//! The ways in which a solver can fail.

use std::fmt;
use std::time::Duration;

use crate::maze::{Answer, answer_text};

/// What a solver said: a number, which may be negative, or `None` for `impossible`.
pub(crate) type Given = Option<i64>;

pub(crate) const MEBIBYTE: u64 = 1 << 20;

/// A program that waits is given this many times its CPU limit, on the wall clock.
pub(crate) const BLOCKED_FACTOR: u32 = 3;

pub(crate) fn given_text(given: Given) -> String {
    given.map_or_else(|| answer_text(None), |number| number.to_string())
}

pub(crate) fn is_right(given: Given, expected: Answer) -> bool {
    given == expected.map(i64::from)
}

/// Its strings come from the solver, and are not escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    WrongAnswer { expected: Answer, given: Given },
    MalformedOutput { token: String },
    MissingOutput,
    ExtraOutput { token: String },
    Crash { how: String, error_tail: String },
    TimeLimit { limit: Duration, blocked: bool },
    MemoryLimit { limit_bytes: u64 },
    OutputLimit,
}

/// Which way a wrong answer errs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Direction {
    TooHigh,
    SaysImpossible,
    TooLow,
    SaysSolvable,
}

impl Direction {
    pub fn name(self) -> &'static str {
        match self {
            Self::TooHigh => "too-high",
            Self::SaysImpossible => "says-impossible",
            Self::TooLow => "too-low",
            Self::SaysSolvable => "says-solvable",
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::TooHigh => "too high",
            Self::SaysImpossible => "impossible for a solvable maze",
            Self::TooLow => "too low",
            Self::SaysSolvable => "a time for an impossible maze",
        }
    }
}

impl Verdict {
    pub fn panic(message: String) -> Self {
        Self::Crash { how: "panic".to_owned(), error_tail: message }
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::WrongAnswer { .. } => "wrong-answer",
            Self::MalformedOutput { .. } => "malformed-output",
            Self::MissingOutput => "missing-output",
            Self::ExtraOutput { .. } => "extra-output",
            Self::Crash { .. } => "crash",
            Self::TimeLimit { .. } => "time-limit",
            Self::MemoryLimit { .. } => "memory-limit",
            Self::OutputLimit => "output-limit",
        }
    }

    pub fn title(&self) -> String {
        self.kind().replace('-', " ")
    }

    /// What stands in place of an answer, in a word or two.
    pub fn reply(&self) -> String {
        if let Self::WrongAnswer { given, .. } = self { given_text(*given) } else { self.title() }
    }

    pub fn is_time_limit(&self) -> bool {
        matches!(self, Self::TimeLimit { .. })
    }

    /// Whether a limit was passed.
    pub fn is_overrun(&self) -> bool {
        matches!(self, Self::TimeLimit { .. } | Self::MemoryLimit { .. } | Self::OutputLimit)
    }

    /// Whether buffered answers may be lost, so that the output does not say how far the solver got.
    pub fn may_lose_output(&self) -> bool {
        self.is_overrun() || matches!(self, Self::Crash { .. } | Self::MissingOutput)
    }

    pub fn direction(&self) -> Option<Direction> {
        let Self::WrongAnswer { expected, given } = *self else { return None };
        Some(match (given, expected) {
            (None, _) => Direction::SaysImpossible,
            (_, None) => Direction::SaysSolvable,
            (Some(given), Some(expected)) if given > expected.into() => Direction::TooHigh,
            _ => Direction::TooLow,
        })
    }

    /// Whether shrinking from one to the other stays with one failure.
    pub fn is_same_failure(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Crash { how, .. }, Self::Crash { how: other, .. }) => how == other,
            (Self::TimeLimit { blocked, .. }, Self::TimeLimit { blocked: other, .. }) => blocked == other,
            _ => self.is_like(other),
        }
    }

    /// The same kind and, for wrong answers, both missing a route or both inventing one.
    pub fn is_like(&self, other: &Self) -> bool {
        let misses_a_route =
            |verdict: &Self| verdict.direction().map(|direction| direction <= Direction::SaysImpossible);
        self.kind() == other.kind() && misses_a_route(self) == misses_a_route(other)
    }
}

/// What the solver did, as the rest of a sentence that begins with its name.
impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongAnswer { expected, given } => {
                write!(formatter, "answered {}, but the right answer is {}", given_text(*given), answer_text(*expected))
            }
            Self::MalformedOutput { token } => {
                write!(formatter, "printed \"{token}\", which is neither a number nor \"impossible\"")
            }
            Self::MissingOutput => write!(formatter, "ended without printing an answer"),
            Self::ExtraOutput { token } => {
                write!(formatter, "printed more words than there are mazes; the first one too many is \"{token}\"")
            }
            Self::Crash { how, .. } => write!(formatter, "crashed: {how}"),
            Self::TimeLimit { limit, blocked: false } => write!(formatter, "used more than {limit:?} of CPU time"),
            Self::TimeLimit { limit, blocked: true } => {
                write!(formatter, "was still waiting, not computing, after {:?}", *limit * BLOCKED_FACTOR)
            }
            Self::MemoryLimit { limit_bytes } => {
                write!(formatter, "used more than {} MiB of memory", limit_bytes / MEBIBYTE)
            }
            Self::OutputLimit => write!(formatter, "wrote more output than any answer needs"),
        }
    }
}
