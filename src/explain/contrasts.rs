//! Experiments that keep one feature of a failing input and drop the rest.
//!
//! Features come together: a long route needs a large maze and many keys. Only an input with one
//! of them alone shows which is the cause.

use super::models::MAX_CHEAP_KEY_KINDS;
use super::needs::{NOTABLE_MINUTES, NOTABLE_SIZE};
use crate::generate::{Dice, Family, SMALL_MAX_SIZE};
use crate::maze::{Grid, MAX_SIZE, MAX_SNAKES, Maze};
use crate::solvers::solve;

fn parsed(text: &str) -> Maze {
    text.parse().expect("a valid maze")
}

/// Nine keys on the shortest route that can hold them.
pub(super) fn only_nine_keys() -> Vec<Maze> {
    vec![parsed("4 9\nK123\n7654\n89T#\n####")]
}

/// Five snakes that all have to be killed.
pub(super) fn only_five_snakes() -> Vec<Maze> {
    vec![parsed("3 0\nKSS\n##S\nTSS")]
}

/// Mazes that a visited set without snakes fails, and one of its look-alikes passes. In the first, the
/// best route reaches the key later than another but in fewer steps. In the second, the two routes
/// take different copies of a key, and meet afterwards.
pub(super) fn against_look_alikes() -> [Maze; 2] {
    ["5 1\nT####\nKSSS1\n.....\n#####\n#####", "4 2\n2SST\n2#.K\n.S1S\n####"].map(parsed)
}

/// The size of this maze, with nothing in it but a way from one corner to the other.
pub(super) fn only_size(maze: &Maze) -> Vec<Maze> {
    let size = maze.size();
    let mut grid = Grid::filled(size, b'#');
    (0..size).flat_map(|line| [line, line * size + size - 1]).for_each(|cell| grid.set(cell, b'.'));
    grid.set(0, b'K');
    grid.set(size * size - 1, b'T');
    vec![grid.finish().expect("it has K and T")]
}

/// The same maze inside a wall, if there is room for one.
pub(super) fn walled_in(maze: &Maze) -> Option<Maze> {
    maze.to_grid().window(maze.size() + 2, -1, -1).finish().ok()
}

/// The same maze with only the first copy of each key.
pub(super) fn single_keys(maze: &Maze) -> Maze {
    let mut grid = maze.to_grid();
    for digit in b'1'..=b'9' {
        grid.find(|cell| cell == digit).into_iter().skip(1).for_each(|copy| grid.set(copy, b'.'));
    }
    grid.finish().expect("floor breaks no rule")
}

/// As many states as this maze has and more, but a short route.
fn without_walls(maze: &Maze) -> Vec<Maze> {
    let mut grid = maze.to_grid();
    grid.replace(|cell| cell == b'#', b'.');
    vec![grid.finish().expect("floor breaks no rule")]
}

/// Winding corridors half as wide again as this maze, which a solver searches quickly.
fn longer_routes(dice: &mut Dice, maze: &Maze) -> [Vec<Maze>; 3] {
    let size = (maze.size() * 3 / 2).min(MAX_SIZE);
    [0, 1, 2].map(|turn| vec![Family::Corridor.generate(dice, size..=size, turn, &[])])
}

/// Copies of the last maze, with as many snakes in all as the sequence has. A solver that fails them
/// counts snakes across mazes. `None` if the copies are heavy, since a memory leak would fail them too.
pub(super) fn only_snake_count(mazes: &[Maze]) -> Option<Vec<Maze>> {
    let (last, total) = (mazes.last()?, mazes.iter().map(Maze::snake_count).sum::<usize>());
    let has_many = last.snake_count() > 0 && total > MAX_SNAKES;
    has_many.then(|| vec![last.clone(); total.div_ceil(last.snake_count()) + 1]).filter(|copies| !is_heavy(copies))
}

/// Whether a sequence has a large maze, and more states than any maze has cells: the least that a queue holds.
pub(super) fn is_heavy(mazes: &[Maze]) -> bool {
    mazes.iter().any(|maze| maze.size() > SMALL_MAX_SIZE)
        && mazes.iter().map(Maze::state_count).sum::<usize>() > MAX_SIZE * MAX_SIZE
}

/// The same cells, with one state each.
pub(super) fn fewer_states(mazes: &[Maze]) -> Vec<Maze> {
    let emptied = |maze: &Maze| {
        let mut grid = Grid { key_kinds: 0, ..maze.without_snakes().to_grid() };
        grid.remove_spare_keys();
        grid.finish().expect("a maze needs no keys")
    };
    mazes.iter().map(emptied).collect()
}

/// A maze as large as any of these, twice over, with a short way in its first row; and the same with
/// the way in its last. They differ only in which part of a table they use.
pub(super) fn first_and_last_row(mazes: &[Maze]) -> Option<[Vec<Maze>; 2]> {
    const HALF_TURN: usize = 3;
    let size = mazes.iter().map(Maze::size).max().filter(|&size| size > SMALL_MAX_SIZE)?;
    let mut grid = Grid::filled(size, b'#');
    grid.cells[..3].copy_from_slice(b"K.T");
    let maze = grid.finish().expect("it has K and T");
    Some([0, HALF_TURN].map(|orientation| vec![maze.oriented(orientation); 2]))
}

/// The experiments that bear on this input.
pub(super) fn of(dice: &mut Dice, failing: &[Maze]) -> Vec<Vec<Maze>> {
    let [maze] = failing else {
        let rows = first_and_last_row(failing).into_iter().flatten();
        return rows.chain(is_heavy(failing).then(|| fewer_states(failing))).chain(only_snake_count(failing)).collect();
    };
    let mut inputs = Vec::from_iter(walled_in(maze).map(|maze| vec![maze]));
    inputs.extend((maze.key_kinds() > MAX_CHEAP_KEY_KINDS).then(only_nine_keys));
    inputs.extend((maze.snake_count() == MAX_SNAKES).then(only_five_snakes));
    if maze.size() >= NOTABLE_SIZE || solve(maze) >= Some(NOTABLE_MINUTES) {
        inputs.push(only_size(maze));
        inputs.extend(longer_routes(dice, maze));
        inputs.push(without_walls(maze));
    }
    inputs
}
