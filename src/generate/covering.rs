//! The covering set: every size, and every pair and value at which a fault could hide.
//!
//! Each maze is one corridor among walls, so it is cheap to search, and the corridor reaches the last row and column.

use super::Dice;
use crate::maze::{Grid, MAX_KEY_KINDS, MAX_SNAKES, MIN_SIZE, Maze, SMALL_MAX_SIZE};

/// Every answer up to this has a maze.
const EVERY_ANSWER_UP_TO: usize = 300;
/// Each of these has one too, and so have its two neighbours. No corridor is long enough for 65,536.
const ROUND_ANSWERS: [usize; 9] = [512, 1000, 1024, 2048, 4096, 8192, 10_000, 16_384, 32_768];
/// Past the round numbers at which a list of a key's copies may end.
const USELESS_COPIES: [usize; 4] = [20, 70, 300, 1100];
const NEIGHBOUR_SIZES: [usize; 6] = [3, 4, 7, 10, 30, 100];
/// Nearly every draw fits, unless the sizes allowed leave no room at all.
const MAX_DRAWS: usize = 40;
const KINDS: usize = MAX_KEY_KINDS as usize;

/// Runs of mazes, each of which is to stay together. What does not fit in `max_size` is left out.
pub(crate) fn covering_set(max_size: usize) -> Vec<Vec<Maze>> {
    let dice = &mut Dice::seeded(&[max_size as u64]);
    let round = ROUND_ANSWERS.iter().flat_map(|&round| round - 1..=round + 1);
    let mut mazes = sizes_and_pairs(dice, max_size);
    mazes.extend((1..=EVERY_ANSWER_UP_TO).chain(round).filter_map(|answer| with_answer(dice, answer, max_size)));
    mazes.extend(USELESS_COPIES.iter().flat_map(|&copies| with_copies(dice, copies, max_size)));
    let sizes = NEIGHBOUR_SIZES.iter().filter(|&&size| size <= max_size);
    mazes.into_iter().map(|maze| vec![maze]).chain(sizes.map(|&size| neighbours(dice, size))).collect()
}

/// Every N, and every pair from N's ten, M and the number of snakes.
fn sizes_and_pairs(dice: &mut Dice, max_size: usize) -> Vec<Maze> {
    let pairs = (0..max_size.div_ceil(10)).flat_map(|ten| (0..=KINDS).map(move |kinds| (ten, kinds)));
    let maze = |(ten, kinds): (usize, usize)| {
        let snakes = (kinds + ten) % (MAX_SNAKES + 1);
        // The smallest sizes have no room for many keys.
        let size = (10 * ten + 1 + (kinds + 3 * ten) % 10).max((kinds + snakes + 4) / 2).max(MIN_SIZE).min(max_size);
        staircase(dice, size, kinds, snakes)
    };
    pairs.filter_map(maze).collect()
}

/// From corner to corner, with the keys in any order along it.
fn staircase(dice: &mut Dice, size: usize, kinds: usize, snakes: usize) -> Option<Maze> {
    let mut steps = [vec![1; size - 1], vec![size; size - 1]].concat();
    let mut path = vec![0];
    while let Some(step) = dice.take(&mut steps) {
        path.push(path[path.len() - 1] + step);
    }
    let mut between = vec![b'.'; (path.len() - 2).checked_sub(kinds + snakes)?];
    between.extend((b'1'..).take(kinds).chain(vec![b'S'; snakes]));
    let mut cells = vec![b'K'];
    cells.extend(std::iter::from_fn(|| dice.take(&mut between)).chain([b'T']));
    if dice.coin() {
        cells.reverse();
    }
    Some(along(size, &path, &cells))
}

/// The keys lie at alternate ends with the snakes between them, and the goal where the rest of the time leads.
fn with_answer(dice: &mut Dice, answer: usize, max_size: usize) -> Option<Maze> {
    let draws = (0..MAX_DRAWS).filter_map(|draw| {
        let kinds = if draw < MAX_DRAWS / 2 { dice.within(0..=KINDS) } else { dice.pick(&[0, KINDS]) };
        let snakes = dice.within(0..=if answer > EVERY_ANSWER_UP_TO { 1 } else { MAX_SNAKES });
        let steps = answer.checked_sub(snakes)?;
        let span = steps / (kinds + 1) + kinds / 2 + dice.below(3);
        let mut cells = vec![b'.'; span + 1];
        let (mut at, mut left) = (0_usize, steps);
        cells[0] = b'K';
        for kind in 0..kinds {
            let next = if kind % 2 == 0 { span.checked_sub(kind / 2)? } else { kind / 2 + 1 };
            *cells.get_mut(next).filter(|cell| **cell == b'.')? = b'1' + kind as u8;
            (left, at) = (left.checked_sub(at.abs_diff(next))?, next);
        }
        let goal = if kinds % 2 == 0 { at + left } else { at.checked_sub(left)? };
        cells.resize(cells.len().max(goal + 1), b'.');
        *cells.get_mut(goal).filter(|cell| **cell == b'.')? = b'T';
        let mut passed: Vec<_> = (0..if kinds > 0 { span } else { goal }).filter(|&at| cells[at] == b'.').collect();
        for _ in 0..snakes {
            cells[dice.take(&mut passed)?] = b'S';
        }
        let least = least_size(cells.len());
        let size = dice.within(least..=least.max(SMALL_MAX_SIZE)).min(max_size);
        (size >= least).then(|| along(size, &serpentine(size), &cells))
    });
    // A small maze costs less, and a judge's file may hold more of them.
    let mut large = None;
    for maze in draws {
        if maze.size() <= SMALL_MAX_SIZE {
            return Some(maze);
        }
        large = Some(maze);
    }
    large
}

/// The one copy that the best route takes is the farthest from the start, from the goal, or from both. Each
/// corridor also runs the other way, which changes the order in which the copies are read. At an end the copy is a
/// step out of the way, or a search that has lost sight of it would still walk over it.
fn with_copies(dice: &mut Dice, copies: usize, max_size: usize) -> Vec<Maze> {
    let earlier: Vec<_> = (b'1'..).take(dice.below(3)).collect();
    let kind = b'1' + earlier.len() as u8;
    let (useless, gap) = (&vec![kind; copies][..], &vec![b'.'; copies + earlier.len() + 2][..]);
    let corridors = [
        [useless, b".K", &earlier, gap, b"T", &[kind]].concat(),
        [useless, b".T", gap, b"K", &earlier, &[kind]].concat(),
        [useless, b"K", &earlier, gap, &[kind], gap, b"T", useless].concat(),
    ];
    let both_ways = corridors.into_iter().flat_map(|cells| [cells.iter().rev().copied().collect(), cells]);
    let sized = both_ways.map(|cells: Vec<u8>| (least_size(cells.len()), cells)).filter(|(size, _)| *size <= max_size);
    sized.map(|(size, cells)| along(size, &serpentine(size), &cells)).collect()
}

/// One maze twice, and then again after each of some that differ from it in one thing.
fn neighbours(dice: &mut Dice, size: usize) -> Vec<Maze> {
    let maze = staircase(dice, size, (size / 3).min(3), usize::from(size > 3)).expect("there is room");
    let (grid, floor) = (maze.to_grid(), maze.to_grid().find(|cell| cell == b'.'));
    let changed = |index: usize, cell| {
        let mut grid = grid.clone();
        grid.set(index, cell);
        grid
    };
    let others = [
        Grid { key_kinds: grid.key_kinds + 1, ..grid.clone() },
        changed(floor[0], b'S'),
        changed(floor[floor.len() - 1], b'S'),
        changed(floor[floor.len() / 2], b'#'),
    ];
    let others = others.into_iter().flat_map(|other| [other.finish().expect("it is still legal"), maze.clone()]);
    [maze.clone(), maze.clone()].into_iter().chain(others).collect()
}

/// From the last cell along every other row.
fn serpentine(size: usize) -> Vec<usize> {
    let row = |number: usize| {
        let columns = if number.is_multiple_of(2) { 0..size } else { size - 1..size };
        columns.map(move |column| number * size + if number % 4 < 2 { column } else { size - 1 - column })
    };
    (0..size).flat_map(row).map(|index| size * size - 1 - index).collect()
}

/// Of a serpentine with so many cells.
fn least_size(cells: usize) -> usize {
    (MIN_SIZE..).find(|size| size.div_ceil(2) * size + size / 2 >= cells).expect("the sizes have no end")
}

fn along(size: usize, path: &[usize], cells: &[u8]) -> Maze {
    let mut grid = Grid { key_kinds: crate::maze::highest_key_kind(cells), ..Grid::filled(size, b'#') };
    path.iter().zip(cells).for_each(|(&index, &cell)| grid.set(index, cell));
    grid.finish().expect("a corridor has one start, one goal and few snakes")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use pretty_assertions::assert_eq;

    use super::*;
    use crate::maze::MAX_SIZE;
    use crate::solvers::solve;

    fn solvable(max_size: usize) -> Vec<Maze> {
        covering_set(max_size).concat().into_iter().filter(|maze| solve(maze).is_some()).collect()
    }

    #[test]
    fn it_has_every_size_pair_and_answer() {
        let mazes = solvable(MAX_SIZE);
        let count = |key: fn(&Maze) -> (usize, usize)| mazes.iter().map(key).collect::<HashSet<_>>().len();
        assert_eq!(count(|maze| (maze.size(), 0)), 99);
        assert_eq!(count(|maze| ((maze.size() - 1) / 10, maze.key_kinds().into())), 10 * 10);
        assert_eq!(count(|maze| ((maze.size() - 1) / 10, maze.snake_count())), 10 * 6);
        assert_eq!(count(|maze| (maze.key_kinds().into(), maze.snake_count())), 10 * 6);
        let answers: HashSet<_> = mazes.iter().filter_map(solve).collect();
        let wanted = (1..=300).chain([511, 513, 999, 1001, 1023, 1024, 1025, 9999, 10_001, 32_767, 32_768, 32_769]);
        assert_eq!(wanted.filter(|answer| !answers.contains(answer)).collect::<Vec<_>>(), [0; 0]);
    }

    #[test]
    fn under_any_limit_it_has_every_size_up_to_that_and_reaches_the_last_cell() {
        for max_size in [2, 3, 5, 10, 11, 25, 64] {
            let mazes = solvable(max_size);
            assert!(mazes.iter().all(|maze| maze.cells().last() != Some(&b'#') && !maze.has_spare_key()));
            assert_eq!(mazes.iter().map(Maze::size).collect::<HashSet<_>>(), (2..=max_size).collect());
        }
    }

    #[test]
    fn only_one_of_many_copies_is_good_and_it_is_read_first_last_or_between() {
        let (mut places, mut dead_ends) = (HashSet::new(), 0);
        for maze in with_copies(&mut Dice::seeded(&[1]), 20, MAX_SIZE) {
            let copies = maze.to_grid().find(|cell| cell == b'0' + maze.key_kinds());
            let is_needed = |&&index: &&usize| {
                let mut grid = maze.to_grid();
                grid.set(index, b'.');
                solve(&grid.finish().unwrap()) > solve(&maze)
            };
            let [good] = copies.iter().filter(is_needed).collect::<Vec<_>>()[..] else { panic!("{maze:?}") };
            places.insert((*good == copies[0], *good == copies[copies.len() - 1]));
            let (size, open) = (maze.size(), maze.to_grid().find(|cell| cell != b'#'));
            let steps = |index: usize| (index / size).abs_diff(good / size) + (index % size).abs_diff(good % size);
            dead_ends += usize::from(open.iter().filter(|&&index| steps(index) == 1).count() == 1);
        }
        assert_eq!((places.len(), dead_ends), (3, 4));
    }
}
