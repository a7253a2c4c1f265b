//! Solvers that run inside this process.

use std::time::Instant;

use super::panics::catch_panic;
use super::{GiveUp, Input, Output, Solver, Stop, Wait};
use crate::maze::Maze;
use crate::solvers::faults::{CONTROLS, Fault, catalogue};
use crate::solvers::{BUILT_INS, BuiltIn, Solve};
use crate::verdict::Verdict;

type Factory<'a> = Box<dyn Fn() -> Box<dyn Solve + 'a> + Send + Sync + 'a>;

pub(crate) struct InProcess<'a> {
    name: String,
    make: Factory<'a>,
}

impl<'a> InProcess<'a> {
    pub fn new(name: impl Into<String>, make: impl Fn() -> Box<dyn Solve + 'a> + Send + Sync + 'a) -> Self {
        Self { name: name.into(), make: Box::new(make) }
    }

    pub fn built_ins() -> impl Iterator<Item = Self> {
        BUILT_INS.iter().map(|&BuiltIn { name, make, .. }| Self::new(name, move || make()))
    }

    pub fn fault(fault: &'static Fault) -> Self {
        Self::new(format!("fault:{}", fault.name), || fault.solver())
    }

    /// The built-in solvers, the faults and the controls.
    pub fn all() -> impl Iterator<Item = Self> {
        let controls =
            CONTROLS.iter().map(|control| Self::new(format!("control:{}", control.name), || control.solver()));
        Self::built_ins().chain(catalogue().map(Self::fault)).chain(controls)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|solver| solver.name.eq_ignore_ascii_case(name))
    }

    #[cfg(feature = "cli")]
    pub fn renamed(self, name: String) -> Self {
        Self { name, ..self }
    }

    /// The solver, afresh.
    pub fn start(&self) -> Running<'a> {
        Running((self.make)())
    }
}

/// A solver part of the way through a batch.
pub(crate) struct Running<'a>(Box<dyn Solve + 'a>);

impl Running<'_> {
    pub fn answer(&mut self, maze: &Maze) -> Result<crate::Answer, Verdict> {
        if self.0.stops_at(maze) {
            return Err(Verdict::MissingOutput);
        }
        catch_panic(|| self.0.solve(maze)).map_err(Verdict::panic)
    }
}

impl Solver for InProcess<'_> {
    fn name(&self) -> &str {
        &self.name
    }

    fn run(&self, input: Input, _: Wait, give_up: GiveUp) -> Result<Output, Stop> {
        let started = Instant::now();
        let mut running = self.start();
        let mut output = Output::default();
        for maze in input.mazes {
            if give_up(started.elapsed()) {
                return Err(Stop::Cancelled);
            }
            match running.answer(maze) {
                Ok(answer) => output.answers.push(answer.map(i64::from)),
                Err(verdict) => {
                    output.trouble = Some(verdict);
                    break;
                }
            }
        }
        Ok(Output { cpu: started.elapsed(), ..output })
    }
}
