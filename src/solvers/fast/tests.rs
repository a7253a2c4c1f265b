use super::board::{Board, Corridors, Snakes};
use super::lanes::{LANES_WITH_SNAKE, fewest_snakes};
use super::search::NEVER;
use super::symbols::MOUTH;
use super::{Fast, Solve};
use crate::maze::{Answer, Grid, Maze};
use crate::solvers::dijkstra::Dijkstra;

/// A maze from its top left corner, with slashes between rows. The rest of the square is wall.
fn maze(key_kinds: u8, picture: &str) -> Maze {
    let rows: Vec<_> = picture.split('/').collect();
    let size = rows.iter().map(|row| row.len()).fold(rows.len(), usize::max);
    let mut cells = vec![b'#'; size * size];
    for (cells, row) in cells.chunks_mut(size).zip(rows) {
        cells[..row.len()].copy_from_slice(row.as_bytes());
    }
    Maze::new(size, key_kinds, cells).unwrap()
}

/// One corridor that winds along every other row.
fn winding(size: usize) -> Grid {
    let mut grid = Grid::filled(size, b'.');
    for row in (1..size).step_by(2) {
        let gap = if row % 4 == 1 { size - 1 } else { 0 };
        grid.cells[row * size..][..size].fill(b'#');
        grid.cells[row * size + gap] = b'.';
    }
    grid
}

fn solve_with_tunnels(fast: &mut Fast, maze: &Maze) -> Answer {
    fast.board.load(maze, Snakes::Mortal, Corridors::Tunnelled);
    assert!(fast.search.run(&fast.board, NEVER));
    fast.search.answer(&fast.board)
}

#[track_caller]
fn assert_answer(key_kinds: u8, picture: &str, answer: Answer) {
    let mut fast = Fast::default();
    for maze in maze(key_kinds, picture).orientations() {
        assert_eq!(Dijkstra.solve(&maze), answer, "{maze:?}");
        assert_eq!(fast.solve(&maze), answer, "{maze:?}");
        assert_eq!(solve_with_tunnels(&mut fast, &maze), answer, "{maze:?}");
    }
}

/// For each leg that was begun, how many cells some lane entered.
fn cells_entered(key_kinds: u8, picture: &str) -> Vec<usize> {
    let mut fast = Fast::default();
    fast.solve(&maze(key_kinds, picture));
    let entered = |awaited: &[_]| {
        let pairs = awaited.iter().zip(&fast.board.allowed);
        pairs.filter(|(awaited, allowed)| awaited != allowed).count()
    };
    fast.search.awaited_by_leg().map(entered).collect()
}

fn mouths(board: &Board) -> usize {
    memchr::memchr_iter(MOUTH, &board.symbols).count()
}

#[test]
fn lanes_are_every_set_of_snakes_from_small_to_large() {
    let set_of = |lane: u32| LANES_WITH_SNAKE.map(|lanes| lanes >> lane & 1);
    let sets: std::collections::HashSet<_> = (0..32).map(set_of).collect();
    assert_eq!(sets.len(), 32);
    for lane in 0..32 {
        assert_eq!(fewest_snakes(u32::MAX << lane), set_of(lane).iter().sum::<u32>());
    }
    assert!((0..32).map(|lane| fewest_snakes(1 << lane)).is_sorted());
}

#[test]
fn a_snake_is_paid_for_once() {
    assert_answer(1, "KS1/T", Some(6));
    assert_answer(1, "TKSSSSS1", Some(18));
}

#[test]
fn keys_out_of_turn_spare_keys_and_an_early_goal_are_floor() {
    assert_answer(2, "K21/T", Some(5));
    assert_answer(1, "K12/##T", Some(3));
    assert_answer(1, "KT1", Some(3));
}

#[test]
fn what_cannot_be_reached_is_impossible() {
    assert_answer(1, "K1#T", None);
    assert_answer(1, "KT#1", None);
    assert_answer(1, "1#K1T", Some(2));
}

#[test]
fn a_missing_kind_needs_no_search() {
    assert_answer(2, "K1T", None);
    assert!(cells_entered(2, "K1T").is_empty());
}

#[test]
fn a_later_arrival_with_fewer_snakes_wins() {
    assert_answer(0, "KSSST/.....", Some(6));
    assert_answer(0, "KSSSSST/.#####./.......", Some(10));
    assert_answer(1, "KSSSSS1T/.#####./.......", Some(11));
}

#[test]
fn a_leg_stays_open_for_its_farthest_key() {
    assert_answer(1, "1K....1T", Some(6));
}

#[test]
fn a_leg_stays_open_for_its_slowest_key_though_another_is_reached_later() {
    assert_answer(1, "1......KSSSSS1T/#######.#####./#######.......", Some(11));
}

#[test]
fn a_leg_closes_when_its_keys_would_drop_whatever_came() {
    assert_eq!(cells_entered(1, ".......K1.....T")[0], 3);
}

#[test]
fn the_search_ends_when_the_goal_would_drop_whatever_came() {
    assert_eq!(cells_entered(1, "1#.......K1T")[0], 5);
}

#[test]
fn a_late_arrival_at_a_key_goes_no_farther() {
    // The key that cannot be reached keeps the leg open for the walk round the two snakes.
    let mut fast = Fast::default();
    assert_eq!(fast.solve(&maze(1, "KSS1.#T#1/....")), None);
    let second_leg = fast.search.awaited_by_leg().nth(1).unwrap();
    let through_both = LANES_WITH_SNAKE[0] & LANES_WITH_SNAKE[1];
    assert_eq!(second_leg[fast.board.start + 4], !through_both);
}

#[test]
fn only_long_corridors_of_plain_floor_become_tunnels() {
    for (picture, expected) in [("K........T#", 0), ("K.........T", 2), ("K....1....T", 0)] {
        let mut board = Board::default();
        board.load(&maze(1, picture), Snakes::Mortal, Corridors::Tunnelled);
        assert_eq!(mouths(&board), expected, "{picture}");
    }
}

#[test]
fn a_tunnel_takes_as_long_as_its_corridor() {
    assert_answer(1, "TKS..........1", Some(26));
    assert_answer(0, "K.........T/.#########./...........", Some(10));
    assert_answer(0, "KSSSSS....T/.#########./...........", Some(14));
}

#[test]
fn following_a_ring_comes_to_an_end() {
    assert_answer(0, "...../.###./.###./.###./...../#/KT", Some(1));
}

#[test]
fn only_a_long_search_digs_tunnels() {
    let mut fast = Fast::default();
    for (goal, answer, expected_mouths) in [(50, 50, 0), (9800, 5048, 2)] {
        let mut grid = winding(100);
        grid.cells[0] = b'K';
        grid.cells[goal] = b'T';
        assert_eq!(fast.solve(&grid.finish().unwrap()), Some(answer));
        assert_eq!(mouths(&fast.board), expected_mouths);
    }
}

#[test]
fn agrees_with_dijkstra_on_seeded_mazes_of_changing_size() {
    let mut state = 5025_u64;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    };
    let mut fast = Fast::default();
    for round in 0..1500 {
        let size = 3 + below(if round % 10 == 0 { 30 } else { 8 });
        let mut grid = winding(size);
        grid.key_kinds = below(4) as u8;
        for _ in 0..below(size * 2) {
            grid.cells[below(size * size)] = b"....#123"[below(8)];
        }
        for &symbol in b"123SSSSSKT" {
            grid.cells[below(size * size)] = symbol;
        }
        // The goal may have landed on the start.
        let Ok(maze) = grid.finish() else { continue };
        let answer = Dijkstra.solve(&maze);
        assert_eq!(fast.solve(&maze), answer, "{maze:?}");
        assert_eq!(solve_with_tunnels(&mut fast, &maze), answer, "{maze:?}");
    }
}
