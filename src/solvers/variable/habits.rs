//! The choices in which programs with the same mistake still differ.

/// Choices that change nothing for a right program, but decide which mazes a wrong one fails.
#[derive(Clone, Copy)]
pub(crate) struct Habits {
    pub directions: [(i8, i8); 4],
    pub marks_on_push: bool,
    pub ties: Ties,
    /// Picks among the forms of one mistake, such as which snake is forgotten.
    pub variant: usize,
}

/// Which of the walkers with equal times leaves the queue first.
#[derive(Clone, Copy)]
pub(crate) enum Ties {
    Oldest,
    Newest,
    /// As a binary heap does, with no pattern.
    Scrambled,
}

impl Habits {
    /// Every order of directions, with every marking and every way to break ties.
    pub const COUNT: usize = 24 * 2 * 3;

    pub const USUAL: Self =
        Self { directions: [(-1, 0), (1, 0), (0, -1), (0, 1)], marks_on_push: true, ties: Ties::Oldest, variant: 0 };

    /// Number 0 is [`Self::USUAL`], and consecutive numbers differ in every respect.
    pub fn numbered(number: usize) -> Self {
        let mut directions = Self::USUAL.directions;
        let order = (number / 6 + number % 6 * 7) % 24;
        directions.swap(0, order % 4);
        directions.swap(1, 1 + order / 4 % 3);
        directions.swap(2, 2 + order / 12);
        let ties = [Ties::Oldest, Ties::Newest, Ties::Scrambled][number % 3];
        Self { directions, marks_on_push: number % 6 < 3, ties, variant: number }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_numbers_cover_every_combination_once() {
        let all = (0..Habits::COUNT).map(Habits::numbered);
        let distinct: HashSet<_> =
            all.map(|habits| (habits.directions, habits.marks_on_push, habits.ties as u8)).collect();
        assert_eq!(distinct.len(), Habits::COUNT);
    }
}
