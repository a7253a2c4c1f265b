//! A user's folder, the binary run in it, and what came out.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use pretty_assertions::assert_eq;
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_mazediff");
/// A short run, on small mazes alone.
pub const QUICK: &str = "--seed 1 --cases 100 --max-size 8";
/// The file that [`Folder::c_program`] writes.
pub const PROGRAM: &str = "program.c";
/// The body of a right C program's `main`.
pub const RIGHT: &str = "while (read_maze()) print(solve());";
/// One that is wrong whenever there is a snake.
pub const WRONG: &str = "while (read_maze()) print(solve() + (count('S') > 0));";
/// Its answer is 1.
pub const TINY_MAZE: &str = "2 0\nKT\n..\n";

/// Ends the test if a compiler or an interpreter is missing.
macro_rules! require {
    ($($tool:expr),+) => {
        if !($($crate::support::is_installed($tool))&&+) {
            return;
        }
    };
}
pub(crate) use require;

pub fn is_installed(tool: &str) -> bool {
    is_available(tool, which::which(tool).is_ok())
}

/// A missing tool skips a test, but not in CI, where nobody would notice.
pub fn is_available(tool: &str, is_found: bool) -> bool {
    if !is_found {
        assert!(std::env::var("CI").as_deref() != Ok("true"), "CI needs `{tool}`");
        let note = format!("skipped in {}: `{tool}` is missing\n", std::thread::current().name().unwrap_or("a test"));
        // Not `eprintln`, whose output is hidden when a test passes.
        let _ = std::io::Write::write_all(&mut std::io::stderr(), note.as_bytes());
    }
    is_found
}

pub fn reference(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("reference").join(path)
}

/// A path as one word of a command line.
pub fn quoted(path: impl AsRef<Path>) -> String {
    shlex::try_quote(path.as_ref().to_str().unwrap()).unwrap().into_owned()
}

/// A shell command that is a right solver.
pub fn right_command() -> String {
    format!("{} solve", quoted(BINARY))
}

/// A working folder, with a build cache and a `TMPDIR` beside it.
pub struct Folder {
    root: TempDir,
    cache: PathBuf,
}

impl Folder {
    pub fn new() -> Self {
        let root = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let folder = Self { cache: root.path().join("cache"), root };
        fs::create_dir(folder.temporary()).unwrap();
        folder.write("right.h", include_str!("fixtures/right.h"));
        folder
    }

    /// For sources that stay where they are, whose builds serve other tests and later runs.
    pub fn with_shared_cache() -> Self {
        Self { cache: Path::new(env!("CARGO_TARGET_TMPDIR")).join("builds"), ..Self::new() }
    }

    pub fn with_c_program(main: &str) -> Self {
        let folder = Self::new();
        folder.c_program(main);
        folder
    }

    /// The body of `main` starts on line 3.
    pub fn c_program(&self, main: &str) {
        self.write(PROGRAM, c_source(main));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("work").join(name)
    }

    pub fn temporary(&self) -> PathBuf {
        self.root.path().join("tmp")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// In order, with the hidden ones.
    pub fn names_in(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).into_iter().flatten();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Like [`Self::paste`], with a disk of so many KiB at `small`. `None` if the system allows no mounts.
    pub fn with_small_disk(&self, kibibytes: u32, line: &str) -> Option<Outcome> {
        fs::create_dir_all(self.path("small")).unwrap();
        let on_disk = |line| {
            let line = format!("mount -t tmpfs -o size={kibibytes}k none small && {line}");
            self.paste(&format!("unshare -rm sh -c {}", quoted(line)))
        };
        is_available("unshare -rm", on_disk("true").code == Some(0)).then(|| on_disk(line))
    }

    /// Another process writes it: a file that a sibling test's fork holds open cannot be run.
    pub fn script(&self, name: &str, body: &str) {
        self.write("script.txt", format!("#!/bin/sh\n{body}\n"));
        assert!(Command::new("cp").arg(self.path("script.txt")).arg(self.path(name)).status().unwrap().success());
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// The numbers that programs have added to `$FIXTURE_LOG`.
    pub fn log(&self) -> Vec<i32> {
        let log = fs::read_to_string(self.root.path().join("log")).unwrap_or_default();
        log.split_whitespace().map(|number| number.parse().unwrap()).collect()
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env("MAZEDIFF_CACHE", &self.cache).env("TMPDIR", self.temporary());
        command.env("FIXTURE_LOG", self.root.path().join("log"));
        for variable in
            ["CC", "CXX", "PYTHON", "PYTHONUNBUFFERED", "GITHUB_ACTIONS", "CLICOLOR_FORCE", "CARGO_TARGET_DIR"]
        {
            command.env_remove(variable);
        }
        command
    }

    pub fn mazediff(&self, arguments: &str) -> Command {
        let mut command = self.command(BINARY);
        command.args(shlex::split(arguments).unwrap());
        // Tests started in a shell's background ignore Ctrl-C, and so would their children.
        // SAFETY: `signal` is async-signal-safe.
        unsafe {
            command.pre_exec(|| {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                libc::signal(libc::SIGHUP, libc::SIG_DFL);
                Ok(())
            });
        }
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(&mut self.mazediff(arguments))
    }

    /// Runs a line as if it were pasted into a shell.
    pub fn paste(&self, line: &str) -> Outcome {
        let search = std::env::var("PATH").unwrap();
        let search = format!("{}:{search}", Path::new(BINARY).parent().unwrap().display());
        Outcome::of(self.command("sh").args(["-c", line]).env("PATH", search))
    }

    /// A quick `mazediff test`, with its result in JSON.
    pub fn test(&self, arguments: &str) -> Outcome {
        self.run(&format!("test {arguments} {QUICK} --format json"))
    }

    /// Another command, on a file of these mazes. It spares a test the cost of a whole investigation.
    pub fn run_on(&self, mazes: &str, command: &str, solver: &str) -> Outcome {
        self.write("mazes.in", mazes);
        self.run(&format!("{command} mazes.in --solver {solver}"))
    }

    /// `mazediff solve` on these mazes, with `--cmd`.
    pub fn run_command(&self, mazes: &str, command: &str) -> Outcome {
        self.write("mazes.in", mazes);
        self.run(&format!("solve mazes.in --cmd {command}"))
    }

    /// `mazediff test` on these mazes alone: first as one batch, and then turned and mirrored.
    pub fn test_on(&self, mazes: &str, arguments: &str) -> Outcome {
        self.write("mazes.in", mazes);
        self.run(&format!("test {arguments} --seed 1 --cases 0 --no-corpus --corpus mazes.in --format json"))
    }
}

pub fn c_source(main: &str) -> String {
    format!("#include \"right.h\"\nint main(void) {{\n{main}\nreturn 0;\n}}\n")
}

pub struct Outcome {
    /// As a shell reports it.
    pub code: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl From<Output> for Outcome {
    fn from(Output { status, stdout, stderr }: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("mazediff prints UTF-8");
        Self {
            code: status.code().or(status.signal().map(|signal| 128 + signal)),
            output: text(stdout),
            errors: text(stderr),
        }
    }
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.output, self.errors);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.output).unwrap_or_else(|error| panic!("{error}: {}{}", self.output, self.errors))
    }

    #[track_caller]
    pub fn passes(self) -> Value {
        let result = self.exits(0).json();
        assert_eq!(result["passed"], true);
        result
    }

    /// The only finding, which must have this verdict.
    #[track_caller]
    pub fn finds(self, verdict: &str) -> Value {
        let mut result = self.exits(1).json();
        assert_eq!(fields(&result["findings"], "verdict"), [verdict], "{result:#}");
        result["findings"][0].take()
    }

    #[track_caller]
    pub fn breaks_down(self, how: &str) {
        assert_contains(&self.exits(1).errors, how);
    }

    #[track_caller]
    pub fn refuses(self, reason: &str) {
        assert_contains(&self.exits(2).errors, reason);
    }
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

/// One field of each object in an array.
pub fn fields<'a>(array: &'a Value, name: &str) -> Vec<&'a str> {
    array.as_array().unwrap().iter().map(|object| text(&object[name])).collect()
}

pub fn smallest_input(finding: &Value) -> &str {
    text(&finding["smallest"]["input"])
}

/// How many mazes the finding's smallest input has.
pub fn sequence_length(finding: &Value) -> usize {
    finding["smallest"]["answers"].as_array().unwrap().len()
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
pub fn assert_remarks(finding: &Value, part: &str) {
    assert_contains(&finding["remarks"].to_string(), part);
}
