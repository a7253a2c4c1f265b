//! One run, from the request to the reply.

use std::io;
use std::process::Child;

use super::capture::Capture;
use super::platform::Sampler;
use super::scratch::Scratch;
use super::spawn::spawn;
use super::stack_watch::StackWatch;
use super::tree::ProcessTree;
use super::wakeups::{Wakeup, Wakeups};
use crate::meter::{Ending, Meter, lower_priority};
use crate::process::protocol::{ERROR_LIMIT_BYTES, FILE_LIMIT_BYTES, Outcome, Reply, Request};

/// `None` means that the supervisor was told to stop. Either way nothing is left behind.
pub(super) fn run(mut request: Request, wakeups: &mut Wakeups, sampler: &mut Sampler) -> io::Result<Option<Reply>> {
    // The input is freed before the fork, or it would count as the program's memory.
    let scratch = Scratch::new(&std::mem::take(&mut request.input), &request.layout).map_err(|error| {
        io::Error::other(format!("cannot make a scratch folder in {}: {error}", std::env::temp_dir().display()))
    })?;
    let child = match spawn(&request, &scratch) {
        Ok(child) => child,
        Err(error) => return Ok(Some(Reply::CannotStart(error.to_string()))),
    };
    let mut job = Job::new(child, &request, &scratch)?;
    let stopped_for = loop {
        let pipes = job.output.open_pipe().into_iter().chain(job.errors.open_pipe());
        match wakeups.wait(pipes, job.meter.until_next_sample())? {
            Wakeup::Stop => return Ok(None),
            Wakeup::ChildChanged if job.tree.leader_has_ended()? => break None,
            _ => {}
        }
        if let Some(ending) = job.check(sampler)? {
            break Some(ending);
        }
        if request.gives_way_after.take_if(|cpu| job.meter.usage.cpu > *cpu).is_some() {
            lower_priority(job.tree.leader().as_raw_pid(), true);
        }
        if request.stops_once_read && scratch.input_was_read()? == Some(true) {
            break Some(Ending::Exited(0));
        }
    };
    Ok(Some(Reply::Ran(job.finish(stopped_for, request.stack_bytes)?)))
}

struct Job<'scratch> {
    tree: ProcessTree,
    output: Capture,
    errors: Capture,
    output_bytes: u64,
    meter: Meter,
    stack: StackWatch,
    scratch: &'scratch Scratch,
}

impl<'scratch> Job<'scratch> {
    fn new(mut child: Child, request: &Request, scratch: &'scratch Scratch) -> io::Result<Self> {
        Ok(Self {
            tree: ProcessTree::led_by(&child),
            output: Capture::new(child.stdout.take().expect("piped"), request.output_bytes, 0)?,
            errors: Capture::new(child.stderr.take().expect("piped"), request.error_bytes, request.error_bytes)?,
            output_bytes: request.output_bytes,
            meter: Meter::new(request.limits),
            stack: StackWatch::default(),
            scratch,
        })
    }

    /// Takes in what the running program wrote, and tells whether it has passed a limit.
    fn check(&mut self, sampler: &mut Sampler) -> io::Result<Option<Ending>> {
        // Before sampling, so that a program waiting for us to read is not seen as blocked.
        self.output.read_some()?;
        self.errors.read_some()?;
        if self.meter.until_next_sample().is_zero() {
            let sampled = sampler.sample(self.tree.leader(), self.meter.limits.memory_bytes);
            sampled.iter().for_each(|(sample, stack_bytes)| self.stack.record(sample.usage.memory_bytes, *stack_bytes));
            self.meter.record_sample(sampled.map(|(sample, _)| sample));
        }
        Ok(self.exceeded().or(self.meter.is_blocked().then_some(Ending::Blocked)))
    }

    fn exceeded(&self) -> Option<Ending> {
        (self.output_share() > 1.0).then_some(Ending::OutputLimit).or(self.meter.exceeded())
    }

    /// Of whichever stream is nearest to its limit.
    fn output_share(&self) -> f64 {
        let output_bytes = self.output.total_bytes().max(self.scratch.output_file_bytes().unwrap_or_default());
        let share = |bytes: u64, limit: u64| bytes as f64 / limit as f64;
        share(output_bytes, self.output_bytes).max(share(self.errors.total_bytes(), ERROR_LIMIT_BYTES))
    }

    fn finish(mut self, stopped_for: Option<Ending>, stack_bytes: u64) -> io::Result<Outcome> {
        let reaped = self.tree.kill_and_reap();
        self.meter.record_usage(reaped.usage);
        self.output.read_rest()?;
        self.errors.read_rest()?;
        // Where samples are missing, only the final account shows that it was computing.
        let stopped_for = stopped_for.filter(|&ending| ending != Ending::Blocked || self.exceeded().is_none());
        let mut ending = stopped_for.or(self.exceeded()).unwrap_or(reaped.leader_ending);
        let files = self.scratch.changed_files();
        let longest_bytes = files.last().map(|&(bytes, _)| bytes);
        // Python and Java ignore SIGXFSZ, and fail with an exception instead.
        if matches!(ending, Ending::Exited(1..)) && longest_bytes >= Some(FILE_LIMIT_BYTES) {
            ending = Ending::OutputLimit;
        }
        Ok(Outcome {
            ending,
            output: self.output.into_bytes(),
            written: self.scratch.read(&files)?,
            shortage: self.scratch.shortage(longest_bytes, ending == Ending::Exited(0)),
            errors: self.errors.into_bytes(),
            cpu: self.meter.usage.cpu,
            idle: self.meter.idle,
            peak_memory_bytes: self.meter.usage.memory_bytes,
            filled_its_stack: self.stack.has_filled(stack_bytes, self.meter.usage.memory_bytes, reaped.leader_ending),
            input_file: self.scratch.input_file_read().cloned(),
            read_input: self.scratch.input_was_read()?,
        })
    }
}
