//! A user's function as a solver under test.

use std::io::Write;
use std::time::{Duration, Instant};

use crate::harness::{GiveUp, Input, Output, Solver, Stop, Wait, catch_panic, read_output};
use crate::maze::{Answer, Maze, answer_text};
use crate::verdict::Verdict;

/// Any shape of solver, as a program: it is given mazes, and prints the judge's output.
pub(crate) struct Body<'a>(Box<Print<'a>>);

type Print<'a> = dyn Fn(Input, &mut dyn Write) -> std::io::Result<()> + Send + Sync + 'a;

impl<'a> Body<'a> {
    pub fn of_method<S>(
        new: &'a (impl Fn() -> S + Sync),
        solve: &'a (impl Fn(&mut S, &Maze) -> Answer + Sync),
    ) -> Self {
        Self(Box::new(move |Input { mazes, .. }, output| {
            let mut solver = new();
            mazes
                .iter()
                .try_for_each(|maze| output.write_all((answer_text(solve(&mut solver, maze)) + "\n").as_bytes()))
        }))
    }

    pub fn of_text(solver: &'a (impl Fn(&str) -> String + Sync)) -> Self {
        Self(Box::new(move |input, output| {
            output.write_all(solver(&String::from_utf8_lossy(&input.text())).as_bytes())
        }))
    }

    /// Fails with the message of a panic.
    pub fn print(&self, input: Input, output: &mut dyn Write) -> Result<(), String> {
        catch_panic(|| (self.0)(input, output))?.map_err(|error| error.to_string())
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

    fn run(&self, input: Input, wait: Wait, give_up: GiveUp) -> Result<Output, Stop> {
        let print = |output: &mut dyn Write| self.body.print(input, output);
        let (printed, output) = match self.forks {
            #[cfg(unix)]
            true => super::fork::run(&print, wait, give_up)?,
            _ => {
                let (began, mut printed, _) = (Instant::now(), Vec::new(), (wait, give_up));
                let trouble = print(&mut printed).err().map(Verdict::panic);
                (printed, Output { trouble, cpu: began.elapsed(), ..Output::default() })
            }
        };
        let (answers, trouble) = read_output(&printed, input.len());
        Ok(Output { answers, trouble: output.trouble.clone().or(trouble), ..output })
    }

    fn time_limit(&self, mazes: &[Maze]) -> Option<Duration> {
        let states = mazes.iter().map(Maze::state_count).max().unwrap_or(0);
        // In whole seconds, since a finding quotes it.
        self.forks.then(|| self.time_limit + Duration::from_secs((self.time_per_state * states as u32).as_secs()))
    }
}
