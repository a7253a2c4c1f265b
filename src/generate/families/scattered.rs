//! Mazes whose cells are placed at random.

use super::Dice;
use crate::maze::{Grid, MAX_KEY_KINDS, MAX_SNAKES};

/// A maze without one kind of key is impossible and tests little else, so few are made.
const SWARM_ABSENT_KIND_PERCENT: usize = 8;
/// More, since this family is the one that aims at keys.
const MANY_KEYS_ABSENT_KIND_PERCENT: usize = 20;

/// An open grid with `K` and `T`, and the cells still free.
fn with_start_and_goal(dice: &mut Dice, size: usize) -> (Grid, Vec<usize>) {
    let mut grid = Grid::filled(size, b'.');
    let mut free = grid.floor();
    grid.scatter(dice, &mut free, b'K', 1);
    grid.scatter(dice, &mut free, b'T', 1);
    (grid, free)
}

pub(super) fn uniform(dice: &mut Dice, size: usize) -> Grid {
    let (mut grid, mut free) = with_start_and_goal(dice, size);
    grid.key_kinds = dice.within(0..=free.len().min(MAX_KEY_KINDS.into())) as u8;
    for kind in 1..=grid.key_kinds {
        grid.scatter(dice, &mut free, b'0' + kind, 1);
    }
    let snakes = dice.within(0..=free.len().min(MAX_SNAKES));
    grid.scatter(dice, &mut free, b'S', snakes);
    grid.scatter(dice, &mut free, b'#', (size * size + 2) / 5);
    grid
}

/// Each maze switches some features off and skews the rest.
pub(crate) fn swarm(dice: &mut Dice, size: usize) -> Grid {
    let (mut grid, mut free) = with_start_and_goal(dice, size);
    grid.key_kinds = dice.pick(&[0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9]).min(free.len()) as u8;
    let absent_kind = if dice.percent(SWARM_ABSENT_KIND_PERCENT) { dice.within(1..=9) as u8 } else { 0 };
    for kind in (1..=grid.key_kinds).filter(|&kind| kind != absent_kind) {
        grid.scatter(dice, &mut free, b'0' + kind, 1);
    }
    let snakes = dice.pick(&[0, 1, 2, 3, 4, 5, 5, 5, 5]);
    grid.scatter(dice, &mut free, b'S', snakes);
    let wall_percent = dice.pick(&[0, 10, 20, 30, 40]);
    let copy_percent = dice.pick(&[0, 0, 0, 5, 30]);
    for spot in free {
        if dice.percent(wall_percent) {
            grid.cells[spot] = b'#';
        } else if grid.key_kinds > 0 && dice.percent(copy_percent) {
            let kind = dice.within(1..=grid.key_kinds.into()) as u8;
            grid.cells[spot] = if kind == absent_kind { b'.' } else { b'0' + kind };
        }
    }
    grid
}

/// Up to nine kinds, several copies of each, and sometimes none of one.
pub(super) fn many_keys(dice: &mut Dice, size: usize) -> Grid {
    let (mut grid, mut free) = with_start_and_goal(dice, size);
    let kinds = if dice.coin() { 9 } else { dice.within(1..=9) };
    grid.key_kinds = kinds.min(free.len()) as u8;
    let walls = (free.len() - usize::from(grid.key_kinds)) * dice.pick(&[0, 15, 30]) / 100;
    grid.scatter(dice, &mut free, b'#', walls);
    let most_copies = (free.len() / usize::from(grid.key_kinds)).clamp(1, dice.pick(&[2, 4, 30, 1000]));
    for kind in 1..=grid.key_kinds {
        let copies = dice.within(1..=most_copies);
        grid.scatter(dice, &mut free, b'0' + kind, copies);
    }
    let snakes = dice.within(0..=MAX_SNAKES);
    grid.scatter(dice, &mut free, b'S', snakes);
    if dice.percent(MANY_KEYS_ABSENT_KIND_PERCENT) {
        let last = usize::from(grid.key_kinds);
        let any = dice.within(1..=last);
        let absent = b'0' + dice.pick(&[1, last, any]) as u8;
        grid.replace(|cell| cell == absent, b'.');
    }
    grid
}
