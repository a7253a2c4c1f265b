//! Takes out of a patch the edits that another has made needless.

use std::collections::HashSet;

use rayon::prelude::*;

use super::builder::Builder;
use super::check::{Check, Checked};
use super::cost;
use super::edit::{Edit, apply, in_order};
use super::input::TestInput;
use super::outcome::Fix;
use super::sieve::Sieve;
use super::slip::Slip;
use crate::harness::{Program, Stop};

pub(super) struct Trimming<'a> {
    pub builder: Builder<'a>,
    pub check: &'a Check<'a>,
    /// They begin with a light maze.
    pub inputs: &'a [TestInput],
    /// The sources that are known to fail.
    pub failed: &'a HashSet<Vec<u8>>,
}

impl Trimming<'_> {
    /// The shortest fix, with its cost. `program` is this one's true build.
    pub fn fix(&self, fix: Fix, program: &Program) -> Result<Fix, Stop> {
        let (repair, edits) = (self.builder.repair, &fix.edits);
        let shorter =
            (0..edits.len()).into_par_iter().map(|needless| [&edits[..needless], &edits[needless + 1..]].concat());
        let shorter: Vec<_> =
            shorter.map(|fewer| Ok(self.may_pass(&fewer)?.then_some(fewer))).collect::<Result<_, Stop>>()?;
        for edits in shorter.into_iter().flatten() {
            if let Checked::Passed(program, evidence) = self.check.run(&repair.source.edited(&edits))? {
                return self.fix(Fix { edits, evidence, cost: None, alternatives: Vec::new() }, &program);
            }
        }
        let does_more = edits.iter().any(|edit| matches!(edit.slip, Slip::Table | Slip::Queue));
        Ok(Fix { cost: does_more.then(|| cost::measure(repair, program)).transpose()?, ..fix })
    }

    /// A quick build shows that most edits are needed.
    fn may_pass(&self, edits: &[Edit]) -> Result<bool, Stop> {
        let source = self.builder.repair.source;
        if self.failed.contains(&source.edited(edits)) {
            return Ok(false);
        }
        let sieve =
            Sieve::alone(self.builder, &apply(&source.text, 0..source.text.len(), in_order(edits)), &self.inputs[0])?;
        let passes = |sieve: Sieve| {
            self.inputs.iter().try_fold(true, |so_far, input| Ok(so_far && sieve.unedited(input)?.passed()))
        };
        sieve.map_or(Ok(false), passes)
    }
}
