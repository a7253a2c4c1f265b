//! Workers on a fake clock.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use crate::harness::observe::Observation;
use crate::harness::workers::{Job, Workers};

/// The time that scripted solvers have spent since it was last taken.
#[derive(Default)]
pub(super) struct Spent(Mutex<Duration>);

impl Spent {
    pub fn add(&self, time: Duration) {
        *self.0.lock().unwrap() += time;
    }

    fn take(&self) -> Duration {
        std::mem::take(&mut self.0.lock().unwrap())
    }
}

/// A job runs at once, and its result is held until the clock has passed the time that it spent.
pub(super) struct FakeWorkers<'a> {
    spent: &'a Spent,
    now: Duration,
    results: BTreeMap<(Duration, u64), Observation<'a>>,
    /// When the process is stopped, as by Ctrl-Z, and for how long.
    pub pause: Option<(Duration, Duration)>,
}

impl<'a> FakeWorkers<'a> {
    pub fn new(spent: &'a Spent) -> Self {
        Self { spent, now: Duration::ZERO, results: BTreeMap::new(), pause: None }
    }
}

impl<'a> Workers<'a> for FakeWorkers<'a> {
    fn now(&self) -> Duration {
        self.now + *self.spent.0.lock().unwrap()
    }

    fn start(&mut self, job: Job<'a>) {
        self.now += self.spent.take();
        let observation = job();
        // Even a cancelled job takes a moment.
        let end = self.now + self.spent.take() + Duration::from_millis(1);
        self.results.insert((end, observation.batch.order), observation);
    }

    fn wait(&mut self, timeout: Duration) -> Option<Observation<'a>> {
        self.now += self.spent.take();
        if let Some((_, length)) = self.pause.take_if(|(start, _)| *start <= self.now) {
            self.now += length;
        }
        let first = self.results.first_entry().expect("a job is running");
        let end = first.key().0;
        self.now = end.clamp(self.now, self.now + timeout);
        (end <= self.now).then(|| first.remove())
    }
}
