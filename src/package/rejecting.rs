//! Adding test cases until given wrong solvers are rejected.

use rayon::prelude::*;

use super::TestCase;
use super::data::MAX_LARGE_MAZES;
use crate::harness::{Cancelled, Finding, Limit, Oracle, Solver, Stop, Tester, judge};
use crate::maze::{Maze, to_judge_input};

pub(crate) struct Judge<'a> {
    pub limit: Limit,
    pub cancelled: Cancelled<'a>,
}

impl Judge<'_> {
    /// The name of the first case that rejects a solver.
    fn first_rejecting(&self, solver: &dyn Solver, cases: &[TestCase]) -> Result<Option<String>, Stop> {
        let oracle = Oracle::default();
        let tester = Tester::new(solver, &oracle, self.cancelled);
        for (name, mazes) in cases {
            if judge::verdict_on_file(&tester, to_judge_input(mazes).as_bytes(), mazes, self.limit)?.is_some() {
                return Ok(Some(name.clone()));
            }
        }
        Ok(None)
    }

    /// For each solver, the case that was seen to reject it. Counterexamples share files where they still work there.
    pub fn extend(
        &self,
        cases: &mut Vec<TestCase>,
        wrong: &[(&dyn Solver, &Finding)],
    ) -> Result<Vec<Option<String>>, Stop> {
        let by_usual_data = wrong.par_iter().with_max_len(1).map(|&(solver, _)| self.first_rejecting(solver, cases));
        let mut rejected_by: Vec<_> = by_usual_data.collect::<Result<_, _>>()?;
        for most_mazes in [MAX_LARGE_MAZES, 1] {
            let left = wrong.iter().zip(&rejected_by).filter(|(_, case)| case.is_none());
            for mazes in packed(left.map(|((_, finding), _)| &finding.smallest.mazes[..]), most_mazes) {
                let case = [(format!("secret/{:02}-counterexamples", cases.len()), mazes)];
                let mut is_useful = false;
                for (&(solver, _), rejected_by) in wrong.iter().zip(&mut rejected_by).filter(|(_, case)| case.is_none())
                {
                    *rejected_by = self.first_rejecting(solver, &case)?;
                    is_useful |= rejected_by.is_some();
                }
                cases.extend(case.into_iter().filter(|_| is_useful));
            }
        }
        Ok(rejected_by)
    }
}

/// Each input once and whole, in as few files as hold them.
fn packed<'a>(inputs: impl Iterator<Item = &'a [Maze]>, most_mazes: usize) -> Vec<Vec<Maze>> {
    let (mut seen, mut files) = (std::collections::HashSet::new(), Vec::<Vec<Maze>>::new());
    for input in inputs.filter(|&input| seen.insert(input)) {
        match files.iter_mut().find(|file| file.len() + input.len() <= most_mazes) {
            Some(file) => file.extend_from_slice(input),
            None => files.push(input.to_vec()),
        }
    }
    files
}
