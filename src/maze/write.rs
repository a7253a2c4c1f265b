//! Writing the judge's input and output.

use std::fmt::{self, Write};

use super::{Answer, Maze};

/// The last line of the judge's input.
pub(crate) const TERMINATOR: &str = "0 0\n";

/// One maze in the judge's format, without the final `0 0`.
impl fmt::Display for Maze {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{} {}", self.size, self.key_kinds)?;
        self.rows().try_for_each(|row| {
            formatter.write_str(str::from_utf8(row).expect("cells are ASCII"))?;
            formatter.write_char('\n')
        })
    }
}

/// A whole input file in the judge's format, with its final `0 0`.
pub fn to_judge_input<'a>(mazes: impl IntoIterator<Item = &'a Maze>) -> String {
    let mut text = String::new();
    for maze in mazes {
        write!(text, "{maze}").expect("writing to a String cannot fail");
    }
    text + TERMINATOR
}

pub(crate) fn answer_text(answer: Answer) -> String {
    answer.map_or_else(|| "impossible".to_owned(), |minutes| minutes.to_string())
}

pub(crate) fn to_judge_output(answers: impl IntoIterator<Item = Answer>) -> String {
    answers.into_iter().map(|answer| answer_text(answer) + "\n").collect()
}

/// How the lines of an input end. Real judges' files come in all three forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Spacing {
    Clean,
    Crlf,
    TrailingSpaces,
}

impl Spacing {
    pub const MESSY: [Self; 2] = [Self::Crlf, Self::TrailingSpaces];

    pub fn text(self) -> &'static str {
        match self {
            Self::Clean => "clean lines",
            Self::Crlf => "CRLF line ends",
            Self::TrailingSpaces => "trailing spaces",
        }
    }

    pub fn input(self, mazes: &[Maze]) -> String {
        let clean = to_judge_input(mazes);
        match self {
            Self::Clean => clean,
            Self::Crlf => clean.replace('\n', "\r\n"),
            Self::TrailingSpaces => clean.replace('\n', "  \n"),
        }
    }
}
