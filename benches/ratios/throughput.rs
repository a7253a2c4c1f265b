//! `mazediff test` against a shell stress loop.

use crate::support::Bench;

const LOOP_MAZES: usize = 500;

pub fn run(bench: &Bench) {
    bench.compile("accepted/priority_queue.cpp", "priority_queue");
    bench.compile("tools/generator.cpp", "generator");
    let stress_loop = bench.shell(&format!(
        "for seed in $(seq {LOOP_MAZES}); do ./generator $seed > in; ./priority_queue < in > expected; \
         ./priority_queue < in > given; cmp expected given || exit 2; done"
    ));
    let baseline = LOOP_MAZES as f64 / stress_loop.cpu;
    println!("| Run | Mazes a CPU second | Ratio |\n| --- | --- | --- |\n| Shell loop | {baseline:.0} | 1× |");

    let test = |solver: &str, jobs| {
        let seed = bench.seed;
        bench.best(&format!("mazediff test {solver} --family uniform --max-size 10 --no-corpus --cases 30000 --seed {seed} --jobs {jobs}"))
    };
    let mut scaling = Vec::new();
    for (name, solver) in
        [("The compiled priority-queue program", "./priority_queue"), ("The five built-in solvers", "")]
    {
        let (one, two) = (test(solver, 1), test(solver, 2));
        let rate = 30_000.0 / two.cpu;
        println!("| {name} | {rate:.0} | {:.0}× |", rate / baseline);
        scaling.push(format!("{name}: two threads give {:.2} times one.", one.wall / two.wall));
    }
    println!("\n{}", scaling.join("\n"));

    let run = bench.shell(&format!("mazediff test ./priority_queue --seed {} --format json", bench.seed));
    let own = run.cpu - run.json()["solvers"][0]["cpu_seconds"].as_f64().expect("a number");
    println!("On the default families the harness's own share is {:.1}% of the CPU time.", 100.0 * own / run.cpu);
}
