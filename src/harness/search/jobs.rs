//! What workers do. A job shares nothing with its owner but the flags that cancel it.

use std::cell::Cell;
use std::time::Duration;

use super::batch::Batch;
use super::coverage::Tally;
use super::gate::{FEW_SOLVERS, Gate, News, Stage};
use super::member::{Member, Record};
use crate::harness::examine::{self, Causes, Context, Finding, Screen};
use crate::harness::judge::{self, Failure, NotPassed, Tester};
use crate::harness::solver::{Input, Output, Solver, Stop, catch_panic};
use crate::maze::{Maze, Spacing};

/// How long to spend on the mazes that follow a failure, in a run that keeps going.
const KEEP_GOING_BUDGET: Duration = Duration::from_secs(2);

/// What one solver made of one batch.
#[derive(Default)]
pub(super) struct BatchResult {
    /// Its mazes are those, from the first, that have a verdict.
    pub record: Record,
    pub failure: Option<Failure>,
    /// Later mazes that seemed to fail too, and have not been confirmed alone.
    pub suspects: Vec<Failure>,
}

impl BatchResult {
    fn new(gate: &Gate, tester: &Tester, input: Input, failure: Option<Failure>) -> Self {
        let (end, mut suspects) = (input.offset + input.len(), Vec::new());
        let mut mazes = failure.as_ref().map_or(end, |failure| failure.index + 1);
        if let Some(failure) = failure.as_ref().filter(|_| gate.keep_going) {
            let rest = Input { spacing: failure.spacing, ..input.last(end - mazes) };
            // An error here must not cost the failure in hand.
            let verdicts = Screen::new(tester, rest.spacing, KEEP_GOING_BUDGET).each_maze(rest.mazes);
            for (maze, verdict) in rest.chunks(1).zip(verdicts.unwrap_or_default()) {
                mazes += 1;
                suspects.extend(verdict.map(|verdict| Failure::new(maze, (0, verdict), &Output::default())));
            }
        }
        Self {
            record: Record { mazes: mazes as u64, measurements: tester.measured(), ..Record::default() },
            failure,
            suspects,
        }
    }
}

/// A run that seems stuck, and goes on.
pub(super) struct Stall {
    mazes: Vec<Maze>,
    spacing: Spacing,
    offset: usize,
}

/// A tally for each maze, and a result for each solver.
pub(super) type Observation = (Vec<Tally>, Vec<Result<BatchResult, Stop>>);

pub(super) fn run_batch(gate: &Gate, batch: &Batch, members: &[Member], tell: &dyn Fn(Stall)) -> Observation {
    let gate = &Gate { jobs: 1, ..*gate };
    #[cfg(feature = "cli")]
    if let super::batch::Supply::Risks = batch.supply {
        let assessed = members[0].with_tester(gate, None, |tester| super::risks::assess(gate, tester));
        return (
            Vec::new(),
            vec![assessed.map(|(failure, record)| BatchResult { failure, record, ..Default::default() })],
        );
    }
    let on_stall = |it: Input| tell(Stall { mazes: it.mazes.to_vec(), spacing: it.spacing, offset: it.offset });
    let observed = catch_panic(|| {
        let (origins, mazes): (Vec<_>, Vec<_>) = batch.mazes(gate.plan).into_iter().unzip();
        if mazes.is_empty() {
            return (Vec::new(), members.iter().map(|_| Ok(BatchResult::default())).collect());
        }
        let answers = gate.oracle.answers(&mazes);
        let input = Input::new(&mazes, &answers, batch.spacing());
        let test =
            |it: &Tester| Ok(BatchResult::new(gate, it, input, judge::check_every_spacing(it, input, batch.limit)?));
        let results = members.iter().map(|member| member.with_tester(gate, Some(&on_stall), test)).collect();
        let tallies = origins.into_iter().zip(&mazes).zip(&answers);
        (tallies.map(|((origin, maze), &answer)| Tally::new(origin.source(), maze, answer)).collect(), results)
    });
    observed.unwrap_or_else(|panic| (Vec::new(), members.iter().map(|_| Err(Stop::Panicked(panic.clone()))).collect()))
}

pub(super) type Hunted = Result<Option<BatchResult>, Stop>;

/// Looks for a hang beside the stalled run. A failure takes the place of that run's result.
///
/// Only a solver's first suspect is shrunk ahead of its confirmation, since a slow right one may have many.
pub(super) fn hunt(gate: &Gate, member: &Member, stall: &Stall, is_first: bool, tell: &dyn Fn(News)) -> Hunted {
    member.with_tester(&Gate { jobs: 1, ..*gate }, None, |tester| {
        let (answers, is_first) = (gate.oracle.answers(&stall.mazes), Cell::new(is_first));
        let input = Input { offset: stall.offset, ..Input::new(&stall.mazes, &answers, stall.spacing) };
        let hunted = judge::hunt(tester, input, None, &|suspect, stuck| {
            tell(News::Suspect(suspect.mazes.to_vec()));
            match is_first.take() {
                true => examine::confirm_suspect(tester, suspect, stuck, context(gate)),
                false => judge::wait_out(tester, suspect, stuck),
            }
        });
        let failure =
            hunted.err().map(|it| judge::blame(tester, input, it)).map(NotPassed::into_failure).transpose()?;
        Ok(failure.map(|failure| BatchResult::new(gate, tester, input, Some(failure))))
    })
}

fn context<'a>(gate: &Gate<'a>) -> Context<'a> {
    Context { known_mazes: &gate.plan.streams.parents, known_causes: &[], depth: gate.depth }
}

/// Turns a batch's failures into findings, one for each new cause. Returns the causes known by then.
pub(super) fn examine(
    gate: &Gate,
    member: &Member,
    batch: &Batch,
    result: BatchResult,
    all: &[&dyn Solver],
    tell: &dyn Fn(News),
) -> (Causes, Option<Stop>) {
    let mut causes = member.causes.clone();
    let tell = |stage, finding: &Finding| tell(News::Finding(stage, Box::new(finding.clone())));
    let examined = member.with_tester(gate, None, |tester| {
        let origins = std::cell::LazyCell::new(|| batch.mazes(gate.plan));
        let (mut confirmed, mut suspects) = (result.failure.filter(|it| causes.may_be_new(it)), result.suspects.iter());
        while let Some(failure) = confirmed.take().or_else(|| suspects.find_map(|it| causes.confirm(tester, it))) {
            let origin = origins.get(failure.index).map(|(origin, _)| origin.text(gate.plan.streams.seed));
            let origin = origin.unwrap_or_else(|| "a check for risks".to_owned());
            let finding = Finding::new(member.solver.name(), &failure, origin, gate.oracle)?;
            tell(Stage::Confirmed, &finding);
            let context = Context { known_causes: &causes.known, ..context(gate) };
            let mut finding = examine::complete(tester, finding, &failure, context, &|it| tell(Stage::Shrunk, it));
            let is_new = causes.admit(&finding);
            let asks_others =
                is_new && all.len() <= FEW_SOLVERS && !finding.fails_every_input && !finding.is_whole_file;
            for (_, &other) in all.iter().enumerate().filter(|&(number, _)| asks_others && number != member.number) {
                let other = Tester::new(other, gate.oracle, gate.interrupted);
                let replies = examine::quick_replies(&other, &[finding.maze().clone()]);
                finding.others.extend(replies.map(|replies| (other.solver.name().to_owned(), replies.concat())));
            }
            tell(if is_new { Stage::Explained } else { Stage::Duplicate }, &finding);
        }
        Ok(())
    });
    (causes, examined.err())
}
