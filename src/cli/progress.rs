//! A progress bar on a terminal, and plain lines elsewhere.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::console;
use crate::harness::Done;
use crate::report::counted;

const TICKS: u64 = 1000;
const FIRST_LINE: Duration = Duration::from_secs(1);
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
/// Of the bar, when there are many solvers to build.
const BUILDING_SHARE: f64 = 0.4;

pub(super) struct Progress {
    bar: ProgressBar,
    began: Instant,
    next_line: Duration,
    fraction: f64,
    building_share: f64,
}

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("[{bar:30}] {percent:>3}%  {msg}").expect("the template is valid");
        Self {
            bar: ProgressBar::new(TICKS).with_style(style.progress_chars("=> ")),
            began: Instant::now(),
            next_line: FIRST_LINE,
            fraction: 0.0,
            building_share: 0.0,
        }
    }

    pub fn testing(&mut self, done: Done, solvers: usize, fraction: f64) {
        let message = match done {
            Done::Mazes(mazes) => counted(mazes, "maze"),
            Done::Solvers(done) => format!("tested {done} of {solvers} solvers"),
        };
        self.update(message, self.building_share + (1.0 - self.building_share) * fraction);
    }

    pub fn built(&mut self, done: usize, solvers: usize) {
        self.building_share = BUILDING_SHARE;
        self.update(format!("built {done} of {solvers} solvers"), BUILDING_SHARE * done as f64 / solvers as f64);
    }

    pub fn edits(&mut self, edits: u64, fraction: f64) {
        self.update(counted(edits, "edit"), fraction);
    }

    /// It never runs backwards, as it would when a run starts over.
    fn update(&mut self, message: String, fraction: f64) {
        self.fraction = self.fraction.max(fraction);
        if !self.bar.is_hidden() {
            self.bar.set_message(message);
            self.bar.set_position((self.fraction * TICKS as f64) as u64);
        } else if self.began.elapsed() >= self.next_line {
            let elapsed = self.began.elapsed();
            console::note(format_args!("{} s: {message} ({:.0}%)", elapsed.as_secs(), self.fraction * 100.0));
            self.next_line = elapsed + elapsed.min(LONGEST_SILENCE);
        }
    }

    /// Clears the bar while something else is printed.
    pub fn around<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
