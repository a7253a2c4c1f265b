//! Solvers that have to agree, and the panic when they do not.

use crate::certify::certify;
use crate::harness::{InProcess, Solver};
use crate::maze::{Answer, Maze, answer_text, to_judge_input};
use crate::report::{Paint, proof};
use crate::solvers::solve;
use crate::verdict::Verdict;

type Reply = Result<Answer, Verdict>;

/// Solvers that have to agree. Made once, since finding one by name costs more than a small maze.
pub struct Panel<'a>(Vec<InProcess<'a>>);

impl<'a> Panel<'a> {
    /// Every built-in solver.
    pub fn built_ins() -> Self {
        Self(InProcess::built_ins().collect())
    }

    /// The three plain searches over every state, and no tuned one: the baseline for speed.
    pub fn textbook() -> Self {
        let is_textbook = |solver: &InProcess| matches!(solver.name(), "dijkstra" | "priority-queue" | "fifo");
        Self(InProcess::built_ins().filter(is_textbook).collect())
    }

    /// The oracle and one solver of `mazediff list`, if there is one. `fault:` may be left out.
    pub fn suspecting(name: &str) -> Option<Self> {
        InProcess::named(name).or_else(|| InProcess::named(&format!("fault:{name}"))).map(Self::against_oracle)
    }

    fn against_oracle(suspect: InProcess<'a>) -> Self {
        Self(vec![suspect, InProcess::new("oracle", || Box::new(solve))])
    }

    /// Panics unless all give one answer to each maze. They keep their state from maze to maze.
    pub fn check(&self, mazes: &[Maze]) {
        let mut started: Vec<_> = self.0.iter().map(InProcess::start).collect();
        for (position, maze) in mazes.iter().enumerate() {
            let replies: Vec<_> = started.iter_mut().map(|running| running.answer(maze)).collect();
            if !replies.iter().all(|reply| reply.is_ok() && *reply == replies[0]) {
                panic!("{}", self.disagreement(&mazes[..position], maze, &replies));
            }
        }
    }

    /// Blame goes by proof, not by majority.
    #[cold]
    fn disagreement(&self, earlier: &[Maze], maze: &Maze, replies: &[Reply]) -> String {
        let proved = certify(maze);
        let right = proved.as_ref().ok().map(|proved| proved.answer());
        let lines = self.0.iter().zip(replies).map(|(solver, reply)| reply_line(solver.name(), reply, right));
        format!(
            "solvers disagree on {}:\n\n{}\n{}\n{}",
            if earlier.is_empty() { "this maze" } else { "the last of these mazes" },
            to_judge_input(earlier.iter().chain([maze])),
            lines.collect::<String>(),
            proved.map_or_else(|unproved| unproved.to_string(), |proved| proof::text(Paint(false), maze, &proved))
        )
    }
}

fn reply_line(name: &str, reply: &Reply, right: Option<Answer>) -> String {
    match reply {
        Ok(answer) if right.is_none_or(|right| right == *answer) => format!("  {name}: {}\n", answer_text(*answer)),
        Ok(answer) => format!("  {name}: {}  <- wrong\n", answer_text(*answer)),
        Err(Verdict::Crash { error_tail, .. }) => format!("  {name}: {}  <- wrong\n", error_tail.replace('\n', " ")),
        Err(verdict) => format!("  {name}: {verdict}  <- wrong\n"),
    }
}
