//! Mutation and crossover that keep maze text valid.
//!
//! Neither draws on the built-in corpus, so what a run finds from an empty folder is its own.

use std::ops::RangeInclusive;

use super::effort::effort;
use super::input::{SPARE_KEYS, mazes};
use crate::generate::{self, Dice, Family, SMALL_MAX_SIZE, any_maze, cross, with_spare_keys};
use crate::maze::{MAX_SIZE, MIN_SIZE, Maze, to_judge_input};

/// Enough for state that leaks from one maze into the next.
const MAX_MAZES: usize = 3;
/// The [`effort`] up to which every input is let through. More finds little sooner, and runs slower.
const USUAL_EFFORT: usize = 320;
/// Three small mazes fit. A longer parent is read only now and then, since reading is work too.
const USUAL_BYTES: usize = 400;
/// Changes to try on a parent before giving up on it as too expensive.
const ATTEMPTS: usize = 2;
/// libFuzzer gives crossover half of all turns, but a blend seldom keeps a near tie. The rest are mutations.
const BLEND_PERCENT: usize = 20;
/// Of blends, those that put one maze after the other, for state that leaks.
const JOIN_PERCENT: usize = 30;
/// Fresh mazes reach shapes that are many mutations from any parent, but make no use of coverage.
const FRESH_PERCENT: usize = 15;
/// Of fresh mazes, those from [`uniform`].
const UNIFORM_PERCENT: usize = 25;

/// For `fuzz_mutator!`: changes the first `size` bytes of `data`, and returns their new length.
///
/// The result is a legal file of at most `max_size` bytes, or empty if no maze fits.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let dice = &mut Dice::seeded(&[seed.into()]);
    let parent = read(dice, &data[..size]);
    let room = max_size.min(data.len());
    write(dice, &mut data[..room], |dice| changed(dice, parent.clone(), room))
}

/// For `fuzz_crossover!`: writes a blend of two inputs to `out`, and returns its length.
///
/// The result is a legal file, or empty if no maze fits.
pub fn crossover(first: &[u8], second: &[u8], out: &mut [u8], seed: u32) -> usize {
    let dice = &mut Dice::seeded(&[seed.into()]);
    let (mut parent, room) = (read(dice, first), out.len());
    let mut donors = if dice.percent(BLEND_PERCENT) { read(dice, second) } else { Vec::new() };
    match dice.take(&mut donors).and_then(|donor| Some((dice.take(&mut parent)?, donor))) {
        Some((maze, donor)) => write(dice, out, |dice| {
            if dice.percent(JOIN_PERCENT) {
                vec![maze.clone(), donor.clone()]
            } else {
                vec![cross(dice, &maze, &donor)]
            }
        }),
        None => write(dice, out, |dice| changed(dice, parent.clone(), room)),
    }
}

/// A few mazes in a row from an input, or none.
fn read(dice: &mut Dice, input: &[u8]) -> Vec<Maze> {
    let mut parent = if is_affordable(dice, input.len(), USUAL_BYTES) { mazes(input) } else { Vec::new() };
    let first = dice.within(0..=parent.len().saturating_sub(MAX_MAZES));
    parent.drain(first..).take(MAX_MAZES).collect()
}

fn changed(dice: &mut Dice, mut input: Vec<Maze>, room: usize) -> Vec<Maze> {
    if input.is_empty() || dice.percent(FRESH_PERCENT) {
        return vec![fresh(dice)];
    }
    let member = dice.below(input.len());
    // Each arm's range is its share. Enlarging is rare, since a large maze costs a thousand small ones.
    match dice.below(200) {
        0 => input[member] = enlarged(dice, &input[member], largest_size(room)),
        1..20 if *SPARE_KEYS => input[member] = with_spare_keys(dice, &input[member]),
        20..30 if input.len() < MAX_MAZES => {
            // Something to leave behind, on a board that reaches past this one's edge.
            let size = (input[member].size() + 1).min(SMALL_MAX_SIZE);
            input.insert(member, uniform(dice, size..=size));
        }
        // Often, since an edit to one maze has all the others solved again for nothing.
        30..110 if input.len() > 1 => drop(input.remove(member)),
        _ => (0..dice.low(1..=3)).for_each(|_| input[member] = generate::mutate(dice, &input[member], SMALL_MAX_SIZE)),
    }
    input
}

fn fresh(dice: &mut Dice) -> Maze {
    let max_size = dice.pick(&[4, 5, 6, SMALL_MAX_SIZE, SMALL_MAX_SIZE]);
    if dice.percent(UNIFORM_PERCENT) { uniform(dice, MIN_SIZE..=4) } else { any_maze(dice, max_size) }
}

/// Cheap to make, and often without keys or with all nine, which the hard families seldom are.
fn uniform(dice: &mut Dice, sizes: RangeInclusive<usize>) -> Maze {
    Family::Uniform.generate(dice, sizes, 0, &[])
}

/// The same maze walled out, or a new one, as often as not at the largest size.
fn enlarged(dice: &mut Dice, maze: &Maze, largest: usize) -> Maze {
    let largest = largest.max(maze.size());
    let size = if dice.coin() { largest } else { dice.within(maze.size()..=largest) };
    if dice.coin() {
        return any_maze(dice, size);
    }
    maze.to_grid().padded(dice, size).finish().expect("walls break no rule")
}

/// The largest N whose file fits into so many bytes.
fn largest_size(room: usize) -> usize {
    let fits = |size: &usize| size * (size + 1) + size.ilog10() as usize + "N M\n0 0\n".len() <= room;
    (MIN_SIZE..=MAX_SIZE.min(room.isqrt())).rev().find(fits).unwrap_or(MIN_SIZE)
}

/// Costlier work is done that many times less often, so it is never ruled out and never takes over.
fn is_affordable(dice: &mut Dice, cost: usize, usual: usize) -> bool {
    dice.below(cost) < usual
}

/// Writes the first proposal that is affordable and fits: libFuzzer would cut it off silently.
fn write(dice: &mut Dice, out: &mut [u8], propose: impl Fn(&mut Dice) -> Vec<Maze>) -> usize {
    let room = out.len();
    let attempt = |dice: &mut Dice| {
        let input = propose(dice);
        is_affordable(dice, input.iter().map(effort).sum(), USUAL_EFFORT)
            .then(|| to_judge_input(&input))
            .filter(|text| text.len() <= room)
    };
    // Failing that, a maze that is cheap both to make and to solve.
    let text = (0..ATTEMPTS)
        .find_map(|_| attempt(dice))
        .unwrap_or_else(|| to_judge_input([&uniform(dice, MIN_SIZE..=largest_size(room).min(3))]));
    out.get_mut(..text.len()).map_or(0, |room| {
        room.copy_from_slice(text.as_bytes());
        text.len()
    })
}
