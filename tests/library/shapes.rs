//! Solvers that take text, or return a route.

use mazediff::{Maze, MazeReader, solve};
use pretty_assertions::assert_eq;

use crate::{assert_says, quick};

fn answers(input: &str, impossible: &str) -> String {
    let answer = |maze: Maze| solve(&maze).map_or(impossible.to_owned(), |minutes| minutes.to_string());
    MazeReader::new(input.as_bytes()).map(|maze| answer(maze.unwrap()) + "\n").collect()
}

#[test]
fn a_text_solver_is_judged_as_a_program_is() {
    quick().assert_text(|input| answers(input, "impossible"));
    assert_says(quick().run_text(|input| answers(input, "Impossible")).unwrap_err(), "printed \"Impossible\"");
    let only_the_first = |input: &str| answers(input, "impossible").lines().take(1).collect();
    assert_says(quick().run_text(only_the_first).unwrap_err(), "State leaks between cases");
}

#[test]
fn a_route_is_told_its_first_bad_step() {
    let maze: Maze = "3 1\nK.T\n#S.\n1..".parse().unwrap();
    let fault = |route: &[_]| maze.walk(route).unwrap_err().to_string();
    assert_eq!(maze.walk(&[(0, 0), (0, 1), (1, 1), (2, 1), (2, 0), (2, 1), (1, 1), (0, 1), (0, 2)]), Ok(9));
    assert_eq!(fault(&[]), "the route does not begin at K, which is at (0, 0)");
    assert_eq!(
        fault(&[(0, 0), (0, 1), (1, 2), (9, 9)]),
        "step 2 of the route, from (0, 1) to (1, 2), is not one cell north, south, east or west"
    );
    assert_eq!(fault(&[(0, 0), (0, usize::MAX)]).rsplit(", ").next(), Some("leaves the maze"));
    assert_eq!(fault(&[(0, 0), (0, 1)]), "the route ends at (0, 1), but T is at (0, 2)");
    assert_eq!(fault(&[(0, 0), (0, 1), (0, 2)]), "the route ends on T without having picked up keys 1 to 1 in order");
}

#[test]
fn a_bad_route_is_a_finding() {
    let leaps = |maze: &Maze| solve(maze).map(|_| vec![maze.start(), maze.goal()]);
    let found = quick().run(|maze| leaps(maze).map(|route| maze.walk(&route).unwrap())).unwrap_err();
    assert_says(found, "the route");
}
