//! The features without which a solver does not fail.

use std::fmt;

use super::probe::Probe;
use crate::generate::Hardness;
use crate::maze::{MAX_KEY_KINDS, MAX_SNAKES, Maze};
use crate::solvers::solve;

/// A feature counts as needed only if, without it, this many failures were to be expected. Seeing
/// none instead then has a chance of 1 in 20.
const EXPECTED_FAILURES: usize = 3;
/// Any fault has some least size and route. A mistake in the logic shows on a maze below these, as
/// every witness in the corpus does, so only beyond them is that worth saying.
pub(super) const NOTABLE_SIZE: usize = 6;
pub(super) const NOTABLE_MINUTES: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    SpareKey,
    EarlierMaze,
    EarlierSnake,
    EarlierLarger,
    EarlierImpossible,
    EarlierFaster,
    Snake,
    /// At least this many, from two to four.
    Snakes(usize),
    FiveSnakes,
    Revisit,
    LateArrival,
    Key,
    NoKeys,
    /// At least this many kinds, from two to eight.
    Keys(u8),
    NineKeys,
    RepeatedKey,
    MissingKey,
    Impossible,
    OpenEdge,
    Size(usize),
    LongRoute(u32),
}

/// A need, with the probes that had it and those that did not. None of the latter failed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NeedEvidence {
    pub need: Need,
    pub failures: usize,
    pub with: usize,
    pub without: usize,
}

impl Need {
    /// `hardness` is that of the last maze.
    pub(super) fn is_met(self, mazes: &[Maze], hardness: Hardness) -> bool {
        let Some((maze, earlier)) = mazes.split_last() else { return false };
        let minutes = |answer: Option<u32>| answer.unwrap_or(u32::MAX);
        match self {
            Self::SpareKey => mazes.iter().any(Maze::has_spare_key),
            Self::EarlierMaze => !earlier.is_empty(),
            Self::EarlierSnake => earlier.iter().any(|earlier| earlier.snake_count() > 0),
            Self::EarlierLarger => earlier.iter().any(|earlier| earlier.size() > maze.size()),
            Self::EarlierImpossible => earlier.iter().any(|earlier| solve(earlier).is_none()),
            Self::EarlierFaster => earlier.iter().any(|earlier| minutes(solve(earlier)) < minutes(hardness.answer)),
            Self::Snake => maze.snake_count() > 0,
            Self::Snakes(least) => maze.snake_count() >= least,
            Self::FiveSnakes => maze.snake_count() == MAX_SNAKES,
            Self::Revisit => hardness.revisit_gain > 0,
            Self::LateArrival => hardness.lateness > 0,
            Self::Key => maze.key_kinds() > 0,
            Self::NoKeys => maze.key_kinds() == 0,
            Self::Keys(least) => maze.key_kinds() >= least,
            Self::NineKeys => maze.key_kinds() == MAX_KEY_KINDS,
            Self::RepeatedKey => maze.repeats_a_key_kind(),
            Self::MissingKey => maze.lacks_a_key_kind(),
            Self::Impossible => hardness.answer.is_none(),
            Self::OpenEdge => {
                let (size, is_edge) = (maze.size(), |line| line == 0 || line == maze.size() - 1);
                (0..size * size)
                    .any(|cell| maze.cells()[cell] != b'#' && (is_edge(cell / size) || is_edge(cell % size)))
            }
            Self::Size(size) => maze.size() >= size,
            Self::LongRoute(least) => hardness.answer >= Some(least),
        }
    }

    /// Whether every input with this need has the other too, which then goes without saying.
    pub fn implies(self, other: Self) -> bool {
        use Need::*;
        match other {
            EarlierMaze => matches!(self, EarlierSnake | EarlierLarger | EarlierImpossible | EarlierFaster),
            Snake => matches!(self, Snakes(_) | FiveSnakes | Revisit | LateArrival),
            Key => matches!(self, Revisit | LateArrival | Keys(_) | NineKeys | MissingKey),
            Revisit => self == LateArrival,
            Impossible => self == MissingKey,
            _ => false,
        }
    }

    pub fn name(self) -> &'static str {
        self.name_and_phrase().0
    }

    fn name_and_phrase(self) -> (&'static str, &'static str) {
        match self {
            Self::SpareKey => ("spare-key", "a spare key (a digit above M)"),
            Self::EarlierMaze => ("earlier-maze", "an earlier maze in the same input"),
            Self::EarlierSnake => ("earlier-snake", "a snake in an earlier maze"),
            Self::EarlierLarger => ("earlier-larger", "an earlier maze that is larger"),
            Self::EarlierImpossible => ("earlier-impossible", "an earlier maze that is impossible"),
            Self::EarlierFaster => ("earlier-faster", "an earlier maze with a smaller answer"),
            Self::Snake => ("snake", "a snake"),
            Self::Snakes(_) => ("snakes", "snakes or more"),
            Self::FiveSnakes => ("five-snakes", "five snakes"),
            Self::Revisit => ("revisit", "a best route that revisits a dead snake"),
            Self::LateArrival => ("late-arrival", "a best route that is not the first to reach some cell"),
            Self::Key => ("key", "a key"),
            Self::NoKeys => ("no-keys", "M = 0"),
            Self::Keys(_) => ("keys", "kinds of key or more"),
            Self::NineKeys => ("nine-keys", "all nine keys"),
            Self::RepeatedKey => ("repeated-key", "a kind of key in several cells"),
            Self::MissingKey => ("missing-key", "a kind of key that lies nowhere"),
            Self::Impossible => ("impossible", "an impossible maze"),
            Self::OpenEdge => ("open-edge", "an open cell on the edge of the maze"),
            Self::Size(_) => ("size", "a size of at least"),
            Self::LongRoute(_) => ("long-route", "a long route, with an answer of at least"),
        }
    }
}

impl fmt::Display for Need {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let phrase = self.name_and_phrase().1;
        match self {
            Self::Size(size) => write!(formatter, "{phrase} {size}×{size}"),
            Self::Snakes(count) => write!(formatter, "{count} {phrase}"),
            Self::Keys(count) => write!(formatter, "{count} {phrase}"),
            Self::LongRoute(minutes) => write!(formatter, "{phrase} {minutes}"),
            _ => formatter.write_str(phrase),
        }
    }
}

impl fmt::Display for NeedEvidence {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { need, failures, with, without } = self;
        write!(formatter, "{need} (failed {failures} of {with} probes with it, 0 of {without} without)")
    }
}

pub(super) fn needs(probes: &[&Probe]) -> Vec<NeedEvidence> {
    use Need::*;
    let failing = || probes.iter().filter(|probe| probe.failed());
    let evidence = |need: Need| {
        let is_met = |probe: &&&Probe| need.is_met(&probe.mazes, probe.hardness);
        let (failures, with) = (failing().count(), probes.iter().filter(is_met).count());
        let without = probes.len() - with;
        // That the last maze passes alone is how a sequence comes to be reported at all.
        let is_significant = failures * without >= EXPECTED_FAILURES * with || (need == EarlierMaze && without > 0);
        (is_significant && failing().all(|probe| is_met(&probe))).then_some(NeedEvidence {
            need,
            failures,
            with,
            without,
        })
    };
    let features = [
        SpareKey,
        EarlierMaze,
        EarlierSnake,
        EarlierLarger,
        EarlierImpossible,
        EarlierFaster,
        Snake,
        FiveSnakes,
        Revisit,
        LateArrival,
        Key,
        NoKeys,
        NineKeys,
        RepeatedKey,
        MissingKey,
        Impossible,
        OpenEdge,
    ];
    let answers = || failing().map(|probe| probe.hardness.answer);
    let least_minutes = answers().min().flatten().filter(|&minutes| minutes >= NOTABLE_MINUTES);
    // If length alone decides, whatever else long routes have in common is a coincidence.
    if let Some(long) = least_minutes.and_then(|minutes| evidence(LongRoute(minutes)))
        && long.failures == long.with
        && answers().max().flatten() > least_minutes
    {
        return vec![long];
    }
    let least_snakes =
        failing().map(|probe| probe.maze().snake_count()).min().filter(|count| (2..MAX_SNAKES).contains(count));
    let least_keys =
        failing().map(|probe| probe.maze().key_kinds()).min().filter(|count| (2..MAX_KEY_KINDS).contains(count));
    let least_size = failing().map(|probe| probe.maze().size()).min().filter(|&size| size >= NOTABLE_SIZE);
    let amounts = [least_snakes.map(Snakes), least_keys.map(Keys), least_size.map(Size)];
    features.into_iter().chain(amounts.into_iter().flatten()).filter_map(evidence).collect()
}
