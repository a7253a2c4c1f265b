//! A proved answer, told in the parts that a person follows.

use crate::maze::{FAR, Maze};
use crate::proof::{Event, Step};

/// The part of a route from the start or a key to the next key or the goal.
pub(crate) struct Leg<'a> {
    /// Begins with the cell that the leg sets out from.
    pub steps: &'a [Step],
    pub from: String,
    pub to: String,
}

impl Leg<'_> {
    pub fn count(&self, event: Event) -> usize {
        self.steps[1..].iter().filter(|step| step.event == event).count()
    }
}

pub(crate) fn legs(steps: &[Step]) -> Vec<Leg<'_>> {
    let is_stop = |&index: &usize| index == 0 || index == steps.len() - 1 || steps[index].event == Event::TakeKey;
    let name = |index: usize| match steps[index] {
        Step { event: Event::TakeKey, situation, .. } => format!("key {}", situation.keys),
        _ if index == 0 => "start".to_owned(),
        _ => "goal".to_owned(),
    };
    let stops: Vec<_> = (0..steps.len()).filter(is_stop).collect();
    stops
        .windows(2)
        .map(|ends| Leg { steps: &steps[ends[0]..=ends[1]], from: name(ends[0]), to: name(ends[1]) })
        .collect()
}

/// Why a maze is impossible. Only walls stop anyone, so one flood from `K` tells.
pub(crate) struct Blockage {
    /// For each cell.
    pub is_reachable: Vec<bool>,
    pub reasons: Vec<String>,
}

impl Blockage {
    pub fn of(maze: &Maze) -> Self {
        let grid = maze.to_grid();
        let is_reachable: Vec<_> =
            grid.distances(maze.start_index()).into_iter().map(|distance| distance != FAR).collect();
        let mut reasons: Vec<_> = (1..=maze.key_kinds())
            .filter_map(|kind| match grid.find(|cell| cell == b'0' + kind) {
                copies if copies.is_empty() => Some(format!("key {kind} is not in the maze")),
                copies => {
                    copies.iter().all(|&copy| !is_reachable[copy]).then(|| format!("key {kind} cannot be reached"))
                }
            })
            .collect();
        if !is_reachable[maze.goal_index()] {
            reasons.push("the goal T cannot be reached".to_owned());
        }
        Self { is_reachable, reasons }
    }
}
