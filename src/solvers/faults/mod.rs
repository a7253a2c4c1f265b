//! The catalogue of deliberately wrong solvers, and of harmless look-alikes.

mod controls;
mod keys;
mod leftovers;
mod limits;
mod programs;
mod routes;
mod snakes;

pub(crate) use controls::CONTROLS;
use leftovers::Leftovers;
pub(crate) use programs::{KEY_COMBINATIONS, PROGRAM_FAULTS, RAW_CHARACTERS};

use super::variable::SearchOrder;
use super::{Solve, solve as right_answer};
use crate::maze::{Answer, Grid, Maze};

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

/// The faults that can be run as solvers: all but [`PROGRAM_FAULTS`].
pub(crate) fn catalogue() -> impl Iterator<Item = &'static Fault> {
    [snakes::FAULTS, keys::FAULTS, routes::FAULTS, limits::FAULTS, leftovers::FAULTS].into_iter().flatten()
}

impl Fault {
    pub fn named(name: &str) -> Option<&'static Self> {
        catalogue().find(|fault| fault.name == name)
    }

    pub fn solver(&self) -> Box<dyn Solve> {
        Box::new(FaultySolver { behaviour: self.behaviour, leftovers: Leftovers::default() })
    }
}

struct FaultySolver {
    behaviour: Behaviour,
    leftovers: Leftovers,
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
fn misread(maze: &Maze, edit: impl FnOnce(&mut Grid)) -> Answer {
    let mut grid = maze.to_grid();
    edit(&mut grid);
    right_answer(&grid.finish().expect("misreadings keep K and T, and add no snake"))
}
