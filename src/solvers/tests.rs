//! Seeded properties of the built-in solvers, and their answers to the corpus.

use pathfinding::prelude::dijkstra as outside_dijkstra;
use pretty_assertions::assert_eq;
use quickcheck::{Gen, QuickCheck, Testable};

use super::*;
use crate::certify::certify;
use crate::corpus;
use crate::generate::{Dice, any_maze, with_spare_keys};
use crate::maze::{MazeReader, to_judge_input, to_judge_output};

fn holds(property: impl Testable) {
    let tests = 1500;
    QuickCheck::new().rng(Gen::from_size_and_seed(30, 1)).tests(tests).min_tests_passed(tests).quickcheck(property);
}

fn answers(maze: &Maze) -> Vec<(&'static str, Answer)> {
    BUILT_INS.iter().map(|solver| (solver.name, (solver.make)().solve(maze))).collect()
}

/// The rules once more, on somebody else's search. With `takes_spares` it errs as the ports do.
fn outside_answer(maze: &Maze, takes_spares: bool) -> Answer {
    let snakes: Vec<_> = maze.snakes().collect();
    let moves = |&((row, column), keys, dead): &((usize, usize), u8, u8)| {
        let around =
            [(row + 1, column), (row, column + 1), (row.wrapping_sub(1), column), (row, column.wrapping_sub(1))];
        let inside = around.into_iter().filter(|&(row, column)| row.max(column) < maze.size());
        let open = inside.map(|at| (at, maze.cell(at.0, at.1))).filter(|&(_, cell)| cell != b'#');
        let entered = open.map(|(at, cell)| {
            let killed = dead | snakes.iter().position(|&snake| snake == at).map_or(0, |snake| 1 << snake);
            let picks_up = cell == b'1' + keys && (takes_spares || keys < maze.key_kinds());
            ((at, keys + u8::from(picks_up), killed), 1 + u32::from(killed != dead))
        });
        entered.collect::<Vec<_>>()
    };
    outside_dijkstra(&(maze.start(), 0, 0), moves, |&(at, keys, _)| at == maze.goal() && keys == maze.key_kinds())
        .map(|(_, minutes)| minutes)
}

#[test]
fn all_agree_with_an_outside_search_and_with_the_proof() {
    fn property(maze: Maze) {
        let right = outside_answer(&maze, false);
        assert_eq!(answers(&maze), BUILT_INS.iter().map(|solver| (solver.name, right)).collect::<Vec<_>>());
        assert_eq!(certify(&maze).unwrap().answer(), right);
    }
    holds(property as fn(Maze));
}

#[test]
fn only_the_ports_pick_up_spare_keys() {
    fn property(maze: Maze, seed: u64) {
        let maze = with_spare_keys(&mut Dice::seeded(&[seed]), &maze);
        for (name, answer) in answers(&maze) {
            assert_eq!(answer, outside_answer(&maze, matches!(name, "priority-queue" | "fifo")), "{name}");
        }
    }
    holds(property as fn(Maze, u64));
}

#[test]
fn turning_and_mirroring_change_nothing() {
    fn property(maze: Maze, orientation: u8) {
        assert_eq!(answers(&maze.oriented(usize::from(orientation) % 8)), answers(&maze));
    }
    holds(property as fn(Maze, u8));
}

#[test]
fn removing_a_wall_or_a_snake_never_makes_it_worse() {
    fn property(maze: Maze, choice: usize) {
        let minutes = |maze: &Maze| solve(maze).unwrap_or(u32::MAX);
        for obstacle in *b"#S" {
            let mut grid = maze.to_grid();
            let places = grid.find(|cell| cell == obstacle);
            choice.checked_rem(places.len()).into_iter().for_each(|place| grid.set(places[place], b'.'));
            assert!(minutes(&grid.finish().unwrap()) <= minutes(&maze));
        }
    }
    holds(property as fn(Maze, usize));
}

#[test]
fn writing_then_reading_is_the_identity() {
    fn property(first: Maze, second: Maze) {
        let mazes = [first, second];
        assert_eq!(MazeReader::new(to_judge_input(&mazes).as_bytes()).map(Result::unwrap).collect::<Vec<_>>(), mazes);
    }
    holds(property as fn(Maze, Maze));
}

/// The small corpus in every orientation, and fresh mazes of every family, some with spare keys.
fn varied_mazes() -> Vec<Maze> {
    let dice = &mut Dice::seeded(&[1]);
    let mut mazes: Vec<_> = corpus::small_mazes().iter().flat_map(Maze::orientations).collect();
    mazes.extend((0..1500).map(|number| {
        let maze = any_maze(dice, if number % 50 == 0 { 20 } else { 7 });
        if number % 10 == 1 { with_spare_keys(dice, &maze) } else { maze }
    }));
    mazes
}

#[test]
fn telling_a_fault_the_right_answer_does_not_change_whether_it_fails() {
    for maze in varied_mazes() {
        let right = solve(&maze);
        for fault in faults::catalogue().chain(faults::CONTROLS) {
            let faults::Behaviour::Answers(answer) = fault.behaviour else { continue };
            let is_right = |right_answer| {
                answer(&maze, variable::SearchOrder { right_answer, ..variable::SearchOrder::USUAL }) == right
            };
            assert_eq!(is_right(Some(right)), is_right(None), "{}{maze:?}", fault.name);
        }
    }
}

#[test]
fn fast_pays_again_as_the_plain_search_does() {
    let plain = faults::Fault::named("dead-snake-costs-again").unwrap();
    let stored = corpus::built_in().iter().flat_map(|file| file.mazes.clone());
    for maze in varied_mazes().into_iter().chain(stored) {
        assert_eq!(solve_with_undying_snakes(&maze), plain.solver().solve(&maze), "{maze:?}");
    }
}

#[test]
fn the_corpus_has_right_answers_and_says_what_each_file_guards() {
    let read = |name: &str| std::fs::read_to_string(format!("{}/corpus/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    for file in corpus::built_in() {
        let name = file.name.strip_suffix(".in").unwrap();
        let stored = read(&format!("{name}.ans"));
        assert_eq!(to_judge_output(file.mazes.iter().map(|maze| certify(maze).unwrap().answer())), stored, "{name}");
        for solver in BUILT_INS.iter().filter(|_| !file.has_spare_key()) {
            let mut running = (solver.make)();
            assert_eq!(
                to_judge_output(file.mazes.iter().map(|maze| running.solve(maze))),
                stored,
                "{} on {name}",
                solver.name
            );
        }
        let is_described = match name.strip_prefix("witnesses/") {
            Some(fault) => faults::Fault::named(fault).is_some(),
            None => read("README.md").contains(&format!("| `{name}` |")),
        };
        assert!(is_described, "{name}");
    }
}

#[test]
fn the_manual_lists_every_fault_and_control() {
    let manual = include_str!("../../docs/faults.md");
    for faults::Fault { name, mistake, fix, .. } in
        faults::catalogue().chain(faults::PROGRAM_FAULTS).chain(faults::CONTROLS)
    {
        let row = format!("| `{name}` | {mistake} | {} |", fix.replace('|', "\\|"));
        assert!(manual.contains(&row), "docs/faults.md lacks:\n{row}");
    }
}
