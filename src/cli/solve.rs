//! `mazediff solve`.

use std::cell::RefCell;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;

use anyhow::Context;

use super::console::{self, CANNOT_PRINT};
use super::exit::Exit;
use super::input::Input;
use super::solvers::{self, OneSolver};
use crate::corpus::DataError;
use crate::harness::{InProcess, Oracle, Output, ProgramOptions, Solver, Tester, judge};
use crate::maze::Maze;
use crate::process::Runner;
use crate::report::{counted, one_line};
use crate::solvers::fast::Fast;
use crate::verdict::{Given, Verdict, given_text};

/// Turn the judge's input into the judge's output
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  mazediff solve maze.in\n  mazediff gen --cases 5 | mazediff solve --solver my_solution.py"
)]
pub(super) struct Arguments {
    /// The mazes; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    solver: OneSolver,
}

type Mazes<'a> = &'a mut dyn Iterator<Item = Result<Maze, DataError>>;
type Print<'a> = &'a mut dyn FnMut(Given) -> anyhow::Result<()>;

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let output = RefCell::new(BufWriter::new(io::stdout().lock()));
    let mut mazes =
        Input::open(&arguments.file)?.mazes_through(|source| FlushBeforeReading { source, output: &output });
    let mut answered = 0;
    let mut print = |given| {
        answered += 1;
        writeln!(output.borrow_mut(), "{}", given_text(given)).context(CANNOT_PRINT)
    };
    let (runner, flags) = (Runner::new(), &arguments.solver.flags);
    let last_run = match arguments.solver.choice().map(|choice| choice.in_process().ok_or(choice)) {
        None => stream(&InProcess::new("fast", || Box::new(Fast::default())), &mut mazes, &mut print),
        Some(Ok(solver)) => stream(&solver, &mut mazes, &mut print),
        Some(Err(program)) => {
            let options = ProgramOptions { keeps_all_errors: true, ..flags.options()? };
            in_batches(
                &*solvers::prepare(&program, program.name(), &runner, &options)?,
                flags.batch_size(),
                &mut mazes,
                &mut print,
            )
        }
    };
    output.borrow_mut().flush().context(CANNOT_PRINT)?;
    let last_run = last_run?;
    report_trouble(&last_run, answered);
    Ok(Exit::finding_if(last_run.trouble.is_some()))
}

fn report_trouble(run: &Output, answered: u64) {
    let Some(verdict) = &run.trouble else { return };
    let answers = counted(answered, "answer");
    let overflow = if run.stack_overflow { "had a stack overflow, and " } else { "" };
    let next = "`mazediff explain --solver` finds out why";
    console::note(format_args!("After {answers}, the solver {overflow}{verdict}. {next}."));
    // A program's own has been passed through already.
    if let (Verdict::Crash { error_tail, .. }, "") = (verdict, run.standard_error.as_str()) {
        error_tail.lines().for_each(|line| console::note(format_args!("  | {line}")));
    }
    run.hints.iter().for_each(console::note);
}

/// As the program wrote it, but for what could steer a terminal. Tabs may be the columns of a trace.
fn pass_through(standard_error: &str) {
    let lines = standard_error.lines().map(|line| line.split('\t').map(one_line).collect::<Vec<_>>().join("\t") + "\n");
    // With standard error gone there is nowhere left to complain.
    let _ = io::stderr().write_all(lines.collect::<String>().as_bytes());
}

fn stream(solver: &InProcess, mazes: Mazes, print: Print) -> anyhow::Result<Output> {
    let mut running = solver.start();
    for maze in mazes {
        match running.answer(&maze?) {
            Ok(answer) => print(answer.map(i64::from))?,
            Err(verdict) => return Ok(Output { trouble: Some(verdict), ..Output::default() }),
        }
    }
    Ok(Output::default())
}

fn in_batches(program: &dyn Solver, batch_size: usize, mazes: Mazes, print: Print) -> anyhow::Result<Output> {
    let oracle = Oracle::default();
    let tester = Tester::new(program, &oracle, &|| false);
    loop {
        let batch: Vec<_> = (&mut *mazes).take(batch_size).collect::<Result<_, _>>()?;
        if batch.is_empty() {
            return Ok(Output::default());
        }
        let output = judge::answers(&tester, &batch)?;
        pass_through(&output.standard_error);
        output.answers.iter().try_for_each(|&given| print(given))?;
        if output.trouble.is_some() {
            return Ok(output);
        }
    }
}

/// Answers go out whenever input has to be waited for, so that a pipeline sees each in time.
struct FlushBeforeReading<'a, W> {
    source: Box<dyn Read>,
    output: &'a RefCell<W>,
}

impl<W: Write> Read for FlushBeforeReading<'_, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // What fails to go out stays buffered, and the next write reports it.
        let _ = self.output.borrow_mut().flush();
        self.source.read(buffer)
    }
}
