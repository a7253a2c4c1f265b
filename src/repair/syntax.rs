//! Small steps over a syntax tree.

use std::ops::Range;

use tree_sitter::{Language, Node, Parser, Tree};

/// A longer list was not typed in, and its edits would crowd out all others.
const MAX_LISTED: usize = 100;

pub(super) fn parse(language: impl Into<Language>, text: impl AsRef<[u8]>) -> Tree {
    let mut parser = Parser::new();
    parser.set_language(&language.into()).expect("the grammar suits this version of tree-sitter");
    parser.parse(text, None).expect("the parser has a language and no deadline")
}

pub(super) fn contains(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

pub(super) trait Syntax<'tree>: Copy {
    fn node(self) -> Node<'tree>;

    fn text(self, source: &str) -> &str {
        source.get(self.node().byte_range()).unwrap_or_default()
    }

    fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.node().kind())
    }

    fn field(self, name: &str) -> Option<Node<'tree>> {
        self.node().child_by_field_name(name)
    }

    fn fields(self, name: &str) -> Vec<Node<'tree>> {
        self.node().children_by_field_name(name, &mut self.node().walk()).collect()
    }

    /// Whether it is this field of a parent of one of these kinds.
    fn is_field(self, name: &str, kinds: &[&str]) -> bool {
        self.node().parent().is_some_and(|parent| parent.is(kinds) && parent.fields(name).contains(&self.node()))
    }

    fn is_in(self, kinds: &[&str]) -> bool {
        self.node().parent().is_some_and(|parent| parent.is(kinds))
    }

    /// Its named children, without comments.
    fn parts(self) -> Vec<Node<'tree>> {
        self.node().named_children(&mut self.node().walk()).filter(|child| !child.is_extra()).collect()
    }

    /// Its keywords, operators and punctuation.
    fn tokens(self) -> Vec<Node<'tree>> {
        self.node().children(&mut self.node().walk()).filter(|child| !child.is_named()).collect()
    }

    /// From its parent outwards.
    fn ancestors(self) -> impl Iterator<Item = Node<'tree>> {
        std::iter::successors(self.node().parent(), Node::parent)
    }

    fn enclosing(self, kinds: &[&str]) -> Option<Node<'tree>> {
        self.ancestors().find(|ancestor| ancestor.is(kinds))
    }

    /// Its parts, but not the values of a long table.
    fn listed_parts(self) -> Vec<Node<'tree>> {
        let is_table = self.is(&["initializer_list", "list", "tuple"]) && self.node().named_child_count() > MAX_LISTED;
        if is_table { Vec::new() } else { self.parts() }
    }

    /// Itself and every listed part below it, in the order of the text.
    fn descendants(self) -> impl Iterator<Item = Node<'tree>> {
        let mut waiting = vec![self.node()];
        std::iter::from_fn(move || waiting.pop().inspect(|node| waiting.extend(node.listed_parts().into_iter().rev())))
    }
}

impl<'tree> Syntax<'tree> for Node<'tree> {
    fn node(self) -> Self {
        self
    }
}
