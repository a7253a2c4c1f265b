//! A program's own answers to a batch, up to the maze at which it breaks down.

use super::subject::{Stop, Subject, Transcript};
use crate::maze::{Maze, Spacing};

/// Nothing is compared: only a run that ends badly is trouble.
pub(crate) fn transcribe(program: &dyn Subject, batch: &[Maze]) -> Result<Transcript, Stop> {
    let transcript = run(program, batch)?;
    match &transcript.trouble {
        Some(trouble) if batch.len() > 1 && trouble.is_overrun() => maze_by_maze(program, batch),
        Some(trouble) if trouble.may_lose_output() && transcript.answers.len() < batch.len() => {
            recover_lost_answers(program, batch, transcript)
        }
        _ => Ok(transcript),
    }
}

fn run(program: &dyn Subject, mazes: &[Maze]) -> Result<Transcript, Stop> {
    program.run(mazes, Spacing::Clean, None, &|| false)
}

/// Limits are for one maze.
fn maze_by_maze(program: &dyn Subject, batch: &[Maze]) -> Result<Transcript, Stop> {
    let mut answers = Vec::new();
    for maze in batch.chunks(1) {
        let mut alone = run(program, maze)?;
        answers.append(&mut alone.answers);
        if alone.trouble.is_some() {
            return Ok(Transcript { answers, ..alone });
        }
    }
    Ok(Transcript { answers, ..Transcript::default() })
}

/// They come from the longest start of the batch that ends well.
fn recover_lost_answers(program: &dyn Subject, batch: &[Maze], mut failed: Transcript) -> Result<Transcript, Stop> {
    let (mut answers, mut failing_length) = (Vec::new(), batch.len());
    while answers.len() + 1 < failing_length {
        let length = answers.len().midpoint(failing_length);
        let prefix = run(program, &batch[..length])?;
        if prefix.trouble.is_some() {
            (failed, failing_length) = (prefix, length);
        } else {
            answers = prefix.answers;
        }
    }
    Ok(Transcript { answers, ..failed })
}
