//! `mazediff test`.

mod arguments;
mod files;
mod reporter;

pub(super) use arguments::Arguments;
use rayon::prelude::*;
use reporter::Reporter;

use super::exit::Exit;
use super::progress::Progress;
use super::{console, signals, solvers};
use crate::harness::{Event, Oracle, ProgramOptions, Run, default_jobs};
use crate::process::Runner;
use crate::report::counted;

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let (plan, choices) = (arguments.plan()?, arguments.choices());
    let seed = plan.streams.seed;
    let mut reporter = Reporter::new(arguments, &choices, seed)?;
    signals::catch()?;
    let runner = Runner::new();
    let options = ProgramOptions { builds_ahead: true, ..arguments.flags.options()? };
    let solvers = choices.par_iter().map(|(choice, name)| solvers::prepare(choice, name.clone(), &runner, &options));
    let solvers = solvers.collect::<Vec<_>>().into_iter().collect::<anyhow::Result<Vec<_>>>()?;
    let solvers: Vec<_> = solvers.iter().map(|solver| &**solver as _).collect();
    let jobs = arguments.jobs.unwrap_or_else(default_jobs);
    console::note(format_args!(
        "Testing {} on {} with seed {seed}",
        counted(solvers.len() as u64, "solver"),
        counted(jobs as u64, "thread")
    ));

    let oracle = Oracle::default();
    let run = Run {
        plan: &plan,
        solvers: &solvers,
        oracle: &oracle,
        jobs,
        keep_going: arguments.keep_going,
        shrinks: !arguments.no_shrink,
        interrupted: &signals::interrupted,
    };
    let mut progress = Progress::new();
    let execute = if arguments.no_risks { Run::execute } else { Run::execute_with_risks };
    let summary = execute(&run, &mut |event| match event {
        Event::Progress { mazes, fraction } => progress.update(mazes, fraction),
        Event::Confirmed { solver, finding } => progress.around(|| reporter.confirmed(solver, *finding)),
        Event::Found { solver, finding } => progress.around(|| reporter.found(solver, *finding)),
        Event::Duplicate { solver } => reporter.withdraw(solver),
    });
    drop(progress);
    if oracle.disputed().is_some() {
        console::note(
            "note: a proof contradicted `fast`, which is a bug in mazediff; the run started over with `dijkstra`",
        );
    }
    Ok(reporter.conclude(&summary))
}
