//! What advice wrong programs get, against the causes that each declares acceptable.

use std::fs;

use crate::support::{Bench, project};

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    RightFix,
    SharedAdvice,
    NoName,
    WrongFix,
    NotCaught,
}

const OUTCOMES: [(Outcome, &str); 5] = [
    (Outcome::RightFix, "Right fix"),
    (Outcome::SharedAdvice, "Shared advice"),
    (Outcome::NoName, "No name"),
    (Outcome::WrongFix, "Wrong fix"),
    (Outcome::NotCaught, "Not caught"),
];

pub fn run(bench: &Bench) {
    let folder = fs::read_dir(project("benches/programs/diagnosis")).expect("a folder");
    let mut programs: Vec<_> = folder.flatten().map(|entry| entry.path()).collect();
    programs.sort();
    let (mut outcomes, mut twins, mut routes) = (Vec::new(), 0, 0);
    println!("| Program | Advice | Judged |\n| --- | --- | --- |");
    for program in &programs {
        let source = fs::read_to_string(program).expect("a source");
        let causes = source.lines().find_map(|line| line.split_once(" causes: ")).expect("declared causes").1;
        let result = bench.shell(&format!("mazediff test {program:?} --seed {} --format json", bench.seed)).json();
        let diagnosis = &result["findings"][0]["diagnosis"];
        let (name, topic) = (diagnosis["fault"]["name"].as_str(), diagnosis["shared"]["topic"].as_str());
        let outcome = match name.or(topic) {
            _ if diagnosis.is_null() => Outcome::NotCaught,
            None => Outcome::NoName,
            // Shared advice that points elsewhere misleads as much as a name does.
            Some(advice) if !causes.split(", ").any(|cause| cause == advice) => Outcome::WrongFix,
            Some(_) if name.is_some() => Outcome::RightFix,
            Some(_) => Outcome::SharedAdvice,
        };
        let file = program.file_name().expect("a name").display();
        println!("| `{file}` | {} | {} |", name.or(topic).unwrap_or(""), OUTCOMES[outcome as usize].1);
        outcomes.push(outcome);
        twins += usize::from(!diagnosis["twins"][0].is_null());
        routes += usize::from(!diagnosis["model_route"].is_null());
    }
    println!();
    for (wanted, title) in OUTCOMES {
        println!("{title}: {}", outcomes.iter().filter(|&&outcome| outcome == wanted).count());
    }
    println!("Of {} programs, {twins} got a twin and {routes} the faulty route.", programs.len());
}
