//! `mazediff explain`.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use serde_json::json;

use super::exit::Exit;
use super::input::Input;
use super::options::Format;
use super::report_file::{self, ReportFile};
use super::solvers::{Choice, OneSolver};
use super::{console, signals};
use crate::certify::certify;
use crate::corpus::{self, CorpusFile};
use crate::generate::SMALL_MAX_SIZE;
use crate::harness::{Context, Oracle, Tester};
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
struct Solved {
    solver: Option<String>,
    /// One for each maze.
    replies: Vec<String>,
    reported: Option<Reported>,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let file = Input::open(arguments.file.as_ref().or(arguments.html.as_ref()).context("name a FILE")?)?.read()?;
    let page_file = arguments.file.as_ref().and(arguments.html.as_ref());
    let page_file = page_file.map(|path| ReportFile::claim(path, &report_file::PAGE)).transpose()?;
    let mazes = arguments.chosen(&file.mazes)?;
    let solved = arguments.solver.choice().map(|choice| run_solver(arguments, &choice, &file, mazes));
    let solved = solved.transpose()?.unwrap_or_default();
    let reported = solved.reported.as_ref();

    // `None` when the page itself goes to standard output.
    let format = arguments.file.as_ref().map(|_| arguments.format);
    let (mut exhibits, mut documents) = (Vec::new(), Vec::new());
    for (index, maze) in mazes.iter().enumerate().take_while(|_| !signals::interrupted()) {
        let title = format!("Maze {} of {}", index + arguments.maze.map_or(1, usize::from), file.mazes.len());
        let replies = Vec::from_iter(solved.solver.clone().zip(solved.replies.get(index).cloned()));
        let exhibit = Exhibit { title, maze, proved: certify(maze)?, replies, input: None };
        match format {
            Some(Format::Text) => console::print(&text(&exhibit))?,
            Some(Format::Json) => documents
                .push(json!({ "proof": json::proof(maze, &exhibit.proved), "reply": solved.replies.get(index) })),
            None => {}
        }
        exhibits.extend(arguments.html.is_some().then_some(exhibit));
    }
    let page = if arguments.html.is_some() { html::page(reported, exhibits) } else { String::new() };
    console::print(&match format {
        Some(Format::Text) => reported.map_or(String::new(), |reported| finding_text(reported, mazes)),
        Some(Format::Json) => json::document(
            "explain",
            json!({ "mazes": documents, "solver": solved.solver, "finding": reported.map(json::finding) }),
        ),
        None => page.clone(),
    })?;
    page_file.map(|file| file.write(&page)).transpose()?;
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

fn run_solver(arguments: &Arguments, choice: &Choice, file: &CorpusFile, mazes: &[Maze]) -> anyhow::Result<Solved> {
    signals::catch()?;
    let (runner, oracle, flags) = (Runner::new(), Oracle::default(), &arguments.solver.flags);
    let solver = flags.prepare(choice, choice.name(), &runner)?;
    let tester = Tester::new(&*solver, &oracle, &signals::interrupted);
    let failure = tester.first_failure(mazes, file.spacing, flags.batch_size())?;
    let passed = &mazes[..failure.as_ref().map_or(mazes.len(), |failure| failure.index())];
    let mut replies: Vec<_> = oracle.answers(passed).into_iter().map(answer_text).collect();
    let mut reported = None;
    if let Some(failure) = failure {
        let context = Context { known_mazes: &corpus::small_mazes(), ..Context::default() };
        let finding = tester.investigate(&failure, file.name.clone(), context)?;
        replies.push(failure.verdict.reply());
        // The finding stands without them.
        replies.extend(tester.quick_replies(&mazes[failure.index() + 1..]).unwrap_or_default());
        // A long input is better named than spelled out, unless it came from a pipe or is only part of its file.
        let is_long = finding.smallest.mazes.iter().any(|maze| maze.size() > SMALL_MAX_SIZE);
        let source = Some(Path::new(&file.name)).filter(|path| path.is_file() && !path.starts_with("/dev"));
        let source = source.filter(|_| is_long && arguments.maze.is_none());
        let replay = flags.replay(choice).only(&finding, source).to_string();
        reported = Some(Reported { finding, replay, folder: None });
    }
    Ok(Solved { solver: Some(solver.name().to_owned()), replies, reported })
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
