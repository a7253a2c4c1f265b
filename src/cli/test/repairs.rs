//! `mazediff test --repair`: a search for a patch, for each source that has failed.

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::cli::progress::Progress;
use crate::cli::repair::{self as command, Patch};
use crate::cli::{console, signals};
use crate::corpus::CorpusFile;
use crate::harness::{Budget, DEFAULT_TIME, Finding, Oracle, Plan, ProgramOptions};
use crate::process::Runner;
use crate::repair::{Notice, Repair, RepairOutcome};
use crate::report::{self, Paint, Repaired, one_line};

/// What the repairs of one run have in common.
pub(super) struct Repairs<'a> {
    pub runner: Runner,
    pub options: ProgramOptions,
    /// That of the tests.
    pub plan: &'a Plan,
    pub budget: Duration,
    pub jobs: usize,
}

impl Repairs<'_> {
    /// A patch has to pass the input of each of these findings. Trouble with one program does not end the run.
    pub fn of(&self, path: &Path, findings: &[&Finding]) -> Repaired {
        console::note(format_args!("Repairing {}", one_line(&path.display().to_string())));
        self.attempt(path, findings).unwrap_or_else(|error| Repaired {
            diff: None,
            explanation: one_line(&format!("No repair was made: {error:#}")) + "\n",
            was_searched: false,
        })
    }

    fn attempt(&self, path: &Path, findings: &[&Finding]) -> anyhow::Result<Repaired> {
        let source = command::read(path)?;
        let file = |finding: &&Finding| CorpusFile {
            name: "of the finding".to_owned(),
            mazes: finding.smallest.mazes.clone(),
            spacing: finding.spacing,
        };
        let Plan { batch_size, timed_file_size, ref streams, ref user_files, .. } = *self.plan;
        let plan = Plan {
            streams: streams.clone(),
            batch_size,
            timed_file_size,
            user_files: findings.iter().map(file).chain(user_files.iter().cloned()).collect(),
            ..Plan::new(streams.seed, Budget::AtLeast(DEFAULT_TIME.min(self.budget)))
        };
        let (began, progress) = (Instant::now(), Mutex::new(Progress::new()));
        let on_notice = |notice: Notice| {
            if let Notice::Tried { edits } = notice {
                let fraction = began.elapsed().div_duration_f64(self.budget).min(1.0);
                progress.lock().unwrap_or_else(PoisonError::into_inner).edits(edits, fraction);
            }
        };
        let outcome = command::search(&Repair {
            path,
            source: &source,
            options: &self.options,
            plan: &plan,
            budget: self.budget,
            jobs: self.jobs,
            runner: &self.runner,
            answer_file: Default::default(),
            oracle: &Oracle::default(),
            interrupted: &signals::interrupted,
            on_notice: &on_notice,
        })?;
        let RepairOutcome::Searched(searched) = outcome else { anyhow::bail!("it did not fail again") };
        let Some(fix) = &searched.fix else {
            let explanation = report::repair::no_fix(Paint(false), &searched, signals::interrupted())
                + &report::repair::pointers(Paint(false), &source.text, &searched);
            return Ok(Repaired { diff: None, explanation, was_searched: true });
        };
        let patch = Patch::new(path, &source, fix)?;
        let explanation =
            report::repair::fixed(Paint(false), &source.text, fix, searched.edits_tried) + &patch.directions();
        Ok(Repaired { diff: Some(patch.diff), explanation, was_searched: true })
    }
}
