//! A finding as a library user gets it.

use std::fmt;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use pretty_assertions::StrComparison;
use serde_json::{Value, json};

use crate::harness::Finding;
use crate::maze::{Answer, Maze, MazeReader, answer_text};
use crate::report::{Paint, Reported, folder, one_line, terminal};
use crate::solvers::faults::Fault;

/// A failure, shrunk and proved. It prints as the command line's report does.
#[derive(Clone)]
pub struct Counterexample(Box<Parts>);

#[derive(Clone)]
struct Parts {
    input: String,
    maze: Maze,
    expected: Answer,
    reply: String,
    resembles: Option<&'static str>,
    folder: Option<PathBuf>,
    report: String,
}

impl Counterexample {
    /// Saves the finding under `out`. `replay` is a command that shows it again.
    pub(super) fn save(finding: Finding, out: &Path, replay: String) -> Self {
        let path = std::path::absolute(folder::path(out, &finding)).unwrap_or_else(|_| out.to_owned());
        let mut reported = Reported { finding, replay, repair: None, patch: None, folder: Some(path.clone()) };
        let next_step = match folder::save(&path, &reported) {
            Ok(()) => "copy that folder into `regressions`, and keep it as a test:\n        \
                      mazediff::Check::new().replay(\"regressions\").assert(solver);"
                .to_owned(),
            Err(error) => {
                reported.folder = None;
                one_line(&format!("the finding could not be saved under {}: {error}", out.display()))
            }
        };
        let finding = &reported.finding;
        let input = finding.spacing.input(&finding.smallest.mazes);
        let mut report = terminal::finding(Paint(false), &reported) + &format!("Next:   {next_step}\n");
        if finding.fails_every_input || !terminal::shows_input(finding) {
            report += &format!("\nThe input, as text:\n\n{input}");
        }
        Self(Box::new(Parts {
            input,
            maze: finding.maze().clone(),
            expected: finding.proved.answer(),
            reply: finding.verdict.reply(),
            resembles: finding.diagnosis.resembles.as_ref().map(|fault| fault.name),
            folder: reported.folder,
            report,
        }))
    }

    /// The maze that the solver fails. If state leaks, it does so only after the others of [`Self::input`].
    pub fn maze(&self) -> &Maze {
        &self.0.maze
    }

    /// The smallest failing input found, in the judge's format.
    pub fn input(&self) -> &str {
        &self.0.input
    }

    /// The proved answer to [`Self::maze`].
    pub fn expected(&self) -> Answer {
        self.0.expected
    }

    /// The name of the catalogued fault that the solver behaves like, if one fits.
    pub fn resembles(&self) -> Option<&'static str> {
        self.0.resembles
    }

    /// Where the finding was saved, unless that failed.
    pub fn folder(&self) -> Option<&Path> {
        self.0.folder.as_deref()
    }

    /// The solver's answer, or what it did instead.
    pub(crate) fn reply(&self) -> &str {
        &self.0.reply
    }

    /// For handing it from one process to another.
    pub(super) fn to_json(&self) -> Value {
        let Parts { input, maze, expected, reply, resembles, folder, report } = &*self.0;
        json!([
            input,
            maze.to_string(),
            expected,
            reply,
            resembles,
            folder.as_deref().map(Path::to_string_lossy),
            report
        ])
    }

    pub(super) fn from_json(json: Value) -> Option<Self> {
        type Fields = (String, String, Answer, String, Option<String>, Option<PathBuf>, String);
        let (input, maze, expected, reply, resembles, folder, report): Fields = serde_json::from_value(json).ok()?;
        let maze = MazeReader::new(maze.as_bytes()).next()?.ok()?;
        let resembles = resembles.map(|name| Fault::named(&name).map_or_else(|| &*name.leak(), |fault| fault.name));
        Some(Self(Box::new(Parts { input, maze, expected, reply, resembles, folder, report })))
    }
}

#[track_caller]
pub(super) fn assert_none(result: Result<(), Counterexample>) {
    let Err(found) = result else { return };
    let (given, proved) = (found.reply(), answer_text(found.expected()));
    let is_coloured =
        io::stdout().is_terminal() && io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let diff = if is_coloured {
        StrComparison::new(given, &proved).to_string()
    } else {
        format!("Diff < left / right > :\n<{given}\n>{proved}\n")
    };
    panic!("your solver (left) against the proved answer (right)\n\n{diff}\n{found}");
}

impl fmt::Display for Counterexample {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.report)
    }
}

impl fmt::Debug for Counterexample {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "\n{self}")
    }
}

impl std::error::Error for Counterexample {}
