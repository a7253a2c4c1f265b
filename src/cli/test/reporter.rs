//! What `mazediff test` saves and prints, as the run goes and at its end.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::arguments::Arguments;
use super::repairs::Repairs;
use crate::cli::exit::Exit;
use crate::cli::options::Format;
use crate::cli::report_file::ReportKind;
use crate::cli::several::Named;
use crate::cli::solvers::Choice;
use crate::cli::{console, signals};
use crate::corpus::findings::MAZE_FILE;
use crate::harness::{FEW_SOLVERS, Finding, Status, Stop, Summary};
use crate::maze::Maze;
use crate::repair::can_repair;
use crate::report::{Reported, folder, github, html, json, junit, one_line, prose, summary, table, terminal};

pub(super) struct Reporter<'a> {
    arguments: &'a Arguments,
    choices: &'a [Named],
    seed: u64,
    /// For each solver, the folder that this run has made for a failure that is still being looked into.
    drafts: Vec<Option<PathBuf>>,
    findings: Vec<Reported>,
    /// Whether the counterexample of the next finding has been printed ahead of it.
    has_begun_finding: bool,
    /// Whether something that was asked for could not be written.
    lost_output: bool,
}

fn is_on_github() -> bool {
    std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

impl<'a> Reporter<'a> {
    pub fn new(arguments: &'a Arguments, choices: &'a [Named], seed: u64) -> anyhow::Result<Self> {
        arguments.junit.as_deref().map(|path| ReportKind::Junit.check(path)).transpose()?;
        let drafts = choices.iter().map(|_| None).collect();
        Ok(Self {
            arguments,
            choices,
            seed,
            drafts,
            findings: Vec::new(),
            has_begun_finding: false,
            lost_output: false,
        })
    }

    fn has_few_solvers(&self) -> bool {
        self.choices.len() <= FEW_SOLVERS
    }

    /// A file that cannot be written must not cost the user the rest of the report.
    fn attempt(&mut self, result: anyhow::Result<()>) {
        self.lost_output |= result.inspect_err(console::error).is_err();
    }

    fn save(&self, solver: usize, finding: Finding, path: &Path) -> (Reported, io::Result<()>) {
        let replay = |finding: &_, saved| self.arguments.replay(&self.choices[solver].0, self.seed, finding, saved);
        let repair = |finding: &_, saved| self.arguments.repair(&self.choices[solver].0, self.seed, finding, saved);
        let maze_file = path.join(MAZE_FILE);
        let mut reported = Reported {
            replay: replay(&finding, Some(&maze_file)),
            repair: repair(&finding, Some(&maze_file)),
            patch: None,
            finding,
            folder: Some(path.to_owned()),
        };
        let saved = folder::save(path, &reported);
        if saved.is_err() {
            (reported.replay, reported.repair, reported.folder) =
                (replay(&reported.finding, None), repair(&reported.finding, None), None);
        }
        (reported, saved)
    }

    pub fn suspected(&self, solver: usize, mazes: &[Maze]) {
        if self.has_few_solvers() {
            console::explain(&terminal::suspect(console::note_paint(), &self.choices[solver].1, mazes));
        }
    }

    /// Another solver's finding could come between its two parts, and a later finding may be a duplicate.
    pub fn shrunk(&mut self, finding: &Finding) {
        if self.arguments.format == Format::Text && self.choices.len() == 1 && self.findings.is_empty() {
            self.has_begun_finding = true;
            self.attempt(console::print(&format!("\n{}", terminal::counterexample(console::paint(), finding))));
        }
    }

    pub fn confirmed(&mut self, solver: usize, finding: Finding) {
        let extent = prose::extent(&finding.original.mazes);
        let what = format!("{} on {extent}", finding.verdict.title());
        let path = folder::path(&self.arguments.out, &finding);
        // An earlier run's folder stays for now. Whatever stops this is reported when the finding is complete.
        self.drafts[solver] = (!path.exists() && self.save(solver, finding, &path).1.is_ok()).then_some(path);
        if self.has_few_solvers() {
            console::note(format_args!("Looking into a failure of {}: {what}", self.choices[solver].1));
        }
    }

    pub fn withdraw(&mut self, solver: usize) {
        // At worst a true finding stays behind.
        let _ = self.drafts[solver].take().map(|draft| folder::discard(&draft));
    }

    pub fn found(&mut self, solver: usize, finding: Finding) {
        let path = folder::path(&self.arguments.out, &finding);
        let (reported, saved) = self.save(solver, finding, &path);
        self.drafts[solver].take_if(|draft| *draft == path || saved.is_err());
        self.withdraw(solver);
        let out = self.arguments.out.display();
        self.attempt(saved.with_context(|| format!("cannot save the finding under {out}")));
        let annotation = if is_on_github() { github::annotation(&reported) } else { String::new() };
        match self.arguments.format {
            // The full finding stays in its folder.
            Format::Text if !self.has_few_solvers() && reported.folder.is_some() => {
                self.attempt(console::print(&annotation))
            }
            Format::Text => {
                let text = if std::mem::take(&mut self.has_begun_finding) {
                    terminal::evidence(console::paint(), &reported)
                } else {
                    format!("\n{}", terminal::finding(console::paint(), &reported))
                };
                self.attempt(console::print(&format!("{text}{annotation}\n")));
            }
            // The runner reads both streams, and JSON must have standard output to itself.
            Format::Json => drop(io::stderr().write_all(annotation.as_bytes())),
        }
        self.findings.push(reported);
    }

    /// Gives each finding of a source what one search for that source comes to.
    pub fn repair(&mut self, repairs: &Repairs) {
        for (choice, name) in self.choices {
            let Choice::Named(path) = choice else { continue };
            let findings = Vec::from_iter(self.findings.iter().map(|it| &it.finding).filter(|it| it.solver == *name));
            if findings.is_empty() || !can_repair(path.as_ref()) || signals::interrupted() {
                continue;
            }
            let repaired = repairs.of(path.as_ref(), &findings);
            let mut saved = Ok(());
            for reported in self.findings.iter_mut().filter(|reported| reported.finding.solver == *name) {
                (reported.repair, reported.patch) = (None, Some(repaired.clone()));
                saved = saved.and(reported.folder.as_ref().map_or(Ok(()), |path| folder::save(path, reported)));
            }
            // Among many, the patch stays in its folder.
            if self.arguments.format == Format::Text && (self.has_few_solvers() || saved.is_err()) {
                self.attempt(console::print(&format!("{}: {}\n", one_line(name), repaired.text(console::paint()))));
            }
            self.attempt(
                saved.with_context(|| format!("cannot save the patch under {}", self.arguments.out.display())),
            );
        }
    }

    /// The table of several solvers, as a page and as CSV.
    fn write_index(&mut self, summary: &Summary) {
        let has_programs = self.choices.iter().any(|(choice, _)| !choice.is_built_in());
        if self.choices.len() == 1 || (!has_programs && self.findings.is_empty()) {
            return;
        }
        let rows = table::rows(summary, &self.findings);
        let page = html::index(&rows, &summary::coverage_sentence(summary, self.seed));
        let files = [("index.html", ReportKind::Page, page), ("index.csv", ReportKind::Table, table::csv(&rows))];
        let mut written = Vec::new();
        for (name, kind, content) in files {
            let path = kind.write(&self.arguments.out.join(name), &content);
            self.attempt(path.map(|path| written.push(path.display().to_string())));
        }
        if !written.is_empty() {
            console::note(format_args!("The table is also in {}.", written.join(" and ")));
        }
    }

    pub fn conclude(mut self, summary: &Summary) -> Exit {
        self.attempt(console::print(&match self.arguments.format {
            Format::Text => summary::text(console::paint(), summary, self.seed, &self.findings),
            Format::Json => json::document("test", json::test(summary, self.seed, &self.findings)),
        }));
        self.write_index(summary);
        if let Some(path) = &self.arguments.junit {
            self.attempt(ReportKind::Junit.write(path, &junit::report(summary, self.seed, &self.findings)).map(drop));
        }
        if let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| is_on_github() && !path.is_empty()) {
            self.attempt(append(path.as_ref(), &github::job_summary(summary, self.seed, &self.findings)));
        }
        for solver in summary.solvers.iter().filter(|_| !signals::interrupted()) {
            solver
                .record
                .unchecked
                .iter()
                .for_each(|why| console::note(format_args!("note: {}: not checked against {why}", solver.name)));
        }
        let unsettled = summary.solvers.iter().filter(|solver| match solver.status {
            // Among many, its row says why.
            Status::NotBuilt => self.has_few_solvers(),
            status => !matches!(status, Status::Passed | Status::Failed),
        });
        let mut reasons: Vec<_> = unsettled.map(|solver| summary::why_no_verdict(summary, solver)).collect();
        reasons.dedup();
        reasons.iter().for_each(|reason| console::note(format_args!("error: {reason}")));
        match summary {
            _ if summary.solvers.iter().any(|solver| solver.status == Status::NotBuilt) => Exit::BadInput,
            _ if !self.findings.is_empty() => Exit::Finding,
            _ if summary.solvers.iter().any(|solver| matches!(solver.record.error, Some(Stop::Unproved(_)))) => {
                Exit::Unproved
            }
            _ if summary.passed() && !self.lost_output => Exit::Clean,
            _ => Exit::BadInput,
        }
    }
}

fn append(path: &Path, text: &str) -> anyhow::Result<()> {
    let written =
        OpenOptions::new().create(true).append(true).open(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {}", path.display()))
}
