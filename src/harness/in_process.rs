//! Solvers that run inside this process.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::time::{Duration, Instant};

use super::subject::{Cancelled, Stop, Subject, Transcript};
use crate::maze::{Maze, Spacing};
use crate::solvers::faults::{CONTROLS, Fault, catalogue};
use crate::solvers::{BUILT_INS, BuiltIn, Solver};
use crate::verdict::Verdict;

type Factory<'a> = Box<dyn Fn() -> Box<dyn Solver + 'a> + Send + Sync + 'a>;

pub(crate) struct InProcess<'a> {
    name: String,
    make: Factory<'a>,
}

impl<'a> InProcess<'a> {
    pub fn new(name: impl Into<String>, make: impl Fn() -> Box<dyn Solver + 'a> + Send + Sync + 'a) -> Self {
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

    /// The solver, afresh.
    pub fn start(&self) -> Running<'a> {
        Running((self.make)())
    }
}

/// A solver part of the way through a batch.
pub(crate) struct Running<'a>(Box<dyn Solver + 'a>);

impl Running<'_> {
    pub fn answer(&mut self, maze: &Maze) -> Result<crate::Answer, Verdict> {
        if self.0.stops_at(maze) {
            return Err(Verdict::MissingOutput);
        }
        catch_panic(|| self.0.solve(maze)).map_err(|error_tail| Verdict::Crash { how: "panic".to_owned(), error_tail })
    }
}

impl Subject for InProcess<'_> {
    fn name(&self) -> &str {
        &self.name
    }

    fn run(&self, mazes: &[Maze], _: Spacing, _: Option<Duration>, cancelled: Cancelled) -> Result<Transcript, Stop> {
        let started = Instant::now();
        let mut running = self.start();
        let mut transcript = Transcript::default();
        for maze in mazes {
            if cancelled() {
                return Err(Stop::Cancelled);
            }
            match running.answer(maze) {
                Ok(answer) => transcript.answers.push(answer.map(i64::from)),
                Err(verdict) => {
                    transcript.trouble = Some(verdict);
                    break;
                }
            }
        }
        Ok(Transcript { cpu: started.elapsed(), ..transcript })
    }
}

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: Cell<String> = const { Cell::new(String::new()) };
}

/// Returns a panic's message instead of printing it. Panics elsewhere reach the hook as before.
pub(super) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(
            move |panic| if IS_CATCHING.get() { CAUGHT.set(panic.to_string()) } else { previous(panic) },
        ));
    });
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    result.map_err(|_| CAUGHT.take())
}
