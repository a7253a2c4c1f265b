//! The tree, and small steps over it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::piece::{Piece, Shape};

/// The scope of every member, so that `u.dead` and `v.dead` are one slot.
const MEMBERS: usize = usize::MAX;
/// What stands for a name in code that is yet to be filled in.
const PLACEHOLDERS: &str = "$@`";

pub(in crate::repair) struct Sketch<'a> {
    pub text: &'a str,
    /// Each before its descendants.
    entries: Vec<SketchEntry>,
    declared: HashSet<Slot<'a>>,
    /// What macros such as `#define pb push_back` stand for.
    synonyms: HashMap<&'a str, &'a str>,
    /// Whether the author mostly puts spaces around operators.
    is_spaced: bool,
}

struct SketchEntry {
    piece: Piece,
    parent: Option<usize>,
    /// Just past its last descendant.
    end: usize,
}

/// A variable or a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::repair) struct Slot<'a> {
    scope: usize,
    pub name: &'a str,
}

#[derive(Clone, Copy)]
pub(in crate::repair) struct Part<'a> {
    pub sketch: &'a Sketch<'a>,
    id: usize,
}

impl<'a> Slot<'a> {
    pub fn member(name: &'a str) -> Self {
        Self { scope: MEMBERS, name }
    }

    pub fn is_member(self) -> bool {
        self.scope == MEMBERS
    }
}

impl<'a> Sketch<'a> {
    pub fn new(text: &'a str, root: Piece) -> Self {
        let mut sketch =
            Self { text, entries: Vec::new(), declared: HashSet::new(), synonyms: HashMap::new(), is_spaced: true };
        sketch.add(root, None, 0);
        let operators = sketch.all().filter(|part| part.is(Shape::Operation) || part.is(Shape::Assignment));
        let (spaced, tight): (Vec<_>, Vec<_>) = operators
            .filter(|part| part.child(1).is_some())
            .partition(|part| text[..part.word_range().start].ends_with(' '));
        let is_spaced = spaced.len() >= tight.len();
        let synonym = |definition: Part| {
            let only = definition.descendants().last().filter(|name| {
                name.is(Shape::Name) && name.text() == definition.last_child().map_or("", Part::text).trim()
            })?;
            Some((&text[definition.word_range()], &text[only.range()]))
        };
        let synonyms = sketch.all().filter(|part| part.is_macro()).filter_map(synonym).collect();
        Self { synonyms, is_spaced, ..sketch }
    }

    fn add(&mut self, mut piece: Piece, parent: Option<usize>, scope: usize) {
        let id = self.entries.len();
        if piece.declares && piece.shape == Shape::Name {
            self.declared.insert(Slot { scope, name: self.text.get(piece.word.clone()).unwrap_or_default() });
        }
        let scope = match piece.shape {
            Shape::Record => MEMBERS,
            _ if piece.is_scope => id,
            _ => scope,
        };
        let children = std::mem::take(&mut piece.children);
        self.entries.push(SketchEntry { piece, parent, end: id });
        children.into_iter().for_each(|child| self.add(child, Some(id), scope));
        self.entries[id].end = self.entries.len();
    }

    pub fn all(&'a self) -> impl Iterator<Item = Part<'a>> + Clone {
        Part { sketch: self, id: 0 }.descendants()
    }

    /// Everywhere that a slot is named.
    pub fn mentions(&'a self, slot: Slot<'a>) -> impl Iterator<Item = Part<'a>> + Clone {
        self.all().filter(move |part| [part.word(), part.text()].contains(&slot.name) && part.slot() == Some(slot))
    }

    /// The first of these names that the program does not use.
    pub fn fresh_name(&'a self, wishes: &[&str]) -> String {
        let directives = self.text.lines().filter(|line| line.starts_with("#define"));
        let code = self.all().map(Part::word).chain(directives);
        let words: HashSet<_> = code.flat_map(|code| code.split(|character| !is_word_character(character))).collect();
        let numbered = (2..).map(|number| format!("{}{number}", wishes[0]));
        let mut names = wishes.iter().map(|&wish| wish.to_owned()).chain(numbered);
        names.find(|name| !words.contains(name.as_str())).expect("there is no end of numbers")
    }

    /// Code without strings, spaced as the author spaces theirs.
    pub fn styled(&self, code: &str) -> String {
        let is_needed = |at: usize| {
            let (before, after) = (code[..at].chars().next_back(), code[at + 1..].chars().next());
            before.zip(after).is_some_and(|(before, after)| {
                ([before, after].iter().all(|&it| is_word_character(it) || PLACEHOLDERS.contains(it)))
                    || before == after
            }) || ["for ", "if ", "in ", "else "]
                .iter()
                .any(|word| !code.contains(';') && code[at + 1..].starts_with(word))
        };
        let kept = code.char_indices().filter(|&(at, character)| self.is_spaced || character != ' ' || is_needed(at));
        kept.map(|(_, character)| character).collect()
    }
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

impl PartialEq for Part<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'a> Part<'a> {
    fn entry(self) -> &'a SketchEntry {
        &self.sketch.entries[self.id]
    }

    fn at(self, id: usize) -> Self {
        Self { id, ..self }
    }

    pub fn shape(self) -> Shape {
        self.entry().piece.shape
    }

    pub fn is(self, shape: Shape) -> bool {
        self.shape() == shape
    }

    pub fn range(self) -> Range<usize> {
        self.entry().piece.range.clone()
    }

    pub fn start(self) -> usize {
        self.range().start
    }

    pub fn end(self) -> usize {
        self.range().end
    }

    pub fn text(self) -> &'a str {
        self.sketch.text.get(self.range()).unwrap_or_default()
    }

    pub fn word_range(self) -> Range<usize> {
        self.entry().piece.word.clone()
    }

    pub fn word(self) -> &'a str {
        let word = self.sketch.text.get(self.word_range()).unwrap_or_default();
        self.sketch.synonyms.get(word).filter(|_| self.is(Shape::Member)).unwrap_or(&word)
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|id| self.at(id))
    }

    /// From its parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(self.parent(), |part| part.parent())
    }

    pub fn enclosing(self, shape: Shape) -> Option<Self> {
        self.ancestors().find(|outer| outer.is(shape))
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let within = move |id: usize| (id < self.entry().end).then(|| self.at(id));
        std::iter::successors(within(self.id + 1), move |child| within(child.entry().end))
    }

    pub fn child(self, position: usize) -> Option<Self> {
        self.children().nth(position)
    }

    pub fn last_child(self) -> Option<Self> {
        self.children().last()
    }

    /// Its parent, if that has this shape and it is this child.
    pub fn as_child(self, position: usize, shape: Shape) -> Option<Self> {
        self.parent().filter(|parent| parent.is(shape) && parent.child(position) == Some(self))
    }

    /// Itself and everything in it.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        (self.id..self.entry().end).map(move |id| self.at(id))
    }

    pub fn holds(self, inner: Self) -> bool {
        (self.id..self.entry().end).contains(&inner.id)
    }

    pub fn is_loop(self) -> bool {
        self.is(Shape::Loop) || self.is(Shape::Each)
    }

    /// Whether it is a string or a character.
    pub fn is_text(self) -> bool {
        self.is(Shape::Literal) && self.text().starts_with(['"', '\''])
    }

    pub fn is_macro(self) -> bool {
        self.is(Shape::Function) && self.text().starts_with('#')
    }

    /// Those of a block, or else itself.
    pub fn statements(self) -> Vec<Self> {
        if self.is(Shape::Block) { self.children().collect() } else { vec![self] }
    }

    /// The statement that it is or is in, of a block or as the body of a loop.
    pub fn statement(self) -> Option<Self> {
        let stands_alone = |part: &Self| {
            part.parent()
                .is_some_and(|outer| outer.is(Shape::Block) || (outer.is_loop() && outer.last_child() == Some(*part)))
        };
        std::iter::once(self).chain(self.ancestors()).find(stands_alone)
    }

    /// What a name, a member or a tuple's numbered element stands for.
    pub fn slot(self) -> Option<Slot<'a>> {
        match self.shape() {
            Shape::Name => Some(self.look_up(self.word())),
            // Pairs within pairs share these names.
            Shape::Member if ["first", "second"].contains(&self.word()) => {
                Some(Slot { name: self.text(), ..self.child(0)?.slot().filter(|slot| !slot.is_member())? })
            }
            Shape::Member => Some(Slot::member(self.word())),
            Shape::Index if self.child(0)?.is(Shape::Name) && self.child(1)?.is(Shape::Literal) => {
                Some(Slot { name: self.text(), ..self.child(0)?.slot()? })
            }
            _ => None,
        }
    }

    /// What a name would mean here. In a macro, it means what it does where the macro is first used.
    pub fn look_up(self, name: &'a str) -> Slot<'a> {
        let is_declared = |slot: &Slot| self.sketch.declared.contains(slot);
        for outer in self.ancestors() {
            let slot = if outer.is(Shape::Record) { Slot::member(name) } else { Slot { scope: outer.id, name } };
            if is_declared(&slot) {
                return slot;
            }
            if outer.is_macro() {
                let mut later = (outer.entry().end..self.sketch.entries.len()).map(|id| self.at(id));
                if let Some(used) = later.find(|part| part.is(Shape::Name) && part.word() == outer.word()) {
                    return used.look_up(name);
                }
            }
        }
        // A method may be defined outside its class.
        Some(Slot::member(name)).filter(is_declared).unwrap_or(Slot { scope: 0, name })
    }

    /// Whether it names any of these.
    pub fn names_any(self, slots: &[Slot]) -> bool {
        self.descendants().any(|part| part.slot().is_some_and(|slot| slots.contains(&slot)))
    }

    /// What is indexed, under all of its indices.
    pub fn unindexed(self) -> Self {
        self.child(0).filter(|_| self.is(Shape::Index)).map_or(self, Self::unindexed)
    }

    /// The name of the function or the method that it calls.
    pub fn callee(self) -> &'a str {
        self.child(0).filter(|_| self.is(Shape::Call)).map_or("", Self::word)
    }

    /// The object whose method it calls.
    pub fn receiver(self) -> Option<Self> {
        self.child(0).filter(|callee| self.is(Shape::Call) && callee.is(Shape::Member))?.child(0)
    }

    pub fn arguments(self) -> Vec<Self> {
        self.children().skip(usize::from(self.is(Shape::Call))).collect()
    }

    /// The call of one of its own methods.
    pub fn method_call(self) -> Option<Self> {
        self.as_child(0, Shape::Member)?.as_child(0, Shape::Call)
    }

    /// Whether it is declared, assigned to or stepped here, alone or in a pattern.
    pub fn is_target(self) -> bool {
        [Shape::Assignment, Shape::Declaration, Shape::Each].iter().any(|&shape| self.as_child(0, shape).is_some())
            || self.parent().is_some_and(|pattern| pattern.is(Shape::Group) && pattern.is_target())
    }

    /// What a declaration or a plain assignment gives its target.
    pub fn value(self) -> Option<Self> {
        let value = match self.shape() {
            Shape::Declaration => self.child(2),
            Shape::Assignment if ["=", ":=", ""].contains(&self.word()) => self.child(1),
            _ => None,
        }?;
        Some(if value.is(Shape::Assignment) { value.value().unwrap_or(value) } else { value })
    }
}
