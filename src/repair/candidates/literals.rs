//! Other values for a number, a character or a truth value.

use std::collections::BTreeMap;

use tree_sitter::Node;

use super::collector::{BINARY, Collector, Vocabulary};
use crate::repair::edit::{Edit, Replacement};
use crate::repair::slip::{Odds, Slip};
use crate::repair::syntax::Syntax;

/// What the puzzle needs room for: the snakes, the counts of keys, the sets of snakes, a side with a
/// margin, keys with snakes, the sets of keys, the cells, and all states.
const ROOMS: [i64; 8] = [5, 10, 32, 105, 320, 1024, 11_025, 3_600_000];
/// The same in bits.
const ROOM_BITS: [i64; 5] = [5, 7, 10, 14, 22];
const INFINITY_BITS: i64 = 30;
/// No smaller number is meant as an infinity.
const LEAST_INFINITY: i64 = 50;
/// From here on, one more or one less is seldom the point.
const LEAST_ROUND_NUMBER: i64 = 1000;
/// Smaller numbers recur by chance.
const LEAST_TELLING_NUMBER: i64 = 9;
/// Parts of names that hold an infinity.
const INFINITY_NAMES: [&str; 8] = ["inf", "oo", "big", "best", "ans", "res", "min", "unreach"];
const CELLS: &str = "KTS#.019";

/// The value of `12`, `0x3f`, `1e9` or `1'000LL`.
pub(in crate::repair) fn integer(literal: &str) -> Option<i64> {
    let digits = literal.replace(['\'', '_'], "").to_ascii_lowercase();
    let digits = digits.trim_end_matches(['u', 'l']);
    if let Some((radix, digits)) =
        [(16, "0x"), (2, "0b")].iter().find_map(|(radix, mark)| Some((*radix, digits.strip_prefix(mark)?)))
    {
        return i64::from_str_radix(digits, radix).ok();
    }
    let value = digits.parse::<f64>().ok().filter(|value| value.fract() == 0.0 && value.abs() < 1e15)?;
    Some(value as i64)
}

fn is_exponent(text: &str, literal: Node) -> bool {
    let operator = literal.parent().and_then(|parent| parent.field("operator"));
    operator.is_some_and(|operator| {
        ["<<", "**"].contains(&operator.text(text)) && operator.start_byte() < literal.start_byte()
    })
}

/// Larger values for a size, from the nearest that the puzzle gives a reason for.
pub(in crate::repair) fn roomier(text: &str, literal: Node, value: i64) -> Vec<i64> {
    let rooms = if is_exponent(text, literal) { &ROOM_BITS[..] } else { &ROOMS };
    rooms.iter().copied().filter(|&room| room > value).collect()
}

impl<D: Vocabulary> Collector<'_, D> {
    pub(super) fn literal(&mut self, node: Node) {
        let written = node.text(self.text);
        self.computed_infinity(node);
        self.forgotten_cells(node);
        match (node.kind(), written) {
            ("true", "true") => self.replace(Slip::Constant, Odds::Usual, node, "false"),
            ("false", "false") => self.replace(Slip::Constant, Odds::Usual, node, "true"),
            ("true", "True") => self.replace(Slip::Constant, Odds::Usual, node, "False"),
            ("false", "False") => self.replace(Slip::Constant, Odds::Usual, node, "True"),
            ("char_literal" | "string_literal" | "string", _) => self.quoted(node),
            _ => {
                for (slip, odds, text) in self.other_numbers(node) {
                    self.replace(slip, odds, node, text);
                }
            }
        }
    }

    /// As in `INF = N * N`.
    fn computed_infinity(&mut self, node: Node) {
        let target =
            node.parent().and_then(|binding| binding.parts().into_iter().next()).filter(|target| *target != node);
        let is_named = target.is_some_and(|name| name.text(self.text).to_ascii_lowercase().starts_with("inf"));
        if is_named && node.is(BINARY) && node.is_in(&["init_declarator", "assignment", "assignment_expression"]) {
            self.replace(Slip::Size, Odds::Usual, node, D::INFINITY);
        }
    }

    /// The start and the goal are floor too.
    fn forgotten_cells(&mut self, node: Node) {
        let written = node.text(self.text);
        let is_floor = |operand: Node| ["'.'", "\".\""].contains(&operand.text(self.text));
        let joint = match self.operator(node) {
            "==" => D::OR,
            "!=" => D::AND,
            _ => return,
        };
        if node.parts().into_iter().any(is_floor) {
            let space = if D::IS_DYNAMIC { " " } else { self.space };
            let (open, close) = if ["", joint].contains(&self.outer_operator(node)) { ("", "") } else { ("(", ")") };
            for cell in ["K", "T"] {
                let other = written.replace("'.'", &format!("'{cell}'")).replace("\".\"", &format!("\"{cell}\""));
                self.surround(
                    Slip::Statement,
                    Odds::Usual,
                    node,
                    open,
                    &format!("{space}{joint}{space}{other}{close}"),
                );
            }
        }
    }

    fn number(&self, node: Node) -> Option<i64> {
        integer(node.text(self.text)).filter(|_| node.is(&["number_literal", "integer", "float"]))
    }

    fn other_numbers(&self, node: Node) -> Vec<(Slip, Odds, String)> {
        let Some(value) = self.number(node) else { return Vec::new() };
        let written = node.text(self.text);
        let is_hexadecimal = written.starts_with("0x");
        let spell = |value: i64| match value {
            0.. if is_hexadecimal => format!("{value:#x}"),
            ..0 if self.text[..node.start_byte()].ends_with('-') => format!("({value})"),
            _ => value.to_string(),
        };
        let is_exponent = is_exponent(self.text, node);
        let mut numbers = Vec::new();
        if is_exponent || value >= LEAST_INFINITY {
            let is_power_of_ten =
                node.parent().is_some_and(|power| power.text(self.text).replace(' ', "").starts_with("10**"));
            let infinity = match (is_exponent, is_power_of_ten) {
                (true, true) => "9".to_owned(),
                (true, false) => INFINITY_BITS.to_string(),
                _ if written.starts_with("0x3f") => "0x3f3f3f3f".to_owned(),
                _ if written.contains('e') && !is_hexadecimal => "1e9".to_owned(),
                _ => D::INFINITY.to_owned(),
            };
            numbers.push((
                Slip::Size,
                if self.holds_infinity(node) { Odds::Usual } else { Odds::Occasional },
                infinity,
            ));
        }
        let near = if value.abs() < LEAST_ROUND_NUMBER { Odds::Usual } else { Odds::Occasional };
        numbers.extend([value + 1, value - 1].map(|other| (Slip::Constant, near, spell(other))));
        if value > 1 {
            let odds = [if value >= LEAST_TELLING_NUMBER { Odds::Usual } else { Odds::Occasional }, Odds::Occasional];
            let rooms =
                roomier(self.text, node, value).into_iter().zip(odds.into_iter().chain(std::iter::repeat(Odds::Rare)));
            // A small number should be exact, and a large one roomy.
            let slip = if value < LEAST_INFINITY { Slip::Constant } else { Slip::Size };
            numbers.extend(rooms.map(|(room, odds)| (slip, odds, spell(room))));
        }
        let scaled = [value * 2, value / 2, value * 2 + 1, -value, value * 10];
        numbers.extend(scaled.map(|other| (Slip::Constant, Odds::Occasional, spell(other))));
        numbers.extend([value + 2, value - 2, 0, 1].map(|other| (Slip::Constant, Odds::Rare, spell(other))));
        numbers
    }

    /// Whether its line names it so, or uses it as a default or in a comparison.
    fn holds_infinity(&self, literal: Node) -> bool {
        let before = self.text[..literal.start_byte()].rsplit(['\n', ';', ',']).next().unwrap_or_default();
        let before = before.to_ascii_lowercase();
        INFINITY_NAMES.iter().any(|name| before.contains(name))
            || before.trim_matches([' ', '1', '0', '<', '*']).is_empty()
    }

    /// A number that is written in several places is often wrong in all of them.
    pub(super) fn repeated_literals(&mut self, nodes: &[Node]) {
        let mut places: BTreeMap<i64, Vec<Node>> = BTreeMap::new();
        for &node in nodes {
            if let Some(value) = self.number(node).filter(|&value| value >= LEAST_TELLING_NUMBER) {
                places.entry(value).or_default().push(node);
            }
        }
        for mut nodes in places.into_values().filter(|nodes| nodes.len() > 1) {
            nodes.sort_by_key(Node::start_byte);
            for (slip, odds, text) in self.other_numbers(nodes[0]) {
                if odds == Odds::Usual || text == D::INFINITY {
                    let everywhere = nodes.iter().map(|node| Replacement::new(node.byte_range(), &text));
                    let odds = if text == D::INFINITY { Odds::Usual } else { Odds::Occasional };
                    self.edits.push(Edit::new(slip, odds, Vec::from_iter(everywhere)));
                }
            }
        }
    }

    fn quoted(&mut self, node: Node) {
        let written = node.text(self.text);
        let Some(start) = written.find(['\'', '"']).map(|quote| node.start_byte() + quote + 1) else { return };
        let content = self.text.get(start..node.end_byte() - 1).unwrap_or_default();
        let mut offer =
            |odds, text: &str| self.edits.push(Edit::replace(Slip::Constant, odds, start..start + content.len(), text));
        if let &[character @ (b'#' | b'.' | b'0'..=b'9' | b'@'..=b'Z' | b'`'..=b'z' | b'/' | b':')] = content.as_bytes()
        {
            let is_letter = character.is_ascii_alphabetic();
            let near = [character + 1, character - 1].into_iter().chain(is_letter.then_some(character ^ b' '));
            near.filter(u8::is_ascii_alphanumeric).for_each(|other| offer(Odds::Usual, &char::from(other).to_string()));
            CELLS.chars().for_each(|cell| offer(Odds::Occasional, &cell.to_string()));
        }
        let word = content.trim_end_matches("\\n");
        if word.len() > 1 && strsim::damerau_levenshtein(&word.to_ascii_lowercase(), "impossible") <= 2 {
            offer(Odds::Usual, &content.replace(word, "impossible"));
        }
    }
}
