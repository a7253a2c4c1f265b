//! The decisions of a search, and one step under the puzzle's rules or a misreading of them.

use super::{QueueKind, SearchOrder, Walker, cell_index};
use crate::maze::Maze;

#[derive(Clone, Copy)]
pub(crate) struct Search {
    pub snake_cost: SnakeCost,
    pub pickup: Pickup,
    pub edges: Edges,
    /// A cell character that cannot be entered, short of finishing there.
    pub barred: u8,
    /// What the visited set keeps of a walker's keys and dead snakes.
    pub remembered: fn(usize, u8, SearchOrder) -> (usize, u8),
    pub queue: QueueKind,
    /// A circular queue that fills up looks empty, and the search ends.
    pub queue_capacity: usize,
    pub prune: Prune,
    /// Whether to go on after the first finish, and keep the best.
    pub exhausts_queue: bool,
}

/// Which walkers are dropped although the visited set lets them through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Prune {
    Nothing,
    /// Those that arrive this many minutes or more after the first with the same keys.
    LateBy(u32),
    /// Those that arrive after the first with the same keys, having killed no more snakes.
    NoMoreKills,
    /// Those that are behind another with the same keys by a minute or more for each extra kill. That
    /// would be sound if it counted the dead snakes that the other lacks.
    LateByKills,
    /// All but the first to pick up each kind of key.
    LaterKeyHolders,
    /// All but the first to pick up a key from each cell.
    LaterPickups,
    /// Those that step straight back to the cell that they came from.
    TurningBack,
}

/// When a snake costs its extra minute.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SnakeCost {
    Once,
    EveryTime,
    /// Only for the first walker of the whole search to meet it.
    OnceForEveryone,
    EveryOtherTime,
    /// Unless it is the snake that was killed last.
    UnlessLastKilled,
    /// Snakes of one row share their fate.
    OncePerRow,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pickup {
    InOrder,
    /// In order, but on beyond kind M.
    PastM,
    AnyOrder,
    /// In order, and a key that is not due yet cannot be walked over.
    EarlyKeyBlocks,
    /// In order, but walking over an older key sets the count back to it.
    OldKeyOverwrites,
    /// In order, but only from the cell where anyone first picked up that kind.
    FirstCopyFound,
}

/// What a careless search writes on the board, for every walker to see.
#[derive(Default)]
pub(super) struct SharedBoard {
    dead: u8,
    /// By kind.
    first_copies: [Option<(u8, u8)>; 10],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edges {
    Closed,
    /// The end of one row touches the start of the next.
    RowsJoin,
    /// Columns from this one on cannot be entered.
    ColumnLimit(usize),
}

impl Pickup {
    pub(super) fn all_keys(self, maze: &Maze) -> u16 {
        if self == Self::AnyOrder { (1 << maze.key_kinds()) - 1 } else { maze.key_kinds().into() }
    }

    fn keys_after(self, maze: &Maze, held: u16, kind: u16) -> Option<u16> {
        Some(match self {
            _ if kind > maze.key_kinds().into() && self != Self::PastM => held,
            Self::AnyOrder => held | 1 << (kind - 1),
            Self::EarlyKeyBlocks if kind > held + 1 => return None,
            Self::OldKeyOverwrites if kind <= held => kind,
            _ if kind == held + 1 => kind,
            _ => held,
        })
    }
}

impl Edges {
    #[inline]
    pub(super) fn destination(self, size: usize, (row, column): (u8, u8), (down, right): (i8, i8)) -> Option<(u8, u8)> {
        let mut row = isize::from(row) + isize::from(down);
        let mut column = isize::from(column) + isize::from(right);
        let mut columns = size;
        match self {
            Self::Closed => {}
            Self::RowsJoin => {
                (row, column) = (row + column.div_euclid(size as isize), column.rem_euclid(size as isize))
            }
            Self::ColumnLimit(limit) => columns = size.min(limit),
        }
        ((row as usize) < size && (column as usize) < columns).then_some((row as u8, column as u8))
    }
}

impl Search {
    pub const RIGHT: Self = Self {
        snake_cost: SnakeCost::Once,
        pickup: Pickup::InOrder,
        edges: Edges::Closed,
        barred: b'#',
        remembered: |keys, dead, _| (keys, dead),
        queue: QueueKind::ByTime,
        queue_capacity: usize::MAX,
        prune: Prune::Nothing,
        exhausts_queue: false,
    };

    #[inline(always)]
    pub(super) fn step(
        &self,
        maze: &Maze,
        from: Walker,
        heading: (i8, i8),
        shared: &mut SharedBoard,
    ) -> Option<Walker> {
        let (row, column) = self.edges.destination(maze.size(), (from.row, from.column), heading)?;
        let mut next = Walker { minutes: from.minutes + 1, row, column, heading, ..from };
        match maze.cells()[cell_index(maze, next)] {
            b'#' => return None,
            b'.' => {}
            b'T' if next.keys == self.pickup.all_keys(maze) => {}
            cell if cell == self.barred => return None,
            b'S' => next.minutes += u32::from(self.meet_snake(maze, &mut next, shared)),
            digit @ b'1'..=b'9' => {
                next.keys = self.pickup.keys_after(maze, from.keys, (digit - b'0').into())?;
                if self.pickup == Pickup::FirstCopyFound
                    && next.keys != from.keys
                    && *shared.first_copies[usize::from(next.keys)].get_or_insert((row, column)) != (row, column)
                {
                    next.keys = from.keys;
                }
            }
            _ => {}
        }
        Some(next)
    }

    /// True if the walker has to fight.
    fn meet_snake(&self, maze: &Maze, walker: &mut Walker, shared: &mut SharedBoard) -> bool {
        let counted_from =
            if self.snake_cost == SnakeCost::OncePerRow { Walker { column: 0, ..*walker } } else { *walker };
        let snake =
            1 << maze.snake_indices().partition_point(|&snake| usize::from(snake) < cell_index(maze, counted_from));
        let dead = if self.snake_cost == SnakeCost::OnceForEveryone { &mut shared.dead } else { &mut walker.dead };
        let was_alive = *dead & snake == 0;
        *dead = match self.snake_cost {
            SnakeCost::EveryTime => 0,
            SnakeCost::EveryOtherTime => *dead ^ snake,
            SnakeCost::UnlessLastKilled => snake,
            _ => *dead | snake,
        };
        was_alive
    }
}

impl Walker {
    /// One step under the puzzle's own rules.
    pub fn right_step(self, maze: &Maze, heading: (i8, i8)) -> Option<Self> {
        Search::RIGHT.step(maze, self, heading, &mut SharedBoard::default())
    }
}
