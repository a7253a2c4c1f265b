//! Mutation and crossover that keep maze text valid.

use super::input::{SPARE_KEYS, mazes};
use crate::generate::{self, Dice, SMALL_MAX_SIZE, any_maze, cross, with_spare_keys};
use crate::maze::{MAX_SIZE, Maze, to_judge_input};

/// Enough for state that leaks from one maze into the next.
const MAX_MAZES: usize = 3;
/// Inputs dearer than this many states are mostly passed over, to keep executions quick.
const USUAL_STATES: usize = 2500;

/// For `fuzz_mutator!`: changes the first `size` bytes of `data`, and returns their new length.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let dice = &mut Dice::seeded(&[seed.into()]);
    let mut input = mazes(&data[..size]);
    input.truncate(MAX_MAZES);
    let member = dice.below(input.len().max(1));
    match dice.below(100) {
        _ if input.is_empty() => input.push(fresh(dice)),
        0..8 => input = vec![fresh(dice)],
        8..12 if input.len() < MAX_MAZES => input.insert(dice.within(0..=input.len()), fresh(dice)),
        12..40 if input.len() > 1 => drop(input.remove(member)),
        40 if dice.percent(10) => {
            let size = dice.within(input[member].size()..=MAX_SIZE);
            input[member] = input[member].to_grid().padded(dice, size).finish().expect("walls break no rule");
        }
        41..50 if *SPARE_KEYS => input[member] = with_spare_keys(dice, &input[member]),
        _ => (0..dice.low(1..=3)).for_each(|_| input[member] = generate::mutate(dice, &input[member], SMALL_MAX_SIZE)),
    }
    let room = max_size.min(data.len());
    write(dice, input, &mut data[..room])
}

/// For `fuzz_crossover!`: writes a blend of two inputs to `out`, and returns its length.
pub fn crossover(first: &[u8], second: &[u8], out: &mut [u8], seed: u32) -> usize {
    let dice = &mut Dice::seeded(&[seed.into()]);
    let [first, second] = [first, second].map(|input| dice.take(&mut mazes(input)).unwrap_or_else(|| fresh(dice)));
    let input = if dice.percent(15) { vec![first, second] } else { vec![cross(dice, &first, &second)] };
    write(dice, input, out)
}

fn fresh(dice: &mut Dice) -> Maze {
    let max_size = dice.pick(&[4, 5, 6, SMALL_MAX_SIZE]);
    any_maze(dice, max_size)
}

/// libFuzzer would cut a longer text off silently, so an input that does not fit is replaced.
fn write(dice: &mut Dice, mut input: Vec<Maze>, out: &mut [u8]) -> usize {
    let states: usize = input.iter().map(Maze::state_count).sum();
    if dice.below(states) >= USUAL_STATES {
        input = vec![any_maze(dice, 4)];
    }
    let mut text = to_judge_input(&input);
    if text.len() > out.len() {
        text = to_judge_input([&any_maze(dice, out.len().isqrt().saturating_sub(2).min(SMALL_MAX_SIZE))]);
    }
    out.get_mut(..text.len()).map_or(0, |room| {
        room.copy_from_slice(text.as_bytes());
        text.len()
    })
}
