//! Just enough of a type to leave out most edits that the compiler would refuse.

use std::collections::HashMap;

use tree_sitter::Node;

use crate::repair::syntax::Syntax;

/// The names that `typedef`, `using` and `#define` give to types.
pub(super) type Aliases<'a> = HashMap<&'a str, Type>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Type {
    Number,
    /// An array or a pointer.
    Array(Box<Type>),
    /// A library container by its name, with what indexing it gives.
    Container(String, Box<Type>),
    Other(String),
    Unknown,
}

impl Type {
    /// Of the part of a declaration that comes before the names.
    pub fn of_specifier(text: &str, specifier: Node, aliases: &Aliases) -> Self {
        let name = specifier.field("name").unwrap_or(specifier);
        let words = name.text(text);
        match specifier.kind() {
            "primitive_type" if words == "void" => Self::Other(words.to_owned()),
            "primitive_type" | "sized_type_specifier" => Self::Number,
            "placeholder_type_specifier" | "decltype" => Self::Unknown,
            "qualified_identifier" => Self::of_specifier(text, name, aliases),
            "type_descriptor" => {
                specifier.field("type").map_or(Self::Unknown, |inner| Self::of_specifier(text, inner, aliases))
            }
            "template_type" => {
                let arguments = specifier.field("arguments").map_or_else(Vec::new, Syntax::parts);
                let element = match words {
                    // One packed bit takes no arithmetic.
                    "bitset" => Some(Self::Other("bit".to_owned())),
                    "vector" if specifier.text(text).ends_with("<bool>") => Some(Self::Other("bit".to_owned())),
                    _ => arguments
                        .get(usize::from(words.ends_with("map")))
                        .map(|inner| Self::of_specifier(text, *inner, aliases)),
                };
                Self::Container(words.to_owned(), Box::new(element.unwrap_or(Self::Unknown)))
            }
            _ if words == "string" => Self::Container(words.to_owned(), Box::new(Self::Number)),
            _ => aliases.get(words).cloned().unwrap_or_else(|| Self::Other(words.to_owned())),
        }
    }

    pub fn element(self) -> Self {
        match self {
            Self::Array(element) | Self::Container(_, element) => *element,
            _ => Self::Unknown,
        }
    }

    pub fn may_be_number(&self) -> bool {
        matches!(self, Self::Number | Self::Unknown)
    }
}
