//! How much work a maze is for a search over every state.

use crate::maze::Maze;

/// Clearing an entry of a table is far cheaper than visiting a state.
const CLEARED_PER_STATE: usize = 128;

/// Roughly the states that can be reached, plus a little for reading the cells and clearing a table.
///
/// [`Maze::state_count`] counts every set of dead snakes, but without loops to go round them by,
/// few sets occur. Narrow mazes with five snakes are the best finders, and must not look expensive.
pub(super) fn effort(maze: &Maze) -> usize {
    let (cells, size) = (maze.cells(), maze.size());
    let open_pairs = |cells: &[u8], apart: usize| -> usize {
        cells.iter().zip(&cells[apart..]).map(|(&one, &other)| usize::from((one != b'#') & (other != b'#'))).sum()
    };
    let open = open_pairs(cells, 0);
    let links = open_pairs(cells, size) + maze.rows().map(|row| open_pairs(row, 1)).sum::<usize>();
    let loops = (links + 1).saturating_sub(open);
    let snake_sets = (1 << maze.snake_count()).min(2 + 3 * loops);
    let key_counts = usize::from(maze.key_kinds()) + 1;
    let table = (cells.len() * key_counts) << maze.snake_count();
    open * key_counts * snake_sets + cells.len() + table / CLEARED_PER_STATE
}
