//! Where batches are run, and the clock by which they are waited for. Tests script both.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use super::observe::Observation;

/// Room for a solver that recurses once for each state on a route.
pub(crate) const STACK_BYTES: usize = 64 << 20;

pub(super) type Job<'a> = Box<dyn FnOnce() -> Observation<'a> + Send + 'a>;

pub(super) trait Workers<'a> {
    /// The time since the run began.
    fn now(&self) -> Duration;

    fn start(&mut self, job: Job<'a>);

    /// The result of any job, unless none ends in time.
    fn wait(&mut self, timeout: Duration) -> Option<Observation<'a>>;
}

/// One for each core.
pub(crate) fn default_jobs() -> usize {
    thread::available_parallelism().map_or(1, std::num::NonZero::get)
}

/// A thread for each job, so that nothing is held between batches.
pub(super) struct Threads<'scope, 'a> {
    scope: &'scope Scope<'scope, 'a>,
    began: Instant,
    results: (Sender<Observation<'a>>, Receiver<Observation<'a>>),
}

impl<'scope, 'a> Threads<'scope, 'a> {
    pub fn new(scope: &'scope Scope<'scope, 'a>) -> Self {
        Self { scope, began: Instant::now(), results: mpsc::channel() }
    }
}

impl<'a> Workers<'a> for Threads<'_, 'a> {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn start(&mut self, job: Job<'a>) {
        let sender = self.results.0.clone();
        let thread = thread::Builder::new().stack_size(STACK_BYTES);
        thread.spawn_scoped(self.scope, move || drop(sender.send(job()))).expect("there is room for a thread");
    }

    fn wait(&mut self, timeout: Duration) -> Option<Observation<'a>> {
        self.results.1.recv_timeout(timeout).ok()
    }
}
