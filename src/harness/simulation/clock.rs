//! Workers on a fake clock. Each job has a thread, but one runs at a time: whichever is to wake first.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, Scope, Thread};
use std::time::Duration;

use crate::harness::search::{Job, Workers};

#[derive(Default)]
pub(super) struct Clock(Mutex<State>);

#[derive(Default)]
struct State {
    now: Duration,
    /// By the time at which each wakes, and then in the order in which they fell asleep.
    sleepers: BTreeMap<(Duration, u64), Thread>,
    tickets: u64,
    awake: Option<Thread>,
}

impl Clock {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    fn wake_after(&self, time: Duration, thread: Thread) {
        let state = &mut *self.state();
        state.sleepers.retain(|_, sleeper| sleeper.id() != thread.id());
        state.tickets += 1;
        state.sleepers.insert((state.now + time, state.tickets), thread);
    }

    fn wake_next(&self) {
        let state = &mut *self.state();
        let ((time, _), thread) = state.sleepers.pop_first().expect("the owner is waiting");
        thread.unpark();
        (state.now, state.awake) = (time, Some(thread));
    }

    fn await_turn(&self) {
        while self.state().awake.as_ref().is_none_or(|awake| awake.id() != thread::current().id()) {
            thread::park();
        }
    }

    pub fn sleep(&self, time: Duration) {
        self.wake_after(time, thread::current());
        self.wake_next();
        self.await_turn();
    }
}

pub(super) struct FakeWorkers<'scope, 'a, Message> {
    pub clock: &'a Clock,
    pub scope: &'scope Scope<'scope, 'a>,
    pub messages: Arc<Mutex<VecDeque<Message>>>,
    /// When the whole process is stopped, as by Ctrl-Z, and for how long.
    pub pause: Option<(Duration, Duration)>,
    pub paused: Duration,
}

impl<'a, Message: Send + 'a> Workers<'a, Message> for FakeWorkers<'_, 'a, Message> {
    fn now(&self) -> Duration {
        self.clock.state().now + self.paused
    }

    fn start(&mut self, job: Job<'a, Message>) {
        let (clock, messages, owner) = (self.clock, self.messages.clone(), thread::current());
        let worker = self.scope.spawn(move || {
            clock.await_turn();
            job(&|message| {
                messages.lock().unwrap().push_back(message);
                clock.wake_after(Duration::ZERO, owner.clone());
            });
            clock.wake_next();
        });
        // Even a cancelled job takes a moment.
        clock.wake_after(Duration::from_millis(1), worker.thread().clone());
    }

    fn wait(&mut self, timeout: Duration) -> Option<Message> {
        if self.messages.lock().unwrap().is_empty() {
            self.clock.sleep(timeout);
        }
        let now = self.now();
        self.paused += self.pause.take_if(|(start, _)| *start <= now).map_or(Duration::ZERO, |(_, length)| length);
        self.messages.lock().unwrap().pop_front()
    }
}
