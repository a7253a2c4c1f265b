//! `mazediff explain`.

use std::io::{BufWriter, Seek, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use tempfile::SpooledTempFile;

use super::exit::Exit;
use super::input::{Input, LineEnds};
use super::options::Format;
use super::report_file::ReportKind;
use super::solvers::{Choice, OneSolver};
use super::{console, signals};
use crate::certify::certify;
use crate::corpus;
use crate::generate::SMALL_MAX_SIZE;
use crate::harness::{Context, Oracle, Tester, examine, judge};
use crate::maze::{Maze, MazeReader, Spacing, answer_text};
use crate::process::Runner;
use crate::report::html::{self, Exhibit, Offer};
use crate::report::{Paint, Reported, diagnosis, json, one_line, proof, terminal};

/// More mazes than this make a page that nobody reads and a browser labours under.
const MAX_PAGE_MAZES: usize = 50;
/// Mazes beyond this wait in a temporary file.
const MAX_SPOOLED_BYTES: usize = 1 << 20;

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
    /// The maze at which it first failed.
    failed_at: Option<usize>,
    /// Whether the smallest counterexample is just the chosen mazes.
    is_smallest: bool,
}

/// The mazes to explain. The whole file is checked and counted before anything is printed, and it may be a pipe.
struct Chosen {
    name: String,
    spacing: Spacing,
    mazes_in_file: usize,
    spool: SpooledTempFile,
}

impl Chosen {
    fn mazes(&mut self) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Maze>>> {
        self.spool.rewind()?;
        Ok(MazeReader::new(&mut self.spool).map(|maze| Ok(maze?)))
    }
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let input = Input::open(arguments.file.as_ref().or(arguments.html.as_ref()).context("name a FILE")?)?;
    let mut chosen = arguments.choose(input)?;
    let page_file = arguments.file.as_ref().and(arguments.html.as_ref());
    page_file.map(|path| ReportKind::Page.check(path)).transpose()?;
    let solved = arguments.solver.choice().map(|choice| run_solver(arguments, &choice, &mut chosen));
    let solved = solved.transpose()?.unwrap_or_default();
    let reported = solved.reported.as_ref();

    // `None` when the page itself goes to standard output.
    let format = arguments.file.as_ref().map(|_| arguments.format);
    let body = json::explain(solved.solver.as_deref(), reported);
    let (mut exhibits, mut document) = (Vec::new(), json::Streamed::new("explain", body));
    let repeats_finding = solved.is_smallest && reported.is_some_and(|it| html::shows_counterexample(&it.finding));
    let Chosen { spacing, mazes_in_file, .. } = chosen;
    for (index, maze) in chosen.mazes()?.enumerate().take_while(|_| !signals::interrupted()) {
        let (maze, has_failed) = (maze?, solved.failed_at == Some(index));
        let exhibit = Exhibit {
            title: format!("Maze {} of {mazes_in_file}", index + arguments.maze.map_or(1, usize::from)),
            proved: certify(&maze)?,
            replies: Vec::from_iter(solved.solver.clone().zip(solved.replies.get(index).cloned())),
            offer: match reported.filter(|_| has_failed) {
                Some(Reported { finding, .. }) => Offer::failing(&finding.original, finding.spacing),
                None => Offer::one_maze(&maze, spacing),
            },
            maze,
        };
        match format {
            Some(Format::Text) => console::print(&text(&exhibit))?,
            Some(Format::Json) => console::print(&document.element(&json::explained_maze(
                &exhibit.maze,
                &exhibit.proved,
                solved.replies.get(index).map(String::as_str),
            )))?,
            None => {}
        }
        exhibits.extend((arguments.html.is_some() && !(has_failed && repeats_finding)).then_some(exhibit));
    }
    let page = if arguments.html.is_some() { html::page(reported, &exhibits) } else { String::new() };
    console::print(&match format {
        Some(Format::Text) => reported.map_or(String::new(), |reported| finding_text(reported, solved.is_smallest)),
        Some(Format::Json) => document.end(),
        None => page.clone(),
    })?;
    page_file.map(|path| ReportKind::Page.write(path, &page)).transpose()?;
    Ok(Exit::finding_if(reported.is_some()))
}

impl Arguments {
    fn choose(&self, input: Input) -> anyhow::Result<Chosen> {
        const CANNOT_SPOOL: &str = "cannot write the mazes to a temporary file";
        let (name, line_ends) = (input.name.display().to_string(), LineEnds::of(&input)?);
        let (mut spool, mut count) = (BufWriter::new(SpooledTempFile::new(MAX_SPOOLED_BYTES)), 0);
        for maze in input.mazes_through(|source| line_ends.watching(source)) {
            let maze = maze?;
            count += 1;
            if self.maze.is_none_or(|number| number.get() == count) {
                write!(spool, "{maze}").context(CANNOT_SPOOL)?;
            }
        }
        ensure!(count > 0, "the file holds no maze");
        match self.maze {
            Some(number) => ensure!(number.get() <= count, "--maze {number}: the file has only {count}"),
            None => ensure!(
                self.html.is_none() || count <= MAX_PAGE_MAZES,
                "a page holds at most {MAX_PAGE_MAZES} mazes, and this file has {count}: choose one with --maze"
            ),
        }
        Ok(Chosen {
            name,
            spacing: line_ends.spacing(),
            mazes_in_file: count,
            spool: spool.into_inner().context(CANNOT_SPOOL)?,
        })
    }
}

fn run_solver(arguments: &Arguments, choice: &Choice, file: &mut Chosen) -> anyhow::Result<Solved> {
    let mazes = &file.mazes()?.collect::<Result<Vec<_>, _>>()?[..];
    signals::catch()?;
    let (runner, oracle, flags) = (Runner::new(), Oracle::default(), &arguments.solver.flags);
    let solver = flags.prepare(choice, choice.name(), &runner)?;
    let tester = Tester::new(&*solver, &oracle, &signals::interrupted);
    let failure = judge::first_failure(&tester, mazes, file.spacing, flags.batch_size())?;
    let failed_at = failure.as_ref().map(|failure| failure.index);
    let passed = &mazes[..failed_at.unwrap_or(mazes.len())];
    let mut replies: Vec<_> = oracle.answers(passed).into_iter().map(answer_text).collect();
    let mut reported = None;
    if let Some(failure) = failure {
        let context = Context { known_mazes: &corpus::small_mazes(), ..Context::default() };
        let finding = examine::investigate(&tester, &failure, file.name.clone(), context)?;
        replies.push(failure.verdict.reply());
        // The finding stands without them.
        replies.extend(examine::quick_replies(&tester, &mazes[failure.index + 1..]).unwrap_or_default());
        // A long input is better named than spelled out, unless it came from a pipe or is only part of its file.
        let is_long = finding.smallest.mazes.iter().any(|maze| maze.size() > SMALL_MAX_SIZE);
        let source = Some(Path::new(&file.name)).filter(|path| path.is_file() && !path.starts_with("/dev"));
        let source = source.filter(|_| is_long && arguments.maze.is_none());
        let replay = flags.replay(choice).only(&finding, source).to_string();
        let repair = flags.repair(choice, &finding).map(|command| command.paths("--corpus", source).to_string());
        reported = Some(Reported { finding, replay, repair, patch: None, folder: None });
    }
    let is_smallest = reported.as_ref().is_some_and(|reported| reported.finding.smallest.mazes == mazes);
    Ok(Solved { solver: Some(solver.name().to_owned()), replies, reported, failed_at, is_smallest })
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
fn finding_text(reported: &Reported, is_shown: bool) -> String {
    let (paint, finding) = (console::paint(), &reported.finding);
    if is_shown {
        return terminal::verdict(paint, finding) + &diagnosis::text(paint, finding);
    }
    format!("The smallest input found that fails in the same way:\n\n{}", terminal::finding(paint, reported))
}
