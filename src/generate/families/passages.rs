//! Narrow passages, with keys at opposite ends and snakes between them.

use super::Dice;
use crate::generate::SMALL_MAX_SIZE;
use crate::generate::place::many_snakes;
use crate::maze::{FAR, Grid, MAX_SNAKES};

pub(super) fn passages(dice: &mut Dice, size: usize) -> Grid {
    let mut grid = carve(dice, size);
    let mut loop_closers: Vec<_> =
        grid.find(|cell| cell == b'#').into_iter().filter(|&wall| grid.open_neighbours(wall).count() >= 2).collect();
    let loops = dice.low(0..=size);
    grid.scatter(dice, &mut loop_closers, b'.', loops);

    let mut free = grid.floor();
    let kinds = if size > SMALL_MAX_SIZE { dice.pick(&[2, 4, 9, 9]) } else { dice.pick(&[1, 1, 2, 2, 3, 3, 4, 6, 9]) };
    let tries = dice.pick(&[1, 3, 8]);
    let mut stops = Vec::from_iter(dice.take(&mut free));
    let mut walk = Vec::new();
    for _ in 0..(kinds + 1).min(free.len()) {
        let distances = grid.distances(stops[stops.len() - 1]);
        let farthest = (0..tries).map(|_| dice.below(free.len())).max_by_key(|&choice| distances[free[choice]] % FAR);
        stops.push(free.swap_remove(farthest.unwrap_or(0)));
        walk.extend(grid.way_back(&distances, stops[stops.len() - 1]));
    }
    grid.place_tour(&stops);

    // First where the walk passes more than once, then anywhere on it.
    walk.sort_unstable();
    let crossed_again = walk.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
    let snakes = many_snakes(dice);
    grid.scatter_snakes(dice, crossed_again, snakes);
    let placed = MAX_SNAKES - grid.room_for_snakes();
    grid.scatter_snakes(dice, walk, snakes - placed);
    grid
}

/// A tree of passages one cell wide.
fn carve(dice: &mut Dice, size: usize) -> Grid {
    let mut grid = Grid::filled(size, b'#');
    let branching_percent = dice.pick(&[0, 10, 50]);
    let mut growing = vec![dice.below(size * size)];
    grid.cells[growing[0]] = b'.';
    let mut choices = Vec::new();
    while !growing.is_empty() {
        let tip = if dice.percent(branching_percent) { dice.below(growing.len()) } else { growing.len() - 1 };
        choices.clear();
        choices.extend(
            grid.neighbours(growing[tip])
                .filter(|&next| grid.cells[next] == b'#' && grid.open_neighbours(next).count() == 1),
        );
        match dice.take(&mut choices) {
            Some(next) => {
                grid.cells[next] = b'.';
                growing.push(next);
            }
            None => drop(growing.swap_remove(tip)),
        }
    }
    grid
}
