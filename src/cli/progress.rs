//! A progress bar on a terminal, and plain lines elsewhere.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::console;
use crate::report::counted;

const TICKS: u64 = 1000;
const FIRST_LINE: Duration = Duration::from_secs(1);
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

pub(super) struct Progress {
    bar: ProgressBar,
    began: Instant,
    next_line: Duration,
}

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("[{bar:30}] {percent:>3}%  {msg}").expect("the template is valid");
        Self {
            bar: ProgressBar::new(TICKS).with_style(style.progress_chars("=> ")),
            began: Instant::now(),
            next_line: FIRST_LINE,
        }
    }

    pub fn update(&mut self, mazes: u64, fraction: f64) {
        if !self.bar.is_hidden() {
            self.bar.set_message(counted(mazes, "maze"));
            self.bar.set_position((fraction * TICKS as f64) as u64);
        } else if self.began.elapsed() >= self.next_line {
            let elapsed = self.began.elapsed();
            console::note(format_args!(
                "{} s: {} ({:.0}%)",
                elapsed.as_secs(),
                counted(mazes, "maze"),
                fraction * 100.0
            ));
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
