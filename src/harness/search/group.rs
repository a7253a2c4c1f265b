//! Solvers that share their batches, and what is to be done for them next.
//!
//! Functions share, since making the mazes is much of their cost. Each program is a group of its own, so that
//! none can use up another's time. So whatever concerns a hang is about a group's only member.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::batch::Batch;
use super::coverage::Coverage;
use super::gate::{Gate, News};
use super::jobs::{self, BatchResult, Hunted, Observation, Stall};
use super::member::Member;
use super::schedule::Schedule;
use super::workers::Job;
use crate::harness::examine::Causes;
use crate::harness::solver::{Solver, Stop};

/// About what a maze takes to make and solve here, without which a fast program's own time would never be up.
const MAKING_TIME: Duration = Duration::from_micros(50);

/// From a job to its group. A batch is given by its order, and a member by its position.
pub(super) enum Message {
    News(usize, News),
    Stalled(u64, Stall),
    Observed(u64, Observation),
    Hunted(u64, Box<Hunted>),
    Examined(Vec<(usize, (Causes, Option<Stop>))>),
}

/// A batch that has been handed out, and has yet to be counted.
struct Open<'a> {
    batch: Batch<'a>,
    started: Duration,
    /// For each member.
    cancelled: Vec<Arc<AtomicBool>>,
    stall: Option<Stall>,
    hunted: Option<Result<BatchResult, Stop>>,
    observed: Option<Observation>,
}

pub(crate) struct Group<'a> {
    gate: Gate<'a>,
    all_solvers: &'a [&'a dyn Solver],
    pub(super) members: Vec<Member<'a>>,
    pub(super) schedule: Schedule<'a>,
    pub(super) coverage: Coverage,
    pub(super) next_order: u64,
    open: BTreeMap<u64, Open<'a>>,
    /// The first batch after the run started over, if it has.
    counts_from: Option<u64>,
    /// The batch in which a hang is being looked for, and whether a suspect is getting its full time.
    hunt: Option<(u64, bool)>,
    has_had_suspect: bool,
    is_examining: bool,
    /// If its time is its own and not the clock's: how many workers it stands for.
    pub(super) own_time_workers: Option<u32>,
}

impl<'a> Group<'a> {
    pub(super) fn new(
        gate: Gate<'a>,
        all_solvers: &'a [&'a dyn Solver],
        members: Vec<Member<'a>>,
        time: Option<Duration>,
    ) -> Self {
        let is_program = members[0].solver.time_limit(&[]).is_some();
        let schedule = Schedule::new(gate.plan, gate.jobs, time, gate.checks_risks && is_program);
        let (coverage, next_order, open, counts_from, hunt, has_had_suspect, is_examining, own_time_workers) =
            Default::default();
        Self {
            gate,
            all_solvers,
            members,
            schedule,
            coverage,
            next_order,
            open,
            counts_from,
            hunt,
            has_had_suspect,
            is_examining,
            own_time_workers,
        }
    }

    /// How many workers it has. Other jobs run beside its batches, and count only when there is none.
    pub(super) fn workers(&self) -> usize {
        self.schedule.running().max((self.hunt.is_some() || self.is_examining).into())
    }

    pub(super) fn is_active(&self) -> bool {
        self.members.iter().any(|member| self.next_order < member.stop_at) && !(self.gate.interrupted)()
    }

    /// Shrinking comes on top of the budget.
    pub(super) fn charge(&mut self, time: Duration) {
        if self.schedule.running() > 0 && !self.is_examining && self.own_time_workers.is_none() {
            self.schedule.charged += time;
        }
    }

    /// For a worker that is free.
    pub(super) fn next_batch(&mut self) -> Option<Job<'a, Message>> {
        let (gate, order) = (self.gate, self.next_order);
        // Whoever agreed with a wrong oracle has passed nothing yet.
        if let Some(disputed) = gate.oracle.disputed().filter(|_| self.counts_from.is_none() && self.is_active()) {
            self.schedule.restart(disputed);
            (self.counts_from, self.coverage) = (Some(order), Coverage::default());
            for member in self.members.iter_mut().filter(|member| order < member.stop_at) {
                (member.record.mazes, member.record.failures) = (0, member.causes.known.len() as u64);
            }
        }
        // Further batches would draw out a suspect's wait.
        if !self.is_active() || self.is_examining || self.hunt.is_some_and(|(_, has_suspect)| has_suspect) {
            return None;
        }
        let (batch, started) = (self.schedule.next(gate.interrupted)?, self.schedule.charged);
        let members: Vec<_> =
            self.members.iter().map(|it| it.for_job(Arc::new((order >= it.stop_at).into()))).collect();
        let cancelled = members.iter().map(|member| member.is_cancelled.clone()).collect();
        let open = Open { batch: batch.clone(), started, cancelled, stall: None, hunted: None, observed: None };
        self.open.insert(order, open);
        self.next_order += 1;
        Some(Box::new(move |tell| {
            let on_stall = |stall| tell(Message::Stalled(order, stall));
            tell(Message::Observed(order, jobs::run_batch(&gate, &batch, &members, &on_stall)));
        }))
    }

    /// What does not wait for a worker: an examination, or a hunt. Each hunt keeps a core busy, so one is made at a time.
    pub(super) fn urgent_job(&mut self) -> Option<Job<'a, Message>> {
        while let Some(order) = self.next_to_count().filter(|_| !self.is_examining) {
            if let examination @ Some(_) = self.count(order) {
                return examination;
            }
        }
        let is_running = |it: &Open| self.hunt.is_none() && it.observed.is_none() && !it.cancelled[0].load(Relaxed);
        let (&order, open) = self.open.iter_mut().find(|(_, open)| open.stall.is_some() && is_running(open))?;
        let (stall, member) = (open.stall.take()?, self.members[0].for_job(open.cancelled[0].clone()));
        let (gate, is_first) = (self.gate, !self.has_had_suspect);
        self.hunt = Some((order, false));
        Some(Box::new(move |tell| {
            let hunted = jobs::hunt(&gate, &member, &stall, is_first, &|news| tell(Message::News(0, news)));
            tell(Message::Hunted(order, Box::new(hunted)));
        }))
    }

    /// Returns what the caller is to hear of, with the solver's position in the run.
    pub(super) fn receive(&mut self, message: Message) -> Option<(usize, News)> {
        match message {
            Message::News(position, news) => {
                let Member { number, record, .. } = &mut self.members[position];
                match &news {
                    News::Suspect(_) => self.hunt = self.hunt.map(|(order, _)| (order, true)),
                    News::Finding(_, finding) => {
                        let time = finding.time_taken.filter(|_| finding.smallest.mazes.len() == 1);
                        record.measurements.overrun = time.map(|time| (time, finding.maze().size()));
                    }
                }
                let is_stale = matches!(news, News::Suspect(_)) && std::mem::replace(&mut self.has_had_suspect, true);
                return (!is_stale).then_some((*number, news));
            }
            Message::Stalled(order, stall) => self.open.get_mut(&order)?.stall = Some(stall),
            Message::Observed(order, (tallies, mut results)) => {
                results.iter_mut().enumerate().for_each(|(position, result)| self.take_in(order, position, result));
                let open = self.open.get_mut(&order)?;
                let mut time = self.schedule.charged.saturating_sub(open.started);
                if let Some(workers) = self.own_time_workers {
                    let own = results[0].as_ref().map_or(Duration::ZERO, |it| it.record.measurements.cost);
                    time = own + MAKING_TIME * open.batch.supply.len() as u32;
                    self.schedule.charged += time / workers;
                }
                self.schedule.finish(&open.batch, time);
                open.observed = Some((tallies, results));
            }
            Message::Hunted(order, hunted) => {
                self.hunt = None;
                let mut result = hunted.transpose()?;
                self.take_in(order, 0, &mut result);
                self.open.get_mut(&order)?.hunted = Some(result).filter(|it| !matches!(it, Err(Stop::Cancelled)));
            }
            Message::Examined(examined) => {
                self.is_examining = false;
                for (position, (causes, stop)) in examined {
                    let member = &mut self.members[position];
                    (member.causes, member.record.error) = (causes, member.record.error.take().or(stop));
                }
            }
        }
        None
    }

    /// What need not wait for the batch's turn: a solver that has failed takes no later batch.
    fn take_in(&mut self, order: u64, position: usize, result: &mut Result<BatchResult, Stop>) {
        let (Member { stop_at, record, .. }, open) = (&mut self.members[position], &self.open[&order]);
        result.iter().for_each(|it| record.measurements = record.measurements.plus(it.record.measurements));
        *stop_at = (*stop_at).min(match result.as_ref().map(|result| result.failure.as_ref()) {
            Ok(None) | Err(Stop::Cancelled) => return,
            Ok(_) if std::mem::replace(&mut record.has_failed, true) && open.cancelled[position].load(Relaxed) => {
                // It was cut off while it looked for the maze to blame, and is less exact than the one that is kept.
                return *result = Err(Stop::Cancelled);
            }
            Ok(_) if self.gate.keep_going => u64::MAX,
            Ok(Some(failure)) if failure.verdict.is_time_limit() => {
                // Each earlier batch that hangs too would cost the whole wait again. A user's file is worth that.
                self.open.range(..order).rfind(|(_, it)| it.batch.lane.is_none()).map_or(0, |(first, _)| first + 1)
            }
            _ => order + 1,
        });
        for (_, open) in self.open.iter().filter(|&(&other, _)| other == order || other >= *stop_at) {
            open.cancelled[position].store(true, Relaxed);
        }
    }

    /// Without a time, batches count in their order, so that findings do not depend on timing. With one, only what
    /// runs first is waited for.
    fn next_to_count(&self) -> Option<u64> {
        let is_done = |order, open: &Open| open.observed.is_some() && self.hunt.is_none_or(|hunt| hunt.0 != order);
        let is_awaited = |open: &Open| self.gate.plan.time().is_none() || open.batch.lane.is_none();
        let (&order, open) = self.open.iter().find(|&(&order, open)| is_done(order, open) || is_awaited(open))?;
        is_done(order, open).then_some(order)
    }

    /// Returns the examination of its failures, if it has any.
    fn count(&mut self, order: u64) -> Option<Job<'a, Message>> {
        let Open { batch, hunted, observed, .. } = self.open.remove(&order)?;
        let (tallies, mut results) = observed?;
        let has_failure = |result: &Result<BatchResult, Stop>| result.as_ref().is_ok_and(|it| it.failure.is_some());
        if let Some(hunted) = hunted.filter(|hunted| has_failure(hunted) || !has_failure(&results[0])) {
            results[0] = hunted;
        }
        let (gate, all, mut most_mazes, mut failed) = (self.gate, self.all_solvers, 0, Vec::new());
        for (position, (member, result)) in self.members.iter_mut().zip(results).enumerate() {
            let record = &mut member.record;
            match result {
                _ if record.failures > 0 && !gate.keep_going => {}
                Ok(result) if result.failure.is_some() => {
                    // A suspect that outlasted a short wait may be merely slow.
                    record.failures +=
                        1 + result.suspects.iter().filter(|it| !it.verdict.is_time_limit()).count() as u64;
                    (record.mazes, most_mazes) =
                        (record.mazes + result.record.mazes, most_mazes.max(result.record.mazes));
                    self.open
                        .values()
                        .filter(|_| !gate.keep_going)
                        .for_each(|it| it.cancelled[position].store(true, Relaxed));
                    failed.push((position, member.clone(), result));
                }
                Ok(BatchResult { record: passed, .. }) if Some(order) >= self.counts_from => {
                    (record.mazes, most_mazes) = (record.mazes + passed.mazes, most_mazes.max(passed.mazes));
                    let time = batch.is_first_large_file().then_some(passed.measurements.slowest_run);
                    record.large_file_time = record.large_file_time.or(time);
                    record.risks.extend(passed.risks);
                    record.unchecked.extend(passed.unchecked);
                }
                Ok(_) | Err(Stop::Cancelled) => {}
                Err(stop) => drop(record.error.get_or_insert(stop)),
            }
        }
        self.coverage.add(&tallies[..tallies.len().min(most_mazes as usize)]);
        self.is_examining = !failed.is_empty();
        self.is_examining.then_some(Box::new(move |tell| {
            let examine = |(at, member, result)| {
                (at, jobs::examine(&gate, &member, &batch, result, all, &|news| tell(Message::News(at, news))))
            };
            tell(Message::Examined(failed.into_iter().map(examine).collect()));
        }))
    }
}
