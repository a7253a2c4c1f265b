//! A user's function as a solver under test.

use std::io::Write;
use std::time::{Duration, Instant};

use crate::harness::{GiveUp, Output, Solver, Stop, Wait, catch_panic, read_output};
use crate::maze::{Answer, Maze, Spacing, answer_text};
use crate::verdict::Verdict;

/// Any shape of solver, as a program: it is given mazes, and prints the judge's output.
pub(crate) struct Body<'a>(Box<Print<'a>>);

type Print<'a> = dyn Fn(&[Maze], Spacing, &mut dyn Write) -> std::io::Result<()> + Send + Sync + 'a;

impl<'a> Body<'a> {
    pub fn of_method<S>(
        new: &'a (impl Fn() -> S + Sync),
        solve: &'a (impl Fn(&mut S, &Maze) -> Answer + Sync),
    ) -> Self {
        Self(Box::new(move |mazes, _, output| {
            let mut solver = new();
            mazes
                .iter()
                .try_for_each(|maze| output.write_all((answer_text(solve(&mut solver, maze)) + "\n").as_bytes()))
        }))
    }

    pub fn of_text(solver: &'a (impl Fn(&str) -> String + Sync)) -> Self {
        Self(Box::new(move |mazes, spacing, output| output.write_all(solver(&spacing.input(mazes)).as_bytes())))
    }

    /// Fails with the message of a panic.
    pub fn print(&self, mazes: &[Maze], spacing: Spacing, output: &mut dyn Write) -> Result<(), String> {
        catch_panic(|| (self.0)(mazes, spacing, output))?.map_err(|error| error.to_string())
    }
}

pub(super) struct Function<'a> {
    pub body: &'a Body<'a>,
    pub forks: bool,
    pub time_limit: Duration,
    pub time_per_state: Duration,
}

impl Solver for Function<'_> {
    fn name(&self) -> &str {
        "your solver"
    }

    fn run(
        &self,
        mazes: &[Maze],
        spacing: Spacing,
        Wait { timeout, .. }: Wait,
        give_up: GiveUp,
    ) -> Result<Output, Stop> {
        let print = |output: &mut dyn Write| self.body.print(mazes, spacing, output);
        let (printed, output) = match self.forks {
            #[cfg(unix)]
            true => super::fork::run(&print, timeout, give_up)?,
            _ => {
                let (began, mut printed, _) = (Instant::now(), Vec::new(), (timeout, give_up));
                let trouble = print(&mut printed).err().map(Verdict::panic);
                (printed, Output { trouble, cpu: began.elapsed(), ..Output::default() })
            }
        };
        let (answers, trouble) = read_output(&printed, mazes.len());
        Ok(Output { answers, trouble: output.trouble.clone().or(trouble), ..output })
    }

    fn time_limit(&self) -> Option<Duration> {
        self.forks.then_some(self.time_limit)
    }

    fn time_per_state(&self) -> Duration {
        self.time_per_state
    }
}
