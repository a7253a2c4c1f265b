//! Small random changes that keep a maze valid and add no spare key.

use super::Dice;
use crate::maze::{Grid, MAX_KEY_KINDS, MIN_SIZE, Maze, is_item};

/// A change may not apply to a maze, or may break a rule. After so many tries the maze stays as it is.
const ATTEMPTS: usize = 8;
/// A wall that trades places with an item mostly becomes floor, so that the passage stays open.
const KEEP_OPEN_PERCENT: usize = 70;
/// An item in a dead end forces a route to turn back, but one on the floor leaves the shape alone.
const SPUR_PERCENT: usize = 30;

#[derive(Clone, Copy)]
enum Mutation {
    AddWall,
    RemoveWall,
    AddSnake,
    MoveItem,
    NudgeItem,
    SwapItems,
    ChangeKeys,
    RemoveItem,
    Resize,
    ShiftOrTurn,
}

/// Changes to one cell weigh more, since they keep more of what made the maze hard.
const MUTATIONS: [(Mutation, usize); 10] = {
    use Mutation::*;
    [
        (AddWall, 2),
        (RemoveWall, 2),
        (AddSnake, 2),
        (MoveItem, 2),
        (NudgeItem, 2),
        (SwapItems, 1),
        (ChangeKeys, 2),
        (RemoveItem, 1),
        (Resize, 1),
        (ShiftOrTurn, 1),
    ]
};

/// A maze one change away, no larger than `max_size` unless it already was.
pub(crate) fn mutate(dice: &mut Dice, maze: &Maze, max_size: usize) -> Maze {
    let changed =
        |dice: &mut Dice| change(dice, maze.to_grid(), max_size)?.finish().ok().filter(|changed| changed != maze);
    (0..ATTEMPTS).find_map(|_| changed(dice)).unwrap_or_else(|| maze.clone())
}

fn change(dice: &mut Dice, mut grid: Grid, max_size: usize) -> Option<Grid> {
    let size = grid.size;
    match dice.weighted(&MUTATIONS) {
        Mutation::AddWall => grid.set(spot(dice, &grid, b'.')?, b'#'),
        Mutation::RemoveWall => grid.set(wall_beside_floor(dice, &grid)?, b'.'),
        Mutation::AddSnake => {
            // A sixth snake takes the place of another.
            let new_snake = free_spot(dice, &grid)?;
            if grid.room_for_snakes() == 0 {
                grid.set(spot(dice, &grid, b'S')?, b'.');
            }
            grid.cells[new_snake] = b'S';
        }
        Mutation::MoveItem => {
            let (item, to) = (item(dice, &grid)?, free_spot(dice, &grid)?);
            grid.cells[to] = std::mem::replace(&mut grid.cells[item], b'.');
        }
        Mutation::NudgeItem => {
            let item = item(dice, &grid)?;
            let next = dice.take(&mut grid.neighbours(item).collect())?;
            grid.cells.swap(item, next);
            if grid.cells[item] == b'#' && dice.percent(KEEP_OPEN_PERCENT) {
                grid.cells[item] = b'.';
            }
        }
        Mutation::SwapItems => {
            let (first, second) = (item(dice, &grid)?, item(dice, &grid)?);
            grid.cells.swap(first, second);
        }
        Mutation::ChangeKeys => change_keys(dice, &mut grid)?,
        Mutation::RemoveItem => grid.set(item(dice, &grid)?, dice.pick(b".#")),
        Mutation::Resize if size < max_size && dice.coin() => {
            grid = grid.stretched(dice.within(0..=size), dice.within(0..=size))
        }
        Mutation::Resize if size > MIN_SIZE => grid = grid.without_lines(dice.below(size), dice.below(size)),
        Mutation::Resize | Mutation::ShiftOrTurn => {
            grid = if dice.coin() {
                grid.window(size, dice.pick(&[-1, 0, 1]), dice.pick(&[-1, 0, 1]))
            } else {
                grid.oriented(dice.below(Grid::ORIENTATIONS))
            }
        }
    }
    Some(grid)
}

fn change_keys(dice: &mut Dice, grid: &mut Grid) -> Option<()> {
    let kind = dice.within(1..=usize::from(grid.key_kinds) + 1) as u8;
    let exists = kind <= grid.key_kinds;
    match dice.below(4) {
        0 if exists => grid.remove_key_kind(kind),
        1 if exists => {
            let copy = free_spot(dice, grid)?;
            grid.cells[copy] = b'0' + kind;
        }
        _ if grid.key_kinds < MAX_KEY_KINDS => {
            let spot = free_spot(dice, grid)?;
            grid.cells.iter_mut().filter(|cell| (b'0' + kind..b'9').contains(cell)).for_each(|later| *later += 1);
            grid.cells[spot] = b'0' + kind;
            grid.key_kinds += 1;
        }
        _ => return None,
    }
    Some(())
}

fn spot(dice: &mut Dice, grid: &Grid, wanted: u8) -> Option<usize> {
    dice.take(&mut grid.find(|cell| cell == wanted))
}

fn item(dice: &mut Dice, grid: &Grid) -> Option<usize> {
    dice.take(&mut grid.find(is_item))
}

fn wall_beside_floor(dice: &mut Dice, grid: &Grid) -> Option<usize> {
    let open = dice.take(&mut grid.find(|cell| cell != b'#'))?;
    dice.take(&mut grid.neighbours(open).filter(|&next| grid.cells[next] == b'#').collect())
}

/// Floor, or a wall that would make a spur.
fn free_spot(dice: &mut Dice, grid: &Grid) -> Option<usize> {
    let spur = if dice.percent(SPUR_PERCENT) { wall_beside_floor(dice, grid) } else { None };
    spur.or_else(|| spot(dice, grid, b'.')).or_else(|| wall_beside_floor(dice, grid))
}

/// `maze` with a random block of its cells taken from `donor`, as far as the rules allow.
pub(crate) fn cross(dice: &mut Dice, maze: &Maze, donor: &Maze) -> Maze {
    let mut grid = maze.to_grid();
    let side = maze.size().min(donor.size());
    let (height, width) = (dice.within(1..=side), dice.within(1..=side));
    let mut corner = |size: usize| dice.within(0..=size - height) * size + dice.within(0..=size - width);
    let (to, from) = (corner(maze.size()), corner(donor.size()));
    for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
        let target = to + row * maze.size() + column;
        let cell = match donor.cells()[from + row * donor.size() + column] {
            b'K' | b'T' => b'.',
            b'S' if grid.room_for_snakes() == 0 => b'.',
            cell => cell,
        };
        if !matches!(grid.cells[target], b'K' | b'T') {
            grid.cells[target] = cell;
        }
    }
    grid.remove_spare_keys();
    grid.finish().expect("K and T are kept, and snakes counted")
}

/// `maze` with digits above M: either its last kinds are no longer needed, or floor gets some.
pub(crate) fn with_spare_keys(dice: &mut Dice, maze: &Maze) -> Maze {
    let mut grid = maze.to_grid();
    if grid.key_kinds == MAX_KEY_KINDS || (grid.key_kinds > 0 && dice.coin()) {
        grid.key_kinds -= dice.low(1..=grid.key_kinds.into()) as u8;
    } else {
        let digit = b'0' + dice.low(usize::from(grid.key_kinds) + 1..=9) as u8;
        let copies = dice.within(1..=grid.size);
        grid.scatter(dice, &mut grid.floor(), digit, copies);
    }
    grid.finish().expect("digits break no rule")
}
