//! Mazes of exact shapes, made without the project's generators.

use mazediff::Maze;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub struct Maker(Xoshiro256PlusPlus);

pub struct Shape {
    pub size: usize,
    pub kinds: usize,
    pub copies: usize,
    pub snakes: usize,
    pub wall_percent: usize,
}

impl Maker {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    pub fn random(&mut self, Shape { size, kinds, copies, snakes, wall_percent }: Shape) -> Maze {
        let mut cells = b"KT".to_vec();
        cells.extend(b"123456789"[..kinds].repeat(copies));
        cells.extend(b"S".repeat(snakes));
        cells.extend(b"#".repeat(size * size * wall_percent / 100));
        cells.resize(size * size, b'.');
        for last in (1..cells.len()).rev() {
            cells.swap(last, self.below(last + 1));
        }
        Maze::new(size, kinds as u8, cells).expect("a valid maze")
    }

    /// N, M and the number of snakes uniform; a fifth of the cells walls.
    pub fn uniform(&mut self, smallest: usize, largest: usize) -> Maze {
        let size = smallest + self.below(largest - smallest + 1);
        let (kinds, snakes) = (self.below(10).min(size * size - 2), self.below(6));
        self.random(Shape { size, kinds, copies: 1, snakes, wall_percent: 20 })
    }

    /// One winding 100×100 corridor, with nine keys at alternate ends.
    pub fn corridor(&mut self, snakes: usize) -> Maze {
        let mut way = Vec::new();
        for row in (0..100).step_by(2) {
            let column = |step: usize| if row % 4 == 0 { step } else { 99 - step };
            way.extend((0..100).map(|step| row * 100 + column(step)).chain([(row + 1) * 100 + column(99)]));
        }
        let mut cells = vec![b'#'; 100 * 100];
        way.iter().for_each(|&cell| cells[cell] = b'.');
        for (stop, &item) in b"K123456789T".iter().enumerate() {
            let from_end = (10 - stop) / 2;
            cells[way[if stop % 2 == 0 { from_end } else { way.len() - 1 - from_end }]] = item;
        }
        (0..snakes).for_each(|_| cells[way[10 + self.below(way.len() - 20)]] = b'S');
        let maze = Maze::new(100, 9, cells).expect("a valid maze");
        maze.orientations().nth(self.below(8)).expect("eight orientations")
    }
}
