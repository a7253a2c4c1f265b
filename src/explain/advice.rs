//! What holds for a whole group of mistakes, for when the evidence does not single one out.

#[derive(Debug)]
pub(crate) struct Advice {
    pub topic: &'static str,
    /// What the solver was seen to do, as a sentence.
    pub symptom: &'static str,
    /// Where to look. It must fit every mistake with that symptom, in the catalogue or not.
    pub check: &'static str,
    /// The modelled faults of the group.
    faults: &'static [&'static str],
}

pub(super) const LOST_ARRIVAL: Advice = Advice {
    topic: "lost-arrival",
    symptom: "An arrival at a cell is dropped in favour of another, although it has killed a snake that the route must cross again.",
    check: "Wherever arrivals are compared (the visited set, the best times, any pruning, the hand-over at a key), compare the keys and exactly which snakes are dead, not how many or only some.",
    faults: &[
        "seen-ignores-snakes",
        "seen-counts-snakes",
        "seen-omits-one-snake",
        "drops-late-arrivals",
        "drops-two-minutes-late",
        "drops-three-minutes-late",
        "compares-kill-counts",
    ],
};

pub(super) const REVISIT: Advice = Advice {
    topic: "revisit",
    symptom: "It misses best routes that cross a dead snake again.",
    check: "Each route must keep all its kills to the end, and every test of a state, pruning rule and estimate must allow for crossing those snakes free.",
    faults: &["dead-snake-costs-again", "kill-toggles", "remembers-last-kill-only"],
};

pub(super) const UNPAID_FIGHT: Advice = Advice {
    topic: "unpaid-fight",
    symptom: "Some fights are not paid for: its answers can be too low, but never below the time without snakes.",
    check: "Each snake needs a bit of its own, tested alone and set alone, in the route that killed it. Every way into its cell must add the minute.",
    faults: &["snakes-are-free", "snakes-die-for-everyone", "snakes-share-a-row"],
};

const QUEUE_ORDER: Advice = Advice {
    topic: "queue-order",
    symptom: "A slower arrival is taken as the best, because it comes out of the queue first.",
    check: "States must leave the queue in order of time, fights included, or else a faster arrival must be able to replace a slower one.",
    faults: &["plain-queue", "zero-one-deque"],
};

pub(super) const KEY_COPIES: Advice = Advice {
    topic: "key-copies",
    symptom: "It goes wrong when a kind of key lies in several cells.",
    check: "Any copy will do, and the nearest is not always the best. Look at whatever keeps one position, a count, or only some of the arrivals for each kind.",
    faults: &["nearest-key-only", "one-copy-of-each-key"],
};

pub(super) const MISSING_KEY: Advice = Advice {
    topic: "missing-key",
    symptom: "It goes wrong when a kind of key lies nowhere.",
    check: "Such a maze is impossible. Take M from the input, not from the digits that are there, and allow for a kind with no cell.",
    faults: &[],
};

pub(super) const KEYS_IN_STATE: Advice = Advice {
    topic: "keys-in-state",
    symptom: "A cell that was reached with fewer keys is not entered again with more.",
    check: "The number of keys must be part of what is marked as visited.",
    faults: &[],
};

const OPEN_FLOOR: Advice = Advice {
    topic: "open-floor",
    symptom: "A cell that can be walked over is treated as a wall.",
    check: "Only # stops anyone. K, T and keys that are not due are open floor, any number of times.",
    faults: &["goal-is-a-dead-end", "start-is-a-wall", "early-key-blocks"],
};

pub(super) const EDGES: Advice = Advice {
    topic: "edges",
    symptom: "It goes wrong at the edge of the maze.",
    check: "The bounds check must allow exactly rows and columns 0 to N-1, or 1 to N, as they were read. In Python, index -1 is no error.",
    faults: &["rows-join", "last-column-is-lost"],
};

pub(super) const FIVE_SNAKES: Advice = Advice {
    topic: "five-snakes",
    symptom: "It goes wrong only with all five snakes.",
    check: "Five snakes are numbered 0 to 4 and make 32 sets. Look at each size, multiplier, mask and pruning margin that depends on that.",
    faults: &[],
};

pub(super) const MANY_KEYS: Advice = Advice {
    topic: "many-keys",
    symptom: "It goes wrong with many keys, however small the maze.",
    check: "The digit 9 is a key, and 0 to 9 keys are ten counts. Look at each size, multiplier, mask and test of a digit.",
    faults: &[],
};

pub(super) const LONG_ROUTE: Advice = Advice {
    topic: "long-route",
    symptom: "It fails every route from some length on, and no shorter one.",
    check: "Answers pass 65,000. Look at each integer that holds a time or is computed from one, at infinity, and at anything sized or limited by time.",
    faults: &["small-infinity", "time-in-8-bits", "time-in-16-bits"],
};

pub(super) const LONG_FOR_ITS_SIZE: Advice = Advice {
    topic: "long-for-its-size",
    symptom: "It fails the routes that are longest for the size of their maze, and no shorter ones.",
    check: "A route may cross the whole maze for each key, and again for the goal. Look at infinity, and at any bound on time or steps that is computed from N or M.",
    faults: &[],
};

pub(super) const READING: Advice = Advice {
    topic: "reading",
    symptom: "It prints too few answers or too many, but only for some values of N or M.",
    check: "Look at the test for the final `0 0`, and at the size of each buffer, array and queue. A row has up to 100 characters and a line end.",
    faults: &[],
};

pub(super) const LARGE_MAZE: Advice = Advice {
    topic: "large-maze",
    symptom: "It goes wrong only on large mazes.",
    check: "A maze has up to 100×100 cells, each with up to 320 states. Look at the size of each array and queue, the depth of recursion, any cap on times or keys, and whatever encodes a cell.",
    faults: &[],
};

pub(super) const LEFTOVERS: Advice = Advice {
    topic: "leftovers",
    symptom: "Something from one maze survives into the next.",
    check: "Reset, in full and before each maze, everything that reading or solving writes to: tables, queues, counters, stamps, flags and the best time.",
    faults: &[],
};

pub(super) const LEFTOVER_SNAKES: Advice = Advice {
    topic: "leftover-snakes",
    symptom: "Something about the snakes of one maze survives into the next.",
    check: "Before each maze, reset whatever records where snakes lie or how they are numbered, and clear each table for all 32 sets of dead snakes.",
    faults: &[],
};

pub(super) const LEFTOVERS_AFTER_IMPOSSIBLE: Advice = Advice {
    topic: "leftovers-after-impossible",
    symptom: "Something survives into the next maze, but only from an impossible one.",
    check: "The path that prints `impossible` skips a reset that success makes. Reset everything before each maze, not after.",
    faults: &[],
};

pub(super) const PILING_UP: Advice = Advice {
    topic: "piling-up",
    symptom: "Something grows with each maze's search, and is not given back.",
    check: "Between mazes, free what was allocated, clear each container, and set the index of each array queue or pool back to 0.",
    faults: &[],
};

impl Advice {
    /// The narrowest advice that holds for all of these faults.
    pub(super) fn shared_by(names: &[&str]) -> Option<&'static Self> {
        let groups = [
            &LOST_ARRIVAL,
            &REVISIT,
            &UNPAID_FIGHT,
            &QUEUE_ORDER,
            &KEY_COPIES,
            &KEYS_IN_STATE,
            &OPEN_FLOOR,
            &EDGES,
            &LONG_ROUTE,
        ];
        groups.into_iter().find(|advice| names.iter().all(|name| advice.covers(name)))
    }

    pub(super) fn covers(&self, name: &str) -> bool {
        self.topic == name || self.faults.contains(&name) || (self.topic == REVISIT.topic && LOST_ARRIVAL.covers(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solvers::faults::Fault;

    #[test]
    fn groups_hold_catalogued_faults_and_the_narrowest_is_chosen() {
        let groups = [LOST_ARRIVAL, REVISIT, UNPAID_FIGHT, QUEUE_ORDER, KEY_COPIES, OPEN_FLOOR, EDGES, LONG_ROUTE];
        assert!(groups.iter().flat_map(|advice| advice.faults).all(|name| Fault::named(name).is_some()));
        let topic = |names: &[&str]| Advice::shared_by(names).map(|advice| advice.topic);
        assert_eq!(topic(&["seen-ignores-snakes", "compares-kill-counts"]), Some("lost-arrival"));
        assert_eq!(topic(&["seen-ignores-snakes", "kill-toggles"]), Some("revisit"));
        assert_eq!(topic(&["seen-ignores-snakes", "rows-join"]), None);
    }
}
