//! A loop on which paying for snakes and going round differ by five minutes or less.

use super::Dice;
use crate::generate::place::many_snakes;
use crate::maze::{Grid, MAX_SNAKES};

/// The largest side of a loop: five snakes cannot balance a longer detour.
const MAX_SIDE: usize = 6;
/// How often the way through the snakes is made no faster. Only then can a late arrival win.
const SNAKE_WAY_SLOWER_PERCENT: usize = 60;
/// A later stop among the snakes makes the route cross them again; one elsewhere gives variety.
const STOP_BY_SNAKES_PERCENT: usize = 70;
/// A loop two cells wide has no wall inside, so routes can change sides.
const THIN_SIDE_PERCENT: usize = 25;
/// A stop on a spur leaves the loop's cells free for snakes.
const SPUR_PERCENT: usize = 80;

pub(super) fn near_tie(dice: &mut Dice, size: usize) -> Grid {
    let mut grid = Grid::filled(size, b'#');
    let ring = ring(dice, size);
    ring.iter().for_each(|&cell| grid.cells[cell] = b'.');

    // Each way takes its steps plus its snakes, and the way through the snakes is meant to take `margin` longer.
    let snakes = many_snakes(dice).min(ring.len() - 3);
    let on_the_way_round = dice.pick(&[0, 0, 0, 0, 1, 2, 3, 3]).min(snakes - 1);
    let on_the_snake_way = snakes - on_the_way_round;
    let margin = dice.within(0..=2 * MAX_SNAKES) as isize - MAX_SNAKES as isize;
    let margin = if dice.percent(SNAKE_WAY_SLOWER_PERCENT) { margin.abs() } else { margin };
    let steps = (ring.len() + on_the_way_round - on_the_snake_way).saturating_add_signed(margin) / 2;
    let steps = steps.clamp(2, ring.len() - 1);
    let (snake_way, way_round) = (&ring[1..steps], &ring[steps + 1..]);
    grid.cells[ring[0]] = b'K';
    grid.add_key(ring[steps]);

    // Later stops lie on or beside the loop, mostly where reaching them crosses the snakes again.
    let later_stops = dice.pick(&[1, 1, 2, 2, 3, 4]);
    for remaining in (0..later_stops).rev() {
        let anchor = if dice.percent(STOP_BY_SNAKES_PERCENT) {
            snake_way[dice.low(0..=snake_way.len() - 1)]
        } else {
            dice.pick(&ring)
        };
        match spot_near(dice, &grid, anchor) {
            Some(spot) if remaining > 0 => grid.add_key(spot),
            Some(spot) => grid.cells[spot] = b'T',
            None => {}
        }
    }
    if !grid.cells.contains(&b'T') {
        let mut anywhere = grid.find(|cell| cell != b'K');
        grid.scatter(dice, &mut anywhere, b'T', 1);
    }
    grid.scatter_snakes(dice, snake_way.to_vec(), on_the_snake_way);
    grid.scatter_snakes(dice, way_round.to_vec(), on_the_way_round);
    grid
}

/// The cells round a rectangle, in order from a random one.
fn ring(dice: &mut Dice, size: usize) -> Vec<usize> {
    let mut side = || {
        let longest = size.min(MAX_SIDE);
        let length = if dice.percent(THIN_SIDE_PERCENT) { 2 } else { dice.within(3.min(longest)..=longest) };
        let first = dice.within(0..=size - length);
        (first, first + length - 1)
    };
    let ((top, bottom), (left, right)) = (side(), side());
    let mut ring: Vec<_> = (left..right).map(|column| top * size + column).collect();
    ring.extend((top..bottom).map(|row| row * size + right));
    ring.extend((left + 1..=right).rev().map(|column| bottom * size + column));
    ring.extend((top + 1..=bottom).rev().map(|row| row * size + left));
    let first = dice.below(ring.len());
    ring.rotate_left(first);
    ring
}

/// A wall beside `anchor` to open as a spur or, failing that, the anchor or some other floor.
fn spot_near(dice: &mut Dice, grid: &Grid, anchor: usize) -> Option<usize> {
    let mut spurs: Vec<_> = grid
        .neighbours(anchor)
        .filter(|&wall| grid.cells[wall] == b'#' && grid.open_neighbours(wall).count() == 1)
        .collect();
    let spur = dice.take(&mut spurs).filter(|_| dice.percent(SPUR_PERCENT));
    spur.or(Some(anchor).filter(|&anchor| grid.cells[anchor] == b'.')).or_else(|| dice.take(&mut grid.floor()))
}
