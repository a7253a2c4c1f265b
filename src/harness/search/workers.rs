//! Where jobs are run, and the clock by which they are waited for. Tests script both.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

/// Room for a solver that recurses once for each state on a route.
const STACK_BYTES: usize = 64 << 20;

/// It tells its owner everything by messages.
pub(crate) type Job<'a, Message> = Box<dyn FnOnce(&dyn Fn(Message)) + Send + 'a>;

pub(crate) trait Workers<'a, Message> {
    /// The time since the run began.
    fn now(&self) -> Duration;

    fn start(&mut self, job: Job<'a, Message>);

    /// The next message of any job, unless none comes in time.
    fn wait(&mut self, timeout: Duration) -> Option<Message>;
}

/// One for each core.
pub(crate) fn default_jobs() -> usize {
    thread::available_parallelism().map_or(1, std::num::NonZero::get)
}

/// A thread for each job, so that nothing is held between batches.
pub(super) struct Threads<'scope, 'a, Message> {
    scope: &'scope Scope<'scope, 'a>,
    began: Instant,
    messages: (Sender<Message>, Receiver<Message>),
}

impl<'scope, 'a, Message> Threads<'scope, 'a, Message> {
    pub fn new(scope: &'scope Scope<'scope, 'a>) -> Self {
        Self { scope, began: Instant::now(), messages: mpsc::channel() }
    }
}

impl<'a, Message: Send + 'a> Workers<'a, Message> for Threads<'_, 'a, Message> {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn start(&mut self, job: Job<'a, Message>) {
        let sender = self.messages.0.clone();
        let work = move || job(&|message| drop(sender.send(message)));
        thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(self.scope, work)
            .expect("there is room for a thread");
    }

    fn wait(&mut self, timeout: Duration) -> Option<Message> {
        self.messages.1.recv_timeout(timeout).ok()
    }
}
