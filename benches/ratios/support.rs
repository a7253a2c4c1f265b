//! Running and timing commands.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use mazediff::{Maze, MazeReader, to_judge_input};
use serde_json::Value;
use tempfile::TempDir;

pub struct Bench {
    folder: TempDir,
    pub seed: u64,
}

pub struct Timed {
    /// In seconds, children included.
    pub cpu: f64,
    pub wall: f64,
    pub output: String,
}

impl Timed {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.output).expect("the command printed JSON")
    }

    pub fn mazes(&self) -> Vec<Maze> {
        parse(&self.output)
    }
}

pub fn parse(text: &str) -> Vec<Maze> {
    MazeReader::new(text.as_bytes()).map(|maze| maze.expect("valid mazes")).collect()
}

pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect("settings are numbers"))
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

/// `median (least to most)`.
pub fn spread(values: Vec<f64>, decimals: usize) -> String {
    let [least, most] = [f64::min, f64::max].map(|pick| values.iter().copied().reduce(pick).expect("a value"));
    format!("{:.decimals$} ({least:.decimals$} to {most:.decimals$})", median(values))
}

fn children_cpu() -> f64 {
    // SAFETY: zeroes are a valid `rusage`, and the call only fills it in.
    let usage = unsafe {
        let mut usage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &raw mut usage);
        usage
    };
    [usage.ru_utime, usage.ru_stime].iter().map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6).sum()
}

impl Bench {
    pub fn new() -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        std::os::unix::fs::symlink(project("reference"), folder.path().join("reference")).expect("a link");
        Self { folder, seed: setting("SEED", 2027) }
    }

    /// Runs a line of `sh` in a scratch folder that holds `reference/`. A finding is no error.
    pub fn shell(&self, line: &str) -> Timed {
        let binary = Path::new(env!("CARGO_BIN_EXE_mazediff")).parent().expect("a folder").display();
        let mut command = Command::new("sh");
        // No run may be handed an earlier one's finding.
        let _ = fs::remove_dir_all(self.folder.path().join("mazediff-out"));
        command.args(["-c", line]).current_dir(self.folder.path());
        command.env("PATH", format!("{binary}:{}", std::env::var("PATH").unwrap_or_default()));
        let (before, began) = (children_cpu(), Instant::now());
        let output = command.output().expect("sh runs");
        assert!(matches!(output.status.code(), Some(0 | 1)), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        let text = String::from_utf8_lossy(&output.stdout).into_owned();
        Timed { cpu: children_cpu() - before, wall: began.elapsed().as_secs_f64(), output: text }
    }

    /// The quickest of three runs.
    pub fn best(&self, line: &str) -> Timed {
        (0..3).map(|_| self.shell(line)).min_by(|first, second| first.cpu.total_cmp(&second.cpu)).expect("three runs")
    }

    pub fn write<'a>(&self, name: &str, mazes: impl IntoIterator<Item = &'a Maze>) {
        self.write_text(name, &to_judge_input(mazes));
    }

    pub fn write_text(&self, name: &str, text: &str) {
        fs::write(self.folder.path().join(name), text).expect("room for a file");
    }

    /// Builds a C++ file of `reference/` as `./name`.
    pub fn compile(&self, source: &str, name: &str) {
        self.shell(&format!("test -e {name} || g++ -O2 -o {name} reference/{source} || exit 2"));
    }

    /// The names that `mazediff list` gives with this prefix.
    pub fn listed(&self, prefix: &str) -> Vec<String> {
        self.shell("mazediff list")
            .output
            .split_whitespace()
            .filter(|word| word.starts_with(prefix))
            .map(str::to_owned)
            .collect()
    }
}

/// The smallest input known to fail a `fault:NAME`.
pub fn witness(fault: &str) -> Vec<Maze> {
    let path = project(&format!("corpus/witnesses/{}.in", fault.trim_start_matches("fault:")));
    parse(&fs::read_to_string(path).expect("every fault has a witness"))
}

pub fn is_small(mazes: &[Maze]) -> bool {
    mazes.iter().all(|maze| maze.size() <= 10)
}

/// The flag without which a fault cannot show.
pub fn flags_for(fault: &str) -> &'static str {
    if witness(fault).iter().any(Maze::has_spare_key) { "--spare-keys" } else { "" }
}
