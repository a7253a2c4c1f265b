//! A loop on which paying for snakes and going round differ by five minutes or less.

use super::Dice;
use crate::generate::place::many_snakes;
use crate::maze::Grid;

/// The largest side of a loop: five snakes cannot balance a longer detour.
const MAX_SIDE: usize = 6;

pub(super) fn near_tie(dice: &mut Dice, size: usize) -> Grid {
    let mut grid = Grid::filled(size, b'#');
    let ring = ring(dice, size);
    ring.iter().for_each(|&cell| grid.cells[cell] = b'.');

    // Each way takes its steps plus its snakes, and the dear way is meant to take `margin` longer.
    let snakes = many_snakes(dice).min(ring.len() - 3);
    let on_the_way_round = dice.pick(&[0, 0, 0, 0, 1, 2, 3, 3]).min(snakes - 1);
    let on_the_dear_way = snakes - on_the_way_round;
    let margin = dice.within(0..=10) as isize - 5;
    let margin = if dice.percent(60) { margin.abs() } else { margin };
    let steps = (ring.len() + on_the_way_round - on_the_dear_way).saturating_add_signed(margin) / 2;
    let steps = steps.clamp(2, ring.len() - 1);
    let (dear_way, way_round) = (&ring[1..steps], &ring[steps + 1..]);
    grid.cells[ring[0]] = b'K';
    grid.add_key(ring[steps]);

    // Later stops lie on or beside the loop, mostly where reaching them crosses the snakes again.
    let later_stops = dice.pick(&[1, 1, 2, 2, 3, 4]);
    for remaining in (0..later_stops).rev() {
        let anchor = if dice.percent(70) { dear_way[dice.low(0..=dear_way.len() - 1)] } else { dice.pick(&ring) };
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
    grid.scatter_snakes(dice, dear_way.to_vec(), on_the_dear_way);
    grid.scatter_snakes(dice, way_round.to_vec(), on_the_way_round);
    grid
}

/// The cells round a rectangle, in order from a random one.
fn ring(dice: &mut Dice, size: usize) -> Vec<usize> {
    let mut side = || {
        let longest = size.min(MAX_SIDE);
        let length = if dice.percent(25) { 2 } else { dice.within(3.min(longest)..=longest) };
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
    let spur = dice.take(&mut spurs).filter(|_| dice.percent(80));
    spur.or(Some(anchor).filter(|&anchor| grid.cells[anchor] == b'.')).or_else(|| dice.take(&mut grid.floor()))
}
