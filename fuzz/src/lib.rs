//! What the targets settle before the first input: their solvers, and that the corpus is safe.

use std::path::Path;
use std::{env, fs, process};

use mazediff::fuzz::Panel;

/// The oracle against the solver that `MAZEDIFF_FAULT` names, if it is set.
pub fn chosen_fault() -> Option<Panel<'static>> {
    let name = env::var_os("MAZEDIFF_FAULT")?;
    let panel = name.to_str().and_then(Panel::suspecting);
    panel.or_else(|| refuse(&format!("MAZEDIFF_FAULT is {name:?}, which is not a name from `mazediff list`")))
}

/// Refuses a run that would change the project's `corpus/`, which is built into the library.
pub fn protect_corpus() {
    let Ok(corpus) = fs::canonicalize(concat!(env!("CARGO_MANIFEST_DIR"), "/../corpus")) else { return };
    let is_corpus = |path: &Path| path.is_dir() && path.canonicalize().is_ok_and(|path| path.starts_with(&corpus));
    let (flags, paths): (Vec<_>, Vec<_>) =
        env::args_os().skip(1).partition(|argument| argument.as_encoded_bytes().starts_with(b"-"));
    if paths.first().is_some_and(|first| is_corpus(first.as_ref())) {
        refuse("libFuzzer writes into the first folder named: name a scratch folder before the project's corpus");
    }
    // `cargo fuzz cmin` merges into a scratch folder, and then puts that in the place of the other.
    if flags.iter().any(|flag| flag == "-merge=1") && paths.iter().any(|path| is_corpus(path.as_ref())) {
        refuse("`cargo fuzz cmin` would replace the project's corpus: merge a copy of it");
    }
}

/// Not a panic, which libFuzzer would report as a crash.
fn refuse(reason: &str) -> ! {
    eprintln!("refusing to start: {reason}");
    process::exit(2)
}
