//! `mazediff test`.

mod arguments;

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};
pub(super) use arguments::Arguments;
use rayon::prelude::*;

use super::exit::Exit;
use super::options::Format;
use super::progress::Progress;
use super::solvers::Choice;
use super::{console, signals};
use crate::harness::{Event, Finding, Oracle, Run, Summary, default_jobs};
use crate::process::Runner;
use crate::report::{Reported, counted, folder, github, json, junit, summary, terminal};

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let plan = arguments.plan()?;
    signals::catch()?;
    let (runner, choices) = (Runner::new(), arguments.choices());
    let subjects: Vec<_> = choices.par_iter().map(|choice| arguments.flags.prepare(choice, &runner)).collect();
    let subjects = subjects.into_iter().collect::<anyhow::Result<Vec<_>>>()?;
    let subjects: Vec<_> = subjects.iter().map(|subject| &**subject as _).collect();
    let jobs = arguments.jobs.unwrap_or_else(default_jobs);
    let seed = plan.streams.seed;
    console::note(format_args!(
        "Testing {} on {} with seed {seed}",
        counted(subjects.len() as u64, "solver"),
        counted(jobs as u64, "thread")
    ));

    let oracle = Oracle::default();
    let run = Run {
        plan: &plan,
        subjects: &subjects,
        oracle: &oracle,
        jobs,
        keep_going: arguments.keep_going,
        shrinks: !arguments.no_shrink,
        interrupted: &signals::interrupted,
    };
    let mut reporter = Reporter { arguments, seed, findings: Vec::new(), lost_output: false };
    let mut progress = Progress::new();
    let summary = run.execute(&mut |event| match event {
        Event::Progress { mazes, fraction } => progress.update(mazes, fraction),
        Event::Investigating { solver } => {
            progress.around(|| console::note(format_args!("Looking into a failure of {solver}")))
        }
        Event::Found(finding) => {
            let solver = subjects
                .iter()
                .position(|subject| subject.name() == finding.solver)
                .expect("findings name their solver");
            progress.around(|| reporter.found(*finding, &choices[solver]));
        }
    });
    drop(progress);
    if !oracle.is_trusted() {
        console::note(
            "note: a proof contradicted `fast`, which is a bug in mazediff; `dijkstra` gave the expected answers from then on",
        );
    }
    reporter.conclude(&summary?)
}

struct Reporter<'a> {
    arguments: &'a Arguments,
    seed: u64,
    findings: Vec<Reported>,
    /// Whether something that was asked for could not be written.
    lost_output: bool,
}

fn is_on_github() -> bool {
    std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

impl Reporter<'_> {
    /// A file that cannot be written must not cost the user the rest of the report.
    fn attempt(&mut self, result: anyhow::Result<()>) -> bool {
        self.lost_output |= result.is_err();
        result.inspect_err(console::error).is_ok()
    }

    fn found(&mut self, finding: Finding, choice: &Choice) {
        let path = folder::path(&self.arguments.out, &finding);
        let replay = self.arguments.replay(choice, self.seed, Some(&path.join(folder::MAZE_FILE)));
        if path.exists() {
            console::note(format_args!("note: {} holds this finding already, and is left as it is", path.display()));
        }
        let mut reported = Reported { finding, replay, folder: Some(path.clone()) };
        if !self.attempt(
            folder::save(&path, &reported)
                .with_context(|| format!("cannot save the finding under {}", self.arguments.out.display())),
        ) {
            reported = Reported { replay: self.arguments.replay(choice, self.seed, None), folder: None, ..reported };
        }
        let annotation = if is_on_github() { github::annotation(&reported) } else { String::new() };
        match self.arguments.format {
            Format::Text => drop(self.attempt(console::print(&format!(
                "\n{}{annotation}\n",
                terminal::finding(console::paint(), &reported)
            )))),
            // The runner reads both streams, and JSON must have standard output to itself.
            Format::Json => drop(std::io::stderr().write_all(annotation.as_bytes())),
        }
        self.findings.push(reported);
    }

    fn conclude(mut self, summary: &Summary) -> anyhow::Result<Exit> {
        self.attempt(console::print(&match self.arguments.format {
            Format::Text => summary::text(console::paint(), summary, self.seed),
            Format::Json => json::document("test", json::test(summary, self.seed, &self.findings)),
        }));
        if let Some(path) = &self.arguments.junit {
            let report = junit::report(summary, self.seed, &self.findings);
            let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, report));
            self.attempt(written.with_context(|| format!("cannot write {}", path.display())));
        }
        if let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| is_on_github() && !path.is_empty()) {
            self.attempt(append(path.as_ref(), &github::job_summary(summary, self.seed, &self.findings)));
        }
        if summary.interrupted {
            console::note("Interrupted: the run is not complete.");
        }
        if !self.findings.is_empty() {
            return Ok(Exit::Finding);
        }
        ensure!(
            summary.standings.iter().all(|standing| standing.mazes > 0),
            "nothing was tested: these options leave no maze to try"
        );
        Ok(if self.lost_output { Exit::BadInput } else { Exit::Clean })
    }
}

fn append(path: &Path, text: &str) -> anyhow::Result<()> {
    let written =
        OpenOptions::new().create(true).append(true).open(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {}", path.display()))
}
