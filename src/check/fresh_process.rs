//! Repeating a failed check in a new process.
//!
//! A fork copies whatever other tests, or a fuzzer's earlier inputs, have left in the solver's
//! statics, with their held locks and without their threads. So the program is started again, and
//! runs the same test up to the same check. Earlier checks of that test get their old results.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs;
use std::panic::Location;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use serde_json::{Value, json};

use super::Counterexample;
use crate::maze::{Maze, MazeReader, to_judge_input};

/// Names the folder through which the two processes talk.
const VARIABLE: &str = "MAZEDIFF_FRESH_PROCESS";
const REQUEST: &str = "request.json";
const REPLY: &str = "reply.json";
/// How long the test may take to reach the check again. It may be waiting for something that this one holds.
const ARRIVAL_LIMIT: Duration = Duration::from_secs(30);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

pub(super) type Outcome = Result<(), Counterexample>;

thread_local! {
    /// The checks of this test so far.
    static HISTORY: RefCell<Vec<Outcome>> = const { RefCell::new(Vec::new()) };
}

/// What a fresh process was started for.
pub(crate) struct Request {
    folder: PathBuf,
    caller: String,
    /// A fuzzer's input, and any mazes that seemed to hang after it.
    pub mazes: Vec<Maze>,
    earlier: Mutex<VecDeque<Outcome>>,
}

/// `Some` in a fresh process.
pub(crate) static REQUESTED: LazyLock<Option<Request>> = LazyLock::new(|| {
    let folder = PathBuf::from(std::env::var_os(VARIABLE)?);
    let (caller, input, earlier): (String, String, Vec<Value>) =
        serde_json::from_slice(&fs::read(folder.join(REQUEST)).ok()?).ok()?;
    let earlier = Mutex::new(earlier.into_iter().map(from_json).collect());
    Some(Request { folder, caller, mazes: MazeReader::new(input.as_bytes()).flatten().collect(), earlier })
});

fn to_json(outcome: &Outcome) -> Value {
    outcome.as_ref().err().map_or(Value::Null, Counterexample::to_json)
}

fn from_json(json: Value) -> Outcome {
    Counterexample::from_json(json).map_or(Ok(()), Err)
}

impl Request {
    /// Gives an earlier check its old result. At the wanted one, runs it, replies and ends the process.
    pub(super) fn serve(&self, caller: &Location, check: impl FnOnce() -> Outcome) -> Outcome {
        if let Some(earlier) = self.earlier.lock().unwrap_or_else(PoisonError::into_inner).pop_front() {
            return earlier;
        }
        // An empty reply says that the check has been reached.
        if caller.to_string() == self.caller && fs::write(self.folder.join(REPLY), "").is_ok() {
            let _no_reply = fs::write(self.folder.join(REPLY), to_json(&check()).to_string());
        }
        end_process()
    }
}

/// Without exit handlers, since libFuzzer takes an exit for a crash.
fn end_process() -> ! {
    #[cfg(unix)]
    // SAFETY: it takes no pointer.
    unsafe {
        libc::_exit(0)
    }
    #[cfg(not(unix))]
    std::process::exit(0)
}

pub(super) fn remember(outcome: Outcome) -> Outcome {
    HISTORY.with_borrow_mut(|history| history.push(outcome.clone()));
    outcome
}

/// Rust's test runner names each thread after its test. In any other program a name means nothing.
pub(super) fn test_name() -> Option<String> {
    std::thread::current().name().filter(|&name| name != "main" && *HAS_TEST_RUNNER).map(str::to_owned)
}

/// Asking would run another program's `main` again, and its folder is Cargo's to change. So the runner is known
/// by the name of one of its variables, which is put together here lest every program hold it.
static HAS_TEST_RUNNER: LazyLock<bool> = LazyLock::new(|| {
    let variable = std::hint::black_box("rust_test_shuffle_seed").to_uppercase();
    let program = std::env::current_exe().and_then(fs::read);
    program.is_ok_and(|program| memchr::memmem::find(&program, variable.as_bytes()).is_some())
});

/// Whether the process has no threads but the runner's and this test's, as far as the system tells.
pub(super) fn is_only_test() -> bool {
    #[cfg(target_os = "linux")]
    return crate::meter::read_stat(std::process::id() as i32).is_some_and(|own| own.num_threads <= 2);
    #[cfg(not(target_os = "linux"))]
    false
}

/// A way to start this program again that leads back to the running check.
pub(super) struct Restart {
    program: PathBuf,
    test: Option<String>,
}

impl Restart {
    /// `None` if this is neither a fuzz target nor a test that shares its process with others.
    pub fn find() -> Option<Self> {
        let (program, test) = (std::env::current_exe().ok()?, test_name());
        let is_test = test.is_some() && std::env::var_os("NEXTEST").is_none();
        (is_test || cfg!(fuzzing)).then_some(Self { program, test: test.filter(|_| is_test) })
    }

    fn arguments(&self, folder: &Path) -> Vec<OsString> {
        match &self.test {
            Some(name) => [name, "--exact", "--include-ignored"].map(OsString::from).into(),
            // libFuzzer calls its target once for a file, whatever that holds.
            None => vec![folder.join(REQUEST).into()],
        }
    }

    /// `None` if the new process does not get to the check.
    pub fn run(&self, caller: &Location, mazes: &[Maze]) -> Option<Outcome> {
        let folder = tempfile::tempdir().ok()?;
        let earlier: Vec<_> = HISTORY.with_borrow(|history| history.iter().map(to_json).collect());
        let request = json!([caller.to_string(), to_judge_input(mazes), earlier]);
        fs::write(folder.path().join(REQUEST), request.to_string()).ok()?;

        let mut command = Command::new(&self.program);
        command.args(self.arguments(folder.path())).env(VARIABLE, folder.path());
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
        let (reply, mut waited) = (folder.path().join(REPLY), Duration::ZERO);
        while !reply.exists() && matches!(child.try_wait(), Ok(None)) {
            std::thread::sleep(POLL_INTERVAL);
            waited += POLL_INTERVAL;
            if waited > ARRIVAL_LIMIT {
                child.kill().ok()?;
            }
        }
        child.wait().ok()?;
        Some(from_json(serde_json::from_slice(&fs::read(reply).ok()?).ok()?))
    }
}
