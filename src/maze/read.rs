//! Reading the judge's format, as people really save and type it.

use std::io::{self, Read};
use std::str::FromStr;

use super::lines::{Lines, MAX_LINE_BYTES};
use super::validity::{self, Census};
use super::{InvalidMaze, Maze};

const MAX_TITLE_LINES: usize = 100;
/// Stands for any character outside ASCII, so that one byte is one column.
const FOREIGN: u8 = 0xff;

/// Why, and where, an input cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("line {line}, column {column}: {problem}")]
pub struct ReadError {
    line: u64,
    column: usize,
    problem: Problem,
}

impl ReadError {
    /// The line, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is wrong there.
    pub fn problem(&self) -> impl std::fmt::Display {
        &self.problem
    }
}

#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error(transparent)]
    Rule(#[from] InvalidMaze),
    #[error(transparent)]
    Io(io::Error),
    #[error("expected a header of two numbers, `N M`")]
    NotAHeader,
    #[error("expected a header `N M`, but this looks like a row: is a header missing, or N too small?")]
    RowWithoutHeader,
    #[error("no maze here: expected a header `N M` and then N rows")]
    NoMaze,
    #[error("this row has {found} cells, but N is {size}")]
    RowLength { size: usize, found: usize },
    #[error("the maze is cut off after {found} of its {size} rows")]
    CutOff { size: usize, found: usize },
    #[error("another maze follows `0 0`, which ends the input: remove the earlier `0 0`")]
    MazeAfterTerminator,
    #[error("a second maze, where one was expected")]
    SecondMaze,
    #[error("a line is longer than {MAX_LINE_BYTES} bytes")]
    LineTooLong,
    #[error("a NUL byte: this is a binary file, or UTF-16 without a byte-order mark; save it as UTF-8")]
    NulByte,
    #[error("bytes that are not UTF-8: save the file as UTF-8")]
    NotUtf8,
}

/// Reads mazes one at a time, in constant memory. It ends after its first error.
///
/// ```
/// let input = "Sample Input\r\n2 0\r\nk t\r\n. .\r\n";
/// let mazes: Vec<_> = mazediff::MazeReader::new(input.as_bytes()).collect::<Result<_, _>>()?;
/// assert_eq!(mazediff::to_judge_input(&mazes), "2 0\nKT\n..\n0 0\n");
/// # Ok::<(), mazediff::ReadError>(())
/// ```
pub struct MazeReader<R> {
    lines: Lines<R>,
    /// The first character of the current line that became [`FOREIGN`].
    first_foreign: char,
    seen_header: bool,
    reads_past_terminator: bool,
    finished: bool,
}

impl<R: Read> MazeReader<R> {
    /// Reads UTF-8, or UTF-16 with a byte-order mark. The source needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source),
            first_foreign: char::REPLACEMENT_CHARACTER,
            seen_header: false,
            reads_past_terminator: true,
            finished: false,
        }
    }

    /// For a person at a keyboard, who expects `0 0` to be the end.
    #[cfg(feature = "cli")]
    pub(crate) fn stop_at_terminator(&mut self) {
        self.reads_past_terminator = false;
    }

    fn error(&self, column: usize, problem: impl Into<Problem>) -> ReadError {
        let problem = match problem.into() {
            _ if self.lines.text.contains(&0) => Problem::NulByte,
            Problem::Rule(InvalidMaze::UnknownCell(cell)) if cell == FOREIGN.into() => match self.first_foreign {
                char::REPLACEMENT_CHARACTER => Problem::NotUtf8,
                foreign => InvalidMaze::UnknownCell(foreign).into(),
            },
            problem => problem,
        };
        ReadError { line: self.lines.number.max(1), column, problem }
    }

    /// Moves to the next line that is not blank, and leaves one byte in it for each character.
    fn next_line(&mut self) -> Result<bool, ReadError> {
        while self.lines.advance().map_err(|error| self.error(1, Problem::Io(error)))? {
            if self.lines.text.len() > MAX_LINE_BYTES {
                return Err(self.error(1, Problem::LineTooLong));
            }
            if !self.lines.text.is_ascii() {
                self.narrow_to_ascii();
            }
            if !self.lines.text.iter().all(u8::is_ascii_whitespace) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[cold]
    fn narrow_to_ascii(&mut self) {
        let is_space = |character: char| character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}');
        let text = String::from_utf8_lossy(&self.lines.text).replace(is_space, " ");
        self.first_foreign = text.chars().find(|character| !character.is_ascii()).unwrap_or_default();
        self.lines.text =
            text.chars().map(|character| if character.is_ascii() { character as u8 } else { FOREIGN }).collect();
    }

    /// The two numbers on the current line, if it holds nothing else.
    fn header(&self) -> Option<(i128, i128)> {
        let mut numbers = str::from_utf8(&self.lines.text).ok()?.split_ascii_whitespace().map(str::parse);
        match (numbers.next()?, numbers.next()?, numbers.next()) {
            (Ok(size), Ok(key_kinds), None) => Some((size, key_kinds)),
            _ => None,
        }
    }

    fn next_header(&mut self) -> Result<Option<(i128, i128)>, ReadError> {
        for _ in 0..=MAX_TITLE_LINES {
            if !self.next_line()? {
                return if self.seen_header { Ok(None) } else { Err(self.error(1, Problem::NoMaze)) };
            }
            if let Some(header) = self.header() {
                self.seen_header = true;
                return Ok(Some(header));
            }
            // Taking a row or a broken header for a title would silently lose a maze.
            let only = |allowed: &[u8]| {
                self.lines.text.iter().all(|byte| byte.is_ascii_whitespace() || allowed.contains(byte))
            };
            if only(b"0123456789") || self.lines.text.contains(&0) {
                break;
            }
            if only(b"KTSkts.#123456789") && (self.seen_header || !only(b"#")) {
                return Err(self.error(1, Problem::RowWithoutHeader));
            }
            if self.seen_header {
                break;
            }
        }
        Err(self.error(1, Problem::NotAHeader))
    }

    /// Text after `0 0` is ignored, as a judge's program would. A maze there would be lost.
    fn refuse_later_mazes(&mut self) -> Result<(), ReadError> {
        while self.reads_past_terminator && self.next_line()? {
            if self.header().is_some_and(|header| header != (0, 0)) {
                return Err(self.error(1, Problem::MazeAfterTerminator));
            }
        }
        Ok(())
    }

    fn read_maze(&mut self) -> Result<Option<Maze>, ReadError> {
        let (size, key_kinds) = match self.next_header()? {
            None => return Ok(None),
            Some((0, 0)) => return self.refuse_later_mazes().map(|()| None),
            Some(header) => header,
        };
        validity::check_header(size, key_kinds).map_err(|rule| self.header_error(rule))?;
        let (size, header_line) = (size as usize, self.lines.number);
        let mut cells = Vec::with_capacity(size * size);
        let mut census = Census::default();
        for found in 0..size {
            if !self.next_line()? {
                return Err(self.error(1, Problem::CutOff { size, found }));
            }
            self.read_row(size, &mut cells, &mut census).map_err(|error| match self.header() {
                Some(_) => self.error(1, Problem::CutOff { size, found }),
                None => error,
            })?;
        }
        Maze::from_counted(size, key_kinds as u8, cells, census).map(Some).map_err(|rule| ReadError {
            line: header_line,
            column: 1,
            problem: rule.into(),
        })
    }

    fn header_error(&self, rule: InvalidMaze) -> ReadError {
        let text = self.lines.text.trim_ascii_end();
        let indent = match rule {
            InvalidMaze::Size(_) => text.len() - text.trim_ascii_start().len(),
            _ => text.iter().rposition(u8::is_ascii_whitespace).map_or(0, |space| space + 1),
        };
        self.error(indent + 1, rule)
    }

    fn read_row(&self, size: usize, cells: &mut Vec<u8>, census: &mut Census) -> Result<(), ReadError> {
        let text = &self.lines.text;
        let row_start = cells.len();
        let wrong_length = |column| {
            let found = text.iter().filter(|byte| !byte.is_ascii_whitespace()).count();
            self.error(column, Problem::RowLength { size, found })
        };
        for (offset, byte) in text.iter().enumerate().filter(|(_, byte)| !byte.is_ascii_whitespace()) {
            let cell = if matches!(byte, b'k' | b't' | b's') { byte.to_ascii_uppercase() } else { *byte };
            census.admit(cells.len(), cell).map_err(|rule| self.error(offset + 1, rule))?;
            if cells.len() - row_start == size {
                return Err(wrong_length(offset + 1));
            }
            cells.push(cell);
        }
        if cells.len() - row_start < size {
            return Err(wrong_length(text.trim_ascii_end().len() + 1));
        }
        Ok(())
    }
}

impl<R: Read> Iterator for MazeReader<R> {
    type Item = Result<Maze, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let item = self.read_maze().transpose();
        self.finished = !matches!(item, Some(Ok(_)));
        item
    }
}

/// Reads exactly one maze.
impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = MazeReader::new(text.as_bytes());
        let maze = reader.next().unwrap_or_else(|| Err(reader.error(1, Problem::NoMaze)))?;
        match reader.next().transpose()? {
            None => Ok(maze),
            Some(_) => Err(reader.error(1, Problem::SecondMaze)),
        }
    }
}
