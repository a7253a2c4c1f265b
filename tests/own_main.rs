//! A program with a `main` of its own is never started again, whatever its threads are called.

use std::{env, fs, thread};

/// Names a file that each start of this program adds to.
const LOG_VARIABLE: &str = "OWN_MAIN_LOG";

fn main() {
    // nextest asks for a list of tests first.
    if env::args().any(|argument| argument == "--list") {
        return;
    }
    if let Some(log) = env::var_os(LOG_VARIABLE) {
        return fs::write(log, "started again").unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    // SAFETY: there is no other thread yet.
    unsafe { env::set_var(LOG_VARIABLE, &log) };
    let check = mazediff::Check::new().cases(0).max_size(4).out(folder.path());
    let worker = thread::Builder::new().name("worker".to_owned()).spawn(move || check.run(|_| Some(1)));
    let found = worker.unwrap().join().unwrap().unwrap_err();
    assert!(!log.exists(), "`main` ran twice");
    assert!(!found.to_string().contains("cargo test worker"), "{found}");
}
