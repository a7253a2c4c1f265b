//! What a language's front end reports.

use std::ops::Range;

/// What a piece of a program is, in any language. The brackets list its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::repair) enum Shape {
    Name,
    Literal,
    /// `[object]`. Its word is the member's name.
    Member,
    /// `[object, index]`
    Index,
    /// `[callee, arguments...]`
    Call,
    /// A tuple, a list or braces: `[elements...]`
    Group,
    /// `[target, source, element]`
    Comprehension,
    /// `[operands...]`. Its word is the operator. A choice is `[condition, then, otherwise]`.
    Operation,
    /// `[target, value]`, or `[target]` for `++`. Its word is the operator.
    Assignment,
    /// `[target, group of array sizes, value?]`. Its word is the type.
    Declaration,
    /// `[condition, then, otherwise?]`
    If,
    /// `[header..., body]`
    Loop,
    /// A loop over a collection: `[target, source, body]`
    Each,
    Block,
    /// Expressions or declarations that stand alone.
    Statement,
    Return,
    Break,
    Continue,
    /// Also a lambda or a macro: `[group of parameters, ..., body]`. Its word is its name.
    Function,
    /// A struct or a class. Its word is its name.
    Record,
    Other,
}

pub(in crate::repair) struct Piece {
    pub shape: Shape,
    pub range: Range<usize>,
    pub word: Range<usize>,
    pub children: Vec<Piece>,
    /// Whether the names that are declared in it end with it.
    pub is_scope: bool,
    /// Whether it is a name that belongs to the nearest scope.
    pub declares: bool,
}

impl Piece {
    pub fn new(shape: Shape, range: Range<usize>, children: impl IntoIterator<Item = Self>) -> Self {
        let word = if matches!(shape, Shape::Name | Shape::Literal) { range.clone() } else { range.start..range.start };
        Self { shape, range, word, children: children.into_iter().collect(), is_scope: false, declares: false }
    }

    pub fn with_word(self, word: Option<Range<usize>>) -> Self {
        Self { word: word.unwrap_or(self.word), ..self }
    }

    pub fn scope(self) -> Self {
        Self { is_scope: true, ..self }
    }

    /// A name, or each name of a pattern, as a new variable.
    pub fn declaring(self) -> Self {
        Self { declares: true, children: self.children.into_iter().map(Self::declaring).collect(), ..self }
    }
}
