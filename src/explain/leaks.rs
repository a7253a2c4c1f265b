//! What survives from one maze to the next, judged from a failing sequence.

use super::fit::MIN_FAILURES;
use super::signs::{Signs, advised};
use super::{Conclusion, Need, Resemblance, advice, contrasts};
use crate::solvers::faults::Fault;
use crate::solvers::solve;
use crate::verdict::{Direction, Verdict};

/// The catalogued leaks that give wrong answers. The others crash.
const MODELLED: [&str; 5] = [
    "snake-counter-not-reset",
    "best-not-reset",
    "board-not-cleared",
    "marks-survive-impossible",
    "table-half-cleared",
];
/// How an allocation fails in Rust, C++, Python and Java, in lower case.
const OUT_OF_MEMORY: [&str; 4] = ["out of memory", "memory allocation of", "bad_alloc", "memoryerror"];

pub(super) fn conclusion(signs: &Signs) -> Option<Conclusion> {
    match signs.verdict {
        Verdict::WrongAnswer { .. } => imitated(signs).or_else(|| partly_cleared(signs)).or_else(|| by_needs(signs)),
        Verdict::Crash { .. } | Verdict::MemoryLimit { .. } => accumulation(signs).or_else(|| by_needs(signs)),
        Verdict::TimeLimit { .. } => by_needs(signs),
        _ => None,
    }
}

/// The one catalogued leak that goes wrong on the same sequences, with the same answers.
fn imitated(signs: &Signs) -> Option<Conclusion> {
    let imitates = |fault: &&Fault| {
        signs.probes.iter().all(|probe| {
            let mut solver = fault.solver();
            let mut answers = probe.mazes.iter().map(|maze| (solve(maze), solver.solve(maze)));
            let wrong = answers.find(|(right, given)| right != given);
            probe.verdict
                == wrong.map(|(expected, given)| Verdict::WrongAnswer { expected, given: given.map(i64::from) })
        })
    };
    let (probes, failures) = (signs.probes.len(), signs.failing().count());
    let leaks = MODELLED.into_iter().filter_map(Fault::named).filter(|_| failures >= MIN_FAILURES);
    let [fault] = leaks.filter(imitates).collect::<Vec<_>>()[..] else { return None };
    let evidence =
        format!("A solver with this fault gives the same answers to all {probes} probes, {failures} of them wrong.");
    Some(Resemblance::of(fault, evidence).into())
}

/// A maze given twice fails if its route lies in the last row, and passes if it lies in the first.
fn partly_cleared(signs: &Signs) -> Option<Conclusion> {
    let [first_row, last_row] = contrasts::first_and_last_row(&signs.probes[0].mazes)?;
    let is_shown = signs.misses_routes() && signs.passes(&first_row) && signs.fails(&last_row);
    let evidence = "Given a large maze twice, it misses a route in the last row, but not the same route in the first.";
    is_shown.then(|| Conclusion {
        resembles: Fault::named("table-half-cleared").map(|fault| Resemblance::of(fault, evidence.to_owned())),
        ..advice::LEFTOVERS.because(evidence.to_owned())
    })
}

/// Heavy mazes fail together, and the same mazes with fewer states pass.
fn accumulation(signs: &Signs) -> Option<Conclusion> {
    let mazes = &signs.probes[0].mazes;
    if !contrasts::is_heavy(mazes) || !signs.passes(&contrasts::fewer_states(mazes)) || counts_snakes(signs) {
        return None;
    }
    let evidence = "It fails heavy mazes in a row, but passes the last alone, and all of them without snakes and keys.";
    let mut conclusion = advice::PILING_UP.because(evidence.to_owned());
    let (leak, queue) = ("memory-never-freed", "queue-never-rewound");
    if let Verdict::Crash { how, error_tail } = signs.verdict {
        let message = format!("{how} {error_tail}").to_lowercase();
        let name = if OUT_OF_MEMORY.iter().any(|sign| message.contains(sign)) { leak } else { queue };
        conclusion.resembles = Fault::named(name).map(|fault| Resemblance::of(fault, evidence.to_owned()));
    } else if let Some(shared) = &mut conclusion.shared {
        // The pages of a long array count as memory once they are written to.
        shared.alike = vec![leak, queue];
    }
    Some(conclusion)
}

fn counts_snakes(signs: &Signs) -> bool {
    contrasts::only_snake_count(&signs.probes[0].mazes).is_some_and(|input| signs.fails(&input))
}

fn by_needs(signs: &Signs) -> Option<Conclusion> {
    let finding = signs.probes[0];

    let invents_routes =
        signs.verdict.direction().is_some() && signs.directions().all(|direction| direction >= Direction::TooLow);
    let candidates = [
        (Need::EarlierImpossible, &advice::LEFTOVERS_AFTER_IMPOSSIBLE, None),
        (Need::EarlierLarger, &advice::LEFTOVERS, invents_routes.then_some("board-not-cleared")),
        (Need::EarlierSnake, &advice::LEFTOVER_SNAKES, counts_snakes(signs).then_some("snake-counter-not-reset")),
        (Need::EarlierMaze, &advice::LEFTOVERS, None),
    ];
    // After shrinking every earlier maze matters, so a need that some of them lack is not the cause.
    let (last, earlier) = finding.mazes.split_last()?;
    let holds_for_each =
        |need: Need| earlier.iter().all(|maze| need.is_met(&[maze.clone(), last.clone()], finding.hardness));
    let mut candidates = candidates.into_iter().filter(|&(need, ..)| holds_for_each(need));
    candidates.find_map(|(need, advice, name)| Some(advised(advice, signs.need(need)?, name)))
}
