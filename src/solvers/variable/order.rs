//! The choices in which programs with the same mistake still differ.

use super::trace::{Trace, TraceEntry};
use crate::maze::Answer;

/// Choices that change nothing for a right program, but decide which mazes a wrong one fails.
#[derive(Clone, Copy)]
pub(crate) struct SearchOrder<'a> {
    pub directions: [(i8, i8); 4],
    pub marking: Marking,
    pub ties: Ties,
    /// Picks among the forms of one mistake, such as which snake is forgotten.
    pub variant: usize,
    /// Where to write down what the search does, if anyone wants to know.
    pub trace: Option<&'a Trace>,
    /// Given by a caller who asks only whether the search is right. A wrong search may then save
    /// work, and return any wrong answer.
    pub right_answer: Option<Answer>,
}

/// When a state is closed to later walkers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Marking {
    OnPush,
    OnPop,
    /// Never: a plain queue takes any walker that beats the state's best time, until none does.
    Relaxing,
}

/// Which of the walkers with equal times leaves the queue first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Ties {
    Oldest,
    Newest,
    /// As a binary heap does, with no pattern.
    Scrambled,
    /// As a heap of tuples does, by the rest of the state.
    LeastState,
    GreatestState,
}

/// The orders in which four directions can be tried.
const PERMUTATIONS: usize = 24;
/// Coprime to [`PERMUTATIONS`], so that each comes up, and above 4, so that more than the first direction changes.
const PERMUTATION_STRIDE: usize = 7;

/// Their number is coprime to [`PERMUTATIONS`], so that counting upwards meets every combination.
const STYLES: [(Marking, Ties); 11] = [
    (Marking::OnPush, Ties::Oldest),
    (Marking::OnPop, Ties::Newest),
    (Marking::Relaxing, Ties::Oldest),
    (Marking::OnPop, Ties::LeastState),
    (Marking::OnPush, Ties::Scrambled),
    (Marking::OnPop, Ties::GreatestState),
    (Marking::OnPush, Ties::Newest),
    (Marking::OnPop, Ties::Oldest),
    (Marking::OnPush, Ties::LeastState),
    (Marking::OnPop, Ties::Scrambled),
    (Marking::OnPush, Ties::GreatestState),
];

impl SearchOrder<'_> {
    /// How many it takes to see each way of marking and of breaking ties once.
    pub const STYLES: usize = STYLES.len();
    /// Every style with every order of directions.
    pub const COUNT: usize = PERMUTATIONS * Self::STYLES;

    pub const USUAL: Self = Self {
        directions: [(-1, 0), (1, 0), (0, -1), (0, 1)],
        marking: Marking::OnPush,
        ties: Ties::Oldest,
        variant: 0,
        trace: None,
        right_answer: None,
    };

    /// Number 0 is [`Self::USUAL`], and consecutive numbers differ in every respect.
    pub fn numbered(number: usize) -> Self {
        let mut directions = Self::USUAL.directions;
        let permutation = number * PERMUTATION_STRIDE % PERMUTATIONS;
        directions.swap(0, permutation % 4);
        directions.swap(1, 1 + permutation / 4 % 3);
        directions.swap(2, 2 + permutation / 12);
        let (marking, ties) = STYLES[number % Self::STYLES];
        Self { directions, marking, ties, variant: number + number / PERMUTATIONS, ..Self::USUAL }
    }

    #[inline]
    pub(super) fn record(&self, entry: TraceEntry) {
        if let Some(trace) = self.trace {
            trace.push(entry);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_numbers_cover_every_combination_once() {
        let all = (0..SearchOrder::COUNT).map(SearchOrder::numbered);
        let distinct: HashSet<_> = all.map(|order| (order.directions, order.marking, order.ties)).collect();
        assert_eq!(distinct.len(), SearchOrder::COUNT);
    }
}
