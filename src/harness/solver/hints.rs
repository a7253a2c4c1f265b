//! Advice on a run that went wrong. Each piece rests on something that was seen, in the run or the source.

use regex_lite::Regex;

use super::Output;
use crate::process::{Executable, Execution, Role};
use crate::verdict::Verdict;

const NAME_THE_FILES: &str = "If it opens files, as with freopen, name them with --input-file and --output-file.";
/// How runtimes say that a file is not there.
const MISSING_FILE: [&str; 4] = ["No such file or directory", "FileNotFound", "NoSuchFile", "ENOENT"];

pub(super) fn hints(executable: &Executable, run: &Execution, output: &Output) -> Vec<String> {
    let hints =
        [unread_input(executable, run, output), lost_output(executable, run, output), interpreter(executable, run)];
    hints.into_iter().flatten().collect()
}

/// The number of the first line of the source that matches, outside a `//` comment.
pub(super) fn line_with(executable: &Executable, pattern: &str) -> Option<usize> {
    let pattern = Regex::new(pattern).expect("a valid pattern");
    let mut code = executable.source.as_ref()?.lines().map(|line| line.split("//").next().unwrap_or(line));
    code.position(|line| pattern.is_match(line)).map(|index| index + 1)
}

fn unread_input(executable: &Executable, run: &Execution, output: &Output) -> Option<String> {
    // These stop a program before it has come to its input, and say more than we could.
    let has_own_error = !run.errors.trim().is_empty() && !MISSING_FILE.iter().any(|words| run.errors.contains(words));
    let is_out_of_memory = run.stack_overflow || matches!(output.trouble, Some(Verdict::MemoryLimit { .. }));
    if !run.ignored_input || has_own_error || is_out_of_memory {
        return None;
    }
    let advice = unserved_file(executable, |role| role == Role::Input).or_else(|| {
        let may_open_files = match executable.source {
            Some(_) => line_with(executable, r"open\w*\s*\(|fstream\s+\w|\bFile|\bfs::").is_some(),
            None => run.output.trim_ascii().is_empty(),
        };
        may_open_files.then(|| NAME_THE_FILES.to_owned())
    });
    Some(format!("It never read its standard input. {}", advice.unwrap_or_default()).trim_end().to_owned())
}

fn lost_output(executable: &Executable, run: &Execution, output: &Output) -> Option<String> {
    let printed_nothing = output.trouble == Some(Verdict::MissingOutput) && output.answers.is_empty();
    let advice = || {
        let name = &run.written.iter().find(|file| !file.start.is_empty())?.name;
        Some(format!("It wrote the file {name}. If its answers go there, name that with --output-file."))
    };
    printed_nothing.then(|| unserved_file(executable, |role| role == Role::Written).or_else(advice)).flatten()
}

fn unserved_file(executable: &Executable, has_role: impl Fn(Role) -> bool) -> Option<String> {
    let file = executable.named_files.iter().find(|file| has_role(file.role) && !file.can_be_served())?;
    let place = file.place.as_deref().unwrap_or("It");
    Some(format!(
        "{place} names {}, which is outside the folder of a run: remove that, or use a plain name.",
        file.name
    ))
}

fn interpreter(executable: &Executable, run: &Execution) -> Option<String> {
    const PYTHON_2: [&str; 6] = ["'raw_input'", "'xrange'", "'Queue'", "'unicode'", "'maxint'", "'iteritems'"];
    // `PYTHON` means nothing to a command line.
    let error = executable.source.as_ref().and(run.errors.trim_end().lines().last())?;
    let is_about_a_name =
        ["NameError", "ModuleNotFoundError", "AttributeError"].iter().any(|kind| error.starts_with(kind));
    if let Some(name) = PYTHON_2.iter().find(|&name| is_about_a_name && error.contains(name)) {
        return Some(format!("Only Python 2 has {name}. Set PYTHON=python2 to test it as it is."));
    }
    let lacks_module = error.starts_with("ModuleNotFoundError") || error.starts_with("ImportError");
    lacks_module.then(|| "Install that module, or set PYTHON to an interpreter that has it, such as PyPy.".to_owned())
}
