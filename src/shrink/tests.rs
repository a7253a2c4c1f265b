//! The shrinker is given no known mazes here, since the corpus holds the very witnesses that it should reach.

use super::*;
use crate::corpus;
use crate::generate::{Stream, Streams};
use crate::maze::{Grid, MAX_SIZE};
use crate::solvers::faults::{Behaviour, Fault, SPARE_KEY_FAULT, catalogue};
use crate::solvers::solve;

/// These end a little above their witnesses.
const HARD_TO_SHRINK: [&str; 3] = ["drops-two-minutes-late", "drops-three-minutes-late", "board-not-cleared"];

struct Shrinking<F> {
    fails: F,
    best: Vec<Maze>,
    candidates_left: usize,
}

impl<F: Fn(&[Maze]) -> bool> Predicate for Shrinking<F> {
    fn screen(&mut self, candidates: &[Vec<Maze>]) -> Option<Vec<usize>> {
        self.candidates_left = self.candidates_left.checked_sub(candidates.len())?;
        Some((0..candidates.len()).filter(|&number| (self.fails)(&candidates[number])).collect())
    }

    fn confirm(&mut self, candidate: &[Maze]) -> bool {
        self.best = candidate.to_vec();
        true
    }
}

fn shrunk(failing: &[Maze], most_candidates: usize, fails: impl Fn(&[Maze]) -> bool) -> Vec<Maze> {
    assert!(fails(failing));
    let mut shrinking = Shrinking { fails, best: failing.to_vec(), candidates_left: most_candidates };
    shrink(failing, &[], &mut shrinking);
    shrinking.best
}

fn fails(fault: &Fault, mazes: &[Maze]) -> bool {
    if let Behaviour::Crashes(overflows) = fault.behaviour {
        return mazes.iter().any(overflows);
    }
    let mut solver = fault.solver();
    mazes.iter().any(|maze| solver.stops_at(maze) || solver.solve(maze) != solve(maze))
}

#[test]
fn small_faults_shrink_from_large_mazes_to_their_witnesses() {
    let mut misses = Vec::new();
    for fault in catalogue() {
        let name = format!("witnesses/{}.in", fault.name);
        let witness = &corpus::built_in().iter().find(|file| file.name == name).unwrap().mazes;
        if witness.iter().any(|maze| maze.size() > 5) {
            continue;
        }
        let streams = Streams { spare_keys: fault.name == SPARE_KEY_FAULT, ..Streams::new(1, 16, Vec::new()) };
        let input = |first: u64| -> Vec<_> {
            (first..).take(witness.len()).map(|index| streams.maze(Stream::Large, index).1).collect()
        };
        let is_start = |mazes: &Vec<Maze>| Stream::of(mazes) == Stream::Large && fails(fault, mazes);
        let failing = (0..20_000).map(input).find(is_start).expect(fault.name);
        let (reached, known) =
            (Size::of(&shrunk(&failing, usize::MAX, |mazes| fails(fault, mazes))), Size::of(witness));
        assert!(reached.side <= known.side + known.mazes, "{}: {reached:?}", fault.name);
        if reached > known {
            misses.push(fault.name);
        }
    }
    assert!(misses.iter().all(|name| HARD_TO_SHRINK.contains(name)), "{misses:?}");
}

/// No generated maze has this row, and random walks alone need far more candidates than cuts do.
#[test]
fn a_failure_that_no_fresh_maze_shows_is_cut_down_to_its_cause() {
    const CAUSE: &[u8] = b"3S1S2";
    const MOST_CANDIDATES: usize = 2500;
    let mut grid = Grid { key_kinds: 3, ..Grid::filled(MAX_SIZE, b'.') };
    grid.cells[60 * MAX_SIZE + 37..][..CAUSE.len()].copy_from_slice(CAUSE);
    grid.set(0, b'K');
    grid.set(MAX_SIZE * MAX_SIZE - 1, b'T');
    let has_cause = |mazes: &[Maze]| mazes[0].rows().any(|row| row.windows(CAUSE.len()).any(|cells| cells == CAUSE));
    let size = Size::of(&shrunk(&[grid.finish().unwrap()], MOST_CANDIDATES, has_cause));
    assert_eq!((size.side, size.open), (CAUSE.len(), CAUSE.len() + 2));
}
