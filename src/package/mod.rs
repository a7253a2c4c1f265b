//! A judge's problem package, in the Kattis legacy format.

mod data;
mod rejecting;

use std::path::PathBuf;

pub(crate) use data::test_cases;
use include_dir::{Dir, include_dir};
use rayon::prelude::*;
pub(crate) use rejecting::Judge;

use crate::certify::{Unproved, certify};
use crate::maze::{Maze, to_judge_input, to_judge_output};

static REFERENCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/reference");
/// The folders of `reference/` that are named as the format names its verdicts.
const SUBMISSIONS: [&str; 4] = ["accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"];

/// An input, by its name under `data/`.
pub(crate) type TestCase = (String, Vec<Maze>);

/// Every file of the package, by its path within it. Each answer is proved.
pub(crate) fn files(cases: &[TestCase]) -> Result<Vec<(PathBuf, Vec<u8>)>, Unproved> {
    let mut files: Vec<(PathBuf, Vec<u8>)> = vec![
        ("problem.yaml".into(), include_str!("problem.yaml").into()),
        ("problem_statement/problem.en.tex".into(), include_str!("problem.en.tex").into()),
        ("input_validators/validator.py".into(), include_str!("../../reference/tools/validator.py").into()),
    ];
    for (name, mazes) in cases {
        let answers: Result<Vec<_>, _> =
            mazes.par_iter().map(|maze| certify(maze).map(|proved| proved.answer())).collect();
        files.push((format!("data/{name}.in").into(), to_judge_input(mazes).into()));
        files.push((format!("data/{name}.ans").into(), to_judge_output(answers?).into()));
    }
    let submissions = SUBMISSIONS.iter().filter_map(|verdict| REFERENCE.get_dir(verdict)).flat_map(Dir::files);
    files.extend(submissions.map(|file| (PathBuf::from("submissions").join(file.path()), file.contents().into())));
    Ok(files)
}
