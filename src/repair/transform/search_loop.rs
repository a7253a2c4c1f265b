//! The loop that works off a queue: what it takes, and where it pushes.

use crate::repair::sketch::{Part, Shape, Sketch, Slot, bindings, functions_called};

const TAKING: [&str; 10] =
    ["front", "top", "back", "begin", "pop", "popleft", "get", "get_nowait", "heappop", "pop_front"];
const PUSHING: [&str; 13] = [
    "push",
    "push_back",
    "push_front",
    "emplace",
    "emplace_back",
    "emplace_front",
    "insert",
    "append",
    "appendleft",
    "add",
    "put",
    "put_nowait",
    "heappush",
];
/// What takes a packed state apart.
const UNPACKING: [&str; 8] = ["/", "//", "%", ">>", "&", "*", "-", "divmod"];

pub(super) struct SearchLoop<'a> {
    pub whole: Part<'a>,
    pub body: Part<'a>,
    /// The program's functions that it calls.
    pub helpers: Vec<Part<'a>>,
    /// The first expression that reads the queue.
    pub take: Part<'a>,
    pub queues: Vec<Slot<'a>>,
    /// The variables that get the popped state or a part of it, each with its value.
    pub popped: Vec<(Part<'a>, Part<'a>)>,
    /// Those of the whole program.
    pub bindings: Vec<(Part<'a>, Part<'a>)>,
}

/// The collection that a call or an assignment adds to, and what it adds.
fn pushed(push: Part<'_>) -> Option<(Part<'_>, Vec<Part<'_>>)> {
    let mut values = push.arguments();
    let collection = match push.shape() {
        Shape::Call if push.callee() == "heappush" && !values.is_empty() => values.remove(0),
        Shape::Call if PUSHING.contains(&push.callee()) => push.receiver()?,
        Shape::Assignment if values.len() == 2 => {
            // As in `queue[tail].x = x`.
            let element =
                Some(values.remove(0)).and_then(|to| if to.is(Shape::Member) { to.child(0) } else { Some(to) });
            element.filter(|element| element.is(Shape::Index))?
        }
        _ => return None,
    };
    Some((collection.unindexed(), values))
}

/// What a value points to, is the address of, or is constructed from.
fn original(value: Part<'_>) -> Part<'_> {
    let is_wrapper =
        value.is(Shape::Group) || ["*", "&"].contains(&value.word()) || ["copy", "deepcopy"].contains(&value.callee());
    match value.arguments()[..] {
        [only] if is_wrapper => original(only),
        _ => value,
    }
}

impl<'a> SearchLoop<'a> {
    pub fn all(sketch: &'a Sketch<'a>) -> Vec<Self> {
        let bindings = bindings(sketch);
        sketch.all().filter(|part| part.is_loop()).filter_map(|whole| Self::new(whole, &bindings)).collect()
    }

    fn new(whole: Part<'a>, bindings: &[(Part<'a>, Part<'a>)]) -> Option<Self> {
        let mut search = Self {
            whole,
            body: whole.last_child()?,
            helpers: functions_called(whole),
            take: whole,
            queues: Vec::new(),
            popped: Vec::new(),
            bindings: bindings.to_vec(),
        };
        let filled: Vec<_> = search.parts().filter_map(|part| pushed(part)?.0.slot()).collect();
        if let (true, Some(target), Some(source)) = (whole.is(Shape::Each), whole.child(0), whole.child(1)) {
            search.note_level(target, source, &filled);
        }
        for &(target, value) in bindings.iter().filter(|(target, _)| whole.holds(*target)) {
            if search.is_outermost(target) && search.is_taken(value, &filled) {
                search.note_popped(target, value);
            }
        }
        if search.popped.is_empty() {
            search.note_head(&filled);
        }
        (!search.queues.is_empty() && !search.reads_maze()).then_some(search)
    }

    /// A state that has no variable, and is read as `queue[head].x` or `queue.front().x` wherever it is needed.
    fn note_head(&mut self, filled: &[Slot<'a>]) {
        let headers = self.whole.children().filter(|header| *header != self.body).flat_map(Part::descendants);
        let tested: Vec<_> = headers.filter_map(Part::slot).collect();
        let is_read =
            |part: &Part| part.names_any(&tested) && !part.is_target() && !part.parent().is_some_and(Part::is_target);
        let is_whole = |part: &Part| {
            part.as_child(0, Shape::Member).is_some() || part.parent().and_then(Part::value) == Some(*part)
        };
        let mut reads = self.body.descendants().filter(is_read).filter(is_whole);
        if let Some((take, queue)) = reads.find_map(|part| Some((part, self.queue_read(part, filled)?))) {
            self.take = take;
            self.queues.push(queue);
        }
    }

    /// A loop over one level or bucket of states, while the next is filled.
    fn note_level(&mut self, target: Part<'a>, source: Part<'a>, filled: &[Slot<'a>]) {
        let Some(level) = source.receiver().unwrap_or(source).unindexed().slot() else { return };
        let is_refill = |part: Part| {
            let is_exchange = part.is(Shape::Assignment) || part.is(Shape::Declaration) || part.callee() == "swap";
            is_exchange && !self.whole.holds(part) && part.names_any(&[level]) && part.names_any(filled)
        };
        if filled.contains(&level)
            || self.whole.ancestors().any(|outer| outer.is_loop() && outer.descendants().any(is_refill))
        {
            self.take = source;
            self.queues.push(level);
            self.note_popped(target, source);
        }
    }

    fn note_popped(&mut self, target: Part<'a>, value: Part<'a>) {
        if target.is(Shape::Group) {
            target.children().for_each(|element| self.note_popped(element, target));
        } else if target.is(Shape::Name) && target.slot().is_some_and(|slot| !self.popped_slots().contains(&slot)) {
            self.popped.push((target, value));
        }
    }

    /// Whether a value comes from the queue, or is a part of one that does.
    fn is_taken(&mut self, value: Part<'a>, filled: &[Slot<'a>]) -> bool {
        let popped = self.popped_slots();
        let is_conditional = value.enclosing(Shape::If).is_some_and(|test| self.whole.holds(test));
        if value.names_any(&popped) {
            let is_part = value.is(Shape::Member) || (value.is(Shape::Index) && value.unindexed().names_any(&popped));
            let is_unpacked =
                value.child(1).is_some() && [value.word(), value.callee()].iter().any(|it| UNPACKING.contains(it));
            let pattern = value.parent().and_then(|binding| binding.child(0));
            return !is_conditional
                && (is_part || is_unpacked || pattern.is_some_and(|pattern| pattern.is(Shape::Group)));
        }
        let found = value.descendants().find_map(|part| Some((part, self.queue_read(part, filled)?)));
        let Some((take, queue)) = found.filter(|(take, _)| *take == value || !is_conditional) else { return false };
        if self.queues.is_empty() {
            self.take = take;
        }
        self.queues.push(queue);
        true
    }

    fn queue_read(&self, part: Part<'a>, filled: &[Slot<'a>]) -> Option<Slot<'a>> {
        let own_pop = self.helpers.iter().find(|helper| part.is(Shape::Call) && helper.word() == part.callee());
        let queue = match own_pop {
            Some(function) => {
                function.descendants().find(|inner| inner.is(Shape::Index) && inner.unindexed().names_any(filled))?
            }
            None if part.callee() == "heappop" => part.child(1)?,
            None if part.callee() == "get" && part.child(1).is_some() => return None,
            None if TAKING.contains(&part.callee()) => part.receiver()?,
            None => Some(part).filter(|part| part.is(Shape::Index))?,
        };
        queue.unindexed().slot().filter(|slot| filled.contains(slot))
    }

    /// A loop that reads a maze also takes from an array, and writes to it.
    fn reads_maze(&self) -> bool {
        let mut mentions = self.whole.sketch.mentions(self.queues[0]);
        mentions.any(|name| {
            name.ancestors()
                .find(|outer| !outer.is(Shape::Index))
                .is_some_and(|outer| outer.children().any(Part::is_text))
        }) && self.take.is(Shape::Index)
    }

    /// Whether it is in the loop, and in no loop or function inside that.
    pub fn is_outermost(&self, part: Part) -> bool {
        let is_inner = |outer: &Part| outer.is_loop() || outer.is(Shape::Function) || outer.is(Shape::Comprehension);
        part.ancestors().find(is_inner) == Some(self.whole)
    }

    pub fn popped_slots(&self) -> Vec<Slot<'a>> {
        self.popped.iter().filter_map(|(name, _)| name.slot()).collect()
    }

    /// Everything that runs while the queue is worked off.
    pub fn parts(&self) -> impl Iterator<Item = Part<'a>> + Clone {
        let outside = self.helpers.iter().filter(|helper| !self.whole.holds(**helper));
        std::iter::once(&self.whole).chain(outside).flat_map(|part| part.descendants())
    }

    pub fn runs(&self, part: Part) -> bool {
        self.whole.holds(part) || self.helpers.iter().any(|helper| helper.holds(part))
    }

    /// Whether a part stands before the loop, in the same function.
    pub fn follows(&self, part: Part) -> bool {
        part.end() <= self.whole.start() && part.enclosing(Shape::Function) == self.whole.enclosing(Shape::Function)
    }

    /// What a part may put in the queue: by itself, or by calling a function that does.
    pub fn payload(&self, part: Part<'a>) -> Option<Vec<Part<'a>>> {
        let is_push = |part: Part| {
            pushed(part)
                .and_then(|(to, _)| to.slot())
                .is_some_and(|slot| self.queues.contains(&slot) || (self.whole.is(Shape::Each) && part.is(Shape::Call)))
        };
        let is_pushing = |helper: &Part| helper.word() == part.callee() && helper.descendants().any(is_push);
        if is_push(part) {
            pushed(part).map(|(_, values)| values)
        } else {
            (part.is(Shape::Call) && self.helpers.iter().any(is_pushing)).then(|| part.arguments())
        }
    }

    pub fn pushes(&self) -> impl Iterator<Item = Part<'a>> + Clone {
        self.parts().filter(|&part| self.payload(part).is_some())
    }

    /// The variables that hold a whole state: the popped one, its copies, and those that are pushed.
    pub fn states(&self) -> Vec<Slot<'a>> {
        let has_parts = |slot: &Slot<'a>| {
            let mut mentions = self.whole.sketch.mentions(*slot);
            mentions.any(|name| name.as_child(0, Shape::Member).is_some() && name.method_call().is_none())
        };
        let payloads = self.pushes().flat_map(|push| self.payload(push)).flatten();
        let pushed = payloads.map(original);
        let with_copies = |slot| {
            let mut copies = vec![slot];
            self.spread(&mut copies, |value, copies| original(value).slot().is_some_and(|slot| copies.contains(&slot)));
            copies
        };
        let seeds = pushed.filter(|value| value.is(Shape::Name)).filter_map(Part::slot).chain(self.popped_slots());
        seeds.map(with_copies).filter(|copies| copies.iter().any(has_parts)).flatten().collect()
    }

    /// Adds each variable that is given a value which `carries` one of these.
    pub fn spread(&self, slots: &mut Vec<Slot<'a>>, carries: impl Fn(Part<'a>, &[Slot<'a>]) -> bool) {
        let receiver = |slots: &[Slot<'a>]| {
            let receiving = self.bindings.iter().filter(|(_, value)| carries(*value, slots));
            receiving.filter_map(|(target, _)| target.slot()).find(|slot| !slots.contains(slot))
        };
        while let Some(slot) = receiver(slots) {
            slots.push(slot);
        }
    }
}
