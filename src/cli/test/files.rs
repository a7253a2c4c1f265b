//! The files that a run replays before anything else.

use std::path::Path;

use anyhow::ensure;

use crate::cli::console;
use crate::cli::input::Input;
use crate::corpus::{CorpusFile, read_corpus, saved_in};
use crate::harness::Plan;
use crate::maze::Spacing;
use crate::report::counted;

/// One `--corpus`, which has to leave something to test.
pub(in crate::cli) fn user_corpus(path: &Path, max_size: usize) -> anyhow::Result<Vec<CorpusFile>> {
    let mut files = if path == Path::new("-") {
        vec![Input::open(path)?.read()?]
    } else {
        read_corpus(path, &mut console::skipped)?
    };
    let count = |files: &[CorpusFile]| files.iter().map(|file| file.mazes.len() as u64).sum::<u64>();
    let all = count(&files);
    ensure!(all > 0, "{} holds no mazes", path.display());
    files.iter_mut().for_each(|file| file.mazes.retain(|maze| maze.size() <= max_size));
    ensure!(count(&files) > 0, "--max-size {max_size} leaves out every maze of {}", path.display());
    if let left_out @ 1.. = all - count(&files) {
        console::note(format_args!("note: --max-size leaves out {} of {}", counted(left_out, "maze"), path.display()));
    }
    Ok(files)
}

/// Only those that this run could have found itself, or a finding of other flags would fail it.
pub(super) fn earlier_findings(out: &Path, plan: &Plan, messy_input: bool) -> Vec<CorpusFile> {
    let note = |error: &_| console::note(format_args!("note: an earlier finding is not replayed: {error}"));
    let files = saved_in(out).filter_map(|file| file.inspect_err(note).ok());
    files.filter(|file| plan.allows(file) && (messy_input || file.spacing == Spacing::Clean)).collect()
}
