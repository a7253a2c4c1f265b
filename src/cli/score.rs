//! `mazediff score`.

use std::path::PathBuf;

use super::console;
use super::exit::Exit;
use super::options::Format;
use crate::corpus::{DataError, find_data_files};
use crate::report::summary::aligned;
use crate::report::{Paint, counted, json, one_line};
use crate::score::{Score, ScoredFile};

const UNTIDY: &str = "right programs may misread this file: it has a title, small letters, spaces between cells, a byte-order mark, or no final `0 0`";

/// Check test data, and list the known faults that it catches and misses
#[derive(clap::Args)]
#[command(after_help = "Example:\n  mazediff score data/")]
pub(super) struct Arguments {
    /// Input files, or folders of them; answers are the .ans or .out files beside them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Count the spare-key fault too
    #[arg(long)]
    spare_keys: bool,
    /// The form of the result on standard output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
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
    let score = Score::of(files, arguments.spare_keys);
    console::print(&match arguments.format {
        Format::Text => text(console::paint(), &score),
        Format::Json => json::document("score", json::score(&score)),
    })?;
    Ok(Exit::finding_if(!score.is_perfect()))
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
