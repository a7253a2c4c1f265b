//! A plain queue yields the fewest steps first, and not the least time. So it has to go on past its first goal and
//! keep the best, or else become a priority queue.

use super::fields::carries;
use super::writing::Workshop;
use crate::repair::edit::{Edit, Replacement, apply};
use crate::repair::sketch::{Part, Shape, Slot, constant, definitions};
use crate::repair::slip::{Odds, Slip};

/// No answer is larger.
const LEAST_INFINITY: i64 = 100_000;

/// A test in the loop that ends the search with an answer.
struct GoalExit<'a> {
    test: Part<'a>,
    branch: Part<'a>,
    statements: Vec<Part<'a>>,
    answer: Part<'a>,
}

pub(super) fn edits(workshop: &Workshop) -> Vec<Edit> {
    let search = workshop.search;
    let exits: Vec<_> = search.body.descendants().filter_map(|part| GoalExit::new(workshop, part)).collect();
    let Some(first) = exits.first() else { return Vec::new() };
    let queue = search.queues[0].name;
    let is_plain = is_plain(workshop);
    let odds = if is_plain && !waits_for_fights(workshop) { Odds::Usual } else { Odds::Rare };
    let sentence = format!(
        "Line {} took the first arrival at the goal for the quickest, though `{queue}` is not in order of time.",
        workshop.line(first.test)
    );
    let kept = into_variable(workshop, &exits)
        .or_else(|| into_result(workshop, &exits))
        .unwrap_or_else(|| deferred(workshop, &exits));
    let time = workshop.fields.iter().find(|field| carries(first.answer, &field.carriers)).filter(|_| is_plain);
    let ordered = time.and_then(|time| {
        let replacements = workshop.notation.priority_queue(search.take, time)?;
        let line = workshop.line(search.take);
        let sentence =
            format!("`{queue}` on line {line} gave out states as they came, and not in order of `{}`.", time.name());
        Edit::explained(Slip::Queue, odds.max(Odds::Occasional), replacements, sentence)
    });
    Edit::explained(Slip::Queue, odds, kept, sentence).into_iter().chain(ordered).collect()
}

fn is_plain(workshop: &Workshop) -> bool {
    let (search, take) = (workshop.search, workshop.search.take);
    let is_sorted =
        workshop.search.parts().any(|part| ["sort", "sorted", "push_heap", "insort"].contains(&part.callee()))
            || definitions(workshop.sketch, search.queues[0]).any(|made| made.text().contains("Priority"));
    let is_own_heap =
        search.helpers.iter().any(|helper| helper.word() == take.callee() && helper.descendants().any(Part::is_loop));
    let is_first_out = take.is(Shape::Index) && take.child(0).is_some_and(|queue| !queue.is(Shape::Index));
    (is_first_out || (take.is(Shape::Call) && !["top", "heappop", "begin"].contains(&take.callee())))
        && !search.whole.is(Shape::Each)
        && !is_sorted
        && !is_own_heap
}

/// Whether a state is pushed again in place of its neighbours, which makes a fight a step of its own.
fn waits_for_fights(workshop: &Workshop) -> bool {
    let search = workshop.search;
    let is_instead = |push: Part| {
        let Some(test) = push.enclosing(Shape::If).filter(|test| search.body.holds(*test)) else { return false };
        let skips =
            test.child(1).is_some_and(|branch| branch.statements().last().is_some_and(|last| last.is(Shape::Continue)));
        skips
            || push.ancestors().any(|outer| {
                outer.is(Shape::If)
                    && search.body.holds(outer)
                    && outer.child(2).is_some_and(|it| !it.holds(push) && it.descendants().any(Part::is_loop))
            })
    };
    search.pushes().any(|push| search.is_outermost(push) && is_instead(push))
}

impl<'a> GoalExit<'a> {
    fn new(workshop: &Workshop<'a>, test: Part<'a>) -> Option<Self> {
        let search = workshop.search;
        let is_in_place =
            test.is(Shape::If) && test.enclosing(Shape::Function) == search.whole.enclosing(Shape::Function);
        let branch = test.child(1).filter(|_| is_in_place)?;
        let mut statements = branch.statements();
        let assigned =
            |part: Part<'a>| Vec::from_iter(part.descendants().filter(|it| it.is_target()).filter_map(Part::slot));
        let own = assigned(branch);
        let is_flagged = search.whole.children().any(|header| header != search.body && header.names_any(&own));
        let last = *statements.last()?;
        let is_plain = statements.iter().all(|it| it.is(Shape::Statement) || *it == last)
            && !branch.descendants().any(|part| search.payload(part).is_some());
        if !is_plain || !(last.is(Shape::Return) || last.is(Shape::Break) || is_flagged) {
            return None;
        }
        let mut varying: Vec<Slot> = assigned(search.whole).into_iter().filter(|slot| !own.contains(slot)).collect();
        varying.extend(workshop.tables.iter().filter_map(|table| table.name.slot()));
        let answer = statements.iter().find_map(|statement| answer_in(workshop, *statement, &varying))?;
        statements.retain(|statement| !statement.is(Shape::Break));
        Some(Self { test, branch, statements, answer })
    }

    /// Puts one statement in the place of all that it does.
    fn replaced(&self, statement: String) -> Replacement {
        let all = self.branch.statements();
        let has_own_line = self.test.child(2).is_none() && self.test.text().contains('\n');
        let is_bare = !self.branch.is(Shape::Block) && statement.starts_with("if") && !has_own_line;
        let statement = if is_bare { self.test.sketch.styled("{ $ }").replace('$', &statement) } else { statement };
        Replacement::new(all[0].start()..all[all.len() - 1].end(), statement)
    }
}

/// The number that a statement returns, stores or prints.
fn answer_in<'a>(workshop: &Workshop<'a>, part: Part<'a>, varying: &[Slot<'a>]) -> Option<Part<'a>> {
    let is_own_call = workshop.search.helpers.iter().any(|helper| helper.word() == part.callee())
        && part.as_child(0, Shape::Statement).is_none();
    let is_wrapper = match part.shape() {
        Shape::Operation => part.word() == "<<" || part.children().any(Part::is_text),
        Shape::Call => !is_own_call && !part.receiver().is_some_and(|object| object.names_any(varying)),
        Shape::Name | Shape::Member | Shape::Index => false,
        _ => true,
    };
    if !part.names_any(varying) || part.is_target() {
        None
    } else if is_wrapper {
        part.children().find_map(|inner| answer_in(workshop, inner, varying))
    } else {
        Some(part)
    }
}

/// What a variable that begins so has to be compared with. `None` if any answer is less.
fn unset(first: Part<'_>) -> Option<&str> {
    let text = first.text().to_lowercase();
    let is_large =
        constant(first).map_or(text.contains("inf") || text.contains("max"), |value| value >= LEAST_INFINITY);
    (!is_large).then(|| first.text())
}

fn next_statement<'a>(workshop: &Workshop<'a>) -> Option<Part<'a>> {
    let whole = workshop.search.whole;
    whole.parent()?.children().skip_while(|statement| *statement != whole).nth(1)
}

/// `answer = time; break;`
fn into_variable(workshop: &Workshop, exits: &[GoalExit]) -> Option<Vec<Replacement>> {
    let search = workshop.search;
    // Python's `else` after a loop counts on the `break`.
    let after = next_statement(workshop);
    let replace = |exit: &GoalExit| {
        let ends_alike = exit.statements.len() == 1
            || (after.is_none() && exit.statements[1].text().trim_end_matches(';') == "return");
        let assignment = exit.statements[0].child(0).filter(|part| part.is(Shape::Assignment) && ends_alike)?;
        let (target, value) = (assignment.child(0)?, assignment.value()?);
        let mut others =
            workshop.sketch.mentions(target.slot()?).filter(|name| exits.iter().all(|exit| !exit.branch.holds(*name)));
        if others.clone().any(|name| search.whole.holds(name)) || after.is_some_and(|it| it.text().starts_with("else"))
        {
            return None;
        } else if value.callee() == "min" {
            return Some(exit.replaced(exit.statements[0].text().to_owned()));
        }
        let first = others
            .find_map(|name| name.parent().filter(|_| name.is_target())?.value())
            .filter(|_| value == exit.answer)?;
        Some(exit.replaced(workshop.notation.lowering(target.text(), value.text(), unset(first))))
    };
    exits.iter().map(replace).collect()
}

/// `return time;`, and after the loop `return -1;`.
fn into_result(workshop: &Workshop, exits: &[GoalExit]) -> Option<Vec<Replacement>> {
    let notation = workshop.notation;
    let none = next_statement(workshop).filter(|after| after.is(Shape::Return))?.child(0)?;
    let name = workshop.sketch.fresh_name(&["best", "least", "quickest"]);
    let replace = |exit: &GoalExit| {
        exit.answer.as_child(0, Shape::Return).filter(|_| exit.statements.len() == 1)?;
        Some(exit.replaced(notation.lowering(&name, exit.answer.text(), unset(none))))
    };
    let mut replacements: Vec<_> = exits.iter().map(replace).collect::<Option<_>>()?;
    replacements.extend(workshop.before(workshop.search.whole, &[notation.declaration(&name, none.text())]));
    replacements.push(Replacement::new(none.range(), name));
    Some(replacements)
}

/// Whatever else is done at the goal waits until after the loop.
fn deferred(workshop: &Workshop, exits: &[GoalExit]) -> Vec<Replacement> {
    let (notation, whole, first) = (workshop.notation, workshop.search.whole, &exits[0]);
    let name = workshop.sketch.fresh_name(&["best", "least", "quickest"]);
    let with_best = |statement: &Part| {
        let answers = statement
            .descendants()
            .filter(|part| part.text() == first.answer.text() && part.shape() == first.answer.shape());
        apply(
            workshop.sketch.text,
            statement.range(),
            &Vec::from_iter(answers.map(|answer| Replacement::new(answer.range(), &name))),
        )
    };
    let ending = notation.conditional(
        &workshop.sketch.styled(&format!("{name} >= 0")),
        &Vec::from_iter(first.statements.iter().map(with_best)),
    );
    let lowerings = exits.iter().map(|exit| exit.replaced(notation.lowering(&name, exit.answer.text(), Some("-1"))));
    let declaration = workshop.before(whole, &[notation.declaration(&name, "-1")]);
    let ending = next_statement(workshop)
        .map_or_else(|| vec![workshop.after(whole, &ending)], |after| workshop.before(after, &ending));
    lowerings.chain(declaration).chain(ending).collect()
}
