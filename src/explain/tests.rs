use std::convert::Infallible;

use pretty_assertions::assert_eq;

use super::*;
use crate::corpus;
use crate::maze::Answer;
use crate::solvers::faults::Fault;
use crate::solvers::faults::{self, catalogue};
use crate::solvers::solve;
use crate::solvers::variable::{Prune, Search, SearchOrder};

const LATER_ARRIVAL: &str = "3 1\n##T\n#KS\n#S1";

fn verdict(maze: &Maze, given: Answer) -> Option<Verdict> {
    let expected = solve(maze);
    (given != expected).then_some(Verdict::WrongAnswer { expected, given: given.map(i64::from) })
}

fn diagnosed_by(
    maze: &Maze,
    verdict: &Verdict,
    mut prober: impl FnMut(&[Vec<Maze>]) -> Vec<Option<Verdict>>,
) -> Diagnosis {
    let Ok(diagnosis) =
        diagnose::<Infallible>(std::slice::from_ref(maze), verdict, Spacing::Clean, &[], &mut |inputs| {
            Ok(prober(inputs))
        });
    diagnosis
}

/// The diagnosis of the first small maze of the corpus that the solver fails, and that maze.
fn diagnosed(solver: impl Fn(&Maze) -> Answer) -> (Maze, Diagnosis) {
    let judge = |maze: &Maze| verdict(maze, solver(maze));
    let mazes = corpus::small_mazes().into_iter().flat_map(|maze| maze.orientations().collect::<Vec<_>>());
    let (verdict, maze) = mazes.filter_map(|maze| Some((judge(&maze)?, maze))).next().expect("the solver is wrong");
    let diagnosis = diagnosed_by(&maze, &verdict, |inputs| inputs.iter().map(|input| judge(&input[0])).collect());
    (maze, diagnosis)
}

fn answer_of(name: &str, maze: &Maze) -> Answer {
    Fault::named(name).unwrap().solver().solve(maze)
}

fn name_and_topic(diagnosis: &Diagnosis) -> (Option<&str>, Option<&str>) {
    (diagnosis.resembles.as_ref().map(|fault| fault.name), diagnosis.shared.as_ref().map(|shared| shared.advice.topic))
}

#[test]
fn no_order_of_ties_makes_a_snake_fault_take_anothers_name() {
    let names = ["seen-ignores-snakes", "seen-counts-snakes", "drops-late-arrivals", "plain-queue"];
    for fault in catalogue().filter(|fault| names.contains(&fault.name)) {
        let faults::Behaviour::Answers(answer) = fault.behaviour else { unreachable!() };
        for number in [13, 100, 211] {
            // Ties that depend on the maze, which no single search order imitates.
            let solver = |maze: &Maze| {
                answer(maze, SearchOrder::numbered(number + 2 * SearchOrder::STYLES * (maze.start_index() % 2)))
            };
            let (_, diagnosis) = diagnosed(solver);
            let (name, topic) = name_and_topic(&diagnosis);
            assert!(
                name == Some(fault.name) || (name.is_none() && topic.is_some()),
                "{} {number}: {name:?}",
                fault.name
            );
        }
    }
}

#[test]
fn a_search_whose_visited_set_is_right_is_not_told_to_change_it() {
    for prune in [Prune::LateByKills, Prune::LaterPickups] {
        let (_, diagnosis) = diagnosed(|maze| Search { prune, ..Search::RIGHT }.run(maze, SearchOrder::USUAL));
        assert_eq!(name_and_topic(&diagnosis), (None, Some("lost-arrival")));
        assert!(matches!(diagnosis.model_route.unwrap().parting.reason, Reason::Refused { .. }));
    }
}

#[test]
fn a_few_failures_that_a_model_cannot_give_rule_out_its_name() {
    let is_odd_one = |maze: &Maze| maze.size() == 5 && maze.start_index() < 5;
    let (_, diagnosis) =
        diagnosed(|maze| answer_of("start-is-a-wall", maze).map(|minutes| minutes + 100 * u32::from(is_odd_one(maze))));
    assert_eq!(name_and_topic(&diagnosis), (None, Some("open-floor")));
}

#[test]
fn a_lost_row_is_not_taken_for_a_lost_last_column() {
    let turned = |maze: &Maze| maze.oriented(5);
    let (_, diagnosis) = diagnosed(|maze| answer_of("last-column-is-lost", &turned(maze)));
    assert_eq!(name_and_topic(&diagnosis), (None, Some("edges")));
}

#[test]
fn an_infinity_that_grows_with_the_maze_is_not_taken_for_its_edge() {
    let bounds: [fn(u32, u32) -> u32; 3] = [|n, _| n * n, |n, _| 2 * n * n, |n, m| n * n + 2 * m];
    for bound in bounds {
        let solver =
            |maze: &Maze| solve(maze).filter(|&time| time < bound(maze.size() as u32, maze.key_kinds().into()));
        assert_eq!(name_and_topic(&diagnosed(solver).1), (None, Some("long-for-its-size")));
    }
    let (_, only_tiny) = diagnosed(|maze| solve(maze).filter(|_| maze.size() > 2));
    assert_eq!(name_and_topic(&only_tiny), (None, None));
}

#[test]
fn only_a_solver_that_always_stops_at_no_keys_gets_that_name() {
    let maze = "2 0\nKT\n..".parse::<Maze>().unwrap().to_grid().window(10, 0, 0).finish().unwrap();
    for (period, expected) in [(1, (Some("stops-at-no-keys"), None)), (10, (None, Some("reading")))] {
        let stops = |maze: &Maze| maze.key_kinds() == 0 && maze.size().is_multiple_of(period);
        let diagnosis = diagnosed_by(&maze, &Verdict::MissingOutput, |inputs| {
            inputs.iter().map(|input| stops(&input[0]).then_some(Verdict::MissingOutput)).collect()
        });
        assert_eq!(name_and_topic(&diagnosis), expected);
    }
}

#[test]
fn a_crash_on_long_routes_is_not_blamed_on_their_nine_keys() {
    let crash = Verdict::Crash { how: "overflow".to_owned(), error_tail: String::new() };
    let long = &corpus::built_in().iter().find(|file| file.name.ends_with("small-infinity.in")).unwrap().mazes[0];
    assert_eq!(long.key_kinds(), 9);
    let crashing_if = |crashes: &dyn Fn(&Maze) -> bool| {
        diagnosed_by(long, &crash, |inputs| {
            inputs.iter().map(|input| crashes(&input[0]).then(|| crash.clone())).collect()
        })
    };
    assert_eq!(name_and_topic(&crashing_if(&|maze| solve(maze) >= Some(1024))), (None, Some("long-route")));
    let by_keys = crashing_if(&|maze| maze.key_kinds() == 9);
    assert_eq!(by_keys.shared.map(|shared| shared.advice.topic), Some("many-keys"));
}

#[test]
fn the_refused_arrival_and_its_rival_are_told() {
    let maze: Maze = LATER_ARRIVAL.parse().unwrap();
    let judge = |maze: &Maze| verdict(maze, answer_of("seen-ignores-snakes", maze));
    let diagnosis =
        diagnosed_by(&maze, &judge(&maze).unwrap(), |inputs| inputs.iter().map(|input| judge(&input[0])).collect());
    let ModelRoute { steps, parting: Parting { step, reason, .. }, .. } = diagnosis.model_route.unwrap();
    let cells: Vec<_> = steps.iter().map(|step| (step.situation.position, step.minute)).collect();
    assert_eq!(cells, [((1, 1), 0), ((2, 1), 2), ((2, 2), 3), ((1, 2), 5), ((0, 2), 6)]);
    assert_eq!((step.situation.position, step.minute, step.situation.dead), ((2, 2), 3, 0b01));
    assert_eq!(
        reason,
        Reason::Refused { minute: 3, situation: crate::proof::Situation { dead: 0b10, ..step.situation } }
    );
}

#[test]
fn each_kind_of_fault_has_a_twin_and_parts_from_the_proof_in_its_own_way() {
    for (name, reason) in [
        ("dead-snake-costs-again", Reason::PaysAgain),
        ("snakes-die-for-everyone", Reason::FreeFight),
        ("keys-in-any-order", Reason::EarlyKey),
        ("goal-is-a-dead-end", Reason::StepNotTried),
        ("plain-queue", Reason::Abandoned),
        ("rows-join", Reason::LeavesTheMaze),
    ] {
        let (maze, diagnosis) = diagnosed(|maze| answer_of(name, maze));
        let route = diagnosis.model_route.unwrap();
        assert_eq!(
            (route.parting.reason, route.steps.last().map(|step| step.minute)),
            (reason, answer_of(name, &maze)),
            "{name}"
        );
        assert!(!diagnosis.twins.is_empty(), "{name}");
        for twin in diagnosis.twins {
            assert_eq!(answer_of(name, twin.maze()), solve(twin.maze()), "{name}");
            let differences = maze.cells().iter().zip(twin.maze().cells()).filter(|(was, now)| was != now).count();
            assert!(differences == 1 || maze.orientations().any(|turned| turned == *twin.maze()), "{name}");
        }
    }
}

#[test]
fn a_twin_must_pass_alone_and_a_solver_out_of_time_gets_none() {
    let maze: Maze = LATER_ARRIVAL.parse().unwrap();
    let wrong = verdict(&maze, None).unwrap();
    let fails_alone =
        diagnosed_by(&maze, &wrong, |inputs| vec![(inputs.len() == 1).then(|| wrong.clone()); inputs.len()]);
    assert!(fails_alone.twins.is_empty());
    let silent = diagnosed_by(&maze, &wrong, |_| Vec::new());
    assert_eq!((silent.twins.len(), silent.probes, name_and_topic(&silent)), (0, 1, (None, None)));
}

#[test]
fn heavy_mazes_in_a_row_are_named_by_how_they_end() {
    let heavy = &corpus::built_in().iter().find(|file| file.name.ends_with("queue-never-rewound.in")).unwrap().mazes;
    let states = |mazes: &[Maze]| mazes.iter().map(Maze::state_count).sum::<usize>();
    let crash = |message: &str| Verdict::Crash { how: "signal 6".to_owned(), error_tail: message.to_owned() };
    for (verdict, name) in [
        (crash("index out of bounds"), Some("queue-never-rewound")),
        (crash("what(): std::bad_alloc"), Some("memory-never-freed")),
        (Verdict::MemoryLimit { limit_bytes: 1 }, None),
    ] {
        let judge = |input: &Vec<Maze>| (states(input) >= states(heavy)).then(|| verdict.clone());
        let Ok(diagnosis) = diagnose::<Infallible>(heavy, &verdict, Spacing::Clean, &[], &mut |inputs| {
            Ok(inputs.iter().map(judge).collect())
        });
        assert_eq!(name_and_topic(&diagnosis), (name, Some("piling-up")));
    }
}
