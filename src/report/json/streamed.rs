//! A document that begins with a list too long to hold, in pieces that add up to what [`document`] gives.

use serde::Serialize;

use super::{document, harmless};

pub(crate) struct Streamed {
    /// What goes before the next element.
    lead: String,
    tail: String,
}

impl Streamed {
    /// The first field of the body is the list, as yet empty.
    pub fn new(kind: &str, body: impl Serialize) -> Self {
        let text = document(kind, body);
        let (lead, tail) = text.split_at(text.find("[]").expect("the body has an empty list") + 1);
        Self { lead: lead.to_owned(), tail: tail.to_owned() }
    }

    pub fn element(&mut self, element: &impl Serialize) -> String {
        std::mem::replace(&mut self.lead, ",".to_owned()) + &format!("\n{}", harmless(element)).replace('\n', "\n    ")
    }

    pub fn end(self) -> String {
        if self.lead == "," { format!("\n  {}", self.tail) } else { self.lead + &self.tail }
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use serde_json::json;

    use super::*;

    #[test]
    fn the_pieces_add_up_to_the_document() {
        let elements = [json!({ "reply": "a\n##[b]\u{9b}", "events": [] }), json!({ "events": [{ "minute": 1 }] })];
        for count in 0..=elements.len() {
            let mut streamed = Streamed::new("explain", json!({ "mazes": [], "solver": "[]" }));
            let pieces: String = elements[..count].iter().map(|element| streamed.element(element)).collect();
            let whole = document("explain", json!({ "mazes": elements[..count], "solver": "[]" }));
            assert_eq!(pieces + &streamed.end(), whole);
        }
    }
}
