//! `mazediff test`.

mod arguments;
mod files;
mod reporter;

pub(super) use arguments::Arguments;
pub(super) use files::user_corpus;
use reporter::Reporter;

use super::exit::Exit;
use super::progress::Progress;
use super::{console, several, signals};
use crate::harness::{Oracle, ProgramOptions, Run, RunEvent};
use crate::process::Runner;
use crate::report::counted;

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let (plan, choices) = (arguments.plan()?, arguments.choices()?);
    let seed = plan.streams.seed;
    let mut reporter = Reporter::new(arguments, &choices, seed)?;
    signals::catch()?;
    let runner = Runner::new();
    let options = ProgramOptions { builds_ahead: true, ..arguments.flags.options()? };
    let mut progress = Progress::new();
    let solvers = several::prepare(&choices, &runner, options, &mut progress)?;
    let solvers: Vec<_> = solvers.iter().map(|solver| &**solver as _).collect();
    let jobs = arguments.run.jobs();
    progress.around(|| {
        console::note(format_args!(
            "Testing {} on {} with seed {seed}",
            counted(solvers.len() as u64, "solver"),
            counted(jobs as u64, "thread")
        ))
    });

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
    let summary = run.execute_apart(!arguments.no_risks, &mut |event| match event {
        RunEvent::Progress { mazes, fraction } => progress.mazes(mazes, fraction),
        RunEvent::SolversDone(done) => progress.tested(done, solvers.len()),
        RunEvent::Confirmed { solver, finding } => progress.around(|| reporter.confirmed(solver, *finding)),
        RunEvent::Suspected { solver, mazes } => progress.around(|| reporter.suspected(solver, &mazes)),
        RunEvent::Shrunk { finding, .. } => progress.around(|| reporter.shrunk(&finding)),
        RunEvent::Found { solver, finding } => progress.around(|| reporter.found(solver, *finding)),
        RunEvent::Duplicate { solver } => reporter.withdraw(solver),
    });
    drop(progress);
    if oracle.disputed().is_some() {
        console::note(
            "note: a proof contradicted `fast`, which is a bug in mazediff; the run started over with `dijkstra`",
        );
    }
    Ok(reporter.conclude(&summary))
}
