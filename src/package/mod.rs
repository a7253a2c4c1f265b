//! A judge's problem package, in the Kattis legacy format.

mod data;

use std::path::PathBuf;

pub(crate) use data::test_cases;
use include_dir::{Dir, include_dir};

use crate::maze::{Maze, to_judge_input, to_judge_output};
use crate::solvers::solve;

static REFERENCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/reference");
/// The folders of `reference/` that are named as the format names its verdicts.
const SUBMISSIONS: [&str; 4] = ["accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"];

/// Every file of the package, by its path within it.
pub(crate) fn files(cases: &[(String, Vec<Maze>)]) -> Vec<(PathBuf, Vec<u8>)> {
    let mut files: Vec<(PathBuf, Vec<u8>)> = vec![
        ("problem.yaml".into(), include_str!("problem.yaml").into()),
        ("problem_statement/problem.en.tex".into(), include_str!("problem.en.tex").into()),
        ("input_validators/validator.py".into(), include_str!("../../reference/tools/validator.py").into()),
    ];
    for (name, mazes) in cases {
        files.push((format!("data/{name}.in").into(), to_judge_input(mazes).into()));
        files.push((format!("data/{name}.ans").into(), to_judge_output(mazes.iter().map(solve)).into()));
    }
    let submissions = SUBMISSIONS.iter().filter_map(|verdict| REFERENCE.get_dir(verdict)).flat_map(Dir::files);
    files.extend(submissions.map(|file| (PathBuf::from("submissions").join(file.path()), file.contents().into())));
    files
}
