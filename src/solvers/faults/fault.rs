//! One mistake, and a solver that makes it.

use std::collections::HashSet;

use crate::maze::{Answer, Grid, Maze};
use crate::solvers::variable::SearchOrder;
use crate::solvers::{Solve, solve as right_answer};

pub(crate) struct Fault {
    pub name: &'static str,
    /// What the program does, as a sentence.
    pub mistake: &'static str,
    /// The usual fix or, for a control, why none is needed.
    pub fix: &'static str,
    pub behaviour: Behaviour,
}

#[derive(Clone, Copy)]
pub(crate) enum Behaviour {
    /// Gives wrong answers, maze by maze.
    Answers(fn(&Maze, SearchOrder) -> Answer),
    /// Panics on the mazes that this accepts, and is right on the others.
    Crashes(fn(&Maze) -> bool),
    /// Takes the first maze that this accepts for the end of the input.
    Stops(fn(&Maze) -> bool),
    /// Is right on any maze alone, but keeps something from the ones before.
    Leaks(fn(&Maze, &mut Leftovers) -> Answer),
    /// Lies in how a program reads or how long it takes, so its answers are right.
    ProgramOnly,
}

/// The one fault that no maze shows unless spare keys are allowed.
pub(crate) const SPARE_KEY_FAULT: &str = "takes-spare-key";

impl Fault {
    pub fn solver(&self) -> Box<dyn Solve> {
        Box::new(FaultySolver { behaviour: self.behaviour, leftovers: Leftovers::default() })
    }
}

pub(super) struct FaultySolver {
    pub(super) behaviour: Behaviour,
    pub(super) leftovers: Leftovers,
}

impl Solve for FaultySolver {
    fn solve(&mut self, maze: &Maze) -> Answer {
        match self.behaviour {
            Behaviour::Answers(answer) => answer(maze, SearchOrder::USUAL),
            Behaviour::Crashes(overflows) if overflows(maze) => panic!("index out of bounds"),
            Behaviour::Crashes(_) | Behaviour::Stops(_) | Behaviour::ProgramOnly => right_answer(maze),
            Behaviour::Leaks(answer) => answer(maze, &mut self.leftovers),
        }
    }

    fn stops_at(&self, maze: &Maze) -> bool {
        matches!(self.behaviour, Behaviour::Stops(is_the_end) if is_the_end(maze))
    }
}

/// The right answer to the wrong maze.
pub(super) fn misread(maze: &Maze, edit: impl FnOnce(&mut Grid)) -> Answer {
    let mut grid = maze.to_grid();
    edit(&mut grid);
    right_answer(&grid.finish().expect("misreadings keep K and T, and add no snake"))
}

/// What a careless program still holds from earlier mazes.
#[derive(Default)]
pub(crate) struct Leftovers {
    pub(super) snakes_counted: usize,
    pub(super) best: Answer,
    pub(super) board: Option<Grid>,
    /// The cells, counted in rows of 100, that lie in the uncleared half of a table and are marked.
    pub(super) stale_marks: HashSet<usize>,
    pub(super) states_queued: usize,
    /// Mazes whose states are not yet in `states_queued`, and the most that they can add.
    pub(super) uncounted: Vec<Maze>,
    pub(super) most_uncounted_states: usize,
}
