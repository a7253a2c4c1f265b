//! Choosing the mazes of a problem package.

use std::cmp::Reverse;
use std::collections::HashSet;

use rayon::prelude::*;

use super::TestCase;
use crate::corpus;
use crate::generate::{Family, Hardness, Stream, Streams};
use crate::maze::{Grid, MAX_SIZE, Maze};

/// More files tell a contestant more, and cost a judge a process each.
const SMALL_FILES: usize = 7;
const LARGE_FILES: usize = 7;
/// Files of the large stream with heavy mazes in a row. The first also has long ones.
const SUCCESSION_FILES: usize = 2;
/// Of at most 3,200,000: two such mazes overrun what was sized for one.
const HEAVY_STATES: usize = 2_500_000;
/// Bounds the time of one file, and is enough for a counter of mazes in one byte to wrap.
const MAZES_PER_FILE: usize = 400;

/// As the statement allows in a file.
pub(super) const MAX_LARGE_MAZES: usize = 20;

/// How many mazes of each family are looked at, kept, and in how many orientations.
struct Selection {
    drawn: u64,
    kept_each_way: usize,
    orientations: usize,
}

const SMALL: Selection = Selection { drawn: 1500, kept_each_way: 16, orientations: 4 };
const LARGE: Selection = Selection { drawn: 6, kept_each_way: 1, orientations: 2 };

/// Test cases by their names under `data/`. None has a spare key.
pub(crate) fn test_cases(seed: u64) -> Vec<TestCase> {
    let stored = corpus::built_in().iter().filter(|file| !file.has_spare_key());
    let sample = stored.clone().find(|file| file.name == "sample.in").expect("the corpus holds the sample");
    let mut cases = vec![("sample/1".to_owned(), sample.mazes.clone())];

    for (stream, name, files, selection) in
        [(Stream::Small, "small", SMALL_FILES, SMALL), (Stream::Large, "large", LARGE_FILES, LARGE)]
    {
        // Each run of mazes stays together, since some faults need a sequence.
        let mut runs: Vec<Vec<Maze>> = Vec::new();
        let stored_orientations = if stream == Stream::Small { Grid::ORIENTATIONS } else { 2 };
        for file in stored.clone().filter(|file| Stream::of(&file.mazes) == stream) {
            runs.extend(
                (0..stored_orientations)
                    .map(|turn| file.mazes.iter().map(|maze| maze.oriented(turn * 5 % 8)).collect()),
            );
        }
        let chosen: Vec<_> =
            Family::ALL.par_iter().flat_map_iter(|&family| hardest(seed, family, stream, &selection)).collect();
        for (number, maze) in chosen.iter().enumerate() {
            runs.extend(
                (0..selection.orientations).map(|turn| vec![maze.oriented((number + turn * 5) % Grid::ORIENTATIONS)]),
            );
        }
        // Dealt out in turn, so that every file mixes sizes, families and costs.
        for file in 0..files {
            let mazes = runs.iter().skip(file).step_by(files).flatten().take(MAZES_PER_FILE).cloned().collect();
            cases.push((format!("secret/{:02}-{name}", cases.len()), mazes));
        }
    }
    let is_succession =
        |file: &Vec<Maze>| file.windows(2).any(|pair| pair.iter().all(|maze| maze.state_count() > HEAVY_STATES));
    for mazes in
        Streams::new(seed, MAX_SIZE, corpus::small_mazes()).large_files().filter(is_succession).take(SUCCESSION_FILES)
    {
        cases.push((format!("secret/{:02}-large-after-large", cases.len()), mazes));
    }
    let mut covering: [Vec<Vec<Maze>>; 2] = Default::default();
    for run in corpus::covering_set(MAX_SIZE) {
        let (files, room) = match Stream::of(run) {
            Stream::Small => (&mut covering[0], MAZES_PER_FILE),
            Stream::Large => (&mut covering[1], MAX_LARGE_MAZES),
        };
        match files.last_mut().filter(|file| file.len() + run.len() <= room) {
            Some(file) => file.extend_from_slice(run),
            None => files.push(run.clone()),
        }
    }
    for mazes in covering.concat() {
        cases.push((format!("secret/{:02}-covering", cases.len()), mazes));
    }
    cases
}

/// A family's latest winners, its longest routes, and its first few, so that ordinary mazes are tested too.
fn hardest(seed: u64, family: Family, stream: Stream, selection: &Selection) -> Vec<Maze> {
    let streams = Streams { family: Some(family), ..Streams::new(seed, MAX_SIZE, corpus::small_mazes()) };
    let measured = |index| {
        let maze = streams.maze(stream, index).1;
        (Hardness::of(&maze), maze)
    };
    let mut drawn: Vec<_> = (0..selection.drawn).map(measured).collect();
    let mut seen = HashSet::new();
    let mut kept = Vec::new();
    let ranks: [fn(Hardness) -> (u32, u32); 3] = [
        |_| (0, 0),
        |hardness| (hardness.lateness, hardness.revisit_gain.min(1)),
        |hardness| (hardness.revisit_gain, hardness.answer.unwrap_or(0)),
    ];
    for rank in ranks {
        drawn.sort_by_key(|&(hardness, _)| Reverse(rank(hardness)));
        let unseen = drawn.iter().map(|(_, maze)| maze).filter(|&maze| seen.insert(maze.clone()));
        kept.extend(unseen.take(selection.kept_each_way).cloned());
    }
    kept
}
