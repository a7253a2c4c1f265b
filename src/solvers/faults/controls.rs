//! Changes that look like faults and are not. A harness that flags one accuses a right program.

use super::{Fault, Model};
use crate::maze::MAX_SNAKES;
use crate::solvers::variable::{Habits, Marking, Prune, Queue, Search};

pub(super) const OMIT_ONE_SNAKE: Search =
    Search { remembered: |keys, dead, habits| (keys, dead & !(1 << (habits.variant % MAX_SNAKES))), ..Search::RIGHT };

pub(crate) const CONTROLS: &[Fault] = &[
    Fault {
        name: "marks-on-push",
        mistake: "States are marked as they are pushed, although steps cost one minute or two.",
        fix: "Time is steps plus kills, and a cell's neighbours all have the same parity of steps, so no later push is faster.",
        model: Model::Answers(|maze, habits| Search::RIGHT.run(maze, Habits { marking: Marking::OnPush, ..habits })),
    },
    Fault {
        name: "plain-queue-to-the-end",
        mistake: "A plain queue is used, but it is emptied and the least time at the goal is kept.",
        fix: "Within one state, fewer steps means less time, and a plain queue finds the fewest steps.",
        model: Model::Answers(|maze, habits| {
            Search { queue: Queue::Plain, exhausts_queue: true, ..Search::RIGHT }.run(maze, habits)
        }),
    },
    Fault {
        name: "omits-one-snake-on-pop",
        mistake: "The visited set leaves out one snake, and states are marked as they are popped.",
        fix: "Arrivals that differ only in that snake are an odd number of minutes apart, and the snake is worth just one.",
        model: Model::Answers(|maze, habits| OMIT_ONE_SNAKE.run(maze, Habits { marking: Marking::OnPop, ..habits })),
    },
    Fault {
        name: "drops-four-minutes-late",
        mistake: "An arrival four or more minutes behind the earliest is dropped, although there are five snakes.",
        fix: "To gain five it must have killed all five and the earliest none, and then the gap is odd, so at least five.",
        model: Model::Answers(|maze, habits| Search { prune: Prune::LateBy(4), ..Search::RIGHT }.run(maze, habits)),
    },
];
