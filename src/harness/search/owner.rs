//! A whole run. One thread owns its state, and hands jobs to workers.

use std::thread;
use std::time::Duration;

use super::gate::{Gate, News, Stage};
use super::group::{Group, Message};
use super::member::Member;
use super::workers::{Job, Threads, Workers};
use crate::harness::examine::Finding;
use crate::harness::solver::{Solver, Stop};

/// How often the owner wakes, to report progress and to charge the time.
const TICK: Duration = Duration::from_millis(100);
/// A longer gap between two wakings means that the process was stopped, as by Ctrl-Z.
const MAX_CHARGE: Duration = Duration::from_millis(300);
/// However many share the default time, a quick program gets through the corpus and thousands of fresh mazes.
const LEAST_SHARE: Duration = Duration::from_secs(2);

/// A message, with the number of its group.
pub(crate) struct Letter(usize, Message);

/// Does this solver pass? How many mazes it was given, and its first finding if it does not.
pub(crate) fn test_one(
    gate: &Gate,
    solver: &dyn Solver,
    on_news: &mut dyn FnMut(&News),
) -> Result<(u64, Option<Finding>), Stop> {
    let (solvers, mut found) = ([solver], None);
    let mut on_news = |_, news| match news {
        News::Finding(Stage::Explained, finding) => drop(found.get_or_insert(*finding)),
        news => on_news(&news),
    };
    let mut groups = thread::scope(|scope| own(&mut Threads::new(scope), *gate, &solvers, &mut on_news, &|_| {}));
    let record = groups[0].members.remove(0).record;
    let stop = record.error.or((gate.interrupted)().then_some(Stop::Cancelled));
    stop.filter(|_| found.is_none()).map_or(Ok((record.mazes, found)), Err)
}

/// Sees a run through, and returns how each group has fared. News comes with its solver's position.
pub(super) fn own<'a>(
    workers: &mut dyn Workers<'a, Letter>,
    gate: Gate<'a>,
    solvers: &'a [&'a dyn Solver],
    on_news: &mut dyn FnMut(usize, News),
    on_progress: &dyn Fn(&[Group]),
) -> Vec<Group<'a>> {
    let (mut groups, mut charged_until) = (groups(gate, solvers), workers.now());
    loop {
        while let Some((number, job)) = next_job(&mut groups, gate.jobs) {
            workers.start(Box::new(move |tell| job(&|message| tell(Letter(number, message)))));
        }
        if groups.iter().all(|group| group.workers() == 0) {
            return groups;
        }
        on_progress(&groups);
        let letter = workers.wait(TICK);
        let gap = workers.now() - std::mem::replace(&mut charged_until, workers.now());
        groups.iter_mut().for_each(|group| group.charge(gap.min(MAX_CHARGE)));
        if let Some((solver, news)) = letter.and_then(|Letter(number, message)| groups[number].receive(message)) {
            on_news(solver, news);
        }
    }
}

fn groups<'a>(gate: Gate<'a>, solvers: &'a [&'a dyn Solver]) -> Vec<Group<'a>> {
    let members = solvers.iter().enumerate().map(Member::new);
    let (programs, functions): (Vec<_>, Vec<_>) = members.partition(|it| it.solver.time_limit(&[]).is_some());
    let alone = programs.into_iter().map(|program| vec![program]);
    let members: Vec<_> = [functions].into_iter().filter(|functions| !functions.is_empty()).chain(alone).collect();
    let least = |time| if gate.plan.outlasts_its_time() { LEAST_SHARE.min(time) } else { Duration::ZERO };
    let share = gate.plan.time().map(|time| (time / members.len().div_ceil(gate.jobs) as u32).max(least(time)));
    // A share is short, and load must not thin it. A deadline is the clock's.
    let workers =
        (members.len() > 1 && gate.plan.outlasts_its_time()).then_some((gate.jobs / members.len()).max(1) as u32);
    let group = |members: Vec<Member<'a>>| {
        let is_program = members[0].solver.time_limit(&[]).is_some();
        let mut group = Group::new(gate, solvers, members, share);
        group.own_time_workers = workers.filter(|_| is_program);
        group
    };
    members.into_iter().map(group).collect()
}

/// A free worker goes to the first of the groups with the fewest, so each is seen through before the next begins.
fn next_job<'a>(groups: &mut [Group<'a>], jobs: usize) -> Option<(usize, Job<'a, Message>)> {
    let urgent = groups.iter_mut().enumerate().find_map(|(number, group)| Some((number, group.urgent_job()?)));
    if urgent.is_some() || groups.iter().map(Group::workers).sum::<usize>() >= jobs {
        return urgent;
    }
    let mut groups: Vec<_> = groups.iter_mut().enumerate().collect();
    groups.sort_by_key(|(_, group)| group.workers());
    groups.into_iter().find_map(|(number, group)| Some((number, group.next_batch()?)))
}
