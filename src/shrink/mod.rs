//! An input and a predicate in, a smaller input out. Seeded, and bounded by steps.

mod cuts;
mod fresh;
mod size;
#[cfg(test)]
mod tests;
mod walk;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use cuts::cuts;
pub(crate) use size::Size;
use size::cost;
use walk::RandomWalk;

use crate::generate::{Dice, SMALL_MAX_SIZE};
use crate::maze::{Maze, replaced};

/// The cost of the candidates that are put to the predicate at once.
const ROUND: usize = 128;
/// The rounds of a walk that finds nothing grow to this, since each may cost a process.
pub(crate) const MAX_ROUND: usize = 3 * ROUND;
/// Budgets, in the cost of tiny mazes: in all, and since the last improvement. Larger ones end smaller, and later.
const TOTAL_BUDGET: usize = 30_000;
const STALL_BUDGET: usize = 2_000;
/// A round is tried unfilled after so many proposals that were tried before.
const MAX_REPEATS: usize = 4 * ROUND;
/// So many repeats cost as much as one tiny maze, so that a search with nothing new to try ends.
const REPEATS_PER_COST: usize = 4;
/// A candidate that fails only among others wastes a process. The charge bounds how many can.
const FALSE_ALARM_COST: usize = ROUND / 8;

pub(crate) trait Predicate {
    /// Which candidates seem to fail, in order. It may stop at the first. `None` ends the shrinking.
    fn screen(&mut self, candidates: &[Vec<Maze>]) -> Option<Vec<usize>>;

    /// Whether one candidate fails by itself. If so, it becomes the best.
    fn confirm(&mut self, candidate: &[Maze]) -> bool;
}

/// Every maze that one cut makes, the biggest cuts first.
pub(crate) fn smaller_mazes(maze: Maze) -> impl Iterator<Item = Maze> {
    cuts(&maze).into_iter().filter_map(move |cut| cut.apply(&maze))
}

/// The result is the last candidate that `predicate` confirms.
/// `known_mazes` are tried, in every orientation, in place of the failing ones.
pub(crate) fn shrink(failing: &[Maze], known_mazes: &[Maze], predicate: &mut dyn Predicate) {
    let mut shrinker = Shrinker {
        predicate,
        dice: Dice::seeded(&[0]),
        best: failing.to_vec(),
        best_size: Size::of(failing),
        tried: HashSet::new(),
        walk: RandomWalk::default(),
        spent: 0,
        spent_at_best: 0,
    };
    shrinker.search(known_mazes);
}

struct Shrinker<'a> {
    predicate: &'a mut dyn Predicate,
    dice: Dice<'static, 'static>,
    best: Vec<Maze>,
    best_size: Size,
    /// Hashes of the candidates so far.
    tried: HashSet<u64>,
    walk: RandomWalk,
    spent: usize,
    spent_at_best: usize,
}

impl Shrinker<'_> {
    /// Here and below, `None` means that shrinking has to end now.
    fn search(&mut self, known_mazes: &[Maze]) -> Option<()> {
        self.drop_mazes()?;
        self.try_fresh_inputs(known_mazes)?;
        self.cut_greedily()?;
        self.walk.remember(&mut self.dice, &self.best, self.best_size);
        self.spent_at_best = self.spent;
        while self.spent - self.spent_at_best < STALL_BUDGET {
            let mut round = Round::default();
            let mut repeats = 0;
            let room = (self.spent - self.spent_at_best).clamp(ROUND, MAX_ROUND);
            while round.cost < room && repeats < MAX_REPEATS {
                let proposal = self.walk.propose(&mut self.dice, &self.best);
                repeats += usize::from(!self.offer(&mut round, proposal));
            }
            self.spent += repeats / REPEATS_PER_COST;
            if self.try_round(round)? {
                self.cut_greedily()?;
            }
        }
        Some(())
    }

    /// Ever shorter runs of a sequence are left out.
    fn drop_mazes(&mut self) -> Option<()> {
        let mut length = self.best.len() / 2;
        while length > 0 {
            let mut start = 0;
            while start + length <= self.best.len() && length < self.best.len() {
                let without = [&self.best[..start], &self.best[start + length..]].concat();
                if !self.first_improvement([without])? {
                    start += length;
                }
            }
            length /= 2;
        }
        Some(())
    }

    /// Most faults show on some tiny input, and finding that beats whittling down a large one.
    fn try_fresh_inputs(&mut self, known_mazes: &[Maze]) -> Option<()> {
        self.first_improvement(fresh::known(known_mazes, self.best.len().min(2)))?;
        if self.best.len() > 1 {
            // State that only a large maze leaves behind often breaks a second copy of that maze.
            let largest = self.best.iter().max_by_key(|maze| maze.size()).expect("there are mazes").clone();
            if !self.first_improvement(fresh::pairs())? && largest.size() > SMALL_MAX_SIZE {
                self.first_improvement(fresh::growing(&largest).map(|maze| [maze.clone(), maze].concat()))?;
            }
        } else if self.best[0].size() > SMALL_MAX_SIZE && !self.first_improvement(fresh::small())? {
            self.first_improvement(fresh::growing(&self.best[0]))?;
        }
        Some(())
    }

    fn cut_greedily(&mut self) -> Option<()> {
        loop {
            let before = self.best_size;
            for member in (0..self.best.len()).rev() {
                self.cut_member(member)?;
            }
            self.drop_mazes()?;
            if self.best_size == before {
                return Some(());
            }
        }
    }

    /// One pass over the cuts. After a success it carries on from about the same place, since the
    /// bigger cuts have just failed.
    fn cut_member(&mut self, member: usize) -> Option<()> {
        let (mut position, began) = (0, self.spent);
        loop {
            let best = self.best.clone();
            let cuts = cuts(&best[member]);
            let mut round = Round::default();
            let first = position;
            while !round.is_full() && position < cuts.len() {
                if let Some(maze) = cuts[position].apply(&best[member]) {
                    if best.iter().filter(|&other| *other == best[member]).count() > 1 {
                        // Copies may have to stay alike, for their cells to line up.
                        let cut_alike =
                            |other: &Maze| if *other == best[member] { maze.clone() } else { other.clone() };
                        self.offer(&mut round, best.iter().map(cut_alike).collect());
                    }
                    self.offer(&mut round, replaced(&best, member, maze));
                }
                position += 1;
            }
            if self.try_round(round)? {
                position = first;
            } else if position >= cuts.len() || self.spent - self.spent_at_best.max(began) > STALL_BUDGET {
                return Some(());
            }
        }
    }

    /// Tries rounds of those candidates that are smaller than the best, until one is confirmed.
    fn first_improvement(&mut self, candidates: impl IntoIterator<Item = Vec<Maze>>) -> Option<bool> {
        let mut round = Round::default();
        for candidate in candidates {
            if Size::of(&candidate) < self.best_size {
                self.offer(&mut round, candidate);
            }
            if round.is_full() && self.try_round(std::mem::take(&mut round))? {
                return Some(true);
            }
        }
        self.try_round(round)
    }

    /// False if the candidate has been tried, or would bring in a spare key.
    fn offer(&mut self, round: &mut Round, candidate: Vec<Maze>) -> bool {
        let has_spare_key = |mazes: &[Maze]| mazes.iter().any(Maze::has_spare_key);
        let is_wanted = (!has_spare_key(&candidate) || has_spare_key(&self.best))
            && self.tried.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(&candidate));
        if is_wanted {
            round.cost += cost(&candidate);
            round.candidates.push(candidate);
        }
        is_wanted
    }

    /// True if the best improved.
    fn try_round(&mut self, Round { mut candidates, cost }: Round) -> Option<bool> {
        if self.spent > TOTAL_BUDGET || self.best_size == Size::LEAST {
            return None;
        }
        if candidates.is_empty() {
            return Some(false);
        }
        self.spent += cost;
        candidates.sort_by_cached_key(|candidate| Size::of(candidate));
        let mut improved = false;
        for candidate in self.predicate.screen(&candidates)?.into_iter().map(|number| &candidates[number]) {
            let size = Size::of(candidate);
            if size < self.best_size {
                if !self.predicate.confirm(candidate) {
                    self.spent += FALSE_ALARM_COST;
                    continue;
                }
                (self.best, self.best_size, self.spent_at_best, improved) = (candidate.clone(), size, self.spent, true);
            }
            self.walk.remember(&mut self.dice, candidate, self.best_size);
        }
        Some(improved)
    }
}

#[derive(Default)]
struct Round {
    candidates: Vec<Vec<Maze>>,
    cost: usize,
}

impl Round {
    fn is_full(&self) -> bool {
        self.cost >= ROUND
    }
}
