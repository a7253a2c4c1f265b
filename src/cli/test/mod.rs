//! `mazediff test`.

mod arguments;
mod files;
mod repairs;
mod reporter;

pub(super) use arguments::Arguments;
pub(super) use files::user_corpus;
use repairs::Repairs;
use reporter::Reporter;

use super::exit::Exit;
use super::progress::Progress;
use super::{console, repair, several, signals};
use crate::harness::{self, Depth, Gate, News, Oracle, ProgramOptions, RunEvent, Stage};
use crate::process::Runner;
use crate::report::counted;

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let (plan, choices) = (arguments.plan()?, arguments.choices()?);
    let seed = plan.streams.seed;
    let mut reporter = Reporter::new(arguments, &choices, seed)?;
    let jobs = arguments.run.jobs();
    let repairs = |budget| {
        let (runner, options) = (repair::runner(arguments.unconfined)?, arguments.flags.options()?);
        anyhow::Ok(Repairs { runner, options, plan: &plan, budget, jobs })
    };
    let repairs = arguments.repair.map(repairs).transpose()?;
    signals::catch()?;
    let runner = Runner::new();
    let options = ProgramOptions { builds_ahead: true, ..arguments.flags.options()? };
    let mut progress = Progress::new();
    let solvers = several::prepare(&choices, &runner, options, &mut progress)?;
    let solvers: Vec<_> = solvers.iter().map(|solver| &**solver as _).collect();
    progress.around(|| {
        console::note(format_args!(
            "Testing {} on {} with seed {seed}",
            counted(solvers.len() as u64, "solver"),
            counted(jobs as u64, "thread")
        ))
    });

    let oracle = Oracle::default();
    let gate = Gate {
        jobs,
        depth: if arguments.no_shrink { Depth::Repeat } else { Depth::Explain },
        keep_going: arguments.keep_going,
        checks_risks: !arguments.no_risks,
        ..Gate::new(&plan, &oracle, &signals::interrupted)
    };
    let summary = harness::test(&gate, &solvers, &mut |event| match event {
        RunEvent::Progress(done, fraction) => progress.testing(done, solvers.len(), fraction),
        RunEvent::News(solver, news) => progress.around(|| match news {
            News::Suspect(mazes) => reporter.suspected(solver, &mazes),
            News::Finding(Stage::Confirmed, finding) => reporter.confirmed(solver, *finding),
            News::Finding(Stage::Shrunk, finding) => reporter.shrunk(&finding),
            News::Finding(Stage::Explained, finding) => reporter.found(solver, *finding),
            News::Finding(Stage::Duplicate, _) => reporter.withdraw(solver),
        }),
    });
    drop(progress);
    if oracle.disputed().is_some() {
        console::note(
            "note: a proof contradicted `fast`, which is a bug in mazediff; the run started over with `dijkstra`",
        );
    }
    repairs.iter().for_each(|repairs| reporter.repair(repairs));
    Ok(reporter.conclude(&summary))
}
