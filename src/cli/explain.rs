//! `mazediff explain`.

use std::fs;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde_json::json;

use super::exit::Exit;
use super::input::Input;
use super::options::Format;
use super::solvers::{Choice, OneSolver};
use super::{console, signals};
use crate::certify::certify;
use crate::corpus;
use crate::harness::{Entrant, Investigation, Oracle, Trial};
use crate::maze::{Maze, answer_text};
use crate::process::Runner;
use crate::report::html::{self, Exhibit};
use crate::report::{Paint, Reported, diagnosis, json, one_line, proof, terminal};

/// More mazes than this make a page that nobody reads and a browser labours under.
const MAX_PAGE_MAZES: usize = 50;

/// Show each maze with its proved route and, for a solver, what goes wrong
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  mazediff explain maze.in\n  mazediff explain maze.in --solver my_solution.cpp --html maze.html"
)]
pub(super) struct Arguments {
    /// The mazes, or a finding's folder; - is standard input
    #[arg(required_unless_present = "html")]
    file: Option<PathBuf>,
    /// Only this maze of the file, counted from 1
    #[arg(long, value_name = "N")]
    maze: Option<NonZero<usize>>,
    /// Also write a self-contained page here. Without another FILE, read this one and print the page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The form of the result on standard output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    solver: OneSolver,
}

/// What a solver made of the file.
#[derive(Default)]
struct Hearing {
    solver: Option<String>,
    /// One for each maze.
    replies: Vec<String>,
    reported: Option<Reported>,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let input = Input::open(arguments.file.as_ref().or(arguments.html.as_ref()).context("name a FILE")?)?;
    let name = input.name.clone();
    let all = input.all_mazes()?;
    let mazes = arguments.chosen(&all)?;
    let hearing =
        arguments.solver.choice().map(|choice| hear(arguments, &choice, &name, mazes)).transpose()?.unwrap_or_default();
    let reported = hearing.reported.as_ref();

    // `None` when the page itself goes to standard output.
    let format = arguments.file.as_ref().map(|_| arguments.format);
    let (mut exhibits, mut documents) = (Vec::new(), Vec::new());
    for (index, maze) in mazes.iter().enumerate().take_while(|_| !signals::interrupted()) {
        let title = format!("Maze {} of {}", index + arguments.maze.map_or(1, usize::from), all.len());
        let replies = Vec::from_iter(hearing.solver.clone().zip(hearing.replies.get(index).cloned()));
        let exhibit = Exhibit { title, maze, proved: certify(maze)?, replies, input: None };
        match format {
            Some(Format::Text) => console::print(&text(&exhibit))?,
            Some(Format::Json) => documents
                .push(json!({ "proof": json::proof(maze, &exhibit.proved), "reply": hearing.replies.get(index) })),
            None => {}
        }
        exhibits.extend(arguments.html.is_some().then_some(exhibit));
    }
    let page = arguments.html.as_ref().map(|path| (path, html::page(reported, exhibits)));
    console::print(&match format {
        Some(Format::Text) => reported.map_or(String::new(), |reported| finding_text(reported, mazes)),
        Some(Format::Json) => json::document(
            "explain",
            json!({ "mazes": documents, "solver": hearing.solver, "finding": reported.map(json::finding) }),
        ),
        None => page.as_ref().map_or(String::new(), |(_, page)| page.clone()),
    })?;
    if let (Some(_), Some((path, page))) = (format, page) {
        write_page(path, &page)?;
    }
    Ok(Exit::finding_if(reported.is_some()))
}

impl Arguments {
    fn chosen<'a>(&self, all: &'a [Maze]) -> anyhow::Result<&'a [Maze]> {
        let count = all.len();
        ensure!(count > 0, "the file holds no maze");
        if let Some(number) = self.maze {
            return all
                .get(number.get() - 1..number.get())
                .with_context(|| format!("--maze {number}: the file has only {count}"));
        }
        ensure!(
            self.html.is_none() || count <= MAX_PAGE_MAZES,
            "a page holds at most {MAX_PAGE_MAZES} mazes, and this file has {count}: choose one with --maze"
        );
        Ok(all)
    }
}

fn hear(arguments: &Arguments, choice: &Choice, file: &Path, mazes: &[Maze]) -> anyhow::Result<Hearing> {
    signals::catch()?;
    let (runner, oracle, flags) = (Runner::new(), Oracle::default(), &arguments.solver.flags);
    let subject = flags.prepare(choice, &runner)?;
    let entrant = Entrant::new(&*subject);
    let trial = Trial::new(&entrant, &oracle, &signals::interrupted);
    let failure = trial.first_failure(mazes, flags.batch_size)?;
    let passed = &mazes[..failure.as_ref().map_or(mazes.len(), |(position, _)| *position)];
    let mut replies: Vec<_> = oracle.answers(passed).into_iter().map(answer_text).collect();
    let mut reported = None;
    if let Some((position, failure)) = failure {
        replies.push(failure.verdict.reply());
        replies.extend(trial.quick_replies(&mazes[position + 1..])?);
        let known_mazes = corpus::small_mazes();
        let investigation = Investigation::new(trial, &known_mazes);
        let replay = flags.replay(choice).only(file).to_string();
        reported = investigation.of(failure, file.display().to_string())?.map(|finding| Reported {
            finding,
            replay,
            folder: None,
        });
    }
    Ok(Hearing { solver: Some(subject.name().to_owned()), replies, reported })
}

fn text(Exhibit { title, maze, proved, replies, .. }: &Exhibit) -> String {
    let paint = console::paint();
    let mut text =
        format!("{}: {1}×{1}, M = {2}\n\n", paint.with(Paint::HEADING, title), maze.size(), maze.key_kinds());
    text += &(terminal::small_input(paint, maze) + &proof::text(paint, maze, proved));
    for (name, reply) in replies {
        let is_right = *reply == answer_text(proved.answer());
        let judgement = if is_right { paint.with(Paint::GOOD, "right") } else { paint.with(Paint::BAD, "not right") };
        text += &format!("{}: {reply} ({judgement})\n\n", one_line(name));
    }
    text
}

/// A maze that is already on the screen is not drawn again.
fn finding_text(reported: &Reported, shown: &[Maze]) -> String {
    let (paint, finding) = (console::paint(), &reported.finding);
    if finding.smallest.mazes == shown {
        return terminal::verdict(paint, finding) + &diagnosis::text(paint, finding);
    }
    format!("The smallest input found that fails in the same way:\n\n{}", terminal::finding(paint, reported))
}

/// An earlier page is replaced, but a maze or a source file named by mistake is not.
fn write_page(path: &Path, page: &str) -> anyhow::Result<()> {
    let is_page = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("html") || extension.eq_ignore_ascii_case("htm"));
    let holds_something = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    ensure!(is_page || !holds_something, "{} exists and is not an .html file, so it is left alone", path.display());
    fs::write(path, page).with_context(|| format!("cannot write {}", path.display()))
}
