//! Changes that look like faults and are not. A harness that flags one accuses a right program.

use super::{Behaviour, Fault};
use crate::maze::MAX_SNAKES;
use crate::solvers::variable::{Marking, Prune, QueueKind, Search, SearchOrder};

pub(super) const OMIT_ONE_SNAKE: Search =
    Search { remembered: |keys, dead, order| (keys, dead & !(1 << (order.variant % MAX_SNAKES))), ..Search::RIGHT };

pub(crate) const CONTROLS: &[Fault] = &[
    Fault {
        name: "marks-on-push",
        mistake: "States are marked as they are pushed, although steps cost one minute or two.",
        fix: "Time is steps plus kills, and a cell's neighbours all have the same parity of steps, so no later push is faster.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search::RIGHT.run(maze, SearchOrder { marking: Marking::OnPush, ..order })
        }),
    },
    Fault {
        name: "plain-queue-to-the-end",
        mistake: "A plain queue is used, but it is emptied and the least time at the goal is kept.",
        fix: "Within one state, fewer steps means less time, and a plain queue finds the fewest steps.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { queue: QueueKind::Plain, exhausts_queue: true, ..Search::RIGHT }.run(maze, order)
        }),
    },
    Fault {
        name: "omits-one-snake-on-pop",
        mistake: "The visited set leaves out one snake, and states are marked as they are popped.",
        fix: "Arrivals that differ only in that snake are an odd number of minutes apart, and the snake is worth just one.",
        behaviour: Behaviour::Answers(|maze, order| {
            OMIT_ONE_SNAKE.run(maze, SearchOrder { marking: Marking::OnPop, ..order })
        }),
    },
    Fault {
        name: "drops-four-minutes-late",
        mistake: "An arrival four or more minutes behind the earliest is dropped, although there are five snakes.",
        fix: "To gain five it must have killed all five and the earliest none, and then the gap is odd, so at least five.",
        behaviour: Behaviour::Answers(|maze, order| {
            Search { prune: Prune::LateBy(4), ..Search::RIGHT }.run(maze, order)
        }),
    },
];
