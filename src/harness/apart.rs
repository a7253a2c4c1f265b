//! Several solvers, each program in a run of its own, so that none can use up another's time.

use std::slice;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use super::finding::Finding;
use super::plan::{Budget, Plan};
use super::risks::RiskChecks;
use super::run::{Run, RunEvent};
use super::summary::{Status, Summary};
use super::tester::Tester;

/// Beyond this many solvers, findings leave out the others' answers, and a report has a line for each.
pub(crate) const FEW_SOLVERS: usize = 5;
/// However many share the default time, a quick program gets through the corpus and thousands of fresh mazes.
const LEAST_SHARE: Duration = Duration::from_secs(2);

impl Run<'_> {
    /// Functions share their batches, since making the mazes is much of their cost.
    pub fn execute_apart(&self, with_risks: bool, on_event: &mut dyn FnMut(RunEvent)) -> Summary {
        let risks = match self.jobs {
            _ if !with_risks => RiskChecks::Off,
            1 => RiskChecks::OneCopyAtATime,
            _ => RiskChecks::MayOverlap,
        };
        let (programs, functions): (Vec<_>, Vec<_>) =
            (0..self.solvers.len()).partition(|&solver| self.solvers[solver].time_limit().is_some());
        let groups = [&functions[..]].into_iter().filter(|group| !group.is_empty()).chain(programs.chunks(1));
        let groups: Vec<_> = groups.collect();
        let mut on_event = |mut event| {
            if let RunEvent::Found { solver, finding } = &mut event {
                self.add_others(*solver, finding);
            }
            on_event(event);
        };
        if groups.len() == 1 {
            return self.execute_group(groups[0], risks, &mut on_event);
        }
        let (began, turns) = (Instant::now(), groups.len().div_ceil(self.jobs) as u32);
        let budget = match self.plan.budget {
            Budget::AtLeast(time) => Budget::AtLeast((time / turns).max(LEAST_SHARE.min(time))),
            Budget::Deadline(time) => Budget::Deadline(time / turns),
            ref other => other.clone(),
        };
        let plan = &Plan { budget, ..self.plan.clone() };
        let each = Run { plan, jobs: (self.jobs / groups.len()).max(1), ..*self };
        let mut summaries = each.execute_groups(&groups, self.jobs, risks, &mut on_event);
        for (summary, group) in summaries.iter_mut().zip(&groups).filter(|_| self.oracle.disputed().is_some()) {
            // It may have ended before the oracle was found out.
            if summary.solvers.iter().all(|solver| solver.status != Status::Failed) {
                *summary = each.execute_group(group, risks, &mut on_event);
            }
        }
        let time_needed = summaries.iter().filter_map(|summary| summary.time_needed).max().map(|time| time * turns);
        let numbered =
            summaries.iter_mut().zip(&groups).flat_map(|(summary, group)| group.iter().zip(summary.solvers.drain(..)));
        let mut solvers: Vec<_> = numbered.collect();
        solvers.sort_by_key(|&(number, _)| number);
        let solvers = solvers.into_iter().map(|(_, solver)| solver).collect();
        let fullest = summaries.into_iter().max_by_key(|summary| summary.coverage.total()).expect("there are groups");
        Summary { solvers, time_needed, elapsed: began.elapsed(), interrupted: (self.interrupted)(), ..fullest }
    }

    /// So many at a time, with their events brought to this thread.
    fn execute_groups(
        &self,
        groups: &[&[usize]],
        at_a_time: usize,
        risks: RiskChecks,
        on_event: &mut dyn FnMut(RunEvent),
    ) -> Vec<Summary> {
        let (next, (sender, receiver)) = (AtomicUsize::new(0), mpsc::channel());
        let mut summaries: Vec<_> = groups.iter().map(|_| None).collect();
        thread::scope(|scope| {
            for (sender, next) in std::iter::repeat_n((sender, &next), at_a_time.min(groups.len())) {
                scope.spawn(move || {
                    for number in
                        std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&it| it < groups.len())
                    {
                        let mut relay = |event| drop(sender.send(Message::RunEvent(event)));
                        let summary = self.execute_group(groups[number], risks, &mut relay);
                        drop(sender.send(Message::Done(number, summary)));
                    }
                });
            }
            let mut done = 0;
            for message in receiver {
                match message {
                    Message::RunEvent(RunEvent::Progress { .. }) => on_event(RunEvent::SolversDone(done)),
                    Message::RunEvent(event) => on_event(event),
                    Message::Done(number, summary) => {
                        done += groups[number].len();
                        summaries[number] = Some(summary);
                    }
                }
            }
        });
        summaries.into_iter().flatten().collect()
    }

    /// Its events give each solver's position in the whole run.
    fn execute_group(&self, group: &[usize], risks: RiskChecks, on_event: &mut dyn FnMut(RunEvent)) -> Summary {
        let solvers: Vec<_> = group.iter().map(|&solver| self.solvers[solver]).collect();
        Run { solvers: &solvers, ..*self }.execute_with_risks(risks, &mut |mut event| {
            match &mut event {
                RunEvent::Suspected { solver, .. }
                | RunEvent::Confirmed { solver, .. }
                | RunEvent::Shrunk { solver, .. }
                | RunEvent::Found { solver, .. }
                | RunEvent::Duplicate { solver } => *solver = group[*solver],
                RunEvent::Progress { .. } | RunEvent::SolversDone(_) => {}
            }
            on_event(event);
        })
    }

    fn add_others(&self, own: usize, finding: &mut Finding) {
        let is_wanted = self.solvers.len() <= FEW_SOLVERS && !finding.fails_every_input && !finding.is_whole_file;
        for (_, &other) in self.solvers.iter().enumerate().filter(|&(other, _)| is_wanted && other != own) {
            let tester = Tester::new(other, self.oracle, self.interrupted);
            if let Ok(replies) = tester.quick_replies(slice::from_ref(finding.maze())) {
                finding.others.push((other.name().to_owned(), replies.concat()));
            }
        }
    }
}

enum Message {
    RunEvent(RunEvent),
    Done(usize, Summary),
}
