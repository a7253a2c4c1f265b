//! The puzzle's bounds.

/// The smallest N: `K` and `T` need two cells.
pub(crate) const MIN_SIZE: usize = 2;

/// The largest N.
pub(crate) const MAX_SIZE: usize = 100;

/// The largest M.
/// Mazes up to this size are *small*: a program answers hundreds in the time of one large one.
pub(crate) const SMALL_MAX_SIZE: usize = 10;

pub(crate) const MAX_KEY_KINDS: u8 = 9;

pub(crate) const MAX_SNAKES: usize = 5;
