//! What `--cases 1000` misses of programs that are wrong on one narrow kind of maze.

use std::collections::BTreeMap;
use std::fs;

use mazediff::{Maze, solve};

use crate::inputs::Maker;
use crate::support::{Bench, project, setting};

const RIGHT: &str = "benches/programs/gate/packed_array_queue.cpp";
/// Where that program has the answer in `r`, and the snakes counted in `cnt`.
const SOLVED: &str = "int r = bfs(start);";

pub fn run(bench: &Bench) {
    let right = fs::read_to_string(project(RIGHT)).expect("a source");
    let maker = &mut Maker::new(bench.seed);
    let mut rows = BTreeMap::<_, [usize; 2]>::new();
    for number in 0..setting("PROGRAMS", 200) {
        let clauses = clauses(maker, 1 + number as usize % 3);
        let condition = clauses.iter().map(|(_, text)| &text[..]).collect::<Vec<_>>().join(" && ");
        let fault = format!(
            "{SOLVED} static int lastN, lastM, lastR; bool wrong = {condition}; lastN = n, lastM = m, lastR = r; r += 2 * wrong;"
        );
        bench.write_text("narrow.cpp", &right.replace(SOLVED, &fault));
        let line = format!("mazediff test narrow.cpp --cases 1000 --no-shrink --no-risks --seed {number} >/dev/null");
        let is_missed = bench.shell(&format!("{line} && echo passed")).output.contains("passed");
        if is_missed {
            println!("Missed: {condition}");
        }
        let row = rows.entry((clauses.len(), clauses.iter().map(|(subject, _)| *subject).collect::<Vec<_>>()));
        let [programs, missed] = row.or_default();
        (*programs, *missed) = (*programs + 1, *missed + usize::from(is_missed));
    }
    println!("\n| Conditions on | Programs | Missed |\n| --- | --- | --- |");
    for ((_, subjects), [programs, missed]) in rows {
        println!("| {} | {programs} | {missed} |", subjects.join(", "));
    }
}

/// They all hold for a random maze after another, so the program is really wrong.
fn clauses(maker: &mut Maker, count: usize) -> Vec<(&'static str, String)> {
    let [last, maze] = [(); 2].map(|()| any_maze(maker));
    let previous = match maker.below(3) {
        0 => format!("lastN {} n && lastN", ["<", "==", ">"][(last.size().cmp(&maze.size()) as i8 + 1) as usize]),
        1 => format!("lastM == {} && lastN", last.key_kinds()),
        _ => format!("lastR {} 0", if solve(&last).is_some() { ">" } else { "<" }),
    };
    let mut clauses = vec![
        ("N", around(maker, "n", maze.size())),
        ("M", format!("m == {}", maze.key_kinds())),
        ("snakes", format!("cnt == {}", maze.cells().iter().filter(|&&cell| cell == b'S').count())),
        ("answer", solve(&maze).map_or("r < 0".to_owned(), |answer| around(maker, "r", answer as usize))),
        ("previous", previous),
    ];
    while clauses.len() > count {
        clauses.remove(maker.below(clauses.len()));
    }
    clauses
}

/// A third are small.
fn any_maze(maker: &mut Maker) -> Maze {
    let largest = [10, 100, 100][maker.below(3)];
    maker.uniform(4, largest)
}

/// The value itself, or a run of ten that holds it.
fn around(maker: &mut Maker, name: &str, value: usize) -> String {
    if maker.below(2) == 0 {
        return format!("{name} == {value}");
    }
    let least = value.saturating_sub(maker.below(10));
    format!("{name} >= {least} && {name} <= {}", least + 9)
}
