//! The longest routes, the widest frontiers, the edges, and goals just out of reach.

use super::Dice;
use crate::generate::place::many_snakes;
use crate::maze::{FAR, Grid, MAX_SIZE, Maze};

/// Most mazes go to their family's extreme. The rest vary, for faults that the extreme would hide.
const EXTREME_PERCENT: usize = 75;
/// The least distance from the start within which nine keys and five snakes fit.
const CLUSTER_RADIUS: usize = 3;
/// A wall on the rim forces the long way round, which a step off the edge would cut short.
const BROKEN_RIM_PERCENT: usize = 40;
/// Otherwise a key is sealed in, and another copy of it may leave the maze solvable.
const SEALED_GOAL_PERCENT: usize = 60;

/// One winding corridor, with the keys at alternate ends.
pub(super) fn corridor(dice: &mut Dice, size: usize) -> Grid {
    let shape = if dice.coin() && size > 5 { staircases(size) } else { switchbacks(size) };
    let mut grid = shape.oriented(dice.below(Grid::ORIENTATIONS));
    let farthest = |distances: &[u16]| (0..distances.len()).max_by_key(|&cell| distances[cell] % FAR).unwrap_or(0);
    let distances = grid.distances(farthest(&grid.distances(grid.floor()[0])));
    let way = grid.way_back(&distances, farthest(&distances));

    let stop_count = (2 + if dice.percent(EXTREME_PERCENT) { 9 } else { dice.within(0..=8) }).min(way.len());
    // Innermost first, so that no leg picks up a later key on its way.
    let from_end = |stop: usize| (stop_count - 1 - stop) / 2;
    let stops: Vec<_> = (0..stop_count)
        .map(|stop| if stop % 2 == 0 { way[from_end(stop)] } else { way[way.len() - 1 - from_end(stop)] })
        .collect();
    grid.place_tour(&stops);
    // A power of two apart, so that a cell number that is too narrow mixes them up.
    let stride = dice.pick(&[1, 16, 256, 256, 1024]).min((size * size / 4).next_power_of_two());
    let anchor = dice.pick(&way);
    let snakes = dice.pick(&[0, 2, 5, 5]);
    grid.scatter_snakes(dice, way.into_iter().filter(|cell| cell % stride == anchor % stride).collect(), snakes);
    grid
}

/// Three snakes in one row and two in the row above are six distances apart.
const WIDTHS_PER_MAZE: usize = 6;
pub(in crate::generate) const STAGGERED_MAZES: usize = MAX_SIZE / WIDTHS_PER_MAZE;

/// In a table whose rows are too short, the end of one row is the start of the next. Numbers 1 to
/// [`STAGGERED_MAZES`] together put two snakes into one place for every such width.
pub(in crate::generate) fn staggered_snakes(size: usize, number: usize) -> Maze {
    let mut grid = Grid::filled(size, b'#');
    let far = (number * WIDTHS_PER_MAZE + 3).min(size - 1);
    (3..=far).for_each(|column| grid.set(size + column, b'.'));
    grid.cells[2 * size..][..4].copy_from_slice(b"SSS.");
    for (cell, item) in [(far, b'K'), (size + far, b'S'), (size + far - 3, b'S'), (3 * size, b'T')] {
        grid.set(cell, item);
    }
    grid.finish().expect("the five snakes lie apart")
}

/// Every other row, joined at alternate ends: half of the cells.
fn switchbacks(size: usize) -> Grid {
    let mut grid = Grid::filled(size, b'.');
    for (row, cells) in grid.cells.chunks_mut(size).enumerate().filter(|(row, _)| row % 2 == 1) {
        cells.fill(b'#');
        cells[if row % 4 == 1 { size - 1 } else { 0 }] = b'.';
    }
    grid
}

/// Diagonal stairs joined at alternate ends: nearly two thirds of the cells.
fn staircases(size: usize) -> Grid {
    let mut grid = Grid::filled(size, b'.');
    for diagonal in (2..2 * size - 2).step_by(3) {
        let rows = diagonal.saturating_sub(size - 1)..=diagonal.min(size - 1);
        let gap = if diagonal % 2 == 0 { *rows.start() } else { *rows.end() };
        rows.filter(|&row| row != gap).for_each(|row| grid.cells[row * size + diagonal - row] = b'#');
    }
    grid
}

/// Hardly a wall, with every snake and key near the start: all 320 layers of states fill at once.
pub(super) fn open_field(dice: &mut Dice, size: usize) -> Grid {
    let mut grid = Grid::filled(size, b'.');
    let centre = size / 2 * size + size / 2;
    let radius = if dice.percent(EXTREME_PERCENT) { CLUSTER_RADIUS } else { size };
    let distances = grid.distances(centre);
    let mut nearby: Vec<_> =
        (1..size * size).filter(|&cell| cell != centre && usize::from(distances[cell]) <= radius).collect();
    let mut stops = vec![centre];
    stops.extend((0..9).filter_map(|_| dice.take(&mut nearby)));
    stops.push(0);
    grid.place_tour(&stops);
    grid.scatter_snakes(dice, nearby, 5);
    let walls = size * size * dice.pick(&[0, 0, 10]) / 100;
    grid.scatter(dice, &mut grid.floor(), b'#', walls);
    grid
}

/// Everything lies in the corners and along the edges.
pub(super) fn edges(dice: &mut Dice, size: usize) -> Grid {
    let mut grid = Grid::filled(size, b'.');
    let (mut rim, mut inside): (Vec<_>, Vec<_>) = (0..size * size).partition(|&cell| grid.neighbours(cell).count() < 4);
    let walls = inside.len() * dice.pick(&[100, 100, 90, 30]) / 100;
    grid.scatter(dice, &mut inside, b'#', walls);

    let mut corners = vec![0, size - 1, size * (size - 1), size * size - 1];
    rim.retain(|cell| !corners.contains(cell));
    let corner_count = dice.pick(&[4, 4, 2, 0]);
    let mut spots: Vec<_> = (0..corner_count).filter_map(|_| dice.take(&mut corners)).collect();
    let more = dice.low(0..=7) + 2usize.saturating_sub(spots.len());
    spots.extend((0..more).filter_map(|_| dice.take(&mut rim).or_else(|| dice.take(&mut corners))));
    let stops: Vec<_> = std::iter::from_fn(|| dice.take(&mut spots)).collect();
    grid.place_tour(&stops);

    let blocks = usize::from(dice.percent(BROKEN_RIM_PERCENT));
    grid.scatter(dice, &mut rim, b'#', blocks);
    let snakes = many_snakes(dice);
    grid.scatter_snakes(dice, grid.walk(&stops), snakes);
    grid
}

/// A goal or a key behind a wall so thin that a diagonal step, or one off the edge, would pass it.
pub(super) fn sealed(dice: &mut Dice, size: usize) -> Grid {
    let mut grid = if dice.coin() { super::scattered::swarm(dice, size) } else { open_field(dice, size) };
    let is_goal = dice.percent(SEALED_GOAL_PERCENT) || grid.key_kinds == 0;
    let target = dice.take(&mut grid.find(|cell| if is_goal { cell == b'T' } else { cell.is_ascii_digit() }));
    let distances = grid.distances(target.unwrap_or(0));
    let radius = dice.low(1..=size / 2) as u16;
    for (cell, distance) in grid.cells.iter_mut().zip(distances) {
        if distance == radius && !matches!(cell, b'K' | b'T') {
            *cell = b'#';
        }
    }
    grid
}
