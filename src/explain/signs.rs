//! Naming the faults whose exact answers depend on a program's memory layout or constants, by what
//! their failures need.

use super::probes::Probe;
use super::{Evidence, Need, Resemblance};
use crate::generate::SMALL_MAX_SIZE;
use crate::maze::{Maze, Spacing};
use crate::solvers::faults::Fault;
use crate::solvers::solve;
use crate::verdict::Verdict;

const KEY_COMBINATIONS: (&str, &str, &str) = (
    "tries-every-key-combination",
    "Every choice of one copy of each key is tried, which never ends when kinds repeat.",
    "Search over (cell, keys, dead snakes), so that copies cost nothing extra.",
);
const RAW_CHARACTERS: (&str, &str, &str) = (
    "reads-raw-characters",
    "Cells are read one character at a time, expecting exactly one line break after each row.",
    "Read each row as a word, with `scanf(\"%s\")`, `cin >> row` or `split()`.",
);

/// Faults that only an outside program can have, as name, mistake and fix.
pub(crate) const PROGRAM_FAULTS: [(&str, &str, &str); 2] = [KEY_COMBINATIONS, RAW_CHARACTERS];

pub(super) fn messy_input(spacing: Spacing) -> Resemblance {
    let (name, mistake, fix) = RAW_CHARACTERS;
    Resemblance {
        name,
        mistake,
        fix,
        evidence: format!("It passed the batch as clean input, and failed it with {}.", spacing.text()),
    }
}

pub(super) fn by_signs(verdict: &Verdict, needs: &[Evidence], probes: &[&Probe]) -> Option<Resemblance> {
    let failing = || probes.iter().filter(|probe| probe.failed());
    let has = |need| needs.iter().any(|evidence| evidence.need == need);
    let is_crash = matches!(verdict, Verdict::Crash { .. });
    let given = |probe: &Probe| match probe.verdict {
        Some(Verdict::WrongAnswer { given, .. }) => Some(given),
        _ => None,
    };
    // After shrinking, each of these matters to the failure.
    let earlier = &probes[0].mazes[..probes[0].mazes.len() - 1];
    // The most particular needs come last.
    needs.iter().rev().find_map(|evidence| {
        let is_reliable = evidence.failures * 10 >= evidence.with * 8;
        let name = match evidence.need {
            Need::EarlierFaster if is_reliable && earlier.len() == 1 => "best-not-reset",
            Need::EarlierImpossible if earlier.len() == 1 => "marks-survive-impossible",
            Need::EarlierLarger if earlier.len() == 1 => "board-not-cleared",
            Need::EarlierSnake if !has(Need::EarlierLarger) && earlier.iter().all(|maze| maze.snake_count() > 0) => {
                "snake-counter-not-reset"
            }
            _ if has(Need::EarlierMaze) => return None,
            Need::RepeatedKey if matches!(verdict, Verdict::TimeLimit { .. }) => KEY_COMBINATIONS.0,
            _ if verdict.is_overrun() => return None,
            Need::NoKeys if *verdict == Verdict::MissingOutput => "stops-at-no-keys",
            Need::NineKeys => "ninth-key-overflows",
            // An array overflows however little the snakes matter to the route.
            Need::FiveSnakes
                if is_crash || failing().any(|probe| probe.hardness.lateness == 0 && toll(probe.maze()) <= 3) =>
            {
                "fifth-snake-overflows"
            }
            Need::LongRoute(100..)
                if given(probes[0]).is_some() && failing().all(|probe| given(probe) == given(probes[0])) =>
            {
                "small-infinity"
            }
            Need::Size(size) if size > SMALL_MAX_SIZE && needs.len() == 1 && (is_crash || size >= 99) => {
                "grid-too-small"
            }
            _ => return None,
        };
        let catalogued = Fault::named(name).map(|fault| (fault.name, fault.mistake, fault.fix));
        let (name, mistake, fix) = catalogued.unwrap_or(KEY_COMBINATIONS);
        Some(Resemblance { name, mistake, fix, evidence: format!("It fails only with {evidence}.") })
    })
}

/// The minutes that the snakes add to the answer.
fn toll(maze: &Maze) -> u32 {
    solve(maze).unwrap_or(0) - solve(&maze.without_snakes()).unwrap_or(0)
}
