use pretty_assertions::assert_eq;

use super::*;
use crate::solvers::dijkstra::{self, State};

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

fn honest_bound(maze: &Maze) -> impl Fn(Situation) -> u32 {
    let minutes = dijkstra::search(maze, |_, _| {}).minutes;
    move |Situation { position: (row, column), keys, dead }| {
        minutes[State { cell: (row * maze.size() + column) as u16, keys, dead }.index(maze)]
    }
}

const REVISIT: &str = "3 1\n###\nKS1\nT##";
const BEST: [Position; 6] = [(1, 0), (1, 1), (1, 2), (1, 1), (1, 0), (2, 0)];

#[test]
fn a_best_route_is_replayed_with_its_events() {
    let maze = maze(REVISIT);
    let proved = check(&maze, Some(&BEST), honest_bound(&maze)).unwrap();
    let story: Vec<_> = proved.steps().iter().map(|step| (step.minute, step.event)).collect();
    use Event::*;
    assert_eq!(story, [(0, Walk), (2, Kill), (3, TakeKey), (4, CrossDeadSnake), (5, Walk), (6, Walk)]);
    assert_eq!(proved.answer(), Some(6));
}

#[test]
fn forged_routes_are_refused() {
    let maze = maze(REVISIT);
    let forgeries: [(&[Position], _); 9] = [
        (&[], ProofError::WrongStart),
        (&BEST[1..], ProofError::WrongStart),
        (&[(1, 0), (1, 2)], ProofError::IllegalStep(1)),
        (&[(1, 0), (1, 0)], ProofError::IllegalStep(1)),
        (&[(1, 0), (1, 1), (2, 0)], ProofError::IllegalStep(2)),
        (&[(1, 0), (0, 0)], ProofError::IllegalStep(1)),
        (&[(1, 0), (1, 1), (1, 2), (1, 3)], ProofError::IllegalStep(3)),
        (&[(1, 0), (2, 0)], ProofError::Unfinished),
        (&BEST[..5], ProofError::Unfinished),
    ];
    for (route, error) in forgeries {
        assert_eq!(check(&maze, Some(route), honest_bound(&maze)), Err(error), "{route:?}");
    }
}

#[test]
fn keys_count_only_in_order_and_up_to_m() {
    let out_of_order = maze("2 2\nK2\nT1");
    let route = [(0, 0), (0, 1), (1, 1), (1, 0)];
    assert_eq!(check(&out_of_order, Some(&route), |_| 0), Err(ProofError::Unfinished));

    let spare = maze("3 1\nK12\n##T\n###");
    let route = [(0, 0), (0, 1), (0, 2), (1, 2)];
    assert_eq!(check(&spare, Some(&route), honest_bound(&spare)).unwrap().answer(), Some(3));
}

#[test]
fn a_legal_but_slow_route_is_refused() {
    let maze = maze(REVISIT);
    let dawdling = [&BEST[..], &[(1, 0), (2, 0)]].concat();
    assert_eq!(check(&maze, Some(&dawdling), honest_bound(&maze)), Err(ProofError::BoundTooLow(6)));
}

#[test]
fn forged_bounds_are_refused() {
    let maze = maze(REVISIT);
    assert_eq!(check(&maze, Some(&BEST), |_| 0), Err(ProofError::BoundTooLow(0)));
    assert_eq!(check(&maze, Some(&BEST), |_| 6), Err(ProofError::StartNotZero));
    assert_eq!(check(&maze, None, |_| UNREACHABLE), Err(ProofError::StartNotZero));
}

#[test]
fn raising_the_bound_anywhere_on_the_route_is_noticed() {
    let maze = maze("3 2\n1SS\nT#S\nKS2");
    let honest = honest_bound(&maze);
    let proved = crate::certify::certify(&maze).unwrap();
    let route: Vec<_> = proved.steps().iter().map(|step| step.situation.position).collect();
    for step in &proved.steps()[1..route.len() - 1] {
        let forged = |situation| honest(situation).saturating_add((situation == step.situation).into());
        let result = check(&maze, Some(&route), forged);
        assert!(matches!(result, Err(ProofError::Improvable { to, .. }) if to == step.situation), "{result:?}");
    }
}

#[test]
fn impossible_is_proved_only_when_true() {
    let sealed = maze("3 1\nK#T\n.S#\n1#.");
    assert_eq!(check(&sealed, None, honest_bound(&sealed)).unwrap().answer(), None);

    for open in maze("3 1\nKSS\n#1S\nTSS").orientations() {
        let honest = honest_bound(&open);
        assert!(matches!(check(&open, None, &honest), Err(ProofError::BoundTooLow(_) | ProofError::Improvable { .. })));
        let goal_cut_off =
            |situation: Situation| if situation.is_finished(&open) { UNREACHABLE } else { honest(situation) };
        assert!(matches!(check(&open, None, goal_cut_off), Err(ProofError::Improvable { .. })));
    }
}

#[test]
fn the_bound_is_checked_for_the_last_key_and_the_last_snake() {
    let maze = maze("3 1\nKSS\nT1S\n#SS");
    let honest = honest_bound(&maze);
    let corner = Situation { position: maze.goal(), keys: 1, dead: 31 };
    let forged = |situation| if situation == corner { 1 } else { honest(situation) };
    let route = [(0, 0), (1, 0), (1, 1), (1, 0)];
    assert_eq!(check(&maze, Some(&route), forged), Err(ProofError::BoundTooLow(1)));
}
