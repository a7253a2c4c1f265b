//! `mazediff score`.

use std::path::PathBuf;

use rayon::prelude::*;

use super::exit::Exit;
use super::options::Format;
use super::several::SeveralSolvers;
use super::{console, search, signals};
use crate::corpus::{DataError, find_data_files};
use crate::process::Runner;
use crate::report::summary::aligned;
use crate::report::{Paint, counted, json, one_line, table};
use crate::score::{Score, ScoredFile, ScoredSolver};

const UNTIDY: &str = "right programs may misread this file: it has a title, small letters, spaces between cells, a byte-order mark, or no final `0 0`";

/// Check test data, and list the known faults and the solvers that it catches and misses
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mazediff score data/\n  mazediff score data/ --solver submissions/")]
pub(super) struct Arguments {
    /// Input files, or folders of them; answers are the .ans or .out files beside them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Count the spare-key fault too, and give the solvers spare keys in their default run
    #[arg(long)]
    spare_keys: bool,
    /// The form of the result on standard output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    solvers: SeveralSolvers,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let mut files = Vec::new();
    for path in &arguments.paths {
        for file in find_data_files(path)? {
            let mut scored = ScoredFile::read(&file);
            if !scored.mazes.is_empty() && !file.is_tidy(&scored.mazes) {
                console::note(format_args!("warning: {}: {UNTIDY}", file.path.display()));
            }
            match scored.problem.take() {
                Some(unproved @ DataError::Unproved(_)) => return Err(unproved.into()),
                Some(error) if file.is_something_else(&error) => console::skipped(&file.path),
                problem => files.push(ScoredFile { problem, ..scored }),
            }
        }
    }
    anyhow::ensure!(!files.is_empty(), "no maze files to score");
    let mut score = Score::of(files, arguments.spare_keys);
    score.solvers = score_solvers(&arguments.solvers, &score.files, arguments.spare_keys)?;
    console::print(&match arguments.format {
        Format::Text => text(console::paint(), &score) + &solvers_text(console::paint(), &score),
        Format::Json => json::document("score", json::score(&score)),
    })?;
    let has_error = score.solvers.iter().any(|solver| solver.error.is_some());
    Ok(if has_error { Exit::BadInput } else { Exit::finding_if(!score.is_perfect()) })
}

/// Those that pass every file get a default run, to see whether they deserve it.
fn score_solvers(chosen: &SeveralSolvers, files: &[ScoredFile], spare_keys: bool) -> anyhow::Result<Vec<ScoredSolver>> {
    /// A fixed one, so that a score can be repeated.
    const SEED: u64 = 1;
    signals::catch()?;
    let runner = Runner::new();
    let solvers = chosen.prepare(&runner)?;
    let mut scored: Vec<_> = solvers
        .par_iter()
        .map(|solver| ScoredSolver::of(&**solver, files, chosen.flags.file_limit(), &signals::interrupted))
        .collect();
    let accepted = scored.iter_mut().zip(&solvers).filter(|(scored, _)| scored.status() == "passed");
    let (accepted, solvers): (Vec<_>, Vec<_>) = accepted.map(|(scored, solver)| (scored, &**solver)).unzip();
    for (scored, outcome) in accepted.into_iter().zip(search::findings(&solvers, &chosen.flags, SEED, spare_keys)) {
        match outcome {
            Ok(finding) => scored.missed_finding = finding,
            Err(stop) => scored.error = Some(stop),
        }
    }
    anyhow::ensure!(!signals::interrupted(), "interrupted");
    Ok(scored)
}

fn solvers_text(paint: Paint, score: &Score) -> String {
    let failure = |(file, verdict): &(usize, crate::verdict::Verdict)| {
        format!("{} ({})", score.files[*file].path.display(), verdict.title())
    };
    let row = |solver: &ScoredSolver| {
        let (style, details) = match (&solver.error, &solver.missed_finding) {
            (Some(error), _) => (Paint::BAD, table::first_error(&error.to_string())),
            (_, Some(finding)) => {
                let cause = table::cause(finding).map_or(String::new(), |cause| format!(" ({cause})"));
                (Paint::BAD, format!("passes every file, but on another input it {}{cause}", finding.verdict))
            }
            _ if solver.failures.is_empty() => (Paint::GOOD, "passes every file, and a default run".to_owned()),
            _ => (Paint::GOOD, format!("fails {}", solver.failures.iter().map(failure).collect::<Vec<_>>().join(", "))),
        };
        vec![paint.with(style, solver.status().replace('-', " ")), one_line(&solver.name), one_line(&details)]
    };
    let count = |status| score.solvers.iter().filter(|solver| solver.status() == status).count() as u64;
    let tally = format!(
        "This data rejects {}, and lets {} through.",
        counted(count("rejected"), "solver"),
        counted(count("let-through"), "wrong one")
    );
    if score.solvers.is_empty() {
        String::new()
    } else {
        format!("\n{}\n{tally}\n", aligned(&score.solvers.iter().map(row).collect()))
    }
}

fn text(paint: Paint, score: &Score) -> String {
    let mut text = String::new();
    for (status, problem) in score.files.iter().filter_map(|file| Some((file.status(), file.problem.as_ref()?))) {
        text += &format!(
            "{} {}\n",
            paint.with(Paint::BAD, format!("{}:", status.replace('-', " "))),
            one_line(&problem.to_string())
        );
    }
    let with_status = |status| score.files.iter().filter(|file| file.status() == status).count();
    text += &format!(
        "{} with {}: {} with right answers, {} with wrong ones, {} without any, {} illegal.\n",
        counted(score.files.len() as u64, "file"),
        counted(score.files.iter().map(|file| file.mazes.len() as u64).sum(), "legal maze"),
        with_status("ok"),
        with_status("wrong-answers"),
        with_status("no-answers"),
        with_status("illegal"),
    );
    let caught = score
        .faults
        .iter()
        .filter_map(|scored| Some((scored.fault, score.files[scored.caught_by?].path.to_string_lossy())));
    let caught: Vec<_> = caught
        .map(|(fault, file)| vec![paint.with(Paint::GOOD, "caught"), fault.name.to_owned(), one_line(&file)])
        .collect();
    let missed = score
        .missed()
        .map(|fault| vec![paint.with(Paint::BAD, "missed"), fault.name.to_owned(), fault.mistake.to_owned()]);
    let tally = format!("This data catches {} of {} known faults.\n", caught.len(), score.faults.len());
    format!("{text}\n{}\n{tally}", aligned(&caught.into_iter().chain(missed).collect()))
}
