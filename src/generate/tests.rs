use std::collections::HashSet;

use pretty_assertions::assert_eq;

use super::*;
use crate::solvers::solve;

fn streams(family: Option<Family>, max_size: usize) -> Streams {
    Streams { family, ..Streams::new(1, max_size, Vec::new()) }
}

fn first(streams: &Streams, stream: Stream, count: u64) -> Vec<Maze> {
    (0..count).map(|index| streams.maze(stream, index).1).collect()
}

#[test]
fn every_family_keeps_to_every_size_and_makes_no_spare_key() {
    for family in Family::ALL {
        for max_size in [2, 3, 4, 5, 7, 10, 11, 12, 37] {
            let streams = streams(Some(family), max_size);
            let mut mazes = first(&streams, Stream::Small, 200);
            mazes.extend(first(&streams, Stream::Large, if streams.has_large() { 20 } else { 0 }));
            for maze in mazes {
                assert!(maze.size() <= max_size && !maze.has_spare_key(), "{family:?}{maze:?}");
            }
        }
    }
}

#[test]
fn the_first_large_mazes_reach_the_extremes() {
    let mazes = first(&streams(None, 100), Stream::Large, 30);
    assert!(mazes.iter().any(|maze| solve(maze) > Some(49_000)));
    assert!(mazes.iter().any(|maze| maze.state_count() > 2_800_000));
    assert!([99, 100].iter().all(|&size| mazes.iter().any(|maze| maze.size() == size)));
    assert!(mazes.iter().any(|maze| solve(maze).is_none()));
}

#[test]
fn the_first_large_file_has_every_kind_of_succession() {
    let is_heavy = |maze: &Maze| maze.state_count() > 2_800_000;
    let is_long = |maze: &Maze| solve(maze) > Some(40_000);
    for seed in 0..30 {
        let file = Streams::new(seed, 100, Vec::new()).large_files().next().unwrap();
        let has = |first: &dyn Fn(&Maze) -> bool, second: &dyn Fn(&Maze) -> bool| {
            file.windows(2).any(|pair| first(&pair[0]) && second(&pair[1]))
        };
        assert!(has(&is_heavy, &is_heavy) && has(&is_long, &is_long), "seed {seed}");
        assert!(has(&|maze| maze.size() >= 99, &|maze| maze.size() <= SMALL_MAX_SIZE), "seed {seed}");
    }
}

#[test]
fn two_snakes_on_a_route_share_a_place_in_rows_of_any_width() {
    let mazes = first(&streams(None, 100), Stream::Large, 40);
    let fights_all = |maze: &&Maze| solve(maze) == solve(&maze.without_snakes()).map(|minutes| minutes + 5);
    let mazes: Vec<_> = mazes.iter().filter(fights_all).collect();
    for width in 5..100 {
        let places = |maze: &Maze| maze.snakes().map(|(row, column)| row * width + column).collect::<HashSet<_>>();
        assert!(mazes.iter().any(|maze| places(maze).len() < 5), "width {width}");
    }
}

#[test]
fn uniform_has_one_key_of_each_kind_and_a_fifth_walls() {
    for maze in first(&streams(Some(Family::Uniform), 10), Stream::Small, 500) {
        assert!(!maze.lacks_a_key_kind() && !maze.repeats_a_key_kind(), "{maze:?}");
        let walls = maze.cells().iter().filter(|&&cell| cell == b'#').count();
        assert!(maze.size() < 5 || walls == (maze.cells().len() + 2) / 5, "{maze:?}");
    }
}

#[test]
fn near_ties_need_every_possible_lateness() {
    let mazes = first(&streams(Some(Family::NearTie), 10), Stream::Small, 1000);
    assert!((0..=3).all(|lateness| mazes.iter().any(|maze| Hardness::of(maze).lateness == lateness)));
}

/// A seed must mean the same mazes on every machine. If a family is changed on purpose, so is this.
#[test]
fn a_seed_pins_its_mazes() {
    let streams = streams(None, 100);
    let mazes = [first(&streams, Stream::Small, 500), first(&streams, Stream::Large, 20)].concat();
    let text = crate::to_judge_input(&mazes);
    let checksum = text.bytes().fold(0u64, |sum, byte| sum.wrapping_mul(1_000_003).wrapping_add(byte.into()));
    assert_eq!((text.len(), checksum), (151_076, 7_425_827_186_061_455_688));
}
