//! A record of one search, from which to tell its route and what became of any other.

use std::cell::RefCell;
use std::iter::successors;

use super::Walker;

/// A `state` is a place in the visited set, which may stand for more than one true state.
#[derive(Clone, Copy)]
pub(super) enum TraceEntry {
    Stepped { from: Walker, to: Walker },
    Marked { walker: Walker, state: (usize, u8) },
    Refused { walker: Walker, state: (usize, u8) },
    Pruned { walker: Walker, lateness: u32 },
    Expanded(Walker),
    Finished(Walker),
}

/// What became of a walker.
pub(crate) enum Fate {
    Expanded,
    /// Dropped in favour of this other one.
    Refused(Walker),
    /// Never taken from the queue.
    Abandoned,
}

/// It grows with every step of the search, and is read by scanning, so it is for small mazes.
#[derive(Default)]
pub(crate) struct Trace(RefCell<Vec<TraceEntry>>);

/// Walkers that differ only in where they came from have the same future.
fn is_equivalent(first: Walker, second: Walker) -> bool {
    Walker { heading: second.heading, ..first } == second
}

impl Trace {
    #[cold]
    pub(super) fn push(&self, entry: TraceEntry) {
        self.0.borrow_mut().push(entry);
    }

    /// True if no search was run.
    pub fn is_empty(&self) -> bool {
        self.0.borrow().is_empty()
    }

    /// The route behind the search's answer, from the start. Empty if it found none.
    pub fn route(&self) -> Vec<Walker> {
        let entries = self.0.borrow();
        let finishes = entries
            .iter()
            .filter_map(|entry| if let TraceEntry::Finished(walker) = *entry { Some(walker) } else { None });
        let previous = |&walker: &Walker| {
            entries.iter().find_map(|entry| match *entry {
                TraceEntry::Stepped { from, to } if to == walker => Some(from),
                _ => None,
            })
        };
        let mut route: Vec<_> = successors(finishes.min_by_key(|walker| walker.minutes), previous).collect();
        route.reverse();
        route
    }

    /// The walker after its step to a position, if the search took that step.
    pub fn step(&self, walker: Walker, position: (usize, usize)) -> Option<Walker> {
        self.0.borrow().iter().find_map(|entry| match *entry {
            TraceEntry::Stepped { from, to } if is_equivalent(from, walker) && to.position() == position => Some(to),
            _ => None,
        })
    }

    pub fn fate(&self, wanted: Walker) -> Fate {
        let entries = self.0.borrow();
        let mut expanded = entries
            .iter()
            .filter_map(|entry| if let TraceEntry::Expanded(walker) = *entry { Some(walker) } else { None });
        if expanded.clone().any(|walker| is_equivalent(walker, wanted)) {
            return Fate::Expanded;
        }
        let rival = entries.iter().enumerate().find_map(|(index, entry)| match *entry {
            TraceEntry::Refused { walker, state: refused } if is_equivalent(walker, wanted) => {
                let marker = entries[..index].iter().rev().find_map(|entry| match *entry {
                    TraceEntry::Marked { walker, state } if state == refused => Some(walker),
                    _ => None,
                });
                marker.filter(|&marker| !is_equivalent(marker, wanted))
            }
            TraceEntry::Pruned { walker, lateness } if is_equivalent(walker, wanted) => expanded.find(|rival| {
                (rival.position(), rival.keys, rival.minutes + lateness)
                    == (walker.position(), walker.keys, walker.minutes)
            }),
            _ => None,
        });
        rival.map_or(Fate::Abandoned, Fate::Refused)
    }
}
