//! What a cell of the board holds, other than a key or the start.

pub(super) const WALL: u8 = b'#';
pub(super) const FLOOR: u8 = b'.';
pub(super) const GOAL: u8 = b'T';
/// Floor at either end of a tunnel.
pub(super) const MOUTH: u8 = b'O';
/// A snake that holds up every visitor for one step.
pub(super) const UNDYING_SNAKE: u8 = b'U';
