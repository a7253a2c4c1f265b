//! Sideways moves and restarts, to get out of the dead ends in which cuts alone stop.

use super::Size;
use super::cuts::{Cut, cuts};
use crate::generate::{Dice, Hardness, SMALL_MAX_SIZE, any_maze, mutate, needs_lateness, revisit_gain};
use crate::maze::{Grid, MIN_SIZE, Maze, highest_key_kind};
use crate::solvers::solve;

/// How many open cells above the best a walk may go. More escapes deeper dead ends, and strays further.
const SLACK: usize = 3;
/// Failing inputs kept as starting points. More give variety, and fewer follow recent finds.
const POOL_SIZE: usize = 48;
/// Beyond this size, measuring hardness is no longer cheap beside asking the solver.
const MAX_MEASURED_SIZE: usize = 2 * SMALL_MAX_SIZE;
/// How often a walk starts from the best input, so that the pool cannot drift away from it.
const FROM_BEST_PERCENT: usize = 15;
/// What leaks between mazes often depends on their cells lining up, so some walks cut them alike.
const CUT_ALIKE_PERCENT: usize = 25;
/// A walk that is already smaller than the best mostly stops, since a further step may lose the failure.
const STOP_WHEN_SMALLER_PERCENT: usize = 70;
/// Short walks keep the failure more often, and long ones get further. Steps on large mazes are expensive.
const SMALL_WALK_LENGTHS: [usize; 6] = [1, 2, 4, 8, 16, 48];
const LARGE_WALK_LENGTHS: [usize; 3] = [1, 2, 4];
/// Many cuts do not apply to a given maze.
const CUT_ATTEMPTS: usize = 8;
/// Up to this size there are so few mazes that a random one often fails too.
const MAX_GUESSED_SIZE: usize = 3;

#[derive(Clone, Copy)]
enum Move {
    Mutate,
    MutateTwice,
    Cut,
    Rearrange,
    RearrangeSmaller,
    Turn,
    Guess,
    Restart,
}

/// Moves that stay near the failing maze weigh most, since they are likeliest to keep the failure.
const MOVES: [(Move, usize); 8] = [
    (Move::Mutate, 7),
    (Move::MutateTwice, 3),
    (Move::Cut, 4),
    (Move::Rearrange, 1),
    (Move::RearrangeSmaller, 3),
    (Move::Turn, 1),
    (Move::Guess, 3),
    (Move::Restart, 1),
];

/// The least hardness among the failing mazes seen. Measuring it costs far less than asking the
/// solver, so walks that keep to it can go far between questions.
#[derive(Clone, Copy)]
struct MinHardness {
    revisit_gain: u32,
    lateness: u32,
    /// 0 if some failing maze is impossible.
    minutes: u32,
    snakes: usize,
}

impl MinHardness {
    fn of(maze: &Maze) -> Self {
        let Hardness { answer, revisit_gain, lateness } = Hardness::of(maze);
        Self { revisit_gain, lateness, minutes: answer.unwrap_or(0), snakes: maze.snake_count() }
    }

    fn lowered_to(self, other: Self) -> Self {
        Self {
            revisit_gain: self.revisit_gain.min(other.revisit_gain),
            lateness: self.lateness.min(other.lateness),
            minutes: self.minutes.min(other.minutes),
            snakes: self.snakes.min(other.snakes),
        }
    }

    fn admits(self, maze: &Maze) -> bool {
        // Falling behind pays only with more snakes than minutes lost.
        if maze.snake_count() < self.snakes.max(self.lateness as usize + usize::from(self.lateness > 0)) {
            return false;
        }
        let answer = solve(maze);
        answer.unwrap_or(0) >= self.minutes
            && match self.lateness {
                0 => self.revisit_gain == 0 || revisit_gain(maze, answer) >= self.revisit_gain,
                minutes => needs_lateness(maze, answer, minutes),
            }
    }

    /// Smaller mazes have shorter routes and fewer snakes, so mostly those two are let go.
    fn loosened(self, dice: &mut Dice) -> Self {
        let any_route = Self { minutes: self.minutes.min(1), ..self };
        let any_snakes = Self { snakes: 0, ..any_route };
        let any_gain = Self { revisit_gain: self.revisit_gain.min(1), ..any_snakes };
        let anything = Self { revisit_gain: 0, lateness: 0, minutes: 0, snakes: 0 };
        dice.weighted(&[(self, 2), (anything, 1), (any_route, 2), (any_gain, 1), (any_snakes, 2)])
    }
}

/// Failing inputs near the best in size, and proposals made from them.
#[derive(Default)]
pub(super) struct RandomWalk {
    pool: Vec<Vec<Maze>>,
    min_hardness: Option<MinHardness>,
}

fn is_near(size: Size, best: Size) -> bool {
    (size.mazes, size.side, size.open) <= (best.mazes, best.side, best.open + SLACK)
}

impl RandomWalk {
    pub fn remember(&mut self, dice: &mut Dice, failing: &[Maze], best: Size) {
        if let [maze] = failing
            && maze.size() <= MAX_MEASURED_SIZE
        {
            let min_hardness = MinHardness::of(maze);
            self.min_hardness = Some(self.min_hardness.map_or(min_hardness, |least| least.lowered_to(min_hardness)));
        }
        self.pool.retain(|input| is_near(Size::of(input), best));
        if self.pool.len() == POOL_SIZE {
            dice.take(&mut self.pool);
        }
        self.pool.push(failing.to_vec());
    }

    /// An input that may fail too, and is smaller than the best or not much larger.
    pub fn propose(&self, dice: &mut Dice, best: &[Maze]) -> Vec<Maze> {
        let mut input = if self.pool.is_empty() || dice.percent(FROM_BEST_PERCENT) {
            best.to_vec()
        } else {
            self.pool[dice.below(self.pool.len())].clone()
        };
        let best = Size::of(best);
        if input.len() > 2 && dice.coin() {
            input.remove(dice.below(input.len() - 1));
        }
        if input.len() > 1 && dice.percent(CUT_ALIKE_PERCENT) {
            let cut = Cut::DeleteLines { row: dice.below(MIN_SIZE), column: dice.below(MIN_SIZE) };
            input = input.into_iter().map(|maze| cut.apply(&maze).unwrap_or(maze)).collect();
        }
        let min_hardness =
            self.min_hardness.filter(|_| input.len() == 1).map(|min_hardness| min_hardness.loosened(dice));
        let is_cheap = input.iter().all(|maze| maze.size() <= SMALL_MAX_SIZE);
        let steps = if is_cheap { dice.pick(&SMALL_WALK_LENGTHS) } else { dice.pick(&LARGE_WALK_LENGTHS) };
        for _ in 0..steps {
            let member = dice.below(input.len());
            let Some(moved) = step(dice, &input[member]) else { continue };
            let before = std::mem::replace(&mut input[member], moved);
            let size = Size::of(&input);
            if !is_near(size, best) || min_hardness.is_some_and(|min_hardness| !min_hardness.admits(&input[member])) {
                input[member] = before;
            } else if size < best && dice.percent(STOP_WHEN_SMALLER_PERCENT) {
                break;
            }
        }
        input
    }
}

fn step(dice: &mut Dice, maze: &Maze) -> Option<Maze> {
    let size = maze.size();
    let smaller = (size - 1).max(MIN_SIZE);
    let moved = match dice.weighted(&MOVES) {
        Move::Mutate => mutate(dice, maze, size),
        Move::MutateTwice => {
            let once = mutate(dice, maze, size);
            mutate(dice, &once, size)
        }
        Move::Cut => {
            let cuts = cuts(maze);
            (0..CUT_ATTEMPTS).find_map(|_| dice.pick(&cuts).apply(maze))?
        }
        Move::Rearrange => rearranged(dice, maze, size)?,
        Move::RearrangeSmaller => rearranged(dice, maze, smaller)?,
        Move::Turn => maze.oriented(dice.below(Grid::ORIENTATIONS)),
        Move::Guess if size <= MAX_GUESSED_SIZE => {
            random_connected(dice, size, Size::of(std::slice::from_ref(maze)).open - 1)?
        }
        Move::Guess | Move::Restart => {
            let max_size = dice.pick(&[smaller, smaller, size]);
            any_maze(dice, max_size)
        }
    };
    let pruned = if dice.coin() { Cut::RemoveDeadEnds.apply(&moved) } else { None };
    Some(pruned.unwrap_or(moved))
}

/// A random maze of connected open cells.
fn random_connected(dice: &mut Dice, size: usize, open: usize) -> Option<Maze> {
    let mut grid = Grid::filled(size, b'#');
    let mut places = vec![dice.below(size * size)];
    while places.len() < open {
        let mut beside: Vec<_> =
            places.iter().flat_map(|&place| grid.neighbours(place)).filter(|next| !places.contains(next)).collect();
        places.push(dice.take(&mut beside)?);
    }
    for cell in *b"KT" {
        grid.set(dice.take(&mut places)?, cell);
    }
    places.into_iter().for_each(|place| grid.set(place, dice.pick(b"..SS1112")));
    grid.key_kinds = highest_key_kind(&grid.cells);
    grid.finish().ok()
}

/// Lays the same cells out afresh, each beside the one that leads to it from `K`.
fn rearranged(dice: &mut Dice, maze: &Maze, size: usize) -> Option<Maze> {
    let old = maze.to_grid();
    let mut new = Grid { key_kinds: old.key_kinds, ..Grid::filled(size, b'#') };
    let mut is_laid = vec![false; old.cells.len()];
    is_laid[maze.start_index()] = true;
    let mut waiting = vec![(maze.start_index(), dice.below(size * size))];
    new.cells[waiting[0].1] = b'K';
    let shortcut_percent = dice.pick(&[0, 20]);
    while let Some((from, place)) = dice.take(&mut waiting) {
        for next in old.open_neighbours(from) {
            if std::mem::replace(&mut is_laid[next], true) {
                continue;
            }
            let is_skipped = old.cells[next] == b'.' && dice.percent(shortcut_percent);
            let free = |near: usize| new.neighbours(near).filter(|&spot| new.cells[spot] == b'#').collect::<Vec<_>>();
            let spot = match dice.take(&mut free(place)) {
                Some(spot) if !is_skipped => spot,
                _ if old.cells[next] == b'.' => {
                    waiting.push((next, place));
                    continue;
                }
                _ => dice.take(&mut new.find(|cell| cell != b'#').into_iter().flat_map(free).collect())?,
            };
            new.cells[spot] = old.cells[next];
            waiting.push((next, spot));
        }
    }
    new.finish().ok()
}
